//! How the prompt bar, its options and its shortcuts share the bottom of the screen, in points.

use bevy_egui::egui::{Area, Context, Id, Margin, Pos2, Rect, Sense, vec2};

use super::context::HudContext;
use crate::desktop::navigation::Shortcut;
use crate::desktop::platform::Canvas;

const WIDEST: f32 = 1230.0;
pub const ROW: f32 = 62.0;
pub const MARGIN: Margin = Margin { left: 14, right: 10, top: 8, bottom: 6 };
pub const SHORTCUT: [f32; 2] = [76.0, 64.0];
pub const SHORTCUT_PITCH: f32 = SHORTCUT[0] + 5.0;
/// What the bar needs for its most crowded step, with its words beside the controls or above them.
const ONE_ROW_WIDTH: f32 = 1100.0;
const TWO_ROW_WIDTH: f32 = 720.0;
const SCREEN_MARGIN: f32 = 6.0;
/// The buttons on the bar's left and on its right, listed outwards, from the most to the fewest.
const SHORTCUTS: [[&[Shortcut]; 2]; 4] = {
    use Shortcut::{Log, Menu, React, Rules, Speed, WholeTree};
    [
        [&[Log, Rules, Menu], &[React, WholeTree, Speed]],
        [&[Rules, Menu], &[React, Speed]],
        [&[Menu], &[React]],
        [&[Menu], &[]],
    ]
};

/// As many as leave the bar its room. Menu leads to whatever a narrow screen lacks.
pub fn shortcuts(ctx: &Context, canvas: &Canvas) -> [&'static [Shortcut]; 2] {
    let bar = if canvas.has_two_row_bar() { TWO_ROW_WIDTH } else { ONE_ROW_WIDTH };
    let spare = ctx.content_rect().width() - 2.0 * SCREEN_MARGIN - bar;
    let fits = |[left, right]: &[&[Shortcut]; 2]| {
        SHORTCUT_PITCH * (left.len() + right.len()) as f32 <= spare
    };
    SHORTCUTS.into_iter().find(fits).unwrap_or(SHORTCUTS[SHORTCUTS.len() - 1])
}

/// The part of the screen above the bar.
pub fn room_above(ctx: &Context, canvas: &Canvas) -> Rect {
    let screen = ctx.content_rect();
    let taken = Canvas::SEATS_HEIGHT + canvas.bar_height();
    screen.with_max_y(screen.bottom() - taken * canvas.points_per_unit())
}

/// The bar's left and right edges, from the middle of the screen.
pub fn edges(ctx: &Context, canvas: &Canvas) -> [f32; 2] {
    let half = ctx.content_rect().width() / 2.0;
    shortcuts(ctx, canvas)
        .map(|side| (half - SCREEN_MARGIN - SHORTCUT_PITCH * side.len() as f32).min(WIDEST / 2.0))
}

/// The bar's row of controls.
pub fn controls(ctx: &Context, hud: &HudContext) -> Rect {
    let [left, right] = edges(ctx, &hud.canvas);
    let bottom = ctx.content_rect().center_bottom() - vec2(0.0, hud.bar_lift());
    Rect::from_min_max(bottom - vec2(left, ROW + MARGIN.sum().y + 6.0), bottom + vec2(right, 0.0))
}

/// The whole bar: its controls, and any row of words above them.
pub fn bar(ctx: &Context, hud: &HudContext) -> Rect {
    let controls = controls(ctx, hud);
    controls.with_min_y(controls.bottom() - hud.canvas.bar_height() * hud.canvas.points_per_unit())
}

/// An area that keeps clicks from the table under it.
pub fn area(name: &str, corner: Pos2) -> Area {
    Area::new(Id::new(name)).fixed_pos(corner).fade_in(false).sense(Sense::CLICK)
}
