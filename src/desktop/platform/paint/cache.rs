//! Paints drawings off the main thread, and keeps the paintings for as long as they are useful.

use std::hash::BuildHasher;
use std::sync::Arc;

use bevy::asset::RenderAssetUsages;
use bevy::platform::collections::HashMap;
use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use crate::media::art::Drawing;

/// A drawing at one size in pixels, hashed.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Order(u64);

#[derive(Resource, Default)]
pub struct PaintCache {
    easels: HashMap<Order, Task<Image>>,
    paintings: HashMap<Order, Painting>,
    /// Counts uses, to tell which painting was wanted longest ago.
    uses: u64,
}

struct Painting {
    image: Handle<Image>,
    size: Vec2,
    last_use: u64,
}

impl PaintCache {
    pub fn order(&mut self, drawing: &Drawing, pixels_per_unit: f32) -> Order {
        let order = Self::name(drawing, pixels_per_unit);
        if !self.paintings.contains_key(&order) {
            self.easels.entry(order).or_insert_with(|| {
                let drawing = drawing.clone();
                AsyncComputeTaskPool::get().spawn(async move { paint(&drawing, pixels_per_unit) })
            });
        }
        order
    }

    /// What the order would be, without placing it.
    pub fn name(drawing: &Drawing, pixels_per_unit: f32) -> Order {
        Order(
            FixedHasher.hash_one((drawing, drawing.pixel_size(pixels_per_unit).map(f32::to_bits))),
        )
    }

    /// The painting and its size in pixels, once it is done.
    pub fn fetch(&mut self, order: Order) -> Option<(Handle<Image>, Vec2)> {
        let painting = self.paintings.get_mut(&order)?;
        self.uses += 1;
        painting.last_use = self.uses;
        Some((painting.image.clone(), painting.size))
    }

    pub fn is_busy(&self) -> bool {
        !self.easels.is_empty()
    }

    /// Takes the finished paintings off their easels, and says whether there were any.
    pub fn collect(&mut self, images: &mut Assets<Image>) -> bool {
        let before = self.easels.len();
        self.easels.retain(|&order, task| {
            let Some(image) = check_ready(task) else { return true };
            self.uses += 1;
            let (size, last_use) = (image.size_f32(), self.uses);
            self.paintings.insert(order, Painting { image: images.add(image), size, last_use });
            false
        });
        self.easels.len() < before
    }

    /// Drops the paintings that no sprite shows, but for the latest `spare_pixels` of them.
    pub fn tidy(&mut self, mut spare_pixels: f32) {
        let is_spare = |painting: &Painting| matches!(&painting.image, Handle::Strong(users) if Arc::strong_count(users) == 1);
        let spares = self.paintings.iter().filter(|(_, painting)| is_spare(painting));
        let mut spares: Vec<_> =
            spares.map(|(&order, painting)| (painting.last_use, order, painting.size)).collect();
        spares.sort_unstable_by_key(|&(last_use, ..)| std::cmp::Reverse(last_use));
        for (_, order, size) in spares {
            spare_pixels -= size.element_product();
            if spare_pixels < 0.0 {
                self.paintings.remove(&order);
            }
        }
    }
}

fn paint(drawing: &Drawing, pixels_per_unit: f32) -> Image {
    let pixels = drawing.paint(pixels_per_unit);
    let size = Extent3d {
        width: pixels.width as u32,
        height: pixels.height as u32,
        depth_or_array_layers: 1,
    };
    Image::new(
        size,
        TextureDimension::D2,
        pixels.demultiplied(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    )
}
