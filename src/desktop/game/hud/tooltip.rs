//! A note that explains something, beside it. It takes no clicks.

use std::sync::Arc;

use bevy::prelude::Resource;
use bevy_egui::egui::{Color32, Context, Galley, Order, Rect, Vec2, pos2, vec2};

use super::bar_layout;
use super::context::HudContext;
use super::free_space::{Fit, FreeSpace};
use crate::desktop::ui::theme::{self, INK, OUTLINE};
use crate::desktop::ui::{pictures, widgets};
use crate::media::art::Drawing;

const WIDEST_LIST: f32 = 680.0;
const WIDEST_STRIP: f32 = 1360.0;
const STRIP_GAP: f32 = 22.0;
/// A list is easier to read, by as much as letters that are a twentieth larger.
const STRIP_COST: f32 = 0.05;
const PADDING: Vec2 = vec2(18.0, 12.0);
const ICON: f32 = 26.0;

/// The explanation and bounds of the control under the pointer, which sets them in each pass.
#[derive(Resource, Default)]
pub struct HoveredControl(pub Option<(Explanation, Rect)>);

/// The content of a tooltip: a title, and lines that may each have an icon.
#[derive(Debug, Default, PartialEq)]
pub struct Explanation {
    pub title: String,
    pub lines: Vec<(Option<Drawing>, String)>,
}

impl Explanation {
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), lines: Vec::new() }
    }

    pub fn line(mut self, icon: Option<Drawing>, text: impl Into<String>) -> Self {
        self.lines.push((icon, text.into()));
        self
    }

    /// Shows it as near to `subject` as there is room, and in the shape that hides less.
    pub fn show(&self, ctx: &Context, hud: &HudContext, subject: Rect) {
        let fit = |shape| FreeSpace::of(ctx, hud).fit(subject, |zoom| self.size(ctx, shape, zoom));
        let list = fit(Shape::List);
        let strip = (list.cost > STRIP_COST).then(|| fit(Shape::Strip));
        let (shape, Fit { rect, zoom, .. }) = match strip {
            Some(strip) if strip.cost + STRIP_COST < list.cost => (Shape::Strip, strip),
            _ => (Shape::List, list),
        };
        let area = bar_layout::area("tooltip", rect.min).order(Order::Tooltip).constrain(false);
        area.interactable(false).show(ctx, |ui| {
            ui.expand_to_include_rect(rect);
            let frame = widgets::panel(0).fill(Color32::WHITE).corner_radius(14);
            ui.painter().add(frame.paint(rect.shrink(OUTLINE.width)));
            for line in self.lay_out(ctx, shape, zoom) {
                let bounds = line.bounds.translate(rect.min.to_vec2() + zoom * PADDING);
                if let Some(drawing) = line.icon {
                    let room = Rect::from_min_size(bounds.min, Vec2::splat(zoom * ICON));
                    pictures::paint(ui, drawing, room);
                }
                ui.painter().galley(bounds.max - line.galley.size(), line.galley, INK);
            }
        });
    }

    fn lay_out(&self, ctx: &Context, shape: Shape, zoom: f32) -> Vec<PlacedLine<'_>> {
        let title = (None, &self.title, theme::bold((22.0 * zoom).round()));
        let font = theme::regular(20.0 * zoom);
        let lines = self.lines.iter().map(|(icon, text)| (icon.as_ref(), text, font.clone()));
        let widest = match shape {
            Shape::List => zoom * WIDEST_LIST,
            Shape::Strip => zoom * WIDEST_STRIP.min(ctx.content_rect().width() - 3.0 * PADDING.x),
        };
        let mut placed: Vec<PlacedLine> = Vec::new();
        for (icon, text, font) in std::iter::once(title).chain(lines) {
            let indent = if icon.is_some() { zoom * (ICON + 6.0) } else { 0.0 };
            let galley = ctx.fonts_mut(|it| it.layout(text.clone(), font, INK, widest - indent));
            let size = galley.size() + vec2(indent, 0.0);
            // In a strip, the lines with icons still start on a row of their own.
            let neighbour = placed
                .last()
                .filter(|last| shape == Shape::Strip && last.icon.is_some() == icon.is_some());
            let beside = neighbour.map(|last| {
                pos2(last.bounds.right() + zoom * STRIP_GAP, last.bounds.bottom() - size.y)
            });
            let fitting = beside.filter(|corner| corner.x + size.x <= widest);
            let corner = fitting.unwrap_or(pos2(0.0, extent(&placed).y));
            placed.push(PlacedLine { icon, galley, bounds: Rect::from_min_size(corner, size) });
        }
        placed
    }

    fn size(&self, ctx: &Context, shape: Shape, zoom: f32) -> Vec2 {
        extent(&self.lay_out(ctx, shape, zoom)) + 2.0 * zoom * PADDING
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// Each line under the last.
    List,
    /// Lines side by side, low enough for the gap between the tracks and the cards.
    Strip,
}

/// One line of an [`Explanation`], laid out from the corner of the note's content.
struct PlacedLine<'a> {
    icon: Option<&'a Drawing>,
    galley: Arc<Galley>,
    bounds: Rect,
}

fn extent(lines: &[PlacedLine]) -> Vec2 {
    lines.iter().fold(Vec2::ZERO, |size, line| size.max(line.bounds.max.to_vec2()))
}
