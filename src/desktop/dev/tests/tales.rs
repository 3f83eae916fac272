//! Tales, from the title screen to the end.

use std::fs;

use super::*;
use crate::desktop::platform::AnimationClock;
use crate::desktop::tales::picture::dice::{Dial, PartyDie};
use crate::desktop::tales::play::NO_OPTION;
use crate::desktop::tales::session::state::TaleSession;
use crate::desktop::tales::session::timer::{PlanningTimer, TimerState};
use crate::desktop::ui::focus::Focused;
use crate::tales::format::beast;
use crate::tales::{Awaiting, Cause, Event as TaleEvent};

impl Table {
    /// On the list of tales.
    pub(super) fn among_tales() -> (Self, Entity) {
        let mut table = Self::at_title();
        table.world().resource_mut::<AnimationClock>().speed = Speed::Instant;
        let pad = table.plug_in_pad();
        table.press_button(pad, "Tales: a different game, of shared stories");
        table.await_world(|world| !world.resource::<LoadedLibrary<Tale>>().0.is_empty());
        (table, pad)
    }

    pub(super) fn in_a_tale(master: &str) -> (Self, Entity) {
        let (mut table, pad) = Self::among_tales();
        for label in ["The Runaway Pudding", master, "Next", "Next", "Set out"] {
            table.press_button(pad, label);
        }
        assert_eq!(table.page(), Some(TALE_PAGE));
        (table, pad)
    }

    fn telling(&mut self) -> &TaleSession {
        self.world().resource::<TaleSession>()
    }

    /// Takes the first option each time.
    fn press_on_until(&mut self, pad: Entity, is_there: impl Fn(Awaiting) -> bool) {
        for _ in 0..2000 {
            if self.telling().is_caught_up() && is_there(self.telling().seen.awaiting()) {
                return;
            }
            self.take_tale_option(pad);
        }
        panic!("the tale is stuck at {:?}", self.focus());
    }

    fn labels(&mut self) -> String {
        // A long story becomes a stop only once a frame has measured it.
        self.frames(3);
        Vec::from_iter(
            self.world().resource::<Focused>().stops.iter().map(|(label, _)| label.clone()),
        )
        .join("\n")
    }
}

#[test]
fn a_gamepad_plays_a_tale_to_its_end_and_the_beasts_remember_it() {
    let (mut table, pad) = Table::in_a_tale("The computer");
    table.press_on_until(pad, |awaiting| matches!(awaiting, Awaiting::Nothing(_)));
    table.frames(3);
    let clock = table.telling().seen.clock();
    assert_eq!((table.all::<PartyDie>()[0].0, table.all::<Dial>()[0].0), (clock.die, clock));
    table.press_button(pad, "Save the story");
    let story =
        fs::read_to_string(table.home.stories().join("the-runaway-pudding-story.md")).unwrap();
    assert!(story.starts_with("# The Runaway Pudding") && story.contains("## The end: "));

    table.press_button(pad, "Back to the tales");
    assert_eq!(table.page(), Some(TALES_PAGE));
    assert_eq!(
        [table.files_in("adventures/saves").len(), table.files_in("adventures/games").len()],
        [0, 1]
    );
    for label in ["Read again: The Runaway Pudding", "Back to the tales"] {
        table.press_button(pad, label);
    }
    for label in ["The Last Parcel", "Next", "Next", "Set out"] {
        table.press_button(pad, label);
    }
    assert!(
        table
            .telling()
            .seen
            .party()
            .iter()
            .all(|beast| beast.history.len() == 1 && beast.history[0].contains("Pudding"))
    );
    assert_eq!(beast::all(&table.home).len(), 3);
}

#[test]
fn a_tale_that_is_left_continues_from_the_same_step() {
    let (mut table, pad) = Table::in_a_tale("The computer");
    table.press_on_until(pad, |awaiting| matches!(awaiting, Awaiting::Threat(_)));
    let before = (table.telling().record.clone(), table.labels());
    table.key(KeyCode::Escape);
    for label in ["Leave the tale", "Continue: The Runaway Pudding"] {
        table.press_button(pad, label);
    }
    assert_eq!(table.labels(), before.1);
    assert!(table.telling().record == before.0);

    let mut table = table.restart();
    let pad = table.plug_in_pad();
    table.press_button(pad, "Continue the tale");
    assert!(table.telling().record == before.0);
}

#[test]
fn enter_alone_makes_no_choice_and_the_threats_are_listed_once() {
    let (mut table, pad) = Table::in_a_tale("The computer");
    for stop in [Awaiting::Scene, Awaiting::Plans] {
        table.press_on_until(pad, |awaiting| awaiting == stop);
        let before = (table.telling().record.clone(), table.labels());
        (0..3).for_each(|_| table.key(KeyCode::Enter));
        assert!((table.telling().record.clone(), table.labels()) == before);
    }
    assert_eq!(table.labels().matches("Ducklings want a ride").count(), 1);
    table.visit_every_stop(pad);
}

#[test]
fn a_dropped_tale_is_imported_once() {
    let mut table = Table::at_title();
    (0..2).for_each(|_| table.drop_file(crate::tales::rules::tests::TALE));
    assert_eq!((table.files_in("tales").len(), table.page()), (1, Some(TALES_PAGE)));
}

#[test]
fn leaving_the_creator_asks_about_edits_and_deleting_a_beast_asks_too() {
    let (mut table, pad) = Table::among_tales();
    for label in ["Your beasts", "A new beast", "Surprise me"] {
        table.press_button(pad, label);
    }
    table.key(KeyCode::Escape);
    for label in ["Go back", "Cancel", "Discard them", "A new beast", "Keep", "Delete…", "Keep it"]
    {
        table.press_button(pad, label);
    }
    assert_eq!(beast::all(&table.home).len(), 1);
    for label in ["Delete…", "Delete it"] {
        table.press_button(pad, label);
    }
    assert!(beast::all(&table.home).is_empty() && !table.labels().contains("Delete"));
}

#[test]
fn the_timer_is_asked_for_counts_each_beast_waits_to_be_started_and_runs_out_in_dithering() {
    let (mut table, pad) = Table::in_a_tale("The computer");
    table.press_on_until(pad, |awaiting| awaiting == Awaiting::Plans);
    let seconds = |table: &mut Table| table.world().resource::<PlanningTimer>().seconds;
    assert_eq!(seconds(&mut table), None);
    for label in ["Menu", "Timer: off", "Back to the tale"] {
        table.press_button(pad, label);
    }
    assert_eq!(seconds(&mut table), Some(90.0));
    for label in ["Start the timer: 1:30 for plans", "Pause"] {
        table.press_button(pad, label);
    }
    let paused = seconds(&mut table);
    table.frames(5);
    assert!(paused == seconds(&mut table) && paused.is_some_and(|left| left < 90.0));

    table.world().insert_resource(PlanningTimer { seconds: Some(0.0), state: TimerState::Running });
    table.frames(4);
    let dithered = |event: &&TaleEvent| matches!(event, TaleEvent::Ticked(Cause::Dithering, _));
    assert_eq!(table.telling().shown_events().iter().filter(dithered).count(), 1);

    while seconds(&mut table).is_none() {
        table.take_tale_option(pad);
    }
    table.press_button(pad, "No timer");
    assert_eq!(seconds(&mut table), None);
}

#[test]
fn a_master_rules_turns_the_page_and_undoes_a_slip() {
    let (mut table, pad) = Table::in_a_tale("One of you");
    let start = table.telling().record.clone();
    for label in ["Mark a tick…", "Dithering"] {
        table.press_button(pad, label);
    }
    assert_eq!(table.all::<Dial>()[0].0.ticks, 1);
    table.press_button(pad, "Undo");
    assert!(table.all::<Dial>()[0].0.ticks == 0 && table.telling().record == start);

    let tale = start.adventure().setup().tale.clone().unwrap();
    let next = &tale.scenes[tale.scenes[0].body.exits()[0]].setting.title;
    assert!(!table.labels().contains(next), "it is hidden until asked for");
    for label in ["Notes", "Next scenes", next] {
        table.press_button(pad, label);
    }
    assert_eq!(table.telling().seen.scene().unwrap().setting.title, *next);
}

#[test]
fn no_choice_is_preselected_when_a_person_is_master() {
    let (mut table, pad) = Table::among_tales();
    for label in ["The Moon in the Well", "One of you", "Next", "Next", "Set out"] {
        table.press_button(pad, label);
    }
    table.press_on_until(pad, |awaiting| awaiting == Awaiting::Scene);
    table.frames(4);
    assert!(table.telling().seen.choices().count() > 1);
    assert_eq!(table.focus().1, NO_OPTION);
}

#[test]
fn a_gamepad_reaches_every_control_of_tales_at_the_largest_scale_too() {
    for scale in [100, 200] {
        let (mut table, pad) = Table::among_tales();
        table.world().resource_mut::<UserSettings>().preferences.interface_scale = scale;
        table.frames(4);
        for (label, page) in [
            ("Your beasts", BEASTS_PAGE),
            ("A new beast", CREATOR_PAGE),
            ("Hedge Post", CREATOR_PAGE),
            ("Keep", BEASTS_PAGE),
            ("Back", TALES_PAGE),
            ("The Moon in the Well", TALE_SETUP_PAGE),
            ("One of you", TALE_SETUP_PAGE),
            ("Next", TALE_SETUP_PAGE),
            ("Next", TALE_SETUP_PAGE),
            ("Set out", TALE_PAGE),
            ("Start a Challenge…", TALE_FORM_PAGE),
            ("Cancel", TALE_PAGE),
            ("Write, or end the tale…", TALE_PAGE),
            ("Set a scene…", TALE_FORM_PAGE),
            ("Cancel", TALE_PAGE),
            ("Menu", TALE_PAUSE_PAGE),
        ] {
            table.press_button(pad, label);
            assert_eq!(table.page(), Some(page), "after {label}");
            table.visit_every_stop(pad);
        }
    }
}

#[test]
fn a_tale_that_is_written_or_broken_in_the_folder_shows_in_the_list() {
    let (mut table, _) = Table::among_tales();
    let path = table.home.tales().join("mine.ron");
    for (text, label) in
        [(crate::tales::rules::tests::TALE, "The Gate"), ("(", "tales/mine.ron is broken")]
    {
        fs::write(&path, text).unwrap();
        table.await_world(|world| {
            world.resource::<Focused>().stops.iter().any(|(stop, _)| stop == label)
        });
    }
    assert!(!table.labels().contains("The Gate"));
}
