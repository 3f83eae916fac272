//! Makes a beast, or edits a saved one.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Ui, vec2};

use super::drafts::{EditedBeast, Member, TaleDraft};
use super::tag_picker::{self, TagPicker};
use super::{
    BEASTS_PAGE, CREATOR_PAGE, LEAVE_CREATOR_PAGE, TAG_PICKER_PAGE, fresh_chance, submit_button,
};
use crate::desktop::navigation::{MenuRequested, Pages, ShownPage};
use crate::desktop::platform::{HomeFolder, Notices};
use crate::desktop::ui::{AddPage, Button, page, strong, theme, widgets};
use crate::media::art;
use crate::rules::LONGEST_NAME;
use crate::tales::format::{NAME_LIMIT, beast};
use crate::tales::{Beast, TagKind, WOODLAND};
use crate::text::capitalised;

const WIDTH: f32 = 1420.0;
const LABEL: f32 = 96.0;

/// The beast that was checked last, and its problem. A check writes and parses the whole beast,
/// which is too slow for every frame.
#[derive(Default)]
struct LastCheck {
    beast: Option<Beast>,
    problem: Option<String>,
}

pub fn plugin(app: &mut App) {
    app.add_page(CREATOR_PAGE, show);
    app.add_page(LEAVE_CREATOR_PAGE, confirm_leaving);
    app.add_observer(|_: On<MenuRequested>, mut commands: Commands, shown: Res<ShownPage>| {
        if shown.0 == Some(CREATOR_PAGE) {
            commands.run_system_cached(leave);
        }
    });
}

fn leave(edited: Res<EditedBeast>, mut pages: ResMut<Pages>) {
    if edited.has_edits() { pages.open(LEAVE_CREATOR_PAGE) } else { pages.close(CREATOR_PAGE) }
}

fn confirm_leaving(
    mut contexts: EguiContexts,
    edited: Res<EditedBeast>,
    mut pages: ResMut<Pages>,
) -> Result {
    page::show(contexts.ctx_mut()?, "Leave this beast?", 700.0, |ui| {
        let name = &edited.member.beast.name;
        page::text(ui, 0.0, |ui| {
            widgets::paragraph(ui, format!("Your changes to “{name}” are not kept yet."))
        });
        page::footer(ui, |ui| {
            let size = [widgets::share_of_row(ui, 2), 60.0];
            if Button::new("Discard them", size).fill(theme::BLUSH).pressed(ui) {
                pages.back();
                pages.close(CREATOR_PAGE);
            }
            if Button::new("Go back", size).primary().pressed(ui) {
                pages.back();
            }
        });
    });
    Ok(())
}

fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    mut edited: ResMut<EditedBeast>,
    mut pages: ResMut<Pages>,
    mut checked: Local<LastCheck>,
) -> Result {
    let EditedBeast { member: Member { beast, .. }, place, .. } = &mut *edited;
    page::show(contexts.ctx_mut()?, "A beast", WIDTH, |ui| {
        page::form(ui, 0.0, |ui| {
            ui.spacing_mut().item_spacing = vec2(8.0, 8.0);
            identity_rows(ui, beast, place.unwrap_or(0));
            if let Some(slot) = tag_rows(ui, beast) {
                commands.insert_resource(TagPicker::at(slot));
                pages.open(TAG_PICKER_PAGE);
            }
            for memory in beast.history.iter().rev() {
                widgets::note(ui, memory);
            }
        });
        if checked.beast.as_ref() != Some(beast) {
            checked.beast = Some(beast.clone());
            checked.problem = beast::problem(beast).map(|problem| capitalised(&problem));
        }
        page::footer(ui, |ui| {
            if Button::new("Cancel", [140.0, 60.0]).pressed(ui) {
                commands.run_system_cached(leave);
            }
            if Button::new("Surprise me", [190.0, 60.0]).option(false).pressed(ui) {
                let surprise =
                    WOODLAND.random_beast(std::slice::from_ref(beast), &mut fresh_chance());
                // One that has a history stays who it is.
                *beast = if beast.history.is_empty() {
                    surprise
                } else {
                    Beast { tags: surprise.tags, guild: surprise.guild, ..beast.clone() }
                };
            }
            let problem = checked.problem.as_ref().map(|problem| strong(problem, 19.0));
            if submit_button(ui, "Keep", 200.0, problem) {
                commands.run_system_cached(save);
            }
        });
    });
    Ok(())
}

fn identity_rows(ui: &mut Ui, beast: &mut Beast, place: usize) {
    widgets::row(ui, 50.0, |ui| {
        widgets::caption(ui, "Name", LABEL);
        widgets::text_field(ui, &mut beast.name, "its name", LONGEST_NAME, 300.0);
    });
    ui.horizontal_wrapped(|ui| {
        widgets::caption(ui, "Species", LABEL);
        widgets::text_field(ui, &mut beast.species, "or invent one", NAME_LIMIT, 300.0);
        for (species, look) in &WOODLAND.species {
            let button = Button::new(species, [80.0, 84.0]).icon(art::tales::beast(*look, place));
            if button.unlettered().option(beast.look == *look).pressed(ui) {
                // An invented species only changes how it is drawn.
                let is_known = WOODLAND.species.iter().any(|(known, _)| *known == beast.species);
                if is_known || beast.species.is_empty() {
                    beast.species.clone_from(species);
                }
                beast.look = *look;
            }
        }
    });
    ui.horizontal_wrapped(|ui| {
        widgets::caption(ui, "Guild", LABEL);
        widgets::text_field(ui, &mut beast.guild, "or invent one", NAME_LIMIT, 300.0);
        for guild in &WOODLAND.guilds {
            let is_own = beast.guild == guild.name;
            if Button::new(&guild.name, [154.0, 48.0]).option(is_own).pressed(ui) && !is_own {
                beast.guild.clone_from(&guild.name);
                beast.tags[Beast::SKILL] = guild.skills[0].clone();
            }
        }
    });
}

/// Returns the slot that was pressed.
fn tag_rows(ui: &mut Ui, beast: &Beast) -> Option<usize> {
    let mut pressed = None;
    for kind in [TagKind::Skill, TagKind::Tool, TagKind::Talent, TagKind::Trait] {
        widgets::row(ui, tag_picker::HEIGHT, |ui| {
            let plural = if kind == TagKind::Skill { "" } else { "s" };
            widgets::caption(ui, &format!("{}{plural}", capitalised(kind.name())), LABEL);
            let width = widgets::share_of_row(ui, 3);
            for slot in kind.slots() {
                if tag_picker::button(ui, &beast.tags[slot], width) {
                    pressed = Some(slot);
                }
            }
        });
    }
    pressed
}

fn save(
    edited: Res<EditedBeast>,
    folder: Res<HomeFolder>,
    draft: Option<ResMut<TaleDraft>>,
    mut pages: ResMut<Pages>,
    mut notices: ResMut<Notices>,
) {
    let EditedBeast { member: Member { beast, file }, place, .. } = &*edited;
    let saved = match file.clone().filter(|file| file.exists()) {
        Some(file) => {
            let change = |old: &mut Beast| {
                *old = Beast { history: std::mem::take(&mut old.history), ..beast.clone() }
            };
            beast::change(&file, change).map(|()| file).map_err(|error| error.brief())
        }
        None => beast::add(&folder, beast).map_err(|error| error.to_string()),
    };
    if let Err(why) = &saved {
        notices.tell(format!("{} could not be kept.\n{why}", beast.name));
    }
    if let (Some(place), Some(mut draft)) = (*place, draft) {
        let file = saved.ok().or(file.clone());
        draft.set_member(place, Member { beast: beast.clone(), file });
        pages.close(BEASTS_PAGE);
    } else if saved.is_err() {
        return;
    }
    pages.close(CREATOR_PAGE);
}
