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
use super::editor::{self, EditedDeck, OpenFindings};
use super::{COMPARE_PAGE, WIDTH, seat_counts};
use crate::decks::balance::DEFAULT_GAMES;
use crate::desktop::navigation::Pages;
use crate::desktop::navigation::requests::Toast;
use crate::desktop::platform::{LibraryEntry, LoadedLibrary};
use crate::desktop::ui::{Button, deck_rows, page, theme, widgets};
use crate::rules::{Deck, LocationId};

const TABS: [&str; 4] = ["Scores", "Winners", "Locations", "Findings"];
const SCORES: usize = 0;
const WINNERS: usize = 1;
const LOCATIONS: usize = 2;
const FINDINGS: usize = 3;
const BODY_HEIGHT: f32 = 620.0;

/// Which part of the report is shown.
pub struct ReportView {
    tab: usize,
    seats: usize,
    /// Whether the locations are shown over all seat counts together.
    is_pooled: bool,
}

impl Default for ReportView {
    fn default() -> Self {
        Self { tab: FINDINGS, seats: 4, is_pooled: true }
    }
}

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    mut reports: ResMut<DeckReports>,
    mut edited: Option<ResMut<EditedDeck>>,
    mut pages: ResMut<Pages>,
    mut view: Local<ReportView>,
) -> Result {
    let mut pressed_link: Option<(usize, LocationId)> = None;
    page::show(contexts.ctx_mut()?, "Balance report", WIDTH, |ui| {
        page::tabs(ui, &TABS, &mut view.tab);
        let decks = &reports.decks;
        let has_links =
            view.tab == LOCATIONS || view.tab == FINDINGS && decks.iter().any(findings::has_links);
        let body = if has_links { page::form } else { page::text };
        body(ui, BODY_HEIGHT, |ui: &mut Ui| match view.tab {
            SCORES | WINNERS => {
                ui.horizontal_wrapped(|ui| {
                    view.seats = seat_counts(ui, Some(view.seats)).unwrap_or(view.seats);
                    bars::legend(ui, &reports.names());
                });
                let charts = if view.tab == SCORES { charts::scores } else { charts::winners };
                bars::grid(ui, &charts(decks, view.seats));
            }
            LOCATIONS => {
                let seats = pooled_or_seats(ui, &mut view);
                pressed_link =
                    side_by_side(ui, &reports, |ui, deck| locations::show(ui, deck, seats));
            }
            _ => pressed_link = side_by_side(ui, &reports, findings::show),
        });
        page::footer(ui, |ui| footer(ui, &mut reports, &mut pages));
    });
    let Some((deck, place)) = pressed_link else { return Ok(()) };
    match (reports.decks.get(deck).and_then(|deck| deck.id.clone()), &mut edited) {
        (None, Some(edited)) => {
            edited.select(place);
            pages.back();
        }
        (Some(id), None) => commands.run_system_cached_with(editor::edit, (id, Some(place))),
        _ => {
            let advice = "To edit that deck, first leave the one that is in the editor";
            commands.trigger(Toast(advice.into()));
            return Ok(());
        }
    }
    let DeckReport { report, findings, .. } = &reports.decks[deck];
    let placed = findings.iter().filter_map(|it| Some((it.place()?, it.words(&report.deck))));
    commands.insert_resource(OpenFindings(placed.collect()));
    Ok(())
}

fn pooled_or_seats(ui: &mut Ui, view: &mut ReportView) -> Option<usize> {
    ui.horizontal_wrapped(|ui| {
        if Button::new("All tables", [140.0, 48.0]).option(view.is_pooled).pressed(ui) {
            view.is_pooled = true;
        }
        if let Some(seats) = seat_counts(ui, Some(view.seats).filter(|_| !view.is_pooled)) {
            view.seats = seats;
            view.is_pooled = false;
        }
    });
    widgets::paragraph(ui, widgets::aside(locations::KEY));
    Some(view.seats).filter(|_| !view.is_pooled)
}

/// A column for each deck. Returns the deck's index and the location, if one was pressed.
fn side_by_side(
    ui: &mut Ui,
    reports: &DeckReports,
    column: impl Fn(&mut Ui, &DeckReport) -> Option<LocationId>,
) -> Option<(usize, LocationId)> {
    let names = reports.names();
    ui.spacing_mut().item_spacing.x = 30.0;
    ui.columns(reports.decks.len(), |columns| {
        let mut pressed = None;
        for (index, (ui, deck)) in columns.iter_mut().zip(&reports.decks).enumerate() {
            ui.spacing_mut().item_spacing.x = 12.0;
            widgets::row(ui, 36.0, |ui| widgets::caption(ui, &names[index], ui.available_width()));
            if let Some(place) = ui.vertical(|ui| column(ui, deck)).inner {
                pressed = Some((index, place));
            }
        }
        pressed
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
            pages.open(COMPARE_PAGE);
        }
    }
    progress(ui, reports, ui.available_width() - 132.0);
    let label = if reports.is_stopped { "Go on" } else { "Stop" };
    let has_games_left = reports.games() < DeckReports::MOST_GAMES;
    if Button::new(label, [120.0, 60.0]).enabled(has_games_left).pressed(ui) {
        reports.is_stopped = !reports.is_stopped;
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
    let fill = if reports.is_stopped { theme::SAND } else { theme::GO };
    painter.with_clip_rect(done).rect_filled(bar, 14.0, fill);
    painter.rect_stroke(bar, 14.0, (2.0, theme::INK), StrokeKind::Inside);
    let line = widgets::fit(ui, &words, theme::bold(20.0), theme::INK, width - 16.0);
    let corner = Align2::CENTER_CENTER.align_size_within_rect(line.size(), bar).min;
    painter.galley(corner, line, theme::INK);
}

pub fn choose_second_deck(
    mut contexts: EguiContexts,
    mut commands: Commands,
    decks: Res<LoadedLibrary<Deck>>,
    mut reports: ResMut<DeckReports>,
    mut pages: ResMut<Pages>,
) -> Result {
    page::show(contexts.ctx_mut()?, "Compare it with", deck_rows::WIDTH, |ui| {
        page::form(ui, 0.0, |ui| match own_then_built_in(ui, &decks) {
            Some(LibraryEntry { id, item: Ok(deck) }) => {
                reports.set_deck(1, Some(id.clone()), deck);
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
