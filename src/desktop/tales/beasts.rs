//! The list of the player's saved beasts.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;

use super::drafts::{EditedBeast, Member, PlaceToFill, TaleDraft};
use super::{BEASTS_PAGE, CREATOR_PAGE, ROW, RowPress, WIDTH, deletable_row, wide_button};
use crate::desktop::navigation::Pages;
use crate::desktop::platform::{HomeFolder, Notices, OpenExternally};
use crate::desktop::ui::{AddPage, Button, page, widgets};
use crate::media::art::{self, Part};
use crate::ron_file::FileError;
use crate::tales::Beast;
use crate::tales::format::beast;
use crate::text::counted;

pub fn plugin(app: &mut App) {
    app.init_resource::<PlaceToFill>().init_resource::<SavedBeasts>();
    app.on_page_shown(BEASTS_PAGE, read_beasts);
    app.add_page(BEASTS_PAGE, show);
}

/// The beasts' folder, as it was when the page came to the top.
#[derive(Resource, Default)]
struct SavedBeasts {
    beasts: Vec<(PathBuf, Result<Beast, FileError>)>,
    /// `None` if there is no such folder yet.
    folder: Option<PathBuf>,
    /// The one that the player has been asked about deleting.
    to_delete: Option<PathBuf>,
}

/// A wide button that describes a beast. `place` chooses the colour in its picture.
pub fn button(ui: &mut Ui, width: f32, beast: &Beast, place: usize) -> bool {
    let tales = match beast.history.len() {
        0 => "new".into(),
        count => counted(count as u64, "tale"),
    };
    let detail = format!("{} · {} · {tales} · {}", beast.species, beast.guild, beast.tags[3].name);
    let picture = art::tales::beast(beast.look, place);
    wide_button(ui, width, Some(picture), [&beast.name, &detail], false)
}

fn read_beasts(
    home: Res<HomeFolder>,
    place: Res<PlaceToFill>,
    draft: Option<Res<TaleDraft>>,
    mut saved: ResMut<SavedBeasts>,
) {
    saved.folder = Some(home.beasts()).filter(|folder| folder.is_dir());
    saved.beasts = beast::all(&home);
    saved.to_delete = None;
    if let Some(draft) = draft.filter(|_| place.0.is_some()) {
        saved.beasts.retain(|(file, _)| !draft.has(file));
    }
}

fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    place: Res<PlaceToFill>,
    mut saved: ResMut<SavedBeasts>,
    mut draft: Option<ResMut<TaleDraft>>,
    mut pages: ResMut<Pages>,
    mut notices: ResMut<Notices>,
) -> Result {
    let mut edited = None;
    page::show(contexts.ctx_mut()?, "Your beasts", WIDTH, |ui| {
        page::form(ui, 320.0, |ui| {
            if saved.beasts.is_empty() {
                let hint =
                    "No beast is waiting here. Each one that you make, or set out with, is kept.";
                widgets::note(ui, hint);
            }
            let SavedBeasts { beasts, to_delete, .. } = &mut *saved;
            for (index, (file, beast)) in beasts.iter().enumerate() {
                let width = ui.available_width();
                match beast {
                    Ok(beast) => {
                        let mut pressed = None;
                        widgets::row(ui, ROW, |ui| {
                            let open = |ui: &mut Ui, width| button(ui, width, beast, index);
                            pressed = deletable_row(ui, file, to_delete, open);
                        });
                        if let Some(RowPress::Delete) = pressed {
                            commands.run_system_cached_with(delete, file.clone());
                        }
                        let Some(RowPress::Open) = pressed else { continue };
                        let member = Member { beast: beast.clone(), file: Some(file.clone()) };
                        if let Some((place, draft)) = place.0.zip(draft.as_mut()) {
                            draft.set_member(place, member);
                            pages.back();
                        } else {
                            edited = Some(EditedBeast::new(member, None));
                        }
                    }
                    Err(error) => {
                        let lines = ["A file that cannot be opened", &error.brief()];
                        if wide_button(ui, width, Some(Part::Oops.into()), lines, false) {
                            notices.show_error("Its file is left as it is.", error);
                        }
                    }
                }
            }
        });
        page::footer(ui, |ui| {
            if page::back_button(ui, true) {
                pages.back();
            }
            let size = [widgets::share_of_row(ui, 2), 60.0];
            let open = Button::new("Open the folder", size).enabled(saved.folder.is_some());
            if open.pressed(ui)
                && let Some(folder) = &saved.folder
            {
                commands.trigger(OpenExternally(folder.clone()));
            }
            if Button::new("A new beast", size).primary().pressed(ui) {
                let mut others = draft.as_ref().map(|draft| draft.beasts()).unwrap_or_default();
                others.extend(saved.beasts.iter().flat_map(|(_, beast)| beast.clone()));
                edited = Some(EditedBeast::new(Member::random(&others), place.0));
            }
        });
    });
    if let Some(edited) = edited {
        commands.insert_resource(edited);
        pages.open(CREATOR_PAGE);
    }
    Ok(())
}

/// A tale in progress holds its own copy of the beast, and goes on with that.
fn delete(In(file): In<PathBuf>, mut commands: Commands, mut notices: ResMut<Notices>) {
    if let Err(cause) = std::fs::remove_file(&file) {
        notices.tell(format!("That beast was not deleted.\n{}: {cause}", file.display()));
    }
    commands.run_system_cached(read_beasts);
}
