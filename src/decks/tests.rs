//! The default deck keeps the shape that it was tuned to.

use std::sync::Arc;

use super::default_deck;
use crate::bots::series::play_game;
use crate::bots::{Bot, Level};
use crate::rules::*;

const GAMES: u64 = 500;

#[test]
fn it_has_every_kind_of_location_and_grows_richer_towards_the_top() {
    let deck = default_deck();
    let richness = Tier::ALL.map(|tier| {
        let locations: Vec<&Location> =
            deck.cards[tier].iter().flat_map(|card| &card.locations).collect();
        let kinds: std::collections::HashSet<_> =
            locations.iter().map(|location| std::mem::discriminant(&location.kind)).collect();
        assert_eq!(kinds.len(), 3);
        let treats: u32 = locations
            .iter()
            .flat_map(|location| &location.rewards)
            .map(|reward| reward.amount)
            .sum();
        f64::from(treats) / locations.len() as f64
    });
    assert!(richness[0] < richness[1] && richness[1] < richness[2], "{richness:?}");
    assert!(deck.cards.0.iter().zip([16, 8, 4]).all(|(cards, least)| cards.len() >= least));
}

#[test]
fn winners_score_50_to_70_and_every_treat_counts() {
    let deck = Arc::new(default_deck());
    for seats in SEAT_COUNTS {
        let mut best: Vec<Score> = (0..GAMES)
            .map(|seed| {
                let mut game =
                    Game::new(Arc::new(Setup::deal(deck.clone(), seats, seed).with_talk(true)));
                play_game(
                    &mut game,
                    &[Bot::Player(Level::Easy, None); MAX_SEATS],
                    seed,
                    &mut Vec::new(),
                );
                game.scores().unwrap().into_iter().max_by_key(Score::total).unwrap()
            })
            .collect();
        best.sort_by_key(Score::total);
        let quartiles = [1, 2, 3].map(|quarter| best[best.len() * quarter / 4].total());
        let means = Treat::PUBLISHED.map(|treat| {
            best.iter().map(|score| f64::from(score.points(treat))).sum::<f64>() / GAMES as f64
        });
        println!("{seats} seats: winners' quartiles {quartiles:?}, mean points {means:.1?}");
        assert!(quartiles.iter().all(|total| (50..=70).contains(total)));
        assert!(means[1..].iter().all(|points| (9.0..19.0).contains(points)));
    }
}
