//! A finished try at a rung, for the results to tell.

use bevy_egui::egui::Ui;

use crate::desktop::ui::{pictures, strong, widgets};
use crate::media::art::tokens;
use crate::records::challenge::ladder::{MOST_STARS, RUNGS, rung_of};
use crate::records::history::GameSummary;
use crate::rules::Record;

/// A finished game on a rung of the ladder.
pub struct Attempt {
    pub rung: usize,
    game: GameSummary,
}

impl Attempt {
    pub fn of(record: &Record) -> Option<Self> {
        Some(Self { rung: rung_of(record.mode.as_ref())?, game: GameSummary::of(record) })
    }

    pub fn is_cleared(&self) -> bool {
        RUNGS[self.rung].is_cleared(&self.game, 0)
    }

    pub fn heading(&self) -> String {
        if self.is_cleared() {
            format!("Rung {} is cleared!", self.rung + 1)
        } else {
            "Not this time".into()
        }
    }

    pub fn show_goals(&self, ui: &mut Ui) {
        widgets::row(ui, 36.0, |ui| {
            for goal in RUNGS[self.rung].goals_in(self.game.mode.as_ref()) {
                let is_met = goal.is_met(&self.game, 0);
                pictures::show(ui, tokens::promise_mark(is_met), 34.0);
                let verdict = if is_met { "Goal met" } else { "Goal missed" };
                ui.label(strong(format!("{verdict}: {}", goal.words()), 21.0));
            }
            let stars = RUNGS[self.rung].stars(&self.game, 0);
            for star in (0..MOST_STARS).filter(|_| stars > 0) {
                pictures::show(ui, tokens::star(star < stars), 34.0);
            }
        });
    }
}
