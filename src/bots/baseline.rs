//! The simple bots that others are measured against. Their play must never change.

use super::Decision;
use super::odds::{Row, best, normalised, row};
use crate::rules::{Awaiting, Location, Remark, Reward, Rules, Scoring, Side, Slot, Spot, View};

/// A simple bot with fixed play, to measure the others against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Baseline {
    Random,
    Tempted,
    Greedy,
    Bully,
    Liar,
    Polite,
}

impl Baseline {
    pub const ALL: [Self; 6] =
        [Self::Random, Self::Tempted, Self::Greedy, Self::Bully, Self::Liar, Self::Polite];

    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Tempted => "tempted",
            Self::Greedy => "greedy",
            Self::Bully => "bully",
            Self::Liar => "liar",
            Self::Polite => "polite",
        }
    }

    pub(super) fn remark(self, view: View) -> Remark {
        match (view.awaiting(), self) {
            (Awaiting::Answer(_), _) => Remark::Decline,
            (Awaiting::LastWord { .. }, _) => Remark::Insist,
            (_, Self::Polite) => Remark::Claim(polite_spot(view)),
            (_, Self::Bully) => Remark::Claim(Spot(best(&worths_alone(view)) as u8)),
            (_, Self::Liar) => Remark::Claim(Spot(best(&worths(view)) as u8)),
            _ => Remark::Quiet,
        }
    }

    pub(super) fn odds(self, view: View, decision: Decision) -> Row {
        let count = decision.options(view);
        let only_best = |worths: Row| {
            let best = best(&worths[..count]);
            row(count, |option| f32::from(option == best))
        };
        match (decision, self) {
            (Decision::Take(spot), _) => only_best(row(count, |slot| match view.awaiting() {
                Awaiting::Take { left, .. } if !left.contains(Slot(slot as u8)) => f32::MIN,
                _ => worth(view.location(spot).rewards[slot], view.rules()),
            })),
            (Decision::Side(spot), _) => only_best(row(count, |side| {
                let rewards = view.location(spot).side(Side(side as u8));
                rewards.map(|(_, reward)| worth(reward, view.rules())).sum()
            })),
            (Decision::Pick, Self::Random) => row(count, |_| 1.0 / count as f32),
            (Decision::Pick, Self::Tempted) => normalised(worths(view)),
            (Decision::Pick, Self::Greedy) => only_best(worths(view)),
            (Decision::Pick, Self::Bully) => only_best(worths_alone(view)),
            (Decision::Pick, Self::Polite) => {
                let promised = view.talk().promise(view.seat()).map(|promise| promise.spot);
                let spot = promised.unwrap_or_else(|| polite_spot(view));
                row(count, |option| f32::from(option == spot.index()))
            }
            (Decision::Pick, Self::Liar) => {
                let mut worths = worths(view);
                if let Some(promise) = view.talk().promise(view.seat()) {
                    worths[promise.spot.index()] = 0.0;
                }
                normalised(worths)
            }
        }
    }
}

/// It goes by the way that a treat scores, and not by the deck's numbers.
fn worth(reward: Reward, rules: &Rules) -> f32 {
    let each = match rules[reward.treat].scoring {
        Scoring::Each(_) => 10.0,
        Scoring::Sets(_) => 24.0,
        Scoring::Flipped(_) => 20.0,
        Scoring::Most(_) => 28.0,
    };
    let sign = if reward.is_harmful(rules) { -1.0 } else { 1.0 };
    sign * each * reward.amount as f32
}

/// Never zero, so that worths can serve as odds.
fn location_worth(location: &Location, rules: &Rules) -> f32 {
    let sum: f32 = location.rewards.iter().map(|&reward| worth(reward, rules)).sum();
    if location.has_sides() { sum / 2.0 } else { sum }.max(1.0)
}

pub(super) fn worths(view: View) -> Row {
    row(view.seat_count(), |spot| location_worth(view.location(Spot(spot as u8)), view.rules()))
}

/// The worth of each location that needs no partner, unless all do.
pub(super) fn worths_alone(view: View) -> Row {
    let mut worths = worths(view);
    if view.spots().any(|spot| !view.location(spot).needs_company()) {
        for spot in view.spots().filter(|&spot| view.location(spot).needs_company()) {
            worths[spot.index()] = 0.0;
        }
    }
    worths
}

/// The single or double worth most, where one that a rival has named counts at half if it still
/// has room, and at nothing if not.
pub(super) fn polite_spot(view: View) -> Spot {
    let worths = worths_alone(view);
    let value = |spot: Spot| {
        let rivals = view.talk().rivals_bound_for(spot, view.seat());
        match rivals {
            // Below nothing, so that a co-op never wins a tie with a full spot.
            _ if worths[spot.index()] == 0.0 => -1.0,
            0 => worths[spot.index()],
            _ if rivals < view.location(spot).room() => worths[spot.index()] / 2.0,
            _ => 0.0,
        }
    };
    Spot(best(&Vec::from_iter(view.spots().map(value))) as u8)
}
