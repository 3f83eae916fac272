//! The look of the deck being edited.

use bevy_egui::egui::{Color32, Ui, vec2};

use super::fields;
use super::pictures::{self, PicturePlace};
use crate::decks::editor::Draft;
use crate::desktop::ui::{self, Button, focus, theme, widgets};
use crate::media::art::{Drawing, Part, Piece, seasons};
use crate::rules::{Look, Rgb, Season};

const SKIES: [u32; 6] = [0x8fd0e8, 0xa9b4c4, 0xf2b8c6, 0xffc87a, 0x8a70c0, 0x24406a];
const LEAVES: [u32; 6] = [0x3f8a4a, 0xb8c840, 0xe0a030, 0xc8482c, 0xe890b8, 0x7a78c8];

/// Returns the place of a picture that is to be chosen.
pub fn show(ui: &mut Ui, draft: &mut Draft) -> Option<PicturePlace> {
    let mut look = draft.deck().look.clone();
    ui.horizontal_wrapped(|ui| {
        widgets::caption(ui, "Season", 130.0);
        for season in Season::ALL {
            if Button::radio(season.word(), [140.0, 50.0], look.season == season).pressed(ui) {
                look.season = season;
            }
        }
    });
    colour(ui, "Sky", &mut look.sky, SKIES);
    colour(ui, "Leaves", &mut look.leaves, LEAVES);
    let (_, room) = ui.allocate_space(vec2(4.0, 1.0) * (ui.available_width() / 4.0).min(170.0));
    ui::pictures::paint_steadily(ui, "look", &preview(&look), room);
    if look != draft.deck().look {
        draft.change(fields::typed_in(ui.ctx()), |deck, _| deck.look = look.clone());
    }
    let cover = pictures::row(ui, draft, "Cover", PicturePlace::Cover, look.cover.as_ref());
    pictures::row(ui, draft, "Card back", PicturePlace::CardBack, look.card_back.as_ref()).or(cover)
}

/// A few colours to press, and a field for any other.
fn colour(ui: &mut Ui, name: &'static str, colour: &mut Option<Rgb>, offered: [u32; 6]) {
    ui.horizontal_wrapped(|ui| {
        widgets::caption(ui, name, 130.0);
        if Button::radio("The season's", [200.0, 50.0], colour.is_none()).pressed(ui) {
            *colour = None;
        }
        for offer in offered.map(Rgb::hex) {
            let swatch = Drawing::new(40.0, 40.0).plate([4.0, 4.0, 32.0, 32.0], 8.0, offer);
            let label = format!("{name} {offer}");
            let button = Button::new(&label, [56.0, 50.0]).icon(swatch).unlettered();
            if button.fill(Color32::WHITE).option(*colour == Some(offer)).pressed(ui) {
                *colour = Some(offer);
            }
        }
        let id = ui.next_auto_id().with("typed colour");
        let written = || colour.map(|colour| colour.to_string()).unwrap_or_default();
        let mut text = ui.data_mut(|data| data.remove_temp(id)).unwrap_or_else(written);
        let field = widgets::text_field(ui, &mut text, "#8fd0e8", 7, 130.0);
        match Rgb::parse(&format!("#{}", text.trim_start_matches('#'))) {
            Some(typed) if field.changed() => *colour = Some(typed),
            None if !text.is_empty() => theme::ring(ui.painter(), field.rect, 12.0, theme::ALARM),
            _ => {}
        }
        if focus::is_on(&field) {
            ui.data_mut(|data| data.insert_temp(id, text));
        }
    });
}

/// A bough against the sky, in the middle of the day.
fn preview(look: &Look) -> Drawing {
    let [sky, ..] = seasons::lights(look)[1];
    let bough = seasons::scenery(Part::BranchA, look);
    let [width, _] = bough.size();
    let height = width / 4.0;
    Drawing::new(width, height)
        .patch([0.0, 0.0, width, height], 20.0, sky)
        .inset(seasons::sun(look.season), [0.3 * width, 0.3 * height], 0.6 * height)
        .with([Piece::at(bough, [0.0, 0.1 * height])])
}
