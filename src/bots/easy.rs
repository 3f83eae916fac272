//! The `easy` bot: it leans towards what its stash wants, and does not guess at its rivals.

use super::worth::worth;
use crate::rules::{Awaiting, Chance, Command, Location, LocationKind, Side, Spot, Stash, View};

/// Keeps every location possible, so that a bot is never quite predictable.
const WHIM: f64 = 0.1;

pub fn decide(view: &View, chance: &mut Chance) -> Option<Command> {
    let (me, locations) = (view.seat, &view.public.locations);
    match view.public.awaiting {
        Awaiting::Picks if view.own_pick.is_none() => {
            // Drawn in proportion, since bots that all took the best spot would always collide.
            let weights: Vec<f64> =
                locations.iter().map(|location| appeal(view, location).max(0.0) + WHIM).collect();
            Some(Command::Pick { seat: me, spot: Spot(chance.weighted(&weights) as u8) })
        }
        Awaiting::Take { spot, seat, left, .. } if seat == me => {
            let rewards = &locations[spot.index()].rewards;
            let slot = best(view, left.iter(), |slot| Stash::from_iter([rewards[slot.index()]]))?;
            Some(Command::Take { seat, slot })
        }
        Awaiting::Side { spot, seat, .. } if seat == me => {
            let side = best(view, Side::first(2), |side| locations[spot.index()].side_total(side))?;
            Some(Command::Side { seat, side })
        }
        _ => None,
    }
}

fn appeal(view: &View, location: &Location) -> f64 {
    let [first, second] = [Side(0), Side(1)].map(|side| worth(view, location.side_total(side)));
    match location.kind {
        LocationKind::Single => first,
        // One visitor more halves a double, where it would spoil a single.
        LocationKind::Double => 1.25 * first,
        LocationKind::Coop { .. } => (first + second) / 2.0,
    }
}

fn best<T: Copy>(
    view: &View,
    options: impl Iterator<Item = T>,
    gain: impl Fn(T) -> Stash,
) -> Option<T> {
    options.max_by(|&a, &b| worth(view, gain(a)).total_cmp(&worth(view, gain(b))))
}
