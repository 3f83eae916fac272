//! The prompt during the table talk.

use super::bar_text::PromptText;
use super::context::HudContext;
use crate::desktop::game::{LastWord, TalkTurn};
use crate::records::story;
use crate::rules::{Invitation, Seat, Spot};

pub fn text(hud: &HudContext, turn: &TalkTurn, chosen: Option<Spot>) -> PromptText {
    let view = &hud.view;
    let is_solo = view.lone_player().is_some();
    let name = |seat: Seat| &view.player(seat).name;
    let choose = if hud.is_on_pad() { "Choose a spot" } else { "Click a spot" };
    match *turn {
        TalkTurn::Others if !is_solo => PromptText::new(
            "The squirrels are talking…",
            "Nothing that they say binds them.",
            "Skip",
        ),
        TalkTurn::Others if view.is_guided() => {
            PromptText::new("The others are talking…", "Hear what they have to say.", "Skip")
        }
        TalkTurn::LastWord(last_word) => last_word_text(hud, last_word),
        TalkTurn::Others => {
            let (detail, action) = match chosen {
                Some(spot) => (format!("Spot {spot}. Hear them out, or tail up now."), "Tail up!"),
                None => (format!("{choose} whenever you like. They may be fibbing."), "Skip"),
            };
            PromptText::new("The others are talking…", detail, action)
        }
        TalkTurn::Speaking { seat, may_invite } => {
            let headline = match view.public.talk.declined_by(seat) {
                Some(invitee) if is_solo => format!("{} said no. Anything else?", name(invitee)),
                Some(_) => format!("{}, anything else?", name(seat)),
                None if is_solo => "Your turn to speak".into(),
                None => format!("{}, your turn to speak", name(seat)),
            };
            let detail = match chosen {
                Some(spot) if view.is_guided() => format!("Spot {spot}. Now say so."),
                Some(spot) if is_solo => format!("Spot {spot}. Say so, or just tail up."),
                Some(spot) => format!("Spot {spot}. You need not go there."),
                None if !is_solo && !hud.is_on_pad() => "Click a spot to claim it.".into(),
                None if may_invite => format!("{choose}, then Claim or Invite."),
                None => format!("{choose}, then Claim."),
            };
            PromptText::new(headline, detail, if is_solo { "Tail up!" } else { "Skip the talk" })
        }
        TalkTurn::ChoosingInvitee { .. } if chosen.is_none() => PromptText::new(
            "Invite somebody to which spot?",
            "Click one with room for two.",
            "Cancel",
        ),
        TalkTurn::ChoosingInvitee { ref invitees, chosen: invitee, .. } => {
            let headline =
                chosen.map_or(String::new(), |spot| format!("Invite whom to spot {spot}?"));
            match invitee {
                Some(index) => {
                    PromptText::new(headline, format!("{}.", name(invitees[index])), "Invite")
                }
                None => PromptText::new(headline, "Choose from those who have no deal.", "Cancel"),
            }
        }
        TalkTurn::Invited(Invitation { inviter, invitee, spot }) => {
            let offer = format!("{} invites you to spot {spot}", name(inviter));
            if is_solo {
                PromptText::new(offer, "A deal binds neither of you.", "Tail up!")
            } else {
                PromptText::new(
                    format!("{}, is it a deal?", name(invitee)),
                    offer + ".",
                    "No thanks",
                )
            }
        }
    }
}

fn last_word_text(hud: &HudContext, last_word: LastWord) -> PromptText {
    let LastWord { seat, spot, dispute, move_to } = last_word;
    let view = &hud.view;
    let name = |seat: Seat| &view.player(seat).name;
    let headline = match view.lone_player() {
        Some(_) => "Your last word".into(),
        None => format!("{}, your last word", name(seat)),
    };
    let detail = match move_to {
        Some(other) => format!("Moving to {other} breaks no promise."),
        None => story::dispute_words(&view.players, &view.public, seat, spot, dispute),
    };
    PromptText::new(headline, detail, if move_to.is_some() { "Move" } else { "Stand firm" })
}
