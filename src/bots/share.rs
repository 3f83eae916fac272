//! Which reward or side to take: every order of taking is searched, with each visitor playing for
//! their own chance to win. So a bot also takes what a rival needs, and leaves them what hurts.

use super::odds::{Row, ZEROS, softmax};
use super::search::analysis::Analysis;
use super::search::lookahead::{Revealed, Share, after_shares, in_points};
use super::search::sharing::{Stashes, all_stashes, pay, portions};
use crate::rules::{Awaiting, Location, MAX_SEATS, Seat, SeatOrder, Slot, Slots};

/// A seat's chance to win, and the edge that breaks a tie in it.
type Value = (f32, f32);
/// The value of a share to each visitor, by its place in the order.
type Values = [Value; MAX_SEATS];

struct Search<'a> {
    analysis: &'a Analysis<'a>,
    location: &'a Location,
    /// The bot comes first.
    order: SeatOrder,
    portions: Vec<Slots>,
    /// Those still to come, at later spots of this branch.
    later_shares: Vec<Share>,
}

pub fn odds(analysis: &Analysis) -> Row {
    let view = analysis.view;
    let (spot, order, left) = match view.awaiting() {
        Awaiting::Take { spot, order, left, .. } => (spot, order, left),
        Awaiting::Side { spot, seat, partner } => {
            (spot, SeatOrder::from_iter([seat, partner]), Slots::all(2))
        }
        _ => return ZEROS,
    };
    let picks = std::array::from_fn(|seat| view.past()[view.round()].pick(Seat(seat as u8)));
    let mut later_shares = Revealed::by(analysis, &picks).shares().to_vec();
    later_shares.retain(|&(later, _)| later > spot);
    let location = view.location(spot);
    let search = Search { analysis, location, order, portions: portions(location), later_shares };
    let (chances, mut values): (Vec<f32>, Vec<f32>) =
        left.iter().map(|slot| search.after_taking(slot, 0, left, all_stashes(view))[0]).unzip();
    in_points(analysis, &chances, &mut values);
    // A portion is a small thing beside a location, and nobody is guessing at the choice.
    softmax(&mut values, analysis.skill.talk_temperature * analysis.unit / 4.0);
    let mut odds = ZEROS;
    left.iter().zip(values).for_each(|(slot, value)| odds[slot.index()] = value);
    odds
}

impl Search<'_> {
    fn after_taking(&self, slot: Slot, taker: usize, left: Slots, mut stashes: Stashes) -> Values {
        pay(self.location, self.portions[slot.index()], self.order[taker], &mut stashes);
        let left = left.without(slot);
        let next = (taker + 1) % self.order.len();
        let results = left.iter().map(|slot| self.after_taking(slot, next, left, stashes));
        let chosen =
            results.reduce(|best, other| if other[next] > best[next] { other } else { best });
        chosen.unwrap_or_else(|| self.judge(stashes))
    }

    fn judge(&self, stashes: Stashes) -> Values {
        let scores = self.analysis.evaluator.scores(&stashes[..self.analysis.view.seat_count()]);
        let mut values = Values::default();
        for (value, &seat) in values.iter_mut().zip(self.order.iter()) {
            let win_chance = after_shares(self.analysis, seat, stashes, &self.later_shares);
            *value = (win_chance, self.analysis.payoffs.rivalry.edge(seat.index(), &scores));
        }
        values
    }
}
