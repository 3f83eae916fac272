//! The main reason for a choice, for a hint or a character to put into words.

use super::Decision;
use super::odds::best;
use super::remark::TRUST_FOR_A_DEAL;
use super::search::analysis::Analysis;
use super::search::payoffs::portions;
use crate::rules::{Awaiting, Category, Remark, Seat, Spot, Stash, Treat, berry_points};

/// The main reason for a pick, or for a choice in a share.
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
    /// In a share, when nothing stands out but the chance to win.
    Standing,
}

/// The main reason for a remark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motive {
    /// It means to go there, and wants the place left alone.
    Reserve,
    /// It means to go elsewhere.
    Decoy,
    Partner(Seat),
    Distrust(Seat),
    BetterAlone,
    Secrecy,
    /// It stands firm at a spot that is overbooked, or that it has to itself.
    HoldGround,
    /// It stands firm at a co-op, alone.
    AwaitPartner,
    /// It moves, or withdraws.
    AvoidOops,
}

pub fn for_saying(analysis: &Analysis, remark: Remark) -> Motive {
    let talk = analysis.view.talk();
    let (talk, motive) = match (remark, analysis.view.awaiting()) {
        (Remark::Claim(_), _) => (talk.after(remark), Motive::Reserve),
        (Remark::Insist, Awaiting::LastWord { spot, .. }) => {
            let is_alone =
                analysis.branch.is_coop(spot.index()) && talk.bound_for(spot).count() == 1;
            (talk.after(remark), if is_alone { Motive::AwaitPartner } else { Motive::HoldGround })
        }
        (Remark::MoveTo(_), _) => (talk.after(remark), Motive::AvoidOops),
        (Remark::Invite { invitee, .. }, _) => {
            (talk.after(remark).after(Remark::Accept), Motive::Partner(invitee))
        }
        (Remark::Accept, Awaiting::Answer(invitation)) => {
            (talk.after(remark), Motive::Partner(invitation.inviter))
        }
        (_, Awaiting::Answer(invitation)) if is_doubted(analysis, invitation.inviter) => {
            return Motive::Distrust(invitation.inviter);
        }
        (Remark::Decline, _) => return Motive::BetterAlone,
        _ => return Motive::Secrecy,
    };
    let goes_to = analysis.best_pick(&talk, &analysis.rough_forecast(&talk)).spot;
    let is_sincere =
        talk.promise(analysis.view.seat()).is_some_and(|promise| promise.spot == goes_to);
    if is_sincere { motive } else { Motive::Decoy }
}

fn is_doubted(analysis: &Analysis, rival: Seat) -> bool {
    analysis.models[rival.index()].trust() < TRUST_FOR_A_DEAL
}

pub fn for_choosing(analysis: &Analysis, decision: Decision, option: usize) -> Reason {
    match decision {
        Decision::Pick => pick(analysis, Spot(option as u8)),
        Decision::Take(spot) | Decision::Side(spot) => portion(analysis, spot, option),
    }
}

fn pick(analysis: &Analysis, spot: Spot) -> Reason {
    let view = analysis.view;
    let me = view.seat();
    let talk = analysis.view.talk();
    let forecast = analysis.rough_forecast(&talk);
    let location = view.location(spot);
    let comes = |rival: Seat| forecast.picks[rival.index()][spot.index()];
    let leader = Seat(best(&analysis.payoffs.rivalry.0[me.index()]) as u8);
    let expects_oops = analysis.oops_chance(&forecast, spot) > 0.5;
    let doubted = talk.bound_for(spot).find(|&rival| rival != me && is_doubted(analysis, rival));
    let blocks_leader = comes(leader) > 0.5 && (expects_oops || !location.is_coop());
    let is_oops_wanted =
        analysis.payoffs.oops_worth[me.index()] > 0.5 * analysis.branch.worths[spot.index()];
    match (talk.promise(me).map(|promise| (promise.spot, promise.partner)), analysis.foe, doubted) {
        (Some((said, Some(partner))), ..) if said == spot => Reason::Deal(partner),
        (_, Some(foe), _) if analysis.spite_at(&forecast, spot) > 0.5 * analysis.temper.spite => {
            Reason::Grudge(foe)
        }
        _ if blocks_leader && is_a_threat(analysis, leader) => Reason::Block(leader),
        _ if expects_oops && is_oops_wanted => Reason::OopsTrack,
        (.., Some(rival)) if !location.is_coop() => Reason::Doubt(rival),
        (Some((said, _)), ..) if said != spot => Reason::Bluff,
        _ => {
            let portions =
                if location.is_coop() { portions(location) } else { vec![location.total()] };
            let is_richest = best(&analysis.branch.worths) == spot.index();
            let otherwise = if is_richest { Reason::Richest } else { Reason::Room };
            portions.into_iter().find_map(|gain| need(analysis, me, gain)).unwrap_or(otherwise)
        }
    }
}

fn portion(analysis: &Analysis, spot: Spot, option: usize) -> Reason {
    let view = analysis.view;
    let me = view.seat();
    let gain = portions(view.location(spot))[option];
    let partner = view.past()[view.round()].company(me).next();
    let denial =
        || partner.filter(|&partner| need(analysis, partner, gain).is_some()).map(Reason::Block);
    need(analysis, me, gain).or_else(denial).unwrap_or(Reason::Standing)
}

/// Whether one rival stands clearly more in the way of a win than the rest.
fn is_a_threat(analysis: &Analysis, rival: Seat) -> bool {
    let even_share = 1.0 / (analysis.view.seat_count() - 1) as f32;
    analysis.payoffs.rivalry.0[analysis.view.seat().index()][rival.index()] > even_share + 0.2
}

/// Whether a gain finishes a berry set for a seat, or mostly pays through the flower track.
fn need(analysis: &Analysis, seat: Seat, gain: Stash) -> Option<Reason> {
    let view = analysis.view;
    let held = view.stashes()[seat.index()];
    let in_sets =
        |stash: Stash| berry_points(&view.rules().berry_sets, stash.count(Treat::Berries));
    let mut counts = Category::Flowers.counts(view.stashes());
    let prize = |counts| {
        analysis.evaluator.prizes(Category::Flowers, view.seat_count(), counts)[seat.index()]
    };
    let before = prize(counts);
    counts[seat.index()] += gain.count(Treat::Flowers);
    let by_flowers = prize(counts) - before;
    if by_flowers > analysis.evaluator.own_gain(held, gain).max(0.0) {
        Some(Reason::FlowerRace)
    } else {
        (in_sets(held.plus(gain)) > in_sets(held)).then_some(Reason::BerrySet)
    }
}
