//! A game comes back at the very point where it was left, and its file is safe.

use std::collections::HashSet;
use std::fs;
use std::mem::discriminant;

use super::*;
use crate::desktop::game::score_reveal::ScoreReveal;
use crate::desktop::game::view::{ReadySeats, SessionWins};
use crate::desktop::game::{GameView, PromptStep, ShownProgress};
use crate::desktop::records::history::GameHistory;
use crate::rules::Record;

impl Table {
    pub(super) fn assert_reload_changes_nothing(&mut self) {
        let state = |table: &mut Self| {
            let look = table.look_at_rest();
            (
                table.step(),
                table.view().events.to_vec(),
                table.world().resource::<ReadySeats>().0.clone(),
                look,
            )
        };
        self.frames(80);
        let before = state(self);
        self.reload();
        let after = state(self);
        assert_eq!((&before.0, &before.1, &before.2), (&after.0, &after.1, &after.2));
        assert!(before.3 == after.3, "the table looks different at {:?}", before.0);
    }
}

#[test]
fn a_reload_at_every_question_comes_back_to_it_and_the_game_ends_the_same() {
    let mut asked = HashSet::new();
    for (people, seats, talk) in [(1, 4, true), (3, 4, false)] {
        let mut deck = old_oak();
        deck.rules.branches.0 = [2, 1, 0];
        let game = || PreparedGame::deal(deck.clone(), players(people, seats), talk, 4);
        let [mut table, mut unbroken] =
            [(); 2].map(|()| Table::with_dice(DiceEntry::HandOver, game(), Speed::Instant));
        unbroken.finish();
        while table.step() != PromptStep::Over {
            if let PromptStep::Pick { seat, .. } = table.step()
                && people > 1
            {
                table.key(KeyCode::Digit3);
                table.reload();
                table.settle();
                assert_eq!(table.step(), PromptStep::HandOver { seat, may_cancel: false });
                table.answer();
            } else {
                table.assert_reload_changes_nothing();
            }
            asked.insert(discriminant(&table.step()));
            table.answer();
        }
        assert_eq!(table.view().events, unbroken.view().events);
    }
    assert_eq!(
        asked.len(),
        7,
        "the talk, the look, the hand-over, a pick, the second look, a share and the summary"
    );
}

#[test]
fn a_reload_in_any_frame_skips_nothing_that_was_still_to_be_shown() {
    let game = || deal_with_talk(old_oak(), 1, 4, 3);
    let mut unbroken = Table::with_dice(DiceEntry::HandOver, game(), Speed::Normal);
    let mut table = Table::with_dice(DiceEntry::HandOver, game(), Speed::Normal);
    unbroken.answer();
    for frames in 1.. {
        if matches!(table.step(), PromptStep::Talk { .. }) {
            let choice = table.choice();
            table.send_key(choice);
            table.send_key(KeyCode::Enter);
        }
        table.frames(frames);
        let shown = table.world().resource::<ShownProgress>().events_shown;
        if matches!(table.step(), PromptStep::Share { .. } | PromptStep::Summary) {
            break;
        }
        table.reload();
        assert!(table.world().resource::<ShownProgress>().events_shown <= shown);
    }
    assert_eq!((table.step(), &table.view().events), (unbroken.step(), &unbroken.view().events));
}

#[test]
fn dice_that_were_set_on_the_couch_are_still_set() {
    let mut table = Table::with_dice(DiceEntry::Gamepads, deal(old_oak(), 2, 3, 1), Speed::Instant);
    for key in [KeyCode::Enter, KeyCode::Enter, KeyCode::Digit3, KeyCode::Enter] {
        table.key(key);
    }
    table.reload();
    for key in [KeyCode::Enter, KeyCode::Enter, KeyCode::Digit1, KeyCode::Enter, KeyCode::Enter] {
        table.key(key);
    }
    assert_eq!([0, 1].map(|seat| table.picks_of(Seat(seat))), [[Spot(2)], [Spot(0)]]);
}

#[test]
fn the_ceremony_goes_on_from_where_it_was_and_only_then_is_the_game_moved() {
    let mut table = Table::new(1, 3, 1, Speed::Normal);
    while table.step() != PromptStep::Summary
        || !table.world().resource::<ShownProgress>().is_on_last_branch()
    {
        table.answer();
    }
    table.key(KeyCode::Enter);
    let sheet = |table: &mut Table| {
        let score_reveal = table.world().resource::<ScoreReveal>();
        (
            score_reveal.counting,
            score_reveal.lines.iter().map(|line| (line.points, line.ladybugs)).collect::<Vec<_>>(),
        )
    };
    while table.step() != PromptStep::Over {
        let before = sheet(&mut table);
        assert_eq!([table.files_in("saves").len(), table.files_in("games").len()], [1, 0]);
        table.reload();
        assert_eq!(sheet(&mut table), before);
        table.frames(40);
    }
    table.frames(2);
    assert_eq!((table.page(), table.files_in("saves").len()), (Some(RESULTS_PAGE), 0));
    let record = Record::open(&table.files_in("games")[0]).unwrap();
    assert!(record.bookmark.is_none() && record.game().scores().is_some());
    assert_eq!(table.world().resource::<SessionWins>().0.values().sum::<u32>(), 1);
}

#[test]
fn a_save_is_deleted_only_after_a_confirmation() {
    let mut table = Table::new(1, 3, 1, Speed::Instant);
    table.start(deal(old_oak(), 1, 4, 2));
    table.leave();
    fs::write(table.home.saves().join("torn.ron"), "(format: 1, se").unwrap();
    let pad = table.plug_in_pad();
    table.open(GAMES_PAGE);
    table.visit_every_stop(pad);
    for (answer, left) in [("Keep it", 3), ("Delete it", 2)] {
        table.press_button(pad, "Delete…");
        assert_eq!((table.page(), table.files_in("saves").len()), (Some(CONFIRM_DELETE_PAGE), 3));
        table.press_button(pad, answer);
        table.await_history();
        assert_eq!(
            [table.files_in("saves").len(), table.world().resource::<GameHistory>().saves.len()],
            [left; 2]
        );
    }
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_once_and_play_goes_on() {
    let mut table = Table::at_title();
    table.world().resource_mut::<AnimationClock>().speed = Speed::Instant;
    let blocked = table.home.0.join("file");
    fs::write(&blocked, "").unwrap();
    table.app.insert_resource(HomeFolder(Home(blocked)));
    table.start(deal(old_oak(), 1, 3, 1));
    let mut notices = Vec::new();
    for _ in 0..2 {
        while table.step() != PromptStep::Over {
            if table.page() == Some(NOTICE_PAGE) {
                notices.push(table.notice());
                table.frames(3);
                table.key(KeyCode::Enter);
            }
            table.answer();
        }
        table.key(KeyCode::KeyM);
        table.start(deal(old_oak(), 1, 3, 2));
    }
    assert!(
        matches!(&notices[..], [notice] if notice.matches("not being saved").count() == 1),
        "{notices:?}"
    );
}

#[test]
fn a_panic_leaves_a_log_and_the_last_move_saved() {
    let mut table = Table::new(1, 3, 1, Speed::Instant);
    crate::storage::crash_log::log_panics(&table.home);
    let has_moved = |view: Res<GameView>| !view.events.is_empty();
    table.app.add_systems(Last, (|| -> () { panic!("a squirrel fell off") }).run_if(has_moved));
    let Table { app, home, _folder } = table;
    let table = Table { app, home: home.clone(), _folder: TempDir::new().unwrap() };
    assert!(
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(move || ({ table }).answer()))
            .is_err()
    );
    let files = fs::read_dir(&home.0).unwrap().flatten();
    let logs: String = files
        .filter(|file| file.file_name().to_string_lossy().starts_with("crash-"))
        .flat_map(|file| fs::read_to_string(file.path()))
        .collect();
    assert!(
        logs.contains("a squirrel fell off")
            && logs.contains("saves.rs")
            && logs.contains(env!("CARGO_PKG_VERSION"))
    );
    assert!(!Record::open(&home.latest_saves()[0]).unwrap().events().is_empty());
}

#[test]
fn a_game_with_an_unknown_bot_goes_on_with_a_stand_in_if_the_player_agrees() {
    let mut table = Table::at_title();
    let save = table.home.saves().join("game.ron");
    let text = include_str!("../../../../tests/faults/record-unknown-bot.ron");
    crate::storage::write_whole(&save, text).unwrap();
    table.open(GAMES_PAGE);
    let pad = table.plug_in_pad();
    table.press_button(pad, "Continue");
    assert_eq!(table.page(), Some(crate::desktop::menus::STAND_IN_PAGE));
    table.key(KeyCode::Escape);
    table.await_history();
    assert_eq!(fs::read_to_string(&save).unwrap(), text);

    table.press_button(pad, "Continue");
    table.press_button(pad, "Use a stand-in");
    table.settle();
    table.finish();
    let finished = Record::open(&table.files_in("games")[0]).unwrap();
    assert!(finished.players.iter().filter_map(Player::bot).all(|bot| bot.is_ok()));
}
