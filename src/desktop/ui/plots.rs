//! Plots in the game's look. They are pictures, so nothing about them can be dragged or zoomed.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Align2, Color32, Pos2, Sense, Ui, UiBuilder, Vec2, pos2, vec2};
use egui_plot::{HLine, Plot, PlotTransform, PlotUi};

use super::theme;

/// Left of the plot and under it, for the axes' labels.
const GUTTER: Vec2 = vec2(56.0, 30.0);

/// The range of one of a plot's axes, and its labelled marks.
pub struct Axis {
    pub range: RangeInclusive<f64>,
    pub marks: Vec<(f64, String)>,
}

/// Returns where its values lie on the screen, and the pointer if that is over it.
pub fn show(
    ui: &mut Ui,
    size: Vec2,
    [x_axis, y_axis]: [Axis; 2],
    draw: impl FnOnce(&mut PlotUi),
) -> (PlotTransform, Option<Pos2>) {
    let (whole, response) = ui.allocate_exact_size(size, Sense::hover());
    let frame = whole.with_min_x(whole.left() + GUTTER.x).with_max_y(whole.bottom() - GUTTER.y);
    ui.painter().rect_filled(frame, 12.0, Color32::WHITE);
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
        plot.set_plot_bounds_x(x_axis.range.clone());
        plot.set_plot_bounds_y(y_axis.range.clone());
        for (y, _) in &y_axis.marks {
            plot.hline(HLine::new("", *y).stroke((1.5, theme::SAND)));
        }
        draw(plot);
    });
    // The plot's own labels fade out as they crowd, and ours must all be read.
    let write = |place, anchor, text| {
        ui.painter().text(place, anchor, text, theme::regular(18.0), theme::INK);
    };
    for (x, text) in &x_axis.marks {
        let x = shown.transform.position_from_point_x(*x);
        write(pos2(x, frame.bottom() + 4.0), Align2::CENTER_TOP, text);
    }
    for (y, text) in &y_axis.marks {
        let y = shown.transform.position_from_point_y(*y);
        write(pos2(frame.left() - 6.0, y), Align2::RIGHT_CENTER, text);
    }
    (shown.transform, ui.ctx().pointer_hover_pos().filter(|_| ui.rect_contains_pointer(frame)))
}
