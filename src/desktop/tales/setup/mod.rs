//! Setting out: first the goal, then the beasts, then how they know each other.

mod party;

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;

use super::drafts::{LONE_PLAYERS_BEASTS, Preparing};
use super::session::state::{StartTale, TaleSession};
use super::{WIDTH, line_field};
use crate::desktop::navigation::Pages;
use crate::desktop::platform::{HomeFolder, Notices};
use crate::desktop::ui::{Button, aside, focus, page, pictures, strong, theme, widgets};
use crate::media::art;
use crate::rules::fresh_seed;
use crate::storage::{Home, SaveFile};
use crate::tales::format::{LINE_LIMIT, beast};
use crate::tales::record::{SessionInfo, TaleRecord};
use crate::tales::{AdventureSetup, Beast, Master, PARTY_SIZES};

const STEPS: [&str; 3] = ["1. The goal", "2. The beasts", "3. Their bonds"];
const BODY: f32 = 560.0;
pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    mut preparing: ResMut<Preparing>,
    folder: Res<HomeFolder>,
    mut pages: ResMut<Pages>,
) -> Result {
    let title = preparing.tale.as_ref().map_or("A blank page".into(), |tale| tale.name.clone());
    page::show(contexts.ctx_mut()?, &title, WIDTH, |ui| {
        page::tabs(ui, &STEPS, &mut preparing.step);
        page::form(ui, BODY, |ui| match preparing.step {
            0 => goal(ui, &mut preparing, &folder),
            1 => party::beasts(ui, &mut preparing, &folder, &mut commands, &mut pages),
            _ => party::bonds(ui, &mut preparing),
        });
        page::footer(ui, |ui| {
            match (page::back_button(ui, false), preparing.step) {
                (true, 0) => pages.back(),
                (true, _) => preparing.step -= 1,
                (false, _) => {}
            }
            let is_last = preparing.step + 1 == STEPS.len();
            let lack = preparing.lack().filter(|_| is_last || preparing.goal.trim().is_empty());
            widgets::from_the_right(ui, |ui| {
                let button = Button::new(if is_last { "Set out" } else { "Next" }, [260.0, 62.0]);
                match (button.primary().enabled(lack.is_none()).pressed(ui), is_last) {
                    (true, true) => commands.run_system_cached(set_out),
                    (true, false) => preparing.step += 1,
                    (false, _) => lack.into_iter().for_each(|lack| {
                        widgets::paragraph(ui, strong(lack, 20.0).color(theme::ALARM))
                    }),
                }
            });
        });
    });
    Ok(())
}

fn goal(ui: &mut Ui, preparing: &mut Preparing, home: &Home) {
    match &preparing.tale {
        Some(tale) => drop(ui.horizontal_top(|ui| {
            let height = if page::is_cramped(ui.ctx()) { 90.0 } else { 200.0 };
            pictures::show(ui, art::tales::scene(tale.scenes[0].setting.picture), height);
            ui.vertical(|ui| {
                widgets::paragraph(ui, strong(&tale.goal, 28.0));
                widgets::paragraph(ui, &tale.about);
            });
        })),
        None => {
            ui.label(strong("What must the party do?", 26.0));
            focus::prefer(&line_field(
                ui,
                &mut preparing.goal,
                "Get the hat back from the scarecrow",
                LINE_LIMIT,
                ui.available_width(),
            ));
        }
    }
    ui.add_space(8.0);
    widgets::row(ui, 52.0, |ui| {
        widgets::caption(ui, "Master", 130.0);
        for (master, name) in [(Master::Computer, "The computer"), (Master::Person, "One of you")] {
            let is_possible = master == Master::Person || preparing.tale.is_some();
            if Button::radio(name, [220.0, 50.0], preparing.master == master)
                .enabled(is_possible)
                .pressed(ui)
            {
                preparing.master = master;
            }
        }
    });
    widgets::paragraph(
        ui,
        aside(match preparing.master {
            Master::Computer => "It tells the story, and offers you ideas to choose from.",
            Master::Person => {
                "The others say what they try, and the Master rules on it with buttons."
            }
        }),
    );
    widgets::row(ui, 52.0, |ui| {
        widgets::caption(ui, "Players", 130.0);
        for players in PARTY_SIZES {
            if Button::new(&players.to_string(), [60.0, 50.0])
                .option(preparing.players == players)
                .pressed(ui)
            {
                preparing.players = players;
                preparing.resize(if players == 1 { LONE_PLAYERS_BEASTS } else { players }, home);
            }
        }
    });
    widgets::paragraph(
        ui,
        aside("Each has a beast, and one alone leads three. The Master does not count."),
    );
    widgets::row(ui, 52.0, |ui| {
        widgets::caption(ui, "Timer", 130.0);
        let is_on = preparing.is_timed;
        preparing.is_timed ^=
            Button::new(if is_on { "On" } else { "Off" }, [84.0, 50.0]).option(is_on).pressed(ui);
        widgets::paragraph(ui, aside("30 seconds a player to make plans in a Challenge."));
    });
}

/// Every beast is kept from here on, so that it can come back with its history.
fn set_out(
    mut commands: Commands,
    preparing: Res<Preparing>,
    folder: Res<HomeFolder>,
    mut notice: ResMut<Notices>,
) {
    let mut home_of = |(beast, file): &(Beast, Option<PathBuf>)| {
        let file = file.clone().or_else(|| {
            beast::add(&folder, beast).map_err(|error| notice.cannot_write(&error)).ok()
        });
        file.and_then(|file| Some(file.file_name()?.to_str()?.replace(char::is_control, "")))
            .unwrap_or_default()
    };
    let (now, seed) = (jiff::Zoned::now(), fresh_seed());
    let Preparing { tale, goal, master, players, is_timed, party, bonds, .. } = &*preparing;
    let homes = party.iter().map(&mut home_of).collect();
    let occasion = SessionInfo {
        seed,
        day: now.date().to_string(),
        players: *players,
        is_timed: *is_timed,
        homes,
    };
    let outset = AdventureSetup {
        master: *master,
        tale: tale.clone(),
        goal: goal.trim().into(),
        party: preparing.beasts(),
        bonds: bonds.clone(),
    };
    let file = SaveFile::named(format!("{}-{seed:08x}.ron", now.strftime("%Y%m%d-%H%M%S")));
    commands.queue(StartTale(TaleSession::new(TaleRecord::begin(outset, occasion)), Some(file)));
}
