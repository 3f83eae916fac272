//! Writes a deck as a PDF, to print and play.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;

use crate::decks::print::{self, Paper, PrintOptions};
use crate::desktop::navigation::Pages;
use crate::desktop::platform::{FrameSet, HomeFolder, Job, OpenExternally, Redraw};
use crate::desktop::ui::{Button, aside, page, pictures, strong, theme, widgets};
use crate::media::art::Drawing;
use crate::rules::Deck;
use crate::storage::{LibraryId, write_whole};

/// The path of the PDF, or why it was not written.
type Outcome = Result<PathBuf, String>;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, poll_job.run_if(resource_exists::<PrintState>).in_set(FrameSet::Draw));
}

/// The deck on the print page, and how far its PDF has got.
#[derive(Resource)]
pub struct PrintState {
    id: LibraryId,
    deck: Arc<Deck>,
    options: PrintOptions,
    page_count: usize,
    /// The rules, the trunk and the first cards.
    previews: Vec<Drawing>,
    job: Option<Job<Outcome>>,
    outcome: Option<Outcome>,
}

impl PrintState {
    pub fn new(id: LibraryId, deck: Arc<Deck>) -> Self {
        Self::with_options(id, deck, PrintOptions::default())
    }

    fn with_options(id: LibraryId, deck: Arc<Deck>, options: PrintOptions) -> Self {
        let page_count = print::pages(&deck, options).len();
        let fronts = print::pages(&deck, PrintOptions { fronts_only: true, ..options });
        let previews = fronts.iter().take(3).map(|page| page.preview(options.paper)).collect();
        Self { id, deck, options, page_count, previews, job: None, outcome: None }
    }
}

fn start_job(mut state: ResMut<PrintState>, folder: Res<HomeFolder>) {
    let deck = state.deck.clone();
    let options = state.options;
    let name = format!("{}-{}.pdf", state.id.stem(), options.paper.name().to_lowercase());
    let path = folder.prints().join(name);
    state.job = Some(Job::spawn(move |hand_over| _ = hand_over(write_pdf(&deck, options, path))));
}

fn write_pdf(deck: &Deck, options: PrintOptions, path: PathBuf) -> Outcome {
    let bytes = print::pdf(deck, options).map_err(|error| error.to_string())?;
    write_whole(&path, bytes).map_err(|error| error.to_string())?;
    Ok(path)
}

fn poll_job(mut state: ResMut<PrintState>, mut redraw: ResMut<Redraw>) {
    let Some((outcome, is_finished)) = state.job.as_ref().map(Job::poll) else { return };
    redraw.request();
    if outcome.is_some() {
        state.outcome = outcome;
    }
    if is_finished {
        state.job = None;
    }
}

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    mut state: ResMut<PrintState>,
    mut pages: ResMut<Pages>,
) -> Result {
    let is_busy = state.job.is_some();
    page::show(contexts.ctx_mut()?, "Print and play", 1240.0, |ui| {
        page::form(ui, 0.0, |ui| {
            let mut options = state.options;
            ui.horizontal_wrapped(|ui| {
                widgets::caption(ui, "Paper", 80.0);
                for paper in [Paper::A4, Paper::Letter] {
                    let button = Button::radio(paper.name(), [140.0, 50.0], options.paper == paper);
                    if button.enabled(!is_busy).pressed(ui) {
                        options.paper = paper;
                    }
                }
                ui.add_space(24.0);
                for (label, is_on) in
                    [("Low ink", &mut options.low_ink), ("Fronts only", &mut options.fronts_only)]
                {
                    if Button::radio(label, [190.0, 50.0], *is_on).enabled(!is_busy).pressed(ui) {
                        *is_on = !*is_on;
                    }
                }
            });
            if options != state.options {
                *state = PrintState::with_options(state.id.clone(), state.deck.clone(), options);
            }
            status(ui, &state);
            let previews = state.previews.clone();
            let height =
                widgets::share_of_row(ui, 3) * previews[0].size()[1] / previews[0].size()[0];
            widgets::row(ui, height, |ui| {
                previews.into_iter().for_each(|page| pictures::show(ui, page, height))
            });
        });
        page::footer(ui, |ui| {
            if page::back_button(ui, false) {
                pages.back();
            }
            let written = state.outcome.clone().and_then(Result::ok);
            let label = if written.is_some() { "Open the PDF" } else { "Write the PDF" };
            widgets::right_to_left(ui, |ui| {
                if Button::new(label, [280.0, 60.0]).primary().enabled(!is_busy).pressed(ui) {
                    match written {
                        Some(path) => commands.trigger(OpenExternally(path)),
                        None => commands.run_system_cached(start_job),
                    }
                }
            });
        });
    });
    Ok(())
}

fn status(ui: &mut Ui, state: &PrintState) {
    let words = match &state.outcome {
        _ if state.job.is_some() => aside("Writing…"),
        Some(Ok(path)) => strong(format!("Written to {}", path.display()), 19.0),
        Some(Err(error)) => strong(error, 19.0).color(theme::ALARM),
        None => aside(format!(
            "{} pages: the rules, a numbered trunk, the cards, the tracks and the tokens. Add a die each and a coin.",
            state.page_count
        )),
    };
    widgets::paragraph(ui, words);
}
