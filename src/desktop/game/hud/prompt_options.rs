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
use crate::desktop::ui::{Button, pictures, theme};
use crate::media::art::{palette, tokens};
use crate::rules::{Remark, Spot};

const DIE: f32 = 54.0;

/// A button, what pressing it asks for, and what hovering over it explains.
struct Offer<'a> {
    button: Button<'a>,
    intent: Intent,
    topic: Option<Topic>,
}

/// They are laid out from the right. Returns the one that was pressed.
pub fn show(ui: &mut Ui, hud: &HudContext, hovered: &mut HoveredControl) -> Option<Intent> {
    if let PromptStep::Pick { seat, .. } = hud.prompt.step {
        // So that a die does not blink as it is chosen.
        let fur = palette::fur(hud.view.player(seat).colour);
        for face in 1..=hud.view.players.len() as u8 {
            pictures::preload(ui.ctx(), &tokens::die(face, fur), DIE);
        }
    }
    ui.spacing_mut().item_spacing.x = 6.0;
    let mut pressed = blind_entry::show(ui, hud, hovered);
    for Offer { button, intent, topic } in offers(hud).into_iter().rev() {
        let shown = button.show(ui);
        pressed = pressed.or(shown.pressed.then_some(intent));
        if let Some(topic) = topic.filter(|_| shown.hovered) {
            hovered.0 = Some((Explainer::new(hud).explain(topic), shown.rect));
        }
    }
    pressed
}

fn offers(hud: &HudContext) -> Vec<Offer<'static>> {
    let view = &hud.view;
    let numbered = |index: usize, button, topic| Offer {
        button,
        intent: Intent::Number(index + 1, Device::Mouse),
        topic: Some(topic),
    };
    let digit =
        |index: usize| if hud.is_on_pad() { String::new() } else { (index + 1).to_string() };
    let labelled = |label, width, control: Control, intent| {
        let button = Button::new(label, [width, 52.0]).key(control.on(hud.device()));
        Offer { button, intent, topic: None }
    };
    let cancel = |control| labelled("Cancel", 116.0, control, Intent::Back);
    let say = |label, width, kind| {
        labelled(label, width, Control::Say(kind), Intent::Say(kind, Device::Mouse))
    };
    let as_guided = |button: Button<'static>, remark: Remark| match view.lesson_step() {
        Some(step) if step.remark == remark => button.fill(theme::GO),
        _ => button,
    };
    let mut offers = Vec::new();
    match &hud.prompt.step {
        PromptStep::Pick { seat, chosen } => {
            let fur = palette::fur(view.player(*seat).colour);
            for spot in Spot::first(view.players.len()) {
                let is_chosen = *chosen == Some(spot);
                let die = tokens::die(spot.0 + 1, if is_chosen { fur } else { palette::WHITE });
                let button = Button::new("", [DIE; 2]).icon(die).key("").option(is_chosen).bare();
                offers.push(numbered(spot.index(), button, Topic::Location(spot)));
            }
        }
        PromptStep::Share { spot, portions, chosen, .. } => {
            for (index, portion) in portions.iter().enumerate() {
                let size = [14.0 + 52.0 * portion.len() as f32, 62.0];
                let mut button = Button::new("", size).key(digit(index));
                for &(_, reward) in portion {
                    button = button.icon(tokens::reward(reward, &view.public.rules));
                }
                let topic = match portion[..] {
                    [(slot, _)] => Topic::Reward(*spot, slot),
                    _ => Topic::Location(*spot),
                };
                offers.push(numbered(index, button.option(*chosen == Some(index)), topic));
            }
        }
        PromptStep::Talk { turn: TalkTurn::Speaking { may_invite, .. }, chosen } => {
            // Among several people, a click on a spot claims it.
            if view.lone_player().is_some() || chosen.is_some() || hud.is_on_pad() {
                offers.push(say("Claim", 92.0, RemarkKind::Claim));
            }
            offers.extend(may_invite.then(|| say("Invite…", 104.0, RemarkKind::Invite)));
            offers.push(say("Keep quiet", 138.0, RemarkKind::Quiet));
        }
        PromptStep::Talk { turn: TalkTurn::Invited(_), .. } => {
            offers.push(say("Deal!", 110.0, RemarkKind::Accept));
            offers.extend(view.lone_player().map(|_| say("No thanks", 138.0, RemarkKind::Decline)));
        }
        PromptStep::Talk { turn: TalkTurn::LastWord(last_word), .. } => {
            let fur = palette::fur(view.player(last_word.seat).colour);
            for spot in Spot::first(view.players.len()).filter(|&spot| spot != last_word.spot) {
                let fill = if last_word.move_to == Some(spot) { fur } else { palette::WHITE };
                let die = tokens::die(spot.0 + 1, fill);
                let button = Button::new("Move", [54.0, 60.0]).icon(die).stacked().key("");
                let button = as_guided(button, Remark::MoveTo(spot));
                offers.push(numbered(spot.index(), button, Topic::Location(spot)));
            }
            offers.push(say("Withdraw", 124.0, RemarkKind::Withdraw));
        }
        PromptStep::Talk {
            turn: TalkTurn::ChoosingInvitee { invitees, chosen, .. },
            chosen: Some(_),
        } => {
            offers.extend(chosen.map(|_| cancel(Control::Back)));
            for (index, &invitee) in invitees.iter().enumerate() {
                let button =
                    Button::new("", [62.0; 2]).icon(tokens::portrait(view.player(invitee)));
                // It vanishes when it is pressed, so a second click must not fall on what takes its place.
                let button = if *chosen == Some(index) { button.option(true) } else { button };
                offers.push(numbered(index, button.key(digit(index)), Topic::Seat(invitee)));
            }
        }
        PromptStep::WhoAgain { chosen } => {
            offers.push(cancel(Control::Back));
            for (index, &seat) in view.people.iter().enumerate() {
                let badge = tokens::badge(view.player(seat).colour);
                let button = Button::new("", [54.0, 52.0]).icon(badge).key(digit(index));
                offers.push(numbered(
                    index,
                    button.option(*chosen == Some(index)),
                    Topic::Die(seat),
                ));
            }
        }
        PromptStep::Blind { may_cancel: true, .. } => offers.push(cancel(Control::BackFromBlind)),
        PromptStep::HandOver { may_cancel: true, .. } => offers.push(cancel(Control::Back)),
        PromptStep::HandOver { .. } if view.people.iter().any(|seat| view.ready.contains(seat)) => {
            offers.push(labelled("Redo the last pick", 220.0, Control::SetAgain, Intent::SetAgain));
        }
        PromptStep::LookAgain if !view.people.is_empty() => {
            offers.push(labelled("Redo a pick", 196.0, Control::SetAgain, Intent::SetAgain));
        }
        _ => {}
    }
    offers
}
