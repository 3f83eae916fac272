//! Each of one seat's picks, beside what the expert would have done in its place.

use bevy_egui::egui::{Rect, Ui, Vec2, vec2};

use super::{gain_words, percent};
use crate::desktop::ui::{Button, pictures, theme, widgets};
use crate::media::art::{palette, tokens};
use crate::records::review::{PickReview, Review};
use crate::records::story;
use crate::rules::{Meeting, Mode, Record, Seat, Spot};
use crate::text::listed;

const ROW: f32 = 64.0;
const WATCH: f32 = 120.0;

/// Returns a round that the player wants to watch.
pub fn show(
    ui: &mut Ui,
    record: &Record,
    review: &Review,
    chosen: &mut Option<Seat>,
) -> Option<usize> {
    let first_person = record.game().seats().find(|&seat| record.player(seat).is_human());
    let seat = chosen.or(first_person).unwrap_or(Seat(0));
    let width = widgets::share_of_row(ui, record.players.len()).min(220.0);
    widgets::row(ui, 50.0, |ui| {
        for other in record.game().seats() {
            let player = record.player(other);
            let button = Button::new(&player.name, [width, 46.0]);
            if button.icon(tokens::badge(player.colour)).option(other == seat).pressed(ui) {
                *chosen = Some(other);
            }
        }
    });
    let name = &record.player(seat).name;
    let picks = review.picks.iter().map(|round| &round[seat.index()]);
    let agreed = picks.clone().filter(|pick| pick.agrees()).count();
    let aim = if matches!(record.mode, Some(Mode::Ladder(_))) {
        " It plays to win, and knows nothing of a rung's goal."
    } else {
        ""
    };
    let words = format!(
        "Knowing only what {name} knew, the expert likes {agreed} of {} picks. In brackets is how often it would go there.{aim}",
        picks.len()
    );
    widgets::paragraph(ui, words);
    ui.spacing_mut().item_spacing.y = 4.0;
    let mut watched = None;
    for (round, pick) in picks.enumerate() {
        let is_narrow = ui.available_width() < 1000.0;
        let height = if is_narrow { 2.0 * ROW } else { ROW };
        widgets::row(ui, height, |ui| {
            let band =
                widgets::band(ui, vec2(ui.available_width() - WATCH - 12.0, height), theme::SAND);
            let (own, expert) = if is_narrow {
                band.split_top_bottom_at_fraction(0.5)
            } else {
                band.split_left_right_at_fraction(0.33)
            };
            let fur = palette::fur(record.player(seat).colour);
            die_and_words(ui, own, pick.spot, fur, own_words(record, round, pick));
            let favourite = Spot(pick.advice.favourite() as u8);
            let fill = if pick.agrees() { palette::GO } else { palette::WHITE };
            die_and_words(ui, expert, favourite, fill, expert_words(record, pick, favourite));
            if Button::new("Watch", [WATCH, 50.0]).pressed(ui) {
                watched = Some(round);
            }
        });
    }
    watched
}

fn die_and_words(
    ui: &mut Ui,
    room: Rect,
    spot: Spot,
    fill: palette::Rgb,
    [heading, detail]: [String; 2],
) {
    let middle = room.left_center() + vec2(34.0, 0.0);
    pictures::paint_centred(ui, &tokens::die(spot.0 + 1, fill), middle, Vec2::splat(46.0));
    let text = room.with_min_x(room.left() + 66.0).shrink2(vec2(0.0, 4.0));
    let (upper, lower) = text.split_top_bottom_at_fraction(0.5);
    widgets::fitted(ui, upper, &heading, theme::bold(20.0), theme::INK);
    widgets::fitted(ui, lower, &detail, theme::regular(19.0), theme::SOFT_INK);
}

fn odds(pick: &PickReview, spot: Spot) -> String {
    percent(pick.advice.odds[spot.index()])
}

fn own_words(record: &Record, round: usize, pick: &PickReview) -> [String; 2] {
    [
        format!("Branch {}: spot {} ({})", round + 1, pick.spot, odds(pick, pick.spot)),
        gain_words(pick, record),
    ]
}

fn expert_words(record: &Record, pick: &PickReview, favourite: Spot) -> [String; 2] {
    let rules = &record.game().setup().deck.rules;
    let reason =
        pick.advice.reason.map(|reason| story::reason_words(&record.players, rules, reason));
    let company = listed(pick.hindsight_company.iter().map(|&it| &record.player(it).name), "and");
    let hindsight = match pick.hindsight {
        Meeting::EachTakesAll | Meeting::Nobody => "had it all".into(),
        Meeting::EvenSides(_) | Meeting::RollOff(_) | Meeting::Draw => {
            format!("shared it with {company}")
        }
        Meeting::Oops(_) => "got an Oops there".into(),
    };
    let heading = if favourite == pick.spot {
        "The expert agrees.".into()
    } else {
        let odds = odds(pick, favourite);
        format!("The expert prefers spot {favourite} ({odds}), and would have {hindsight}.")
    };
    [heading, format!("Why spot {favourite}: {}", reason.unwrap_or_default())]
}
