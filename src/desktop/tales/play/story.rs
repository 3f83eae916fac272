//! The story: the current scene beside the picture, and the whole of it in the journal.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Frame, Key, Margin, RichText, ScrollArea, Sense, Ui};

use crate::desktop::navigation::Pages;
use crate::desktop::tales::session::state::TaleSession;
use crate::desktop::ui::{aside, focus, page, pictures, strong, theme, widgets};
use crate::media::art::Part;
use crate::tales::narration::{self, LineKind};
use crate::tales::{self, AdventureSetup};

/// Of a long scene, the rest is in the journal.
const MOST_EVENTS: usize = 80;

const OFFSET: &str = "offset";

/// The heights that a frame measured, which decide where the next one scrolls to.
#[derive(Clone, Copy, Default, PartialEq)]
struct Extent {
    new_top: f32,
    whole: f32,
    room: f32,
}

/// Keeps the end in sight, but never at the cost of the first new line.
pub fn show(ui: &mut Ui, session: &TaleSession) {
    let events = session.shown_events();
    let setup = session.seen.setup();
    let scene = events.iter().rposition(|event| matches!(event, tales::Event::Entered(_)));
    let first = scene.unwrap_or(0).max(events.len().saturating_sub(MOST_EVENTS));
    let id = ui.id().with("extent");
    let room = ui.available_height();
    let [earlier, last]: [Extent; 2] = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let mut scroll = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    if earlier != last {
        scroll = scroll.vertical_scroll_offset(last.new_top.min(last.whole - last.room).max(0.0));
    }
    let arrow = take_arrow(ui, last);
    let shown = scroll.show(ui, |ui| {
        let pages_up = ui.input(|input| {
            f32::from(input.key_pressed(Key::PageUp)) - f32::from(input.key_pressed(Key::PageDown))
        });
        ui.scroll_with_delta([0.0, 0.8 * room * (pages_up - arrow)].into());
        let top = ui.cursor().top();
        let mut new_top = None;
        Frame::new().inner_margin(Margin::symmetric(10, 2)).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 7.0;
            if scene.is_none() && setup.tale.is_none() {
                opening(ui, setup);
            }
            for (index, event) in events.iter().enumerate().skip(first) {
                let mut lines = narration::lines(event, setup);
                lines.retain(|(kind, _)| !kind.is_bookkeeping());
                let is_new = index >= session.first_new && session.first_new > first;
                if is_new && !lines.is_empty() && new_top.is_none() {
                    new_top = Some((ui.cursor().top() - top).round());
                    ui.separator();
                }
                show_lines(ui, lines.into_iter());
            }
        });
        // With no new prose, the end of the old stays in sight.
        new_top.unwrap_or(if session.first_new > first { f32::MAX } else { 0.0 })
    });
    let now = Extent { new_top: shown.inner, whole: shown.content_size.y.round(), room };
    ui.data_mut(|data| {
        data.insert_temp(id, [last, now]);
        data.insert_temp(ui.id().with(OFFSET), shown.state.offset.y);
    });
    if now != last {
        ui.ctx().request_repaint();
    }
}

/// A story that does not fit can take the focus, and then up and down scroll it. Returns -1, 0 or 1.
fn take_arrow(ui: &Ui, extent: Extent) -> f32 {
    let hidden = extent.whole - extent.room;
    if hidden <= 1.0 {
        return 0.0;
    }
    let response =
        ui.interact(ui.max_rect(), ui.id().with("story"), Sense::focusable_noninteractive());
    focus::register(&response, "the story", false);
    if !focus::is_on(&response) {
        return 0.0;
    }
    theme::focus_ring(ui.painter(), response.rect.expand(3.0), 12.0);
    let offset: f32 = ui.data(|data| data.get_temp(ui.id().with(OFFSET))).unwrap_or_default();
    let ways = [(IVec2::NEG_Y, offset), (IVec2::Y, hidden - offset)];
    let taken =
        ways.into_iter().find(|&(arrow, left)| left > 1.0 && focus::take_arrow(ui.ctx(), arrow));
    taken.map_or(0.0, |(arrow, _)| arrow.y as f32)
}

fn opening(ui: &mut Ui, setup: &AdventureSetup) {
    widgets::paragraph(ui, strong(&setup.goal, 26.0));
    narration::bonds(setup).for_each(|bond| widgets::paragraph(ui, bond));
}

fn show_lines(ui: &mut Ui, lines: impl Iterator<Item = (LineKind, String)>) {
    for (kind, text) in lines {
        match kind {
            LineKind::Title => widgets::paragraph(ui, strong(text, 29.0)),
            LineKind::Story => text.split("\n\n").for_each(|text| widgets::paragraph(ui, text)),
            LineKind::Rules => widgets::note(ui, text),
            LineKind::Trouble => widgets::paragraph(ui, aside(text).color(theme::ALARM)),
            LineKind::Owl => {
                Frame::new().fill(theme::GLOW).corner_radius(14).inner_margin(10).show(ui, |ui| {
                    ui.horizontal_top(|ui| {
                        pictures::show(ui, Part::Owl, 64.0);
                        ui.vertical(|ui| widgets::paragraph(ui, RichText::new(text).size(20.0)));
                    });
                });
            }
        }
    }
}

pub fn show_journal(
    mut contexts: EguiContexts,
    session: Res<TaleSession>,
    mut pages: ResMut<Pages>,
) -> Result {
    let setup = session.seen.setup();
    let is_closed = page::show_text(contexts.ctx_mut()?, "The journal", 1000.0, 600.0, |ui| {
        ui.spacing_mut().item_spacing.y = 7.0;
        opening(ui, setup);
        show_lines(ui, session.shown_events().iter().flat_map(|it| narration::lines(it, setup)));
    });
    if is_closed {
        pages.back();
    }
    Ok(())
}
