//! Drawings in egui, painted off the main thread at the very size that they are shown.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use bevy::tasks::AsyncComputeTaskPool;
use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{
    Color32, ColorImage, Context, Id, Rect, Sense, TextureHandle, TextureOptions, Ui, Vec2, pos2,
};

use crate::media::art::Drawing;

const MOST_TEXTURES: usize = 200;

/// By the hash of a drawing and its height in pixels. One is empty while it is being painted.
#[derive(Clone, Default)]
struct Textures(HashMap<Id, Arc<OnceLock<TextureHandle>>>);

pub fn show(ui: &mut Ui, drawing: impl Into<Drawing>, height: f32) {
    let drawing = drawing.into();
    let (rect, _) = ui.allocate_exact_size(size_at(&drawing, height), Sense::hover());
    paint(ui, &drawing, rect);
}

pub fn size_at(drawing: &Drawing, height: f32) -> Vec2 {
    Vec2::from(drawing.size()) * height / drawing.size()[1]
}

pub fn paint(ui: &Ui, drawing: &Drawing, rect: Rect) {
    match prepare(ui.ctx(), drawing, rect.height()) {
        Some(texture) => place(ui, &texture, rect),
        None => ui.ctx().request_repaint(),
    }
}

/// For a picture that changes as one watches: the last one stays until the next is painted.
pub fn paint_steadily(ui: &Ui, name: &str, drawing: &Drawing, rect: Rect) {
    let id = Id::new(name);
    match prepare(ui.ctx(), drawing, rect.height()) {
        Some(texture) => ui.data_mut(|data| _ = data.insert_temp(id, texture)),
        None => ui.ctx().request_repaint(),
    }
    if let Some(texture) = ui.data(|data| data.get_temp(id)) {
        place(ui, &texture, rect);
    }
}

fn place(ui: &Ui, texture: &TextureHandle, rect: Rect) {
    let corner = rect.min.round_to_pixels(ui.pixels_per_point());
    let place = Rect::from_min_size(corner, texture.size_vec2() / ui.pixels_per_point());
    ui.painter().image(
        texture.id(),
        place,
        Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
        Color32::WHITE,
    );
}

/// Starts to paint a drawing, and returns it once that is done.
pub fn prepare(ctx: &Context, drawing: &Drawing, height: f32) -> Option<TextureHandle> {
    let pixels_high = (height * ctx.pixels_per_point()).round();
    let key = Id::new((drawing, pixels_high as u32));
    let textures = ctx.tex_manager();
    let slot = ctx.data_mut(|data| {
        let Textures(known) = data.get_temp_mut_or_default(Id::NULL);
        if known.len() > MOST_TEXTURES {
            known.clear();
        }
        let slot = known.entry(key).or_insert_with(|| {
            let slot = Arc::new(OnceLock::new());
            let (drawing, done) = (drawing.clone(), Arc::clone(&slot));
            let paint = async move {
                let pixels = drawing.paint(pixels_high / drawing.size()[1]);
                let image = ColorImage::from_rgba_premultiplied(
                    [pixels.width, pixels.height],
                    &pixels.rgba,
                );
                // `load_texture` would refuse a side past 2048 pixels, which a 4K screen needs.
                let id =
                    textures.write().alloc("drawing".into(), image.into(), TextureOptions::LINEAR);
                done.set(TextureHandle::new(textures, id)).ok();
            };
            AsyncComputeTaskPool::get().spawn(paint).detach();
            slot
        });
        Arc::clone(slot)
    });
    slot.get().cloned()
}

#[cfg(feature = "rig")]
pub fn is_painting(ctx: &Context) -> bool {
    ctx.data_mut(|data| {
        data.get_temp_mut_or_default::<Textures>(Id::NULL)
            .0
            .values()
            .any(|slot| slot.get().is_none())
    })
}
