//! The title screen.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{Align2, RichText},
};

use super::{button::Button, new_game::OpenNewGame, widgets};
use crate::{
    art::Part,
    desktop::state::{Folder, Notice, Page, Pages, Screen, StartGame},
    session::Session,
};

const BUTTON: [f32; 2] = [360.0, 64.0];

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), open);
}

#[derive(Resource)]
pub struct LatestSave(Option<PathBuf>);

fn open(mut commands: Commands, folder: Res<Folder>, mut pages: ResMut<Pages>) {
    commands.insert_resource(LatestSave(folder.latest_save()));
    // The results screen may have opened New game on its way here.
    pages.0.retain(|page| *page == Page::NewGame);
    pages.0.insert(0, Page::Title);
}

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    save: Res<LatestSave>,
    mut pages: ResMut<Pages>,
    mut notice: ResMut<Notice>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    widgets::anchored("title", Align2::CENTER_CENTER, [390.0, -50.0]).show(ctx, |ui| {
        ui.set_width(760.0);
        ui.vertical_centered(|ui| {
            widgets::picture(ui, Part::Logo, 250.0);
            ui.label(widgets::strong("Pick a spot. Make a deal. Stash the lot.", 28.0));
            ui.add_space(24.0);
            ui.spacing_mut().item_spacing.y = 18.0;
            if Button::new("Play", [BUTTON[0], 84.0]).primary().pressed(ui) {
                commands.trigger(OpenNewGame);
            }
            if let Some(path) = &save.0
                && Button::new("Continue last game", BUTTON).pressed(ui)
            {
                match Session::resume(path) {
                    Ok(session) => commands.queue(StartGame(session)),
                    Err(error) => {
                        notice.0 = Some(format!(
                            "That game could not be opened. {}: {}",
                            error.file, error.problems[0]
                        ))
                    }
                }
            }
            if Button::new("How to play", BUTTON).pressed(ui) {
                pages.open(Page::HowToPlay);
            }
            if Button::new("Quit", BUTTON).pressed(ui) {
                commands.write_message(AppExit::Success);
            }
        });
    });
    widgets::anchored("credit", Align2::CENTER_CENTER, [390.0, 402.0]).show(ctx, |ui| {
        let credit = "An unofficial adaptation, with its own cards and art,\nof the board game by David Gordon and TAM (UP Games).";
        ui.set_width(760.0);
 ui.vertical_centered(|ui| ui.label(RichText::new(credit).size(20.0)));
    });
    Ok(())
}
