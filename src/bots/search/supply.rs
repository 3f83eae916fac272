//! What the cards not yet seen are likely to give one seat. It is read from the deck's own lists
//! and rules, so it holds for any deck.

use crate::rules::{Category, Location, LocationKind, Stash, Tier, Treat, View};

/// The share of its rounds that end in an Oops for a middling player.
const OOPS_RATE: f32 = 0.3;

/// An estimate of how many of one thing a seat will gather.
#[derive(Clone, Copy, Default)]
pub struct Estimate {
    pub mean: f32,
    pub variance: f32,
    /// The chance that it is more than none.
    pub any: f32,
}

/// An estimate for each category, over some rounds.
#[derive(Clone, Copy, Default)]
pub struct Supply {
    estimates: [Estimate; Category::ALL.len()],
    /// The variance of the points that it all comes to.
    pub point_variance: f32,
}

/// The usual points for one of each treat.
#[derive(Clone, Copy)]
pub struct Rates([f32; Treat::ALL.len()]);

/// The treats' rates, and the supply on this branch and on those above it.
pub struct Survey {
    pub rates: Rates,
    pub this_branch: Supply,
    pub branches_above: Supply,
}

impl Survey {
    pub fn new(view: View) -> Self {
        let rules = view.rules();
        let mut pools = Tier::ALL
            .map(|tier| Pool::of(view.cards(tier).iter().flat_map(|card| &card.locations)));
        let flowers =
            rules.branches.climb().map(|tier| pools[tier as usize].estimate(Treat::Flowers).mean);
        let rates = Rates::new(view, flowers.sum());
        let mut branches_above = Supply::default();
        for (round, tier) in rules.branches.climb().enumerate() {
            let pool = &mut pools[tier as usize];
            if round <= view.round() {
                view.scouted(round).for_each(|location| pool.count(location, -1.0));
            } else {
                branches_above = branches_above.and(pool.round(rates));
            }
        }
        let this_branch = Pool::of(view.scouted(view.round())).round(rates);
        Self { rates, this_branch, branches_above }
    }
}

impl Rates {
    /// The flower track goes to about twice a usual game's `flowers`.
    fn new(view: View, flowers: f32) -> Self {
        let rules = view.rules();
        let berry = rules.berry_sets.last().map(|set| set.points as f32 / set.berries as f32);
        let first_prize = rules.flower_prizes.first().map_or(0.0, |&prize| prize as f32);
        Self(Treat::ALL.map(|treat| match treat {
            Treat::Nuts => rules.nut as f32,
            Treat::Berries => berry.unwrap_or(0.0),
            Treat::Bugs => rules.bug_points(1, 1) as f32 / 2.0,
            Treat::Flowers => first_prize / (2.0 * flowers).max(1.0),
        }))
    }

    pub fn of(self, treat: Treat) -> f32 {
        self.0[treat as usize]
    }

    pub fn points(self, stash: Stash) -> f32 {
        Treat::ALL.iter().map(|&treat| self.of(treat) * stash.count(treat) as f32).sum()
    }

    /// What a location looks worth to one squirrel, before any thought of rivals. Never zero.
    pub fn worth(self, location: &Location) -> f32 {
        let points = self.points(location.total()).max(0.1);
        if location.is_coop() { points / 2.0 } else { points }
    }
}

impl Supply {
    pub fn of(&self, category: Category) -> Estimate {
        self.estimates[category as usize]
    }

    pub fn and(mut self, other: Self) -> Self {
        for (estimate, other) in self.estimates.iter_mut().zip(other.estimates) {
            estimate.mean += other.mean;
            estimate.variance += other.variance;
            estimate.any += (1.0 - estimate.any) * other.any;
        }
        self.point_variance += other.point_variance;
        self
    }
}

/// Sums over a set of locations, from which the seen ones can be taken away again.
#[derive(Default)]
struct Pool {
    locations: f32,
    /// By treat: the chance of any, the mean amount, and its mean square.
    sums: [[f32; 3]; Treat::ALL.len()],
}

impl Pool {
    fn of<'a>(locations: impl Iterator<Item = &'a Location>) -> Self {
        let mut pool = Self::default();
        locations.for_each(|location| pool.count(location, 1.0));
        pool
    }

    fn count(&mut self, location: &Location, times: f32) {
        // The chance that a visitor goes home with any one reward.
        let luck = match location.kind {
            LocationKind::Single => 0.7,
            LocationKind::Double => 0.55,
            LocationKind::Coop { .. } => 0.4,
        };
        self.locations += times;
        for reward in location.total().totals() {
            let amount = reward.amount as f32;
            let terms = [1.0, amount, amount * amount];
            for (sum, term) in self.sums[reward.treat as usize].iter_mut().zip(terms) {
                *sum += times * luck * term;
            }
        }
    }

    fn estimate(&self, treat: Treat) -> Estimate {
        let [any, mean, square] =
            self.sums[treat as usize].map(|sum| (sum / self.locations.max(1.0)).max(0.0));
        Estimate { mean, variance: (square - mean * mean).max(0.0), any }
    }

    /// One round on a branch drawn from these locations.
    fn round(&self, rates: Rates) -> Supply {
        let mut supply = Supply::default();
        supply.estimates[Category::Oops as usize] =
            Estimate { mean: OOPS_RATE, variance: OOPS_RATE * (1.0 - OOPS_RATE), any: OOPS_RATE };
        let mut points = 0.0;
        for treat in Treat::ALL {
            supply.estimates[Category::from(treat) as usize] = self.estimate(treat);
            points += rates.of(treat) * self.estimate(treat).mean;
        }
        // A round's points swing by about as much as they come to, and the tracks add a little.
        let swing = 0.8 * points + 0.5;
        supply.point_variance = swing * swing;
        supply
    }
}
