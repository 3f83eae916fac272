//! A person's choice at a shared location: a reward of a double, or a side of a co-op.

use crate::desktop::game::gamepad_seats::GamepadSeats;
use crate::desktop::game::prompt::Portion;
use crate::desktop::game::{InputMistake, Intent, Prompt, PromptStep};
use crate::host::SeatMove;
use crate::media::sound::Effect;
use crate::rules::{Awaiting, PublicState, Seat, Side};

/// The options are numbered afresh each turn, so that 1 is always there to take.
pub fn offer(public: &PublicState) -> Option<PromptStep> {
    let share = |seat, spot, sides, portions| PromptStep::Share {
        seat,
        spot,
        sides,
        portions,
        chosen: None,
    };
    match public.awaiting {
        Awaiting::Take { spot, seat, left, .. } => {
            let rewards =
                public.locations[spot.index()].slots().filter(|&(slot, _)| left.contains(slot));
            Some(share(seat, spot, false, rewards.map(|reward| vec![reward]).collect()))
        }
        Awaiting::Side { spot, seat, .. } => {
            let sides =
                Side::first(2).map(|side| public.locations[spot.index()].side(side).collect());
            Some(share(seat, spot, true, sides.collect()))
        }
        _ => None,
    }
}

/// What an intent came to.
pub enum Answer {
    Ignored,
    Heard(Effect),
    Decided(Seat, SeatMove),
}

pub fn answer(prompt: &mut Prompt, intent: Intent, gamepad_seats: &GamepadSeats) -> Answer {
    let PromptStep::Share { seat, spot, sides, ref portions, ref mut chosen, .. } = prompt.step
    else {
        return Answer::Ignored;
    };
    let choice = match (intent, *chosen) {
        _ if intent.device().is_some_and(|device| !gamepad_seats.lets(device, seat)) => {
            Err(InputMistake::NotYourTurn)
        }
        (Intent::Confirm(_), Some(index)) if sides => {
            return Answer::Decided(seat, SeatMove::ChooseSide(Side(index as u8)));
        }
        (Intent::Confirm(_), Some(index)) => {
            return Answer::Decided(seat, SeatMove::Take(portions[index][0].0));
        }
        (Intent::Confirm(_), None) => Err(InputMistake::ChooseFirst),
        (Intent::Number(..) | Intent::Cycle(..), _) => {
            intent.choice(*chosen, portions.len()).ok_or(InputMistake::OutOfRange(portions.len()))
        }
        (Intent::Point(at, Some(slot)), _) if at == spot => {
            let holds_it = |portion: &Portion| portion.iter().any(|reward| reward.0 == slot);
            let Some(index) = portions.iter().position(holds_it) else { return Answer::Ignored };
            Ok(index)
        }
        _ => return Answer::Ignored,
    };
    *chosen = choice.ok().or(*chosen);
    prompt.mistake = choice.err();
    Answer::Heard(if choice.is_ok() { Effect::Tick } else { Effect::Refused })
}
