//! Plots in the game's look. They are pictures, so nothing about them can be dragged or zoomed.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Align2, Pos2, Sense, Ui, UiBuilder, Vec2, pos2, vec2};
use egui_plot::{Plot, PlotTransform, PlotUi};

use crate::desktop::ui::theme;

/// Left of the plot and under it, for the axes' labels.
const GUTTER: Vec2 = vec2(56.0, 30.0);

pub struct Axis {
    pub range: RangeInclusive<f64>,
    pub marks: Vec<(f64, String)>,
}

/// Returns where its values lie on the screen, and the pointer if that is over it.
pub fn show(
    ui: &mut Ui,
    size: Vec2,
    [across, up]: [Axis; 2],
    draw: impl FnOnce(&mut PlotUi),
) -> (PlotTransform, Option<Pos2>) {
    let (whole, response) = ui.allocate_exact_size(size, Sense::hover());
    let frame = whole.with_min_x(whole.left() + GUTTER.x).with_max_y(whole.bottom() - GUTTER.y);
    ui.painter().rect_filled(frame, 12.0, bevy_egui::egui::Color32::WHITE);
    let plot = Plot::new(response.id)
        .width(frame.width())
        .height(frame.height())
        .sense(Sense::empty())
        .allow_scroll(false)
        .allow_zoom(false)
        .show_axes(false)
        .show_background(false)
        .show_grid(false)
        .show_x(false)
        .show_y(false);
    let shown = plot.show(&mut ui.new_child(UiBuilder::new().max_rect(frame)), |plot| {
        plot.set_plot_bounds_x(across.range.clone());
        plot.set_plot_bounds_y(up.range.clone());
        up.marks.iter().for_each(|(y, _)| {
            plot.hline(egui_plot::HLine::new("", *y).stroke((1.5, theme::SAND)))
        });
        draw(plot);
    });
    // The plot's own labels fade out as they crowd, and ours must all be read.
    let write = |place, anchor, text| {
        ui.painter().text(place, anchor, text, theme::regular(18.0), theme::INK);
    };
    for (x, text) in &across.marks {
        write(
            pos2(shown.transform.position_from_point_x(*x), frame.bottom() + 4.0),
            Align2::CENTER_TOP,
            text,
        );
    }
    for (y, text) in &up.marks {
        write(
            pos2(frame.left() - 6.0, shown.transform.position_from_point_y(*y)),
            Align2::RIGHT_CENTER,
            text,
        );
    }
    (shown.transform, ui.ctx().pointer_hover_pos().filter(|_| ui.rect_contains_pointer(frame)))
}
