//! The buttons in the prompt bar that belong to the present step.

use bevy_egui::egui::Ui;

use super::blind_entry;
use super::explain_words::Explainer;
use super::key_names::Control;
use super::situation::Situation;
use super::tooltip::HoveredControl;
use crate::desktop::game::intent::{Device, Gambit, Intent};
use crate::desktop::game::prompt::{Floor, Step};
use crate::desktop::game::topic::Topic;
use crate::desktop::ui::button::Button;
use crate::desktop::ui::pictures;
use crate::media::art::{palette, tokens};
use crate::rules::Spot;

const DIE: f32 = 54.0;

struct Offer<'a> {
    button: Button<'a>,
    intent: Intent,
    topic: Option<Topic>,
}

pub fn are_offered(situation: &Situation) -> bool {
    situation.prompt.step.is_blind() || !offers(situation).is_empty()
}

/// Returns the one that was pressed.
pub fn show(ui: &mut Ui, situation: &Situation, hovered: &mut HoveredControl) -> Option<Intent> {
    if let Step::Pick { seat, .. } = situation.prompt.step {
        // So that a die does not blink as it is chosen.
        let fur = palette::fur(situation.playing.player(seat).colour);
        for face in 1..=situation.playing.players().len() as u8 {
            pictures::prepare(ui.ctx(), &tokens::die(face, fur), DIE);
        }
    }
    ui.spacing_mut().item_spacing.x = 6.0;
    let mut offers = offers(situation);
    if ui.layout().prefer_right_to_left() {
        offers.reverse();
    }
    let mut pressed = blind_entry::show(ui, situation, hovered);
    for Offer { button, intent, topic } in offers {
        let shown = button.show(ui);
        pressed = pressed.or(shown.pressed.then_some(intent));
        if let Some(topic) = topic.filter(|_| shown.hovered) {
            hovered.0 = Some((Explainer::new(situation).explain(topic), shown.rect));
        }
    }
    pressed
}

fn offers(situation: &Situation) -> Vec<Offer<'static>> {
    let (playing, device) = (&situation.playing, situation.device());
    let numbered = |index: usize, button, topic| Offer {
        button,
        intent: Intent::Number(index + 1, Device::Mouse),
        topic,
    };
    let digit = |index: usize| {
        if matches!(device, Device::Pad(_)) { String::new() } else { (index + 1).to_string() }
    };
    let go_back = |control: Control| Offer {
        button: Button::new("Cancel", [116.0, 52.0]).key(control.on(device)),
        intent: Intent::Back,
        topic: None,
    };
    let say = |label, width, gambit| Offer {
        button: Button::new(label, [width, 52.0]).key(Control::Say(gambit).on(device)),
        intent: Intent::Say(gambit, Device::Mouse),
        topic: None,
    };
    match &situation.prompt.step {
        Step::Pick { seat, chosen } => Spot::first(playing.players().len())
            .map(|spot| {
                let is_chosen = *chosen == Some(spot);
                let fill = if is_chosen {
                    palette::fur(playing.player(*seat).colour)
                } else {
                    palette::WHITE
                };
                let die = Button::new("", [DIE; 2]).icon(tokens::die(spot.0 + 1, fill));
                numbered(
                    spot.index(),
                    die.key("").option(is_chosen).bare(),
                    Some(Topic::Location(spot)),
                )
            })
            .collect(),
        Step::Share { spot, portions, chosen, .. } => (portions.iter().enumerate())
            .map(|(index, portion)| {
                let button =
                    Button::new("", [14.0 + 52.0 * portion.len() as f32, 62.0]).key(digit(index));
                let button = portion
                    .iter()
                    .fold(button, |button, &(_, reward)| button.icon(tokens::reward(reward)));
                let topic = if let [(slot, _)] = portion[..] {
                    Topic::Reward(*spot, slot)
                } else {
                    Topic::Location(*spot)
                };
                numbered(index, button.option(*chosen == Some(index)), Some(topic))
            })
            .collect(),
        Step::Parley { floor: Floor::Turn { may_invite, .. }, .. } => {
            let invite = may_invite.then(|| say("Invite…", 104.0, Gambit::Invite));
            [
                Some(say("Claim", 92.0, Gambit::Claim)),
                invite,
                Some(say("Keep quiet", 138.0, Gambit::Quiet)),
            ]
            .into_iter()
            .flatten()
            .collect()
        }
        Step::Parley { floor: Floor::Invited(_), .. } => {
            let decline = playing.lone_player().map(|_| say("No thanks", 138.0, Gambit::Decline));
            std::iter::once(say("Deal!", 110.0, Gambit::Accept)).chain(decline).collect()
        }
        Step::Parley { floor: Floor::Guest { guests, chosen, .. }, .. } => {
            let guests = guests.iter().enumerate().map(|(index, &guest)| {
                let portrait =
                    Button::new("", [62.0, 62.0]).icon(tokens::portrait(playing.player(guest)));
                // It vanishes when it is pressed, so a second click must not fall on what takes its place.
                let button = if *chosen == Some(index) { portrait.option(true) } else { portrait };
                numbered(index, button.key(digit(index)), Some(Topic::Seat(guest)))
            });
            chosen.map(|_| go_back(Control::Back)).into_iter().chain(guests).collect()
        }
        Step::WhoAgain { chosen } => {
            let people = playing.people().into_iter().enumerate().map(|(index, seat)| {
                let badge =
                    Button::new("", [54.0, 52.0]).icon(tokens::badge(playing.player(seat).colour));
                numbered(
                    index,
                    badge.key(digit(index)).option(*chosen == Some(index)),
                    Some(Topic::Die(seat)),
                )
            });
            std::iter::once(go_back(Control::Back)).chain(people).collect()
        }
        Step::Blind { may_cancel: true, .. } => vec![go_back(Control::BackFromBlind)],
        Step::HandOver { may_cancel: true, .. } => vec![go_back(Control::Back)],
        Step::LookAgain if !playing.people().is_empty() => {
            let button =
                Button::new("Set a die again", [196.0, 52.0]).key(Control::SetAgain.on(device));
            vec![Offer { button, intent: Intent::SetAgain, topic: None }]
        }
        _ => Vec::new(),
    }
}
