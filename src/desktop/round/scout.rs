//! Scout: the branch's cards are turned up.

use bevy::prelude::*;

use super::flow::Flow;
use crate::{
    desktop::state::{Climb, Happened, Phase, Playing, Scouted, Turn, seconds},
    rules::Event,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Scout), (catch_up, turn_up_cards).chain());
    app.add_systems(Update, finish_scouting.in_set(Turn::Play).run_if(in_state(Phase::Scout)));
}

/// Lays out, all at once, the rounds that a resumed game has behind it.
fn catch_up(
    mut commands: Commands,
    playing: Res<Playing>,
    mut climb: ResMut<Climb>,
    mut flow: Flow,
) {
    let reached = playing.public().round;
    let mut rounds =
        playing.events()[climb.events_shown..].split_inclusive(|event| *event == Event::RoundEnded);
    for (round, events) in (climb.round..reached).zip(&mut rounds) {
        commands.trigger(Scouted { round, locations: playing.scouted(round) });
        events.iter().for_each(|&event| commands.trigger(Happened { round, event }));
        climb.events_shown += events.len();
        flow.pace.skipping = true;
    }
    climb.round = reached;
}

fn turn_up_cards(mut commands: Commands, playing: Res<Playing>, climb: Res<Climb>, mut flow: Flow) {
    commands.trigger(Scouted { round: climb.round, locations: playing.scouted(climb.round) });
    flow.pause_for(seconds::SCOUT);
}

fn finish_scouting(playing: Res<Playing>, climb: Res<Climb>, mut flow: Flow) {
    flow.wait();
    if !flow.is_paused() {
        // A game may have been saved after this branch's dice were shown.
        let revealed = playing.events()[climb.events_shown..]
            .iter()
            .any(|event| matches!(event, Event::Revealed { .. }));
        flow.enter(if revealed { Phase::Stash } else { Phase::Scurry });
    }
}
