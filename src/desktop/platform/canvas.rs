//! The space that the table is laid out in, and the interface's place over it.

use bevy::prelude::*;

/// At an interface scale of 100%, egui's points make the window at least this large.
const LEAST: Vec2 = Vec2::new(1600.0, 900.0);
/// In points.
const BAR_HEIGHT: f32 = 82.0;
/// In points and units: the score sheet, and the tree that stands beside it at the end.
const SHEET_SIZE: Vec2 = Vec2::new(930.0, 690.0);
const RACE_WIDTH: f32 = 640.0;

/// The window, in units that give the table room whatever its pixels. y runs up from the middle.
#[derive(Resource, PartialEq)]
pub struct Canvas {
    pub size: Vec2,
    pub pixels_per_unit: f32,
    pub pixels_per_point: f32,
}

impl Canvas {
    /// The strip at the bottom that holds the seats' panels.
    pub const SEATS_HEIGHT: f32 = 120.0;

    /// The table fills what the prompt bar leaves, so a larger interface makes it a little smaller.
    pub fn fitting(pixels: Vec2, interface_scale: f32) -> Self {
        let pixels_per_point = interface_scale * (pixels / LEAST).min_element();
        let room = pixels - Vec2::Y * BAR_HEIGHT * pixels_per_point;
        let pixels_per_unit = (room / (LEAST - Vec2::Y * BAR_HEIGHT)).min_element();
        Self { size: pixels / pixels_per_unit, pixels_per_unit, pixels_per_point }
    }

    pub fn top(&self) -> f32 {
        self.size.y / 2.0
    }

    pub fn bottom(&self) -> f32 {
        -self.size.y / 2.0
    }

    pub fn points_per_unit(&self) -> f32 {
        self.pixels_per_unit / self.pixels_per_point
    }

    pub fn bar_height(&self) -> f32 {
        BAR_HEIGHT / self.points_per_unit()
    }

    /// Where the squirrels wait: just above the seats and the prompt bar.
    pub fn floor(&self) -> f32 {
        self.bottom() + Self::SEATS_HEIGHT + self.bar_height() + 34.0
    }

    /// The middles of the tree and of the score sheet, if they fit side by side.
    pub fn ceremony_columns(&self) -> Option<[f32; 2]> {
        let sheet = SHEET_SIZE / self.points_per_unit();
        let fits =
            sheet.x + RACE_WIDTH <= self.size.x && sheet.y + self.bar_height() <= self.size.y;
        fits.then_some([-sheet.x / 2.0, RACE_WIDTH / 2.0])
    }
}

impl Default for Canvas {
    fn default() -> Self {
        Self::fitting(LEAST, 1.0)
    }
}

/// Present while the canvas must leave room for the prompt bar.
#[derive(Resource)]
pub struct HasPromptBar;
