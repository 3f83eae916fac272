//! Panels, rows and text in the game's look.

use std::sync::Arc;

use bevy_egui::egui::text::{CCursorRange, LayoutJob, TextWrapping};
use bevy_egui::egui::text_edit::TextEditOutput;
use bevy_egui::egui::{
    Align, Align2, Area, Color32, FontId, Frame, Galley, Id, Label, Layout, Margin, Pos2, Rect,
    Response, RichText, Sense, Shadow, TextEdit, Ui, UiBuilder, Vec2, pos2,
};

use super::focus;
use super::theme::{self, CREAM, INK, OUTLINE, SHADOW};
use crate::desktop::platform::Canvas;
use crate::text::names::is_unprintable;

pub fn panel(margin: impl Into<Margin>) -> Frame {
    let shadow = Shadow { offset: [0, 5], blur: 0, spread: 0, color: SHADOW };
    Frame::new().fill(CREAM).stroke(OUTLINE).corner_radius(20).shadow(shadow).inner_margin(margin)
}

pub fn anchored(name: &str, anchor: Align2, offset: [f32; 2]) -> Area {
    Area::new(Id::new(name)).anchor(anchor, offset).fade_in(false).sense(Sense::CLICK)
}

/// Where a part of the canvas is among egui's points.
pub fn on_screen(canvas: &Canvas, bounds: bevy::math::Rect) -> Rect {
    let [a, b] = [bounds.min, bounds.max].map(|corner| {
        pos2(corner.x + canvas.size.x / 2.0, canvas.top() - corner.y) * canvas.points_per_unit()
    });
    Rect::from_two_pos(a, b)
}

/// One line, shrunk to `width` and only then cut short.
pub fn fit(ui: &Ui, text: &str, mut font: FontId, colour: Color32, width: f32) -> Arc<Galley> {
    let natural = ui.painter().layout_no_wrap(text.into(), font.clone(), colour);
    if natural.size().x <= width {
        return natural;
    }
    font.size = (font.size * (0.98 * width / natural.size().x).max(0.55)).floor();
    let mut job = LayoutJob::simple_singleline(text.into(), font, colour);
    job.wrap = TextWrapping::truncate_at_width(width);
    ui.painter().layout_job(job)
}

/// Wrapped lines, shrunk to `room` and only then cut short.
pub fn fit_lines(ui: &Ui, text: &str, mut font: FontId, room: Vec2) -> Arc<Galley> {
    const SMALLEST_FONT: f32 = 13.0;
    let job = |font: &FontId| LayoutJob::simple(text.into(), font.clone(), INK, room.x);
    while font.size > SMALLEST_FONT && ui.painter().layout_job(job(&font)).size().y > room.y {
        font.size -= 1.0;
    }
    let row_height = ui.fonts_mut(|fonts| fonts.row_height(&font));
    let mut job = job(&font);
    job.wrap.max_rows = ((room.y / row_height).round() as usize).max(1);
    ui.painter().layout_job(job)
}

/// Writes one line at the left of `room`.
pub fn fitted(ui: &Ui, room: Rect, text: &str, font: FontId, colour: Color32) {
    let galley = fit(ui, text, font, colour, room.width() - 4.0);
    ui.painter().galley(room.left_center() - Vec2::Y * galley.size().y / 2.0, galley, colour);
}

/// Writes a line in ink round a point, without taking room from the layout.
pub fn centred(ui: &Ui, middle: Pos2, text: impl ToString, font: FontId) {
    ui.painter().text(middle, Align2::CENTER_CENTER, text, font, INK);
}

pub fn strong(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(theme::bold(size))
}

pub fn aside(text: impl Into<String>) -> RichText {
    RichText::new(text).size(19.0).color(theme::SOFT_INK)
}

/// A region of a fixed size, whatever is put in it.
pub fn cell(ui: &mut Ui, size: Vec2, layout: Layout, content: impl FnOnce(&mut Ui)) {
    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
    content(&mut ui.new_child(UiBuilder::new().max_rect(rect).layout(layout)));
}

/// A region at a place of its own, which takes no room.
pub fn at<T>(ui: &mut Ui, rect: Rect, content: impl FnOnce(&mut Ui) -> T) -> T {
    let layout = Layout::left_to_right(Align::Center);
    content(&mut ui.new_child(UiBuilder::new().max_rect(rect).layout(layout)))
}

/// A row whose items are centred on one line.
pub fn row(ui: &mut Ui, height: f32, content: impl FnOnce(&mut Ui)) {
    let size = Vec2::new(ui.available_width(), height);
    cell(ui, size, Layout::left_to_right(Align::Center), content);
}

/// The width of each of `count` things that fill a row.
pub fn share_of_row(ui: &Ui, count: usize) -> f32 {
    let gap = ui.spacing().item_spacing.x;
    (ui.available_width() + gap) / count as f32 - gap
}

/// Lines of text inside `room`, each cut short where it is too long.
pub fn lines_in(ui: &mut Ui, room: Rect, lines: impl IntoIterator<Item = RichText>) {
    let mut text =
        ui.new_child(UiBuilder::new().max_rect(room).layout(Layout::top_down(Align::Min)));
    text.spacing_mut().item_spacing.y = 2.0;
    for line in lines {
        text.add(Label::new(line).truncate().show_tooltip_when_elided(false));
    }
}

/// A rounded strip to write on.
pub fn band(ui: &mut Ui, size: Vec2, fill: Color32) -> Rect {
    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
    ui.painter().rect_filled(rect, 14.0, fill);
    rect
}

/// A heading within a row, which takes `width` whatever it says.
pub fn caption(ui: &mut Ui, text: &str, width: f32) {
    let (room, _) = ui.allocate_exact_size(Vec2::new(width, 48.0), Sense::hover());
    fitted(ui, room, text, theme::bold(22.0), theme::INK);
}

pub fn paragraph(ui: &mut Ui, text: impl Into<RichText>) {
    ui.add(Label::new(text.into()).wrap());
}

/// A paragraph in small, soft type.
pub fn note(ui: &mut Ui, text: impl Into<String>) {
    paragraph(ui, aside(text));
}

pub fn column(ui: &mut Ui, width: f32, content: impl FnOnce(&mut Ui)) {
    ui.vertical(|ui| {
        ui.set_width(width);
        content(ui);
    });
}

pub fn right_to_left(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    ui.with_layout(Layout::right_to_left(Align::Center), content);
}

/// One line of text, which takes no character that a file would refuse or warn of.
pub fn text_field(
    ui: &mut Ui,
    text: &mut String,
    hint: &'static str,
    longest: usize,
    width: f32,
) -> Response {
    let field = TextEdit::singleline(text).char_limit(longest).hint_text(hint);
    let response = edit(ui, field.desired_width(width), hint);
    if response.changed() {
        text.retain(|letter| !is_unprintable(letter));
    }
    response
}

/// Any text field, in the game's look and within the arrows' reach.
pub fn edit(ui: &mut Ui, field: TextEdit, label: &str) -> Response {
    let field = field.font(theme::regular(23.0)).margin(Margin::symmetric(12, 9));
    let TextEditOutput { response, mut state, galley, .. } = field.show(ui);
    focus::register(&response, label, false);
    if focus::is_on(&response) {
        theme::focus_ring(ui.painter(), response.rect, 12.0);
    }
    // So that typing replaces what is there.
    if !response.is_pointer_button_down_on() && is_newly_focused(ui, &response) {
        state.cursor.set_char_range(Some(CCursorRange::select_all(&galley)));
        state.store(ui.ctx(), response.id);
        ui.scroll_to_rect(response.rect.expand(10.0), None);
    }
    response.response
}

/// egui's own `gained_focus` misses a move made by the arrows.
pub fn is_newly_focused(ui: &Ui, response: &Response) -> bool {
    if !focus::is_on(response) {
        return false;
    }
    let key = Id::new("last focus");
    let last = ui.data(|data| data.get_temp(key));
    ui.data_mut(|data| data.insert_temp(key, response.id));
    last != Some(response.id)
}
