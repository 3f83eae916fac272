//! Who kept their word on each branch, and who broke it.

use bevy_egui::egui::{Ui, Vec2, pos2, vec2};

use super::{name_tag, right_aligned};
use crate::desktop::ui::{aside, pictures, theme, widgets};
use crate::media::art::tokens;
use crate::records::review::Review;
use crate::rules::{Promises, Record};

const ROW: f32 = 46.0;
/// Room for "kept 30 of 30".
const TOTAL: f32 = 170.0;

pub fn show(ui: &mut Ui, record: &Record, review: &Review) {
    if !record.game().setup().talk {
        let words = "This game was played without table talk, so no promise is on record.";
        widgets::paragraph(ui, words);
        return;
    }
    ui.spacing_mut().item_spacing.y = 4.0;
    grid(ui, record, review);
    ui.add_space(10.0);
    let mut are_all_kept = true;
    for (round, picks) in review.picks.iter().enumerate() {
        for (pick, player) in picks.iter().zip(&record.players) {
            let Some(promise) = pick.promise.filter(|promise| promise.spot != pick.spot) else {
                continue;
            };
            let said = match promise.partner {
                Some(partner) => format!("had a deal with {} at", record.player(partner).name),
                None => "claimed".into(),
            };
            let words =
                format!("{} {said} spot {}, and went to {}", player.name, promise.spot, pick.spot);
            widgets::paragraph(ui, format!("Branch {}: {words}.", round + 1));
            are_all_kept = false;
        }
    }
    if are_all_kept {
        ui.label("Not one promise was broken.");
    }
    let key = "A tick is a promise kept, and a crack one broken. A claim and a deal both count.";
    widgets::paragraph(ui, aside(key));
}

fn grid(ui: &mut Ui, record: &Record, review: &Review) {
    let (_, headings) = ui.allocate_space(vec2(ui.available_width(), 28.0));
    let names = 0.22 * headings.width();
    let pitch = (headings.width() - names - TOTAL) / review.picks.len() as f32;
    let x = |round: usize| headings.left() + names + pitch * (round as f32 + 0.5);
    for round in 0..review.picks.len() {
        let heading =
            if pitch > 90.0 { format!("Branch {}", round + 1) } else { (round + 1).to_string() };
        let font = theme::bold((0.75 * pitch).min(18.0).floor());
        widgets::centred(ui, pos2(x(round), headings.center().y), heading, font);
    }
    for seat in record.game().seats() {
        let band = widgets::band(ui, vec2(headings.width(), ROW), theme::SAND);
        name_tag(ui, band.with_max_x(band.left() + names), record.player(seat));
        for (round, picks) in review.picks.iter().enumerate() {
            let middle = pos2(x(round), band.center().y);
            if let Some(is_kept) = picks[seat.index()].kept_promise() {
                let mark = tokens::promise_mark(is_kept).into();
                pictures::paint_centred(ui, &mark, middle, Vec2::splat(pitch.min(38.0)));
            } else {
                ui.painter().circle_filled(middle, 3.0, theme::SOFT_INK);
            }
        }
        let Promises { made, kept } = Promises::of(seat, record.events());
        let total = if made == 0 { "none made".into() } else { format!("kept {kept} of {made}") };
        right_aligned(ui, band.right_center() - vec2(14.0, 0.0), &total, theme::bold(20.0));
    }
}
