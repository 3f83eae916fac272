//! The main reason for a choice, for a hint or a character to put into words.

use super::Decision;
use super::odds::best;
use super::remark::TRUST_FOR_A_DEAL;
use super::search::analysis::Analysis;
use super::search::sharing::{Stashes, all_stashes, pay, portions};
use crate::rules::{
    Action, Awaiting, Location, Remark, Scoring, Seat, Side, Slots, Spot, Treat, richest_rival,
    set_points, track,
};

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
    /// It pays mostly through this treat's track.
    Race(Treat),
    /// It finishes a set of this treat.
    Set(Treat),
    /// It steals from this rival.
    Rob(Seat),
    /// In a share, it leaves a harmful reward to somebody else.
    DodgeHazard,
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
    /// It stands firm where there are too few.
    AwaitPartner,
    /// It moves, or withdraws.
    AvoidOops,
}

pub fn for_saying(analysis: &Analysis, remark: Remark) -> Motive {
    let talk = analysis.view.talk();
    let (talk, motive) = match (remark, analysis.view.awaiting()) {
        (Remark::Claim(_), _) => (talk.after(remark), Motive::Reserve),
        (Remark::Insist, Awaiting::LastWord { spot, .. }) => {
            let is_short = analysis.branch.is_short(&talk, analysis.view.seat(), spot);
            (talk.after(remark), if is_short { Motive::AwaitPartner } else { Motive::HoldGround })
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
    let costs_them = location.kind.takes_turns() || location.room() == 1;
    let blocks_leader = comes(leader) > 0.5 && (expects_oops || costs_them);
    let is_oops_wanted =
        analysis.payoffs.oops_worth[me.index()] > 0.5 * analysis.branch.worths[spot.index()];
    match (talk.promise(me).map(|promise| (promise.spot, promise.partner)), analysis.foe, doubted) {
        (Some((said, Some(partner))), ..) if said == spot => Reason::Deal(partner),
        (_, Some(foe), _) if analysis.spite_at(&forecast, spot) > 0.5 * analysis.temper.spite => {
            Reason::Grudge(foe)
        }
        _ if blocks_leader && is_a_threat(analysis, leader) => Reason::Block(leader),
        _ if expects_oops && is_oops_wanted => Reason::OopsTrack,
        (.., Some(rival)) if !location.needs_company() => Reason::Doubt(rival),
        (Some((said, _)), ..) if said != spot => Reason::Bluff,
        _ => {
            let is_richest = best(&analysis.branch.worths) == spot.index();
            let otherwise = if is_richest { Reason::Richest } else { Reason::Room };
            let mut sides = Side::first(2).map(|side| location.side_slots(side));
            sides.find_map(|side| need(analysis, me, location, side)).unwrap_or(otherwise)
        }
    }
}

fn portion(analysis: &Analysis, spot: Spot, option: usize) -> Reason {
    let view = analysis.view;
    let me = view.seat();
    let location = view.location(spot);
    let portions = portions(location);
    let taken = portions[option];
    let mut company = view.past()[view.round()].company(me);
    let denial = company.find(|&rival| need(analysis, rival, location, taken).is_some());
    let left = match view.awaiting() {
        Awaiting::Take { left, .. } => left,
        _ => Slots::all(portions.len()),
    };
    let is_harmful = |slots: Slots| {
        slots.iter().any(|slot| location.rewards[slot.index()].is_harmful(view.rules()))
    };
    let dodges = !is_harmful(taken) && left.iter().any(|other| is_harmful(portions[other.index()]));
    (need(analysis, me, location, taken).or(denial.map(Reason::Block))).unwrap_or(if dodges {
        Reason::DodgeHazard
    } else {
        Reason::Standing
    })
}

/// Whether one rival stands clearly more in the way of a win than the rest.
fn is_a_threat(analysis: &Analysis, rival: Seat) -> bool {
    let even_share = 1.0 / (analysis.view.seat_count() - 1) as f32;
    analysis.payoffs.rivalry.0[analysis.view.seat().index()][rival.index()] > even_share + 0.2
}

/// Whether some rewards rob a rival, mostly pay a seat through a track, or finish a set for it.
fn need(analysis: &Analysis, seat: Seat, location: &Location, slots: Slots) -> Option<Reason> {
    let view = analysis.view;
    let evaluator = &analysis.evaluator;
    let before = all_stashes(view);
    let mut after = before;
    pay(location, slots, seat, &mut after);
    let [held, then_held] = [before, after].map(|stashes| stashes[seat.index()]);
    let own_gain = (evaluator.own_points(then_held) - evaluator.own_points(held)).max(0.0);
    let victim = slots.iter().find_map(|slot| {
        let reward = location.rewards[slot.index()];
        let is_theft = reward.action == Action::Steal && !reward.is_harmful(view.rules());
        richest_rival(seat, reward.treat, view.stashes()).filter(|_| is_theft)
    });
    let race = evaluator.tracks().find(|&treat| {
        let prize = |stashes: &Stashes| {
            evaluator.prizes(treat, view.seat_count(), track(treat, stashes))[seat.index()]
        };
        prize(&after) - prize(&before) > own_gain
    });
    let set = view.rules().all_treats().find(|&treat| match &view.rules()[treat].scoring {
        Scoring::Sets(sets) => {
            set_points(sets, then_held.count(treat)) > set_points(sets, held.count(treat))
        }
        _ => false,
    });
    victim.map(Reason::Rob).or(race.map(Reason::Race)).or(set.map(Reason::Set))
}
