//! The prompt in words: whose choice it is, and what they can do.

use crate::{
    desktop::state::{Climb, Nudge, Phase, Prompt, Step},
    rules::{Event, OopsCause, Seat, Stash},
    session::Session,
    text::listed,
};

pub struct Words {
    pub headline: String,
    pub detail: String,
    /// The label of the button that confirms or goes on.
    pub action: &'static str,
}

pub fn words(prompt: &Prompt, phase: Phase, session: &Session, climb: &Climb) -> Words {
    let name = |seat: Seat| &session.player(seat).name;
    let people = session.people();
    let spots = session.players().len();
    let (headline, detail, action): (String, String, _) = match prompt.step {
        Step::Watch if phase == Phase::Scout => {
            ("Scouting the branch…".into(), "Its cards are turning up.".into(), "Skip")
        }
        Step::Watch | Step::Over => {
            ("The dice are shown…".into(), "Everyone scurries to their spot.".into(), "Skip")
        }
        Step::Talk { first } => (
            "Everyone: look at the branch and talk it over".into(),
            format!("Bargain and bluff; nothing binds. {} sets a die first.", name(first)),
            "Set the dice",
        ),
        Step::HandOver { seat, .. } => {
            (format!("{}'s turn", name(seat)), "Everyone else, look away!".into(), "It's me")
        }
        Step::Pick { seat, chosen } => (
            if people.len() == 1 {
                "Where will you go?".into()
            } else {
                format!("{}, where will you go?", name(seat))
            },
            chosen.map_or(format!("Click a spot, or press 1 to {spots}."), |spot| {
                format!("Your die shows {spot}. Tail up when you are sure.")
            }),
            "Tail up!",
        ),
        Step::Blind { seat, entered: false, .. } => (
            format!("{}, set your die", name(seat)),
            format!("Cup a hand over the keys, and press 1 to {spots}."),
            "Tail up!",
        ),
        Step::Blind { seat, entered: true, .. } => (
            format!("{}, got it", name(seat)),
            "Confirm it, or press another digit.".into(),
            "Tail up!",
        ),
        Step::LookAgain if people.is_empty() => {
            ("The bots have set their dice".into(), "Reveal them when you like.".into(), "Reveal")
        }
        Step::LookAgain => (
            "Everyone: all dice are set".into(),
            "Look again and have your last word. Anyone may still change.".into(),
            "Reveal",
        ),
        Step::WhoAgain { chosen } => (
            "Who sets their die again?".into(),
            chosen.map_or("Choose your badge.".into(), |index| {
                format!("{} does.", name(people[index]))
            }),
            "Set again",
        ),
        Step::Share { seat, partner, sides, .. } => {
            let ask = if sides { "choose a side" } else { "take one reward" };
            let then = if sides { "gets the other" } else { "takes next" };
            let is_first = matches!(session.events().last(), Some(Event::Rolled { .. }));
            let why = if is_first { "You rolled higher" } else { "You take turns" };
            let who =
                if people.len() == 1 { "Your turn:".into() } else { format!("{},", name(seat)) };
            (format!("{who} {ask}"), format!("{why}. {} {then}.", name(partner)), "Take it")
        }
        Step::Summary => {
            let headline = match people[..] {
                [seat] => outcome(seat, &session.events()[..climb.events_shown]),
                _ => "Everyone: see who got what".into(),
            };
            let action = if climb.is_on_last_branch() { "Final score" } else { "Climb on" };
            (headline, "The note under each spot says what happened there.".into(), action)
        }
    };
    Words { headline, detail: prompt.nudge.map_or(detail, nudge_words), action }
}

fn nudge_words(nudge: Nudge) -> String {
    match nudge {
        Nudge::OutOfRange(count) => format!("That is not one of 1 to {count}."),
        Nudge::ChooseFirst => "Choose first, then confirm.".into(),
        Nudge::ConfirmByMouse => "Click Tail up, so the pointer leaves your spot.".into(),
    }
}

/// How the last of these rounds went for a lone player.
fn outcome(me: Seat, events: &[Event]) -> String {
    let round =
        events.split_inclusive(|event| *event == Event::RoundEnded).next_back().unwrap_or_default();
    let mut gains = Stash::default();
    for event in round {
        match *event {
            Event::Gained { seat, reward, .. } if seat == me => gains.add(reward),
            Event::Oops { seat, cause, .. } if seat == me => {
                let why = match cause {
                    OopsCause::Collision => "You were not alone there",
                    OopsCause::Crowd => "Too many of you came",
                    OopsCause::NoPartner => "Nobody came to help you",
                };
                return format!("Oops! {why}: one step on the Oops track");
            }
            _ => {}
        }
    }
    match listed(gains.totals(), "and") {
        nothing if nothing.is_empty() => "You lost the roll for the only reward".into(),
        treats => format!("You got {treats}!"),
    }
}
