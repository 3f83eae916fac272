//! Rewards paid into a copy of the stashes, and how seats are expected to divide them.

use crate::bots::odds::{Row, ZEROS, row};
use crate::rules::{
    CardEvent, Division, Location, MAX_SEATS, Seat, SeatOrder, Side, Slot, Slots, Stash, Treat,
    View,
};

/// Each seat's stash, with empty ones for seats that are not at the table.
pub type Stashes = [Stash; MAX_SEATS];

pub fn all_stashes(view: View) -> Stashes {
    std::array::from_fn(|seat| view.stashes().get(seat).copied().unwrap_or_default())
}

/// Gives a seat some of a location's rewards.
#[inline]
pub fn pay(location: &Location, slots: Slots, seat: Seat, stashes: &mut [Stash]) {
    for slot in slots.iter() {
        location.rewards[slot.index()].pay(seat, stashes);
    }
}

/// With whatever the branch's event adds to it.
pub fn give_oops(view: View, seat: Seat, stashes: &mut Stashes) {
    stashes[seat.index()].add(Treat::OOPS, 1);
    if let Some(CardEvent::OnOops(rewards)) = view.event() {
        for reward in rewards {
            reward.pay(seat, stashes);
        }
    }
}

/// What visitors take one at a time: a co-op's sides, or any other location's rewards.
pub fn portions(location: &Location) -> Vec<Slots> {
    if location.has_sides() {
        Side::first(2).map(|side| location.side_slots(side)).collect()
    } else {
        Slot::first(location.rewards.len()).map(Slots::only).collect()
    }
}

/// A location's portions, and how much each seat likes each of them.
#[derive(Default)]
pub struct Sharing {
    portions: Vec<Slots>,
    likings: [Row; MAX_SEATS],
}

impl Sharing {
    pub fn new(
        location: &Location,
        seats: usize,
        mut liking: impl FnMut(Seat, Slots) -> f32,
    ) -> Self {
        if location.kind.division() == Division::EachTakesAll {
            return Self::default();
        }
        let portions = portions(location);
        let mut likings = [ZEROS; MAX_SEATS];
        for seat in Seat::first(seats) {
            likings[seat.index()] = row(portions.len(), |portion| liking(seat, portions[portion]));
        }
        Self { portions, likings }
    }

    /// By place in the `order`: what each gets, if each in turn takes the portion that it likes best.
    pub fn shares(&self, order: SeatOrder) -> [Slots; MAX_SEATS] {
        let mut left = Slots::all(self.portions.len());
        let mut shares = [Slots::default(); MAX_SEATS];
        for place in (0..order.len()).cycle() {
            let liking = |portion: &Slot| self.likings[order[place].index()][portion.index()];
            let Some(taken) = left.iter().max_by(|a, b| liking(a).total_cmp(&liking(b))) else {
                break;
            };
            shares[place] = shares[place].plus(self.portions[taken.index()]);
            left = left.without(taken);
        }
        shares
    }
}
