//! Numbers and names to be changed by typing or by buttons.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Align, Context, Id, Layout, TextEdit, Ui, vec2};

use crate::{
    desktop::screens::{
        button::Button,
        focus, theme,
        widgets::{self, aside, strong},
    },
    files::deck::limits::{ABOUT_LENGTH, NAME_LENGTH},
    workshop::Draft,
};

pub const HEIGHT: f32 = 50.0;
const STEP: [f32; 2] = [46.0, 48.0];
const DIGITS: f32 = 70.0;
const GAP: f32 = 4.0;
const COMPLAINT: &str = "complaint";

/// The text field that any change in this frame was typed in.
pub fn typed_in(ctx: &Context) -> Option<u64> {
    let is_typing = ctx.text_edit_focused() && !ctx.input(|input| input.pointer.any_click());
    ctx.memory(|memory| memory.focused()).filter(|_| is_typing).map(|id| id.value())
}

/// What was wrong with the number being typed in the last frame.
pub fn take_complaint(ctx: &Context) -> Option<String> {
    ctx.data_mut(|data| data.remove_temp(Id::new(COMPLAINT)))
}

/// A number between a minus and a plus. What is typed counts only while it is `allowed`.
pub fn number(ui: &mut Ui, what: &str, value: &mut u32, allowed: RangeInclusive<u64>) {
    let size = vec2(2.0 * (STEP[0] + GAP) + DIGITS, HEIGHT);
    widgets::cell(ui, size, Layout::left_to_right(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        step(ui, "−", value, -1, &allowed);
        digits(ui, what, value, &allowed);
        step(ui, "+", value, 1, &allowed);
    });
}

fn step(ui: &mut Ui, label: &str, value: &mut u32, by: i32, allowed: &RangeInclusive<u64>) {
    let next = value.checked_add_signed(by).filter(|&next| allowed.contains(&next.into()));
    if Button::new(label, STEP).option(false).enabled(next.is_some()).pressed(ui) {
        *value = next.unwrap_or(*value);
    }
}

fn digits(ui: &mut Ui, what: &str, value: &mut u32, allowed: &RangeInclusive<u64>) {
    // What is typed so far, for as long as nothing else changes the number.
    let id = ui.next_auto_id().with("typed");
    let typed = ui.data_mut(|data| data.remove_temp::<(String, u32)>(id));
    let mut text =
        typed.filter(|(_, then)| then == value).map_or(value.to_string(), |(text, _)| text);
    let field = TextEdit::singleline(&mut text).char_limit(4).horizontal_align(Align::Center);
    let response = widgets::edit(ui, field.desired_width(DIGITS), what);
    match text.trim().parse::<u32>().ok().filter(|&number| allowed.contains(&number.into())) {
        Some(number) => *value = number,
        None if text.is_empty() => {}
        None => {
            theme::ring(ui.painter(), response.rect, 12.0, theme::ALARM);
            let (least, most) = (allowed.start(), allowed.end());
            let complaint =
                format!("{what} cannot be “{text}”; write a whole number from {least} to {most}");
            ui.data_mut(|data| data.insert_temp(Id::new(COMPLAINT), complaint));
        }
    }
    if focus::is_on(&response) {
        ui.data_mut(|data| data.insert_temp(id, (text, *value)));
    }
}

/// A name that may be left empty. Returns it where it has changed.
pub fn name(
    ui: &mut Ui,
    hint: &'static str,
    name: Option<&str>,
    width: f32,
) -> Option<Option<String>> {
    let mut text = name.unwrap_or_default().to_owned();
    let is_changed = widgets::text_field(ui, &mut text, hint, *NAME_LENGTH.end(), width).changed();
    text.retain(|letter| !letter.is_control());
    is_changed.then(|| Some(text).filter(|text| !text.is_empty()))
}

/// The deck's name, its author, and what it says of itself.
pub fn names(ui: &mut Ui, draft: &mut Draft) {
    let (deck, width) = (draft.deck().clone(), ui.available_width().min(900.0));
    let typed_in = typed_in(ui.ctx());
    ui.label(strong("Name", 24.0));
    if let Some(name) = name(ui, "the deck's name", Some(&deck.name), width) {
        draft.change(typed_in, |deck, _| deck.name = name.unwrap_or_default());
    }
    ui.label(strong("Author", 24.0));
    if let Some(author) = name(ui, "who made it, if you like", deck.author.as_deref(), width) {
        draft.change(typed_in, |deck, _| deck.author = author);
    }
    ui.label(strong("What is special about it", 24.0));
    let mut about = deck.about.clone().unwrap_or_default();
    let field = TextEdit::multiline(&mut about).char_limit(*ABOUT_LENGTH.end()).desired_rows(5);
    if widgets::edit(ui, field.desired_width(width), "about").changed() {
        about.retain(|letter| letter == '\n' || !letter.is_control());
        draft
            .change(typed_in, |deck, _| deck.about = Some(about).filter(|about| !about.is_empty()));
    }
    widgets::paragraph(
        ui,
        aside("The list of decks shows all three. A new name does not rename the deck's file."),
    );
}
