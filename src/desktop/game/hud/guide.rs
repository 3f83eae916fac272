//! What the owl says in the guided game.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Id, LayerId, Order, Shape, vec2};

use super::bar_layout;
use super::context::HudContext;
use crate::desktop::game::Zoom;
use crate::desktop::navigation::Pages;
use crate::desktop::ui::theme::{self, INK, OUTLINE};
use crate::desktop::ui::widgets;

const PADDING: egui::Vec2 = vec2(20.0, 14.0);
const NARROWEST: f32 = 320.0;

/// Three seats leave the right of the branch bare, between the trunk and the owl.
pub fn room(hud: &HudContext) -> egui::Rect {
    let floor = hud.canvas.floor();
    widgets::on_screen(&hud.canvas, Rect::new(92.0, floor + 185.0, 590.0, floor + 425.0))
}

pub fn show(
    mut contexts: EguiContexts,
    hud: HudContext,
    zoom: Res<Zoom>,
    pages: Res<Pages>,
) -> Result {
    let is_in_sight = *zoom == Zoom::Branch && pages.top().is_none();
    let text = hud.prompt.step.guide_words(&hud.view, hud.progress.round).filter(|_| is_in_sight);
    let Some(text) = text else { return Ok(()) };
    let ctx = contexts.ctx_mut()?;
    let painter = ctx.layer_painter(LayerId::new(Order::Background, Id::new("guide")));
    let bare = room(&hud);
    let width = (bare.width() - 2.0 * PADDING.x).max(NARROWEST);
    let font = theme::regular(if width > NARROWEST { 24.0 } else { 20.0 });
    let galley = painter.layout(text.into(), font, INK, width);
    let size = vec2(width, galley.size().y) + 2.0 * PADDING;
    let top = (bare.center().y - size.y / 2.0)
        .min(bar_layout::room_above(ctx, &hud.canvas).bottom() - size.y - 16.0);
    let left = bare.left().min(ctx.content_rect().right() - size.x - 8.0);
    let bubble = egui::Rect::from_min_size(egui::pos2(left, top), size);

    painter.add(widgets::panel(0).fill(egui::Color32::WHITE).paint(bubble));
    if width > NARROWEST {
        let root = bubble.right_center() + vec2(1.5, 0.0);
        let tail = vec![root - vec2(0.0, 16.0), root + vec2(30.0, 14.0), root + vec2(0.0, 16.0)];
        let filling = tail.iter().map(|&point| point - vec2(3.0, 0.0)).collect();
        painter.add(Shape::convex_polygon(filling, egui::Color32::WHITE, egui::Stroke::NONE));
        painter.add(Shape::line(tail, OUTLINE));
    }
    painter.galley(bubble.min + PADDING, galley, INK);
    Ok(())
}
