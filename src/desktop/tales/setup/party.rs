//! Who goes, and how they know each other.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::desktop::navigation::Pages;
use crate::desktop::tales::beasts::describe;
use crate::desktop::tales::drafts::{BeastListUse, Creating, Preparing};
use crate::desktop::tales::{BEASTS_PAGE, CREATOR_PAGE, ROW, entry, line_field, whim};
use crate::desktop::ui::{Button, aside, widgets};
use crate::media::art;
use crate::storage::Home;
use crate::tales::format::LINE_LIMIT;
use crate::tales::{PARTY_SIZES, WOODLAND};

const BUTTON: [f32; 2] = [150.0, 54.0];

pub fn beasts(
    ui: &mut Ui,
    preparing: &mut Preparing,
    home: &Home,
    commands: &mut Commands,
    pages: &mut Pages,
) {
    ui.spacing_mut().item_spacing.y = 6.0;
    for (place, (beast, file)) in preparing.party.clone().into_iter().enumerate() {
        widgets::row(ui, ROW, |ui| {
            let width = ui.available_width() - 2.0 * (BUTTON[0] + 12.0) - 2.0;
            if entry(
                ui,
                width,
                Some(art::tales::beast(beast.look, place)),
                [&beast.name, &describe(&beast)],
                false,
            ) {
                commands.insert_resource(Creating::of(beast, file, Some(place)));
                pages.open(CREATOR_PAGE);
            }
            if Button::new("Surprise me", BUTTON).option(false).pressed(ui) {
                preparing.seat(
                    place,
                    WOODLAND.random_beast(&preparing.beasts(), &mut whim()),
                    None,
                );
            }
            if Button::new("Swap…", BUTTON).pressed(ui) {
                commands.insert_resource(BeastListUse::Seating(place));
                pages.open(BEASTS_PAGE);
            }
        });
    }
    widgets::row(ui, 54.0, |ui| {
        let size = preparing.party.len();
        for (label, size) in [("One more", size + 1), ("One fewer", size - 1)] {
            if Button::new(label, [150.0, 48.0]).enabled(PARTY_SIZES.contains(&size)).pressed(ui) {
                preparing.resize(size, home);
            }
        }
        widgets::paragraph(ui, aside("Press a beast to see its tags, or to change them."));
    });
}

pub fn bonds(ui: &mut Ui, preparing: &mut Preparing) {
    widgets::paragraph(
        ui,
        match preparing.party.len() {
            1 => "A beast that goes alone has nobody to lean on.",
            _ => {
                "Once in the tale, each beast may help one that it has a bond with: by a fresh roll, or by taking a Threat in its place."
            }
        },
    );
    let party = &preparing.party;
    for bond in &mut preparing.bonds {
        widgets::row(ui, 56.0, |ui| {
            let [first, second] = bond.beasts;
            widgets::caption(ui, &format!("{} and", party[first].0.name), 150.0);
            let friend = Button::new(&party[second].0.name, [150.0, 50.0]).option(false);
            if friend.enabled(party.len() > 2).pressed(ui) {
                let others = (1..party.len()).map(|step| (second + step) % party.len());
                bond.beasts[1] = others.into_iter().find(|&other| other != first).unwrap_or(second);
            }
            line_field(
                ui,
                &mut bond.how,
                "how they know each other",
                LINE_LIMIT,
                ui.available_width() - 136.0,
            );
            if Button::new("Another", [122.0, 50.0]).option(false).pressed(ui) {
                let next = WOODLAND
                    .bonds
                    .iter()
                    .position(|how| *how == bond.how)
                    .map_or(0, |place| place + 1);
                bond.how.clone_from(&WOODLAND.bonds[next % WOODLAND.bonds.len()]);
            }
        });
    }
}
