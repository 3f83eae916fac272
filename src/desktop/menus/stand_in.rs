//! Offers a stand-in for a bot that this version does not have, as in a game from a newer one.

use bevy::prelude::*;
use bevy_egui::EguiContexts;

use super::STAND_IN_PAGE;
use crate::desktop::navigation::Pages;
use crate::desktop::navigation::requests::{NeedsStandIns, StartGame};
use crate::desktop::platform::FrameSet;
use crate::desktop::ui::{AddPage, Button, page, widgets};
use crate::rules::PlayerKind;

pub fn plugin(app: &mut App) {
    let is_asking = resource_exists::<NeedsStandIns>;
    app.add_page(STAND_IN_PAGE, show.run_if(is_asking));
    app.add_systems(Update, follow_page.run_if(is_asking).in_set(FrameSet::Draw));
}

/// Opens the page for a new request, and lets the game's file go once the page is left.
fn follow_page(mut commands: Commands, request: Res<NeedsStandIns>, mut pages: ResMut<Pages>) {
    if request.is_changed() {
        pages.close(STAND_IN_PAGE);
        pages.open(STAND_IN_PAGE);
    } else if !pages.is_open(STAND_IN_PAGE) {
        commands.remove_resource::<NeedsStandIns>();
    }
}

fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    request: Res<NeedsStandIns>,
    mut pages: ResMut<Pages>,
) -> Result {
    page::show(contexts.ctx_mut()?, "A bot is missing", 800.0, |ui| {
        page::text(ui, 0.0, |ui| {
            for player in request.0.unknown_bots() {
                let PlayerKind::Bot(bot, _) = &player.kind else { continue };
                let name = &player.name;
                let words = format!(
                    "{name} was played by the bot “{bot}”, which this version of the game does not have."
                );
                widgets::paragraph(ui, words);
            }
            widgets::paragraph(ui, "A normal bot can stand in for the rest of the game.");
        });
        page::footer(ui, |ui| {
            if page::back_button(ui, false) {
                pages.back();
            }
            if Button::new("Use a stand-in", [ui.available_width(), 60.0]).primary().pressed(ui) {
                pages.close(STAND_IN_PAGE);
                commands.queue(start_with_stand_ins);
            }
        });
    });
    Ok(())
}

fn start_with_stand_ins(world: &mut World) {
    if let Some(NeedsStandIns(game)) = world.remove_resource() {
        StartGame(game.with_stand_ins()).apply(world);
    }
}
