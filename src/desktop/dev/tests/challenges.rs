//! The daily tree, the ladder and the pages of records, from the title screen on.

use super::*;
use crate::desktop::platform::AnimationClock;
use crate::desktop::records::history::GameHistory;
use crate::records::challenge::daily;
use crate::rules::Mode;

impl Table {
    fn at_instant_title() -> (Self, Entity) {
        let mut table = Self::at_title();
        table.world().resource_mut::<AnimationClock>().speed = Speed::Instant;
        let pad = table.plug_in_pad();
        (table, pad)
    }

    fn go_to(&mut self, pad: Entity, label: &str) {
        self.press_button(pad, label);
        self.await_history();
        self.visit_every_stop(pad);
    }
}

#[test]
fn the_daily_tree_is_continued_and_not_restarted_and_a_second_try_is_practice() {
    let (mut table, pad) = Table::at_instant_title();
    table.go_to(pad, "Daily tree");
    table.press_button(pad, "Play today's tree");
    table.settle();
    let Some(&Mode::Daily(day)) = table.view().mode.as_ref() else { panic!("it is no daily tree") };
    table.answer();
    let events = table.view().events.to_vec();
    table.leave();
    table.go_to(pad, "Daily tree");
    // The test may run over midnight.
    if daily::today() != day {
        return;
    }
    table.press_button(pad, "Continue");
    assert_eq!(table.view().events, events);
    table.finish();
    table.go_to(pad, "Your streak");
    assert_eq!(
        table.world().resource::<GameHistory>().history.career("Acorn").unwrap().streak(day),
        1
    );
    table.press_button(pad, "Play for practice");
    assert_eq!(table.view().mode.as_ref(), Some(&Mode::Practice));
}

#[test]
fn a_cleared_rung_leads_on_to_the_next_and_every_page_of_records_is_reachable() {
    let (mut table, pad) = Table::at_instant_title();
    table.go_to(pad, "Ladder");
    table.press_button(pad, "Play");
    let offers = |table: &mut Table, label| {
        table
            .world()
            .resource::<crate::desktop::ui::focus::Focused>()
            .stops
            .iter()
            .any(|stop| stop.0 == label)
    };
    table.finish();
    while offers(&mut table, "Try again") {
        table.press_button(pad, "Try again");
        table.finish();
    }
    table.go_to(pad, "Up the ladder");
    table.press_button(pad, "Play");
    assert_eq!(table.view().mode.as_ref(), Some(&Mode::Ladder("berry-picking".into())));

    table.leave();
    table.world().resource_mut::<UserSettings>().preferences.interface_scale = 200;
    for label in ["Ladder", "Daily tree", "Players", "Your games"] {
        table.go_to(pad, label);
        table.press(pad, GamepadButton::East);
    }
    table.go_to(pad, "Your games");
    table.go_to(pad, "Open a record…");
    assert_eq!(table.page(), Some(FILE_PICKER_PAGE));
}
