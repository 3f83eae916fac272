//! What to say. Each remark is judged by solving the round as it would stand after it.

use super::odds::{best, logistic, softmax};
use super::search::analysis::Analysis;
use super::search::equilibrium::Forecast;
use super::team;
use crate::rules::{Awaiting, Chance, Invitation, Remark, Seat, Spot, Talk};

/// The cost of declining in order to claim later, when somebody may have claimed that spot first.
const COST_OF_WAITING: f32 = 0.1;
/// The gain to an invitee that multiplies the odds on a yes by e.
pub const INVITEE_TEMPERATURE: f32 = 0.2;

/// Below this chance that a seat keeps its word, a deal with it looks worse and worse.
pub const TRUST_FOR_A_DEAL: f32 = 0.65;

pub fn odds(analysis: &Analysis, chance: &mut Chance) -> Vec<(Remark, f32)> {
    let mut options = match analysis.view.awaiting() {
        Awaiting::Answer(invitation) => answers(analysis, invitation),
        Awaiting::LastWord { seat, .. } => last_words(analysis, seat),
        _ => own_turn_options(analysis, chance),
    };
    if analysis.is_bluff_overdue() {
        // It cannot break a promise that it has not made.
        options.retain(|option| !matches!(option.0, Remark::Quiet | Remark::Withdraw));
    }
    let (remarks, mut values): (Vec<_>, Vec<_>) = options.into_iter().unzip();
    softmax(&mut values, analysis.skill.talk_temperature);
    remarks.into_iter().zip(values).collect()
}

fn value(analysis: &Analysis, talk: &Talk) -> f32 {
    let as_it_stands = |talk| analysis.best_pick(talk, &analysis.rough_forecast(talk)).value;
    let alone = as_it_stands(talk);
    match &team::hoped_for(analysis, talk) {
        Some(team) => alone + team.chance * (as_it_stands(&team.talk) - alone),
        None => alone,
    }
}

fn last_words(analysis: &Analysis, me: Seat) -> Vec<(Remark, f32)> {
    let talk = analysis.view.talk();
    let judge = |remark| (remark, value(analysis, &talk.after(remark)));
    talk.last_word_options(me).map(judge).collect()
}

fn answers(
    analysis: &Analysis,
    Invitation { inviter, spot, .. }: Invitation,
) -> Vec<(Remark, f32)> {
    let view = analysis.view;
    let me = view.seat();
    let accepted = view.talk().after(Remark::Accept);
    let declined = view.talk().after(Remark::Decline);
    let mut otherwise = value(analysis, &declined);
    if declined.has_turn_left(me) {
        for spot in view.spots() {
            let claim =
                value(analysis, &declined.supposing_claim(me, spot)) + claim_bonus(analysis, spot);
            otherwise = otherwise.max(claim - COST_OF_WAITING);
        }
    }
    // The rules let a deal replace a claim, but a bot that prides itself on its word minds that.
    let goes_back = declined.promise(me).is_some_and(|promise| promise.spot != spot);
    let penalty = analysis.temper.promise_cost.filter(|_| goes_back).unwrap_or(0.0);
    vec![
        (Remark::Accept, value(analysis, &accepted) + deal_bonus(analysis, inviter) - penalty),
        (Remark::Decline, otherwise),
    ]
}

fn own_turn_options(analysis: &Analysis, chance: &mut Chance) -> Vec<(Remark, f32)> {
    let view = analysis.view;
    let talk = view.talk();
    let silence = talk.after(Remark::Quiet);
    let if_quiet = analysis.rough_forecast(&silence);
    let shyness = 0.4 * analysis.temper.shyness;
    let mut options =
        vec![(Remark::Quiet, analysis.best_pick(&silence, &if_quiet).value + shyness)];
    // Having said no to a rival, it does not turn round and offer them the same, or any other deal.
    let refusals = Vec::from_iter(talk.refusals(view.seat()));
    let would_join =
        |offer: &Invitation, spot| offer.spot == spot && talk.bound_for(spot).eq([offer.inviter]);
    for spot in view.spots().filter(|&spot| !refusals.iter().any(|offer| would_join(offer, spot))) {
        let claim = Remark::Claim(spot);
        options.push((claim, value(analysis, &talk.after(claim)) + claim_bonus(analysis, spot)));
    }
    let fallback = options.iter().map(|option| option.1).fold(f32::MIN, f32::max);
    let mut invitees: Vec<Seat> = talk.invitees(view.seat()).collect();
    invitees.retain(|&invitee| refusals.iter().all(|offer| offer.inviter != invitee));
    let has_room =
        |spot| view.location(spot).room() > 1 && !analysis.branch.is_full(&talk, view.seat(), spot);
    for spot in view.spots().filter(|&spot| has_room(spot)) {
        chance.shuffle(&mut invitees);
        // Only the best invitee is an option, or invitations would win by their number.
        let invitations = invitees.iter().take(analysis.skill.invitees).map(|&invitee| {
            let jitter = 0.5 * analysis.skill.talk_temperature * (chance.fraction() - 0.5);
            let gain = invitation_gain(analysis, invitee, spot, &if_quiet, fallback);
            (Remark::Invite { invitee, spot }, fallback + gain + jitter)
        });
        options.extend(invitations.max_by(|a, b| a.1.total_cmp(&b.1)));
    }
    options
}

/// An inviter who is turned down may still claim, and so has `fallback` either way.
fn invitation_gain(
    analysis: &Analysis,
    invitee: Seat,
    spot: Spot,
    if_quiet: &Forecast,
    fallback: f32,
) -> f32 {
    let deal = analysis.view.talk().after(Remark::Invite { invitee, spot }).after(Remark::Accept);
    let team = team::hoped_for(analysis, &deal);
    let deal = team.as_ref().map_or(deal, |team| team.talk);
    let forecast = analysis.rough_forecast(&deal);
    let gain =
        analysis.best_pick(&deal, &forecast).value + deal_bonus(analysis, invitee) - fallback;
    if gain < 0.0 {
        return gain;
    }
    let without = &if_quiet.edges[invitee.index()][..analysis.view.seat_count()];
    let invitee_gain = forecast.edges[invitee.index()][spot.index()] - without[best(without)];
    let gain = gain * team.map_or(1.0, |team| team.chance);
    gain * analysis.models[invitee.index()].willingness()
        * logistic(invitee_gain / INVITEE_TEMPERATURE)
}

fn deal_bonus(analysis: &Analysis, partner: Seat) -> f32 {
    let grudge = if analysis.foe == Some(partner) { 3.0 * analysis.temper.spite } else { 0.0 };
    // Or a known liar would be the best of partners: one who is sure to leave the place empty.
    let wariness = 4.0 * (TRUST_FOR_A_DEAL - analysis.models[partner.index()].trust()).max(0.0);
    analysis.temper.deal_bonus - grudge - wariness
}

fn claim_bonus(analysis: &Analysis, spot: Spot) -> f32 {
    let needs_nobody = |spot: Spot| !analysis.view.location(spot).needs_company();
    let worth = |spot: Spot| analysis.branch.worths[spot.index()];
    let mut others = analysis.view.spots().filter(|&other| needs_nobody(other));
    let is_richest = needs_nobody(spot) && others.all(|other| worth(other) <= worth(spot));
    if is_richest { analysis.temper.claim_bonus } else { 0.0 }
}
