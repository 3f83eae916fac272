//! Puts the words of Hebrew and Arabic in their order. egui shapes each word from the right, but
//! then lays the words out from the left.

use std::sync::Arc;

use bevy_egui::egui::epaint::text::{Glyph, Row};
use bevy_egui::egui::{self, Context, FullOutput, Galley, Shape};
use unicode_bidi::{BidiClass, bidi_class};

use crate::text::direction::{Direction, is_right_to_left};

/// The signs that face the other way in text that reads from the right.
const MIRRORED: [char; 10] = ['(', ')', '[', ']', '{', '}', '<', '>', '«', '»'];

/// An egui plugin that reorders all text as it is about to be drawn, so no widget has to.
pub struct RightToLeftText;

impl egui::Plugin for RightToLeftText {
    fn debug_name(&self) -> &'static str {
        "right-to-left text"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        output.shapes.iter_mut().for_each(|clipped| reorder_shape(&mut clipped.shape));
    }
}

fn reorder_shape(shape: &mut Shape) {
    match shape {
        Shape::Vec(shapes) => shapes.iter_mut().for_each(reorder_shape),
        Shape::Text(text) if text.galley.text().chars().any(is_right_to_left) => {
            reorder_galley(Arc::make_mut(&mut text.galley));
        }
        _ => {}
    }
}

fn reorder_galley(galley: &mut Galley) {
    let direction = Direction::of(galley.text());
    for placed in &mut galley.rows {
        reorder_row(Arc::make_mut(&mut placed.row), direction);
    }
}

/// Only the mesh moves. The glyphs stay as they are, since a text cursor counts by them.
fn reorder_row(row: &mut Row, direction: Direction) {
    let glyphs = in_reading_order(row);
    let letters = Vec::from_iter(glyphs.iter().map(|(glyph, _)| glyph.chr));
    let mut pen = 0.0;
    for drawn in direction.drawing_order(&letters) {
        let (glyph, old_pen) = glyphs[drawn.index];
        let first = glyph.first_vertex as usize;
        let corners = row.visuals.mesh.vertices.get_mut(first..first + 4);
        if let Some(corners) = corners.filter(|_| !glyph.uv_rect.is_nothing()) {
            corners.iter_mut().for_each(|corner| corner.pos.x += pen - old_pen);
            if drawn.is_right_to_left && MIRRORED.contains(&glyph.chr) {
                let across = corners[0].uv.x + corners[1].uv.x;
                corners.iter_mut().for_each(|corner| corner.uv.x = across - corner.uv.x);
            }
        }
        pen += glyph.advance_width;
    }
}

/// A row's glyphs, each with how far along the row egui put it.
fn in_reading_order(row: &Row) -> Vec<(Glyph, f32)> {
    // egui pads a right-to-left word with empty glyphs.
    let is_drawn = |glyph: &&Glyph| glyph.advance_width != 0.0 || !glyph.uv_rect.is_nothing();
    let mut pen = 0.0;
    let place = |&glyph: &Glyph| {
        let start = pen;
        pen += glyph.advance_width;
        (glyph, start)
    };
    let mut glyphs = Vec::from_iter(row.glyphs.iter().filter(is_drawn).map(place));
    let is_reversed = |(glyph, _): &(Glyph, f32)| {
        is_right_to_left(glyph.chr) || bidi_class(glyph.chr) == BidiClass::AN
    };
    glyphs.chunk_by_mut(|one, next| is_reversed(one) && is_reversed(next)).for_each(<[_]>::reverse);
    glyphs
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
    use bevy_egui::egui::{FontData, FontFamily, RawInput};

    use super::*;
    use crate::media::art::fonts;

    /// The letters of a label from left to right, as its mesh has them.
    fn drawn(text: &str) -> String {
        let ctx = Context::default();
        ctx.add_plugin(RightToLeftText);
        for (number, face) in text.chars().filter_map(fonts::fallback) {
            let family = InsertFontFamily {
                family: FontFamily::Proportional,
                priority: FontPriority::Lowest,
            };
            ctx.add_font(FontInsert::new(
                &number.to_string(),
                FontData::from_static(face.bytes),
                vec![family],
            ));
        }
        let mut output = ctx.run_ui(RawInput::default(), |ui| _ = ui.label(text));
        output.textures_delta.clear();
        let Shape::Text(shape) = &output.shapes[0].shape else { panic!("a label is text") };
        let row = &shape.galley.rows[0];
        let mut glyphs =
            Vec::from_iter(row.glyphs.iter().filter(|glyph| !glyph.uv_rect.is_nothing()));
        let left = |glyph: &Glyph| row.visuals.mesh.vertices[glyph.first_vertex as usize].pos.x;
        glyphs.sort_by(|one, other| left(one).total_cmp(&left(other)));
        glyphs.into_iter().map(|glyph| glyph.chr).collect()
    }

    #[test]
    #[ignore = "needs a font with Hebrew and Arabic"]
    fn the_first_word_of_a_name_is_drawn_on_the_right() {
        for name in ["שרה לוי", "نور علي"] {
            let from_the_right: String =
                name.chars().rev().filter(|&letter| letter != ' ').collect();
            assert_eq!(drawn(name), from_the_right);
            assert_eq!(drawn(&format!("Go, {name}: 12")), format!("Go,{from_the_right}:12"));
        }
    }
}
