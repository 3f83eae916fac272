//! How the prompt bar, its options and its shortcuts share the bottom of the screen, in points.

use bevy_egui::egui::{Area, Context, Id, Margin, Pos2, Rect, Sense, vec2};

use crate::desktop::navigation::Shortcut;
use crate::desktop::platform::Canvas;

const WIDEST: f32 = 1230.0;
pub const ROW: f32 = 62.0;
pub const MARGIN: Margin = Margin { left: 14, right: 10, top: 8, bottom: 6 };
pub const SHORTCUT: [f32; 2] = [76.0, 64.0];
pub const SHORTCUT_PITCH: f32 = SHORTCUT[0] + 5.0;

/// The buttons on the bar's left and on its right, listed outwards.
/// Menu leads to whatever a narrow screen lacks.
pub fn shortcuts(ctx: &Context) -> [&'static [Shortcut]; 2] {
    match ctx.content_rect().width() {
        ..1000.0 => [&[Shortcut::Menu], &[]],
        ..1200.0 => [&[Shortcut::Menu], &[Shortcut::Speed]],
        ..1500.0 => [&[Shortcut::Rules, Shortcut::Menu], &[Shortcut::Standings, Shortcut::Speed]],
        _ => [
            &[Shortcut::Log, Shortcut::Rules, Shortcut::Menu],
            &[Shortcut::Standings, Shortcut::WholeTree, Shortcut::Speed],
        ],
    }
}

/// On a narrow screen the options stand in a tray above the bar, over the waiting squirrels.
pub fn has_tray(ctx: &Context) -> bool {
    ctx.content_rect().width() < 1500.0
}

/// The part of the screen above the bar.
pub fn room_above(ctx: &Context, canvas: &Canvas) -> Rect {
    let screen = ctx.content_rect();
    let taken = Canvas::SEATS_HEIGHT + canvas.bar_height();
    screen.with_max_y(screen.bottom() - taken * canvas.points_per_unit())
}

/// The bar's left and right edges, from the middle of the screen.
pub fn edges(ctx: &Context) -> [f32; 2] {
    let half = ctx.content_rect().width() / 2.0;
    shortcuts(ctx).map(|side| (half - 6.0 - SHORTCUT_PITCH * side.len() as f32).min(WIDEST / 2.0))
}

/// The bar itself, `lift` above the bottom of the screen.
pub fn bar(ctx: &Context, lift: f32) -> Rect {
    let [left, right] = edges(ctx);
    let bottom = ctx.content_rect().center_bottom() - vec2(0.0, lift);
    Rect::from_min_max(bottom - vec2(left, ROW + MARGIN.sum().y + 6.0), bottom + vec2(right, 0.0))
}

/// An area that keeps clicks from the table under it.
pub fn area(name: &str, corner: Pos2) -> Area {
    Area::new(Id::new(name)).fixed_pos(corner).fade_in(false).sense(Sense::CLICK)
}
