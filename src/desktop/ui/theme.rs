//! egui in the table's colours, type and units.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{
    self, Color32, FontData, FontDefinitions, FontFamily, FontId, Painter, Stroke, StrokeKind,
};

use super::pictures;
use super::right_to_left::RightToLeftText;
use crate::desktop::platform::paint::cache::SharedPaintCache;
use crate::desktop::platform::{Canvas, FrameSet};
use crate::media::art::palette::{self, Rgb};

pub const INK: Color32 = colour(palette::INK);
pub const SOFT_INK: Color32 = colour(palette::SOFT_INK);
pub const CREAM: Color32 = colour(palette::CREAM);
pub const SAND: Color32 = colour(palette::SAND);
pub const GO: Color32 = colour(palette::GO);
pub const GLOW: Color32 = colour(palette::GLOW);
pub const ACCENT: Color32 = colour(palette::ACCENT);
pub const ALARM: Color32 = colour(palette::ALARM);
pub const BLUSH: Color32 = colour(palette::BLUSH);
pub const SHADOW: Color32 = Color32::from_rgba_premultiplied(15, 9, 6, 64);
pub const OUTLINE: Stroke = Stroke { width: 3.0, color: INK };

pub const fn colour(Rgb(r, g, b): Rgb) -> Color32 {
    Color32::from_rgb(r, g, b)
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

/// Ringed in ink as well, so that it shows on any ground and to any eye.
pub fn focus_ring(painter: &Painter, rect: egui::Rect, radius: f32) {
    ring(painter, rect, radius, ACCENT);
}

pub fn ring(painter: &Painter, rect: egui::Rect, radius: f32, lining: Color32) {
    for (width, colour) in [(7.0, INK), (4.5, lining)] {
        painter.rect_stroke(rect, radius, Stroke::new(width, colour), StrokeKind::Outside);
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Applied>().add_systems(Update, apply.after(FrameSet::Input));
}

/// Whether egui has been given the fonts and the style.
#[derive(Resource, Default)]
pub struct Applied(bool);

pub fn is_applied(applied: Res<Applied>) -> bool {
    applied.0
}

fn apply(
    mut contexts: EguiContexts,
    canvas: Res<Canvas>,
    window: Single<&Window>,
    cache: Res<SharedPaintCache>,
    mut applied: ResMut<Applied>,
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    ctx.set_zoom_factor(canvas.pixels_per_point / window.scale_factor());
    if !applied.0 {
        applied.0 = true;
        ctx.options_mut(|options| {
            options.zoom_with_keyboard = false;
            // However long a small hand holds the button down.
            options.input_options.max_click_duration = f64::INFINITY;
        });
        pictures::share_cache(ctx, &cache);
        ctx.add_plugin(RightToLeftText);
        ctx.set_fonts(own_fonts());
        ctx.set_theme(egui::Theme::Light);
        ctx.all_styles_mut(set_style);
    }
}

fn own_fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (name, family, bytes) in [
        ("noto", regular(0.0).family, notosans::REGULAR_TTF),
        ("noto bold", bold(0.0).family, notosans::BOLD_TTF),
    ] {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(family, [vec![name.into()], fallbacks.clone()].concat());
    }
    fonts
}

fn set_style(style: &mut egui::Style) {
    style.text_styles.insert(egui::TextStyle::Body, regular(22.0));
    style.spacing.item_spacing = egui::vec2(12.0, 10.0);
    style.spacing.scroll =
        egui::style::ScrollStyle { bar_width: 14.0, ..egui::style::ScrollStyle::solid() };
    style.scroll_animation = egui::style::ScrollAnimation::none();
    style.animation_time = 0.0;
    style.interaction.selectable_labels = false;

    let visuals = &mut style.visuals;
    visuals.override_text_color = Some(INK);
    visuals.weak_text_color = Some(SOFT_INK);
    visuals.extreme_bg_color = SAND;
    visuals.text_edit_bg_color = Some(Color32::WHITE);
    visuals.selection = egui::style::Selection { bg_fill: GLOW, stroke: Stroke::new(4.0, INK) };
    visuals.text_cursor.stroke = Stroke::new(2.0, INK);
    // A blinking cursor would keep the window awake.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for widget in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
        widget.bg_fill = colour(palette::PALE_WOOD);
        widget.bg_stroke = Stroke::new(2.0, INK);
        widget.corner_radius = 12.into();
    }
}
