//! A bot knows only what its seat knows, and a seed repeats its games.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::rules::tests::secrets::with_other_secrets;

fn any_bot() -> impl Strategy<Value = Bot> {
    let characters = Level::ALL
        .into_iter()
        .flat_map(|level| Character::ALL.map(|character| Bot::Player(level, Some(character))));
    select(Bot::plain().chain(characters).collect::<Vec<_>>())
}

proptest! {
    #![proptest_config(strategies::config(40))]

    #[test]
    fn advice_does_not_move_with_hidden_cards_or_rivals_dice((mut game, seed) in strategies::game(), bot in any_bot()) {
        let (games, log): (Vec<Game>, Vec<Command>) = strategies::play_out(&mut game, seed).into_iter().unzip();
        for (step, game) in games.iter().enumerate().step_by(3) {
            let seat = game.awaiting().chooser().unwrap_or(Seat(step as u8 / 3 % 3));
            let other = with_other_secrets(game, &log[..step], seat);
            prop_assert_eq!(bot.advise(other.view(seat), 1), bot.advise(game.view(seat), 1));
            prop_assert_eq!(bot.play(&other, seat, seed), bot.play(game, seat, seed));
        }
    }

    #[test]
    fn any_bot_finishes_any_deck_with_odds_that_add_up((mut game, seed) in strategies::game(), bot in any_bot()) {
        while game.awaiting() != Awaiting::Nothing {
            let seat = game.awaiting().chooser().unwrap_or(Seat(0));
            if let Some(Advice { odds, remarks, .. }) = bot.advise(game.view(seat), seed) {
                prop_assert!(odds.iter().all(|odds| *odds >= 0.0) && (odds.iter().sum::<f32>() - 1.0).abs() < 1e-4, "{:?}", odds);
                prop_assert!(remarks.iter().all(|(_, odds)| (0.0..=1.0).contains(odds)), "{:?}", remarks);
            }
            let command = next_move(&game, bot, seed);
            apply(&mut game, command);
        }
    }
}

#[test]
fn a_deck_in_which_nothing_scores_is_still_played() {
    let mut deck = Deck::clone(&yardstick());
    for treat in &mut deck.rules.treats {
        treat.scoring = match treat.scoring {
            Scoring::Each(_) => Scoring::Each(0),
            Scoring::Sets(_) => Scoring::Sets(vec![Set { size: 1, points: 0 }]),
            Scoring::Most(_) => Scoring::Most(Vec::new()),
            Scoring::Flipped(_) => Scoring::Flipped(Faces::default()),
        };
    }
    let mut game = dealt(&Arc::new(deck), 3, 1);
    assert!((odds(EXPERT, &game, 0).iter().sum::<f32>() - 1.0).abs() < 1e-4);
    play_game(&mut game, &[EASY, NORMAL, EXPERT], 1, &mut Vec::new());
    assert_eq!(winners(&game.scores().unwrap()).len(), 3);
}

#[test]
fn two_bots_meet_no_more_often_than_chance_would_have_it() {
    let game = game_at(single(nuts(1)), 4);
    for bot in [EASY, EXPERT] {
        let spot = |seat, seed| match bot.play(&game, Seat(seat), seed) {
            Some(Command::Pick { spot, .. }) => spot,
            other => panic!("{other:?} is no pick"),
        };
        let meetings = (0..400).filter(|&seed| spot(1, seed) == spot(2, seed)).count();
        assert!((75..125).contains(&meetings), "{meetings}");
    }
}

/// A change to the bots changes these numbers. A change of machine or of a dependency must not.
#[test]
fn a_seed_gives_one_game() {
    let mut game = dealt(&yardstick(), 4, 7);
    let mut events = Vec::new();
    let bots = [EASY, NORMAL, EXPERT, Bot::Player(Level::Expert, Some(Character::Sloe))];
    play_game(&mut game, &bots, 7, &mut events);
    let totals: Vec<i32> = game.scores().unwrap().iter().map(Score::total).collect();
    assert_eq!((events.len(), totals), (165, vec![36, 47, 50, 54]));
}
