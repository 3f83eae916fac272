//! The deck editor.

mod card_notes;
mod cards;
mod fields;
pub mod leaving;
mod location;
mod look;
pub mod pictures;
mod recovery;
mod rewards;
mod rules;
pub mod saving;
mod scoring;
mod treats;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Color32, Context, Key, Modifiers, Ui, vec2};

use self::saving::PendingAction;
use super::import::FileRequest;
use super::report::job::DeckReports;
use super::{EDITOR_PAGE, REPORT_PAGE, WIDTH};
use crate::decks::editor::{Draft, FileChange, OnConflict, Section};
use crate::desktop::navigation::Pages;
use crate::desktop::navigation::requests::StartGame;
use crate::desktop::platform::{FrameSet, HomeFolder, LoadedLibrary, Notices, UserSettings};
use crate::desktop::ui::{Button, page, stepper, theme, widgets};
use crate::host::PreparedGame;
use crate::ron_file::FileError;
use crate::rules::{Deck, LocationId, fresh_seed};
use crate::storage::LibraryId;
use crate::text::capitalised;

const SECTIONS: [(&str, Section); 5] = [
    ("Cards", Section::Cards),
    ("Treats", Section::Treats),
    ("Rules", Section::Rules),
    ("Look", Section::Look),
    ("Name and notes", Section::Names),
];
const BODY_HEIGHT: f32 = 600.0;
const STATUS: f32 = 32.0;
/// Any more, and the card would be pushed out of sight.
const MOST_PROBLEMS_SHOWN: usize = 3;

pub fn plugin(app: &mut App) {
    app.init_resource::<OpenFindings>();
    app.add_plugins((leaving::plugin, recovery::plugin, saving::plugin));
    let is_due = resource_exists::<EditedDeck>.and_then(resource_changed::<LoadedLibrary<Deck>>);
    let follow =
        |mut edited: ResMut<EditedDeck>, folder: Res<HomeFolder>| edited.follow_file(&folder);
    app.add_systems(Update, follow.run_if(is_due).in_set(FrameSet::Draw));
}

/// A command that opens the editor on a draft.
pub struct OpenEditor(pub Draft);

impl Command for OpenEditor {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.insert_resource(EditedDeck(self.0));
        world.insert_resource(OpenFindings::default());
        let mut pages = world.resource_mut::<Pages>();
        pages.close(REPORT_PAGE);
        pages.open(EDITOR_PAGE);
    }
}

pub fn edit(In((id, place)): In<(LibraryId, Option<LocationId>)>, world: &mut World) {
    let mut draft = Draft::open(world.resource::<HomeFolder>(), &id);
    if let (Ok(draft), Some(place)) = (&mut draft, place) {
        draft.select(place);
    }
    open_or_explain(draft, world);
}

pub fn copy(In(id): In<LibraryId>, world: &mut World) {
    open_or_explain(Draft::copy(world.resource::<HomeFolder>(), &id), world);
}

fn open_or_explain(draft: Result<Draft, FileError>, world: &mut World) {
    match draft {
        Ok(draft) => OpenEditor(draft).apply(world),
        Err(error) => {
            world.resource_mut::<Notices>().show_error("That deck cannot be edited here.", &error)
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Back,
    Undo,
    Redo,
    Save,
    Report,
    Play,
}

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    mut edited: ResMut<EditedDeck>,
    mut reports: ResMut<DeckReports>,
    findings: Res<OpenFindings>,
    settings: Res<UserSettings>,
    mut pages: ResMut<Pages>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let draft = &mut edited.0;
    let mut action = shortcut(ctx);
    let mut wanted = None;
    if fields::typed_in(ctx).is_none() {
        draft.end_typing();
    }
    page::show(ctx, "Deck editor", WIDTH, |ui| {
        let mut tab =
            SECTIONS.iter().position(|&(_, section)| section == draft.cursor.section).unwrap_or(0);
        page::tabs(ui, &SECTIONS.map(|(name, _)| name), &mut tab);
        draft.cursor.section = SECTIONS[tab].1;
        status(ui, draft);
        page::form(ui, BODY_HEIGHT, |ui| match draft.cursor.section {
            Section::Cards => wanted = cards::show(ui, draft, &findings),
            Section::Treats => wanted = treats::show(ui, draft),
            Section::Rules => rules::show(ui, draft),
            Section::Look => wanted = look::show(ui, draft),
            Section::Names => fields::names(ui, draft),
        });
        page::footer(ui, |ui| action = footer(ui, draft).or(action));
    });
    if let Some(place) = wanted {
        commands.queue(FileRequest::Picture(place));
    }
    match action.filter(|&action| is_possible(action, draft)) {
        // `leaving` asks about any edits.
        Some(Action::Back) => pages.back(),
        Some(Action::Undo) => draft.undo(),
        Some(Action::Redo) => draft.redo(),
        Some(Action::Save) => {
            commands.run_system_cached_with(saving::save, (OnConflict::Refuse, PendingAction::Stay))
        }
        Some(Action::Report) => {
            reports.set_deck(0, None, draft.deck());
            pages.open(REPORT_PAGE);
        }
        Some(Action::Play) => {
            let deck = draft.deck().clone();
            let place = draft.cursor.place;
            let players = settings.players.clone();
            let game = PreparedGame::trial(deck, place, players, settings.has_talk(), fresh_seed());
            commands.queue(StartGame(game));
        }
        None => {}
    }
    Ok(())
}

/// Taken before any text field sees it, since each has an undo of its own.
fn shortcut(ctx: &Context) -> Option<Action> {
    let keys = [
        (Modifiers::COMMAND | Modifiers::SHIFT, Key::Z, Action::Redo),
        (Modifiers::COMMAND, Key::Y, Action::Redo),
        (Modifiers::COMMAND, Key::Z, Action::Undo),
        (Modifiers::COMMAND, Key::S, Action::Save),
    ];
    let pressed = keys
        .into_iter()
        .find(|&(with, key, _)| ctx.input_mut(|input| input.consume_key(with, key)));
    pressed.map(|(.., action)| action)
}

fn is_possible(action: Action, draft: &Draft) -> bool {
    let is_valid = draft.problems().is_empty();
    let is_on_disk = draft.file().is_some() && draft.file_change().is_none();
    match action {
        Action::Back => true,
        Action::Undo => draft.can_undo(),
        Action::Redo => draft.can_redo(),
        Action::Save => is_valid && (draft.has_unsaved_edits() || !is_on_disk),
        Action::Report | Action::Play => is_valid,
    }
}

fn footer(ui: &mut Ui, draft: &Draft) -> Option<Action> {
    let mut pressed = page::back_button(ui, false).then_some(Action::Back);
    let size = [widgets::share_of_row(ui, 5), 60.0];
    for (label, action) in [
        ("Undo", Action::Undo),
        ("Redo", Action::Redo),
        ("Save", Action::Save),
        ("Balance", Action::Report),
        ("Play it now", Action::Play),
    ] {
        let button = Button::new(label, size).enabled(is_possible(action, draft));
        let button = match action {
            Action::Undo | Action::Redo => button.option(false),
            Action::Save => button.focused_first(true),
            Action::Play => button.fill(theme::GO),
            _ => button,
        };
        if button.pressed(ui) {
            pressed = Some(action);
        }
    }
    pressed
}

/// The deck's problems, or else whether it is saved.
fn status(ui: &mut Ui, draft: &Draft) {
    let problems = draft.problems().iter().map(ToString::to_string);
    let mut warnings: Vec<String> =
        stepper::take_error(ui.ctx()).into_iter().chain(problems).collect();
    if let Some((file, change)) = draft.file().zip(draft.file_change()) {
        let what_happened = match change {
            FileChange::Changed => "was changed outside the game. Save will ask which to keep",
            FileChange::Broken => "was broken outside the game. This is the deck as it was",
            FileChange::Gone => "was renamed or removed. Save writes it again",
        };
        warnings.push(format!("The file {file} {what_happened}."));
    }
    if warnings.len() > MOST_PROBLEMS_SHOWN {
        let more = warnings.drain(MOST_PROBLEMS_SHOWN..).count();
        warnings[MOST_PROBLEMS_SHOWN - 1] += &format!(" (and {more} more)");
    }
    let (lines, fill, ink) = if warnings.is_empty() {
        (vec![save_status(draft)], Color32::TRANSPARENT, theme::SOFT_INK)
    } else {
        (warnings, theme::BLUSH, theme::ALARM)
    };
    let band = widgets::band(ui, vec2(ui.available_width(), STATUS * lines.len() as f32), fill);
    for (index, line) in lines.iter().enumerate() {
        let top = band.top() + STATUS * index as f32;
        let room = band.shrink2(vec2(12.0, 0.0)).with_min_y(top).with_max_y(top + STATUS);
        widgets::fitted(ui, room, &capitalised(line), theme::bold(19.0), ink);
    }
}

fn save_status(draft: &Draft) -> String {
    let state = match draft.file() {
        None => "not saved yet".into(),
        Some(file) if draft.has_unsaved_edits() => {
            format!("{file}, with changes that are not saved")
        }
        Some(file) => format!("saved in {file}"),
    };
    format!("“{}” · {state}", draft.deck().name)
}

/// The findings of the report that led to the editor, each with its location.
#[derive(Resource, Default)]
pub struct OpenFindings(pub Vec<(LocationId, String)>);

/// The deck in the editor. It outlasts any game that is played meanwhile.
#[derive(Resource, Deref, DerefMut)]
pub struct EditedDeck(pub Draft);
