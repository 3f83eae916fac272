//! The page that shows the waiting [`Notices`].

use bevy::prelude::*;
use bevy_egui::EguiContexts;

use super::{AddPage, page, problems, widgets};
use crate::desktop::navigation::Pages;
use crate::desktop::navigation::pages::NOTICE_PAGE;
use crate::desktop::platform::{FrameSet, Notices};

pub fn plugin(app: &mut App) {
    app.add_page(NOTICE_PAGE, show);
    app.add_systems(Update, open.in_set(FrameSet::Draw));
}

fn open(notices: Res<Notices>, mut pages: ResMut<Pages>) {
    if !notices.paragraphs.is_empty() && !pages.is_open(NOTICE_PAGE) {
        pages.open(NOTICE_PAGE);
    }
}

fn show(
    mut contexts: EguiContexts,
    mut notices: ResMut<Notices>,
    mut pages: ResMut<Pages>,
) -> Result {
    let has_excerpts = notices.paragraphs.iter().any(|(_, error)| error.is_some());
    page::show(contexts.ctx_mut()?, "Oops!", if has_excerpts { 1100.0 } else { 760.0 }, |ui| {
        page::text(ui, 0.0, |ui| {
            for (paragraph, error) in &notices.paragraphs {
                widgets::paragraph(ui, paragraph);
                error.iter().for_each(|error| problems::show(ui, error));
                ui.add_space(10.0);
            }
        });
        if page::closing_footer(ui, "All right") {
            notices.paragraphs.clear();
            pages.close(NOTICE_PAGE);
        }
    });
    Ok(())
}
