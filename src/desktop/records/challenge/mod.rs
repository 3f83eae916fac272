//! What the daily tree's page and the ladder's share: who is playing, the rivals, and the footer.

pub mod daily;
pub mod ladder;
mod ladder_tree;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Align2, Ui, Vec2, vec2};

use super::games;
use super::history::GameHistory;
use crate::bots::Bot;
use crate::desktop::navigation::Pages;
use crate::desktop::navigation::requests::StartGame;
use crate::desktop::platform::UserSettings;
use crate::desktop::ui::{Button, aside, page, pictures, theme, widgets};
use crate::host::PreparedGame;
use crate::media::art::tokens;
use crate::records::history::{Career, SavedGame};
use crate::rules::{LONGEST_NAME, Mode, Player, Record};
use crate::text::names::{is_blank, is_same_name};

pub fn plugin(app: &mut App) {
    app.init_resource::<TypedName>();
}

/// The name in the "Playing as" field. It is remembered only when a game starts with it.
#[derive(Resource, Default)]
pub struct TypedName(Option<String>);

/// What a challenge's page needs to choose a player and start a game.
#[derive(SystemParam)]
pub struct ChallengeForm<'w, 's> {
    commands: Commands<'w, 's>,
    game_history: Res<'w, GameHistory>,
    typed: ResMut<'w, TypedName>,
    settings: ResMut<'w, UserSettings>,
    pages: ResMut<'w, Pages>,
}

impl ChallengeForm<'_, '_> {
    fn name(&self) -> &str {
        self.typed.0.as_deref().unwrap_or(self.settings.challenger()).trim()
    }

    fn career(&self) -> Option<&Career> {
        self.game_history.history.career(self.name())
    }

    /// This player's unfinished game of that kind.
    fn saved(&self, mode: &Mode) -> Option<&SavedGame> {
        self.game_history.saves.iter().find(|saved| {
            saved.summary.as_ref().is_ok_and(|game| {
                game.mode.as_ref() == Some(mode) && is_same_name(&game.seats[0].name, self.name())
            })
        })
    }

    /// Back, who is playing, and a button that continues a game of this mode or else starts one.
    fn footer(
        &mut self,
        ui: &mut Ui,
        mode: &Mode,
        label: &str,
        is_open: bool,
        new_record: impl FnOnce(&str) -> Record,
    ) {
        page::footer(ui, |ui| {
            if page::back_button(ui, false) {
                self.pages.back();
            }
            let size = [if page::is_cramped(ui.ctx()) { 170.0 } else { 260.0 }, 66.0];
            self.choose_name(ui);
            let saved = self.saved(mode).map(|saved| saved.path.clone());
            let label = if saved.is_some() { "Continue" } else { label };
            let is_ready = is_open && self.game_history.is_current && !is_blank(self.name());
            ui.add_space((ui.available_width() - size[0]).max(0.0));
            if !Button::new(label, size).primary().enabled(is_ready).pressed(ui) {
                return;
            }
            let name = self.name().to_owned();
            match saved {
                Some(path) => self.commands.run_system_cached_with(games::resume, path),
                None => self.commands.queue(StartGame(PreparedGame::begin(new_record(&name)))),
            }
            self.settings.challenger = Some(name);
            self.settings.has_played = true;
        });
    }

    fn choose_name(&mut self, ui: &mut Ui) {
        ui.label(aside("Playing as"));
        let mut name = self.typed.0.clone().unwrap_or(self.name().into());
        if widgets::text_field(ui, &mut name, "your name", LONGEST_NAME, 190.0).changed() {
            self.typed.0 = Some(name);
        }
        let known = &self.game_history.history.careers;
        let is_playing = |career: &Career| is_same_name(&career.name, self.name());
        let next = known.iter().position(is_playing).map_or(0, |index| index + 1);
        let other = known.iter().cycle().nth(next).filter(|career| !is_playing(career));
        let width = if page::is_cramped(ui.ctx()) { 96.0 } else { 190.0 };
        if let Some(other) = other
            && Button::new(&format!("or {}", other.name), [width, 52.0]).option(false).pressed(ui)
        {
            self.typed.0 = Some(other.name.clone());
        }
    }
}

/// The rivals' faces, in the colours that they will wear.
fn show_rivals(ui: &mut Ui, table: &[Player], rivals: &[Bot]) {
    let width = widgets::share_of_row(ui, rivals.len()).min(200.0);
    widgets::row(ui, 76.0, |ui| {
        for (player, bot) in table[1..].iter().zip(rivals) {
            let band = widgets::band(ui, vec2(width, 76.0), theme::SAND);
            let face = (width - 84.0).clamp(40.0, 64.0);
            let middle = band.left_center() + vec2(6.0 + face / 2.0, 0.0);
            pictures::paint_centred(ui, &tokens::portrait(player), middle, Vec2::splat(face));
            let text = band.with_min_x(band.left() + face + 12.0).shrink2(vec2(0.0, 10.0));
            let (upper, lower) = text.split_top_bottom_at_fraction(0.5);
            widgets::fitted(ui, upper, &player.name, theme::bold(22.0), theme::INK);
            let font = theme::regular(19.0);
            let start = lower.left_center();
            ui.painter().text(start, Align2::LEFT_CENTER, bot.name(), font, theme::SOFT_INK);
        }
    });
}
