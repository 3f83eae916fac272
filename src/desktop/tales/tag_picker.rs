//! Chooses one of a beast's tags from the lists, or invents it.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Ui, vec2};

use super::drafts::EditedBeast;
use crate::desktop::navigation::Pages;
use crate::desktop::ui::{Button, page, strong, theme, widgets};
use crate::tales::format::NAME_LIMIT;
use crate::tales::{Beast, Tag, TagKind, WOODLAND};
use crate::text::names::is_blank;

pub const HEIGHT: f32 = 62.0;
const WIDTH: f32 = 1420.0;

/// The slot that a tag is being chosen for, and the tag that the player has invented so far.
#[derive(Resource)]
pub struct TagPicker {
    slot: usize,
    invented: Tag,
}

impl TagPicker {
    pub fn at(slot: usize) -> Self {
        Self { slot, invented: Tag { name: String::new(), knacks: Vec::new(), line: None } }
    }
}

/// A button that shows a tag with its knacks.
pub fn button(ui: &mut Ui, tag: &Tag, width: f32) -> bool {
    let shown = Button::new(&tag.name, [width, HEIGHT]).unlettered().show(ui);
    let (upper, lower) = shown.rect.shrink2(vec2(14.0, 6.0)).split_top_bottom_at_fraction(0.55);
    widgets::fitted(ui, upper, &tag.name, theme::bold(20.0), theme::INK);
    widgets::fitted(ui, lower, &tag.knacks.join(", "), theme::regular(17.0), theme::SOFT_INK);
    shown.pressed
}

/// The tags to choose from, less those that the beast has. An invented guild may teach any skill.
fn on_offer(beast: &Beast, kind: TagKind) -> Vec<&'static Tag> {
    let is_known = WOODLAND.guilds.iter().any(|guild| guild.name == beast.guild);
    let guilds = WOODLAND.guilds.iter().filter(|guild| !is_known || guild.name == beast.guild);
    match WOODLAND.tags.get(kind as usize) {
        Some(list) => list.iter().filter(|tag| !beast.tags.contains(tag)).collect(),
        None => guilds.flat_map(|guild| &guild.skills).collect(),
    }
}

pub fn show(
    mut contexts: EguiContexts,
    mut picker: ResMut<TagPicker>,
    mut edited: ResMut<EditedBeast>,
    mut pages: ResMut<Pages>,
) -> Result {
    let kind = TagKind::of(picker.slot);
    let mut chosen = None;
    page::show(contexts.ctx_mut()?, &format!("Choose a {}", kind.name()), WIDTH, |ui| {
        page::form(ui, 0.0, |ui| {
            ui.spacing_mut().item_spacing = vec2(8.0, 8.0);
            let columns = if ui.available_width() > 1000.0 { 3 } else { 2 };
            let width = widgets::share_of_row(ui, columns);
            for row in on_offer(&edited.member.beast, kind).chunks(columns) {
                widgets::row(ui, HEIGHT, |ui| {
                    for &tag in row {
                        if button(ui, tag, width) {
                            chosen = Some(tag.clone());
                        }
                    }
                });
            }
            invented_tag_form(ui, &mut picker.invented, kind);
        });
        page::footer(ui, |ui| {
            if page::back_button(ui, true) {
                pages.back();
            }
            let invented = &picker.invented;
            let is_valid =
                !is_blank(&invented.name) && Tag::KNACKS.contains(&invented.knacks.len());
            widgets::right_to_left(ui, |ui| {
                let button = Button::new("Use my own", [260.0, 60.0]).fill(theme::GO);
                if button.enabled(is_valid).pressed(ui) {
                    chosen = Some(Tag { name: invented.name.trim().into(), ..invented.clone() });
                }
            });
        });
    });
    if let Some(tag) = chosen {
        edited.member.beast.tags[picker.slot] = tag;
        pages.back();
    }
    Ok(())
}

fn invented_tag_form(ui: &mut Ui, tag: &mut Tag, kind: TagKind) {
    ui.add_space(6.0);
    ui.label(strong("Or invent one", 24.0));
    let hint = [
        "a jar of spare buttons",
        "can sneeze in three languages",
        "is suspicious of ducks",
        "advanced knitting",
    ][kind as usize];
    widgets::text_field(ui, &mut tag.name, hint, NAME_LIMIT, ui.available_width().min(700.0));
    widgets::note(
        ui,
        "The more oddly specific, the better. What is it good for? Choose one or two.",
    );
    ui.horizontal_wrapped(|ui| {
        for knack in WOODLAND.knacks() {
            let has = tag.has(knack);
            let can_toggle = has || tag.knacks.len() < *Tag::KNACKS.end();
            if Button::new(knack, [106.0, 48.0]).option(has).enabled(can_toggle).pressed(ui) {
                if has {
                    tag.knacks.retain(|own| own != knack);
                } else {
                    tag.knacks.push(knack.into());
                }
            }
        }
    });
}
