//! The main thing that speaks for a choice, for a hint or a character to put into words.

use super::{Decision, mind::Mind, odds::best, stakes::portions};
use crate::rules::{Category, Seat, Spot, Stash, Treat, berry_points};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It has a deal there with this partner.
    Deal(Seat),
    /// It had said that it would go elsewhere.
    Bluff,
    Grudge(Seat),
    /// Spoiling this rival's round, or taking what they need.
    Block(Seat),
    /// This rival's claim is not believed.
    Doubt(Seat),
    OopsTrack,
    FlowerRace,
    BerrySet,
    Richest,
    /// Not the richest, but likely to have room.
    Room,
}

pub fn behind(mind: &Mind, decision: Decision, option: usize) -> Reason {
    match decision {
        Decision::Pick => pick(mind, Spot(option as u8)),
        Decision::Take(spot) | Decision::Side(spot) => portion(mind, spot, option),
    }
}

fn pick(mind: &Mind, spot: Spot) -> Reason {
    let (view, me, talk) = (mind.view, mind.view.seat(), mind.view.talk());
    let (forecast, location) = (mind.forecast(&talk), view.location(spot));
    let comes = |rival: Seat| forecast.picks[rival.index()][spot.index()];
    let leader = Seat(best(&mind.stakes.rivalry.0[me.index()]) as u8);
    let expects_oops = mind.oops_chance(&forecast, spot) > 0.5;
    let doubted = talk
        .bound_for(spot)
        .find(|&rival| rival != me && mind.readings[rival.index()].trust() < 0.6);
    match (talk.word(me).map(|word| (word.spot, word.partner)), mind.foe, doubted) {
        (Some((said, Some(partner))), ..) if said == spot => Reason::Deal(partner),
        (_, Some(foe), _) if mind.spite_at(&forecast, spot) > 0.5 * mind.temper.spite => {
            Reason::Grudge(foe)
        }
        _ if comes(leader) > 0.5
            && (expects_oops || !location.is_coop())
            && is_a_threat(mind, leader) =>
        {
            Reason::Block(leader)
        }
        _ if expects_oops
            && mind.stakes.oops_worth[me.index()] > 0.5 * mind.glance.lures[spot.index()] =>
        {
            Reason::OopsTrack
        }
        (.., Some(rival)) if !location.is_coop() => Reason::Doubt(rival),
        (Some((said, _)), ..) if said != spot => Reason::Bluff,
        _ => {
            let portions =
                if location.is_coop() { portions(location) } else { vec![location.total()] };
            let is_richest = best(&mind.glance.lures) == spot.index();
            (portions.into_iter().find_map(|gain| need(mind, me, gain))).unwrap_or(if is_richest {
                Reason::Richest
            } else {
                Reason::Room
            })
        }
    }
}

fn portion(mind: &Mind, spot: Spot, option: usize) -> Reason {
    let (view, me) = (mind.view, mind.view.seat());
    let gain = portions(view.location(spot))[option];
    let partner = view.rivals().find(|&rival| view.past()[view.round()].pick(rival) == spot);
    let denial =
        || partner.filter(|&partner| need(mind, partner, gain).is_some()).map(Reason::Block);
    need(mind, me, gain).or_else(denial).unwrap_or(Reason::Richest)
}

fn is_a_threat(mind: &Mind, rival: Seat) -> bool {
    let scores = mind.outlook.scores(mind.view.stashes());
    scores[rival.index()] > scores[mind.view.seat().index()] - 0.5 * mind.unit
}

/// Whether a gain finishes a berry set for a seat, or mostly pays through the flower track.
fn need(mind: &Mind, seat: Seat, gain: Stash) -> Option<Reason> {
    let (view, held) = (mind.view, mind.view.stashes()[seat.index()]);
    let in_sets =
        |stash: Stash| berry_points(&view.rules().berry_sets, stash.count(Treat::Berries));
    let mut counts = Category::Flowers.counts(view.stashes());
    let prize =
        |counts| mind.outlook.prizes(Category::Flowers, view.seat_count(), counts)[seat.index()];
    let before = prize(counts);
    counts[seat.index()] += gain.count(Treat::Flowers);
    let by_flowers = prize(counts) - before;
    if by_flowers
        > (mind.outlook.own_points(held.plus(gain)) - mind.outlook.own_points(held)).max(0.0)
    {
        Some(Reason::FlowerRace)
    } else {
        (in_sets(held.plus(gain)) > in_sets(held)).then_some(Reason::BerrySet)
    }
}
