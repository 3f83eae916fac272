//! The table of scores, for the standings, the ceremony and the results.

use bevy_egui::egui::{Pos2, Rect, Sense, Ui, Vec2, pos2, vec2};

use crate::desktop::game::score_reveal::ScoreLine;
use crate::desktop::ui::theme::{self, INK};
use crate::desktop::ui::{pictures, widgets};
use crate::media::art::{Part, tokens};
use crate::rules::{Category, Player, Stash};

pub const WIDTH: f32 = 860.0;
const NAME_SHARE: f32 = 0.29;
const HEADINGS: f32 = 66.0;
const ROW: f32 = 62.0;

/// One player's row of the score sheet.
pub struct Row<'a> {
    pub player: &'a Player,
    pub stash: Stash,
    pub line: ScoreLine,
    pub leads: bool,
    /// For the results' last column.
    pub wins: Option<u32>,
}

/// `counting` is the category to ring.
pub fn show(ui: &mut Ui, rows: &[Row], counting: Option<Category>) {
    let size = vec2(ui.available_width(), HEADINGS + rows.len() as f32 * (ROW + 4.0));
    let (sheet, _) = ui.allocate_exact_size(size, Sense::hover());
    let has_wins = rows.iter().any(|row| row.wins.is_some());
    let column = size.x * (1.0 - NAME_SHARE) / if has_wins { 7.0 } else { 6.0 };
    let x = |index: usize| sheet.left() + size.x * NAME_SHARE + column * (index as f32 + 0.5);
    let write = |text: &str, index, y, font| widgets::centred(ui, pos2(x(index), y), text, font);

    let heading = theme::bold((column / 4.4).min(19.0));
    for (index, category) in Category::ALL.into_iter().enumerate() {
        let middle = pos2(x(index), sheet.top() + 22.0);
        pictures::paint_centred(ui, &tokens::icon(category).into(), middle, Vec2::splat(38.0));
        write(category.name(), index, sheet.top() + 52.0, heading.clone());
    }
    write("Total", 5, sheet.top() + 52.0, heading.clone());
    if has_wins {
        write("Wins", 6, sheet.top() + 30.0, heading.clone());
        write("tonight", 6, sheet.top() + 52.0, heading);
    }

    for (place, row) in rows.iter().enumerate() {
        let corner = sheet.min + vec2(0.0, HEADINGS + place as f32 * (ROW + 4.0));
        let band = Rect::from_min_size(corner, vec2(size.x, ROW));
        ui.painter().rect_filled(band, 14.0, if row.leads { theme::GLOW } else { theme::SAND });
        paint_name(ui, row, band.with_max_x(x(0) - column / 2.0));
        // Scores of modded decks can run to eight digits.
        let number = |points: u32, size: f32| {
            theme::bold(size.min(1.6 * column / points.to_string().len() as f32).floor())
        };
        for (index, category) in Category::ALL.into_iter().enumerate() {
            let points = row.line.points[index];
            let text = points.map_or("?".into(), |points| points.to_string());
            write(&text, index, band.top() + 20.0, number(points.unwrap_or(0), 26.0));
            let y = band.top() + 47.0;
            if category == Category::Bugs && row.line.ladybugs + row.line.dark_bugs > 0 {
                paint_flipped_bugs(ui, row.line, pos2(x(index), y), column);
            } else {
                let font = theme::regular((column / 4.6).min(17.0).floor());
                write(&format!("from {}", category.count(&row.stash)), index, y, font);
            }
        }
        write(&row.line.total().to_string(), 5, band.center().y, number(row.line.total(), 34.0));
        if let Some(wins) = row.wins {
            write(&wins.to_string(), 6, band.center().y, theme::regular(26.0));
        }
    }
    if let Some(category) = counting {
        let middle = pos2(x(category as usize), sheet.center().y);
        let ring = Rect::from_center_size(middle, vec2(column - 8.0, size.y - 4.0));
        theme::focus_ring(ui.painter(), ring, 12.0);
    }
}

fn paint_name(ui: &Ui, row: &Row, room: Rect) {
    let middle = room.left_center() + vec2(28.0, if row.leads { 9.0 } else { 0.0 });
    let badge = Rect::from_center_size(middle, Vec2::splat(36.0));
    pictures::paint(ui, &tokens::badge(row.player.colour), badge);
    if row.leads {
        let above = badge.center_top() - vec2(0.0, 7.0);
        pictures::paint_centred(ui, &Part::Wreath.into(), above, vec2(48.0, 30.0));
    }
    // A name that is too long for one line takes two.
    let room = room.with_min_x(room.left() + 56.0);
    let mut name = widgets::fit(ui, &row.player.name, theme::bold(23.0), INK, room.width());
    if name.elided || name.size().y < 24.0 {
        name = ui.painter().layout(row.player.name.clone(), theme::bold(16.0), INK, room.width());
    }
    ui.painter().galley(room.left_center() - vec2(0.0, name.size().y / 2.0), name, INK);
}

fn paint_flipped_bugs(ui: &Ui, line: ScoreLine, middle: Pos2, width: f32) {
    for (part, count, left) in
        [(Part::Bug, line.ladybugs, -width / 2.0 + 2.0), (Part::DarkBug, line.dark_bugs, 0.0)]
    {
        let icon = Rect::from_min_size(middle + vec2(left, -10.0), Vec2::splat(20.0));
        pictures::paint(ui, &part.into(), icon);
        let room = icon.with_min_x(icon.right()).with_max_x(icon.left() + width / 2.0 + 4.0);
        widgets::fitted(ui, room, &count.to_string(), theme::regular(17.0), INK);
    }
}
