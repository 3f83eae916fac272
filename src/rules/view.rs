//! What may be seen of a game. Each field is listed here on purpose: a view has no face-down
//! card, no rival's die, no seed, and nothing on who is a bot or who is ready.

use super::{Awaiting, Game, Location, Rules, Score, Seat, Spot, Stash, Tier};

/// What everyone at the table sees.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Public {
    pub rules: Rules,
    pub round: usize,
    /// The locations in play on this round's branch.
    pub locations: Vec<Location>,
    pub stashes: Vec<Stash>,
    pub awaiting: Awaiting,
    pub scores: Option<Vec<Score>>,
}

impl Public {
    /// The colour of each branch, from the bottom.
    pub fn tiers(&self) -> Vec<Tier> {
        self.rules.branches.climb().collect()
    }
}

/// What one seat sees.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub seat: Seat,
    pub own_pick: Option<Spot>,
    pub public: Public,
}

impl Game {
    pub fn public(&self) -> Public {
        Public {
            rules: self.setup().deck.rules.clone(),
            round: self.round(),
            locations: self.setup().locations(self.round()).cloned().collect(),
            stashes: self.stashes().to_vec(),
            awaiting: self.awaiting(),
            scores: self.scores(),
        }
    }

    pub fn view(&self, seat: Seat) -> View {
        View { seat, own_pick: self.pick_of(seat), public: self.public() }
    }
}
