//! The screens that come after a game: its review, its replay, and the pages of records.

use bevy::prelude::*;

use super::Tour;
use crate::desktop::dev::test_driver::TestDriver;
use crate::desktop::game::PromptStep;
use crate::desktop::navigation::pages::{
    DAILY_PAGE, FILE_PICKER_PAGE, GAMES_PAGE, LADDER_PAGE, PLAYERS_PAGE,
};
use crate::desktop::navigation::requests::{OpenReview, StartGame};
use crate::desktop::navigation::{Pages, Screen};
use crate::desktop::records::history::GameHistory;
use crate::desktop::records::opening::OpenedReview;
use crate::host::{PreparedGame, Stop};
use crate::records::challenge::ladder::RUNGS;

impl Tour<'_> {
    /// Of the top rung, played with talk and by the longest name.
    pub(super) fn review(&mut self) {
        self.remote.start(PreparedGame::begin(RUNGS[RUNGS.len() - 1].record(super::NAMES[1], 1)));
        self.shoot("rung");
        self.answer_until(|step| *step == PromptStep::Over);
        self.shoot("rung-results");
        let record = self.remote.view().finished.clone().expect("it is over");
        self.remote.world().trigger(OpenReview(record));
        self.remote.frame();
        let is_complete = |reviewing: &OpenedReview| {
            reviewing.review.as_ref().is_some_and(|review| review.chances.is_complete())
        };
        while !is_complete(self.remote.world().resource()) {
            self.remote.frame();
        }
        self.shoot("review-chances");
        let pad = self.remote.plug_in_pad();
        for chapter in ["Picks", "Promises", "Bug luck"] {
            self.remote.press_button(pad, chapter);
            self.shoot(&format!("review-{}", chapter.to_lowercase().replace(' ', "-")));
        }
    }

    pub(super) fn replay(&mut self) {
        let record = self.remote.world().resource::<OpenedReview>().record.clone();
        StartGame(PreparedGame::replay(record, Stop::FIRST)).apply(self.remote.world());
        self.remote.frames(4);
        self.remote.await_paint(0.1);
        for key in [KeyCode::Digit4, KeyCode::ArrowLeft] {
            self.remote.key(key);
        }
        self.shoot("replay");
        for key in [KeyCode::Digit7, KeyCode::PageDown] {
            self.remote.key(key);
        }
        self.shoot("replay-end");
    }

    pub(super) fn records(&mut self) {
        self.remote.world().resource_mut::<NextState<Screen>>().set(Screen::Title);
        self.shoot("continue");
        self.remote.world().resource_mut::<Pages>().open(GAMES_PAGE);
        self.remote.frames(2);
        while !self.remote.world().resource::<GameHistory>().is_current {
            self.remote.frame();
        }
        self.shoot("saves");
        let pad = self.remote.plug_in_pad();
        self.remote.press_button(pad, "Delete…");
        self.shoot("delete");
        self.remote.key(KeyCode::Escape);
        for (page, name) in [
            (FILE_PICKER_PAGE, "open"),
            (PLAYERS_PAGE, "players"),
            (DAILY_PAGE, "daily"),
            (LADDER_PAGE, "ladder"),
        ] {
            self.shoot_page(page, name);
        }
    }
}
