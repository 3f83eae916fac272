//! The prompt during the table talk.

use super::context::HudContext;
use crate::desktop::game::TalkTurn;
use crate::desktop::platform::Device;
use crate::rules::{Seat, Spot};

/// The headline, the detail, and the label of the button that confirms.
pub fn words(
    hud: &HudContext,
    turn: &TalkTurn,
    chosen: Option<Spot>,
) -> (String, String, &'static str) {
    let (view, is_on_pad) = (&hud.view, matches!(hud.device(), Device::Pad(_)));
    let name = |seat: Seat| &view.player(seat).name;
    let choose = if is_on_pad { "Choose a spot" } else { "Click a spot" };
    match (turn, view.lone_player().is_some(), chosen) {
        (TalkTurn::Others, true, Some(spot)) => (
            "The others are talking…".into(),
            format!("Spot {spot}. Hear them out, or tail up now."),
            "Tail up!",
        ),
        (TalkTurn::Others, true, None) => (
            "The others are talking…".into(),
            format!("{choose} whenever you like. They may be fibbing."),
            "Skip",
        ),
        (TalkTurn::Others, false, _) => (
            "The squirrels are talking…".into(),
            "Nothing that they say binds them.".into(),
            "Skip",
        ),
        (&TalkTurn::Speaking { seat, may_invite }, is_solo, _) => {
            let headline = match view.public.talk.declined_by(seat) {
                Some(guest) if is_solo => format!("{} said no. Anything else?", name(guest)),
                Some(_) => format!("{}, anything else?", name(seat)),
                None if is_solo => "Your turn to speak".into(),
                None => format!("{}, your turn to speak", name(seat)),
            };
            let detail = match chosen {
                Some(spot) if is_solo => format!("Spot {spot}. Say so, or just tail up."),
                Some(spot) => format!("Spot {spot}. You need not go there."),
                None if may_invite => format!("{choose}, then Claim or Invite."),
                None => format!("{choose}, then Claim."),
            };
            (headline, detail, if is_solo { "Tail up!" } else { "Skip the talk" })
        }
        (TalkTurn::Guest { guests, chosen: guest, .. }, ..) => (
            chosen.map_or(String::new(), |spot| format!("Invite whom to spot {spot}?")),
            guest.map_or("Choose from those who have no deal.".into(), |index| {
                format!("{}.", name(guests[index]))
            }),
            if guest.is_some() { "Invite" } else { "Cancel" },
        ),
        (TalkTurn::Invited(invitation), true, _) => (
            format!("{} invites you to spot {}", name(invitation.host), invitation.spot),
            "A deal binds neither of you.".into(),
            "Tail up!",
        ),
        (TalkTurn::Invited(invitation), false, _) => (
            format!("{}, is it a deal?", name(invitation.guest)),
            format!("{} invites you to spot {}.", name(invitation.host), invitation.spot),
            "No thanks",
        ),
    }
}
