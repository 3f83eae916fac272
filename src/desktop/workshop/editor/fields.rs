//! The text fields of the deck being edited: its name, author, version and description.

use bevy_egui::egui::{Context, TextEdit, Ui};

use crate::decks::editor::Draft;
use crate::decks::format::limits::{ABOUT_LENGTH, NAME_LENGTH};
use crate::desktop::ui::{aside, strong, widgets};
use crate::text::names::is_unprintable;

pub const HEIGHT: f32 = 50.0;

/// The text field that any change in this frame was typed in.
pub fn typed_in(ctx: &Context) -> Option<u64> {
    let is_typing = ctx.text_edit_focused() && !ctx.input(|input| input.pointer.any_click());
    ctx.memory(|memory| memory.focused()).filter(|_| is_typing).map(|id| id.value())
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
    is_changed.then(|| Some(text).filter(|text| !text.is_empty()))
}

/// The deck's name, its author, and what it says of itself.
pub fn names(ui: &mut Ui, draft: &mut Draft) {
    let deck = draft.deck().clone();
    let width = ui.available_width().min(900.0);
    let typed_in = typed_in(ui.ctx());
    ui.label(strong("Name", 24.0));
    if let Some(name) = name(ui, "the deck's name", Some(&deck.name), width) {
        draft.change(typed_in, |deck, _| deck.name = name.unwrap_or_default());
    }
    ui.label(strong("Author", 24.0));
    if let Some(author) = name(ui, "who made it, if you like", deck.author.as_deref(), width) {
        draft.change(typed_in, |deck, _| deck.author = author);
    }
    ui.label(strong("Version", 24.0));
    let hint = "such as 1.1, so that a friend's game can tell it from the last";
    if let Some(version) = name(ui, hint, deck.version.as_deref(), width) {
        draft.change(typed_in, |deck, _| deck.version = version);
    }
    ui.label(strong("What is special about it", 24.0));
    let mut about = deck.about.clone().unwrap_or_default();
    let field = TextEdit::multiline(&mut about).char_limit(*ABOUT_LENGTH.end()).desired_rows(5);
    if widgets::edit(ui, field.desired_width(width), "about").changed() {
        about.retain(|letter| letter == '\n' || !is_unprintable(letter));
        let about = Some(about).filter(|about| !about.is_empty());
        draft.change(typed_in, |deck, _| deck.about = about);
    }
    let note =
        "The list of decks shows all of these. To rename the file too, use File… in the gallery.";
    widgets::paragraph(ui, aside(note));
}
