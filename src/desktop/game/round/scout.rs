//! Scout: the branch's cards are turned up.

use bevy::prelude::*;

use super::flow::Flow;
use crate::desktop::game::cues::{Scouted, seconds};
use crate::desktop::game::view::{Climb, Playing};
use crate::desktop::navigation::{Phase, Turn};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Scout), turn_up_cards);
    app.add_systems(Update, finish_scouting.in_set(Turn::Play).run_if(in_state(Phase::Scout)));
}

fn turn_up_cards(mut commands: Commands, playing: Res<Playing>, climb: Res<Climb>, mut flow: Flow) {
    commands.trigger(Scouted { round: climb.round, locations: playing.scouted(climb.round) });
    flow.pause_for(seconds::SCOUT);
}

fn finish_scouting(playing: Res<Playing>, climb: Res<Climb>, mut flow: Flow) {
    flow.wait();
    if !flow.is_paused() {
        flow.enter(climb.phase_after_scouting(&playing));
    }
}
