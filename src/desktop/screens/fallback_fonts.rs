//! Lends egui the system's fonts for any script that is in a name or a message.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{
        FontData,
        epaint::text::{FontInsert, FontPriority, InsertFontFamily},
    },
};

use super::{
    new_game::Draft,
    theme::{self, bold, regular},
};
use crate::{
    art::fonts,
    desktop::state::{Notice, Playing, Shelf, Turn},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, add_fallback_fonts.after(Turn::Draw).run_if(theme::is_applied));
}

fn add_fallback_fonts(
    mut contexts: EguiContexts,
    (draft, playing): (Option<Res<Draft>>, Option<Res<Playing>>),
    (shelf, notice): (Res<Shelf>, Res<Notice>),
    mut added: Local<Vec<usize>>,
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let drafted =
        draft.iter().filter(|draft| draft.is_changed()).flat_map(|draft| &draft.settings.players);
    let seated =
        playing.iter().filter(|playing| playing.is_changed()).flat_map(|playing| playing.players());
    let mut text: String = drafted
        .chain(seated)
        .map(|player| player.name.as_str())
        .chain(notice.0.as_deref())
        .collect();
    for shelved in shelf.0.iter().filter(|_| shelf.is_changed()) {
        text += &shelved.id.to_string();
        text.extend(
            shelved
                .deck
                .iter()
                .flat_map(|deck| deck.author.iter().chain(&deck.about).chain([&deck.name]))
                .map(String::as_str),
        );
    }
    for (number, face) in
        text.chars().filter(|letter| !letter.is_control()).filter_map(fonts::fallback)
    {
        if !added.contains(&number) {
            added.push(number);
            let data = FontData { index: face.index, ..FontData::from_static(face.bytes) };
            let families = [regular(0.0), bold(0.0)].map(|font| InsertFontFamily {
                family: font.family,
                priority: FontPriority::Lowest,
            });
            ctx.add_font(FontInsert::new(&format!("system {number}"), data, families.into()));
        }
    }
}
