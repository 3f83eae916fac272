//! What a squirrel has gathered.

use serde::Serialize;

use super::{Event, Reward, Treat};

/// The treats and Oops that one squirrel has gathered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Stash {
    treats: [u32; Treat::ALL.len()],
    pub oops: u32,
}

impl Stash {
    pub const ONE_OOPS: Self = Self { treats: [0; Treat::ALL.len()], oops: 1 };

    /// Each seat's stash once these events have happened.
    pub fn after(events: &[Event], seats: usize) -> Vec<Self> {
        let mut stashes = vec![Self::default(); seats];
        for event in events {
            match *event {
                Event::Gained { seat, reward, .. } => stashes[seat.index()].add(reward),
                Event::Oops { seat, .. } => stashes[seat.index()].oops += 1,
                _ => {}
            }
        }
        stashes
    }

    pub fn count(&self, treat: Treat) -> u32 {
        self.treats[treat as usize]
    }

    pub fn add(&mut self, reward: Reward) {
        self.treats[reward.treat as usize] += reward.amount;
    }

    /// This stash with another's treats and Oops added.
    pub fn plus(mut self, other: Self) -> Self {
        self.treats = std::array::from_fn(|treat| self.treats[treat] + other.treats[treat]);
        self.oops += other.oops;
        self
    }

    /// One reward for each treat that it holds any of.
    pub fn totals(self) -> impl Iterator<Item = Reward> {
        let total = move |treat| Reward { treat, amount: self.count(treat) };
        Treat::ALL.into_iter().map(total).filter(|reward| reward.amount > 0)
    }
}

impl FromIterator<Reward> for Stash {
    fn from_iter<I: IntoIterator<Item = Reward>>(rewards: I) -> Self {
        let mut stash = Self::default();
        rewards.into_iter().for_each(|reward| stash.add(reward));
        stash
    }
}
