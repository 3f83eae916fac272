//! Writes a deck as a PDF, to print and play.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;

use crate::decks::print::{self, Paper};
use crate::desktop::navigation::Pages;
use crate::desktop::platform::{HomeFolder, Job, OpenExternally, Redraw};
use crate::desktop::ui::{Button, aside, page, pictures, strong, theme, widgets};
use crate::media::art::Drawing;
use crate::rules::Deck;
use crate::storage::{Home, LibraryId, write_whole};

type Outcome = std::result::Result<PathBuf, String>;

#[derive(Resource)]
pub struct Printing {
    id: LibraryId,
    deck: Arc<Deck>,
    paper: Paper,
    pages: Vec<print::Page>,
    job: Option<Job<Outcome>>,
    outcome: Option<Outcome>,
}

impl Printing {
    pub fn of(id: LibraryId, deck: Arc<Deck>) -> Self {
        Self { id, pages: print::pages(&deck), deck, paper: Paper::A4, job: None, outcome: None }
    }

    fn start(&mut self, home: &Home) {
        let (deck, paper) = (self.deck.clone(), self.paper);
        let path =
            home.prints().join(format!("{}-{}.pdf", self.id.stem(), paper.name().to_lowercase()));
        self.job = Some(Job::spawn(move |hand_over| {
            let bytes = print::pdf(&deck, paper).map_err(|error| error.to_string());
            let written = bytes
                .and_then(|bytes| write_whole(&path, bytes).map_err(|error| error.to_string()));
            _ = hand_over(written.map(|()| path));
        }));
    }

    /// The first faces, their backs, and the tracks.
    fn previews(&self) -> [Drawing; 3] {
        [0, 1, self.pages.len() - 3].map(|page| self.pages[page].preview(self.paper))
    }
}

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    folder: Res<HomeFolder>,
    mut redraw: ResMut<Redraw>,
    mut printing: ResMut<Printing>,
    mut pages: ResMut<Pages>,
) -> Result {
    if let Some((outcome, is_finished)) = printing.job.as_ref().map(Job::poll) {
        redraw.request();
        printing.outcome = outcome.or(printing.outcome.take());
        printing.job.take_if(|_| is_finished);
    }
    let is_busy = printing.job.is_some();
    page::show(contexts.ctx_mut()?, "Print and play", 1240.0, |ui| {
        page::form(ui, 0.0, |ui| {
            widgets::row(ui, 52.0, |ui| {
                widgets::caption(ui, "Paper", 80.0);
                for paper in [Paper::A4, Paper::Letter] {
                    let button =
                        Button::radio(paper.name(), [140.0, 50.0], printing.paper == paper);
                    if button.enabled(!is_busy).pressed(ui) {
                        (printing.paper, printing.outcome) = (paper, None);
                    }
                }
            });
            status(ui, &printing);
            let previews = printing.previews();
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
            let written = printing.outcome.clone().and_then(std::result::Result::ok);
            let label = if written.is_some() { "Open the PDF" } else { "Write the PDF" };
            widgets::from_the_right(ui, |ui| {
                match (
                    Button::new(label, [280.0, 60.0]).primary().enabled(!is_busy).pressed(ui),
                    written,
                ) {
                    (true, Some(path)) => commands.trigger(OpenExternally(path)),
                    (true, None) => printing.start(&folder),
                    (false, _) => {}
                }
            });
        });
    });
    Ok(())
}

fn status(ui: &mut Ui, printing: &Printing) {
    let words = match &printing.outcome {
        _ if printing.job.is_some() => aside("Writing…"),
        Some(Ok(path)) => strong(format!("Written to {}", path.display()), 19.0),
        Some(Err(error)) => strong(error, 19.0).color(theme::ALARM),
        None => aside(format!(
            "{} pages: the cards' faces and backs, the tracks, the rules and the tokens. Add a die each and a coin.",
            printing.pages.len()
        )),
    };
    widgets::paragraph(ui, words);
}
