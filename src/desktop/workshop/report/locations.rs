//! Each card, with how often its locations are picked and what they pay.

use bevy_egui::egui::{Rect, Ui, vec2};

use super::job::DeckReport;
use crate::decks::balance::Mean;
use crate::desktop::ui::{theme, widgets};
use crate::desktop::workshop::card_grid;
use crate::rules::LocationId;

pub const KEY: &str = "Under each location: how many squirrels visit it (1 is usual), the points that each gets, and the points when it is no Oops. Each ± is a 95% interval.";
const LINE: f32 = 23.0;

/// At one seat count, or at all of them. Returns the location that was pressed.
pub fn show(ui: &mut Ui, deck_report: &DeckReport, seats: Option<usize>) -> Option<LocationId> {
    let deck = &deck_report.report.deck;
    let tallies =
        seats.map_or(&deck_report.locations, |seats| &deck_report.report.tables[&seats].locations);
    let cards: Vec<_> =
        card_grid::all_cards(deck).filter(|&(tier, _)| deck.rules.branches[tier] > 0).collect();
    card_grid::show(ui, deck, &cards, 3.0 * LINE + 10.0, |ui, place, tile| {
        let is_at_fault = deck_report.findings.iter().any(|finding| finding.place() == Some(place));
        let corner = tile.left_bottom() + vec2(0.0, 10.0);
        let foot = Rect::from_min_size(corner, vec2(tile.width(), 3.0 * LINE));
        if is_at_fault {
            theme::ring(ui.painter(), tile.shrink(5.0), 6.0, theme::ALARM);
            ui.painter().rect_filled(foot, 8.0, theme::BLUSH);
        }
        let tally = tallies.get(&place).copied().unwrap_or_default();
        let first = foot.shrink2(vec2(3.0, 0.0)).with_max_y(foot.top() + LINE);
        let lines = [
            (words(tally.visitors, 2, "visits"), theme::bold(17.0)),
            (words(tally.payoff, 1, "points"), theme::regular(17.0)),
            (words(tally.prize, 1, "if paid"), theme::regular(17.0)),
        ];
        for (index, (text, font)) in lines.into_iter().enumerate() {
            widgets::fitted(
                ui,
                first.translate(vec2(0.0, index as f32 * LINE)),
                &text,
                font,
                theme::INK,
            );
        }
    })
}

fn words(mean: Mean, decimals: usize, noun: &str) -> String {
    mean.estimate().map_or("–".into(), |estimate| format!("{estimate:.decimals$} {noun}"))
}
