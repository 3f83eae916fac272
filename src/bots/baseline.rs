//! The simple bots that others are measured against. Their play must never change.

use super::Decision;
use super::odds::{Row, best, normalised, row};
use crate::rules::{Awaiting, Location, Remark, Reward, Side, Slot, Spot, Treat, View};

/// A simple bot with fixed play, to measure the others against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Baseline {
    Random,
    Tempted,
    Greedy,
    Bully,
    Liar,
}

impl Baseline {
    pub const ALL: [Self; 5] = [Self::Random, Self::Tempted, Self::Greedy, Self::Bully, Self::Liar];

    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Tempted => "tempted",
            Self::Greedy => "greedy",
            Self::Bully => "bully",
            Self::Liar => "liar",
        }
    }

    pub(super) fn remark(self, view: View) -> Remark {
        match (view.awaiting(), self) {
            (Awaiting::Answer(_), _) => Remark::Decline,
            (_, Self::Bully) => Remark::Claim(Spot(best(&worths_alone(view)) as u8)),
            (_, Self::Liar) => Remark::Claim(Spot(best(&worths(view)) as u8)),
            _ => Remark::Quiet,
        }
    }

    pub(super) fn odds(self, view: View, decision: Decision) -> Row {
        let count = decision.options(view);
        let only_best = |worths: Row| {
            let best = best(&worths);
            row(count, |option| f32::from(option == best))
        };
        match (decision, self) {
            (Decision::Take(spot), _) => only_best(row(count, |slot| match view.awaiting() {
                Awaiting::Take { left, .. } if !left.contains(Slot(slot as u8)) => 0.0,
                _ => worth(view.location(spot).rewards[slot]),
            })),
            (Decision::Side(spot), _) => only_best(row(count, |side| {
                view.location(spot).side(Side(side as u8)).map(|(_, reward)| worth(reward)).sum()
            })),
            (Decision::Pick, Self::Random) => row(count, |_| 1.0 / count as f32),
            (Decision::Pick, Self::Tempted) => normalised(worths(view)),
            (Decision::Pick, Self::Greedy) => only_best(worths(view)),
            (Decision::Pick, Self::Bully) => only_best(worths_alone(view)),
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

fn worth(reward: Reward) -> f32 {
    let each = match reward.treat {
        Treat::Nuts => 10,
        Treat::Berries => 24,
        Treat::Bugs => 20,
        Treat::Flowers => 28,
    };
    (each * reward.amount) as f32
}

fn location_worth(location: &Location) -> f32 {
    let sum: f32 = location.rewards.iter().copied().map(worth).sum();
    if location.is_coop() { sum / 2.0 } else { sum }
}

fn worths(view: View) -> Row {
    row(view.seat_count(), |spot| location_worth(view.location(Spot(spot as u8))))
}

/// The worth of each location that needs no partner, unless all do.
fn worths_alone(view: View) -> Row {
    let mut worths = worths(view);
    if view.spots().any(|spot| !view.location(spot).is_coop()) {
        for spot in view.spots().filter(|&spot| view.location(spot).is_coop()) {
            worths[spot.index()] = 0.0;
        }
    }
    worths
}
