//! The squirrels and the treats, to cut out.

use std::iter::repeat_n;

use super::{Page, cut_marks};
use crate::media::art::{Piece, tokens};
use crate::rules::{Action, Colour, Deck, MAX_SEATS, Reward, Tier, Treat};

/// About 21 mm.
const TOKEN: f32 = 124.0;
const GRID: [usize; 2] = [12, 9];
const FEWEST_OF_A_TREAT: usize = 20;
/// About the share of the rewards in play that a table of six takes home.
const TAKEN_SHARE: f32 = 0.6;

pub fn pages(deck: &Deck) -> Vec<Page> {
    let rules = &deck.rules;
    let (raced_for, piled): (Vec<Treat>, Vec<Treat>) =
        deck.treats_in_play().into_iter().partition(|&treat| rules[treat].scoring.is_on_track());
    // One climbs, and one counts the points.
    let squirrels =
        Colour::ALL.map(|colour| repeat_n(tokens::marker(colour, TOKEN), raced_for.len() + 2));
    // The treats share out whatever room the squirrels leave on the last sheet.
    let squirrel_count = Colour::ALL.len() * (raced_for.len() + 2);
    let slots =
        (squirrel_count + FEWEST_OF_A_TREAT * piled.len()).next_multiple_of(GRID[0] * GRID[1]);
    let share = (slots - squirrel_count) / piled.len().max(1);
    let treats = piled.into_iter().flat_map(|treat| {
        let tens = ((usual_supply(deck, treat) / 10.0).ceil() as usize).clamp(1, share / 3);
        let threes = (share - tens) * 2 / 5;
        [(1, share - tens - threes), (3, threes), (10, tens)].map(|(amount, count)| {
            repeat_n(tokens::reward(Reward::gain(treat, amount), rules), count)
        })
    });
    let all = Vec::from_iter(squirrels.into_iter().chain(treats).flatten());
    let page = |tokens: &[_]| {
        let grid = [GRID[0], tokens.len().div_ceil(GRID[0])];
        let pieces = tokens.iter().cloned().enumerate().map(|(index, token)| {
            let cell = [index % GRID[0], index / GRID[0]];
            Piece::new(token, cell.map(|cell| (cell as f32 + 0.5) * TOKEN), TOKEN - 18.0)
        });
        Page::centred(
            GRID.map(|cells| cells as f32 * TOKEN),
            pieces.chain([cut_marks(grid, [TOKEN; 2])]),
        )
    };
    all.chunks(GRID[0] * GRID[1]).map(page).collect()
}

/// How many of a treat six players gather in a usual game.
fn usual_supply(deck: &Deck, treat: Treat) -> f32 {
    let in_tier = |tier: Tier| {
        let rewards = deck.copies(tier).flat_map(|copy| deck.cards[tier][copy.card].rewards());
        let given = rewards.filter(|it| it.treat == treat && it.action == Action::Gain);
        let on_a_card =
            given.map(|it| it.amount).sum::<u32>() as f32 / deck.count(tier).max(1) as f32;
        on_a_card * (MAX_SEATS / 3 * deck.rules.branches[tier]) as f32
    };
    TAKEN_SHARE * Tier::ALL.map(in_tier).iter().sum::<f32>()
}
