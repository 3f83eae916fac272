//! The beasts that the player keeps.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::EguiContexts;

use super::drafts::{BeastListUse, Creating, Preparing};
use super::{CREATOR_PAGE, WIDTH, entry, whim};
use crate::desktop::navigation::Pages;
use crate::desktop::platform::{HomeFolder, Notices, OpenExternally};
use crate::desktop::ui::{Button, aside, page, widgets};
use crate::media::art::{self, Part};
use crate::ron_file::FileError;
use crate::tales::format::beast;
use crate::tales::{Beast, WOODLAND};
use crate::text::counted;

pub fn plugin(app: &mut App) {
    app.insert_resource(BeastListUse::Keeping);
}

type Kept = Vec<(PathBuf, std::result::Result<Beast, FileError>)>;

pub fn describe(beast: &Beast) -> String {
    let tales = match beast.history.len() {
        0 => "new".into(),
        count => counted(count as u64, "tale"),
    };
    format!("{} · {} · {tales} · {}", beast.species, beast.guild, beast.tags[3].name)
}

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    purpose: Res<BeastListUse>,
    folder: Res<HomeFolder>,
    mut preparing: Option<ResMut<Preparing>>,
    mut pages: ResMut<Pages>,
    mut notice: ResMut<Notices>,
    mut kept: Local<Kept>,
) -> Result {
    let place = if let BeastListUse::Seating(place) = *purpose { Some(place) } else { None };
    if pages.is_changed() {
        *kept = beast::all(&folder);
        kept.retain(|(file, _)| {
            place.is_none() || !preparing.as_ref().is_some_and(|party| party.has(file))
        });
    }
    let mut created = None;
    page::show(contexts.ctx_mut()?, "Your beasts", WIDTH, |ui| {
        page::form(ui, 320.0, |ui| {
            if kept.is_empty() {
                widgets::paragraph(
                    ui,
                    aside(
                        "No beast is waiting here. Each one that you make, or set out with, is kept.",
                    ),
                );
            }
            for (index, (file, beast)) in kept.iter().enumerate() {
                let (picture, words) = match beast {
                    Ok(beast) => (
                        art::tales::beast(beast.look, index),
                        [beast.name.clone(), describe(beast)],
                    ),
                    Err(error) => (Part::Oops.into(), ["A damaged beast".into(), error.brief()]),
                };
                if !entry(ui, ui.available_width(), Some(picture), [&words[0], &words[1]], false) {
                    continue;
                }
                match (beast.clone(), place.zip(preparing.as_mut())) {
                    (Err(error), _) => notice.show_error("Its file is left as it is.", &error),
                    (Ok(beast), None) => {
                        created = Some(Creating::of(beast, Some(file.clone()), None))
                    }
                    (Ok(beast), Some((place, preparing))) => {
                        preparing.seat(place, beast, Some(file.clone()));
                        pages.back();
                    }
                }
            }
        });
        page::footer(ui, |ui| {
            if page::back_button(ui, true) {
                pages.back();
            }
            let size = [widgets::share_of_row(ui, 2), 60.0];
            if Button::new("Open the folder", size).enabled(folder.beasts().is_dir()).pressed(ui) {
                commands.trigger(OpenExternally(folder.beasts()));
            }
            if Button::new("A new beast", size).primary().pressed(ui) {
                let mut others = preparing.as_ref().map(|party| party.beasts()).unwrap_or_default();
                others.extend(kept.iter().flat_map(|(_, beast)| beast.clone()));
                created =
                    Some(Creating::of(WOODLAND.random_beast(&others, &mut whim()), None, place));
            }
        });
    });
    if let Some(creating) = created {
        commands.insert_resource(creating);
        pages.open(CREATOR_PAGE);
    }
    Ok(())
}
