//! Which reward or side to take: every order of taking is searched, with each of the two playing
//! for their own chance to win. So a bot also takes what its partner needs.

use super::odds::{Row, ZEROS, soften};
use super::search::analysis::{Mind, Stashes};
use super::search::lookahead::{Revealed, RollOff, after_roll_offs, in_points};
use super::search::payoffs::portions;
use crate::rules::{Awaiting, Seat, Slot, Slots, Stash};

/// A seat's chance to win, and the edge that breaks a tie in it.
type Value = (f32, f32);
/// The value of a share to the bot, and then to its partner.
type Values = [Value; 2];

struct Share<'a> {
    mind: &'a Mind<'a>,
    pair: [Seat; 2],
    portions: Vec<Stash>,
    /// At higher locations of this branch.
    roll_offs: Vec<RollOff>,
}

pub fn odds(mind: &Mind) -> Row {
    let view = mind.view;
    let (spot, partner, left) = match view.awaiting() {
        Awaiting::Take { spot, partner, left, .. } => (spot, partner, left),
        Awaiting::Side { spot, partner, .. } => (spot, partner, Slots::all(2)),
        _ => return ZEROS,
    };
    let picks = std::array::from_fn(|seat| view.past()[view.round()].pick(Seat(seat as u8)));
    let mut roll_offs = Revealed::by(mind, &picks).roll_offs().to_vec();
    roll_offs.retain(|&(later, _)| later > spot);
    let portions = portions(view.location(spot));
    let share = Share { mind, pair: [view.seat(), partner], portions, roll_offs };
    let (chances, mut values): (Vec<f32>, Vec<f32>) =
        left.iter().map(|slot| share.after_taking(slot, 0, left, mind.stashes())[0]).unzip();
    in_points(mind, &chances, &mut values);
    // A portion is a small thing beside a location, and nobody is guessing at the choice.
    soften(&mut values, mind.softness() / 4.0);
    let mut odds = ZEROS;
    left.iter().zip(values).for_each(|(slot, value)| odds[slot.index()] = value);
    odds
}

impl Share<'_> {
    fn after_taking(&self, slot: Slot, taker: usize, left: Slots, mut stashes: Stashes) -> Values {
        let seat = self.pair[taker].index();
        stashes[seat] = stashes[seat].plus(self.portions[slot.index()]);
        let left = left.without(slot);
        let next = 1 - taker;
        let results = left.iter().map(|slot| self.after_taking(slot, next, left, stashes));
        let chosen =
            results.reduce(|best, other| if other[next] > best[next] { other } else { best });
        chosen.unwrap_or_else(|| self.judge(stashes))
    }

    fn judge(&self, stashes: Stashes) -> Values {
        let scores = self.mind.outlook.scores(&stashes[..self.mind.view.seat_count()]);
        self.pair.map(|seat| {
            let win_chance = after_roll_offs(self.mind, seat, stashes, &self.roll_offs);
            (win_chance, self.mind.stakes.rivalry.edge(seat.index(), &scores))
        })
    }
}
