//! Who goes, and how they know each other.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::desktop::navigation::Pages;
use crate::desktop::tales::drafts::{EditedBeast, Member, PlaceToFill, TaleDraft, resize_party};
use crate::desktop::tales::{BEASTS_PAGE, CREATOR_PAGE, ROW, beasts};
use crate::desktop::ui::{Button, widgets};
use crate::tales::format::LINE_LIMIT;
use crate::tales::{PARTY_SIZES, WOODLAND};

const BUTTON: [f32; 2] = [150.0, 54.0];

pub fn beasts(ui: &mut Ui, draft: &mut TaleDraft, commands: &mut Commands, pages: &mut Pages) {
    ui.spacing_mut().item_spacing.y = 6.0;
    for (place, member) in draft.party.clone().into_iter().enumerate() {
        widgets::row(ui, ROW, |ui| {
            let width = ui.available_width() - 2.0 * (BUTTON[0] + 12.0) - 2.0;
            if beasts::button(ui, width, &member.beast, place) {
                commands.insert_resource(EditedBeast::new(member, Some(place)));
                pages.open(CREATOR_PAGE);
            }
            if Button::new("Surprise me", BUTTON).option(false).pressed(ui) {
                draft.set_member(place, Member::random(&draft.beasts()));
            }
            if Button::new("Swap…", BUTTON).pressed(ui) {
                commands.insert_resource(PlaceToFill(Some(place)));
                pages.open(BEASTS_PAGE);
            }
        });
    }
    widgets::row(ui, 54.0, |ui| {
        let size = draft.party.len();
        for (label, size) in [("One more", size + 1), ("One fewer", size - 1)] {
            if Button::new(label, [150.0, 48.0]).enabled(PARTY_SIZES.contains(&size)).pressed(ui) {
                commands.run_system_cached_with(resize_party, size);
            }
        }
        widgets::note(ui, "Press a beast to see its tags, or to change them.");
    });
}

pub fn bonds(ui: &mut Ui, draft: &mut TaleDraft) {
    let about_bonds = match draft.party.len() {
        1 => "A beast that goes alone has nobody to lean on.",
        _ => {
            "Once in the tale, each beast may help one that it has a bond with: by a fresh roll, or by taking a Threat in its place."
        }
    };
    widgets::paragraph(ui, about_bonds);
    let party = &draft.party;
    for bond in &mut draft.bonds {
        widgets::row(ui, 56.0, |ui| {
            let [first, second] = bond.beasts;
            widgets::caption(ui, &format!("{} and", party[first].beast.name), 150.0);
            let friend = Button::new(&party[second].beast.name, [150.0, 50.0]).option(false);
            if friend.enabled(party.len() > 2).pressed(ui) {
                let mut others = (1..party.len()).map(|step| (second + step) % party.len());
                bond.beasts[1] = others.find(|&other| other != first).unwrap_or(second);
            }
            let width = ui.available_width() - 136.0;
            widgets::text_field(ui, &mut bond.how, "how they know each other", LINE_LIMIT, width);
            if Button::new("Another", [122.0, 50.0]).option(false).pressed(ui) {
                let current = WOODLAND.bonds.iter().position(|how| *how == bond.how);
                let next = current.map_or(0, |index| index + 1);
                bond.how.clone_from(&WOODLAND.bonds[next % WOODLAND.bonds.len()]);
            }
        });
    }
}
