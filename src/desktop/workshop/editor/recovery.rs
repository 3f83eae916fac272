//! Keeps a draft of unsaved edits on disk, and offers it at the next start. A crash, a lost graphics
//! card and Quit on macOS all end the program with no chance to ask.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiContexts;

use super::{EditedDeck, OpenEditor};
use crate::decks::editor::recovery::LeftDraft;
use crate::desktop::navigation::pages::{TITLE_PAGE, WORKSHOP_PAGE};
use crate::desktop::navigation::{Pages, ShownPage};
use crate::desktop::platform::{FrameSet, HomeFolder, Notices, Redraw};
use crate::desktop::ui::{AddPage, Button, page, problems, theme, widgets};
use crate::desktop::workshop::RECOVER_PAGE;
use crate::rules::Deck;
use crate::storage::{Autosave, Destination, SaveFile};

pub fn plugin(app: &mut App) {
    app.init_resource::<KeptDraft>().add_systems(Last, keep_draft);
    let is_offering = resource_exists::<OfferedDraft>;
    app.add_page(RECOVER_PAGE, show.run_if(is_offering));
    let offer = offer_latest.run_if(is_first_time_at_title);
    app.add_systems(
        Update,
        (drop_unanswered.run_if(is_offering), offer).chain().in_set(FrameSet::Draw),
    );
}

/// The draft's file while there are unsaved edits, and the deck that was last sent to it.
#[derive(Resource, Default)]
struct KeptDraft(Option<(Autosave, Arc<Deck>)>);

/// The draft that the player is being asked about.
#[derive(Resource)]
struct OfferedDraft(LeftDraft);

fn keep_draft(
    edited: Option<Res<EditedDeck>>,
    home: Res<HomeFolder>,
    mut kept: ResMut<KeptDraft>,
    mut notices: ResMut<Notices>,
    mut redraw: ResMut<Redraw>,
) {
    let Some(draft) = edited.filter(|edited| edited.has_unsaved_edits()) else {
        if let Some((mut autosave, _)) = kept.0.take() {
            autosave.write(Destination::Discarded, String::new);
        }
        return;
    };
    let is_new = kept.0.is_none();
    let (autosave, written) = kept.0.get_or_insert_with(|| {
        let file = SaveFile::named(format!("{:08x}.ron", rand::random::<u32>()));
        (Autosave::start(home.drafts(), file), draft.deck().clone())
    });
    if is_new || !Arc::ptr_eq(written, draft.deck()) {
        *written = draft.deck().clone();
        autosave.write(Destination::InProgress, draft.recovery_text());
    }
    if let Some(Err(error)) = autosave.poll() {
        notices.cannot_write(&error);
    }
    if autosave.is_writing() {
        redraw.request();
    }
}

fn is_first_time_at_title(shown: Res<ShownPage>, mut has_been: Local<bool>) -> bool {
    let is_first = !*has_been && shown.0 == Some(TITLE_PAGE);
    *has_been |= is_first;
    is_first
}

fn offer_latest(mut commands: Commands, home: Res<HomeFolder>, mut pages: ResMut<Pages>) {
    if let Some(left) = LeftDraft::latest(&home) {
        commands.insert_resource(OfferedDraft(left));
        pages.open(RECOVER_PAGE);
    }
}

/// Its file stays, to be offered at the next start.
fn drop_unanswered(mut commands: Commands, pages: Res<Pages>) {
    if !pages.is_open(RECOVER_PAGE) {
        commands.remove_resource::<OfferedDraft>();
    }
}

fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    offered: Res<OfferedDraft>,
    mut pages: ResMut<Pages>,
) -> Result {
    let draft = &offered.0.draft;
    page::show(contexts.ctx_mut()?, "Carry on with your deck?", 860.0, |ui| {
        page::text(ui, 0.0, |ui| match draft {
            Ok(draft) => {
                let name = &draft.deck().name;
                let words = format!(
                    "The game closed while “{name}” had changes that were not saved. They were kept for you."
                );
                widgets::paragraph(ui, words);
            }
            Err(error) => {
                widgets::paragraph(
                    ui,
                    "Changes to a deck were kept, but their file cannot be read.",
                );
                problems::show(ui, error);
            }
        });
        page::footer(ui, |ui| {
            let size = [widgets::share_of_row(ui, 3), 60.0];
            if Button::new("Not now", size).focused_first(draft.is_err()).pressed(ui) {
                pages.back();
            }
            if Button::new("Discard them", size).fill(theme::BLUSH).pressed(ui) {
                commands.queue(discard);
            }
            if draft.is_ok() && Button::new("Carry on", size).primary().pressed(ui) {
                commands.queue(carry_on);
            }
        });
    });
    Ok(())
}

fn discard(world: &mut World) -> Result {
    let Some(OfferedDraft(left)) = world.remove_resource() else { return Ok(()) };
    world.resource_mut::<Pages>().close(RECOVER_PAGE);
    match left.file.delete(&world.resource::<HomeFolder>().drafts()) {
        Ok(()) => world.run_system_cached(offer_latest)?,
        Err(error) => world
            .resource_mut::<Notices>()
            .tell(format!("The changes were not discarded.\n{error}")),
    }
    Ok(())
}

fn carry_on(world: &mut World) {
    let Some(OfferedDraft(LeftDraft { draft: Ok(draft), file })) = world.remove_resource() else {
        return;
    };
    let autosave = Autosave::start(world.resource::<HomeFolder>().drafts(), file);
    world.insert_resource(KeptDraft(Some((autosave, draft.deck().clone()))));
    world.resource_mut::<Pages>().0 = vec![TITLE_PAGE, WORKSHOP_PAGE];
    OpenEditor(draft).apply(world);
}
