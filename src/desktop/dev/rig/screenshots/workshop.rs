//! The deck workshop's pages, on the fullest cards that a deck can have.

use bevy::prelude::*;

use super::Tour;
use crate::decks::balance::DEFAULT_GAMES;
use crate::decks::pack::DeckFiles;
use crate::decks::{library, to_ron};
use crate::desktop::dev::test_driver::TestDriver;
use crate::desktop::navigation::Pages;
use crate::desktop::navigation::pages::WORKSHOP_PAGE;
use crate::desktop::navigation::requests::ViewDeck;
use crate::desktop::platform::{HomeFolder, LoadedLibrary};
use crate::desktop::workshop::editor::EditedDeck;
use crate::desktop::workshop::report::job::DeckReports;
use crate::rules::{Deck, LocationId, Tier};
use crate::storage::LibraryId;
use crate::storage::settings::Settings;

impl Tour<'_> {
    pub(super) fn workshop(&mut self, deck: &Deck) {
        let home = self.remote.world().resource::<HomeFolder>().0.clone();
        let torn =
            library::starter("Torn").replace("Nuts(7)", "Nutz(7)").replace("nut: 1", "nut: -1");
        let texts = [
            to_ron(&Deck {
                name: super::NAMES.join(" ").chars().take(60).collect(),
                ..deck.clone()
            }),
            torn,
        ];
        let [full, torn] = texts.map(|text| {
            let path = DeckFiles::of_text(text).write_new(&home.decks(), "tour");
            LibraryId::own::<Deck>(&path.expect("it can be written"))
        });
        self.remote.world().resource_mut::<Pages>().open(WORKSHOP_PAGE);
        while self.remote.world().resource::<LoadedLibrary<Deck>>().get(&torn).is_none() {
            self.remote.frame();
        }
        self.shoot("workshop");
        self.remote.world().trigger(ViewDeck(torn));
        self.shoot("broken-deck");
        self.remote.world().trigger(ViewDeck(full));
        self.shoot("gallery");
        let pad = self.remote.plug_in_pad();
        for (button, name) in [
            ("Co-op", "filter"),
            ("Rules", "deck-rules"),
            ("A branch", "branch"),
            ("Print…", "print"),
        ] {
            self.press_and_shoot(pad, button, name);
        }
        self.remote.key(KeyCode::Escape);
        self.report(pad);
        self.editor(pad);
    }

    pub(super) fn press_and_shoot(&mut self, pad: Entity, button: &str, name: &str) {
        self.remote.press_button(pad, button);
        self.shoot(name);
    }

    fn report(&mut self, pad: Entity) {
        self.remote.press_button(pad, "Balance");
        self.remote.press_button(pad, "Compare…");
        self.remote.press_button(pad, &Settings::default().deck.to_string());
        while self.remote.world().resource::<DeckReports>().games() < DEFAULT_GAMES {
            self.remote.frame();
        }
        self.press_and_shoot(pad, "Stop", "findings");
        for tab in ["Scores", "Winners", "Locations"] {
            self.press_and_shoot(pad, tab, &format!("report-{}", tab.to_lowercase()));
        }
        self.remote.key(KeyCode::Escape);
    }

    fn editor(&mut self, pad: Entity) {
        self.press_and_shoot(pad, "Edit", "editor");
        let mut edited = self.remote.world().resource_mut::<EditedDeck>();
        edited.select(LocationId { tier: Tier::Pink, card: 0, location: 1 });
        edited.change(None, |deck, _| deck.rules.branches[Tier::Pink] = 3);
        self.shoot("editor-problem");
        self.press_and_shoot(pad, "Rules", "editor-rules");
        self.press_and_shoot(pad, "Name and notes", "editor-names");
        self.press_and_shoot(pad, "Back", "editor-leaving");
        self.remote.press_button(pad, "Discard them");
    }
}
