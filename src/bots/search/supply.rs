//! What the cards not yet seen are likely to give one seat. It is read from the deck's own lists
//! and rules, so it holds for any deck.

use crate::rules::{
    Action, Location, LocationKind, MAX_TREATS, Reward, Rules, Scoring, Tier, Treat, View,
};

/// The share of its rounds that end in an Oops for a middling player.
const OOPS_RATE: f32 = 0.3;
/// What a loss and a theft come to, as shares of their face value. There may be too few to take,
/// and a theft also sets a rival back.
const LOSS_SHARE: f32 = -0.7;
const THEFT_SHARE: f32 = 1.0;

/// An estimate of how many of one thing a seat will gather.
#[derive(Clone, Copy, Default)]
pub struct Estimate {
    pub mean: f32,
    pub variance: f32,
    /// The chance that it is more than none.
    pub any: f32,
}

/// The Oops that one round's pick comes to.
const MISHAPS: Estimate =
    Estimate { mean: OOPS_RATE, variance: OOPS_RATE * (1.0 - OOPS_RATE), any: OOPS_RATE };

impl Estimate {
    fn and(self, other: Self) -> Self {
        Self {
            mean: self.mean + other.mean,
            variance: self.variance + other.variance,
            any: self.any + (1.0 - self.any) * other.any,
        }
    }
}

/// An estimate for each treat, over some rounds.
#[derive(Clone, Copy, Default)]
pub struct Supply {
    estimates: [Estimate; MAX_TREATS],
    /// The variance of the points that it all comes to.
    pub point_variance: f32,
}

/// The usual points for one of each treat.
#[derive(Clone, Copy)]
pub struct Rates([f32; MAX_TREATS]);

/// The treats' rates, and the supply on this branch and on those above it.
pub struct Survey {
    pub rates: Rates,
    pub this_branch: Supply,
    pub branches_above: Supply,
}

impl Survey {
    pub fn new(view: View) -> Self {
        let rules = view.rules();
        let mut pools = Tier::ALL.map(|tier| {
            let mut pool = Pool::default();
            for card in view.cards(tier) {
                card.locations.iter().for_each(|it| pool.count(it, card.copies.into()));
            }
            pool
        });
        let rates = Rates::new(rules, |treat| {
            rules.branches.climb().map(|tier| pools[tier as usize].estimate(treat).mean).sum()
        });
        let mut branches_above = Supply::default();
        for (round, tier) in rules.branches.climb().enumerate() {
            let pool = &mut pools[tier as usize];
            if round <= view.round() {
                view.scouted(round).for_each(|location| pool.count(location, -1.0));
            } else {
                branches_above = branches_above.and(pool.round(rules, rates));
            }
        }
        let this_branch = Pool::of(view.scouted(view.round())).round(rules, rates);
        Self { rates, this_branch, branches_above }
    }
}

impl Rates {
    /// A track goes to about twice the count that one seat gathers in a `usual` game.
    fn new(rules: &Rules, usual: impl Fn(Treat) -> f32) -> Self {
        let mut rates = [0.0; MAX_TREATS];
        for treat in rules.all_treats() {
            rates[treat.index()] = match &rules[treat].scoring {
                Scoring::Each(points) => *points as f32,
                Scoring::Sets(sets) => {
                    sets.last().map_or(0.0, |set| set.points as f32 / set.size as f32)
                }
                Scoring::Flipped(faces) => faces.points(1, 1) as f32 / 2.0,
                Scoring::Most(prizes) => {
                    let first_prize = prizes.first().map_or(0.0, |&prize| prize as f32);
                    first_prize / (2.0 * usual(treat)).max(1.0)
                }
            };
        }
        Self(rates)
    }

    pub fn of(self, treat: Treat) -> f32 {
        self.0[treat.index()]
    }

    /// What a location looks worth to one squirrel, before any thought of rivals. Never zero.
    pub fn worth(self, location: &Location) -> f32 {
        let amounts = face_amounts(&location.rewards);
        let points: f32 = self.0.iter().zip(amounts).map(|(rate, amount)| rate * amount).sum();
        if location.has_sides() { points.max(0.1) / 2.0 } else { points.max(0.1) }
    }
}

/// By treat, about how many some rewards add to their taker's stash.
fn face_amounts(rewards: &[Reward]) -> [f32; MAX_TREATS] {
    let mut amounts = [0.0; MAX_TREATS];
    for reward in rewards {
        let share = match reward.action {
            Action::Gain => 1.0,
            Action::Lose => LOSS_SHARE,
            Action::Steal => THEFT_SHARE,
        };
        amounts[reward.treat.index()] += share * reward.amount as f32;
    }
    amounts
}

impl Supply {
    pub fn of(&self, treat: Treat) -> Estimate {
        self.estimates[treat.index()]
    }

    pub fn and(mut self, other: Self) -> Self {
        for (estimate, other) in self.estimates.iter_mut().zip(other.estimates) {
            *estimate = estimate.and(other);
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
    sums: [[f32; 3]; MAX_TREATS],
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
            LocationKind::Shared(_) | LocationKind::Team(_) => 0.5,
            LocationKind::Open => 1.0,
        };
        self.locations += times;
        let amounts = face_amounts(&location.rewards);
        for (sums, amount) in self.sums.iter_mut().zip(amounts).filter(|it| it.1 != 0.0) {
            let terms = [f32::from(amount > 0.0), amount, amount * amount];
            for (sum, term) in sums.iter_mut().zip(terms) {
                *sum += times * luck * term;
            }
        }
    }

    fn estimate(&self, treat: Treat) -> Estimate {
        let [any, mean, square] =
            self.sums[treat.index()].map(|sum| (sum / self.locations.max(1.0)).max(0.0));
        let on_cards = Estimate { mean, variance: (square - mean * mean).max(0.0), any };
        if treat == Treat::OOPS { on_cards.and(MISHAPS) } else { on_cards }
    }

    /// One round on a branch drawn from these locations.
    fn round(&self, rules: &Rules, rates: Rates) -> Supply {
        let mut supply = Supply::default();
        let mut points = 0.0;
        for treat in rules.all_treats() {
            let estimate = self.estimate(treat);
            supply.estimates[treat.index()] = estimate;
            if treat != Treat::OOPS {
                points += rates.of(treat).abs() * estimate.mean;
            }
        }
        // A round's points swing by about as much as they come to, and the tracks add a little.
        let swing = 0.8 * points + 0.5;
        supply.point_variance = swing * swing;
        supply
    }
}
