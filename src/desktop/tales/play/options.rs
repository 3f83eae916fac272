//! Draws a tale's options, each with its digit.

use std::hash::Hash;

use bevy_egui::egui::{Align2, Color32, Event, Frame, Key, Rect, ScrollArea, Sense, Ui, vec2};

use super::menu::{Action, Item, Menu};
use crate::desktop::tales::session::state::TaleSession;
use crate::desktop::ui::{Button, focus, pictures, theme, widgets};
use crate::media::art;

/// The label of the focus while it is on no option.
pub const NO_OPTION: &str = "the question";
const QUESTION: f32 = 34.0;
const GAP: f32 = 6.0;
/// The panel's margins, and room for the focus ring.
const PADDING: f32 = 32.0;
/// The story keeps this much of the column, or else half of it.
const LEAST_STORY: f32 = 380.0;
const DIGITS: [Key; 10] = {
    use Key::*;
    [Num0, Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9]
};

fn height_of(item: &Item) -> f32 {
    if item.detail.is_empty() { 42.0 } else { 55.0 }
}

/// The height of the options. The rest of `room` is the story's.
pub fn height(menu: &Menu, room: f32) -> f32 {
    let question = if menu.question.is_empty() { 0.0 } else { QUESTION };
    let items: f32 = menu.items.chunks(menu.columns).map(|row| height_of(&row[0]) + GAP).sum();
    (question + items + PADDING).min(room - LEAST_STORY.min(room / 2.0))
}

/// `list_id` differs from one list to the next, so that none inherits the scrolling or the focus.
pub fn show(
    ui: &mut Ui,
    menu: &Menu,
    list_id: impl Hash + std::fmt::Debug,
    session: &TaleSession,
) -> Option<Action> {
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
        // The focus rests here, so that Enter chooses nothing and an arrow reaches the options.
        if menu.preselected().is_none() {
            let id = ui.id().with(&list_id);
            focus::register(
                &ui.interact(line, id, Sense::focusable_noninteractive()),
                NO_OPTION,
                true,
            );
        }
    }
    let mut chosen = typed_digit(ui).and_then(|digit| menu.action_for(digit));
    focus::next_section(ui.ctx());
    ui.push_id(list_id, |ui| {
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
            Frame::new().inner_margin(8).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = GAP;
                for (row, items) in menu.items.chunks(menu.columns).enumerate() {
                    let width = widgets::share_of_row(ui, menu.columns);
                    widgets::row(ui, height_of(&items[0]), |ui| {
                        for (index, item) in (row * menu.columns..).zip(items) {
                            if option(ui, menu, index, width, session) {
                                chosen.clone_from(&item.action);
                            }
                        }
                    });
                }
            });
        });
    });
    focus::next_section(ui.ctx());
    chosen
}

/// The digit that was typed, by the key's place, so that no layout needs Shift. A held key
/// counts once.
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

fn option(ui: &mut Ui, menu: &Menu, index: usize, width: f32, session: &TaleSession) -> bool {
    let item = &menu.items[index];
    let is_default = menu.preselected() == Some(index);
    let button = Button::new(&item.label, [width, height_of(item)]).unlettered();
    let fill = if item.is_default && item.detail.is_empty() { theme::GO } else { Color32::WHITE };
    let shown = button.fill(fill).enabled(item.action.is_some()).focused_first(is_default).show(ui);
    let mut room = shown.rect.shrink2(vec2(10.0, 4.0));
    if let Some(digit) = menu.digit_of(index) {
        let cap = Rect::from_center_size(room.left_center() + vec2(13.0, 0.0), vec2(26.0, 26.0));
        let ink = if item.action.is_some() { theme::INK } else { theme::SOFT_INK };
        let font = theme::bold(17.0);
        ui.painter().rect_filled(cap, 8.0, ink);
        ui.painter().text(cap.center(), Align2::CENTER_CENTER, digit, font, Color32::WHITE);
    }
    room.min.x += 36.0;
    if let Some(place) = item.beast {
        let picture = art::tales::beast(session.seen.party()[place].look, place);
        let width = pictures::paint_aligned(ui, &picture, 38.0, Align2::LEFT_CENTER, room);
        room.min.x += width + 6.0;
    }
    let (upper, lower) =
        room.split_top_bottom_at_fraction(if item.detail.is_empty() { 1.0 } else { 0.55 });
    widgets::fitted(ui, upper, &item.label, theme::bold(21.0), theme::INK);
    widgets::fitted(ui, lower, &item.detail, theme::regular(17.0), theme::SOFT_INK);
    shown.pressed
}
