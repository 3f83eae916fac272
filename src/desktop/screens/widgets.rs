//! Panels, text and pictures in the game's look.

use std::collections::HashMap;

use bevy_egui::egui::{
    self, Align, Align2, Area, Color32, ColorImage, Context, EventFilter, Frame, Id, Layout,
    Margin, Modal, Rect, Response, RichText, Sense, Shadow, TextEdit, TextureHandle,
    TextureOptions, Ui, UiBuilder, Vec2, emath::GuiRounding, pos2, text::CCursorRange,
    text_edit::TextEditOutput,
};

use super::theme::{self, CREAM, OUTLINE, SHADOW};
use crate::art::Drawing;

const MOST_TEXTURES: usize = 200;

pub fn panel(margin: impl Into<Margin>) -> Frame {
    let shadow = Shadow { offset: [0, 5], blur: 0, spread: 0, color: SHADOW };
    Frame::new().fill(CREAM).stroke(OUTLINE).corner_radius(20).shadow(shadow).inner_margin(margin)
}

pub fn anchored(name: &str, anchor: Align2, offset: [f32; 2]) -> Area {
    Area::new(Id::new(name)).anchor(anchor, offset).fade_in(false).sense(Sense::CLICK)
}

/// A menu in the middle of the screen, with its title.
pub fn page(ctx: &Context, title: &str, width: f32, content: impl FnOnce(&mut Ui)) {
    let id = Id::new(title);
    let modal = Modal::new(id)
        .area(Modal::default_area(id).fade_in(false))
        .frame(panel(Margin::symmetric(36, 26)));
    modal.backdrop_color(Color32::from_rgba_unmultiplied(40, 50, 30, 110)).show(ctx, |ui| {
        ui.set_width(width);
        ui.vertical_centered(|ui| ui.label(strong(title, 40.0)));
        ui.add_space(4.0);
        content(ui);
    });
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

/// A row whose items are centred on one line.
pub fn row(ui: &mut Ui, height: f32, content: impl FnOnce(&mut Ui)) {
    cell(
        ui,
        Vec2::new(ui.available_width(), height),
        Layout::left_to_right(Align::Center),
        content,
    );
}

pub fn from_the_right(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    ui.with_layout(Layout::right_to_left(Align::Center), content);
}

/// A one-line field that the up and down arrows can leave.
pub fn text_field(
    ui: &mut Ui,
    text: &mut String,
    hint: &'static str,
    longest: usize,
    width: f32,
) -> Response {
    let keys = EventFilter { horizontal_arrows: true, ..EventFilter::default() };
    let field = TextEdit::singleline(text).char_limit(longest).hint_text(hint).event_filter(keys);
    let field = field.font(theme::regular(23.0)).margin(Margin::symmetric(12, 9));
    let TextEditOutput { response, mut state, galley, .. } = field.desired_width(width).show(ui);
    // So that typing replaces what is there.
    if !response.is_pointer_button_down_on() && is_newly_focused(ui, &response) {
        state.cursor.set_char_range(Some(CCursorRange::select_all(&galley)));
        state.store(ui.ctx(), response.id);
    }
    response.response
}

/// egui's own `gained_focus` misses a move made by the arrows.
pub fn is_newly_focused(ui: &Ui, response: &Response) -> bool {
    let note = |data: &mut egui::util::IdTypeMap| {
        std::mem::replace(data.get_temp_mut_or(Id::new("last focus"), Id::NULL), response.id)
    };
    response.has_focus() && ui.data_mut(note) != response.id
}

pub fn picture(ui: &mut Ui, drawing: impl Into<Drawing>, height: f32) {
    let drawing = drawing.into();
    let (rect, _) = ui.allocate_exact_size(size_at(&drawing, height), Sense::hover());
    paint(ui, &drawing, rect);
}

pub fn size_at(drawing: &Drawing, height: f32) -> Vec2 {
    Vec2::from(drawing.size()) * height / drawing.size()[1]
}

/// Each drawing at each height in pixels that it has been shown at.
#[derive(Clone, Default)]
struct Textures(HashMap<(Drawing, u32), TextureHandle>);

pub fn paint(ui: &Ui, drawing: &Drawing, rect: Rect) {
    let height = (rect.height() * ui.pixels_per_point()).round();
    let key = (drawing.clone(), height as u32);
    let known =
        ui.data_mut(|data| data.get_temp_mut_or_default::<Textures>(Id::NULL).0.get(&key).cloned());
    let texture = known.unwrap_or_else(|| {
        let pixels = drawing.paint(height / drawing.size()[1]);
        let image =
            ColorImage::from_rgba_premultiplied([pixels.width, pixels.height], &pixels.rgba);
        let texture = ui.ctx().load_texture("drawing", image, TextureOptions::LINEAR);
        ui.data_mut(|data| {
            let Textures(textures) = data.get_temp_mut_or_default(Id::NULL);
            if textures.len() >= MOST_TEXTURES {
                textures.clear();
            }
            textures.insert(key, texture.clone());
        });
        texture
    });
    let place = Rect::from_min_size(
        rect.min.round_to_pixels(ui.pixels_per_point()),
        texture.size_vec2() / ui.pixels_per_point(),
    );
    ui.painter().image(
        texture.id(),
        place,
        Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
        egui::Color32::WHITE,
    );
}
