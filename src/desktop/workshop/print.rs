//! Writes a deck as a PDF, to print and play.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;

use crate::decks::print::{self, Paper};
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
    paper: Paper,
    pages: Vec<print::Page>,
    job: Option<Job<Outcome>>,
    outcome: Option<Outcome>,
}

impl PrintState {
    pub fn new(id: LibraryId, deck: Arc<Deck>) -> Self {
        Self { id, pages: print::pages(&deck), deck, paper: Paper::A4, job: None, outcome: None }
    }

    /// The first faces, their backs, and the tracks.
    fn previews(&self) -> [Drawing; 3] {
        [0, 1, self.pages.len() - 3].map(|page| self.pages[page].preview(self.paper))
    }
}

fn start_job(mut state: ResMut<PrintState>, folder: Res<HomeFolder>) {
    let deck = state.deck.clone();
    let paper = state.paper;
    let name = format!("{}-{}.pdf", state.id.stem(), paper.name().to_lowercase());
    let path = folder.prints().join(name);
    state.job = Some(Job::spawn(move |hand_over| _ = hand_over(write_pdf(&deck, paper, path))));
}

fn write_pdf(deck: &Deck, paper: Paper, path: PathBuf) -> Outcome {
    let bytes = print::pdf(deck, paper).map_err(|error| error.to_string())?;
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
            widgets::row(ui, 52.0, |ui| {
                widgets::caption(ui, "Paper", 80.0);
                for paper in [Paper::A4, Paper::Letter] {
                    let button = Button::radio(paper.name(), [140.0, 50.0], state.paper == paper);
                    if button.enabled(!is_busy).pressed(ui) {
                        state.paper = paper;
                        state.outcome = None;
                    }
                }
            });
            status(ui, &state);
            let previews = state.previews();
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
            "{} pages: the cards' faces and backs, the tracks, the rules and the tokens. Add a die each and a coin.",
            state.pages.len()
        )),
    };
    widgets::paragraph(ui, words);
}
