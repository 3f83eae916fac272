//! Locations: how many squirrels each pays, and how it divides its rewards among them.

use serde::Serialize;

use crate::rules::{Action, MAX_SEATS, Reward, Side, Slot, Slots, Treat};

/// A kind of location, as a card names it. The rules go only by its least, room and division.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum LocationKind {
    Single,
    Double,
    /// The second side starts at the reward with this index.
    Coop {
        split: usize,
    },
    /// With room for so many.
    Shared(u8),
    /// Of exactly so many.
    Team(u8),
    Open,
}

/// How a location's rewards go to two or more squirrels. One alone always takes all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Division {
    EachTakesAll,
    /// One reward at a time, from the winner of a roll-off.
    RolledTurns,
    /// One reward at a time, in an order drawn by chance.
    DrawnTurns,
    Sides,
}

impl LocationKind {
    /// The fewest squirrels that it pays.
    pub fn least(self) -> usize {
        match self {
            Self::Single | Self::Double | Self::Shared(_) | Self::Open => 1,
            Self::Coop { .. } => 2,
            Self::Team(size) => size.into(),
        }
    }

    /// The most squirrels that it pays.
    pub fn room(self) -> usize {
        match self {
            Self::Single => 1,
            Self::Double | Self::Coop { .. } => 2,
            Self::Shared(size) | Self::Team(size) => size.into(),
            Self::Open => MAX_SEATS,
        }
    }

    pub fn division(self) -> Division {
        match self {
            Self::Single | Self::Team(_) | Self::Open => Division::EachTakesAll,
            Self::Double => Division::RolledTurns,
            Self::Shared(_) => Division::DrawnTurns,
            Self::Coop { .. } => Division::Sides,
        }
    }

    /// Whether so many squirrels are paid, and get no Oops.
    pub fn pays(self, visitors: usize) -> bool {
        (self.least()..=self.room()).contains(&visitors)
    }

    /// Whether the published game has it.
    pub fn is_published(self) -> bool {
        matches!(self, Self::Single | Self::Double | Self::Coop { .. })
    }

    pub fn needs_company(self) -> bool {
        self.least() > 1
    }

    pub fn takes_turns(self) -> bool {
        matches!(self.division(), Division::RolledTurns | Division::DrawnTurns)
    }
}

/// A place on a card where squirrels gather rewards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Location {
    pub kind: LocationKind,
    pub rewards: Vec<Reward>,
}

impl Location {
    pub fn single(rewards: Vec<Reward>) -> Self {
        Self { kind: LocationKind::Single, rewards }
    }

    pub fn double(rewards: Vec<Reward>) -> Self {
        Self { kind: LocationKind::Double, rewards }
    }

    pub fn coop(first: &[Reward], second: &[Reward]) -> Self {
        Self { kind: LocationKind::Coop { split: first.len() }, rewards: [first, second].concat() }
    }

    pub fn slots(&self) -> impl Iterator<Item = (Slot, Reward)> {
        Slot::first(self.rewards.len()).zip(self.rewards.iter().copied())
    }

    /// The rewards on one side of a co-op. Any other location is all first side.
    pub fn side(&self, side: Side) -> impl Iterator<Item = (Slot, Reward)> {
        let slots = self.side_slots(side);
        self.slots().filter(move |&(slot, _)| slots.contains(slot))
    }

    pub fn side_slots(&self, side: Side) -> Slots {
        let all = Slots::all(self.rewards.len());
        let first = match self.kind {
            LocationKind::Coop { split } => Slots::all(split),
            _ => all,
        };
        if side == Side(0) { first } else { all.minus(first) }
    }

    pub fn has_sides(&self) -> bool {
        self.kind.division() == Division::Sides
    }

    pub fn needs_company(&self) -> bool {
        self.kind.needs_company()
    }

    pub fn room(&self) -> usize {
        self.kind.room()
    }

    /// A side's rewards, with those that do the same to the same treat added up.
    pub fn side_totals(&self, side: Side) -> Vec<Reward> {
        let mut kinds = Vec::from_iter(self.side(side).map(|(_, it)| (it.action, it.treat)));
        kinds.sort_unstable();
        kinds.dedup();
        let total =
            |(action, treat)| Reward { action, treat, amount: self.sum(side, action, treat) };
        kinds.into_iter().map(total).collect()
    }

    /// Whether both sides gain, lose and steal the same number of each treat.
    pub fn has_even_sides(&self) -> bool {
        self.rewards.iter().all(|&Reward { action, treat, .. }| {
            self.sum(Side(0), action, treat) == self.sum(Side(1), action, treat)
        })
    }

    fn sum(&self, side: Side, action: Action, treat: Treat) -> u32 {
        let rewards = self.side(side).map(|(_, reward)| reward);
        rewards.filter(|it| (it.action, it.treat) == (action, treat)).map(|it| it.amount).sum()
    }
}
