//! The report's findings in plain words, each with a link to its card.

use bevy_egui::egui::{Color32, Frame, Margin, Ui};

use super::job::DeckReport;
use crate::decks::balance::{DEFAULT_GAMES, Finding, NO_FINDINGS, Outlier, TableTally, Verdict};
use crate::desktop::ui::{Button, aside, pictures, strong, theme, widgets};
use crate::media::art::{Drawing, Part, card, tokens};
use crate::rules::{Deck, LocationId, Spot};
use crate::text::counted;

/// A deck with more than this needs another look as a whole.
const MOST_SHOWN: usize = 30;
const SUMMARY_SEATS: usize = 4;

pub fn has_links(deck_report: &DeckReport) -> bool {
    deck_report.findings.iter().any(|finding| finding.place().is_some())
}

/// Returns the location that was asked for.
pub fn show(ui: &mut Ui, deck_report: &DeckReport) -> Option<LocationId> {
    let report = &deck_report.report;
    let mut pressed = None;
    for &finding in deck_report.findings.iter().take(MOST_SHOWN) {
        strip(ui, theme::BLUSH, picture(&report.deck, finding), |ui| {
            widgets::paragraph(ui, finding.words(&report.deck));
            if finding.place().is_some() && Button::new("Edit this card", [200.0, 44.0]).pressed(ui)
            {
                pressed = finding.place();
            }
        });
    }
    match (deck_report.findings.len(), deck_report.verdict) {
        (_, Verdict::Clear) => strip(ui, theme::GO, Part::WordKept.into(), |ui| {
            widgets::paragraph(ui, strong("Nothing is out of balance", 24.0));
            widgets::paragraph(ui, NO_FINDINGS);
        }),
        (_, Verdict::TooEarly) => strip(ui, theme::SAND, Part::Owl.into(), |ui| {
            widgets::paragraph(ui, strong("Too early to say", 24.0));
            widgets::paragraph(ui, format!("A first answer takes at least {DEFAULT_GAMES} games."));
        }),
        (count, _) if count > MOST_SHOWN => {
            let more = count - MOST_SHOWN;
            widgets::paragraph(ui, format!("And {more} more, which Locations marks."));
        }
        _ => {}
    }
    if deck_report.unjudged > 0 && report.games() > 0 {
        let unjudged = counted(deck_report.unjudged as u64, "location");
        widgets::paragraph(ui, aside(format!("{unjudged} came up too seldom to judge yet.")));
    }
    summary(ui, &report.tables[&SUMMARY_SEATS]);
    pressed
}

fn picture(deck: &Deck, finding: Finding) -> Drawing {
    match finding {
        Finding::Decisive(treat, _) => tokens::icon(&deck.rules[treat]),
        Finding::Tied(_) | Finding::Worthless(_) => Part::Oops.into(),
        Finding::Dead(Outlier { place, .. }) | Finding::Dominant(Outlier { place, .. }) => {
            card::tile(Some(Spot(place.location as u8)), deck.location(place), &deck.rules)
        }
    }
}

fn strip(ui: &mut Ui, fill: Color32, picture: Drawing, words: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().fill(fill).corner_radius(14).inner_margin(Margin::symmetric(14, 10));
    frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal_top(|ui| {
            pictures::show(ui, picture, 96.0);
            ui.vertical(words);
        });
    });
}

fn summary(ui: &mut Ui, table: &TableTally) {
    let Some(score) = table.winning_scores.mean().estimate() else { return };
    let Some(margin) = table.margins.mean().estimate() else { return };
    let Some(changes) = table.lead_changes.estimate() else { return };
    let Some(oops) = table.oops_rate.estimate() else { return };
    let Some(skill) = table.skill.estimate() else { return };
    let [oops, skill] = [oops, skill].map(|share| 100.0 * share.mean);
    ui.add_space(8.0);
    ui.label(strong("A game for four", 24.0));
    for line in [
        format!("The winner scores about {:.0}, and wins by {:.0}.", score.mean, margin.mean),
        format!("The lead changes hands {:.1} times.", changes.mean),
        format!("{oops:.0}% of picks get an Oops."),
        format!(
            "A normal bot among easy ones wins {skill:.0}% of games. Luck alone would give it 25%."
        ),
    ] {
        widgets::paragraph(ui, line);
    }
    widgets::paragraph(ui, aside("This is how bots play it. People may play it otherwise."));
}
