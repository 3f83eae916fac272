//! Decks with their own treats and look, at the table and in the workshop.

use bevy::prelude::*;

use super::Tour;
use crate::decks::library::built_in_decks;
use crate::decks::pack::DeckFiles;
use crate::decks::parse;
use crate::desktop::dev::FULLEST_MOD;
use crate::desktop::dev::test_driver::TestDriver;
use crate::desktop::game::PromptStep;
use crate::desktop::game::pages::{LOG_PAGE, STANDINGS_PAGE};
use crate::desktop::navigation::pages::{HOW_TO_PLAY_PAGE, TITLE_PAGE, WORKSHOP_PAGE};
use crate::desktop::navigation::requests::{OpenNewGame, ViewDeck};
use crate::desktop::navigation::{Pages, Screen};
use crate::desktop::platform::{HomeFolder, LoadedLibrary};
use crate::host::PreparedGame;
use crate::rules::{Deck, Player, Tier};
use crate::storage::LibraryId;

impl Tour<'_> {
    pub(super) fn mods(&mut self, players: &[Player]) {
        for deck in built_in_decks().iter().rev().take(3) {
            self.remote.start(super::super::solo(Deck::clone(deck), players.len(), 1));
            self.shoot("mod-branch");
            self.answer_until(|step| *step == PromptStep::Summary);
            self.shoot("mod-summary");
        }
        let deck = parse("fullest", FULLEST_MOD.as_bytes()).expect("it is a deck");
        self.fullest_game(PreparedGame::deal(deck.clone(), players.to_vec(), false, 1));
        self.remote.world().resource_mut::<NextState<Screen>>().set(Screen::Title);
        self.remote.frames(5);
        self.fullest_workshop(&deck);
    }

    fn fullest_game(&mut self, game: PreparedGame) {
        self.remote.start(game);
        self.shoot("fullest-branch");
        self.answer_until(|step| *step == PromptStep::Summary);
        self.remote.answer();
        self.shoot("fullest-second-branch");
        self.answer_until(|step| *step == PromptStep::Summary);
        self.shoot("fullest-summary");
        self.shoot_page(STANDINGS_PAGE, "fullest-standings");
        self.shoot_page(LOG_PAGE, "fullest-log");
        self.shoot_page(HOW_TO_PLAY_PAGE, "fullest-rules");
        self.ending();
    }

    fn fullest_workshop(&mut self, deck: &Deck) {
        let folder = self.remote.world().resource::<HomeFolder>().decks();
        let path = DeckFiles::of_text(FULLEST_MOD).write_new(&folder, "fullest");
        let id = LibraryId::own::<Deck>(&path.expect("it can be written"));
        while self.remote.world().resource::<LoadedLibrary<Deck>>().get(&id).is_none() {
            self.remote.frame();
        }
        self.remote.world().trigger(OpenNewGame(Some(id.clone())));
        self.shoot("fullest-new-game");
        self.remote.world().resource_mut::<Pages>().0 = vec![TITLE_PAGE, WORKSHOP_PAGE];
        self.remote.world().trigger(ViewDeck(id));
        self.shoot("fullest-gallery");
        let pad = self.remote.plug_in_pad();
        self.press_and_shoot(pad, &deck.caption(Tier::Blue, 1), "fullest-card");
        self.remote.key(KeyCode::Escape);
        self.press_and_shoot(pad, "Rules", "fullest-deck-rules");
        self.press_and_shoot(pad, "File…", "deck-file");
        self.remote.key(KeyCode::Escape);
        self.press_and_shoot(pad, "Edit", "fullest-editor");
        self.remote.press_button(pad, "Treats");
        self.press_and_shoot(pad, "Pine cones", "editor-treats");
        self.press_and_shoot(pad, "Look", "editor-look");
        self.remote.press_button(pad, "Back");
    }
}
