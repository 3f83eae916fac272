//! The prompt in words: whose choice it is, and what they can do.

use super::bar_text::PromptText;
use super::context::HudContext;
use super::talk_text;
use crate::desktop::game::{InputMistake, Phase, PromptStep};
use crate::desktop::platform::Device;
use crate::records::story;
use crate::remote::SeatState;
use crate::rules::{
    Awaiting, CardEvent, Event, Remark, Seat, Treat, descriptions, winner_sentence,
};
use crate::text::listed;

pub fn text(hud: &HudContext) -> PromptText {
    let text = waiting_text(hud).unwrap_or_else(|| step_text(hud));
    PromptText { detail: hud.prompt.mistake.map_or(text.detail, mistake_text), ..text }
}

/// Names the guests who hold the game up, and says what to do about one who is not there.
fn waiting_text(hud: &HudContext) -> Option<PromptText> {
    let awaited = Some(hud.awaited_guests()).filter(|seats| !seats.is_empty())?;
    let name = |&seat: &Seat| &hud.view.player(seat).name;
    let first_in = |state| {
        let seats = &hud.phones.as_ref()?.seats;
        awaited.iter().find(|seat| seats[seat.index()].1 == state).map(name)
    };
    let detail = match (first_in(SeatState::Free), first_in(SeatState::Away)) {
        (Some(name), _) => {
            format!("{name}'s seat is free. A phone can join, or a bot can play it.")
        }
        (_, Some(name)) => format!("{name}'s phone is asleep or away. A bot can stand in."),
        _ if hud.view.public.awaiting == Awaiting::Picks => {
            "On your phone: tap a spot, then Tail up!".into()
        }
        _ if hud.view.public.awaiting.is_before_reveal() => {
            "It is your turn to speak, on your phone.".into()
        }
        _ => "Choose your share on your phone.".into(),
    };
    let headline = format!("Waiting for {}", listed(awaited.iter().map(name), "and"));
    Some(PromptText::new(headline, detail, "Phones…"))
}

fn step_text(hud: &HudContext) -> PromptText {
    let HudContext { prompt, view, progress, .. } = hud;
    let name = |seat: Seat| &view.player(seat).name;
    let is_solo = view.lone_player().is_some();
    let spots = view.players.len();
    let is_talk_forbidden =
        view.branches[progress.round].headings[0].event == Some(CardEvent::NoTalk);
    match prompt.step {
        PromptStep::NothingAsked | PromptStep::Over => commentary(hud),
        PromptStep::Talk { ref turn, chosen } => talk_text::text(hud, turn, chosen),
        PromptStep::LookAtBranch { first } if is_talk_forbidden => PromptText::new(
            "Everyone: look at the branch, in silence",
            format!("Its event forbids talk. Then {} picks a spot, in secret.", name(first)),
            "Set the dice",
        ),
        PromptStep::LookAtBranch { first } => PromptText::new(
            "Everyone: look at the branch and talk it over",
            format!("Say what you like. Then {} picks a spot, in secret.", name(first)),
            "Set the dice",
        ),
        PromptStep::HandOver { seat, .. } => PromptText::new(
            format!("{}'s turn", name(seat)),
            "Everyone else, look away!",
            "It's me",
        ),
        PromptStep::Pick { seat, chosen } => {
            let opening = if is_solo { "Where".into() } else { format!("{}, where", name(seat)) };
            let detail = match (chosen, view.public.talk.promise(seat)) {
                (Some(spot), Some(promise)) if promise.spot != spot => {
                    format!("Spot {spot}, though you said {}.", promise.spot)
                }
                (Some(spot), _) => format!("Spot {spot}. Tail up when you are sure."),
                (None, _) if !is_solo && !hud.is_on_pad() => {
                    "Others, look away! Click once, on your spot.".into()
                }
                (None, _) if is_talk_forbidden => "No talk on this branch. Choose a spot.".into(),
                (None, _) if hud.is_on_pad() => "Choose a spot with left and right.".into(),
                (None, _) => format!("Click a spot, or press 1 to {spots}."),
            };
            PromptText::new(format!("{opening} will you go?"), detail, "Tail up!")
        }
        PromptStep::Blind { seat, entered: false, .. } => {
            let how = match hud.device() {
                Device::Pad(_) => "Hide the gamepad, and press your spot's button.",
                Device::Keys => &format!("Under a cupped hand, press 1 to {spots}."),
                Device::Mouse => "Press a digit unseen, or use the mouse as it says above.",
            };
            PromptText::new(format!("{}, set your die", name(seat)), how, "Tail up!")
        }
        PromptStep::Blind { seat, entered: true, .. } => {
            let headline = format!("{}, got it", name(seat));
            PromptText::new(headline, "Confirm it, or enter another spot.", "Tail up!")
        }
        PromptStep::Join { seat } => {
            let headline = format!("{}, press A on your gamepad", name(seat));
            PromptText::new(headline, "With no gamepad, use the keys or the mouse.", "No gamepad")
        }
        PromptStep::Together { all_set: false, at_keys } => {
            let how = match at_keys.filter(|_| !hud.is_on_pad()) {
                Some(seat) => format!("{}: a digit, then Enter.", name(seat)),
                None => "Unseen, press your spot's button, then A.".into(),
            };
            let headline = if is_talk_forbidden {
                "In silence, all set your dice"
            } else {
                "Talk, and all set your dice"
            };
            PromptText::new(headline, how, "Tail up!")
        }
        PromptStep::Together { all_set: true, .. } => {
            PromptText::new("All tails are up", "A gamepad may still change its die.", "Reveal")
        }
        PromptStep::LookAgain if view.people.is_empty() => {
            PromptText::new("The bots have set their dice", "Reveal them when you like.", "Reveal")
        }
        PromptStep::LookAgain => {
            let detail = "Look at the branch again. Anyone may still change.";
            PromptText::new("Everyone: all dice are set", detail, "Reveal")
        }
        PromptStep::WhoAgain { chosen } => {
            let who = chosen.map(|index| format!("{} does.", name(view.people[index])));
            let detail = who.unwrap_or("Choose your squirrel.".into());
            PromptText::new("Who picks again?", detail, "Pick again")
        }
        PromptStep::Share { seat, sides, .. } => {
            let ask = if sides { "choose a side" } else { "take one reward" };
            let why = match view.events.last() {
                _ if sides => "You rolled higher. Your partner gets the other.",
                Some(Event::Rolled { .. }) => "You rolled higher. Then you take turns.",
                Some(Event::Drawn { .. }) => "You were drawn first. Then you take turns.",
                _ => "You take turns until none is left.",
            };
            let who = if is_solo { "Your turn:".into() } else { format!("{},", name(seat)) };
            PromptText::new(format!("{who} {ask}"), why, "Take it")
        }
        PromptStep::Summary => {
            let headline = match view.lone_player() {
                Some(seat) => {
                    story::outcome_for(seat, progress.shown_this_round(view), &view.public.rules)
                }
                None => "Everyone: see who got what".into(),
            };
            let action = if progress.is_on_last_branch() { "Final score" } else { "Climb on" };
            PromptText::new(headline, summary_detail(hud), action)
        }
    }
}

/// Whatever in a settled round is the likeliest to puzzle a newcomer.
fn summary_detail(hud: &HudContext) -> String {
    let view = &hud.view;
    let round = hud.progress.shown_this_round(view);
    // A lone player who set their die early did not hear this.
    let late_fib = round.iter().find_map(|event| match *event {
        Event::Said { seat, remark: Remark::MoveTo(spot) } => round
            .contains(&Event::PromiseTested { seat, spot, kept: false })
            .then_some((seat, spot)),
        _ => None,
    });
    let is_oops = |event: &Event| matches!(event, Event::Oops { .. });
    let oopses = |events: &[Event]| events.iter().filter(|event| is_oops(event)).count();
    let is_first_oops = oopses(round) > 0 && oopses(round) == oopses(hud.progress.shown(view));
    match late_fib {
        _ if !view.guests.is_empty() => "The climb goes on by itself in a moment.".into(),
        Some((seat, spot)) => {
            format!(
                "{} had moved to {spot} as a last word, but did not go.",
                view.player(seat).name
            )
        }
        None if is_first_oops && !view.is_guided() => {
            descriptions::scoring(Treat::OOPS, &view.public.rules)
        }
        None => "The note under each spot says what happened there.".into(),
    }
}

/// What is going on, while nobody has a choice.
pub fn commentary(hud: &HudContext) -> PromptText {
    let HudContext { phase, view, progress, score_reveal, .. } = hud;
    let text = |headline: &str, detail: &str| PromptText::new(headline, detail, "Skip");
    let name = |seat: Seat| &view.player(seat).name;
    let next = view.events.get(progress.events_shown);
    let rolling =
        next.filter(|event| progress.is_building_up && matches!(event, Event::Rolled { .. }));
    match (phase.get(), rolling.or(progress.shown(view).last())) {
        (Phase::Scoring, _) if let Some(treat) = score_reveal.counting => {
            let rules = &view.public.rules;
            text(&rules[treat].title(), &descriptions::scoring(treat, rules))
        }
        (Phase::Scoring, _) if !score_reveal.winners.is_empty() => {
            let scores = view.public.scores.as_deref().unwrap_or_default();
            text(&winner_sentence(&view.players, scores), "What a climb.")
        }
        (Phase::Scoring, _) => text("The climb is over", "Now for the race up the point track."),
        (Phase::Scout, _) => text("Scouting the branch…", "Its cards are turning up."),
        (_, last)
            if last.is_none_or(|it| {
                matches!(it, Event::RoundEnded | Event::Said { .. }) || it.opens_branch()
            }) =>
        {
            text("All tails are up…", "Where did everyone go?")
        }
        (_, Some(Event::Revealed { .. } | Event::PromiseTested { .. })) => {
            text("Scurry!", "Everyone runs to their spot.")
        }
        (_, Some(&Event::Rolled { pair: [a, b], .. })) => {
            text(&format!("{} and {} share", name(a), name(b)), "The higher roll chooses first.")
        }
        (_, Some(&Event::Drawn { spot, .. })) => {
            text(&format!("Spot {spot} is shared"), "Chance decides who takes first.")
        }
        _ => text("Stashing…", "What each gets depends on who else came."),
    }
}

fn mistake_text(mistake: InputMistake) -> String {
    match mistake {
        InputMistake::OutOfRange(count) => format!("That is not one of 1 to {count}."),
        InputMistake::ChooseFirst => "Choose first, then confirm.".into(),
        InputMistake::ConfirmByMouse => "Click Tail up, so the pointer leaves your spot.".into(),
        InputMistake::MarkOne => "Right-click for exactly one spot. Start again.".into(),
        InputMistake::PressOne(spots) => format!("Not set. Press just one button, 1 to {spots}."),
        InputMistake::GuidedTo(spot) => format!("This once, follow the owl to spot {spot}."),
        InputMistake::GuidedToSay(remark) => match remark {
            Remark::Invite { spot, .. } => format!("This once, invite Hazel to spot {spot}."),
            Remark::MoveTo(spot) => format!("This once, follow the owl: move to spot {spot}."),
            Remark::Claim(spot) => format!("This once, follow the owl: claim spot {spot}."),
            _ => "This once, follow the owl.".into(),
        },
        InputMistake::NotBlind => {
            "All would see that. Use a digit, or the “Spot 1?” button.".into()
        }
        InputMistake::NameASpot => "Choose a spot first.".into(),
        InputMistake::NoRoomForTwo => "Invite to a spot with room for two.".into(),
        InputMistake::PadTaken => "That gamepad is someone else's.".into(),
        InputMistake::NotYourTurn => "This choice is not yours.".into(),
    }
}
