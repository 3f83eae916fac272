//! How long the table keeps a player waiting, in the game's own time, and that it comes to rest.

use super::*;
use crate::desktop::game::PromptStep;
use crate::desktop::platform::Redraw;

impl Table {
    /// Answers, and counts the frames until the next question.
    fn frames_waited(&mut self) -> usize {
        let choice = self.choice();
        self.send_key(choice);
        self.send_key(KeyCode::Enter);
        self.frame();
        let mut frames = 0;
        while self.step() == PromptStep::NothingAsked
            || !matches!(self.world().resource::<NextState<Phase>>(), NextState::Unchanged)
        {
            self.frame();
            frames += 1;
        }
        frames
    }
}

#[test]
fn a_round_keeps_the_players_waiting_for_at_most_6_seconds_and_the_ceremony_has_a_limit_too() {
    const FRAME_SECONDS: f32 = 0.04;
    for (deck, people, seats) in [(old_oak(), 1, 4), (busiest_deck(), 6, 6), (busiest_deck(), 1, 6)]
    {
        let mut table = Table::with_dice(
            DiceEntry::Blind,
            PreparedGame::deal(deck, players(people, seats), people == 1, 5),
            Speed::Normal,
        );
        table.fix_frame(FRAME_SECONDS);
        // The first round's scouting is already over, so it is the shortest.
        let mut waits = vec![0.0];
        while table.step() != PromptStep::Over {
            if table.step() == PromptStep::Summary {
                waits.push(0.0);
            }
            *waits.last_mut().unwrap() += table.frames_waited() as f32 * FRAME_SECONDS;
        }
        let ceremony = waits.pop().unwrap();
        println!("{seats} seats: rounds {waits:.1?}, ceremony {ceremony:.1}");
        assert!(waits.iter().all(|wait| (2.0..=6.0).contains(wait)) && ceremony < 28.0);
    }
}

#[test]
fn skipping_a_motion_chooses_nothing() {
    let mut table = Table::new(1, 3, 1, Speed::Normal);
    while table.step() != PromptStep::Summary {
        table.answer();
    }
    table.key(KeyCode::Enter);
    assert_eq!(table.step(), PromptStep::NothingAsked);
    table.send_key(KeyCode::Digit1);
    table.key(KeyCode::Enter);
    assert!(matches!(table.step(), PromptStep::Pick { chosen: None, .. }));
}

#[test]
fn skipped_and_reduced_motions_end_where_played_ones_do() {
    let final_look = |speed, reduced_motion| {
        let mut table = Table::new(1, 5, 3, speed);
        table.fix_frame(0.2);
        table.world().resource_mut::<UserSettings>().preferences.reduced_motion = reduced_motion;
        while table.step() != PromptStep::Over {
            table.answer();
        }
        table.look_at_rest()
    };
    let played = final_look(Speed::Fast, false);
    assert!(played == final_look(Speed::Instant, false) && played == final_look(Speed::Fast, true));
}

#[test]
fn a_waiting_table_comes_to_rest_within_20_seconds_and_lets_the_window_sleep() {
    let mut table = Table::new(1, 6, 1, Speed::Relaxed);
    table.key(KeyCode::Digit1);
    let look = table.look();
    table.frames(5);
    assert!(table.look() != look, "the breeze is blowing");
    for _ in 0..195 {
        table.frame();
        table.world().resource_mut::<Redraw>().spend_frame();
    }
    let look = table.look();
    table.frames(5);
    assert!(table.look() == look && !table.world().resource_mut::<Redraw>().spend_frame());
}
