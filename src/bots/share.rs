//! Which reward or side to take: every order of taking is searched, with each of the two playing
//! for their own chance to win. So a bot also takes what its partner needs.

use super::odds::{Row, ZEROS, softmax};
use super::search::analysis::{Analysis, Stashes};
use super::search::lookahead::{Revealed, RollOff, after_roll_offs, in_points};
use super::search::payoffs::portions;
use crate::rules::{Awaiting, Seat, Slot, Slots, Stash};

/// A seat's chance to win, and the edge that breaks a tie in it.
type Value = (f32, f32);
/// The value of a share to the bot, and then to its partner.
type Values = [Value; 2];

struct Share<'a> {
    analysis: &'a Analysis<'a>,
    pair: [Seat; 2],
    portions: Vec<Stash>,
    /// Those still to come, at later spots of this branch.
    roll_offs: Vec<RollOff>,
}

pub fn odds(analysis: &Analysis) -> Row {
    let view = analysis.view;
    let (spot, partner, left) = match view.awaiting() {
        Awaiting::Take { spot, partner, left, .. } => (spot, partner, left),
        Awaiting::Side { spot, partner, .. } => (spot, partner, Slots::all(2)),
        _ => return ZEROS,
    };
    let picks = std::array::from_fn(|seat| view.past()[view.round()].pick(Seat(seat as u8)));
    let mut roll_offs = Revealed::by(analysis, &picks).roll_offs().to_vec();
    roll_offs.retain(|&(later, _)| later > spot);
    let portions = portions(view.location(spot));
    let share = Share { analysis, pair: [view.seat(), partner], portions, roll_offs };
    let (chances, mut values): (Vec<f32>, Vec<f32>) =
        left.iter().map(|slot| share.after_taking(slot, 0, left, analysis.stashes())[0]).unzip();
    in_points(analysis, &chances, &mut values);
    // A portion is a small thing beside a location, and nobody is guessing at the choice.
    softmax(&mut values, analysis.skill.talk_temperature * analysis.unit / 4.0);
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
        let scores = self.analysis.evaluator.scores(&stashes[..self.analysis.view.seat_count()]);
        self.pair.map(|seat| {
            let win_chance = after_roll_offs(self.analysis, seat, stashes, &self.roll_offs);
            (win_chance, self.analysis.payoffs.rivalry.edge(seat.index(), &scores))
        })
    }
}
