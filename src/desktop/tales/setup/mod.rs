//! Sets a tale up: first the goal, then the beasts, then how they know each other.

mod party;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;

use super::drafts::{LONE_PLAYERS_BEASTS, Member, TaleDraft, resize_party};
use super::session::state::{StartTale, TaleSession};
use super::{WIDTH, submit_button};
use crate::desktop::navigation::Pages;
use crate::desktop::platform::{HomeFolder, Notices};
use crate::desktop::ui::{Button, focus, page, pictures, strong, widgets};
use crate::media::art;
use crate::rules::fresh_seed;
use crate::storage::SaveFile;
use crate::tales::format::{LINE_LIMIT, beast};
use crate::tales::record::{SessionInfo, TaleRecord};
use crate::tales::{AdventureSetup, Master, PARTY_SIZES};
use crate::text::names::is_blank;

const STEPS: [&str; 3] = ["1. The goal", "2. The beasts", "3. Their bonds"];
const BODY: f32 = 560.0;

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    mut draft: ResMut<TaleDraft>,
    mut pages: ResMut<Pages>,
) -> Result {
    let title = draft.tale.as_ref().map_or("A blank page".into(), |tale| tale.name.clone());
    page::show(contexts.ctx_mut()?, &title, WIDTH, |ui| {
        page::tabs(ui, &STEPS, &mut draft.step);
        page::form(ui, BODY, |ui| match draft.step {
            0 => goal(ui, &mut draft, &mut commands),
            1 => party::beasts(ui, &mut draft, &mut commands, &mut pages),
            _ => party::bonds(ui, &mut draft),
        });
        page::footer(ui, |ui| {
            if page::back_button(ui, false) {
                match draft.step {
                    0 => pages.back(),
                    _ => draft.step -= 1,
                }
            }
            let is_last = draft.step + 1 == STEPS.len();
            let problem = draft.problem().filter(|_| is_last || is_blank(&draft.goal));
            let label = if is_last { "Set out" } else { "Next" };
            if submit_button(ui, label, 260.0, problem.map(|problem| strong(problem, 20.0))) {
                if is_last {
                    commands.run_system_cached(start_tale);
                } else {
                    draft.step += 1;
                }
            }
        });
    });
    Ok(())
}

fn goal(ui: &mut Ui, draft: &mut TaleDraft, commands: &mut Commands) {
    if let Some(tale) = &draft.tale {
        ui.horizontal_top(|ui| {
            let height = if page::is_cramped(ui.ctx()) { 90.0 } else { 200.0 };
            pictures::show(ui, art::tales::scene(tale.scenes[0].setting.picture), height);
            ui.vertical(|ui| {
                widgets::paragraph(ui, strong(&tale.goal, 28.0));
                widgets::paragraph(ui, &tale.about);
            });
        });
    } else {
        ui.label(strong("What must the party do?", 26.0));
        let hint = "Get the hat back from the scarecrow";
        focus::prefer(&widgets::text_field(
            ui,
            &mut draft.goal,
            hint,
            LINE_LIMIT,
            ui.available_width(),
        ));
    }
    ui.add_space(8.0);
    widgets::row(ui, 52.0, |ui| {
        widgets::caption(ui, "Master", 130.0);
        for (master, name) in [(Master::Computer, "The computer"), (Master::Person, "One of you")] {
            let is_possible = master == Master::Person || draft.tale.is_some();
            let button = Button::radio(name, [220.0, 50.0], draft.master == master);
            if button.enabled(is_possible).pressed(ui) {
                draft.master = master;
            }
        }
    });
    let about_master = match draft.master {
        Master::Computer => "It tells the story, and offers you ideas to choose from.",
        Master::Person => "The others say what they try, and the Master rules on it with buttons.",
    };
    widgets::note(ui, about_master);
    widgets::row(ui, 52.0, |ui| {
        widgets::caption(ui, "Players", 130.0);
        for players in PARTY_SIZES {
            let is_chosen = draft.players == players;
            if Button::new(&players.to_string(), [60.0, 50.0]).option(is_chosen).pressed(ui) {
                draft.players = players;
                let size = if players == 1 { LONE_PLAYERS_BEASTS } else { players };
                commands.run_system_cached_with(resize_party, size);
            }
        }
    });
    widgets::note(ui, "Each has a beast, and one alone leads three. The Master does not count.");
    widgets::row(ui, 52.0, |ui| {
        widgets::caption(ui, "Timer", 130.0);
        let label = if draft.is_timed { "On" } else { "Off" };
        if Button::new(label, [84.0, 50.0]).option(draft.is_timed).pressed(ui) {
            draft.is_timed = !draft.is_timed;
        }
        widgets::note(ui, "For old hands: 30 seconds a beast to make plans in a Challenge.");
    });
}

/// Every beast is saved from here on, so that it can come back with its history.
fn start_tale(
    mut commands: Commands,
    draft: Res<TaleDraft>,
    folder: Res<HomeFolder>,
    mut notices: ResMut<Notices>,
) {
    let file_name = |Member { beast, file }: &Member| {
        let file = file.clone().or_else(|| {
            beast::add(&folder, beast).inspect_err(|error| notices.cannot_write(error)).ok()
        });
        let name = file.as_ref().and_then(|file| file.file_name()?.to_str());
        name.unwrap_or_default().replace(char::is_control, "")
    };
    let now = jiff::Zoned::now();
    let seed = fresh_seed();
    let TaleDraft { master, players, is_timed, .. } = *draft;
    let homes = draft.party.iter().map(file_name).collect();
    let info = SessionInfo { seed, day: now.date().to_string(), players, is_timed, homes };
    let setup = AdventureSetup {
        master,
        tale: draft.tale.clone(),
        goal: draft.goal.trim().into(),
        party: draft.beasts(),
        bonds: draft.bonds.clone(),
    };
    let file = SaveFile::named(format!("{}-{seed:08x}.ron", now.strftime("%Y%m%d-%H%M%S")));
    commands.queue(StartTale(TaleSession::new(TaleRecord::begin(setup, info)), Some(file)));
}
