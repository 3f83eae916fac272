//! The scores if the game ended now.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;

use super::score_sheet::{self, Row};
use crate::desktop::game::{GameView, ShownProgress};
use crate::desktop::navigation::Pages;
use crate::desktop::ui::{aside, page};
use crate::rules::standings;

pub fn show(
    mut contexts: EguiContexts,
    view: Res<GameView>,
    progress: Res<ShownProgress>,
    mut pages: ResMut<Pages>,
) -> Result {
    let stashes = progress.stashes(&view);
    let scores = standings(&view.public.rules, &stashes);
    let best = scores.iter().map(|score| score.total()).max().filter(|&best| best > 0);
    let mut rows: Vec<Row> = (view.players.iter().zip(stashes).zip(scores))
        .map(|((player, stash), score)| {
            let leads = Some(score.total()) == best;
            Row { player, stash, line: score.into(), leads, wins: None }
        })
        .collect();
    rows.sort_by_key(|row| std::cmp::Reverse(row.line.total()));
    let sheet = |ui: &mut Ui| {
        score_sheet::show(ui, &view.public, &rows, None);
        let (bugs, _) = view.public.rules.flipped();
        if view.public.treats.contains(&bugs) {
            let bugs = view.public.rules[bugs].title();
            ui.label(aside(format!(
                "{bugs} are flipped only at the end, so here each counts as its average."
            )));
        }
    };
    if page::show_text(contexts.ctx_mut()?, "If the game ended now", score_sheet::WIDTH, 0.0, sheet)
    {
        pages.back();
    }
    Ok(())
}
