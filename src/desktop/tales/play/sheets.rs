//! Each beast's sheet, as it stands.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{RichText, Ui};

use crate::desktop::navigation::Pages;
use crate::desktop::tales::session::state::TaleSession;
use crate::desktop::ui::{aside, page, pictures, strong, theme, widgets};
use crate::media::art;
use crate::tales::{Adventure, Beast, Loss, TagId, TagState, narration};
use crate::text::capitalised;

const LEAST_WIDTH: f32 = 430.0;

pub fn show(
    mut contexts: EguiContexts,
    session: Res<TaleSession>,
    mut pages: ResMut<Pages>,
) -> Result {
    let adventure = &session.seen;
    let is_closed = page::show_text(contexts.ctx_mut()?, "The party", 1420.0, 0.0, |ui| {
        let columns = ((ui.available_width() / LEAST_WIDTH) as usize).max(1);
        for first in (0..adventure.party().len()).step_by(columns) {
            ui.columns(columns, |columns| {
                for (ui, place) in columns.iter_mut().zip(first..adventure.party().len()) {
                    ui.vertical(|ui| sheet(ui, adventure, place));
                }
            });
        }
        narration::bonds(adventure.setup()).for_each(|bond| widgets::paragraph(ui, bond));
    });
    if is_closed {
        pages.back();
    }
    Ok(())
}

fn sheet(ui: &mut Ui, adventure: &Adventure, owner: usize) {
    let beast = &adventure.party()[owner];
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.horizontal_top(|ui| {
        pictures::show(ui, art::tales::beast(beast.look, owner), 84.0);
        ui.vertical(|ui| {
            widgets::paragraph(ui, strong(&beast.name, 26.0));
            widgets::note(ui, format!("{}, of the {}", beast.species, beast.guild));
            let can_help = adventure.has_bond_left(owner);
            let help =
                if can_help { "Can still help a friend" } else { "Has no help left to give" };
            ui.label(aside(help));
        });
    });
    for (slot, tag) in beast.tags.iter().enumerate() {
        let id = TagId { owner, slot };
        let state = match adventure.tag_state(id) {
            TagState::Ready if slot == Beast::SKILL && adventure.has_fresh_skill(owner) => {
                "no roll the first time".into()
            }
            TagState::Ready => tag.knacks.join(", "),
            TagState::Spent => "spent".into(),
            TagState::CrossedOut(Loss::Mislaid) => "mislaid".into(),
            TagState::CrossedOut(Loss::Lost) => "lost".into(),
        };
        let kind = capitalised(id.kind().name());
        let mut line = RichText::new(format!("{kind}: {} ({state})", tag.name)).size(18.0);
        if adventure.tag_state(id) != TagState::Ready {
            line = line.strikethrough().color(theme::SOFT_INK);
        }
        widgets::paragraph(ui, line);
    }
    ui.add_space(14.0);
}
