//! The prompt in words: whose choice it is, and what they can do.

use super::context::HudContext;
use super::talk_text;
use crate::desktop::game::{InputMistake, Phase, PromptStep};
use crate::desktop::platform::Device;
use crate::rules::{Event, OopsCause, Seat, Stash, descriptions, winner_sentence};
use crate::text::listed;

pub struct Words {
    pub headline: String,
    pub detail: String,
    /// The label of the button that confirms or goes on.
    pub action: &'static str,
}

pub fn words(hud: &HudContext) -> Words {
    let HudContext { prompt, view, progress, .. } = hud;
    let device = hud.device();
    let name = |seat: Seat| &view.player(seat).name;
    let (people, lone) = (&view.people, view.lone_player());
    let spots = view.players.len();
    let (headline, detail, action): (String, String, _) = match prompt.step {
        PromptStep::Watch | PromptStep::Over => {
            let (headline, detail) = commentary(hud);
            (headline, detail, "Skip")
        }
        PromptStep::Talk { ref turn, chosen } => talk_text::words(hud, turn, chosen),
        PromptStep::LookAtBranch { first } => (
            "Everyone: look at the branch and talk it over".into(),
            format!("Bargain and bluff; nothing binds. {} sets a die first.", name(first)),
            "Set the dice",
        ),
        PromptStep::HandOver { seat, .. } => {
            (format!("{}'s turn", name(seat)), "Everyone else, look away!".into(), "It's me")
        }
        PromptStep::Pick { seat, chosen } => (
            if lone.is_some() {
                "Where will you go?".into()
            } else {
                format!("{}, where will you go?", name(seat))
            },
            match (chosen, device) {
                (Some(spot), _)
                    if let Some(word) = view.public.talk.word(seat)
                        && word.spot != spot =>
                {
                    format!("Spot {spot}, though you said {}.", word.spot)
                }
                (Some(spot), _) => format!("Spot {spot}. Tail up when you are sure."),
                (None, Device::Pad(_)) => "Choose a spot with left and right.".into(),
                (None, _) => format!("Click a spot, or press 1 to {spots}."),
            },
            "Tail up!",
        ),
        PromptStep::Blind { seat, entered: false, .. } => (
            format!("{}, set your die", name(seat)),
            match device {
                Device::Pad(_) => "Hide the gamepad, and press your spot's button.".into(),
                Device::Keys => format!("Under a cupped hand, press 1 to {spots}."),
                Device::Mouse => {
                    "Press a digit unseen, or answer each spot: right-click yes, left no.".into()
                }
            },
            "Tail up!",
        ),
        PromptStep::Blind { seat, entered: true, .. } => (
            format!("{}, got it", name(seat)),
            "Confirm it, or enter another spot.".into(),
            "Tail up!",
        ),
        PromptStep::Join { seat } => (
            format!("{}, press A on your gamepad", name(seat)),
            "With no gamepad, use the keys or the mouse.".into(),
            "No gamepad",
        ),
        PromptStep::Together { all_set: false, at_keys } => {
            let how = match at_keys.filter(|_| !matches!(device, Device::Pad(_))) {
                Some(seat) => format!("{}: a digit, then Enter.", name(seat)),
                None => "Unseen, press your spot's button, then A.".into(),
            };
            ("Talk, and all set your dice".into(), how, "Tail up!")
        }
        PromptStep::Together { all_set: true, .. } => {
            ("All tails are up".into(), "A gamepad may still change its die.".into(), "Reveal")
        }
        PromptStep::LookAgain if people.is_empty() => {
            ("The bots have set their dice".into(), "Reveal them when you like.".into(), "Reveal")
        }
        PromptStep::LookAgain => (
            "Everyone: all dice are set".into(),
            "Look again and have your last word. Anyone may still change.".into(),
            "Reveal",
        ),
        PromptStep::WhoAgain { chosen } => (
            "Who sets their die again?".into(),
            chosen.map_or("Choose your badge.".into(), |index| {
                format!("{} does.", name(people[index]))
            }),
            "Set again",
        ),
        PromptStep::Share { seat, sides, .. } => {
            let ask = if sides { "choose a side" } else { "take one reward" };
            let is_first = matches!(view.events.last(), Some(Event::Rolled { .. }));
            let why = match (sides, is_first) {
                (true, _) => "You rolled higher. Your partner gets the other.",
                (_, true) => "You rolled higher. Then you take turns.",
                _ => "You take turns until none is left.",
            };
            let who = if lone.is_some() { "Your turn:".into() } else { format!("{},", name(seat)) };
            (format!("{who} {ask}"), why.into(), "Take it")
        }
        PromptStep::Summary => {
            let headline = match lone {
                Some(seat) => outcome(seat, progress.shown_this_round(view)),
                None => "Everyone: see who got what".into(),
            };
            let action = if progress.is_on_last_branch() { "Final score" } else { "Climb on" };
            (headline, "The note under each spot says what happened there.".into(), action)
        }
    };
    Words { headline, detail: prompt.mistake.map_or(detail, nudge_words), action }
}

/// What is going on, while nobody has a choice.
pub fn commentary(
    HudContext { phase, view, progress, score_reveal, .. }: &HudContext,
) -> (String, String) {
    let name = |seat: Seat| &view.player(seat).name;
    let next = view.events.get(progress.events_shown);
    let rolling =
        next.filter(|event| progress.is_building_up && matches!(event, Event::Rolled { .. }));
    match (phase.get(), rolling.or(progress.shown(view).last())) {
        (Phase::Scoring, ..) => match (score_reveal.category, &view.public) {
            (Some(category), public) => {
                (category.name().into(), descriptions::scoring(category, &public.rules))
            }
            (None, public) if !score_reveal.winners.is_empty() => (
                winner_sentence(&view.players, public.scores.as_deref().unwrap_or_default()),
                "What a climb.".into(),
            ),
            _ => ("The climb is over".into(), "Now for the race up the point track.".into()),
        },
        (Phase::Scout, ..) => ("Scouting the branch…".into(), "Its cards are turning up.".into()),
        (_, None | Some(Event::RoundEnded | Event::Said { .. })) => {
            ("All tails are up…".into(), "Where did everyone go?".into())
        }
        (_, Some(Event::Revealed { .. } | Event::WordTested { .. })) => {
            ("Scurry!".into(), "Everyone runs to their spot.".into())
        }
        (_, Some(&Event::Rolled { pair: [a, b], .. })) => {
            (format!("{} and {} share", name(a), name(b)), "The higher roll chooses first.".into())
        }
        _ => ("Stashing…".into(), "What each gets depends on who else came.".into()),
    }
}

fn nudge_words(mistake: InputMistake) -> String {
    match mistake {
        InputMistake::OutOfRange(count) => format!("That is not one of 1 to {count}."),
        InputMistake::ChooseFirst => "Choose first, then confirm.".into(),
        InputMistake::ConfirmByMouse => "Click Tail up, so the pointer leaves your spot.".into(),
        InputMistake::MarkOne => "Right-click for exactly one spot. Start again.".into(),
        InputMistake::GuidedTo(spot) => format!("This once, follow the owl to spot {spot}."),
        InputMistake::NotBlind => {
            "All would see that. Use a digit, or the “Spot 1?” button.".into()
        }
        InputMistake::NameASpot => "Choose a spot first.".into(),
        InputMistake::NoRoomForGuest => "Invite to a Double or a Co-op.".into(),
        InputMistake::PadTaken => "That gamepad is someone else's.".into(),
        InputMistake::NotYourTurn => "This choice is not yours.".into(),
    }
}

/// How a round went for a lone player.
fn outcome(me: Seat, round: &[Event]) -> String {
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
