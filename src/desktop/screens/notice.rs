//! Trouble that the player should know of.

use bevy::prelude::*;
use bevy_egui::EguiContexts;

use super::page;
use crate::desktop::state::{Notice, Page, Pages, Turn};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, open.in_set(Turn::Draw));
}

fn open(notice: Res<Notice>, mut pages: ResMut<Pages>) {
    if !notice.paragraphs.is_empty() && !pages.0.contains(&Page::Notice) {
        pages.open(Page::Notice);
    }
}

pub fn show(
    mut contexts: EguiContexts,
    mut notice: ResMut<Notice>,
    mut pages: ResMut<Pages>,
) -> Result {
    page::show(contexts.ctx_mut()?, "Oops!", 760.0, |ui| {
        page::text(ui, 0.0, |ui| drop(ui.label(notice.paragraphs.join("\n\n"))));
        if page::closing_footer(ui, "All right") {
            notice.paragraphs.clear();
            pages.0.retain(|page| *page != Page::Notice);
        }
    });
    Ok(())
}
