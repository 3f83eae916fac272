//! Under the thumb: what the game waits for, and the buttons that answer it.

use maud::{Markup, html};

use super::showing::{Showing, Stage};
use crate::media::art::{Part, palette, tokens};
use crate::records::story;
use crate::remote::SeatState;
use crate::remote::moves::{Move, TurnMove};
use crate::rules::{Awaiting, Reward, Seat, Side, Spot, descriptions, winner_sentence};
use crate::text::{capitalised, counted, listed};

const CHOOSE_FIRST: &str = "Tap a spot first.";

pub fn show(showing: &Showing) -> Markup {
    let Some(me) = showing.view.seat else { return html! {} };
    match showing.stage {
        Stage::Results => results(showing),
        Stage::Settled => settled(showing, me),
        Stage::Live if showing.view.states[me.index()] == SeatState::Bot => {
            prompt("A bot is playing your seat", "The host can hand it back to you.")
        }
        Stage::Live => html! { (question(showing, me)) (timer(showing, me)) },
        _ => prompt("Scurry!", "Everyone runs to their spot."),
    }
}

/// The script reads it out whenever it changes.
pub fn prompt(headline: &str, detail: &str) -> Markup {
    html! { div id="prompt" tabindex="-1" { h2 { (headline) } " " p { (detail) } } }
}

fn question(showing: &Showing, me: Seat) -> Markup {
    let update = showing.update;
    let public = &update.public;
    let plain = |id, label: &str, chosen: Move| {
        button(showing, id, "", html! { (label) }, |it| it == chosen)
    };
    let claims = |it| matches!(it, Move::Claim { .. });
    let (words, buttons) = match public.awaiting {
        _ if update.asked != Some(me) => return die_or_wait(showing, me),
        Awaiting::Answer(invitation) => (
            prompt(
                &format!(
                    "{} invites you to spot {}",
                    showing.name(invitation.inviter),
                    invitation.spot
                ),
                "A deal binds neither of you.",
            ),
            html! { (plain("accept", "Deal!", Move::Accept)) (plain("decline", "No thanks", Move::Decline)) },
        ),
        Awaiting::LastWord { spot, dispute, .. } => (
            prompt(
                "Your last word",
                &(story::dispute_words(&update.players, public, me, spot, dispute)
                    + " Moving or withdrawing breaks no promise."),
            ),
            html! {
                (plain("insist", "Stand firm", Move::Insist))
                (button(showing, "claim", "Tap another spot first.", html! { "Move" }, claims))
                (plain("quiet", "Withdraw", Move::Quiet))
            },
        ),
        Awaiting::Take { spot, left, .. } => {
            let rewards = public.locations[spot.index()].slots().filter(|it| left.contains(it.0));
            (
                prompt("Take one reward", &format!("You share spot {spot}, and take turns.")),
                html! { @for (slot, reward) in rewards {
                    (portion(showing, slot.0, &[reward], Move::Take { reward: slot.0 + 1 }))
                } },
            )
        }
        Awaiting::Side { spot, partner, .. } => (
            prompt("Choose a side", &format!("{} gets the other.", showing.name(partner))),
            html! { @for side in Side::first(2) {
                @let rewards = Vec::from_iter(public.locations[spot.index()].side(side).map(|it| it.1));
                (portion(showing, side.0, &rewards, Move::Side { side: side.0 + 1 }))
            } },
        ),
        _ => (
            prompt(
                &public.talk.declined_by(me).map_or("Your turn to speak".into(), |invitee| {
                    format!("{} said no. Anything else?", showing.name(invitee))
                }),
                "Tap a spot. Then claim it, invite somebody, or just set your die.",
            ),
            html! {
                (button(showing, "claim", CHOOSE_FIRST, html! { "Claim" }, claims))
                (invitations(showing))
                (plain("quiet", "Keep quiet", Move::Quiet))
            },
        ),
    };
    html! { (words) div.buttons { (buttons) } div.buttons { (hint_button()) (die_button(showing)) } }
}

fn die_or_wait(showing: &Showing, me: Seat) -> Markup {
    let update = showing.update;
    if let Some(spot) = update.own_die {
        return html! {
            (prompt("Your tail is up", &waiting(showing)))
            div.buttons { (hidden_die(showing, spot)) (die_button(showing)) }
        };
    }
    let words = match update.public.talk.promise(me) {
        _ if !update.public.awaiting.is_before_reveal() => {
            return prompt("A spot is being shared", &waiting(showing));
        }
        _ if update.public.awaiting != Awaiting::Picks => {
            prompt("The others are talking…", &(waiting(showing) + " You may set your die now."))
        }
        Some(promise) => prompt(
            "Where will you go?",
            &format!("You said {}, but you may tap any spot.", promise.spot),
        ),
        None => prompt("Where will you go?", "Tap a spot, and set your die in secret."),
    };
    html! { (words) div.buttons { (hint_button()) (die_button(showing)) } }
}

/// Names whoever holds the game up, and says if they are not there.
fn waiting(showing: &Showing) -> String {
    let name = |seat: Seat| match showing.view.states[seat.index()] {
        SeatState::Away => format!("{} (away)", showing.name(seat)),
        SeatState::Free => format!("somebody to take {}'s seat", showing.name(seat)),
        _ => showing.name(seat).into(),
    };
    match &showing.update.awaited()[..] {
        [] if showing.update.public.awaiting != Awaiting::Picks => "A bot is thinking.".into(),
        [] if showing.view.big_screen.is_some() => {
            "All are set. The host's screen turns the dice.".into()
        }
        [] => "All are set.".into(),
        seats => format!("Waiting for {}.", listed(seats.iter().copied().map(name), "and")),
    }
}

fn timer(showing: &Showing, me: Seat) -> Markup {
    let seconds = showing.view.timer.filter(|_| showing.update.awaited().contains(&me));
    html! {
        @if let Some(seconds) = seconds {
            p.aside { "After " (counted(seconds, "second")) ", a bot chooses for you." }
        }
    }
}

fn settled(showing: &Showing, me: Seat) -> Markup {
    let headline = story::outcome_for(me, &showing.this_round(), showing.rules());
    let is_last = showing.round + 1 == showing.rounds;
    if showing.view.big_screen.is_some() {
        let next =
            if is_last { "The final count comes next." } else { "The climb goes on in a moment." };
        return prompt(&headline, next);
    }
    html! {
        (prompt(&headline, ""))
        div.buttons {
            button.go id="climb" type="button" data-reading=(showing.round + 1) {
                @if is_last { "Final score" } @else { "Climb on" }
            }
        }
    }
}

fn results(showing: &Showing) -> Markup {
    let scores = showing.update.public.scores.as_deref().unwrap_or_default();
    let detail = match &showing.view.wanting_rematch[..] {
        _ if showing.view.big_screen.is_some() => "Stay here, and you are in any rematch.".into(),
        [] => "A rematch starts when everyone asks for one.".into(),
        seats => format!("Ready for a rematch: {}.", showing.names(seats.iter().copied())),
    };
    html! {
        (prompt(&winner_sentence(&showing.update.players, scores), &detail))
        div.buttons { (button(showing, "rematch", "", html! { "Rematch" }, |it| it == Move::Rematch)) }
    }
}

/// It carries each open move that `fits`, and the script sends the one for the chosen spot. If
/// there is none for that spot, the script shows `needs`. With no such move, there is no button.
fn button(
    showing: &Showing,
    id: &str,
    needs: &str,
    label: Markup,
    fits: impl Fn(Move) -> bool,
) -> Markup {
    let moves = Vec::<TurnMove>::from_iter(
        showing.view.options.iter().copied().filter(|it| fits(it.chosen)),
    );
    let is_main = |it: &TurnMove| {
        matches!(
            it.chosen,
            Move::Pick { .. } | Move::EarlyPick { .. } | Move::Accept | Move::Rematch
        )
    };
    html! {
        @if !moves.is_empty() {
            button.go[moves.iter().any(is_main)] id=(id) type="button"
                data-moves=(serde_json::json!(moves)) data-needs=[Some(needs).filter(|it| !it.is_empty())] {
                (label)
            }
        }
    }
}

fn die_button(showing: &Showing) -> Markup {
    match showing.update.own_die {
        Some(_) => button(
            showing,
            "change",
            "Tap another spot first.",
            html! { "Change it" },
            Move::sets_die,
        ),
        None => button(showing, "pick", CHOOSE_FIRST, html! { "Tail up!" }, Move::sets_die),
    }
}

fn hint_button() -> Markup {
    html! { button id="hint" type="button" { "Hint" } }
}

fn hidden_die(showing: &Showing, spot: Spot) -> Markup {
    html! {
        details.die id={ "die-" (showing.round) "-" (spot) } {
            summary.button {
                (showing.pictures.image(Part::CuppedHand, "hand", ""))
                "Peek"
            }
            (showing.pictures.image(tokens::die(spot.0 + 1, palette::WHITE), "face", &format!("Your die shows {spot}.")))
        }
    }
}

fn invitations(showing: &Showing) -> Markup {
    let invite = |seat: Seat| {
        let label = html! { (showing.portrait(seat)) span.unseen { "Invite " } bdi { (showing.name(seat)) } };
        let fits = |it| matches!(it, Move::Invite { guest, .. } if guest == seat.0 + 1);
        button(
            showing,
            &format!("invite-{seat}"),
            "Tap a spot with room for two first.",
            label,
            fits,
        )
    };
    html! {
        @if showing.view.options.iter().any(|it| matches!(it.chosen, Move::Invite { .. })) {
            details.invite id={ "invitations-" (showing.round) } {
                summary.button { "Invite…" }
                div.panel.buttons { @for seat in showing.seats() { (invite(seat)) } }
            }
        }
    }
}

/// One choice of a share.
fn portion(showing: &Showing, index: u8, rewards: &[Reward], chosen: Move) -> Markup {
    let rules = showing.rules();
    let label = html! {
        @for &reward in rewards { (showing.pictures.image(tokens::reward(reward, rules), "reward", "")) }
        span.unseen { (capitalised(&descriptions::rewards(rewards.iter().copied(), rules))) }
    };
    button(showing, &format!("share-{index}"), "", label, |it| it == chosen)
}
