//! The five scores, and the rulings on ties.

use super::*;
use crate::rules::score::score_table;

fn flower_points(counts: &[u32], ties_skip_places: bool) -> Vec<i32> {
    let rules = Rules { ties_skip_places, ..Rules::default() };
    let stashes: Vec<Stash> = counts.iter().map(|&count| stash_of([flowers(count)])).collect();
    score_table(&rules, &stashes, &[0; 6])
        .iter()
        .map(|score| score.points(Treat::FLOWERS))
        .collect()
}

#[test]
fn flowers_pay_the_first_three_places() {
    assert_eq!(flower_points(&[1, 4, 3, 2], false), [0, 20, 10, 5]);
}

#[test]
fn a_tie_uses_up_no_place() {
    assert_eq!(flower_points(&[4, 4, 2, 1], false), [20, 20, 10, 5]);
}

#[test]
fn the_house_rule_makes_a_tie_skip_places() {
    assert_eq!(flower_points(&[4, 4, 2, 1], true), [20, 20, 5, 0]);
}

#[test]
fn a_player_with_none_gets_no_prize() {
    assert_eq!(flower_points(&[2, 0, 0], false), [20, 0, 0]);
    assert_eq!(flower_points(&[0, 0, 0], true), [0, 0, 0]);
}

#[test]
fn oops_pay_the_first_two_places() {
    let stashes = [3, 1, 2, 3].map(|oops| stash_of([Reward::gain(Treat::OOPS, oops)]));
    let scores = score_table(&Rules::default(), &stashes, &[0; 4]);
    assert_eq!(scores.iter().map(Score::total).collect::<Vec<_>>(), [10, 0, 5, 10]);
    assert_eq!(winners(&scores), [Seat(0), Seat(3)], "a tie is a shared win");
}

#[test]
fn berries_score_in_sets_that_start_again() {
    let points = [2, 3, 4, 5, 6, 7, 8, 10, 12, 14]
        .map(|count| standings(&Rules::default(), &[stash_of([berries(count)])])[0].total());
    assert_eq!(points, [0, 7, 7, 15, 15, 20, 20, 27, 35, 40]);
}

#[test]
fn nuts_and_bugs_score_by_the_decks_values() {
    let stash = [stash_of([nuts(4), bugs(5)])];
    let points = |rules: &Rules| {
        let score = score_table(rules, &stash, &[2])[0];
        [score.points(Treat::NUTS), score.points(Treat::BUGS)]
    };
    assert_eq!(points(&Rules::default()), [4, 2 * 3 + 3]);
    let mut rules = Rules::default();
    rules[Treat::NUTS].scoring = Scoring::Each(2);
    rules[Treat::BUGS].scoring = Scoring::Flipped(Faces { ladybug: 7, dark: 0 });
    assert_eq!(points(&rules), [8, 14]);
}

#[test]
fn only_seats_with_bugs_flip_and_they_flip_in_order() {
    let at = |reward| Location::single(vec![reward]);
    let mut game = game_on([bugs(2), nuts(1), bugs(1), nuts(1), nuts(1), nuts(1)].map(at), 3, 1);
    pick_all(&mut game, &[0, 1, 2]);
    let flip = |seat, ladybugs| Command::Flip { seat: Seat(seat), ladybugs };
    let events = &mut Vec::new();
    assert_eq!(
        game.apply(flip(2, 0), events),
        Err(Refusal::OutOfTurn(Awaiting::Flip { seat: Seat(0) }))
    );
    assert_eq!(
        game.apply(flip(0, 3), events),
        Err(Refusal::TooManyLadybugs { ladybugs: 3, bugs: 2 })
    );
    apply(&mut game, flip(0, 1));
    assert_eq!(game.scores(), None);
    apply(&mut game, flip(2, 0));
    assert_eq!(game.scores().unwrap().iter().map(Score::total).collect::<Vec<_>>(), [4, 1, 1]);
    assert_eq!(game.apply(flip(2, 0), events), Err(Refusal::GameOver));
}

#[test]
fn tokens_and_tracks_never_run_out() {
    let mut game = game_on(std::array::from_fn(|_| Location::single(vec![nuts(99); 6])), 3, 30);
    for _ in 0..30 {
        pick_all(&mut game, &[0, 1, 1]);
    }
    assert_eq!(game.stashes()[1].oops(), 30);
    assert_eq!(game.scores().unwrap()[0].total(), 30 * 6 * 99);
}

#[test]
fn standings_count_each_bug_at_the_mean_of_its_faces() {
    let stashes = [stash_of([bugs(3), flowers(1)]), Stash::default(), Stash::default()];
    let standings = crate::rules::standings(&Rules::default(), &stashes);
    assert_eq!((standings[0].points(Treat::BUGS), standings[0].total()), (6, 26));
}
