//! A record plays back on the real table, and leads to its review and to practice.

use std::fs;

use super::*;
use crate::desktop::game::ShownProgress;
use crate::desktop::game::playback::{PlayState, Playback};
use crate::desktop::game::score_reveal::{ScoreLine, ScoreReveal};
use crate::desktop::game::view::SessionWins;
use crate::desktop::platform::AnimationClock;
use crate::desktop::records::opening::OpenedReview;
use crate::host::Stop;
use crate::rules::{Mode, Moment, Record};

const SAMPLE: &str = include_str!("../../../../tests/samples/record-1-talk.ron");

impl Table {
    pub(super) fn drop_file(&mut self, text: &str) {
        let (window, path_buf) = (self.window(), self.home.0.join("dropped.ron"));
        fs::write(&path_buf, text).unwrap();
        self.send(FileDragAndDrop::DroppedFile { window, path_buf });
        self.frames(4);
    }

    pub(super) fn watching(text: &str) -> Self {
        let mut table = Self::at_title();
        table.drop_file(text);
        table
    }

    fn playback(&mut self) -> &Playback {
        self.world().resource::<Playback>()
    }

    fn await_pause(&mut self) {
        for _ in 0..5000 {
            self.frame();
            if self.playback().state == PlayState::Paused {
                return;
            }
        }
        panic!("the replay never pauses");
    }
}

fn sample() -> Record {
    Record::parse("sample", SAMPLE.as_bytes()).unwrap()
}

#[test]
fn a_dropped_record_plays_to_its_own_result_and_writes_nothing() {
    // With another seed, so that any roll or flip that is made afresh shows.
    let mut record = sample();
    record.seed += 1;
    let mut table = Table::watching(&record.to_ron());
    table.await_pause();
    assert!(table.playback().is_at_end());
    assert_eq!(table.view().events, record.events());
    let totals: Vec<i32> =
        table.world().resource::<ScoreReveal>().lines.iter().map(ScoreLine::total).collect();
    assert!(record.game().scores().unwrap().iter().map(|score| score.total()).eq(totals));
    assert!(table.files_in("saves").is_empty() && table.files_in("games").is_empty());
    assert!(table.page().is_none() && table.world().resource::<SessionWins>().0.is_empty());

    table.frames(60);
    let played_through = table.look_at_rest();
    table.key(KeyCode::Enter);
    assert_eq!((table.playback().stop().round, table.playback().state), (0, PlayState::Playing));
    table.world().resource_mut::<Playback>().seek(usize::MAX);
    table.frames(60);
    assert!(table.look_at_rest() == played_through);
}

#[test]
fn a_pause_holds_the_table_and_a_step_goes_one_stop() {
    let mut table = Table::watching(SAMPLE);
    table.frames(60);
    table.key(KeyCode::Space);
    let place = |table: &mut Table| {
        (table.playback().at, table.world().resource::<ShownProgress>().events_shown)
    };
    let paused = place(&mut table);
    table.frames(100);
    assert_eq!(place(&mut table), paused);
    table.key(KeyCode::Digit2);
    let start = table.playback().at;
    assert_eq!(table.playback().stop(), Stop::start_of(&sample(), 1));
    table.key(KeyCode::ArrowRight);
    table.await_pause();
    assert_eq!(table.playback().at, start + 1);
    table.key(KeyCode::ArrowLeft);
    table.key(KeyCode::ArrowLeft);
    assert_eq!(
        (table.playback().stop().round, table.playback().stop().moment),
        (0, Moment::Summary)
    );
}

#[test]
fn a_jump_shows_the_same_table_as_stepping_there() {
    let [mut stepped, mut jumped] = [(); 2].map(|()| Table::watching(SAMPLE));
    stepped.key(KeyCode::Digit1);
    while stepped.playback().stop().round < 2 {
        stepped.key(KeyCode::ArrowRight);
        stepped.await_pause();
        let at = stepped.playback().at;
        jumped.world().resource_mut::<Playback>().seek(at);
        stepped.frames(30);
        assert!(
            stepped.look_at_rest() == jumped.look_at_rest(),
            "at {:?}",
            jumped.playback().stop()
        );
    }
}

#[test]
fn a_record_that_stops_anywhere_plays_to_where_it_stops() {
    let whole = sample();
    let picks = whole
        .log()
        .iter()
        .position(|entry| matches!(entry, crate::rules::Command::Pick { .. }))
        .unwrap();
    for entries in [0, 2, picks + 1, whole.entries_before(1), whole.log().len() - 1] {
        let mut table = Table::watching(&whole.until(entries).to_ron());
        table.world().resource_mut::<AnimationClock>().speed = Speed::Instant;
        table.await_pause();
        assert!(table.playback().is_at_end());
        table.assert_stashes_agree();
    }
}

#[test]
fn play_from_here_starts_a_saved_practice_game_that_wins_nothing() {
    let mut table = Table::watching(SAMPLE);
    table.key(KeyCode::Digit6);
    table.key(KeyCode::ArrowRight);
    table.key(KeyCode::KeyR);
    table.settle();
    assert!(!table.view().is_replay() && table.world().resource::<ShownProgress>().round == 5);
    table.finish();
    let (original, practice) = (sample(), Record::open(&table.files_in("games")[0]).unwrap());
    let shared = original.entries_before(5);
    assert_eq!(
        (&practice.mode, &practice.log()[..shared]),
        (&Some(Mode::Practice), &original.log()[..shared])
    );
    assert!(table.world().resource::<SessionWins>().0.is_empty());
}

#[test]
fn a_dropped_record_that_is_damaged_is_named_and_the_game_goes_on() {
    let mut table = Table::new(1, 3, 1, Speed::Instant);
    table.drop_file(&SAMPLE.replacen("Pick(", "Pik(", 1));
    assert!(
        table.notice().contains("dropped.ron: line")
            && table.notice().contains("did you mean “Pick”?")
            && !table.view().is_replay()
    );
    table.key(KeyCode::Enter);
    table.drop_file(SAMPLE);
    assert!(table.view().is_replay() && table.files_in("saves").len() == 1);
}

#[test]
fn a_gamepad_goes_from_the_results_through_the_review_to_a_branch_of_the_replay() {
    for scale in [100, 200] {
        let mut table = Table::with_dice(
            DiceEntry::HandOver,
            deal_with_talk(old_oak(), 1, 3, 1),
            Speed::Instant,
        );
        table.world().resource_mut::<UserSettings>().preferences.interface_scale = scale;
        let pad = table.plug_in_pad();
        table.finish();
        table.press_button(pad, "Review");
        while table.world().resource::<OpenedReview>().review.is_none() {
            table.frame();
        }
        for chapter in ["Bug luck", "Promises", "Chances", "Picks"] {
            table.press_button(pad, chapter);
            table.visit_every_stop(pad);
        }
        table.press_button(pad, "Watch");
        assert!(table.view().is_replay() && table.page().is_none());
        table.press(pad, GamepadButton::Start);
        table.press_button(pad, "Leave the replay");
        table.settle();
        assert_eq!(table.world().resource::<Pages>().0, [RESULTS_PAGE, REVIEW_PAGE]);
        let winners = crate::rules::winners(table.view().public.scores.as_ref().unwrap()).len();
        let wins = &table.world().resource::<crate::desktop::game::view::SessionWins>().0;
        assert_eq!(wins.values().sum::<u32>() as usize, winners);
    }
}
