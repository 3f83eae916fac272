//! How far the flip of the bugs moved each score.

use bevy_egui::egui::{Align2, FontId, Rect, StrokeKind, Ui, Vec2, pos2, vec2};

use super::name_tag;
use crate::desktop::ui::{aside, pictures, strong, theme, widgets};
use crate::media::art::Part;
use crate::records::review::{BugLuck, Review};
use crate::rules::{Record, Seat, winners};
use crate::text::listed;

const ROW: f32 = 58.0;
/// Where each column begins, as a share of the width: the bugs, the bar, and the two scores.
const COLUMNS: [f32; 4] = [0.22, 0.42, 0.76, 0.9];

pub fn show(ui: &mut Ui, record: &Record, review: &Review) {
    let names = |seats: &[Seat]| listed(seats.iter().map(|&seat| &record.player(seat).name), "and");
    let actual = winners(&review.scores);
    let without_luck = review.winners_without_luck();
    let won = names(&actual);
    let verdict = if actual == without_luck {
        format!(
            "The bugs did not decide it: with average flips, {won} would have won all the same."
        )
    } else {
        let others = names(&without_luck);
        format!("The bugs decided it: {won} won, but with average flips {others} would have.")
    };
    widgets::paragraph(ui, strong(verdict, 22.0));
    ui.spacing_mut().item_spacing.y = 4.0;
    let (_, headings) = ui.allocate_space(vec2(ui.available_width(), 30.0));
    let titles = ["Flipped", "Points of luck", "Without luck", "Score"];
    for (index, heading) in titles.into_iter().enumerate() {
        write(ui, column(headings, index), heading, theme::bold(19.0));
    }
    let widest = review.bugs.iter().map(|luck| luck.swing.abs()).fold(4.0, f64::max);
    for ((luck, score), player) in review.bugs.iter().zip(&review.scores).zip(&record.players) {
        let band = widgets::band(ui, vec2(headings.width(), ROW), theme::SAND);
        name_tag(ui, band.with_max_x(column(band, 0).left()), player);
        flips(ui, column(band, 0), luck);
        bar(ui, column(band, 1), luck.swing, widest);
        write(ui, column(band, 2), &luck.even_total.to_string(), theme::regular(24.0));
        write(ui, column(band, 3), &score.total().to_string(), theme::bold(28.0));
    }
    let (_, faces) = record.game().setup().deck.rules.flipped();
    ui.add_space(6.0);
    let average = f64::from(faces.points(1, 1)) / 2.0;
    let note = format!(
        "A ladybug scores {} and a dark bug {}, so a bug is worth {average} on average. Luck is the points over or under that.",
        faces.ladybug, faces.dark
    );
    widgets::paragraph(ui, aside(note));
}

fn column(row: Rect, index: usize) -> Rect {
    let x = |share: f32| row.left() + share * row.width();
    row.with_min_x(x(COLUMNS[index])).with_max_x(x(COLUMNS.get(index + 1).copied().unwrap_or(1.0)))
}

fn write(ui: &Ui, room: Rect, text: &str, font: FontId) {
    let galley = widgets::fit(ui, text, font, theme::INK, room.width() - 4.0);
    ui.painter().galley(room.center() - galley.size() / 2.0, galley, theme::INK);
}

fn flips(ui: &Ui, room: Rect, luck: &BugLuck) {
    let room = room.shrink2(vec2((room.width() - 170.0).max(0.0) / 2.0, 0.0));
    let (left, right) = room.split_left_right_at_fraction(0.5);
    let halves = [(left, Part::Bug, luck.ladybugs), (right, Part::DarkBug, luck.dark)];
    for (half, part, count) in halves {
        let middle = half.left_center() + vec2(18.0, 0.0);
        pictures::paint_centred(ui, &part.into(), middle, Vec2::splat(34.0));
        let text = half.with_min_x(half.left() + 38.0);
        widgets::fitted(ui, text, &count.to_string(), theme::regular(22.0), theme::INK);
    }
}

/// To the right for good luck and to the left for bad, with its number on the other side.
fn bar(ui: &Ui, room: Rect, swing: f64, widest: f64) {
    let middle = room.center();
    let reach = (swing / widest) as f32 * (room.width() / 2.0 - 10.0);
    let bar = Rect::from_two_pos(middle - vec2(0.0, 13.0), middle + vec2(reach, 13.0));
    let (fill, anchor, gap) = if swing > 0.0 {
        (theme::GO, Align2::RIGHT_CENTER, -10.0)
    } else {
        (theme::ACCENT, Align2::LEFT_CENTER, 10.0)
    };
    ui.painter().rect(bar, 4.0, fill, (2.0, theme::INK), StrokeKind::Middle);
    let words = if swing == 0.0 { "none".into() } else { format!("{swing:+}").replace('-', "−") };
    ui.painter().text(pos2(middle.x + gap, middle.y), anchor, words, theme::bold(22.0), theme::INK);
}
