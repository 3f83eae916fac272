//! One game in a list: who played, how it stands, and what can be done with it.

use bevy_egui::egui::{Ui, Vec2, vec2};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::desktop::ui::{aside, pictures, strong, theme, widgets};
use crate::media::art::tokens;
use crate::records::challenge;
use crate::records::history::GameSummary;
use crate::ron_file::FileError;
use crate::rules::Colour;
use crate::text::listed;

pub const HEIGHT: f32 = 76.0;

/// The words and the badge of one game in a list.
#[derive(Clone)]
pub struct Row {
    pub heading: String,
    pub detail: String,
    /// The colour of its winner, or else of its first person. A damaged file has none.
    colour: Option<Colour>,
}

impl Row {
    pub fn of_game(game: &GameSummary, began: Option<Timestamp>) -> Self {
        let mut seats: Vec<_> = game.seats.iter().collect();
        seats.sort_by_key(|seat| (std::cmp::Reverse(seat.total), !seat.is_human));

        let heading = if game.is_finished {
            let scores = seats.iter().map(|seat| format!("{} {}", seat.name, seat.total));
            scores.collect::<Vec<_>>().join("  ·  ")
        } else {
            listed(seats.iter().map(|seat| &seat.name), "and")
        };
        let progress =
            (!game.is_finished).then(|| format!("Branch {} of {}", game.round + 1, game.rounds));
        let began = began
            .map(|time| time.to_zoned(TimeZone::system()).strftime("%-d %b %Y, %H:%M").to_string());
        let kind = game.mode.as_ref().map_or(game.deck.clone(), challenge::title);
        let bots = game.toughest_bot.map(|level| format!("toughest bot: {}", level.name()));
        let detail: Vec<String> =
            [progress, began, Some(kind), bots].into_iter().flatten().collect();
        Self { heading, detail: detail.join(" · "), colour: Some(seats[0].colour) }
    }

    pub fn of_damaged_file(error: &FileError) -> Self {
        let name = std::path::Path::new(&error.file).file_name().unwrap_or_default();
        let heading = format!("{} cannot be opened", name.display());
        Self { heading, detail: error.problems[0].to_string(), colour: None }
    }

    /// Leaves room at the right for `count` buttons, and tells `buttons` the size of each.
    pub fn show(&self, ui: &mut Ui, count: usize, buttons: impl FnOnce(&mut Ui, [f32; 2])) {
        widgets::row(ui, HEIGHT, |ui| {
            let button = if ui.available_width() > 900.0 { 150.0 } else { 112.0 };
            let width = ui.available_width() - count as f32 * (button + 12.0);
            let fill = if self.colour.is_some() { theme::SAND } else { theme::BLUSH };
            let mut room = widgets::band(ui, vec2(width, HEIGHT), fill).shrink2(vec2(14.0, 7.0));
            if let Some(colour) = self.colour {
                let middle = room.left_center() + vec2(20.0, 0.0);
                pictures::paint_centred(ui, &tokens::badge(colour), middle, Vec2::splat(40.0));
                room.min.x += 52.0;
            }
            widgets::lines_in(ui, room, [strong(&self.heading, 23.0), aside(&self.detail)]);
            buttons(ui, [button, 56.0]);
        });
    }
}
