//! Drawings in egui, painted off the main thread at the very size that they are shown.

use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{Align2, Color32, Context, Id, Pos2, Rect, Sense, Ui, Vec2, pos2};

use crate::desktop::platform::paint::cache::{PaintFor, PaintKey, SharedPaintCache};
use crate::media::art::Drawing;

/// Lets every widget of this context reach the cache.
pub fn share_cache(ctx: &Context, cache: &SharedPaintCache) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, cache.clone()));
}

/// Lays a drawing out as a widget.
pub fn show(ui: &mut Ui, drawing: impl Into<Drawing>, height: f32) {
    let drawing = drawing.into();
    let (rect, _) = ui.allocate_exact_size(size_at(&drawing, height), Sense::hover());
    paint(ui, &drawing, rect);
}

pub fn size_at(drawing: &Drawing, height: f32) -> Vec2 {
    Vec2::from(drawing.size()) * height / drawing.size()[1]
}

/// Puts a drawing in `rect`, without taking room from the layout.
pub fn paint(ui: &Ui, drawing: &Drawing, rect: Rect) {
    paint_if_ready(ui, preload(ui.ctx(), drawing, rect.height()), rect);
}

pub fn paint_centred(ui: &Ui, drawing: &Drawing, middle: Pos2, size: Vec2) {
    paint(ui, drawing, Rect::from_center_size(middle, size));
}

/// Puts a drawing against one side of `room`, and returns its width.
pub fn paint_aligned(ui: &Ui, drawing: &Drawing, height: f32, side: Align2, room: Rect) -> f32 {
    let size = size_at(drawing, height);
    paint(ui, drawing, side.align_size_within_rect(size, room));
    size.x
}

/// For a picture that changes as one watches: the last one stays until the next is painted.
pub fn paint_steadily(ui: &Ui, name: &str, drawing: &Drawing, rect: Rect) {
    let id = Id::new(name);
    let key = preload(ui.ctx(), drawing, rect.height());
    if paint_if_ready(ui, key, rect) {
        ui.data_mut(|data| data.insert_temp(id, key));
    } else if let Some(last) = ui.data(|data| data.get_temp(id)) {
        paint_if_ready(ui, last, rect);
    }
}

/// Starts to paint a drawing. The cache asks for frames until it is done.
pub fn preload(ctx: &Context, drawing: &Drawing, height: f32) -> PaintKey {
    let pixels_high = (height * ctx.pixels_per_point()).round();
    cache(ctx).lock().request(drawing, pixels_high / drawing.size()[1], PaintFor::Egui)
}

fn paint_if_ready(ui: &Ui, key: PaintKey, rect: Rect) -> bool {
    let cache = cache(ui.ctx());
    let painting = cache.lock().get(key).and_then(|done| Some((done.egui_texture?, done.size)));
    let Some((texture, pixels)) = painting else { return false };
    let corner = rect.min.round_to_pixels(ui.pixels_per_point());
    let place = Rect::from_min_size(corner, Vec2::from(pixels.to_array()) / ui.pixels_per_point());
    let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
    ui.painter().image(texture, place, whole, Color32::WHITE);
    true
}

fn cache(ctx: &Context) -> SharedPaintCache {
    ctx.data(|data| data.get_temp(Id::NULL)).expect("it is shared as the theme is applied")
}
