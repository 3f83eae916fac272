//! A gamepad alone, and a gamepad each. Their events are injected: no real one is involved.

use std::collections::BTreeSet;

use GamepadButton::*;
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
    RawGamepadButtonChangedEvent, RawGamepadEvent,
};

use super::*;
use crate::desktop::game::TalkTurn;
use crate::desktop::game::topic::{ExplainedTopic, Topic};
use crate::desktop::game::view::ReadySeats;
use crate::desktop::game::{InputMistake, Prompt, PromptStep};
use crate::desktop::ui::focus::Focused;

impl Table {
    pub(super) fn visit_every_stop(&mut self, pad: Entity) {
        let (count, mut seen) = (self.world().resource::<Focused>().stops.len(), BTreeSet::new());
        self.wander(pad, |(place, _)| seen.insert(place) && seen.len() == count);
    }
}

#[test]
fn a_gamepad_reaches_every_control_of_every_menu_at_the_smallest_and_largest_scale() {
    for scale in [75, 200] {
        let mut table = Table::at_title();
        table.world().resource_mut::<UserSettings>().preferences.interface_scale = scale;
        let pad = table.plug_in_pad();
        table.visit_every_stop(pad);
        let tour = |table: &mut Table, label, page| {
            table.press_button(pad, label);
            assert_eq!(table.page(), Some(page));
            table.visit_every_stop(pad);
        };
        for (label, page) in [("Settings", SETTINGS_PAGE), ("How to play", HOW_TO_PLAY_PAGE)] {
            tour(&mut table, label, page);
            table.press(pad, East);
            assert_eq!(table.focus().1, label, "the focus comes back to where it was");
        }
        tour(&mut table, "Play", NEW_GAME_PAGE);
        tour(&mut table, "More options", NEW_GAME_PAGE);
        for (label, page) in [("Change…", DECK_LIST_PAGE), ("Keypad…", SEED_PAD_PAGE)] {
            tour(&mut table, label, page);
            table.press(pad, East);
        }
        table.press_button(pad, "Start");
        table.settle();
        for (button, page) in [
            (Start, PAUSE_PAGE),
            (Select, HOW_TO_PLAY_PAGE),
            (LeftTrigger, LOG_PAGE),
            (RightTrigger, STANDINGS_PAGE),
        ] {
            table.press(pad, button);
            assert_eq!(table.page(), Some(page));
            table.visit_every_stop(pad);
            table.press(pad, button);
            assert_eq!(table.page(), None);
        }
    }
}

#[test]
fn one_gamepad_plays_the_guided_game_from_first_launch_and_goes_on_to_a_real_one() {
    let mut table = Table::at_title();
    let pad = table.plug_in_pad();
    assert_eq!(table.focus().1, "Learn by playing");
    table.press(pad, South);
    table.settle();
    while table.step() != PromptStep::Over {
        // The guide refuses any move but its own, so this tries each in turn.
        table.press(pad, DPadRight);
        if let PromptStep::Talk { turn: TalkTurn::Speaking { .. }, .. } = table.step() {
            for button in [West, North, DPadRight] {
                table.press(pad, button);
            }
        }
        table.press(pad, South);
        table.settle();
    }
    assert_eq!(
        table.picks_of(Seat(0)),
        [0, 1, 2, 3].map(|round| table.view().lesson(round).unwrap().spot())
    );
    assert!(!table.home.0.join("games").exists(), "a scripted game is not kept");
    table.frames(20);
    table.press_button(pad, "Play a real game");
    assert_eq!(table.page(), Some(NEW_GAME_PAGE));
    assert!(crate::storage::settings::Settings::load(&table.home).unwrap().has_played);
}

#[test]
fn one_gamepad_passed_round_finishes_a_game_by_hand_over_or_blind() {
    for entry in [DiceEntry::HandOver, DiceEntry::Blind] {
        let mut table = Table::with_dice(entry, deal(old_oak(), 2, 4, 2), Speed::Instant);
        let pad = table.plug_in_pad();
        while table.step() != PromptStep::Over {
            table.press(pad, DPadLeft);
            table.press(pad, South);
        }
        // Left is spot 1 when blind, and otherwise steps back to the last spot.
        let spot = if entry == DiceEntry::Blind { Spot(0) } else { Spot(3) };
        assert_eq!(table.picks_of(Seat(1)), [spot; 7]);
    }
}

#[test]
fn the_stick_moves_once_for_each_push_and_the_focus_explains_what_it_is_on() {
    let mut table = Table::new(1, 4, 1, Speed::Instant);
    let pad = table.plug_in_pad();
    for lean in [1.0, 0.8, 0.0, 1.0, 0.0] {
        table.world().write_message(RawGamepadEvent::from(RawGamepadAxisChangedEvent::new(
            pad,
            GamepadAxis::LeftStickX,
            lean,
        )));
        table.frames(3);
    }
    let topic = |table: &mut Table| {
        table.world().resource::<ExplainedTopic>().0.map(|subject| subject.topic)
    };
    assert_eq!(topic(&mut table), Some(Topic::Location(Spot(1))));
    let visited = [(); 13].map(|()| {
        table.press(pad, DPadDown);
        topic(&mut table).unwrap()
    });
    assert_eq!(visited[..2], [Topic::Location(Spot(0)), Topic::Location(Spot(1))]);
    assert_eq!(
        visited[9..],
        [Topic::Seat(Seat(3)), Topic::Minimap, Topic::Steps, Topic::PointTrack]
    );
}

fn couch(seed: u64) -> (Table, [Entity; 3]) {
    let mut table =
        Table::with_dice(DiceEntry::Gamepads, deal(old_oak(), 3, 6, seed), Speed::Instant);
    let pads = [(); 3].map(|()| table.plug_in_pad());
    for (seat, pad) in Seat::first(3).zip(pads) {
        assert_eq!(table.step(), PromptStep::Join { seat });
        table.press(pads[0], South);
        table.press(pad, South);
    }
    (table, pads)
}

#[test]
fn on_the_couch_all_set_their_dice_at_once_and_only_the_tails_show() {
    let seen = |buttons: [GamepadButton; 3]| {
        let (mut table, pads) = couch(1);
        let mut seen = Vec::new();
        for buttons in [buttons, [South; 3]] {
            pads.into_iter().zip(buttons).for_each(|(pad, button)| table.send_button(pad, button));
            table.frames(4);
            seen.push((table.world().resource::<Prompt>().clone(), table.look()));
        }
        assert_eq!(table.step(), PromptStep::Together { all_set: true, at_keys: None });
        table.press(pads[2], South);
        (seen, Seat::first(3).map(|seat| table.picks_of(seat)[0].0 + 1).collect::<Vec<_>>())
    };
    let (left_hands, right_hands) =
        (seen([DPadLeft, DPadUp, DPadRight]), seen([West, North, East]));
    assert_eq!([left_hands.1, right_hands.1], [[1, 2, 3], [4, 5, 6]]);
    assert!(left_hands.0 == right_hands.0);
}

#[test]
fn on_the_couch_a_new_number_lowers_the_tail_and_an_unplugged_seat_joins_again() {
    let (mut table, pads) = couch(1);
    for pad in pads {
        table.press(pad, DPadLeft);
        table.press(pad, South);
    }
    table.press(pads[1], North);
    assert!(!table.world().resource::<ReadySeats>().0.contains(&Seat(1)));

    table
        .world()
        .write_message(GamepadConnectionEvent::new(pads[1], GamepadConnection::Disconnected));
    table.frames(3);
    assert_eq!(table.step(), PromptStep::Join { seat: Seat(1) });
    [KeyCode::Enter; 3].into_iter().for_each(|key| table.key(key));
    assert_eq!(table.picks_of(Seat(1)), [Spot(4)]);
}

#[test]
fn a_gamepad_does_nothing_while_another_program_has_the_focus() {
    let mut table = Table::new(1, 3, 1, Speed::Instant);
    let pad = table.plug_in_pad();
    let window = table.window();
    let before = table.step();
    table.world().get_mut::<Window>(window).unwrap().focused = false;
    [DPadRight, South, Start].into_iter().for_each(|button| table.press(pad, button));
    let push = RawGamepadAxisChangedEvent::new(pad, GamepadAxis::LeftStickX, 1.0);
    table.world().write_message(RawGamepadEvent::from(push));
    table.frames(4);
    table.world().get_mut::<Window>(window).unwrap().focused = true;
    table.frames(4);
    assert_eq!((table.step(), table.page()), (before, None));
    table.press(pad, DPadRight);
    assert_eq!(table.step().chosen_spot(), Some(Spot(0)));
}

#[test]
fn a_rolled_thumb_sets_no_secret_die_and_says_so() {
    const DOWN: f32 = 1.0;
    const UP: f32 = 0.0;
    let rolls: [&[&[(GamepadButton, f32)]]; 4] = [
        &[&[(DPadLeft, DOWN)], &[(DPadUp, DOWN)], &[(DPadLeft, UP), (DPadUp, UP)]],
        &[&[(DPadUp, DOWN), (DPadRight, DOWN), (DPadUp, UP), (DPadRight, UP)]],
        &[&[(DPadLeft, DOWN)], &[(DPadLeft, UP), (DPadUp, DOWN)], &[(DPadUp, UP)]],
        &[&[(East, DOWN), (South, DOWN)], &[(East, UP), (South, UP)]],
    ];
    let mut table = Table::with_dice(DiceEntry::Blind, deal(old_oak(), 2, 6, 1), Speed::Instant);
    let pad = table.plug_in_pad();
    while !table.step().is_blind() {
        table.press(pad, South);
    }
    for frames in rolls {
        table.press(pad, DPadRight);
        assert!(matches!(table.step(), PromptStep::Blind { entered: true, .. }));
        for changes in frames {
            for &(button, value) in *changes {
                let change = RawGamepadButtonChangedEvent::new(pad, button, value);
                table.world().write_message(RawGamepadEvent::from(change));
            }
            table.frames(2);
        }
        let prompt = table.world().resource::<Prompt>();
        assert!(matches!(prompt.step, PromptStep::Blind { seat: Seat(0), entered: false, .. }));
        assert_eq!(prompt.mistake, Some(InputMistake::PressOne(6)));
    }
}
