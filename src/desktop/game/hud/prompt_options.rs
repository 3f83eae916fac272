//! The buttons in the prompt bar that belong to the present step.

use bevy_egui::egui::Ui;

use super::blind_entry;
use super::context::HudContext;
use super::explain_text::Explainer;
use super::key_names::Control;
use super::tooltip::HoveredControl;
use crate::desktop::game::topic::Topic;
use crate::desktop::game::{Intent, PromptStep, RemarkKind, TalkTurn};
use crate::desktop::platform::Device;
use crate::desktop::ui::{Button, pictures};
use crate::media::art::{palette, tokens};
use crate::rules::Spot;

const DIE: f32 = 54.0;

struct Offer<'a> {
    button: Button<'a>,
    intent: Intent,
    topic: Option<Topic>,
}

pub fn are_offered(hud: &HudContext) -> bool {
    hud.prompt.step.is_blind() || !offers(hud).is_empty()
}

/// Returns the one that was pressed.
pub fn show(ui: &mut Ui, hud: &HudContext, hovered: &mut HoveredControl) -> Option<Intent> {
    if let PromptStep::Pick { seat, .. } = hud.prompt.step {
        // So that a die does not blink as it is chosen.
        let fur = palette::fur(hud.view.player(seat).colour);
        for face in 1..=hud.view.players.len() as u8 {
            pictures::preload(ui.ctx(), &tokens::die(face, fur), DIE);
        }
    }
    ui.spacing_mut().item_spacing.x = 6.0;
    let mut offers = offers(hud);
    if ui.layout().prefer_right_to_left() {
        offers.reverse();
    }
    let mut pressed = blind_entry::show(ui, hud, hovered);
    for Offer { button, intent, topic } in offers {
        let shown = button.show(ui);
        pressed = pressed.or(shown.pressed.then_some(intent));
        if let Some(topic) = topic.filter(|_| shown.hovered) {
            hovered.0 = Some((Explainer::new(hud).explain(topic), shown.rect));
        }
    }
    pressed
}

fn offers(hud: &HudContext) -> Vec<Offer<'static>> {
    let (view, device) = (&hud.view, hud.device());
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
    match &hud.prompt.step {
        PromptStep::Pick { seat, chosen } => Spot::first(view.players.len())
            .map(|spot| {
                let is_chosen = *chosen == Some(spot);
                let fill = if is_chosen {
                    palette::fur(view.player(*seat).colour)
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
        PromptStep::Share { spot, portions, chosen, .. } => (portions.iter().enumerate())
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
        PromptStep::Talk { turn: TalkTurn::Speaking { may_invite, .. }, .. } => {
            let invite = may_invite.then(|| say("Invite…", 104.0, RemarkKind::Invite));
            [
                Some(say("Claim", 92.0, RemarkKind::Claim)),
                invite,
                Some(say("Keep quiet", 138.0, RemarkKind::Quiet)),
            ]
            .into_iter()
            .flatten()
            .collect()
        }
        PromptStep::Talk { turn: TalkTurn::Invited(_), .. } => {
            let decline = view.lone_player().map(|_| say("No thanks", 138.0, RemarkKind::Decline));
            std::iter::once(say("Deal!", 110.0, RemarkKind::Accept)).chain(decline).collect()
        }
        PromptStep::Talk { turn: TalkTurn::Guest { guests, chosen, .. }, .. } => {
            let guests = guests.iter().enumerate().map(|(index, &guest)| {
                let portrait =
                    Button::new("", [62.0, 62.0]).icon(tokens::portrait(view.player(guest)));
                // It vanishes when it is pressed, so a second click must not fall on what takes its place.
                let button = if *chosen == Some(index) { portrait.option(true) } else { portrait };
                numbered(index, button.key(digit(index)), Some(Topic::Seat(guest)))
            });
            chosen.map(|_| go_back(Control::Back)).into_iter().chain(guests).collect()
        }
        PromptStep::WhoAgain { chosen } => {
            let people = view.people.iter().copied().enumerate().map(|(index, seat)| {
                let badge =
                    Button::new("", [54.0, 52.0]).icon(tokens::badge(view.player(seat).colour));
                numbered(
                    index,
                    badge.key(digit(index)).option(*chosen == Some(index)),
                    Some(Topic::Die(seat)),
                )
            });
            std::iter::once(go_back(Control::Back)).chain(people).collect()
        }
        PromptStep::Blind { may_cancel: true, .. } => vec![go_back(Control::BackFromBlind)],
        PromptStep::HandOver { may_cancel: true, .. } => vec![go_back(Control::Back)],
        PromptStep::LookAgain if !view.people.is_empty() => {
            let button =
                Button::new("Set a die again", [196.0, 52.0]).key(Control::SetAgain.on(device));
            vec![Offer { button, intent: Intent::SetAgain, topic: None }]
        }
        _ => Vec::new(),
    }
}
