//! Which reward or side to take: every order of taking is searched, with each of the two playing
//! for their own chance to win. So a bot also takes what its partner needs.

use super::odds::{Row, ZEROS, soften};
use super::search::analysis::{Mind, Stashes};
use super::search::lookahead::{after_roll_offs, in_points};
use super::search::payoffs::portions;
use crate::rules::{Awaiting, Meeting, Seat, Slot, Slots, Spot, Stash};

/// For the bot and then its partner: the chance to win, and the edge that breaks a tie in it.
type Result = [(f32, f32); 2];

struct Share<'a> {
    mind: &'a Mind<'a>,
    pair: [Seat; 2],
    portions: Vec<Stash>,
    /// At higher locations of this branch.
    roll_offs: Vec<(Spot, [Seat; 2])>,
}

pub fn odds(mind: &Mind) -> Row {
    let view = mind.view;
    let (spot, partner, left) = match view.awaiting() {
        Awaiting::Take { spot, partner, left, .. } => (spot, partner, left),
        Awaiting::Side { spot, partner, .. } => (spot, partner, Slots::all(2)),
        _ => return ZEROS,
    };
    let roll_offs = view.spots().filter(|&later| later > spot).filter_map(|later| {
        let visitors = view.seats().filter(|&seat| view.past()[view.round()].pick(seat) == later);
        match Meeting::at(view.location(later), visitors) {
            Meeting::RollOff(pair) => Some((later, pair)),
            _ => None,
        }
    });
    let share = Share {
        mind,
        pair: [view.seat(), partner],
        portions: portions(view.location(spot)),
        roll_offs: roll_offs.collect(),
    };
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
    fn after_taking(&self, slot: Slot, taker: usize, left: Slots, mut stashes: Stashes) -> Result {
        let seat = self.pair[taker].index();
        stashes[seat] = stashes[seat].plus(self.portions[slot.index()]);
        let (left, next) = (left.without(slot), 1 - taker);
        let results = left.iter().map(|slot| self.after_taking(slot, next, left, stashes));
        let chosen =
            results.reduce(|best, other| if other[next] > best[next] { other } else { best });
        chosen.unwrap_or_else(|| self.judge(stashes))
    }

    fn judge(&self, stashes: Stashes) -> Result {
        let scores = self.mind.outlook.scores(&stashes[..self.mind.view.seat_count()]);
        self.pair.map(|seat| {
            (
                after_roll_offs(self.mind, seat, stashes, &self.roll_offs),
                self.mind.stakes.rivalry.edge(seat.index(), &scores),
            )
        })
    }
}
