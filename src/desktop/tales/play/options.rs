//! Draws a tale's options, each with its digit.

use std::hash::Hash;

use bevy_egui::egui::{Align2, Color32, Event, Frame, Key, Rect, ScrollArea, Ui, vec2};

use super::menu::{Item, Menu, Pick};
use crate::desktop::tales::session::state::TaleSession;
use crate::desktop::ui::{Button, focus, pictures, theme, widgets};
use crate::media::art;

const QUESTION: f32 = 34.0;
const GAP: f32 = 7.0;
/// The panel's margins, and room for the focus ring.
const PADDING: f32 = 32.0;
/// The story keeps this much of the column, or else half of it.
const LEAST_STORY: f32 = 270.0;
const DIGITS: [Key; 9] = [
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Num4,
    Key::Num5,
    Key::Num6,
    Key::Num7,
    Key::Num8,
    Key::Num9,
];

fn height_of(item: &Item) -> f32 {
    if item.detail.is_empty() { 46.0 } else { 57.0 }
}

/// The rest of `room` is the story's.
pub fn height(menu: &Menu, room: f32) -> f32 {
    let question = if menu.question.is_empty() { 0.0 } else { QUESTION };
    let items: f32 = menu.items.iter().map(|item| height_of(item) + GAP).sum();
    (question + items + PADDING).min(room - LEAST_STORY.min(room / 2.0))
}

/// `list` tells one list from the next.
pub fn show(
    ui: &mut Ui,
    menu: &Menu,
    list: impl Hash + std::fmt::Debug,
    session: &TaleSession,
) -> Option<Pick> {
    ui.spacing_mut().item_spacing.y = 0.0;
    if !menu.question.is_empty() {
        let (_, line) = ui.allocate_space(vec2(ui.available_width(), QUESTION));
        widgets::fitted(
            ui,
            line.shrink2(vec2(8.0, 0.0)),
            &menu.question,
            theme::bold(23.0),
            theme::INK,
        );
    }
    let items = menu.items.iter();
    let usual = items
        .clone()
        .position(|item| item.is_usual)
        .or(items.clone().position(|item| item.pick.is_some()));
    let mut pressed = typed_digit(ui);
    focus::next_section(ui.ctx());
    ui.push_id(list, |ui| {
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
            Frame::new().inner_margin(8).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = GAP;
                for (index, item) in items.enumerate() {
                    if option(ui, index, item, usual == Some(index), session) {
                        pressed = Some(index);
                    }
                }
            });
        });
    });
    focus::next_section(ui.ctx());
    menu.items.get(pressed?)?.pick.clone()
}

/// By the key's place, so that no layout needs Shift. A held key counts once.
fn typed_digit(ui: &Ui) -> Option<usize> {
    ui.input(|input| {
        input.events.iter().find_map(|event| match *event {
            Event::Key { key, physical_key, pressed: true, repeat: false, .. } => {
                DIGITS.iter().position(|&digit| digit == physical_key.unwrap_or(key))
            }
            _ => None,
        })
    })
}

fn option(ui: &mut Ui, index: usize, item: &Item, is_usual: bool, session: &TaleSession) -> bool {
    let button = Button::new(&item.label, [ui.available_width(), height_of(item)]).unlettered();
    let fill = if item.is_usual && item.detail.is_empty() { theme::GO } else { Color32::WHITE };
    let shown = button.fill(fill).enabled(item.pick.is_some()).focused_first(is_usual).show(ui);
    let mut room = shown.rect.shrink2(vec2(10.0, 4.0));
    if index < DIGITS.len() {
        let cap = Rect::from_center_size(room.left_center() + vec2(13.0, 0.0), vec2(26.0, 26.0));
        ui.painter().rect_filled(
            cap,
            8.0,
            if item.pick.is_some() { theme::INK } else { theme::SOFT_INK },
        );
        ui.painter().text(
            cap.center(),
            Align2::CENTER_CENTER,
            index + 1,
            theme::bold(17.0),
            Color32::WHITE,
        );
    }
    room.min.x += 36.0;
    if let Some(place) = item.beast {
        let picture = art::tales::beast(session.seen.party()[place].look, place);
        let size = pictures::size_at(&picture, 38.0);
        pictures::paint(ui, &picture, Align2::LEFT_CENTER.align_size_within_rect(size, room));
        room.min.x += size.x + 6.0;
    }
    let (upper, lower) =
        room.split_top_bottom_at_fraction(if item.detail.is_empty() { 1.0 } else { 0.55 });
    widgets::fitted(ui, upper, &item.label, theme::bold(21.0), theme::INK);
    widgets::fitted(ui, lower, &item.detail, theme::regular(17.0), theme::SOFT_INK);
    shown.pressed
}
