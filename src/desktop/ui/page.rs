//! A menu in the middle of the screen. What does not fit, at a large interface scale, scrolls.

use bevy::math::IVec2;
use bevy_egui::egui::{
    Align2, Color32, Context, Frame, Id, Label, Margin, Modal, ScrollArea, Ui, vec2,
};

use super::double_click::is_second_click;
use super::{Button, focus, strong, widgets};

/// The height kept for the row of buttons under a page's body.
const FOOTER: f32 = 82.0;
/// The margin round a body, for the focus ring.
const RING_ROOM: i8 = 8;
const SCROLL_STEP: f32 = 90.0;
const REWIND: &str = "rewind";

pub fn is_cramped(ctx: &Context) -> bool {
    ctx.content_rect().height() < 700.0
}

fn margin(ctx: &Context) -> Margin {
    if is_cramped(ctx) { Margin::symmetric(14, 8) } else { Margin::symmetric(28, 22) }
}

pub fn show(ctx: &Context, title: &str, width: f32, content: impl FnOnce(&mut Ui)) {
    show_at(ctx, title, width, None, content);
}

/// A page that is only read, which a click outside it closes too. Returns whether it was closed.
pub fn show_text(
    ctx: &Context,
    title: &str,
    width: f32,
    height: f32,
    content: impl FnOnce(&mut Ui),
) -> bool {
    let mut is_closed = false;
    let is_dismissed = show_at(ctx, title, width, None, |ui| {
        text(ui, height, content);
        is_closed = closing_footer(ui, "Close");
    });
    is_closed || is_dismissed
}

/// Returns whether a click fell outside the page. With `beside`, the page stands that far right of
/// the middle, and leaves the table undimmed.
pub fn show_at(
    ctx: &Context,
    title: &str,
    width: f32,
    beside: Option<f32>,
    content: impl FnOnce(&mut Ui),
) -> bool {
    let id = Id::new(title);
    let area = Modal::default_area(id)
        .fade_in(false)
        .anchor(Align2::CENTER_CENTER, [beside.unwrap_or(0.0), 0.0]);
    let shade = Color32::from_rgba_unmultiplied(40, 50, 30, if beside.is_some() { 0 } else { 110 });
    let shown = Modal::new(id)
        .area(area)
        .frame(widgets::panel(margin(ctx)))
        .backdrop_color(shade)
        .show(ctx, |ui| {
            ui.set_width(width.min(ctx.content_rect().width() - margin(ctx).sum().x - 20.0));
            let size = if is_cramped(ctx) || title.chars().count() > 30 { 28.0 } else { 40.0 };
            ui.vertical_centered(|ui| ui.add(Label::new(strong(title, size)).wrap()));
            content(ui);
        });
    let outside = shown.backdrop_response;
    outside.clicked() && !is_second_click(&outside, false)
}

/// A row of buttons that choose what the body holds.
pub fn tabs(ui: &mut Ui, names: &[impl AsRef<str>], chosen: &mut usize) {
    let width = widgets::share_of_row(ui, names.len());
    widgets::row(ui, 52.0, |ui| {
        for (index, name) in names.iter().enumerate() {
            if Button::new(name.as_ref(), [width, 48.0]).option(index == *chosen).pressed(ui) {
                *chosen = index;
                scroll_to_top(ui);
            }
        }
    });
}

/// Scrolls the body back to its top, for when it holds something new.
pub fn scroll_to_top(ui: &Ui) {
    ui.data_mut(|data| data.insert_temp(Id::new(REWIND), true));
}

/// A body of controls, which scrolls to follow the focus. It is at least `height` tall if it can be.
pub fn form(ui: &mut Ui, height: f32, content: impl FnOnce(&mut Ui)) {
    body(ui, height, content);
}

/// A body to be read, which the up and down arrows scroll.
pub fn text(ui: &mut Ui, height: f32, content: impl FnOnce(&mut Ui)) {
    let id = ui.id().with("hidden");
    let hidden: [f32; 2] = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let hidden = body(ui, height, |ui| {
        for (arrow, hidden) in [IVec2::NEG_Y, IVec2::Y].into_iter().zip(hidden) {
            if hidden > 1.0 && focus::take_arrow(ui.ctx(), arrow) {
                ui.scroll_with_delta(vec2(0.0, -SCROLL_STEP * arrow.y as f32));
            }
        }
        content(ui);
    });
    ui.data_mut(|data| data.insert_temp(id, hidden));
}

/// Returns how much is out of sight above, and below.
fn body(ui: &mut Ui, height: f32, content: impl FnOnce(&mut Ui)) -> [f32; 2] {
    let ctx = ui.ctx().clone();
    let room =
        ctx.content_rect().height() - ui.min_rect().height() - FOOTER - margin(&ctx).sum().y - 34.0;
    focus::next_section(&ctx);
    let mut scroll = ScrollArea::vertical().max_height(room).min_scrolled_height(room);
    if ui.data_mut(|data| data.remove_temp(Id::new(REWIND))) == Some(true) {
        scroll = scroll.vertical_scroll_offset(0.0);
    }
    let shown = scroll.auto_shrink([false, true]).show(ui, |ui| {
        ui.set_min_height(height.min(room));
        Frame::new().inner_margin(RING_ROOM).show(ui, content);
    });
    focus::next_section(&ctx);
    let above = shown.state.offset.y;
    [above, shown.content_size.y - shown.inner_rect.height() - above]
}

pub fn footer(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    widgets::row(ui, FOOTER - 10.0, content);
}

/// A footer's way back to the page before.
pub fn back_button(ui: &mut Ui, is_first: bool) -> bool {
    let width = if is_cramped(ui.ctx()) { 120.0 } else { 170.0 };
    Button::new("Back", [width, 60.0]).focused_first(is_first).pressed(ui)
}

/// A footer with only the way out. Returns whether it was taken.
pub fn closing_footer(ui: &mut Ui, label: &str) -> bool {
    let mut pressed = false;
    footer(ui, |ui| {
        ui.add_space((ui.available_width() - 260.0) / 2.0);
        pressed = Button::new(label, [260.0, 60.0]).primary().pressed(ui);
    });
    pressed
}
