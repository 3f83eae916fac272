//! A team of three or more cannot be made by one remark, so whoever starts one counts on those
//! who have yet to speak.

use super::odds::{best, count_odds, logistic};
use super::remark::INVITEE_TEMPERATURE;
use super::search::analysis::Analysis;
use crate::rules::{Seat, Spot, Talk};

/// The talk as it would stand if enough rivals joined a bot's team, and the chance that they do.
pub struct HopedTeam {
    pub talk: Talk,
    pub chance: f32,
}

/// `None` unless the bot has named a team of three or more that is short, and can still be filled.
pub fn hoped_for(analysis: &Analysis, talk: &Talk) -> Option<HopedTeam> {
    let view = analysis.view;
    let spot = talk.promise(view.seat())?.spot;
    let size = Some(view.location(spot).kind.least()).filter(|&size| size > 2)?;
    let missing = size.checked_sub(talk.bound_for(spot).count()).filter(|&count| count > 0)?;
    let is_free = |seat: &Seat| talk.has_turn_left(*seat) && talk.promise(*seat).is_none();
    let mut free = Vec::from_iter(view.seats().filter(is_free));
    free.sort_by(|a, b| willingness(analysis, *b).total_cmp(&willingness(analysis, *a)));
    let recruits = free.get(..missing)?;
    let full = recruits.iter().fold(*talk, |talk, &seat| talk.supposing_claim(seat, spot));
    let appeal = appeal_to(analysis, &full, recruits[0], spot);
    let chances = free.iter().map(|&seat| appeal * willingness(analysis, seat));
    Some(HopedTeam { talk: full, chance: count_odds(chances)[missing..].iter().sum() })
}

/// A rival who is not trusted may well join a team, and then leave it short.
fn willingness(analysis: &Analysis, seat: Seat) -> f32 {
    let model = &analysis.models[seat.index()];
    model.willingness() * model.trust()
}

/// The chance that a member of a full team likes it better than any other spot.
fn appeal_to(analysis: &Analysis, talk: &Talk, member: Seat, spot: Spot) -> f32 {
    let mut edges = analysis.rough_forecast(talk).edges[member.index()];
    let in_team = std::mem::replace(&mut edges[spot.index()], f32::MIN);
    let elsewhere = edges[best(&edges[..analysis.view.seat_count()])];
    logistic((in_team - elsewhere) / INVITEE_TEMPERATURE)
}
