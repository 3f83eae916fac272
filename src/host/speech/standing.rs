//! What the squirrels have noticed: who leads, and who has let whom down.

use crate::rules::{Game, PastRound, Promises, Seat, standings, winners};

/// Who would win if the game ended now, unless the lead is shared.
pub fn leader(game: &Game) -> Option<Seat> {
    match winners(&standings(&game.setup().deck.rules, game.stashes()))[..] {
        [leader] => Some(leader),
        _ => None,
    }
}

pub fn past(game: &Game) -> &[PastRound] {
    game.view(Seat(0)).past()
}

/// The partner who did not come, though `seat` did.
pub fn absent_partner(past: &PastRound, seat: Seat) -> Option<Seat> {
    let partner = past.talk.promise(seat)?.partner?;
    (past.has_lied(partner) && !past.has_lied(seat)).then_some(partner)
}

/// A rival who had named another spot, and crowded `seat` out of the one that it had named.
pub fn trickster(game: &Game, round: usize, seat: Seat) -> Option<Seat> {
    let past = &past(game)[round];
    let spot = past.talk.promise(seat).filter(|_| !past.has_lied(seat))?.spot;
    let is_crowded = past.company(seat).count() >= game.setup().location(round, spot).room();
    past.company(seat).find(|&rival| is_crowded && past.has_lied(rival))
}

/// Each round in which a rival stood `seat` up or tricked it, with that rival. The latest is last.
pub fn betrayals(game: &Game, seat: Seat) -> impl Iterator<Item = (usize, Seat)> {
    past(game).iter().enumerate().filter_map(move |(round, past)| {
        Some((round, absent_partner(past, seat).or_else(|| trickster(game, round, seat))?))
    })
}

pub fn has_betrayed(game: &Game, culprit: Seat, victim: Seat) -> bool {
    betrayals(game, victim).any(|(_, rival)| rival == culprit)
}

pub fn promises(game: &Game, seat: Seat) -> Promises {
    let made = past(game).iter().filter(|past| past.talk.promise(seat).is_some());
    let kept = made.clone().filter(|past| !past.has_lied(seat));
    Promises { made: made.count() as u32, kept: kept.count() as u32 }
}
