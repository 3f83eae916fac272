//! The occasion of a remark in the talk, from what everyone can see as it is made.

use super::{Utterance, standing};
use crate::bots::Occasion;
use crate::rules::{Awaiting, Dispute, Game, Remark, Seat, Spot};

/// `game` is as it stood just before the remark. Only a character's remark gives a reason, since
/// nobody knows why a person says what they do.
pub fn utterance(game: &Game, seat: Seat, remark: Remark, is_character: bool) -> Utterance {
    let at = |spot, (occasion, other)| Utterance {
        seat,
        occasion,
        spot: Some(spot),
        other,
        award: None,
    };
    let was_betrayed_by = |rival| is_character && standing::has_betrayed(game, rival, seat);
    let deal = |usual, partner| {
        (if was_betrayed_by(partner) { Occasion::Forgive } else { usual }, Some(partner))
    };
    match (remark, game.awaiting()) {
        (Remark::Claim(spot), _) => at(spot, claim(game, seat, spot)),
        (Remark::Invite { invitee, spot }, _) => at(spot, deal(Occasion::Invite, invitee)),
        (Remark::Accept, Awaiting::Answer(offer)) => {
            at(offer.spot, deal(Occasion::Accept, offer.inviter))
        }
        (Remark::Decline, Awaiting::Answer(offer)) => {
            let occasion = if was_betrayed_by(offer.inviter) {
                Occasion::Remind
            } else if is_character && standing::promises(game, offer.inviter).is_poor() {
                Occasion::Snub
            } else {
                Occasion::Decline
            };
            Utterance::new(seat, occasion, Some(offer.inviter))
        }
        (Remark::Insist, Awaiting::LastWord { spot, dispute, .. }) => {
            let occasion = match dispute {
                Dispute::Overbooked => (Occasion::Insist, rival_at(game, seat, spot)),
                Dispute::TooFew if game.view(seat).location(spot).room() > 2 => {
                    (Occasion::InsistShort, None)
                }
                Dispute::TooFew => (Occasion::InsistAlone, None),
                Dispute::PartnerLeft(partner) => (Occasion::Stay, Some(partner)),
            };
            at(spot, occasion)
        }
        (Remark::MoveTo(new_spot), Awaiting::LastWord { spot, dispute, .. }) => {
            let occasion = match dispute {
                Dispute::Overbooked => (Occasion::GiveWay, rival_at(game, seat, spot)),
                Dispute::TooFew | Dispute::PartnerLeft(_) => (Occasion::MoveOn, None),
            };
            at(new_spot, occasion)
        }
        (Remark::Withdraw, _) => Utterance::new(seat, Occasion::Withdraw, None),
        _ => Utterance::new(seat, Occasion::Quiet, None),
    }
}

fn claim(game: &Game, seat: Seat, spot: Spot) -> (Occasion, Option<Seat>) {
    let view = game.view(seat);
    let location = view.location(spot);
    let rivals = Vec::from_iter(view.talk().bound_for(spot));
    let leader = standing::leader(game).filter(|leader| rivals.contains(leader));
    let [first, joining] = match (location.needs_company(), location.room()) {
        (_, 1) => [Occasion::Claim; 2],
        (false, 2) if location.kind.takes_turns() => [Occasion::ClaimDouble, Occasion::JoinDouble],
        (true, 2) => [Occasion::ClaimCoop, Occasion::JoinCoop],
        (false, _) => [Occasion::ClaimRoomy, Occasion::JoinRoomy],
        (true, _) => [Occasion::ClaimTeam, Occasion::JoinTeam],
    };
    let occasion = match rivals.len() {
        0 => first,
        named if named < location.room() => joining,
        _ if leader.is_some() => Occasion::BargeLeader,
        _ => Occasion::Barge,
    };
    (occasion, leader.or(rival_at(game, seat, spot)))
}

/// The first to have named a spot, other than `seat` and its partner.
fn rival_at(game: &Game, seat: Seat, spot: Spot) -> Option<Seat> {
    let talk = game.view(seat).talk();
    let partner = talk.promise(seat).and_then(|promise| promise.partner);
    let rivals = talk.bound_for(spot).filter(|&rival| rival != seat && Some(rival) != partner);
    rivals.min_by_key(|&rival| talk.promises_before(rival))
}
