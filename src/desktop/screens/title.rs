//! The title screen's menu, under the lettering of its scene.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{Align2, Ui, vec2},
};

use super::{button::Button, new_game::OpenNewGame, pictures, theme, widgets};
use crate::{
    art::Part,
    desktop::state::{Folder, Notice, Page, Pages, Preferences, Screen, Stage, StartGame},
    session::Session,
};

/// Between the motto and the credit, on the stage.
const ROOM: Rect = Rect { min: Vec2::new(-10.0, -366.0), max: Vec2::new(790.0, 66.0) };
const GAP: f32 = 14.0;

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
    (save, stage): (Res<LatestSave>, Res<Stage>),
    mut preferences: ResMut<Preferences>,
    mut pages: ResMut<Pages>,
    mut notice: ResMut<Notice>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let room = widgets::on_screen(&stage, ROOM);
    let (width, height) = (room.width().min(540.0), ((room.height() - 3.0 * GAP) / 3.0).min(76.0));
    let (is_new, half) =
        (!preferences.has_played && save.0.is_none(), [(width - GAP) / 2.0, height.min(62.0)]);
    let place = room.center() - ctx.content_rect().center();
    widgets::anchored("title", Align2::CENTER_CENTER, place.into()).show(ctx, |ui| {
        ui.set_width(width);
        ui.spacing_mut().item_spacing = vec2(GAP, GAP.min(height / 6.0));
        let mut is_guided = is_new && welcome(ui, [width, height], room.height() > 380.0);
        widgets::row(ui, if is_new { half[1] } else { height }, |ui| {
            let size = if is_new {
                half
            } else {
                [if save.0.is_some() { half[0] } else { width }, height]
            };
            if Button::new("Play", size)
                .fill(theme::GO)
                .focused_first(!is_new && save.0.is_none())
                .pressed(ui)
            {
                commands.trigger(OpenNewGame);
            }
            if let Some(path) = &save.0 {
                if Button::new("Continue", size).primary().pressed(ui) {
                    resume(path, &mut commands, &mut notice);
                }
            } else if is_new && Button::new("How to play", half).pressed(ui) {
                pages.open(Page::HowToPlay);
            }
        });
        if !is_new {
            widgets::row(ui, half[1], |ui| {
                is_guided = Button::new("Guided game", half).pressed(ui);
                if Button::new("How to play", half).pressed(ui) {
                    pages.open(Page::HowToPlay);
                }
            });
        }
        widgets::row(ui, half[1], |ui| {
            if Button::new("Settings", half).pressed(ui) {
                pages.open(Page::Settings);
            }
            if Button::new("Quit", half).pressed(ui) {
                commands.write_message(AppExit::Success);
            }
        });
        if is_guided {
            preferences.has_played = true;
            commands.queue(StartGame(Session::guided()));
        }
    });
    Ok(())
}

/// Offers the guided game to a newcomer, and returns whether it was taken.
fn welcome(ui: &mut Ui, size: [f32; 2], has_room_for_owl: bool) -> bool {
    if has_room_for_owl {
        widgets::row(ui, 130.0, |ui| {
            widgets::panel(16).show(ui, |ui| {
                ui.set_width(size[0] - 170.0);
                ui.label(widgets::strong(
                    "Hoo! New to the tree? I can\nshow you in three minutes.",
                    24.0,
                ));
            });
            pictures::show(ui, Part::Owl, 130.0);
        });
    }
    Button::new("Learn by playing", size).fill(theme::GLOW).focused_first(true).pressed(ui)
}

fn resume(path: &Path, commands: &mut Commands, notice: &mut Notice) {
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
