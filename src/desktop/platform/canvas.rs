//! The space that the table is laid out in, and the interface's place over it.

use bevy::prelude::*;

/// At an interface scale of 100%, egui's points make the window at least this large.
const LEAST: Vec2 = Vec2::new(1600.0, 900.0);
/// In points: the prompt bar's row of controls, and the row that its words get on a screen that
/// is too narrow to have them beside the controls.
const CONTROLS_HEIGHT: f32 = 82.0;
const WORDS_HEIGHT: f32 = 56.0;
const NARROW: f32 = 1200.0;
/// In units: the least height that the table needs besides the prompt bar.
const TABLE_HEIGHT: f32 = 797.0;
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

    /// The table fills what the prompt bar leaves, so a very large interface makes it smaller.
    pub fn fitting(pixels: Vec2, interface_scale: f32) -> Self {
        let full_size = (pixels / LEAST).min_element();
        let pixels_per_point = interface_scale * full_size;
        let room = pixels.y - bar_points(pixels.x / pixels_per_point) * pixels_per_point;
        let pixels_per_unit = full_size.min(room / TABLE_HEIGHT);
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
        bar_points(self.width_in_points()) / self.points_per_unit()
    }

    /// Whether the prompt's words stand in a row of their own, above its controls.
    pub fn has_two_row_bar(&self) -> bool {
        self.width_in_points() < NARROW
    }

    fn width_in_points(&self) -> f32 {
        self.size.x * self.points_per_unit()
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

fn bar_points(screen_width: f32) -> f32 {
    if screen_width < NARROW { CONTROLS_HEIGHT + WORDS_HEIGHT } else { CONTROLS_HEIGHT }
}

impl Default for Canvas {
    fn default() -> Self {
        Self::fitting(LEAST, 1.0)
    }
}

/// Present while the canvas must leave room for the prompt bar.
#[derive(Resource)]
pub struct HasPromptBar;
