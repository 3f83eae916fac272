//! A number to be typed, or stepped up and down.

use std::ops::RangeInclusive;

use bevy_egui::egui::text::{CCursor, CCursorRange};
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
pub fn number<T>(ui: &mut Ui, what: &str, number: &mut T, allowed: RangeInclusive<impl Into<i128>>)
where
    T: Copy + Into<i128> + TryFrom<i128>,
{
    let (least, most) = allowed.into_inner();
    let allowed = least.into()..=most.into();
    let value = &mut (*number).into();
    let size = vec2(2.0 * (STEP[0] + GAP) + DIGITS, HEIGHT);
    widgets::cell(ui, size, Layout::left_to_right(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        step(ui, "−", value, -1, &allowed);
        digits(ui, what, value, &allowed);
        step(ui, "+", value, 1, &allowed);
    });
    *number = T::try_from(*value).unwrap_or(*number);
}

fn step(ui: &mut Ui, label: &str, value: &mut i128, by: i128, allowed: &RangeInclusive<i128>) {
    let next = Some(*value + by).filter(|next| allowed.contains(next));
    if Button::new(label, STEP).option(false).enabled(next.is_some()).pressed(ui) {
        *value = next.unwrap_or(*value);
    }
}

fn digits(ui: &mut Ui, what: &str, value: &mut i128, allowed: &RangeInclusive<i128>) {
    let id = ui.next_auto_id().with("typed");
    let typing =
        ui.data_mut(|data| data.remove_temp::<Typing>(id)).filter(|typing| typing.value == *value);
    let (mut text, before) =
        typing.map_or((value.to_string(), *value), |typing| (typing.text, typing.before));
    let field = TextEdit::singleline(&mut text).char_limit(4).horizontal_align(Align::Center);
    let response = widgets::edit(ui, field.desired_width(DIGITS), what);
    if response.clicked()
        && let Some(mut state) = TextEdit::load_state(ui.ctx(), response.id)
    {
        // So that typing 5 over 1 gives 5.
        let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
        state.cursor.set_char_range(Some(all));
        state.store(ui.ctx(), response.id);
    }
    match text.trim().parse().ok().filter(|number| allowed.contains(number)) {
        Some(number) => *value = number,
        None if text.is_empty() || text == "-" && *allowed.start() < 0 => {}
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
    value: i128,
    /// What a wrong text goes back to.
    before: i128,
}
