//! The whole game with no screen: a window's and a gamepad's messages go in.

mod challenges;
mod family;
mod gamepads;
mod guests;
mod hints;
mod keyboards;
mod layout;
mod mods;
mod motion;
mod mouse;
mod random_input;
mod replays;
mod saves;
mod table;
mod tales;
mod talk;
mod workshop;

use std::time::Duration;

use bevy::gilrs::GilrsPlugin;
use bevy::input::ButtonState;
use bevy::input::mouse::MouseButtonInput;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::winit::WinitPlugin;
use tempfile::TempDir;

use super::FULLEST_MOD;
use super::test_driver::TestDriver;
use crate::bots::{Bot, Level};
use crate::decks::default_deck;
use crate::desktop::game::pages::{LOG_PAGE, PAUSE_PAGE, RESULTS_PAGE, STANDINGS_PAGE};
use crate::desktop::game::round::testing::{host, wait_for_host};
use crate::desktop::game::view::ReadySeats;
use crate::desktop::game::{Intent, IntentQueue, Phase, PromptStep};
use crate::desktop::menus::{DECK_LIST_PAGE, SEED_PAD_PAGE};
use crate::desktop::navigation::pages::{
    FILE_PICKER_PAGE, GAMES_PAGE, HOW_TO_PLAY_PAGE, NEW_GAME_PAGE, NOTICE_PAGE, SETTINGS_PAGE,
    TALES_PAGE, TITLE_PAGE, WORKSHOP_PAGE,
};
use crate::desktop::navigation::requests::StartGame;
use crate::desktop::navigation::*;
use crate::desktop::platform::{
    AmbientMotion, AnimationClock, HomeFolder, LibraryEntry, LoadedLibrary, Notices, Picture,
    UserSettings,
};
use crate::desktop::records::history::GameHistory;
use crate::desktop::records::{CONFIRM_DELETE_PAGE, REVIEW_PAGE};
use crate::desktop::tales::session::autosave::finish_writing;
use crate::desktop::tales::session::state::TaleAutosave;
use crate::desktop::tales::{
    BEASTS_PAGE, CREATOR_PAGE, TALE_FORM_PAGE, TALE_PAGE, TALE_PAUSE_PAGE, TALE_SETUP_PAGE,
};
use crate::desktop::workshop::{
    CARD_PAGE, COMPARE_PAGE, CONFIRM_LEAVE_PAGE, DECK_FILE_PAGE, EDITOR_PAGE, GALLERY_PAGE,
    OTHER_VERSION_PAGE, PRINT_PAGE, RECOVER_PAGE, REPORT_PAGE, SAVE_CONFLICT_PAGE,
};
use crate::desktop::{bevy_plugins, build_app};
use crate::host::PreparedGame;
use crate::ron_file::FileError;
use crate::rules::{Deck, Event, Location, Player, PlayerKind, Reward, Seat, Spot, Treat};
use crate::storage::Home;
use crate::storage::preferences::Speed;
use crate::storage::settings::DiceEntry;
use crate::tales::Tale;

struct Table {
    app: App,
    home: Home,
    _folder: TempDir,
}

impl TestDriver for Table {
    fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    fn frame(&mut self) {
        self.app.update();
        wait_for_host(self.app.world_mut());
        while self
            .app
            .world()
            .get_resource::<TaleAutosave>()
            .is_some_and(|autosave| autosave.is_writing())
        {
            self.app.world_mut().run_system_cached(finish_writing).unwrap();
        }
    }
}

impl Table {
    fn at_title() -> Self {
        Self::in_folder(TempDir::new().unwrap())
    }

    /// Ends the program with no warning, and starts it again.
    fn restart(self) -> Self {
        drop(self.app);
        Self::in_folder(self._folder)
    }

    fn in_folder(folder: TempDir) -> Self {
        let home = Home(folder.path().into());
        let no_graphics = WgpuSettings { backends: None, ..default() };
        let bevy =
            bevy_plugins().set(RenderPlugin { render_creation: no_graphics.into(), ..default() });
        let mut app = build_app(
            home.clone(),
            bevy.disable::<WinitPlugin>().disable::<GilrsPlugin>().disable::<LogPlugin>(),
        );
        app.finish();
        app.cleanup();
        let mut table = Self { app, home, _folder: folder };
        table.fix_frame(0.1);
        table.settle();
        table
    }

    fn new(people: usize, seats: usize, seed: u64, speed: Speed) -> Self {
        Self::with_dice(DiceEntry::HandOver, deal(old_oak(), people, seats, seed), speed)
    }

    fn with_dice(entry: DiceEntry, game: PreparedGame, speed: Speed) -> Self {
        let mut table = Self::at_title();
        table.world().resource_mut::<AnimationClock>().speed = speed;
        table.world().resource_mut::<UserSettings>().dice_entry = entry;
        table.start(game);
        table
    }

    fn fix_frame(&mut self, seconds: f32) {
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(seconds)));
    }

    fn click(&mut self, button: MouseButton) {
        let window = self.window();
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.send(MouseButtonInput { button, state, window });
            self.frame();
        }
    }

    fn leave(&mut self) {
        self.world().resource_mut::<NextState<Screen>>().set(Screen::Title);
        self.frames(2);
    }

    /// Leaves for the title screen, and continues from the file.
    fn reload(&mut self) {
        self.leave();
        StartGame(PreparedGame::resume_latest(&self.home).0.unwrap()).apply(self.world());
        self.frame();
    }

    fn finish(&mut self) {
        while self.step() != PromptStep::Over {
            self.answer();
        }
        self.frames(20);
    }

    /// Opens a page, and waits for whatever it reads in the background.
    fn open(&mut self, page: Page) {
        self.world().resource_mut::<Pages>().open(page);
        self.await_history();
    }

    fn await_history(&mut self) {
        self.frames(3);
        while !self.world().resource::<GameHistory>().is_current {
            self.frame();
        }
        self.frames(3);
    }

    fn await_world(&mut self, is_done: impl Fn(&World) -> bool) {
        let start = std::time::Instant::now();
        while !is_done(self.world()) {
            assert!(start.elapsed().as_secs() < 120, "it hangs on {:?}", self.page());
            self.frame();
        }
        self.frames(3);
    }

    fn notice(&mut self) -> String {
        let paragraphs = self.world().resource::<Notices>().paragraphs.iter();
        let words = paragraphs.flat_map(|(lead, error)| {
            [lead.clone()].into_iter().chain(error.as_ref().map(FileError::brief))
        });
        Vec::from_iter(words).join("\n")
    }

    fn files_in(&self, folder: &str) -> Vec<std::path::PathBuf> {
        crate::storage::ron_files(&self.home.0.join(folder))
    }

    fn intend(&mut self, intent: Intent) {
        self.world().resource_mut::<IntentQueue>().push(intent);
    }

    fn all<T: Component>(&mut self) -> Vec<&T> {
        let world = self.app.world_mut();
        world.query::<&T>().iter(world).collect()
    }

    /// Everything that is drawn, and where.
    fn look(&mut self) -> Vec<String> {
        let world = self.app.world_mut();
        let mut pictures =
            world.query::<(&Picture, &GlobalTransform, &InheritedVisibility, &Sprite)>();
        let shown = pictures.iter(world).filter(|(_, _, visible, _)| visible.get());
        let mut look: Vec<String> = shown
            .map(|(picture, place, _, sprite)| {
                format!("{:?} {place:?} {:?}", picture.0, sprite.color)
            })
            .collect();
        look.sort();
        look
    }

    /// With the breeze stopped and put back, since it has blown for longer in a slower game.
    fn look_at_rest(&mut self) -> Vec<String> {
        self.world().insert_resource(AmbientMotion { seconds_left: 0.0, ..default() });
        self.frames(30);
        self.look()
    }

    /// Where a seat went on each branch.
    fn picks_of(&mut self, seat: Seat) -> Vec<Spot> {
        let pick = |event: &Event| match *event {
            Event::Revealed { seat: picker, spot } if picker == seat => Some(spot),
            _ => None,
        };
        self.view().events.iter().filter_map(pick).collect()
    }
}

fn old_oak() -> Deck {
    default_deck()
}

fn deal(deck: Deck, people: usize, seats: usize, seed: u64) -> PreparedGame {
    PreparedGame::deal(deck, players(people, seats), false, seed)
}

fn deal_with_talk(deck: Deck, people: usize, seats: usize, seed: u64) -> PreparedGame {
    PreparedGame::deal(deck, players(people, seats), true, seed)
}

fn players(people: usize, seats: usize) -> Vec<Player> {
    let mut players = Vec::new();
    for seat in 0..seats {
        players.push(Player::joining(
            &players,
            if seat < people {
                PlayerKind::Human
            } else {
                Bot::Player(Level::ALL[seat % 3], None).into()
            },
        ));
    }
    players
}

/// Every location is a double of six rewards, so that there is as much to show as there can be.
fn busiest_deck() -> Deck {
    let mut deck = old_oak();
    let rewards: Vec<Reward> = (0..6).map(|index| Reward::gain(Treat(index % 4), 99)).collect();
    for card in deck.cards.0.iter_mut().flatten() {
        card.locations.fill(Location::double(rewards.clone()));
    }
    deck
}
