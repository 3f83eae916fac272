//! The hint: its button in the prompt bar, and the expert's odds over the table.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Color32, RichText, Ui, vec2};

use super::bar_layout;
use super::context::HudContext;
use super::free_space::{Fit, FreeSpace};
use super::key_names::Control;
use super::tooltip::{Explanation, HoveredControl};
use crate::bots::{Advice, Decision};
use crate::desktop::game::PromptStep;
use crate::desktop::game::prompt::Portion;
use crate::desktop::navigation::Shortcut;
use crate::desktop::ui::{Button, pictures, strong, theme, widgets};
use crate::media::art::{Drawing, Part, palette, tokens};
use crate::records::story;
use crate::rules::{Player, Remark, Rules, Spot};

/// The row of odds, at full size.
const ODDS: egui::Vec2 = vec2(684.0, 44.0);
const PADDING: egui::Vec2 = vec2(18.0, 9.0);

/// Returns whether it was pressed.
pub fn button(ui: &mut Ui, hud: &HudContext, hovered: &mut HoveredControl) -> bool {
    if hud.prompt.step.hint_for(&hud.view).is_none() {
        return false;
    }
    let button = Button::new("Hint", [58.0, 60.0])
        .icon(Part::ToolHint)
        .stacked()
        .option(hud.hint.0.is_some());
    let shown = button.key(Control::Shortcut(Shortcut::Hint).on(hud.device())).show(ui);
    if shown.hovered && hud.hint.0.is_none() {
        let about = "What the expert would do, knowing only what you know.";
        hovered.0 = Some((Explanation::new("Hint").line(None, about), shown.rect));
    }
    shown.pressed
}

pub fn show(mut contexts: EguiContexts, hud: HudContext) -> Result {
    let Some(advice) = &hud.hint.0 else { return Ok(()) };
    let ctx = contexts.ctx_mut()?;
    let players = &hud.view.players;
    let summary = story::advice_words(advice, &hud.view.public, players);
    let lay_out = |zoom: f32| {
        let font = theme::regular(20.0 * zoom);
        ctx.fonts_mut(|fonts| fonts.layout(summary.clone(), font, theme::INK, zoom * ODDS.x))
    };
    let size_at = |zoom| zoom * (ODDS + 2.0 * PADDING) + egui::Vec2::Y * lay_out(zoom).size().y;
    let top = egui::Rect::from_pos(ctx.content_rect().center_top());
    let Fit { rect, zoom, .. } = FreeSpace::of(ctx, &hud).fit(top, size_at);
    bar_layout::area("hint", rect.min).constrain(false).show(ctx, |ui| {
        ui.expand_to_include_rect(rect);
        let frame = widgets::panel(0).fill(Color32::WHITE);
        ui.painter().add(frame.paint(rect.shrink(theme::OUTLINE.width)));
        let odds = egui::Rect::from_min_size(rect.min + zoom * PADDING, zoom * ODDS);
        widgets::at(ui, odds, |ui| {
            ui.spacing_mut().item_spacing.x = 4.0 * zoom;
            ui.label(strong("The expert would", 19.0 * zoom));
            match advice.motive {
                Some(_) => remarks(ui, advice, players, zoom),
                None => choices(ui, advice, &hud.prompt.step, &hud.view.public.rules, zoom),
            }
        });
        ui.painter().galley(odds.left_bottom(), lay_out(zoom), theme::INK);
    });
    Ok(())
}

/// Each option that is still open, by its index in the odds.
fn options(step: &PromptStep, spots: usize, rules: &Rules) -> Vec<(usize, Vec<Drawing>)> {
    let PromptStep::Share { sides, portions, .. } = step else {
        let die = |spot: Spot| (spot.index(), vec![tokens::die(spot.0 + 1, palette::WHITE)]);
        return Spot::first(spots).map(die).collect();
    };
    let option = |(side, portion): (usize, &Portion)| {
        let pictures = portion.iter().map(|&(_, reward)| tokens::reward(reward, rules)).collect();
        (if *sides { side } else { portion[0].0.index() }, pictures)
    };
    portions.iter().enumerate().map(option).collect()
}

fn choices(ui: &mut Ui, advice: &Advice, step: &PromptStep, rules: &Rules, zoom: f32) {
    ui.label(strong(if advice.decision == Decision::Pick { "pick" } else { "take" }, 19.0 * zoom));
    for (option, pictures) in options(step, advice.odds.len(), rules) {
        ui.add_space(1.0);
        pictures.into_iter().for_each(|picture| pictures::show(ui, picture, 32.0 * zoom));
        show_odds(ui, advice.odds[option], option == advice.favourite(), zoom);
    }
}

fn remarks(ui: &mut Ui, advice: &Advice, players: &[Player], zoom: f32) {
    let mut remarks = advice.remarks.clone();
    // Of equals the favourite is the last, and so comes first.
    remarks.sort_by(|a, b| a.1.total_cmp(&b.1));
    for (remark, odds) in remarks.into_iter().rev().take(3) {
        ui.add_space(10.0 * zoom);
        let text = match remark {
            Remark::Claim(spot) => format!("claim {spot}:"),
            Remark::Invite { invitee, spot } => {
                ui.label(RichText::new("invite").size(19.0 * zoom));
                pictures::show(ui, tokens::portrait(&players[invitee.index()]), 34.0 * zoom);
                format!("to {spot}:")
            }
            Remark::Accept => "take the deal:".into(),
            Remark::Decline => "say no:".into(),
            Remark::Quiet => "keep quiet:".into(),
            Remark::Insist => "stand firm:".into(),
            Remark::MoveTo(spot) => format!("move to {spot}:"),
            Remark::Withdraw => "withdraw:".into(),
        };
        ui.label(RichText::new(text).size(19.0 * zoom));
        show_odds(ui, odds, Some(remark) == advice.favourite_remark(), zoom);
    }
}

fn show_odds(ui: &mut Ui, odds: f32, is_favourite: bool, zoom: f32) {
    let text = format!("{:.0}%", 100.0 * odds);
    let marked = strong(&text, 20.0 * zoom).background_color(theme::GLOW);
    ui.label(if is_favourite { marked } else { widgets::aside(text).size(19.0 * zoom) });
}
