//! The story: the scene in hand beside the picture, and the whole of it in the journal.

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

/// Where the last frame left things.
#[derive(Clone, Copy, Default, PartialEq)]
struct Extent {
    news_top: f32,
    whole: f32,
    room: f32,
}

/// It keeps the end in sight, but never at the cost of the news's first line.
pub fn show(ui: &mut Ui, session: &TaleSession) {
    let (told, outset) = (session.told(), session.seen.outset());
    let scene = told.iter().rposition(|event| matches!(event, tales::Event::Entered(_)));
    let first = scene.unwrap_or(0).max(told.len().saturating_sub(MOST_EVENTS));
    let (id, room) = (ui.id().with("extent"), ui.available_height());
    let [earlier, last]: [Extent; 2] = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let mut scroll = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    if earlier != last {
        scroll = scroll.vertical_scroll_offset(last.news_top.min(last.whole - last.room).max(0.0));
    }
    let arrow = take_arrow(ui, last);
    let shown = scroll.show(ui, |ui| {
        let turn = ui.input(|input| {
            f32::from(input.key_pressed(Key::PageUp)) - f32::from(input.key_pressed(Key::PageDown))
        });
        ui.scroll_with_delta([0.0, 0.8 * room * (turn - arrow)].into());
        let (top, mut news_top) = (ui.cursor().top(), 0.0);
        Frame::new().inner_margin(Margin::symmetric(10, 2)).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 7.0;
            if scene.is_none() && outset.tale.is_none() {
                opening(ui, outset);
            }
            for (index, event) in told.iter().enumerate().skip(first) {
                if index == session.news && index > first {
                    news_top = (ui.cursor().top() - top).round();
                    ui.separator();
                }
                lines(ui, event, outset);
            }
        });
        news_top
    });
    let now = Extent { news_top: shown.inner, whole: shown.content_size.y.round(), room };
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

fn opening(ui: &mut Ui, outset: &AdventureSetup) {
    widgets::paragraph(ui, strong(&outset.goal, 26.0));
    narration::bonds(outset).for_each(|bond| widgets::paragraph(ui, bond));
}

fn lines(ui: &mut Ui, event: &tales::Event, outset: &AdventureSetup) {
    for (voice, text) in narration::lines(event, outset) {
        match voice {
            LineKind::Title => widgets::paragraph(ui, strong(text, 29.0)),
            LineKind::Story => text.split("\n\n").for_each(|text| widgets::paragraph(ui, text)),
            LineKind::Rules => widgets::paragraph(ui, aside(text)),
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
    let outset = session.seen.outset();
    let is_closed = page::show_text(contexts.ctx_mut()?, "The journal", 1000.0, 600.0, |ui| {
        ui.spacing_mut().item_spacing.y = 7.0;
        opening(ui, outset);
        session.told().iter().for_each(|event| lines(ui, event, outset));
    });
    if is_closed {
        pages.back();
    }
    Ok(())
}
