//! The hint: its button in the prompt bar, and the expert's odds at the top of the screen.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{Align2, Color32, Label, Margin, RichText, Ui},
};

use super::{
    button::Button,
    key_names::Control,
    pictures,
    situation::Situation,
    theme,
    tooltip::{Explanation, HoveredControl},
    widgets::{self, strong},
};
use crate::{
    art::{Drawing, Part, palette, tokens},
    bots::{Advice, Decision},
    desktop::state::{Hint, Tool},
    files::Player,
    rules::{Awaiting, Public, Remark, Side},
    story,
};

pub fn button(
    ui: &mut Ui,
    situation: &Situation,
    hint: &Hint,
    hovered: &mut HoveredControl,
) -> bool {
    if situation.prompt.step.hint_for(&situation.playing).is_none() {
        return false;
    }
    let button =
        Button::new("Hint", [58.0, 60.0]).icon(Part::ToolHint).stacked().option(hint.0.is_some());
    let shown = button.key(Control::Tool(Tool::Hint).on(situation.device())).show(ui);
    if shown.hovered && hint.0.is_none() {
        let about = "What the expert would do, knowing only what you know.";
        hovered.0 = Some((Explanation::new("Hint").line(None, about), shown.rect));
    }
    shown.pressed
}

pub fn show(mut contexts: EguiContexts, situation: Situation, hint: Res<Hint>) -> Result {
    let Some(advice) = &hint.0 else { return Ok(()) };
    let (ctx, players) = (contexts.ctx_mut()?, situation.playing.players());
    let frame = widgets::panel(Margin::symmetric(16, 6)).fill(Color32::WHITE);
    widgets::anchored("hint", Align2::CENTER_TOP, [0.0, 4.0]).show(ctx, |ui| {
        frame.show(ui, |ui| {
            ui.set_width(690.0);
            ui.spacing_mut().item_spacing = [4.0, 0.0].into();
            widgets::row(ui, 44.0, |ui| {
                ui.label(strong("The expert's odds", 19.0));
                for (option, pictures) in options(advice.decision, &situation.playing.public()) {
                    ui.add_space(2.0);
                    pictures.into_iter().for_each(|picture| pictures::show(ui, picture, 34.0));
                    let odds = format!("{:.0}%", 100.0 * advice.odds[option]);
                    let text = if option == advice.favourite() {
                        strong(odds, 21.0).background_color(theme::GLOW)
                    } else {
                        RichText::new(odds).size(19.0)
                    };
                    ui.label(text);
                }
            });
            ui.add(Label::new(RichText::new(in_words(advice, players)).size(20.0)).wrap());
        });
    });
    Ok(())
}

/// Each option that is still open, by its index in the odds.
fn options(decision: Decision, public: &Public) -> Vec<(usize, Vec<Drawing>)> {
    match decision {
        Decision::Pick => (0..public.locations.len()).map(|spot| (spot, vec![tokens::die(spot as u8 + 1, palette::WHITE)])).collect(),
        Decision::Take(spot) => (public.locations[spot.index()].slots())
            .filter(|&(slot, _)| matches!(public.awaiting, Awaiting::Take { left, .. } if left.contains(slot)))
            .map(|(slot, reward)| (slot.index(), vec![tokens::reward(reward)]))
            .collect(),
        Decision::Side(spot) => Side::first(2)
            .map(|side| (side.index(), public.locations[spot.index()].side(side).map(|(_, reward)| tokens::reward(reward)).collect()))
            .collect(),
    }
}

fn in_words(advice: &Advice, players: &[Player]) -> String {
    let reason =
        advice.reason.map(|reason| story::reason_words(players, reason)).unwrap_or_default();
    let spot = advice.favourite() + 1;
    let remark = match (advice.favourite_remark(), advice.decision) {
        (None, Decision::Pick) => return format!("The expert likes spot {spot} best: {reason}"),
        (None, _) => return format!("The expert likes the marked one best: {reason}"),
        (Some(Remark::Claim(spot)), _) => format!("claim spot {spot}"),
        (Some(Remark::Invite { guest, spot }), _) => {
            format!("invite {} to spot {spot}", players[guest.index()].name)
        }
        (Some(Remark::Accept), _) => "take the deal".into(),
        (Some(Remark::Decline), _) => "say no".into(),
        (Some(Remark::Quiet), _) => "keep quiet".into(),
    };
    format!("The expert would {remark}. With no more said, it likes spot {spot} best: {reason}")
}
