//! The end: the bugs are flipped, the squirrels climb the point track, and the results open.

use bevy::prelude::*;

use super::Flow;
use crate::{
    desktop::state::{Page, Pages, Phase, Playing, Scored, Sound, Step, Tally, Turn},
    rules::winners,
};

const CLIMB_SECONDS: f32 = 1.6;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Scoring), score_game);
    app.add_systems(Update, show_results.in_set(Turn::Play).run_if(in_state(Phase::Scoring)));
}

fn score_game(
    mut commands: Commands,
    mut playing: ResMut<Playing>,
    mut tally: ResMut<Tally>,
    mut flow: Flow,
) -> Result {
    while let Some(flip) = playing.automatic_command() {
        playing.play(flip)?;
    }
    let scores = playing.public().scores.ok_or("the game is not over")?;
    for seat in winners(&scores) {
        *tally.0.entry(playing.player(seat).name.clone()).or_default() += 1;
    }
    commands.trigger(Scored(scores));
    flow.pause_for(CLIMB_SECONDS);
    Ok(())
}

fn show_results(mut commands: Commands, mut pages: ResMut<Pages>, mut flow: Flow) {
    flow.wait();
    if !flow.is_paused() {
        *flow.prompt = Step::Over.into();
        pages.open(Page::Results);
        commands.trigger(Sound::Fanfare);
    }
}
