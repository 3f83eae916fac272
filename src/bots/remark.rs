//! What to say. Each remark is judged by solving the round as it would stand after it.

use super::odds::{best, logistic, soften};
use super::search::analysis::Mind;
use super::search::equilibrium::Forecast;
use crate::rules::{Awaiting, Chance, Invitation, Remark, Seat, Spot, Talk};

/// By a seat's own turn, somebody may have claimed first the place that it wants.
const COST_OF_WAITING: f32 = 0.1;
/// The gain to a guest that multiplies the odds on a yes by e.
const GUESTS_SOFTNESS: f32 = 0.2;

/// Below this chance that a seat keeps its word, a deal with it looks worse and worse.
pub const TRUST_FOR_A_DEAL: f32 = 0.65;

pub fn odds(mind: &Mind, chance: &mut Chance) -> Vec<(Remark, f32)> {
    let options = match mind.view.awaiting() {
        Awaiting::Answer(invitation) => answers(mind, invitation),
        _ => openings(mind, chance),
    };
    let (remarks, mut values): (Vec<_>, Vec<_>) = options.into_iter().unzip();
    soften(&mut values, mind.softness());
    remarks.into_iter().zip(values).collect()
}

fn value(mind: &Mind, talk: &Talk) -> f32 {
    mind.prospect(talk, &mind.forecast(talk)).value
}

fn answers(mind: &Mind, Invitation { host, spot, .. }: Invitation) -> Vec<(Remark, f32)> {
    let view = mind.view;
    let me = mind.view.seat();
    let accepted = view.talk().after(Remark::Accept);
    let declined = view.talk().after(Remark::Decline);
    let mut otherwise = value(mind, &declined);
    if declined.has_turn_left(me) {
        for spot in view.spots() {
            let claim = value(mind, &declined.supposing_claim(me, spot)) + swagger(mind, spot);
            otherwise = otherwise.max(claim - COST_OF_WAITING * mind.unit);
        }
    }
    // The rules let a deal replace a claim, but a bot that prides itself on its word minds that.
    let goes_back = declined.word(me).is_some_and(|word| word.spot != spot);
    let shame = mind.temper.honour.filter(|_| goes_back).unwrap_or(0.0) * mind.unit;
    vec![
        (Remark::Accept, value(mind, &accepted) + warmth(mind, host) - shame),
        (Remark::Decline, otherwise),
    ]
}

fn openings(mind: &Mind, chance: &mut Chance) -> Vec<(Remark, f32)> {
    let view = mind.view;
    let talk = mind.view.talk();
    let silence = talk.after(Remark::Quiet);
    let unspoken = mind.forecast(&silence);
    let shyness = 0.4 * mind.temper.shyness * mind.unit;
    let mut options = vec![(Remark::Quiet, mind.prospect(&silence, &unspoken).value + shyness)];
    for spot in view.spots() {
        let claim = Remark::Claim(spot);
        options.push((claim, value(mind, &talk.after(claim)) + swagger(mind, spot)));
    }
    let fallback = options.iter().map(|option| option.1).fold(f32::MIN, f32::max);
    let mut guests: Vec<Seat> = talk.guests(view.seat()).collect();
    for spot in view.spots().filter(|&spot| view.location(spot).room() > 1) {
        chance.shuffle(&mut guests);
        // Only the best guest is an option, or invitations would win by their number.
        let invitations = guests.iter().take(mind.skill.guests).map(|&guest| {
            let fancy = 0.5 * mind.softness() * (chance.fraction() - 0.5);
            let gain = invitation_gain(mind, guest, spot, &unspoken, fallback);
            (Remark::Invite { guest, spot }, fallback + gain + fancy)
        });
        if !mind.glance.is_full(&talk, view.seat(), spot) {
            options.extend(invitations.max_by(|a, b| a.1.total_cmp(&b.1)));
        }
    }
    options
}

/// A host who is turned down may still claim, and so has `fallback` either way.
fn invitation_gain(
    mind: &Mind,
    guest: Seat,
    spot: Spot,
    unspoken: &Forecast,
    fallback: f32,
) -> f32 {
    let deal = mind.view.talk().after(Remark::Invite { guest, spot }).after(Remark::Accept);
    let forecast = mind.forecast(&deal);
    let gain = mind.prospect(&deal, &forecast).value + warmth(mind, guest) - fallback;
    if gain < 0.0 {
        return gain;
    }
    let without = &unspoken.edges[guest.index()][..mind.view.seat_count()];
    let tempts = forecast.edges[guest.index()][spot.index()] - without[best(without)];
    gain * mind.readings[guest.index()].willingness()
        * logistic(tempts / (GUESTS_SOFTNESS * mind.unit))
}

fn warmth(mind: &Mind, partner: Seat) -> f32 {
    let grudge = if mind.foe == Some(partner) { 3.0 * mind.temper.spite } else { 0.0 };
    // Or a known liar would be the best of partners: one who is sure to leave the place empty.
    let wariness = 4.0 * (TRUST_FOR_A_DEAL - mind.readings[partner.index()].trust()).max(0.0);
    (mind.temper.warmth - grudge - wariness) * mind.unit
}

fn swagger(mind: &Mind, spot: Spot) -> f32 {
    let needs_nobody = |spot: Spot| !mind.view.location(spot).is_coop();
    let worth = |spot: Spot| mind.glance.lures[spot.index()];
    let mut others = mind.view.spots().filter(|&other| needs_nobody(other));
    let is_richest = needs_nobody(spot) && others.all(|other| worth(other) <= worth(spot));
    if is_richest { mind.temper.swagger * mind.unit } else { 0.0 }
}
