//! A player's wins at each kind of table, and their best scores.

use bevy_egui::egui::{Rect, Ui, vec2};
use jiff::tz::TimeZone;

use super::{heading, share};
use crate::bots::Level;
use crate::desktop::ui::{aside, theme, widgets};
use crate::records::challenge::ladder::{self, RungStatus};
use crate::records::challenge::{self, daily};
use crate::records::history::Career;
use crate::rules::SEAT_COUNTS;
use crate::text::counted;

const ROW: f32 = 40.0;
const TABLES: [(Option<Level>, &str); 4] = [
    (Some(Level::Easy), "Easy"),
    (Some(Level::Normal), "Normal"),
    (Some(Level::Expert), "Expert"),
    (None, "No bots"),
];

pub fn show(ui: &mut Ui, career: &Career) {
    ui.spacing_mut().item_spacing.y = 4.0;
    heading(ui, format!("Games won: {}", share(career.wins)));
    wins_by_table(ui, career);
    let rungs = ladder::standings(Some(career));
    let cleared = rungs.iter().filter(|&&standing| standing == RungStatus::Cleared).count();
    let streak = counted(career.streak(daily::today()) as u64, "day");
    let ladder = format!("Ladder: {cleared} of {} rungs", rungs.len());
    let note = format!("{ladder}. Daily streak: {streak}. Practice is not counted.");
    widgets::paragraph(ui, aside(note));
    ui.add_space(10.0);
    heading(ui, "Best scores");
    for (game, seat) in &career.best {
        let summary = &game.summary;
        let band = widgets::band(ui, vec2(ui.available_width(), ROW), theme::SAND);
        let (score, about) =
            band.shrink2(vec2(14.0, 0.0)).split_left_right_at_x(band.left() + 96.0);
        let day = game
            .began()
            .map(|time| time.to_zoned(TimeZone::system()).strftime(" · %-d %b %Y").to_string());
        let kind = summary.mode.as_ref().map_or(summary.deck.clone(), challenge::title);
        let words = format!("{kind} · {} seats{}", summary.seats.len(), day.unwrap_or_default());
        let total = summary.seats[*seat].total.to_string();
        widgets::fitted(ui, score, &total, theme::bold(24.0), theme::INK);
        widgets::fitted(ui, about, &words, theme::regular(20.0), theme::INK);
    }
    ui.add_space(10.0);
}

fn wins_by_table(ui: &mut Ui, career: &Career) {
    let cell = |row: Rect, column: usize| {
        row.left_center() + vec2(row.width() * (0.335 + 0.19 * column as f32), 0.0)
    };
    let label = |ui: &Ui, row: Rect, text, font| {
        widgets::fitted(ui, row.shrink2(vec2(14.0, 0.0)), text, font, theme::INK)
    };
    let (_, headings) = ui.allocate_space(vec2(ui.available_width(), 28.0));
    label(ui, headings, "Toughest bot", theme::regular(18.0));
    for (column, seats) in SEAT_COUNTS.enumerate() {
        let heading = format!("{seats} seats");
        widgets::centred(ui, cell(headings, column), heading, theme::regular(18.0));
    }
    for (level, name) in TABLES {
        let band = widgets::band(ui, vec2(headings.width(), ROW), theme::SAND);
        label(ui, band, name, theme::bold(20.0));
        for (column, seats) in SEAT_COUNTS.enumerate() {
            let wins = career.wins_by_table.get(&(level, seats));
            let words =
                wins.map_or("–".into(), |wins| format!("{} of {}", wins.hits, wins.tries));
            widgets::centred(ui, cell(band, column), words, theme::regular(20.0));
        }
    }
}
