//! Paints drawings off the main thread, and keeps the paintings for as long as they are useful.

use std::cmp::Reverse;
use std::hash::BuildHasher;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::asset::RenderAssetUsages;
use bevy::platform::collections::HashMap;
use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use bevy_egui::egui::TextureId;
use bevy_egui::{EguiTextureHandle, EguiUserTextures};

use crate::media::art::Drawing;

/// The one [`PaintCache`]. egui's context holds a clone, since a widget cannot reach a resource.
#[derive(Resource, Clone, Default)]
pub struct SharedPaintCache(Arc<Mutex<PaintCache>>);

impl SharedPaintCache {
    pub fn lock(&self) -> MutexGuard<'_, PaintCache> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// What a painting is for. Sprites blend straight alpha, and egui premultiplied alpha.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum PaintFor {
    Sprite,
    Egui,
}

/// What a painting is cached by: a hash of its drawing and its size in pixels, and its use.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PaintKey(u64, PaintFor);

impl PaintKey {
    pub fn new(drawing: &Drawing, pixels_per_unit: f32, usage: PaintFor) -> Self {
        let pixels = drawing.pixel_size(pixels_per_unit).map(f32::to_bits);
        Self(FixedHasher.hash_one((drawing, pixels)), usage)
    }
}

/// A drawing that has been turned into a texture.
pub struct Painting {
    pub image: Handle<Image>,
    /// In pixels.
    pub size: Vec2,
    /// Only one that was painted for egui has it.
    pub egui_texture: Option<TextureId>,
    /// The frame in which it was last asked for.
    last_use: u64,
}

/// Every painting that is finished or under way.
#[derive(Default)]
pub struct PaintCache {
    unfinished: HashMap<PaintKey, Task<Image>>,
    paintings: HashMap<PaintKey, Painting>,
    frame: u64,
}

impl PaintCache {
    /// Starts to paint a drawing, unless that is done or under way.
    pub fn request(
        &mut self,
        drawing: &Drawing,
        pixels_per_unit: f32,
        usage: PaintFor,
    ) -> PaintKey {
        let key = PaintKey::new(drawing, pixels_per_unit, usage);
        if self.get(key).is_none() {
            self.unfinished.entry(key).or_insert_with(|| {
                let drawing = drawing.clone();
                let job = async move { paint(&drawing, pixels_per_unit, usage) };
                AsyncComputeTaskPool::get().spawn(job)
            });
        }
        key
    }

    /// The painting, once it is done.
    pub fn get(&mut self, key: PaintKey) -> Option<&Painting> {
        let painting = self.paintings.get_mut(&key)?;
        painting.last_use = self.frame;
        Some(painting)
    }

    pub fn is_busy(&self) -> bool {
        !self.unfinished.is_empty()
    }

    /// Takes in the finished paintings, once a frame, and makes room for them.
    pub(super) fn collect(
        &mut self,
        images: &mut Assets<Image>,
        egui: &mut EguiUserTextures,
        spare_pixels: f32,
    ) {
        self.frame += 1;
        let known = self.paintings.len();
        self.unfinished.retain(|&key, task| {
            let Some(image) = check_ready(task) else { return true };
            let size = image.size_f32();
            let image = images.add(image);
            let egui_texture = (key.1 == PaintFor::Egui)
                .then(|| egui.add_image(EguiTextureHandle::Weak(image.id())));
            self.paintings
                .insert(key, Painting { image, size, egui_texture, last_use: self.frame });
            false
        });
        if self.paintings.len() > known {
            self.evict(egui, spare_pixels);
        }
    }

    /// Drops the paintings that nothing shows, except the latest `spare_pixels` of them.
    fn evict(&mut self, egui: &mut EguiUserTextures, mut spare_pixels: f32) {
        // A sprite holds a handle to its painting, and egui asks for each of its own every frame.
        let is_spare = |painting: &Painting| {
            let is_held =
                matches!(&painting.image, Handle::Strong(image) if Arc::strong_count(image) > 1);
            !is_held && painting.last_use + 1 < self.frame
        };
        let spares = self.paintings.iter().filter(|(_, painting)| is_spare(painting));
        let mut spares = Vec::from_iter(spares.map(|(&key, _)| key));
        spares.sort_unstable_by_key(|key| Reverse(self.paintings[key].last_use));
        for key in spares {
            spare_pixels -= self.paintings[&key].size.element_product();
            if spare_pixels < 0.0
                && let Some(painting) = self.paintings.remove(&key)
            {
                egui.remove_image(&painting.image);
            }
        }
    }
}

fn paint(drawing: &Drawing, pixels_per_unit: f32, usage: PaintFor) -> Image {
    let pixels = drawing.paint(pixels_per_unit);
    let size = Extent3d {
        width: pixels.width as u32,
        height: pixels.height as u32,
        depth_or_array_layers: 1,
    };
    let bytes = match usage {
        PaintFor::Sprite => pixels.demultiplied(),
        PaintFor::Egui => pixels.rgba,
    };
    let format = TextureFormat::Rgba8UnormSrgb;
    Image::new(size, TextureDimension::D2, bytes, format, RenderAssetUsages::RENDER_WORLD)
}
