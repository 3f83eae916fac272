//! Makes a beast, or swaps the tags of one that is kept.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Ui, vec2};

use super::drafts::{Creating, Preparing};
use super::tag_picker::{self, Picking};
use super::{BEASTS_PAGE, CREATOR_PAGE, TAG_PICKER_PAGE, line_field, whim};
use crate::desktop::navigation::Pages;
use crate::desktop::platform::{HomeFolder, Notices};
use crate::desktop::ui::{Button, aside, page, strong, theme, widgets};
use crate::media::art;
use crate::rules::LONGEST_NAME;
use crate::tales::format::{NAME_LIMIT, beast};
use crate::tales::{Beast, TagKind, WOODLAND};
use crate::text::capitalised;

const WIDTH: f32 = 1420.0;
const LABEL: f32 = 96.0;

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    mut creating: ResMut<Creating>,
    mut pages: ResMut<Pages>,
) -> Result {
    let Creating { beast, place, .. } = &mut *creating;
    page::show(contexts.ctx_mut()?, "A beast", WIDTH, |ui| {
        page::form(ui, 0.0, |ui| {
            ui.spacing_mut().item_spacing = vec2(8.0, 8.0);
            who(ui, beast, place.unwrap_or(0));
            if let Some(slot) = tags(ui, beast) {
                commands.insert_resource(Picking::at(slot));
                pages.open(TAG_PICKER_PAGE);
            }
            for memory in beast.history.iter().rev() {
                widgets::paragraph(ui, aside(memory));
            }
        });
        let problem = beast::problem(beast);
        page::footer(ui, |ui| {
            if Button::new("Cancel", [140.0, 60.0]).pressed(ui) {
                pages.back();
            }
            if Button::new("Surprise me", [190.0, 60.0]).option(false).pressed(ui) {
                let surprise = WOODLAND.random_beast(std::slice::from_ref(beast), &mut whim());
                // One that has a history stays who it is.
                *beast = if beast.history.is_empty() {
                    surprise
                } else {
                    Beast { tags: surprise.tags, guild: surprise.guild, ..beast.clone() }
                };
            }
            widgets::from_the_right(ui, |ui| {
                if Button::new("Keep", [200.0, 62.0])
                    .primary()
                    .enabled(problem.is_none())
                    .pressed(ui)
                {
                    commands.run_system_cached(keep);
                }
                problem.into_iter().for_each(|problem| {
                    widgets::paragraph(ui, strong(capitalised(&problem), 19.0).color(theme::ALARM))
                });
            });
        });
    });
    Ok(())
}

fn who(ui: &mut Ui, beast: &mut Beast, place: usize) {
    widgets::row(ui, 50.0, |ui| {
        widgets::caption(ui, "Name", LABEL);
        line_field(ui, &mut beast.name, "its name", LONGEST_NAME, 300.0);
    });
    ui.horizontal_wrapped(|ui| {
        widgets::caption(ui, "Species", LABEL);
        line_field(ui, &mut beast.species, "or invent one", NAME_LIMIT, 300.0);
        for (species, look) in &WOODLAND.species {
            let button = Button::new(species, [80.0, 84.0])
                .icon(art::tales::beast(*look, place))
                .unlettered();
            if button.option(beast.look == *look).pressed(ui) {
                // An invented species only changes how it is drawn.
                if beast.species.is_empty()
                    || WOODLAND.species.iter().any(|(known, _)| *known == beast.species)
                {
                    beast.species.clone_from(species);
                }
                beast.look = *look;
            }
        }
    });
    ui.horizontal_wrapped(|ui| {
        widgets::caption(ui, "Guild", LABEL);
        line_field(ui, &mut beast.guild, "or invent one", NAME_LIMIT, 300.0);
        for guild in &WOODLAND.guilds {
            if Button::new(&guild.name, [154.0, 48.0]).option(beast.guild == guild.name).pressed(ui)
                && beast.guild != guild.name
            {
                (beast.guild, beast.tags[Beast::SKILL]) =
                    (guild.name.clone(), guild.skills[0].clone());
            }
        }
    });
}

/// Returns the slot that was pressed.
fn tags(ui: &mut Ui, beast: &Beast) -> Option<usize> {
    let mut pressed = None;
    for kind in [TagKind::Skill, TagKind::Tool, TagKind::Talent, TagKind::Trait] {
        widgets::row(ui, tag_picker::HEIGHT, |ui| {
            let plural = if kind == TagKind::Skill { "" } else { "s" };
            widgets::caption(ui, &format!("{}{plural}", capitalised(kind.name())), LABEL);
            let width = widgets::share_of_row(ui, 3);
            pressed = kind
                .slots()
                .filter(|&slot| tag_picker::button(ui, &beast.tags[slot], width))
                .last()
                .or(pressed);
        });
    }
    pressed
}

fn keep(
    creating: Res<Creating>,
    folder: Res<HomeFolder>,
    preparing: Option<ResMut<Preparing>>,
    mut pages: ResMut<Pages>,
    mut notice: ResMut<Notices>,
) {
    let Creating { beast, file, place } = &*creating;
    let kept = match file.clone().filter(|file| file.exists()) {
        Some(file) => {
            let change = |old: &mut Beast| {
                *old = Beast { history: std::mem::take(&mut old.history), ..beast.clone() }
            };
            beast::change(&file, change).map(|()| file).map_err(|error| error.brief())
        }
        None => beast::add(&folder, beast).map_err(|error| error.to_string()),
    };
    let file =
        kept.map_err(|why| notice.tell(format!("{} could not be kept.\n{why}", beast.name))).ok();
    if let (Some(place), Some(mut preparing)) = (*place, preparing) {
        preparing.seat(place, beast.clone(), file.or(creating.file.clone()));
        pages.close(BEASTS_PAGE);
    } else if file.is_none() {
        return;
    }
    pages.close(CREATOR_PAGE);
}
