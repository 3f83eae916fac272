//! Tales: choosing one, setting out, and playing it.

mod beasts;
mod creator;
mod hub;
mod outset;
pub mod picture;
mod play;
mod preparing;
mod rules;
pub mod session;
pub mod state;
mod tag_picker;

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use bevy_egui::egui::{Rect, Response, Ui, vec2};

use self::state::TaleSession;
use crate::desktop::navigation::Page;
use crate::desktop::ui::button::{Button, ButtonResponse};
use crate::desktop::ui::widgets::{self, aside, strong};
use crate::desktop::ui::{pictures, showing};
use crate::media::art::Drawing;
use crate::rules::{Chance, Purpose, fresh_seed};

const WIDTH: f32 = 1240.0;
const ROW: f32 = 76.0;

pub fn plugin(app: &mut App) {
    app.add_plugins((beasts::plugin, hub::plugin, play::plugin));
}

pub fn pages() -> ScheduleConfigs<ScheduleSystem> {
    let in_a_tale = (
        play::show.run_if(showing(Page::Tale)),
        play::pause::show.run_if(showing(Page::TalePause)),
        play::forms::show
            .run_if(showing(Page::TaleForm))
            .run_if(resource_exists::<play::forms::Form>),
        play::sheets::show.run_if(showing(Page::Sheets)),
        play::story::show_journal.run_if(showing(Page::Journal)),
        play::secrets::show.run_if(showing(Page::Secrets)),
    );
    (
        hub::show.run_if(showing(Page::Tales)),
        rules::show.run_if(showing(Page::TaleRules)),
        outset::show.run_if(showing(Page::Outset)),
        beasts::show.run_if(showing(Page::Beasts)),
        creator::show.run_if(showing(Page::Creator)),
        tag_picker::show.run_if(showing(Page::TagPicker)),
        in_a_tale.chain().distributive_run_if(resource_exists::<TaleSession>),
    )
        .chain()
}

/// For a surprise.
fn whim() -> Chance {
    Chance::new(fresh_seed(), Purpose::Party(0))
}

/// A wide button with a picture and two lines on it.
fn entry(
    ui: &mut Ui,
    width: f32,
    picture: Option<Drawing>,
    [heading, detail]: [&str; 2],
    is_first: bool,
) -> bool {
    let ButtonResponse { pressed, rect, .. } =
        Button::new(heading, [width, ROW]).unlettered().focused_first(is_first).show(ui);
    let mut room = rect.shrink2(vec2(16.0, 8.0));
    if let Some(picture) = picture.filter(|_| ui.is_rect_visible(rect)) {
        let size = pictures::size_at(&picture, room.height());
        pictures::paint(ui, &picture, Rect::from_min_size(room.min, size));
        room.min.x += size.x + 14.0;
    }
    widgets::lines_in(ui, room, [strong(heading, 23.0), aside(detail)]);
    pressed
}

/// One line of the player's own, with nothing in it that a file would refuse.
fn line_field(
    ui: &mut Ui,
    text: &mut String,
    hint: &'static str,
    longest: usize,
    width: f32,
) -> Response {
    let response = widgets::text_field(ui, text, hint, longest, width);
    text.retain(|letter| !letter.is_control());
    response
}
