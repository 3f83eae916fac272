//! New game: the seats on the left, and the decks or the other options on the right.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Align, Layout, Ui, vec2};

use super::{DECK_LIST_PAGE, SEED_PAD_PAGE, deck_covers, presets, seat_list};
use crate::desktop::navigation::Pages;
use crate::desktop::navigation::pages::NEW_GAME_PAGE;
use crate::desktop::navigation::requests::{OpenNewGame, StartGame};
use crate::desktop::platform::{LoadedLibrary, UserSettings, libraries};
use crate::desktop::ui::{Button, aside, deck_rules, dice_choice, page, strong, theme, widgets};
use crate::host::{GuestSeats, PreparedGame};
use crate::rules::{Deck, Rules, Seat, talk_by_default};
use crate::storage::LibraryId;
use crate::storage::settings::Settings;
use crate::text::names::tidied;

const COLUMNS: [f32; 2] = [690.0, 600.0];
const WIDTH: f32 = COLUMNS[0] + COLUMNS[1] + 70.0;
/// The digits of the largest 64-bit number.
pub const LONGEST_SEED: usize = 20;

pub fn plugin(app: &mut App) {
    app.add_observer(open);
}

/// The choices on the New game page. They are remembered only when a game starts with them.
#[derive(Resource, Clone)]
pub struct NewGameForm {
    pub settings: Settings,
    pub seed: String,
    /// Whether the other options stand in place of the decks' covers.
    shows_options: bool,
}

fn open(
    asked: On<OpenNewGame>,
    mut commands: Commands,
    settings: Res<UserSettings>,
    unstarted: Option<Res<NewGameForm>>,
    mut pages: ResMut<Pages>,
) {
    // One left unstarted is still there, so that a stray Esc loses nothing.
    let fresh =
        || NewGameForm { settings: settings.0.clone(), seed: String::new(), shows_options: false };
    let mut form = unstarted.as_deref().cloned().unwrap_or_else(fresh);
    if let Some(deck) = &asked.0 {
        form.choose(deck);
    }
    commands.insert_resource(form);
    commands.run_system_cached(libraries::rescan::<Deck>);
    pages.open(NEW_GAME_PAGE);
}

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    mut form: ResMut<NewGameForm>,
    decks: Res<LoadedLibrary<Deck>>,
    mut pages: ResMut<Pages>,
) -> Result {
    let deck = form.deck(&decks);
    page::show(contexts.ctx_mut()?, "New game", WIDTH, |ui| {
        page::form(ui, 660.0, |ui| {
            let mut columns = |ui: &mut Ui| {
                widgets::column(ui, COLUMNS[0], |ui| {
                    let Settings { players, phones, .. } = &mut form.settings;
                    presets::show(ui, players, phones);
                    seat_list::show(ui, players, phones);
                });
                ui.add_space(26.0);
                widgets::column(ui, COLUMNS[1], |ui| {
                    if !form.shows_options {
                        if let Some(id) = deck_covers::show(ui, &decks.0, &form.settings.deck) {
                            form.choose(id);
                        }
                        return;
                    }
                    if deck_choice(ui, deck.as_ref().ok().copied()) {
                        commands.run_system_cached(libraries::rescan::<Deck>);
                        pages.open(DECK_LIST_PAGE);
                    }
                    if let Ok(deck) = deck {
                        rule_choices(ui, &mut form.settings, deck);
                    }
                    talk_choice(ui, &mut form.settings);
                    dice_choice::show(ui, &mut form.settings.dice_entry);
                    if seed_choice(ui, &mut form.seed) {
                        pages.open(SEED_PAD_PAGE);
                    }
                });
            };
            if ui.available_width() > WIDTH - 40.0 {
                ui.horizontal_top(columns);
            } else {
                columns(ui);
            }
            deck.iter().for_each(|deck| deck_rules::strip(ui, deck));
        });
        let ready = deck.and_then(|deck| form.check(deck));
        page::footer(ui, |ui| {
            if page::back_button(ui, false) {
                pages.back();
            }
            let label = if form.shows_options { "Fewer options" } else { "More options" };
            if Button::new(label, [200.0, 60.0]).option(false).pressed(ui) {
                form.shows_options ^= true;
            }
            widgets::right_to_left(ui, |ui| {
                let start = Button::new("Start", [280.0, 68.0]).primary().enabled(ready.is_ok());
                let is_pressed = start.pressed(ui);
                match ready {
                    Ok((deck, seed)) if is_pressed => {
                        commands.queue(StartGame(form.deal(deck, seed)));
                        commands.run_system_cached(remember_table);
                    }
                    Ok(_) => {}
                    Err(why) => widgets::paragraph(ui, strong(why, 20.0).color(theme::ALARM)),
                }
            });
        });
    });
    Ok(())
}

fn remember_table(mut form: ResMut<NewGameForm>, mut settings: ResMut<UserSettings>) {
    form.seed.clear();
    settings.0 = Settings {
        preferences: settings.preferences,
        challenger: settings.challenger.take(),
        hats: std::mem::take(&mut settings.hats),
        has_played: true,
        ..form.settings.clone()
    };
}

impl NewGameForm {
    /// A new deck's own rules fill in the menu.
    pub fn choose(&mut self, id: &LibraryId) {
        if self.settings.deck != *id {
            self.settings.deck = id.clone();
            self.settings.long_climb = None;
            self.settings.ties_skip_places = None;
        }
    }

    fn deck<'a>(&self, decks: &'a LoadedLibrary<Deck>) -> Result<&'a Deck, String> {
        let id = &self.settings.deck;
        match decks.get(id) {
            Some(Ok(deck)) => Ok(deck),
            Some(Err(_)) => Err(format!("The deck {id} is broken. The deck list says why.")),
            None if decks.0.is_empty() => Err(String::new()),
            None => Err(format!("The deck {id} is gone. Choose another.")),
        }
    }

    /// The deck in force and the seed asked for, or what stops the game from starting.
    fn check(&self, deck: &Deck) -> Result<(Deck, Option<u64>), String> {
        seat_list::check(&self.settings.players)?;
        let deck = self.settings.overrule(deck);
        let deck = deck.map_err(|shortage| format!("The long climb {shortage}."))?;
        let seed =
            Some(self.seed.trim()).filter(|seed| !seed.is_empty()).map(str::parse).transpose();
        Ok((deck, seed.map_err(|_| "That seed is not a whole number, or is too large.")?))
    }

    fn deal(&mut self, deck: Deck, seed: Option<u64>) -> PreparedGame {
        self.settings.players.iter_mut().for_each(|player| player.name = tidied(&player.name));
        let players = self.settings.players.clone();
        let is_guest =
            |seat: &Seat| self.settings.phones[seat.index()] && players[seat.index()].is_human();
        let seats = Seat::first(players.len()).filter(is_guest).collect();
        let guests = GuestSeats { seats, listen: None };
        let seed = seed.unwrap_or_else(|| guests.fresh_seed());
        PreparedGame::deal(deck, players, self.settings.has_talk(), seed).with_guests(guests)
    }
}

/// Returns whether the player asked for the list of decks.
fn deck_choice(ui: &mut Ui, deck: Option<&Deck>) -> bool {
    ui.label(strong("Deck", 26.0));
    let mut pressed = false;
    widgets::row(ui, 52.0, |ui| {
        widgets::right_to_left(ui, |ui| {
            pressed = Button::new("Change…", [160.0, 50.0]).pressed(ui);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(egui::Label::new(deck.map_or("No deck", |deck| &deck.name)).truncate());
            });
        });
    });
    pressed
}

fn rule_choices(ui: &mut Ui, settings: &mut Settings, deck: &Deck) {
    let long = settings.long_climb.unwrap_or(deck.rules.branches == Rules::LONG_CLIMB);
    let shortage = deck.shortage(Rules::LONG_CLIMB);
    let about = shortage.map_or("Ten branches: 6 blue, 3 yellow and 1 pink.".into(), |shortage| {
        format!("It {shortage}.")
    });
    // One that is on can always be turned off.
    if switch(ui, on_off(long).enabled(long || shortage.is_none()), "Long climb", &about) {
        settings.long_climb = Some(!long);
    }
    let skip = settings.ties_skip_places.unwrap_or(deck.rules.ties_skip_places);
    let about = "After two tie for first on a track, the next is third.";
    if switch(ui, on_off(skip), "House rule: ties skip places", about) {
        settings.ties_skip_places = Some(!skip);
    }
}

/// Talk is on with bots and off without, until it is set the other way.
fn talk_choice(ui: &mut Ui, settings: &mut Settings) {
    let is_on = settings.has_talk();
    let about = "Claims, deals and bluffs, on screen, before the dice.";
    if switch(ui, on_off(is_on), "Table talk", about) {
        settings.talk = Some(!is_on).filter(|&talk| talk != talk_by_default(&settings.players));
    }
}

fn on_off(is_on: bool) -> Button<'static> {
    Button::new(if is_on { "On" } else { "Off" }, [84.0, 50.0]).option(is_on)
}

/// A button with an option's name and description. Returns whether it was pressed.
fn switch(ui: &mut Ui, button: Button, name: &str, about: &str) -> bool {
    let mut pressed = false;
    widgets::row(ui, 68.0, |ui| {
        pressed = button.pressed(ui);
        widgets::cell(ui, vec2(500.0, 58.0), Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(strong(name, 22.0));
            ui.label(aside(about));
        });
    });
    pressed
}

/// Returns whether the player asked for the keypad.
fn seed_choice(ui: &mut Ui, seed: &mut String) -> bool {
    let mut pressed = false;
    ui.add_space(8.0);
    widgets::row(ui, 52.0, |ui| {
        ui.label(strong("Seed", 26.0));
        widgets::text_field(ui, seed, "random", LONGEST_SEED, 310.0);
        pressed = Button::new("Keypad…", [160.0, 50.0]).pressed(ui);
    });
    ui.label(aside("The same seed deals the same tree."));
    pressed
}
