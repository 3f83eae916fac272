//! Each seat's chance to win as the game went on, and the point where it turned.

use bevy_egui::egui::{Align2, Color32, Rect, Ui, Vec2, pos2, vec2};
use egui_plot::{Line, PlotPoint, Span};

use super::{gain_words, name_tag, percent, right_aligned};
use crate::desktop::ui::plots::{self, Axis};
use crate::desktop::ui::{aside, page, pictures, strong, theme, widgets};
use crate::media::art::{palette, tokens};
use crate::records::review::Review;
use crate::rules::{Record, Seat, winners};
use crate::text::listed;

const LEGEND: f32 = 250.0;

pub fn show(ui: &mut Ui, record: &Record, review: &Review) {
    let lines: Vec<Vec<f64>> = record.game().seats().map(|seat| review.chances.of(seat)).collect();
    let turn = review.chances.turning_point(&winners(&review.scores));
    let height = if page::is_cramped(ui.ctx()) { 200.0 } else { 400.0 };
    ui.label("Each squirrel's chance to win, after each branch");
    ui.horizontal_top(|ui| {
        let size = vec2(ui.available_width() - LEGEND - 12.0, height);
        let pointed = plot(ui, size, record, &lines, turn.map(|(round, _)| round));
        // After the bugs, there is nothing to tell but who won.
        let point =
            pointed.unwrap_or(turn.map_or(0, |(round, _)| review.picks.len().min(round + 1)));
        legend(ui, vec2(LEGEND, height), record, &lines, point);
    });
    let words = turn.map_or("Nobody ever pulled ahead.".into(), |(round, seat)| {
        turning_words(record, review, round, seat)
    });
    widgets::paragraph(ui, strong(words, 22.0));
    let so_far = if review.chances.is_complete() { "" } else { " so far" };
    let playouts = review.chances.playouts();
    let note = format!(
        "These are estimates. From each point, evenly matched bots played the rest of the game {playouts} times{so_far}, not knowing the cards above."
    );
    widgets::paragraph(ui, aside(note));
}

/// Returns the point that the pointer is at.
fn plot(
    ui: &mut Ui,
    size: Vec2,
    record: &Record,
    lines: &[Vec<f64>],
    turn: Option<usize>,
) -> Option<usize> {
    let last = lines[0].len() - 1;
    let stride = (last as f32 * 44.0 / size.x).ceil() as usize;
    let mark = |point: usize| match point {
        0 => Some("Start".into()),
        _ if point == last => Some("Bugs".into()),
        _ => (point.is_multiple_of(stride) && point + stride <= last).then(|| point.to_string()),
    };
    let margin = 0.04 * last as f64;
    let x_axis = Axis {
        range: -margin..=last as f64 + margin,
        marks: (0..=last).filter_map(|point| Some((point as f64, mark(point)?))).collect(),
    };
    // There is a line's room above 100%, to name the turning point in.
    let ceiling = 1.0 + f64::from(48.0 / size.y);
    let y_axis = Axis {
        range: -0.06..=ceiling,
        marks: [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| (share, percent(share))).into(),
    };
    let (transform, pointer) = plots::show(ui, size, [x_axis, y_axis], |plot| {
        if let Some(round) = turn {
            let span = Span::new("", round as f64..=round as f64 + 1.0).border_width(0.0);
            plot.span(span.fill(theme::GLOW.lerp_to_gamma(Color32::WHITE, 0.6)));
        }
        for (line, player) in lines.iter().zip(&record.players) {
            // In ink first, so that white fur shows on white.
            for stroke in [(7.0, theme::INK), (4.0, theme::colour(palette::fur(player.colour)))] {
                plot.line(Line::new("", egui_plot::PlotPoints::from_ys_f64(line)).stroke(stroke));
            }
        }
    });
    if let Some(round) = turn {
        let top = transform.position_from_point(&PlotPoint::new(round as f64 + 0.5, ceiling));
        let x = top.x.clamp(transform.frame().left() + 64.0, transform.frame().right() - 64.0);
        let font = theme::bold(18.0);
        ui.painter().text(pos2(x, top.y), Align2::CENTER_TOP, "Turning point", font, theme::INK);
    }
    // Badges tell the lines apart without their colours.
    for (line, player) in lines.iter().zip(&record.players) {
        for (point, &chance) in line.iter().enumerate().skip(1).step_by(stride) {
            let middle = transform.position_from_point(&PlotPoint::new(point as f64, chance));
            pictures::paint_centred(ui, &tokens::badge(player.colour), middle, Vec2::splat(22.0));
        }
    }
    let x = transform.value_from_position(pointer?).x;
    Some((x.round().max(0.0) as usize).min(last))
}

fn legend(ui: &mut Ui, size: Vec2, record: &Record, lines: &[Vec<f64>], point: usize) {
    let (_, room) = ui.allocate_space(size);
    let heading = match point {
        0 => "At the start".into(),
        _ if point + 1 == lines[0].len() => "After the bugs".into(),
        _ => format!("After branch {point}"),
    };
    let pitch = (size.y / (lines.len() + 1) as f32).min(46.0);
    let row = |index: usize| {
        Rect::from_min_size(room.min + vec2(0.0, pitch * index as f32), vec2(size.x, pitch))
    };
    let top = row(0).shrink2(vec2(8.0, 0.0));
    widgets::fitted(ui, top, &heading, theme::regular(20.0), theme::SOFT_INK);
    for (index, (line, player)) in lines.iter().zip(&record.players).enumerate() {
        let row = row(index + 1);
        name_tag(ui, row.with_max_x(row.right() - 60.0), player);
        right_aligned(ui, row.right_center(), &percent(line[point]), theme::regular(22.0));
    }
}

fn turning_words(record: &Record, review: &Review, round: usize, seat: Seat) -> String {
    let name = &record.player(seat).name;
    let chances = review.chances.of(seat);
    let [before, after] = [chances[round], chances[round + 1]].map(percent);
    let rise = format!("{name}'s chance rose from {before} to {after}");
    let Some(picks) = review.picks.get(round) else {
        let luck = review.bugs[seat.index()];
        return format!(
            "The turning point was the flip of the bugs: {rise}, with {} of {} turning up as ladybugs.",
            luck.ladybugs,
            luck.ladybugs + luck.dark
        );
    };
    let own = &picks[seat.index()];
    let result = format!("{name} {} at spot {}", gain_words(own, record), own.spot);
    let unlucky =
        record.game().seats().filter(|&rival| rival != seat && picks[rival.index()].got_oops);
    let others = match listed(unlucky.map(|rival| &record.player(rival).name), "and") {
        nobody if nobody.is_empty() => nobody,
        names => format!(", while {names} got an Oops"),
    };
    format!("The turning point was branch {}: {rise}. {result}{others}.", round + 1)
}
