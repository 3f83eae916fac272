//! Where a note can stand over the table without hiding what a choice is made from.

use bevy_egui::egui::{Context, Pos2, Rect, Vec2, pos2};

use super::context::HudContext;
use super::{bar_layout, guide};
use crate::desktop::game::topic::Importance;
use crate::desktop::ui::widgets;

const GAP: f32 = 6.0;
/// A note shrinks by these steps where it has no room.
const ZOOMS: [f32; 7] = [1.0, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4];
/// What it costs if all of a note lies over something. Shrinking by a tenth costs about 0.1.
const OVER_NEEDED: f32 = 10_000.0;
const OFF_SCREEN: f32 = 1_000.0;
const OVER_IMPORTANT: f32 = 6.0;
const OVER_SUBJECT: f32 = 2.0;
const OVER_USEFUL: f32 = 0.9;
/// What it costs to stand a whole screen's height from the subject.
const FAR_AWAY: f32 = 0.2;

/// The screen, and the parts of it that a note should keep off, each with its cost.
pub struct FreeSpace {
    screen: Rect,
    obstacles: Vec<(Rect, f32)>,
}

/// Where a note goes, and how large its content is to be drawn.
#[derive(Clone, Copy)]
pub struct Fit {
    pub rect: Rect,
    pub zoom: f32,
    /// For what it hides, how small it is and how far it stands from its subject.
    pub cost: f32,
}

impl FreeSpace {
    pub fn of(ctx: &Context, hud: &HudContext) -> Self {
        let screen = ctx.content_rect();
        let on_table = hud.keep_clear.0.iter().map(|&(bounds, importance)| {
            let cost = match importance {
                Importance::Needed => OVER_NEEDED,
                Importance::Important => OVER_IMPORTANT,
                Importance::Useful => OVER_USEFUL,
            };
            (widgets::on_screen(&hud.canvas, bounds), cost)
        });
        // The row of controls runs on through the shortcuts.
        let controls = bar_layout::controls(ctx, hud).y_range();
        let controls = (Rect::from_x_y_ranges(screen.x_range(), controls), OVER_NEEDED);
        let words = (bar_layout::bar(ctx, hud), OVER_SUBJECT);
        let owl = hud.view.is_guided().then(|| (guide::room(hud), OVER_NEEDED));
        let obstacles = on_table.chain([controls, words]).chain(owl).collect();
        Self { screen: screen.shrink(GAP), obstacles }
    }

    /// The best place for a note about `subject`, which has the size `size_at` a zoom.
    pub fn fit(mut self, subject: Rect, size_at: impl Fn(f32) -> Vec2) -> Fit {
        self.obstacles.push((subject, OVER_SUBJECT));
        let mut best = Fit { rect: subject, zoom: 1.0, cost: f32::INFINITY };
        for zoom in ZOOMS {
            // It rises steeply, since tiny letters are worse than a hidden squirrel.
            let shrinking = (zoom.powi(-2) - 1.0) / 2.0;
            if best.cost <= shrinking {
                break;
            }
            for rect in self.places(subject.center(), size_at(zoom)) {
                if let Some(cost) = self.cost_under(best.cost - shrinking, rect, subject) {
                    best = Fit { rect, zoom, cost: shrinking + cost };
                }
            }
        }
        best
    }

    /// Along each axis, a good place is in line with the subject or up against an obstacle.
    fn places(&self, subject: Pos2, size: Vec2) -> Vec<Rect> {
        let [xs, ys] = [0, 1].map(|axis| {
            let beside =
                |(rect, _): &(Rect, f32)| [rect.min[axis] - GAP - size[axis], rect.max[axis] + GAP];
            let in_line = subject[axis] - size[axis] / 2.0;
            let starts = self.obstacles.iter().flat_map(beside).chain([in_line]);
            let on_screen = |start: f32| {
                start.min(self.screen.max[axis] - size[axis]).max(self.screen.min[axis]).round()
            };
            let mut starts = Vec::from_iter(starts.map(on_screen));
            starts.sort_by(f32::total_cmp);
            starts.dedup();
            starts
        });
        let column = |x: f32| ys.iter().map(move |&y| Rect::from_min_size(pos2(x, y), size));
        xs.into_iter().flat_map(column).collect()
    }

    /// The cost of a place, unless it reaches `limit`, which most do within a few obstacles.
    fn cost_under(&self, limit: f32, note: Rect, subject: Rect) -> Option<f32> {
        let overlap = |other: Rect| {
            let size = note.intersect(other).size().max(Vec2::ZERO);
            size.x * size.y / note.area()
        };
        let off_screen = OFF_SCREEN * (1.0 - overlap(self.screen));
        let distance = note.center().distance(subject.center()) / self.screen.height();
        self.obstacles.iter().try_fold(off_screen + FAR_AWAY * distance, |total, &(rect, cost)| {
            Some(total + cost * overlap(rect)).filter(|&total| total < limit)
        })
    }
}
