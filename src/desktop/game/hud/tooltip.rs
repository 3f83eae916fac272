//! A note that explains something, beside it. It takes no clicks.

use std::sync::Arc;

use bevy::prelude::Resource;
use bevy_egui::egui::{Color32, Context, Galley, Order, Rect, Vec2, vec2};

use super::bar_layout;
use super::context::HudContext;
use super::free_space::{Fit, FreeSpace};
use crate::desktop::ui::theme::{self, INK, OUTLINE};
use crate::desktop::ui::{pictures, widgets};
use crate::media::art::Drawing;

const WIDEST: f32 = 680.0;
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

    /// Shows it as near to `subject` as there is room.
    pub fn show(&self, ctx: &Context, hud: &HudContext, subject: Rect) {
        let size_at = |zoom| self.size(ctx, zoom);
        let Fit { rect, zoom } = FreeSpace::of(ctx, hud).fit(subject, size_at);
        let area = bar_layout::area("tooltip", rect.min).order(Order::Tooltip).constrain(false);
        area.interactable(false).show(ctx, |ui| {
            ui.expand_to_include_rect(rect);
            let frame = widgets::panel(0).fill(Color32::WHITE).corner_radius(14);
            ui.painter().add(frame.paint(rect.shrink(OUTLINE.width)));
            let mut corner = rect.min + zoom * PADDING;
            for Row { icon, indent, galley } in self.rows(ctx, zoom) {
                if let Some(drawing) = icon {
                    let room = Rect::from_min_size(corner, Vec2::splat(zoom * ICON));
                    pictures::paint(ui, drawing, room);
                }
                let height = galley.size().y;
                ui.painter().galley(corner + vec2(indent, 0.0), galley, INK);
                corner.y += height;
            }
        });
    }

    fn rows(&self, ctx: &Context, zoom: f32) -> Vec<Row<'_>> {
        let title = (None, &self.title, theme::bold((22.0 * zoom).round()));
        let font = theme::regular(20.0 * zoom);
        let lines = self.lines.iter().map(|(icon, text)| (icon.as_ref(), text, font.clone()));
        let mut rows = Vec::new();
        for (icon, text, font) in std::iter::once(title).chain(lines) {
            let indent = if icon.is_some() { zoom * (ICON + 6.0) } else { 0.0 };
            let width = zoom * WIDEST - indent;
            let galley = ctx.fonts_mut(|fonts| fonts.layout(text.clone(), font, INK, width));
            rows.push(Row { icon, indent, galley });
        }
        rows
    }

    fn size(&self, ctx: &Context, zoom: f32) -> Vec2 {
        let content = self.rows(ctx, zoom).into_iter().fold(Vec2::ZERO, |size, row| {
            vec2(size.x.max(row.indent + row.galley.size().x), size.y + row.galley.size().y)
        });
        content + 2.0 * zoom * PADDING
    }
}

/// One line of an [`Explanation`], laid out.
struct Row<'a> {
    icon: Option<&'a Drawing>,
    indent: f32,
    galley: Arc<Galley>,
}
