//! The table of scores, for the standings, the ceremony and the results.

use bevy_egui::egui::{Pos2, Rect, Sense, Ui, Vec2, pos2, vec2};

use crate::desktop::game::score_reveal::ScoreLine;
use crate::desktop::ui::theme::{self, INK};
use crate::desktop::ui::{pictures, widgets};
use crate::media::art::{Part, tokens};
use crate::rules::{Player, PublicState, Rules, Stash, Treat, descriptions};

pub const WIDTH: f32 = 860.0;
const NAME_SHARE: f32 = 0.29;
/// Where a deck has many treats.
const LEAST_NAME_SHARE: f32 = 0.2;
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

/// `counting` is the treat to ring.
pub fn show(ui: &mut Ui, game: &PublicState, rows: &[Row], counting: Option<Treat>) {
    let PublicState { rules, treats, .. } = game;
    let size = vec2(ui.available_width(), HEADINGS + rows.len() as f32 * (ROW + 4.0));
    let (sheet, _) = ui.allocate_exact_size(size, Sense::hover());
    let has_wins = rows.iter().any(|row| row.wins.is_some());
    let (total, wins) = (treats.len(), treats.len() + 1);
    let columns = if has_wins { wins + 1 } else { total + 1 };
    let name_share = if columns > 7 { LEAST_NAME_SHARE } else { NAME_SHARE };
    let column = size.x * (1.0 - name_share) / columns as f32;
    let x = |index: usize| sheet.left() + size.x * name_share + column * (index as f32 + 0.5);
    let write = |text: &str, index, y, font| {
        let line = widgets::fit(ui, text, font, INK, column - 4.0);
        ui.painter().galley(pos2(x(index), y) - line.size() / 2.0, line, INK);
    };

    let heading = theme::bold((column / 4.4).min(19.0));
    for (index, &treat) in treats.iter().enumerate() {
        let middle = pos2(x(index), sheet.top() + 22.0);
        pictures::paint_centred(ui, &tokens::icon(&rules[treat]), middle, Vec2::splat(38.0));
        write(&rules[treat].title(), index, sheet.top() + 52.0, heading.clone());
    }
    write("Total", total, sheet.top() + 52.0, heading.clone());
    if has_wins {
        write("Wins", wins, sheet.top() + 30.0, heading.clone());
        write("tonight", wins, sheet.top() + 52.0, heading);
    }

    for (place, row) in rows.iter().enumerate() {
        let corner = sheet.min + vec2(0.0, HEADINGS + place as f32 * (ROW + 4.0));
        let band = Rect::from_min_size(corner, vec2(size.x, ROW));
        ui.painter().rect_filled(band, 14.0, if row.leads { theme::GLOW } else { theme::SAND });
        paint_name(ui, row, band.with_max_x(x(0) - column / 2.0));
        // Scores of modded decks can run to eight digits.
        let number = |points: i32, size: f32| {
            theme::bold(size.min(1.6 * column / points.to_string().len() as f32).floor())
        };
        for (index, &treat) in treats.iter().enumerate() {
            let points = row.line.points[treat.index()];
            let text = points.map_or("?".into(), descriptions::signed);
            write(&text, index, band.top() + 20.0, number(points.unwrap_or(0), 26.0));
            let y = band.top() + 47.0;
            if rules[treat].scoring.is_flipped() && row.line.ladybugs + row.line.dark_bugs > 0 {
                paint_flipped_bugs(ui, rules, row.line, pos2(x(index), y), column);
            } else {
                let font = theme::regular((column / 4.6).min(17.0).floor());
                write(&format!("from {}", row.stash.count(treat)), index, y, font);
            }
        }
        write(
            &descriptions::signed(row.line.total()),
            total,
            band.center().y,
            number(row.line.total(), 34.0),
        );
        if let Some(count) = row.wins {
            write(&count.to_string(), wins, band.center().y, theme::regular(26.0));
        }
    }
    if let Some(index) = treats.iter().position(|&treat| Some(treat) == counting) {
        let middle = pos2(x(index), sheet.center().y);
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

fn paint_flipped_bugs(ui: &Ui, rules: &Rules, line: ScoreLine, middle: Pos2, width: f32) {
    for (is_ladybug, count, left) in
        [(true, line.ladybugs, -width / 2.0 + 2.0), (false, line.dark_bugs, 0.0)]
    {
        let icon = Rect::from_min_size(middle + vec2(left, -10.0), Vec2::splat(20.0));
        pictures::paint(ui, &tokens::bug_face(rules, is_ladybug), icon);
        let room = icon.with_min_x(icon.right()).with_max_x(icon.left() + width / 2.0 + 4.0);
        widgets::fitted(ui, room, &count.to_string(), theme::regular(17.0), INK);
    }
}
