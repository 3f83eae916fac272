//! Every screen, with the longest names and the fullest locations that a game can have.

mod mods;
mod records;
mod tales;
mod workshop;

use std::net::Ipv4Addr;
use std::path::Path;

use bevy::prelude::*;

use super::remote::Remote;
use crate::bots::{Bot, Level};
use crate::desktop::dev::test_driver::TestDriver;
use crate::desktop::game::pages::{LOG_PAGE, PAUSE_PAGE, SEATS_PAGE, STANDINGS_PAGE};
use crate::desktop::game::score_reveal::ScoreReveal;
use crate::desktop::game::{PromptStep, ShownProgress};
use crate::desktop::menus::{DECK_LIST_PAGE, SEED_PAD_PAGE};
use crate::desktop::navigation::pages::{HOW_TO_PLAY_PAGE, SETTINGS_PAGE};
use crate::desktop::navigation::requests::OpenNewGame;
use crate::desktop::navigation::{Page, Pages};
use crate::desktop::platform::{Canvas, Notices, UserSettings};
use crate::host::{GuestSeats, PreparedGame};
use crate::rules::{Character, Colour, Deck, Location, Player, PlayerKind, Reward, Seat, Treat};
use crate::storage::settings::DiceEntry;

const NAMES: [&str; 6] = [
    "Marmalade Whiskerwig",
    "WWWWWWWWWWWWWWWWWWWW",
    "Белочка Пушистохвост",
    "Σκιουράκι του Δάσους",
    "Écureuil de la Forêt",
    "小松鼠 · 다람쥐 · りす",
];
const FRAME_SECONDS: f32 = 0.1;

struct Tour<'a> {
    remote: &'a mut Remote,
    folder: &'a Path,
    taken: usize,
}

pub fn write(remote: &mut Remote, folder: &Path, mut deck: Deck, seats: usize) {
    let six: Vec<Reward> = (0..6)
        .map(|index| Reward::gain(Treat(index as u8 % 4), [12, 2, 1, 3, 4, 1][index]))
        .collect();
    for card in deck.cards.0.iter_mut().flatten() {
        card.locations[0] = Location::double(six.clone());
        card.locations[1] = Location::coop(&six[..3], &six[3..]);
    }
    let players: Vec<Player> = (0..seats)
        .map(|seat| {
            let kind = if seat < 3 {
                PlayerKind::Human
            } else {
                Bot::Player(Level::ALL[seat - 3], Some(Character::ALL[seat])).into()
            };
            Player { name: NAMES[seat].into(), kind, colour: Colour::ALL[seat] }
        })
        .collect();
    remote.world().resource_mut::<UserSettings>().players = players.clone();
    remote.set_drawing(false);
    remote.fix_frame(FRAME_SECONDS);
    let game = || PreparedGame::deal(deck.clone(), players.clone(), false, 1);
    let mut tour = Tour { remote, folder, taken: 0 };
    tour.menus();
    tour.guided_game();
    tour.talk(
        super::solo(deck.clone(), seats, 1),
        PreparedGame::deal(deck.clone(), players.clone(), true, 1),
    );
    tour.blind_dice(game);
    tour.lobby(game());
    tour.climb(game());
    tour.ending();
    tour.review();
    tour.replay();
    tour.records();
    tour.workshop(&deck);
    tour.mods(&players);
    tour.tales();
}

pub fn write_scenes(remote: &mut Remote, folder: &Path) {
    remote.set_drawing(false);
    remote.fix_frame(FRAME_SECONDS);
    remote.settle();
    Tour { remote, folder, taken: 0 }.scenes();
}

impl Tour<'_> {
    /// Once all motion has come to rest.
    fn shoot(&mut self, name: &str) {
        self.remote.frames(26);
        self.snap(name);
    }

    fn snap(&mut self, name: &str) {
        self.remote.fix_frame(0.0);
        self.remote.frames(3);
        self.remote.await_paint(0.0);
        self.remote.frames(2);
        self.taken += 1;
        self.remote.photograph(self.folder.join(format!("{:02}-{name}.png", self.taken)));
        self.remote.fix_frame(FRAME_SECONDS);
    }

    fn shoot_page(&mut self, page: Page, name: &str) {
        self.remote.world().resource_mut::<Pages>().open(page);
        self.shoot(name);
        self.remote.key(KeyCode::Escape);
    }

    fn answer_until(&mut self, is_there: impl Fn(&PromptStep) -> bool) {
        while !is_there(&self.remote.step()) {
            self.remote.answer();
        }
    }

    fn lobby(&mut self, game: PreparedGame) {
        let listen = Some((Ipv4Addr::LOCALHOST, 0).into());
        self.remote.start(game.with_guests(GuestSeats { seats: vec![Seat(0), Seat(2)], listen }));
        self.shoot("lobby");
    }

    fn menus(&mut self) {
        self.remote.settle();
        self.remote.frames(20);
        self.shoot("first-launch");
        self.remote.world().resource_mut::<UserSettings>().has_played = true;
        self.shoot("title");
        self.remote.world().trigger(OpenNewGame(None));
        self.shoot("new-game");
        self.shoot_page(DECK_LIST_PAGE, "decks");
        self.shoot_page(SEED_PAD_PAGE, "seed");
        self.shoot_page(SETTINGS_PAGE, "settings");
        self.remote.world().resource_mut::<Pages>().open(HOW_TO_PLAY_PAGE);
        for chapter in ["round", "spots", "talk", "score", "controls"] {
            self.shoot(&format!("rules-{chapter}"));
            self.remote.key(KeyCode::Enter);
        }
        self.remote
            .world()
            .resource_mut::<Notices>()
            .tell("There is no game in progress any more.");
        self.shoot("notice");
        self.remote.key(KeyCode::Enter);
    }

    fn guided_game(&mut self) {
        self.remote.start(PreparedGame::guided());
        self.shoot("guide");
        use KeyCode::{Digit1, Digit2, Digit3, Enter, KeyC, KeyI};
        let steps: [(&[KeyCode], &str); 4] = [
            (&[Digit2, Enter, Enter], "guide-claim"),
            (&[Digit3, KeyC, Enter], "guide-lie"),
            (&[Enter, Digit1, KeyI, Digit1], "guide-deal"),
            (&[Enter, Digit1, Enter, Enter, Digit1, KeyC], "guide-last-word"),
        ];
        for (keys, name) in steps {
            for &key in keys {
                self.remote.key(key);
                self.remote.frames(60);
            }
            self.shoot(name);
        }
    }

    fn talk(&mut self, solo: PreparedGame, shared: PreparedGame) {
        self.remote.start(solo);
        self.remote.key(KeyCode::Digit1);
        self.shoot("speak");
        self.remote.key(KeyCode::Slash);
        self.shoot("talk-hint");
        self.remote.key(KeyCode::KeyI);
        self.shoot("guests");
        self.remote.key(KeyCode::Digit1);
        self.remote.frames(80);
        self.remote.key(KeyCode::KeyQ);
        self.remote.frames(80);
        self.remote.key(KeyCode::Slash);
        self.shoot("hint");
        self.answer_until(|step| *step == PromptStep::Summary);
        self.shoot("promises");
        self.remote.key(KeyCode::KeyG);
        self.shoot("gestures");
        self.remote.key(KeyCode::Enter);
        self.shoot("gesture");

        self.remote.start(shared);
        for key in [KeyCode::Digit2, KeyCode::KeyI, KeyCode::Digit1] {
            self.remote.key(key);
        }
        self.shoot("invited");
    }

    fn blind_dice(&mut self, game: impl Fn() -> PreparedGame) {
        self.remote.world().resource_mut::<UserSettings>().dice_entry = DiceEntry::Blind;
        self.remote.start(game());
        self.answer_until(PromptStep::is_blind);
        self.shoot("blind");
        self.remote.point(Vec2::new(0.0, 400.0));
        self.shoot("blind-by-mouse");

        self.remote.world().resource_mut::<UserSettings>().dice_entry = DiceEntry::Gamepads;
        self.remote.start(game());
        let pads = [(); 3].map(|()| self.remote.plug_in_pad());
        self.remote.press(pads[0], GamepadButton::South);
        self.shoot("couch-join");
        self.remote.press(pads[1], GamepadButton::South);
        self.remote.key(KeyCode::Enter);
        self.remote.press(pads[1], GamepadButton::DPadUp);
        self.remote.press(pads[1], GamepadButton::South);
        self.shoot("couch");
        self.remote.world().resource_mut::<UserSettings>().dice_entry = DiceEntry::HandOver;
    }

    fn climb(&mut self, game: PreparedGame) {
        self.remote.start(game);
        self.remote.key(KeyCode::Backspace);
        self.shoot("look");
        self.remote.answer();
        self.remote.key(KeyCode::Digit1);
        self.shoot("pick");
        self.remote.answer();
        self.shoot("hand-over");
        self.answer_until(|step| *step == PromptStep::LookAgain);
        self.remote.key(KeyCode::KeyR);
        self.shoot("set-again");
        self.remote.key(KeyCode::Backspace);
        self.answer_until(|step| matches!(step, PromptStep::Share { .. }));
        self.shoot("share");
        for _ in 0..4 {
            self.remote.answer();
            self.answer_until(|step| *step == PromptStep::Summary);
        }
        self.shoot("summary");
        let bottom = self.remote.world().resource::<Canvas>().bottom();
        self.remote.point(Vec2::new(-130.0, bottom + 90.0));
        self.shoot("pointing");
        self.remote.key(KeyCode::KeyT);
        self.shoot("whole-tree");
        self.remote.key(KeyCode::KeyT);
        self.shoot_page(STANDINGS_PAGE, "standings");
        self.shoot_page(LOG_PAGE, "log");
        self.shoot_page(PAUSE_PAGE, "pause");
        self.shoot_page(SEATS_PAGE, "seats");
    }

    fn ending(&mut self) {
        while self.remote.step() != PromptStep::Summary
            || !self.remote.world().resource::<ShownProgress>().is_on_last_branch()
        {
            self.remote.answer();
        }
        self.shoot("crown");
        self.remote.key(KeyCode::Enter);
        while !self.remote.world().resource::<ScoreReveal>().is_flipping {
            self.remote.frame();
        }
        self.remote.frames(16);
        self.snap("ceremony");
        self.remote.settle();
        self.shoot("results");
    }
}
