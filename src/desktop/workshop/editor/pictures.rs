//! The pictures of the deck being edited: choosing one, and taking one away.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::EditedDeck;
use crate::decks::editor::Draft;
use crate::desktop::navigation::Pages;
use crate::desktop::navigation::pages::FILE_PICKER_PAGE;
use crate::desktop::platform::Notices;
use crate::desktop::ui::{Button, aside, pictures, widgets};
use crate::media::art::Drawing;
use crate::rules::{Deck, Icon, LocationId, PictureFile, PictureUse, Treat};

/// Where in a deck a picture goes.
#[derive(Clone, Copy)]
pub enum PicturePlace {
    Cover,
    CardBack,
    /// The card under the cursor.
    Card,
    Treat(Treat),
}

impl PicturePlace {
    fn set(self, deck: &mut Deck, cursor: LocationId, picture: Option<PictureFile>) {
        match self {
            Self::Cover => deck.look.cover = picture,
            Self::CardBack => deck.look.card_back = picture,
            Self::Card => deck.cards[cursor.tier][cursor.card].heading.picture = picture,
            Self::Treat(treat) => deck.rules[treat].icon = picture.map(Icon::File),
        }
    }
}

/// A row that shows a picture. Returns its place, if a file is to be chosen for it.
pub fn row(
    ui: &mut Ui,
    draft: &mut Draft,
    name: &str,
    place: PicturePlace,
    picture: Option<&PictureFile>,
) -> Option<PicturePlace> {
    let is_small = matches!(place, PicturePlace::Card);
    let [width, height] = if is_small { [52.0; 2] } else { [290.0, 112.0] };
    let mut wanted = None;
    widgets::row(ui, height, |ui| {
        widgets::caption(ui, name, 130.0);
        if Button::new("Choose…", [140.0, 48.0]).pressed(ui) {
            wanted = Some(place);
        }
        if Button::new("Remove", [130.0, 48.0]).enabled(picture.is_some()).pressed(ui) {
            draft.change(None, |deck, cursor| place.set(deck, *cursor, None));
        }
        match picture.map(|file| (&file.image, &file.path)) {
            Some((Some(image), _)) => {
                pictures::show(ui, Drawing::image(image, width, height), height)
            }
            Some((None, path)) => widgets::paragraph(ui, aside(format!("{path} cannot be shown"))),
            None => widgets::paragraph(ui, aside("An SVG or a PNG")),
        }
    });
    wanted
}

pub fn add(
    In((path, place)): In<(PathBuf, PicturePlace)>,
    mut edited: ResMut<EditedDeck>,
    mut pages: ResMut<Pages>,
    mut notices: ResMut<Notices>,
) {
    let usage = match place {
        PicturePlace::Cover | PicturePlace::CardBack => PictureUse::Large,
        PicturePlace::Card | PicturePlace::Treat(_) => PictureUse::Small,
    };
    // Its file may have changed while the picker was open.
    let is_still_there = match place {
        PicturePlace::Card => edited.card().is_some(),
        PicturePlace::Treat(treat) => treat.index() < edited.deck().rules.treats.len(),
        PicturePlace::Cover | PicturePlace::CardBack => true,
    };
    match edited.add_picture(&path, usage) {
        Ok(picture) if is_still_there => {
            edited.change(None, |deck, cursor| place.set(deck, *cursor, Some(picture)));
        }
        Ok(_) => {}
        Err(error) => return notices.show_error("That picture cannot be used.", &error),
    }
    pages.close(FILE_PICKER_PAGE);
}
