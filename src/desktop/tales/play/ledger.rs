//! The bookkeeping, apart from the story: what the dice and the clock have just done.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{ScrollArea, TextFormat, Ui};

use crate::desktop::tales::session::state::TaleSession;
use crate::desktop::ui::theme;
use crate::tales::Event;
use crate::tales::narration::{self, LineKind};

/// Three lines, and the panel's margins.
pub const HEIGHT: f32 = 92.0;

/// All since the players last acted. The journal has what came before.
pub fn lines(session: &TaleSession) -> Vec<(LineKind, String)> {
    let events = session.shown_events()[session.first_new..].iter();
    let unread = events.filter(|event| !matches!(event, Event::Chose(_) | Event::Challenged(_)));
    let lines = unread.flat_map(|event| narration::lines(event, session.seen.setup()));
    lines.filter(|(kind, _)| kind.is_bookkeeping()).collect()
}

pub fn show(ui: &mut Ui, lines: &[(LineKind, String)]) {
    let mut job = LayoutJob::default();
    for (kind, text) in lines {
        let ink = if *kind == LineKind::Trouble { theme::ALARM } else { theme::SOFT_INK };
        let stop = if text.ends_with(['.', '!', '?', '”']) { " " } else { ". " };
        job.append(&format!("{text}{stop}"), 0.0, TextFormat::simple(theme::regular(17.0), ink));
    }
    let scroll = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    scroll.stick_to_bottom(true).show(ui, |ui| ui.label(job));
}
