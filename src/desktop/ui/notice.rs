//! Trouble that the player should know of.

use bevy::prelude::*;
use bevy_egui::EguiContexts;

use super::{page, problems, widgets};
use crate::desktop::navigation::{FrameSet, Notices, Page, Pages};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, open.in_set(FrameSet::Draw));
}

fn open(notice: Res<Notices>, mut pages: ResMut<Pages>) {
    if !notice.paragraphs.is_empty() && !pages.0.contains(&Page::Notice) {
        pages.open(Page::Notice);
    }
}

pub fn show(
    mut contexts: EguiContexts,
    mut notice: ResMut<Notices>,
    mut pages: ResMut<Pages>,
) -> Result {
    let has_excerpts = notice.paragraphs.iter().any(|(_, error)| error.is_some());
    page::show(contexts.ctx_mut()?, "Oops!", if has_excerpts { 1100.0 } else { 760.0 }, |ui| {
        page::text(ui, 0.0, |ui| {
            for (paragraph, error) in &notice.paragraphs {
                widgets::paragraph(ui, paragraph);
                error.iter().for_each(|error| problems::show(ui, error));
                ui.add_space(10.0);
            }
        });
        if page::closing_footer(ui, "All right") {
            notice.paragraphs.clear();
            pages.close(Page::Notice);
        }
    });
    Ok(())
}
