//! The balance report of one deck, or of two side by side, as its games come in.

mod bars;
mod charts;
mod findings;
pub mod job;
mod locations;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Align2, Color32, StrokeKind, Ui, vec2};

use self::job::{DeckReport, DeckReports};
use super::deck_list::own_then_built_in;
use super::editor::{self, EditedDeck};
use super::{RIVAL_PAGE, WIDTH, seat_counts};
use crate::decks::balance::DEFAULT_GAMES;
use crate::desktop::navigation::Pages;
use crate::desktop::navigation::requests::Toast;
use crate::desktop::platform::{LibraryEntry, LoadedLibrary};
use crate::desktop::ui::{Button, deck_rows, page, theme, widgets};
use crate::rules::{Deck, LocationId};

const TABS: [&str; 4] = ["Scores", "Winners", "Locations", "Findings"];
const BODY: f32 = 620.0;

pub struct Reading {
    tab: usize,
    seats: usize,
    /// Whether the locations are shown over all seat counts together.
    is_pooled: bool,
}

impl Default for Reading {
    fn default() -> Self {
        Self { tab: TABS.len() - 1, seats: 4, is_pooled: true }
    }
}

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    mut reports: ResMut<DeckReports>,
    mut edited: Option<ResMut<EditedDeck>>,
    mut pages: ResMut<Pages>,
    mut reading: Local<Reading>,
) -> Result {
    let mut followed: Option<(usize, LocationId)> = None;
    page::show(contexts.ctx_mut()?, "Balance report", WIDTH, |ui| {
        page::tabs(ui, &TABS, &mut reading.tab);
        let decks = &reports.decks;
        let has_links =
            reading.tab == 2 || reading.tab == 3 && decks.iter().any(findings::has_links);
        let body = if has_links { page::form } else { page::text };
        body(ui, BODY, |ui: &mut Ui| match reading.tab {
            0 | 1 => {
                ui.horizontal_wrapped(|ui| {
                    reading.seats = seat_counts(ui, Some(reading.seats)).unwrap_or(reading.seats);
                    bars::legend(ui, &reports.names());
                });
                let charts = if reading.tab == 0 { charts::scores } else { charts::winners };
                bars::grid(ui, &charts(decks, reading.seats));
            }
            2 => {
                let seats = pooled_or_seats(ui, &mut reading);
                followed = side_by_side(ui, &reports, |ui, deck| locations::show(ui, deck, seats));
            }
            _ => followed = side_by_side(ui, &reports, findings::show),
        });
        page::footer(ui, |ui| footer(ui, &mut reports, &mut pages));
    });
    let Some((deck, place)) = followed else { return Ok(()) };
    match (reports.decks.get(deck).and_then(|deck| deck.id.clone()), &mut edited) {
        (None, Some(edited)) => {
            edited.select(place);
            pages.back();
        }
        (Some(id), None) => commands.run_system_cached_with(editor::edit, (id, Some(place))),
        _ => commands
            .trigger(Toast("To edit that deck, first leave the one that is in the editor".into())),
    }
    Ok(())
}

fn pooled_or_seats(ui: &mut Ui, reading: &mut Reading) -> Option<usize> {
    ui.horizontal_wrapped(|ui| {
        reading.is_pooled |=
            Button::new("All tables", [140.0, 48.0]).option(reading.is_pooled).pressed(ui);
        if let Some(seats) = seat_counts(ui, Some(reading.seats).filter(|_| !reading.is_pooled)) {
            (reading.seats, reading.is_pooled) = (seats, false);
        }
    });
    widgets::paragraph(ui, widgets::aside(locations::KEY));
    Some(reading.seats).filter(|_| !reading.is_pooled)
}

/// A column for each deck. Returns which led to a card, and to where on it.
fn side_by_side(
    ui: &mut Ui,
    reports: &DeckReports,
    column: impl Fn(&mut Ui, &DeckReport) -> Option<LocationId>,
) -> Option<(usize, LocationId)> {
    let (decks, names) = (&reports.decks, reports.names());
    ui.spacing_mut().item_spacing.x = 30.0;
    ui.columns(decks.len(), |columns| {
        let pressed =
            columns.iter_mut().zip(decks).enumerate().filter_map(|(index, (ui, deck))| {
                ui.spacing_mut().item_spacing.x = 12.0;
                widgets::row(ui, 36.0, |ui| {
                    widgets::caption(ui, &names[index], ui.available_width())
                });
                Some((index, ui.vertical(|ui| column(ui, deck)).inner?))
            });
        pressed.last()
    })
}

/// It changes `reports` only on a press, since any change starts the batch under way again.
fn footer(ui: &mut Ui, reports: &mut ResMut<DeckReports>, pages: &mut Pages) {
    if page::back_button(ui, true) {
        pages.back();
    }
    let is_paired = reports.decks.len() > 1;
    if Button::new(if is_paired { "One deck" } else { "Compare…" }, [160.0, 60.0]).pressed(ui) {
        if is_paired {
            reports.decks.truncate(1);
        } else {
            pages.open(RIVAL_PAGE);
        }
    }
    progress(ui, reports, ui.available_width() - 132.0);
    let label = if reports.is_stopped { "Go on" } else { "Stop" };
    if Button::new(label, [120.0, 60.0])
        .enabled(reports.games() < DeckReports::MOST_GAMES)
        .pressed(ui)
    {
        reports.is_stopped ^= true;
    }
}

fn progress(ui: &mut Ui, reports: &DeckReports, width: f32) {
    let games = reports.games();
    let goal = if games < DEFAULT_GAMES { DEFAULT_GAMES } else { DeckReports::MOST_GAMES };
    let words = match games {
        DeckReports::MOST_GAMES.. => format!("Bots played {games} games"),
        _ if reports.is_stopped => format!("Stopped after {games} games"),
        DEFAULT_GAMES.. => format!("Making surer: {games} of {goal} games"),
        _ => format!("Bots are playing: {games} of {goal} games"),
    };
    let bar = widgets::band(ui, vec2(width, 44.0), Color32::WHITE);
    let done = bar.with_max_x(bar.left() + bar.width() * (games as f32 / goal as f32));
    let painter = ui.painter();
    painter.with_clip_rect(done).rect_filled(
        bar,
        14.0,
        if reports.is_stopped { theme::SAND } else { theme::GO },
    );
    painter.rect_stroke(bar, 14.0, (2.0, theme::INK), StrokeKind::Inside);
    let line = widgets::fit(ui, &words, theme::bold(20.0), theme::INK, width - 16.0);
    painter.galley(
        Align2::CENTER_CENTER.align_size_within_rect(line.size(), bar).min,
        line,
        theme::INK,
    );
}

pub fn choose_rival(
    mut contexts: EguiContexts,
    mut commands: Commands,
    decks: Res<LoadedLibrary<Deck>>,
    mut reports: ResMut<DeckReports>,
    mut pages: ResMut<Pages>,
) -> Result {
    page::show(contexts.ctx_mut()?, "Compare it with", deck_rows::WIDTH, |ui| {
        page::form(ui, 0.0, |ui| match own_then_built_in(ui, &decks) {
            Some(LibraryEntry { id, item: Ok(deck) }) => {
                reports.weigh(1, Some(id.clone()), deck);
                pages.back();
            }
            Some(_) => commands.trigger(Toast("A broken deck cannot be played".into())),
            None => {}
        });
        page::footer(ui, |ui| {
            if page::back_button(ui, true) {
                pages.back();
            }
        });
    });
    Ok(())
}
