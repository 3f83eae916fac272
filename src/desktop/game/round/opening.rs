//! Opens the table: afresh, or at the very place where a game was left.

use bevy::prelude::*;

use super::autosave::Place;
use crate::desktop::game::cues::{Happened, Scouted};
use crate::desktop::game::gamepad_seats::Couch;
use crate::desktop::game::intent::Inbox;
use crate::desktop::game::playback::Playback;
use crate::desktop::game::prompt::Prompt;
use crate::desktop::game::score_reveal::Reckoning;
use crate::desktop::game::view::{Climb, Playing, Ready};
use crate::desktop::navigation::{CatchUp, Pages, Phase, Screen};
use crate::desktop::platform::canvas::Zoom;
use crate::desktop::platform::clock::Pace;
use crate::records::format::{Moment, Opening};
use crate::rules::Event;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Dealing), clear_table);
    app.add_systems(
        OnEnter(Screen::Table),
        catch_up.in_set(CatchUp).run_if(not(in_state(Phase::Scout))),
    );
}

fn clear_table(
    mut commands: Commands,
    mut playing: ResMut<Playing>,
    jumping: Option<Res<Playback>>,
    mut screen: ResMut<NextState<Screen>>,
    mut phase: ResMut<NextState<Phase>>,
) {
    let opening = playing.take_opening();
    let is_fresh = opening == Opening::default() && jumping.is_none();
    let Opening { round, events_shown, moment, dice } = opening;
    let climb = Climb { round, events_shown, rounds: playing.public().tiers().len() };
    phase.set(match moment {
        _ if is_fresh => Phase::Scout,
        Moment::Ceremony(_) => Phase::Scoring,
        _ => climb.phase_after_scouting(&playing),
    });
    screen.set(Screen::Table);
    commands.insert_resource(climb);
    commands.insert_resource(Place { moment, dice });
    commands.insert_resource(Couch::default());
    commands.insert_resource(Prompt::default());
    commands.insert_resource(Ready::default());
    commands.insert_resource(Reckoning::default());
    if jumping.is_none() {
        commands.insert_resource(Inbox::default());
        commands.insert_resource(Pages::default());
        commands.insert_resource(Zoom::Branch);
    }
}

fn catch_up(
    mut commands: Commands,
    playing: Res<Playing>,
    climb: Res<Climb>,
    mut pace: ResMut<Pace>,
) {
    pace.catch_up();
    let mut rounds = climb.shown(&playing).split_inclusive(|event| *event == Event::RoundEnded);
    for round in 0..=climb.round {
        commands.trigger(Scouted { round, locations: playing.scouted(round) });
        for &event in rounds.next().unwrap_or_default() {
            commands.trigger(Happened { round, event });
        }
    }
}
