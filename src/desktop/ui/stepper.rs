//! A number to be typed, or stepped up and down.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Align, Context, Id, Layout, TextEdit, Ui, vec2};

use super::{Button, focus, theme, widgets};

const HEIGHT: f32 = 50.0;
const STEP: [f32; 2] = [46.0, 48.0];
const DIGITS: f32 = 70.0;
const GAP: f32 = 4.0;
const ERROR: &str = "complaint";

/// What was wrong with the number being typed in the last frame.
pub fn take_error(ctx: &Context) -> Option<String> {
    ctx.data_mut(|data| data.remove_temp(Id::new(ERROR)))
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
    let id = ui.next_auto_id().with("typed");
    let typing =
        ui.data_mut(|data| data.remove_temp::<Typing>(id)).filter(|typing| typing.value == *value);
    let (mut text, before) =
        typing.map_or((value.to_string(), *value), |typing| (typing.text, typing.before));
    let field = TextEdit::singleline(&mut text).char_limit(4).horizontal_align(Align::Center);
    let response = widgets::edit(ui, field.desired_width(DIGITS), what);
    match text.trim().parse::<u32>().ok().filter(|&number| allowed.contains(&number.into())) {
        Some(number) => *value = number,
        None if text.is_empty() => {}
        None => {
            *value = before;
            theme::ring(ui.painter(), response.rect, 12.0, theme::ALARM);
            let (least, most) = allowed.clone().into_inner();
            let error =
                format!("{what} cannot be “{text}”; write a whole number from {least} to {most}");
            ui.data_mut(|data| data.insert_temp(Id::new(ERROR), error));
        }
    }
    if focus::is_on(&response) {
        ui.data_mut(|data| data.insert_temp(id, Typing { text, value: *value, before }));
    }
}

/// The state of a number's field while it has the focus.
#[derive(Clone, Default)]
struct Typing {
    text: String,
    /// What the text left the number at, so that any other change to it shows.
    value: u32,
    /// What a wrong text goes back to.
    before: u32,
}
