//! Rewards, and what taking one does to the stashes.

use serde::Serialize;

use crate::rules::{Rules, Seat, Slot, Spot, Stash, Treat};

/// What a reward does with its treats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Action {
    Gain,
    /// So many, or all that the taker has.
    Lose,
    /// So many, or all that there are, from the rival who has the most.
    Steal,
}

/// One icon on a card, with its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Reward {
    pub action: Action,
    pub treat: Treat,
    pub amount: u32,
}

/// Where a reward was printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Source {
    Location(Spot, Slot),
    /// A card's event, which every seat takes as the branch begins.
    Everyone,
    /// A card's event, which follows an Oops at this spot.
    OnOops(Spot),
}

/// A reward that a seat has taken, and what it came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Payment {
    pub seat: Seat,
    pub source: Source,
    pub reward: Reward,
    /// Less than the reward's amount where there were too few to lose or to steal.
    pub moved: u32,
    pub victim: Option<Seat>,
}

impl Reward {
    pub const fn gain(treat: Treat, amount: u32) -> Self {
        Self { action: Action::Gain, treat, amount }
    }

    /// "3 nuts", "lose 3 nuts" or "steal 3 nuts".
    pub fn words(self, rules: &Rules) -> String {
        let treats = rules[self.treat].counted(self.amount);
        match self.action {
            Action::Gain => treats,
            Action::Lose => format!("lose {treats}"),
            Action::Steal => format!("steal {treats}"),
        }
    }

    /// Whether it is meant to hurt whoever takes it.
    pub fn is_harmful(self, rules: &Rules) -> bool {
        (self.action == Action::Lose) != rules[self.treat].scoring.is_hazard()
    }

    /// Gives it to `seat`. Returns how many treats moved, and whom they were stolen from.
    #[inline]
    pub fn pay(self, seat: Seat, stashes: &mut [Stash]) -> (u32, Option<Seat>) {
        let Self { action, treat, amount } = self;
        match action {
            Action::Gain => {
                stashes[seat.index()].add(treat, amount);
                (amount, None)
            }
            Action::Lose => (stashes[seat.index()].remove(treat, amount), None),
            Action::Steal => {
                let victim = richest_rival(seat, treat, stashes);
                let stolen =
                    victim.map_or(0, |victim| stashes[victim.index()].remove(treat, amount));
                stashes[seat.index()].add(treat, stolen);
                (stolen, victim)
            }
        }
    }
}

/// The rival who has the most of a treat, if any has some. Of tied rivals, it is the first after
/// the thief in seat order, going round.
pub fn richest_rival(thief: Seat, treat: Treat, stashes: &[Stash]) -> Option<Seat> {
    let seats = stashes.len();
    let held = |rival: &usize| stashes[*rival].count(treat);
    let rivals = (1..seats).map(|step| (thief.index() + step) % seats);
    // `max_by_key` gives the last of equals.
    rivals.rev().max_by_key(held).filter(|rival| held(rival) > 0).map(|rival| Seat(rival as u8))
}

impl Payment {
    /// What it adds to a seat's count of its treat.
    pub fn change_for(self, seat: Seat) -> i32 {
        let moved = self.moved as i32;
        match self.reward.action {
            Action::Lose if seat == self.seat => -moved,
            _ if seat == self.seat => moved,
            _ if Some(seat) == self.victim => -moved,
            _ => 0,
        }
    }
}
