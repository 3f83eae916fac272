//! Random keys, clicks, buttons and resizes, sent at any moment.

use bevy::window::WindowResized;

use super::*;
use crate::desktop::game::PromptStep;
use crate::desktop::game::playback::Playback;
use crate::desktop::game::view::ReadySeats;
use crate::desktop::platform::Canvas;
use crate::desktop::workshop::editor::EditedDeck;
use crate::rules::{Chance, RandomStream};

const KEYS: [KeyCode; 32] = {
    use KeyCode::*;
    [
        Digit0, Digit1, Digit2, Digit3, Digit6, Digit9, Enter, Enter, Enter, Enter, Space,
        Backspace, Tab, ArrowLeft, ArrowRight, ArrowUp, ArrowDown, Escape, KeyR, KeyT, KeyH, KeyL,
        KeyS, KeyF, KeyC, KeyI, KeyQ, KeyY, KeyN, Slash, PageUp, PageDown,
    ]
};
const BUTTONS: [GamepadButton; 15] = {
    use GamepadButton::*;
    [
        South,
        South,
        South,
        East,
        West,
        North,
        DPadLeft,
        DPadUp,
        DPadRight,
        DPadDown,
        Start,
        Select,
        LeftTrigger2,
        RightTrigger,
        RightThumb,
    ]
};

struct Monkey {
    chance: Chance,
    pad: Entity,
}

impl Monkey {
    fn new(table: &mut Table, seed: u64) -> Self {
        Self { chance: Chance::new(seed, RandomStream::Flip(Seat(0))), pad: table.plug_in_pad() }
    }

    fn meddle(&mut self, table: &mut Table) {
        let chance = &mut self.chance;
        match chance.below(20) {
            0 => {
                let (window, size) =
                    (table.window(), [4000, 2200].map(|most| chance.below(most) as f32));
                table.world().get_mut::<Window>(window).unwrap().resolution.set(size[0], size[1]);
                table.send(WindowResized { window, width: size[0], height: size[1] });
            }
            1..=4 => {
                let share = Vec2::from([(); 2].map(|()| chance.below(101) as f32 / 100.0 - 0.5));
                let place = share * table.world().resource::<Canvas>().size;
                table.point(place);
                table.click(
                    [MouseButton::Left, MouseButton::Left, MouseButton::Right][chance.below(3)],
                );
            }
            5..=9 => table.send_button(self.pad, BUTTONS[chance.below(BUTTONS.len())]),
            _ => table.send_key(KEYS[chance.below(KEYS.len())]),
        }
        table.frames(chance.below(3));
    }
}

impl Table {
    /// Back to the game from wherever the monkey has got to.
    fn close_menus(&mut self) {
        self.world().resource_mut::<Pages>().0.retain(|&page| page == RESULTS_PAGE);
    }
}

#[test]
fn nothing_panics_or_hangs_from_the_title_screen_on() {
    for seed in 0..3 {
        let mut table = Table::at_title();
        let mut monkey = Monkey::new(&mut table, seed);
        (0..700).for_each(|_| monkey.meddle(&mut table));
        table.settle();
    }
}

#[test]
fn nothing_panics_in_the_workshop() {
    for (seed, label) in (0..).zip(["Edit", "Edit", "Balance", "A branch", "Rules", "Balance"]) {
        let (mut table, pad) =
            if seed % 2 == 0 { Table::viewing_own_deck() } else { Table::viewing_fullest_mod() };
        table.press_button(pad, label);
        let (start, mut monkey) =
            (table.world().resource::<Pages>().0.clone(), Monkey::new(&mut table, seed));
        for _ in 0..500 {
            monkey.meddle(&mut table);
            let is_editing = table.world().contains_resource::<EditedDeck>();
            if table.page() == Some(WORKSHOP_PAGE) && !is_editing && label != "Edit" {
                table.world().resource_mut::<Pages>().0.clone_from(&start);
            }
        }
        table.settle();
    }
}

#[test]
fn nothing_panics_in_a_tale_under_either_master() {
    for (seed, master) in (0..).zip(["The computer", "One of you", "One of you"]) {
        let (mut table, _) = Table::in_a_tale(master);
        let mut monkey = Monkey::new(&mut table, seed);
        for _ in 0..700 {
            monkey.meddle(&mut table);
            // Its ways out would end the test early.
            table.world().resource_mut::<Pages>().close(TALE_PAUSE_PAGE);
        }
        table.settle();
    }
}

#[test]
fn nothing_panics_in_a_replay_whatever_the_record() {
    let unknown_bot =
        include_str!("../../../../tests/samples/record-1-daily.ron").replace("expert", "genius");
    let records = [&unknown_bot, include_str!("../../../../tests/cases/six-seats-house-rules.ron")];
    for (seed, record) in (0..).zip(records) {
        let mut table = Table::watching(record);
        let mut monkey = Monkey::new(&mut table, seed);
        for turn in 0..500 {
            monkey.meddle(&mut table);
            if turn % 25 == 0 && !table.world().contains_resource::<Playback>() {
                table.drop_file(record);
            } else if turn % 8 == 0 && table.world().contains_resource::<Playback>() {
                table.close_menus();
            }
        }
        table.drop_file(record);
        table.frames(3);
        assert!(table.view().is_replay());
    }
}

#[test]
fn a_game_still_ends_and_the_bots_picks_are_their_own() {
    let entries = [DiceEntry::HandOver, DiceEntry::Blind, DiceEntry::Gamepads];
    for seed in 0..6 {
        let (people, seats) = ([1, 2, 3, 0, 2, 2][seed], 3 + seed % 4);
        let game = PreparedGame::deal(old_oak(), players(people, seats), seed != 4, seed as u64);
        let mut table = Table::with_dice(entries[seed % 3], game, Speed::Normal);
        let mut monkey = Monkey::new(&mut table, seed as u64);
        for turn in 0.. {
            assert!(turn < 20_000, "the game is stuck at {:?}", table.step());
            monkey.meddle(&mut table);
            if table.step() == PromptStep::Over {
                break;
            }
            // The pause menu's ways out are for the other test.
            if table.page() == Some(PAUSE_PAGE) || turn % 8 == 0 {
                table.close_menus();
            }
        }
        table.frames(3);
        table.world().resource_mut::<NextState<Screen>>().set(Screen::Title);
        table.frame();
        assert_bots_chose_for_themselves(&table.home, people);
    }
}

/// Plays the record again, asking each bot at each of its moves.
fn assert_bots_chose_for_themselves(home: &Home, people: usize) {
    use crate::rules::Command;
    use crate::rules::Game;
    let file = home.0.join("games").read_dir().unwrap().next().unwrap().unwrap().path();
    let record = crate::rules::Record::open(&file).unwrap();
    let mut game = Game::new(record.game().setup().clone().into());
    for &command in record.log() {
        if let Command::Say { seat, .. }
        | Command::Pick { seat, .. }
        | Command::Take { seat, .. }
        | Command::Side { seat, .. } = command
            && seat.index() >= people
        {
            let bot = record.player(seat).bot().unwrap().unwrap();
            assert_eq!(bot.play(&game, seat, record.seed), Some(command));
        }
        game.apply(command, &mut Vec::new()).unwrap();
    }
}

#[test]
fn on_the_couch_no_other_device_makes_a_seats_choice() {
    let mut table =
        Table::with_dice(DiceEntry::Gamepads, deal(busiest_deck(), 3, 4, 8), Speed::Fast);
    let (own, mut monkey) = (table.plug_in_pad(), Monkey::new(&mut table, 8));
    table.press(own, GamepadButton::South);
    let mut shares = 0;
    while table.step() != PromptStep::Over {
        let progress = |table: &mut Table| {
            (table.view().events.len(), table.world().resource::<ReadySeats>().0.contains(&Seat(0)))
        };
        let is_sharing = matches!(table.step(), PromptStep::Share { seat: Seat(0), .. });
        let is_asked = is_sharing || (table.step().is_blind() && !progress(&mut table).1);
        let before = progress(&mut table);
        for _ in 0..if is_asked { 40 } else { 1 } {
            monkey.meddle(&mut table);
            table.close_menus();
        }
        if is_asked {
            table.frames(3);
            assert_eq!(progress(&mut table), before);
            table.close_menus();
            table.press(own, GamepadButton::DPadRight);
            table.press(own, GamepadButton::South);
            shares += usize::from(is_sharing);
        }
    }
    assert_eq!(table.picks_of(Seat(0)), [Spot(2); 7]);
    assert!(shares > 0, "the seed must give this seat a share");
}
