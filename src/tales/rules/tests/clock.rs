//! The die, the clock, and the endings.

use super::*;

#[test]
fn the_odds_of_every_die_plain_and_tagged_match_every_roll_played_through_the_rules() {
    for (shrinks, die) in Die::ALL.into_iter().enumerate() {
        for tag in [None, Some(TagId { owner: 0, slot: DASH })] {
            let mut start = Run::on_a_blank_page(1);
            start.tick(4 * shrinks).play(Command::Try(Attempt { tag, ..bare(0, None) }));
            let faces = || 1..=die.sides();
            let rolls: Vec<Vec<u8>> = match tag {
                None => faces().map(|face| vec![face]).collect(),
                Some(_) => faces()
                    .flat_map(|first| faces().map(move |second| vec![first, second]))
                    .collect(),
            };
            let mut counts = [0; 4];
            for faces in &rolls {
                let mut run = Run { adventure: start.adventure.clone(), events: Vec::new() };
                let Event::Rolled { outcome, .. } = run.roll(faces).events[0] else {
                    panic!("no roll")
                };
                counts[outcome as usize] += 1;
            }
            let sides = i32::from(die.sides());
            let by_hand = if tag.is_some() {
                [1, 8, (sides - 1).pow(2) - 9, 2 * sides - 1]
            } else {
                [1, 2, sides - 4, 1]
            };
            assert_eq!(counts, by_hand);
            for (count, odds) in counts.into_iter().zip(die.odds(rolls[0].len() as u8)) {
                assert!((f64::from(count) / rolls.len() as f64 - odds).abs() < 1e-12, "{die}");
            }
        }
    }
}

#[test]
fn each_fourth_tick_shrinks_the_die_and_the_die_gives_the_epilogue() {
    let epilogues =
        [(12, "Motivated"), (10, "Driven"), (8, "Exerted"), (6, "Tired"), (4, "Worn Out")];
    for ticks in 0..20 {
        let mut run = Run::on_a_blank_page(1);
        let clock = run.tick(ticks).adventure.clock();
        let Awaiting::Nothing(ending) = run.rule(Ruling::End { is_won: true }).awaiting() else {
            panic!("no end")
        };
        assert_eq!(
            ((clock.die.sides(), ending.name()), usize::from(clock.ticks)),
            (epilogues[ticks / 4], ticks % 4)
        );
        assert_eq!(ending.is_exerted_or_better(), ticks < 12);
    }
}

#[test]
fn the_die_that_is_foretold_is_the_one_that_the_ticks_leave() {
    for (before, more) in (0..15).flat_map(|before| (0..5).map(move |more| (before, more))) {
        let mut run = Run::on_a_blank_page(1);
        let foretold = run.tick(before).adventure.clock().die_after(more);
        assert_eq!(run.tick(more.into()).adventure.clock().die, foretold);
    }
}

#[test]
fn ticks_carry_over_a_shrink() {
    let mut run = Run::on_a_blank_page(1);
    assert_eq!(
        run.tick(3).play(Command::Guts(0)).adventure.clock(),
        Clock { die: Die::D10, ticks: 1 }
    );
}

#[test]
fn something_awful_can_first_come_on_the_twentieth_tick_and_only_on_a_one() {
    let mut run = Run::on_a_blank_page(1);
    assert_eq!(run.tick(19).awaiting(), Awaiting::Scene);
    for face in 2..=4 {
        assert_eq!(run.tick(1).awaiting(), Awaiting::Roll { die: Die::D4, times: 1 });
        assert_eq!(run.roll(&[face]).ticks(), 19);
    }
    // The second of two ticks waits for the first one's roll.
    run.play(Command::Guts(0)).roll(&[2]).roll(&[1]);
    assert_eq!(run.awaiting(), Awaiting::Nothing(Ending::Awful));
    assert!(matches!(run.events.last(), Some(Event::Told(epilogue)) if epilogue.contains("Awful")));
    assert_eq!(run.refuses(Command::Guts(0)), Refusal::NotNow);
}

#[test]
fn a_critical_takes_a_tick_off_but_never_grows_the_die() {
    for (ticks, face, left) in [(2, 12, 1), (0, 12, 0), (4, 10, 4), (17, 4, 16)] {
        let mut run = Run::on_a_blank_page(1);
        assert_eq!(run.tick(ticks).play(Command::Try(bare(0, None))).roll(&[face]).ticks(), left);
    }
}

#[test]
fn a_milestone_and_dithering_each_mark_a_tick() {
    let mut run = Run::at_the_goose(TALE, 1);
    assert_eq!([run.ticks(), run.play(Command::Dither).ticks()], [1, 2]);
    assert_eq!(run.awaiting(), Awaiting::Roll { die: Die::D4, times: 1 });
}
