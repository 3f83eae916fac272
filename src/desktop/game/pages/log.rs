//! All that has happened in the game, the latest branch first.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Label, Ui};

use crate::desktop::game::{GameView, ShownProgress};
use crate::desktop::navigation::Pages;
use crate::desktop::ui::{aside, page, pictures, strong};
use crate::media::art::{Part, palette, tokens};
use crate::records::story;
use crate::rules::{Event, Player, Rules, Seat};

pub fn show(
    mut contexts: EguiContexts,
    view: Res<GameView>,
    progress: Res<ShownProgress>,
    mut pages: ResMut<Pages>,
) -> Result {
    let rounds: Vec<&[Event]> =
        progress.shown(&view).split_inclusive(|event| *event == Event::RoundEnded).collect();
    let entries = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        if rounds.is_empty() {
            let note = "Nothing has happened yet. Each branch is written here as it is played.";
            ui.label(aside(note));
        }
        for (index, events) in rounds.iter().enumerate().rev() {
            ui.label(strong(format!("Branch {}", index + 1), 26.0));
            events.iter().for_each(|&event| entry(ui, &view.players, &view.public.rules, event));
            ui.add_space(14.0);
        }
    };
    if page::show_text(contexts.ctx_mut()?, "The game so far", 860.0, 300.0, entries) {
        pages.back();
    }
    Ok(())
}

fn entry(ui: &mut Ui, players: &[Player], rules: &Rules, event: Event) {
    let Some(sentence) = story::sentence(players, rules, event) else { return };
    let badge = |seat: Seat| tokens::badge(players[seat.index()].colour);
    let icon = match event {
        Event::Revealed { seat, .. } => badge(seat),
        Event::Said { seat, .. } => {
            tokens::bubble(48.0, 48.0, 22.0, palette::WHITE).inset(badge(seat), [24.0, 19.0], 28.0)
        }
        Event::PromiseTested { kept, .. } => tokens::promise_mark(kept).into(),
        Event::Paid(paid) => tokens::icon(&rules[paid.reward.treat]),
        Event::Drawn { order, .. } => badge(order[0]),
        Event::Rolled { dice, .. } => tokens::die(dice[0].max(dice[1]), palette::WHITE),
        _ => Part::Oops.into(),
    };
    ui.horizontal(|ui| {
        pictures::show(ui, icon, 28.0);
        ui.add(Label::new(sentence).wrap());
    });
}
