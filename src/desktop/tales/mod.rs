//! Tales: choosing one, setting out, and playing it.

mod beasts;
mod creator;
mod drafts;
mod layout;
pub mod picture;
mod play;
mod rules;
pub mod session;
mod setup;
mod tag_picker;
mod tale_list;

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Response, Ui, vec2};

use self::session::state::TaleSession;
use crate::desktop::navigation::Page;
use crate::desktop::navigation::pages::TALES_PAGE;
use crate::desktop::ui::{AddPage, Button, ButtonResponse, aside, pictures, strong, widgets};
use crate::media::art::Drawing;
use crate::rules::{Chance, RandomStream, fresh_seed};

const WIDTH: f32 = 1240.0;
const ROW: f32 = 76.0;

pub const TALE_RULES_PAGE: Page = Page::new("tale rules").reference();
pub const OUTSET_PAGE: Page = Page::new("outset").with_text_fields();
pub const BEASTS_PAGE: Page = Page::new("beasts");
pub const CREATOR_PAGE: Page = Page::new("creator").with_text_fields();
pub const TAG_PICKER_PAGE: Page = Page::new("tag picker").with_text_fields();
pub const TALE_PAGE: Page = Page::new("tale").fixed();
pub const TALE_PAUSE_PAGE: Page = Page::new("tale pause");
pub const TALE_FORM_PAGE: Page = Page::new("tale form").with_text_fields();
pub const SHEETS_PAGE: Page = Page::new("sheets").reference();
pub const JOURNAL_PAGE: Page = Page::new("journal").reference();
pub const SECRETS_PAGE: Page = Page::new("secrets");

pub fn plugin(app: &mut App) {
    app.add_plugins((
        beasts::plugin,
        tale_list::plugin,
        picture::plugin,
        play::plugin,
        session::plugin,
    ));
    let is_telling = resource_exists::<TaleSession>;
    app.add_page(TALES_PAGE, tale_list::show);
    app.add_page(TALE_RULES_PAGE, rules::show);
    app.add_page(OUTSET_PAGE, setup::show);
    app.add_page(BEASTS_PAGE, beasts::show);
    app.add_page(CREATOR_PAGE, creator::show);
    app.add_page(TAG_PICKER_PAGE, tag_picker::show);
    app.add_page(TALE_PAGE, play::show.run_if(is_telling));
    app.add_page(TALE_PAUSE_PAGE, play::pause::show.run_if(is_telling));
    app.add_page(
        TALE_FORM_PAGE,
        play::forms::show.run_if(is_telling).run_if(resource_exists::<play::forms::Form>),
    );
    app.add_page(SHEETS_PAGE, play::sheets::show.run_if(is_telling));
    app.add_page(JOURNAL_PAGE, play::story::show_journal.run_if(is_telling));
    app.add_page(SECRETS_PAGE, play::secrets::show.run_if(is_telling));
}

/// For a surprise.
fn whim() -> Chance {
    Chance::new(fresh_seed(), RandomStream::Party(0))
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
