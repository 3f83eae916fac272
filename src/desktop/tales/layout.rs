//! Where a tale's picture, board and story stand on the canvas.

use bevy::prelude::*;

use crate::desktop::platform::Canvas;
use crate::media::art::tales::SCENE;

/// The parts of a tale's screen. A larger interface takes room from the picture.
pub struct TaleLayout {
    pub scale: f32,
    pub picture: Rect,
    /// Under the picture: the Challenge, or the party.
    pub board: Rect,
    /// Beside them: the story, and the options.
    pub column: Rect,
}

impl TaleLayout {
    pub fn on(canvas: &Canvas) -> Self {
        const GAP: f32 = 12.0;
        let scale = canvas.points_per_unit().clamp(0.66, 1.0);
        let size = canvas.size.min(Vec2::new(1760.0, 1100.0)) - 2.0 * GAP;
        let whole = Rect::from_center_size(Vec2::ZERO, size);
        let corner = Vec2::new(whole.min.x + SCENE[0] * scale, whole.max.y - SCENE[1] * scale);
        Self {
            scale,
            picture: Rect::from_corners(Vec2::new(whole.min.x, whole.max.y), corner),
            board: Rect::from_corners(whole.min, corner - Vec2::Y * GAP),
            column: Rect::from_corners(Vec2::new(corner.x + GAP, whole.min.y), whole.max),
        }
    }
}
