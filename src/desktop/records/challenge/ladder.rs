//! The ladder: a tree with a branch for each rung, and beside it the one that is chosen.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Align, Layout, Ui, vec2};

use super::{ChallengeForm, ladder_tree, show_rivals};
use crate::desktop::records::games::loading_note;
use crate::desktop::ui::{aside, page, pictures, strong, widgets};
use crate::media::art::tokens;
use crate::records::challenge::ladder::{self, MOST_STARS, RUNGS, RungStatus, STAR_LEADS};
use crate::rules::{Colour, Mode, fresh_seed};
use crate::text::counted;

pub fn show(
    mut contexts: EguiContexts,
    mut form: ChallengeForm,
    mut chosen: Local<Option<usize>>,
) -> Result {
    if !form.game_history.is_current || form.typed.is_changed() {
        *chosen = None;
    }
    let standings = ladder::standings(form.career());
    let stars = Vec::from_iter(RUNGS.iter().map(|rung| ladder::stars(form.career(), rung)));
    let lowest_open =
        standings.iter().position(|standing| matches!(standing, RungStatus::Open { .. }));
    let index = chosen.or(lowest_open).unwrap_or(RUNGS.len() - 1);
    let rung = &RUNGS[index];
    let standing = standings[index];
    let hat = form.settings.hat_of(form.name()).map(tokens::hat);
    let climber = tokens::squirrel_in(hat, Colour::Orange, tokens::Pose::Ready);
    page::show(contexts.ctx_mut()?, "The ladder", 1280.0, |ui| {
        page::form(ui, 0.0, |ui| {
            ui.with_layout(Layout::left_to_right(Align::Min), |ui| {
                let size = vec2((0.38 * ui.available_width()).min(480.0), 590.0);
                let rungs = Vec::from_iter(standings.iter().copied().zip(stars.iter().copied()));
                *chosen = ladder_tree::show(ui, size, &rungs, index, &climber).or(*chosen);
                ui.add_space(14.0);
                ui.vertical(|ui| {
                    describe(ui, index, stars[index]);
                    widgets::note(ui, progress_words(standing, lowest_open.is_none()));
                    let total = stars.iter().sum::<usize>();
                    widgets::note(
                        ui,
                        format!("You have {total} of {} stars.", MOST_STARS * RUNGS.len()),
                    );
                    loading_note(ui, &form.game_history);
                });
            });
        });
        let label = match standing {
            RungStatus::Locked => "Not open yet",
            RungStatus::Open { .. } => "Play",
            RungStatus::Cleared => "Play again",
        };
        let is_open = standing != RungStatus::Locked;
        let mode = Mode::Ladder(rung.id.clone());
        form.footer(ui, &mode, label, is_open, |name| rung.record(name, fresh_seed()));
    });
    Ok(())
}

fn describe(ui: &mut Ui, index: usize, stars: usize) {
    let rung = &RUNGS[index];
    widgets::paragraph(ui, strong(format!("Rung {}: {}", index + 1, rung.name), 30.0));
    widgets::paragraph(ui, &rung.about);
    let leads = STAR_LEADS.map(|lead| format!("Do that, and win by {lead} points."));
    let tasks = [format!("Goal: {}.", rung.task(None))].into_iter().chain(leads);
    for (star, task) in tasks.enumerate() {
        ui.horizontal(|ui| {
            pictures::show(ui, tokens::star(star < stars), 36.0);
            widgets::paragraph(ui, if star == 0 { strong(task, 24.0) } else { aside(task) });
        });
    }
    let branches = rung.deck.rules.branches.climb().count();
    widgets::paragraph(ui, format!("{branches} branches, against:"));
    show_rivals(ui, &rung.table(""), &rung.rivals);
}

fn progress_words(standing: RungStatus, is_all_cleared: bool) -> String {
    match standing {
        RungStatus::Cleared if is_all_cleared => "You have cleared the whole ladder!".into(),
        RungStatus::Cleared => "You have cleared this rung.".into(),
        RungStatus::Open { tries: 0 } => {
            "The cards are the same at every try, but not the luck. Two rungs are open at a time."
                .into()
        }
        RungStatus::Open { tries } => {
            format!("You have tried it {}.", counted(tries as u64, "time"))
        }
        RungStatus::Locked => {
            "Two rungs are open at a time. Clear a lower one to open the next.".into()
        }
    }
}
