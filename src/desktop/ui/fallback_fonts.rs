//! Gives egui the system's fonts for any script that is in a name or a message.

use std::collections::HashSet;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::{FontData, LayerId, Shape};

use super::theme::{bold, regular};
use crate::media::art::fonts;

/// It looks at what this pass has drawn, so no screen has to say what it holds.
pub fn add_for_new_letters(
    mut contexts: EguiContexts,
    mut seen: Local<HashSet<char>>,
    mut added: Local<HashSet<usize>>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let layers: Vec<LayerId> = ctx.memory(|memory| memory.layer_ids().collect());
    let new_letters: Vec<char> = ctx.graphics(|graphics| {
        let lists = layers.iter().filter_map(|&layer| graphics.get(layer));
        let shapes = lists.flat_map(|list| list.all_entries());
        let texts = shapes.filter_map(|clipped| {
            if let Shape::Text(text) = &clipped.shape { Some(text.galley.text()) } else { None }
        });
        let letters = texts.filter(|text| !text.is_ascii()).flat_map(str::chars);
        letters.filter(|&letter| !letter.is_control() && seen.insert(letter)).collect()
    });
    let faces = new_letters.into_iter().filter_map(fonts::fallback);
    for (number, face) in faces.filter(|(number, _)| added.insert(*number)) {
        let data = FontData { index: face.index, ..FontData::from_static(face.bytes) };
        let families = [regular(0.0), bold(0.0)]
            .map(|font| InsertFontFamily { family: font.family, priority: FontPriority::Lowest });
        ctx.add_font(FontInsert::new(&format!("system {number}"), data, families.into()));
        ctx.request_repaint();
    }
    Ok(())
}
