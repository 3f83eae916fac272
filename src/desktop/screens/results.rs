//! The end: the score sheet as the ceremony fills it in, and then the winner and the evening's tally.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{Align2, Margin},
};

use super::{
    button::Button,
    new_game::OpenNewGame,
    page,
    score_sheet::{self, Row},
    widgets::{self, aside, strong},
};
use crate::{
    desktop::state::{Pages, Playing, Reckoning, Screen, Stage, StartGame, Tally},
    files::verdict,
    rules::Seat,
};

/// Someone who hurries through the ceremony with Enter should not hurry into a rematch.
const KEYS_WAIT_SECONDS: f32 = 1.5;

fn rows<'a>(playing: &'a Playing, reckoning: &Reckoning) -> Vec<Row<'a>> {
    let seats = playing.players().iter().zip(playing.public().stashes).zip(&reckoning.lines);
    let row = |(seat, ((player, stash), &line))| Row {
        player,
        stash,
        line,
        leads: reckoning.winners.contains(&seat),
        wins: None,
    };
    Seat::first(usize::MAX).zip(seats).map(row).collect()
}

fn beside_tree(stage: &Stage) -> Option<f32> {
    stage.ceremony_columns().map(|[_, sheet]| sheet * stage.points_per_unit())
}

pub fn show_ceremony(
    mut contexts: EguiContexts,
    playing: Res<Playing>,
    reckoning: Res<Reckoning>,
    stage: Res<Stage>,
    pages: Res<Pages>,
) -> Result {
    let Some(x) = beside_tree(&stage).filter(|_| pages.top().is_none()) else { return Ok(()) };
    widgets::anchored("ceremony", Align2::CENTER_CENTER, [x, -44.0]).show(
        contexts.ctx_mut()?,
        |ui| {
            widgets::panel(Margin::symmetric(28, 22)).show(ui, |ui| {
                ui.set_width(score_sheet::WIDTH);
                ui.vertical_centered(|ui| ui.label(strong("The final count", 40.0)));
                score_sheet::show(ui, &rows(&playing, &reckoning), reckoning.category);
            });
        },
    );
    Ok(())
}

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    (playing, reckoning, tally): (Res<Playing>, Res<Reckoning>, Res<Tally>),
    (stage, time): (Res<Stage>, Res<Time>),
    mut screen: ResMut<NextState<Screen>>,
    mut shown_for: Local<f32>,
) -> Result {
    let (Some(scores), Some(seed)) = (playing.public().scores, playing.seed_once_over()) else {
        return Ok(());
    };
    let ctx = contexts.ctx_mut()?;
    *shown_for += time.delta_secs();
    let takes_keys = *shown_for > KEYS_WAIT_SECONDS;
    if !takes_keys {
        ctx.request_repaint();
    }
    let is_guided = playing.is_guided();
    let mut rows = rows(&playing, &reckoning);
    for row in rows.iter_mut().filter(|_| !is_guided) {
        row.wins = Some(tally.0.get(&row.player.name).copied().unwrap_or(0));
    }
    rows.sort_by_key(|row| std::cmp::Reverse(row.line.total()));

    page::show_at(
        ctx,
        &verdict(playing.players(), &scores),
        score_sheet::WIDTH,
        beside_tree(&stage),
        |ui| {
            page::text(ui, 0.0, |ui| {
                score_sheet::show(ui, &rows, None);
                ui.label(if is_guided {
                strong("Now you know it all. A real game has seven branches, and nobody tells you where the others will go!", 22.0)
            } else {
                aside(format!("This deal's seed was {seed}."))
            });
            });
            page::footer(ui, |ui| {
                let title = Button::new("Title screen", [200.0, 60.0]).pressed(ui);
                let new_table = !is_guided && Button::new("New table", [200.0, 60.0]).pressed(ui);
                let label = if is_guided { "Play a real game" } else { "Rematch" };
                let again = Button::new(label, [ui.available_width(), 66.0])
                    .primary()
                    .focused_first(takes_keys)
                    .pressed(ui);
                if again && !is_guided {
                    commands.queue(StartGame(playing.rematch()));
                } else if title || new_table || again {
                    screen.set(Screen::Title);
                }
                if new_table || (again && is_guided) {
                    commands.trigger(OpenNewGame);
                }
                if title || new_table || again {
                    *shown_for = 0.0;
                }
            });
        },
    );
    Ok(())
}
