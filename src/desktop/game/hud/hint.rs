//! The hint: its button in the prompt bar, and the expert's odds at the top of the screen.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Align2, Color32, Label, Margin, RichText, Ui};

use super::context::HudContext;
use super::key_names::Control;
use super::tooltip::{Explanation, HoveredControl};
use crate::bots::{Advice, Decision};
use crate::desktop::game::PromptStep;
use crate::desktop::game::prompt::{Hint, Portion};
use crate::desktop::navigation::Shortcut;
use crate::desktop::ui::{Button, pictures, strong, theme, widgets};
use crate::media::art::{Drawing, Part, palette, tokens};
use crate::records::story;
use crate::rules::{Player, PublicState, Remark, Spot};

pub fn button(ui: &mut Ui, hud: &HudContext, hint: &Hint, hovered: &mut HoveredControl) -> bool {
    if hud.prompt.step.hint_for(&hud.view).is_none() {
        return false;
    }
    let button =
        Button::new("Hint", [58.0, 60.0]).icon(Part::ToolHint).stacked().option(hint.0.is_some());
    let shown = button.key(Control::Shortcut(Shortcut::Hint).on(hud.device())).show(ui);
    if shown.hovered && hint.0.is_none() {
        let about = "What the expert would do, knowing only what you know.";
        hovered.0 = Some((Explanation::new("Hint").line(None, about), shown.rect));
    }
    shown.pressed
}

pub fn show(mut contexts: EguiContexts, hud: HudContext, hint: Res<Hint>) -> Result {
    let Some(advice) = &hint.0 else { return Ok(()) };
    let (ctx, players) = (contexts.ctx_mut()?, &hud.view.players);
    let public = &hud.view.public;
    let frame = widgets::panel(Margin::symmetric(16, 6)).fill(Color32::WHITE);
    widgets::anchored("hint", Align2::CENTER_TOP, [0.0, 4.0]).show(ctx, |ui| {
        frame.show(ui, |ui| {
            ui.set_width(690.0);
            ui.spacing_mut().item_spacing = [4.0, 0.0].into();
            widgets::row(ui, 44.0, |ui| {
                ui.label(strong("The expert would", 19.0));
                match advice.motive {
                    Some(_) => remarks(ui, advice, players),
                    None => choices(ui, advice, &hud.prompt.step),
                }
            });
            ui.add(Label::new(RichText::new(in_words(advice, public, players)).size(20.0)).wrap());
        });
    });
    Ok(())
}

/// Each option that is still open, by its index in the odds.
fn options(step: &PromptStep, spots: usize) -> Vec<(usize, Vec<Drawing>)> {
    let PromptStep::Share { sides, portions, .. } = step else {
        let die = |spot: Spot| (spot.index(), vec![tokens::die(spot.0 + 1, palette::WHITE)]);
        return Spot::first(spots).map(die).collect();
    };
    let option = |(side, portion): (usize, &Portion)| {
        let pictures = portion.iter().map(|&(_, reward)| tokens::reward(reward)).collect();
        (if *sides { side } else { portion[0].0.index() }, pictures)
    };
    portions.iter().enumerate().map(option).collect()
}

fn choices(ui: &mut Ui, advice: &Advice, step: &PromptStep) {
    ui.label(strong(if advice.decision == Decision::Pick { "pick" } else { "take" }, 19.0));
    for (option, pictures) in options(step, advice.odds.len()) {
        ui.add_space(1.0);
        pictures.into_iter().for_each(|picture| pictures::show(ui, picture, 32.0));
        show_odds(ui, advice.odds[option], option == advice.favourite());
    }
}

fn remarks(ui: &mut Ui, advice: &Advice, players: &[Player]) {
    let mut remarks = advice.remarks.clone();
    // Of equals the favourite is the last, and so comes first.
    remarks.sort_by(|a, b| a.1.total_cmp(&b.1));
    for (remark, odds) in remarks.into_iter().rev().take(3) {
        ui.add_space(10.0);
        let mut write = |words: &str| drop(ui.label(RichText::new(words).size(19.0)));
        match remark {
            Remark::Claim(spot) => write(&format!("claim {spot}:")),
            Remark::Invite { guest, spot } => {
                write("invite");
                pictures::show(ui, tokens::portrait(&players[guest.index()]), 34.0);
                ui.label(RichText::new(format!("to {spot}:")).size(19.0));
            }
            Remark::Accept => write("take the deal:"),
            Remark::Decline => write("say no:"),
            Remark::Quiet => write("keep quiet:"),
        }
        show_odds(ui, odds, Some(remark) == advice.favourite_remark());
    }
}

fn show_odds(ui: &mut Ui, odds: f32, is_favourite: bool) {
    let text = format!("{:.0}%", 100.0 * odds);
    ui.label(if is_favourite {
        strong(text, 20.0).background_color(theme::GLOW)
    } else {
        widgets::aside(text)
    });
}

fn in_words(advice: &Advice, public: &PublicState, players: &[Player]) -> String {
    if let (Some(remark), Some(motive)) = (advice.favourite_remark(), advice.motive) {
        return format!(
            "Most often it {}: {}",
            story::remark_words(players, remark),
            story::motive_words(players, motive)
        );
    }
    let favourite = advice.favourite();
    let choice = match advice.decision {
        Decision::Pick => format!("spot {}", favourite + 1),
        Decision::Take(spot) => public.locations[spot.index()].rewards[favourite].to_string(),
        Decision::Side(_) => ["the left side", "the right side"][favourite].into(),
    };
    let reason = advice.reason.map(|reason| story::reason_words(players, reason));
    format!("Most often {choice}: {}", reason.unwrap_or_default())
}
