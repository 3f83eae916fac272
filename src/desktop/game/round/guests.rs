//! What the table does differently for guests: it opens a lobby, follows who holds each seat, and
//! goes on with nobody at the keys.

use bevy::prelude::*;

use super::flow::Flow;
use crate::desktop::game::pages::LOBBY_PAGE;
use crate::desktop::game::view::PhoneSeats;
use crate::desktop::game::{GameView, Intent, Phase, PromptStep, ShownProgress};
use crate::desktop::navigation::{Pages, Screen};
use crate::desktop::platform::{Device, FrameSet};
use crate::rules::{Player, Seat};

/// How long a settled branch stays to be read.
const SUMMARY_SECONDS: f32 = 6.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Table), note_roster.run_if(resource_exists::<PhoneSeats>));
    let systems = (
        follow_roster.after(FrameSet::Play).run_if(in_state(Screen::Table)),
        (climb_on, drop_stray_intents.run_if(not(in_state(Phase::Scout)))).in_set(FrameSet::Play),
    );
    app.add_systems(Update, systems.run_if(resource_exists::<PhoneSeats>));
}

/// Who was playing when the table was laid.
#[derive(Resource, PartialEq)]
struct Roster {
    has_started: bool,
    players: Vec<Player>,
    people: Vec<Seat>,
}

impl Roster {
    fn of(view: &GameView, phones: &PhoneSeats) -> Self {
        let has_started = phones.has_started;
        Self { has_started, players: view.players.clone(), people: view.people.clone() }
    }
}

fn note_roster(mut commands: Commands, view: Res<GameView>, phones: Res<PhoneSeats>) {
    commands.insert_resource(Roster::of(&view, &phones));
}

/// The pieces carry names and colours, so the table is laid anew when those change.
fn follow_roster(
    view: Res<GameView>,
    phones: Res<PhoneSeats>,
    laid: Res<Roster>,
    mut pages: ResMut<Pages>,
    mut screen: ResMut<NextState<Screen>>,
) {
    if !phones.has_started {
        if !pages.is_open(LOBBY_PAGE) {
            pages.0.insert(0, LOBBY_PAGE);
        }
    } else if *laid != Roster::of(&view, &phones) {
        screen.set(Screen::ClearingTable);
    }
}

fn climb_on(view: Res<GameView>, mut flow: Flow, mut seconds: Local<f32>) {
    if flow.prompt.step != PromptStep::Summary || view.guests.is_empty() {
        *seconds = 0.0;
        return;
    }
    flow.stay_awake();
    *seconds += flow.clock.reading_step();
    if *seconds >= SUMMARY_SECONDS {
        *seconds = 0.0;
        flow.intents.extend(Some(Intent::Confirm(Device::Keys)));
    }
}

/// A key that is pressed while a guest thinks must not answer a later question.
fn drop_stray_intents(view: Res<GameView>, progress: Res<ShownProgress>, mut flow: Flow) {
    if !flow.prompt.step.awaited_guests(&view, &progress).is_empty() {
        while flow.intents.pop().is_some() {}
    }
}
