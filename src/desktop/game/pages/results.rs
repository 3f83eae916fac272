//! The end: the score sheet as the ceremony fills it in, and then the winner and the evening's tally.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Align2, Margin};

use super::ladder_attempt::Attempt;
use super::score_sheet::{self, Row};
use crate::desktop::game::GameView;
use crate::desktop::game::score_reveal::ScoreReveal;
use crate::desktop::game::view::SessionWins;
use crate::desktop::navigation::pages::{DAILY_PAGE, LADDER_PAGE};
use crate::desktop::navigation::requests::{LeaveToTitle, OpenNewGame, OpenReview, StartGame};
use crate::desktop::navigation::{Page, Pages};
use crate::desktop::platform::Canvas;
use crate::desktop::ui::{Button, aside, page, strong, widgets};
use crate::host::{GameKind, PreparedGame};
use crate::records::challenge;
use crate::records::challenge::ladder::RUNGS;
use crate::rules::{Mode, Seat, fresh_seed, winner_sentence};

/// Someone who hurries through the ceremony with Enter should not hurry into a rematch.
const KEYS_WAIT_SECONDS: f32 = 1.5;

fn rows<'a>(view: &'a GameView, score_reveal: &ScoreReveal) -> Vec<Row<'a>> {
    let seats =
        view.players.iter().zip(view.public.stashes.iter().copied()).zip(&score_reveal.lines);
    let row = |(seat, ((player, stash), &line))| Row {
        player,
        stash,
        line,
        leads: score_reveal.winners.contains(&seat),
        wins: None,
    };
    Seat::first(usize::MAX).zip(seats).map(row).collect()
}

fn beside_tree(canvas: &Canvas) -> Option<f32> {
    canvas.ceremony_columns().map(|[_, sheet]| sheet * canvas.points_per_unit())
}

pub fn show_ceremony(
    mut contexts: EguiContexts,
    view: Res<GameView>,
    score_reveal: Res<ScoreReveal>,
    canvas: Res<Canvas>,
    pages: Res<Pages>,
) -> Result {
    let Some(x) = beside_tree(&canvas).filter(|_| pages.top().is_none()) else { return Ok(()) };
    widgets::anchored("ceremony", Align2::CENTER_CENTER, [x, -44.0]).show(
        contexts.ctx_mut()?,
        |ui| {
            widgets::panel(Margin::symmetric(28, 22)).show(ui, |ui| {
                ui.set_width(score_sheet::WIDTH);
                ui.vertical_centered(|ui| ui.label(strong("The final count", 40.0)));
                score_sheet::show(ui, &rows(&view, &score_reveal), score_reveal.category);
            });
        },
    );
    Ok(())
}

/// A way on from the results.
#[derive(Clone, Copy)]
enum Next {
    /// The title screen, with a page open on it or none.
    Title(Option<Page>),
    NewTable,
    Review,
    Rematch,
    Rung(usize),
}

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    view: Res<GameView>,
    score_reveal: Res<ScoreReveal>,
    tally: Res<SessionWins>,
    canvas: Res<Canvas>,
    time: Res<Time>,

    mut shown_for: Local<f32>,
) -> Result {
    let (Some(scores), Some(record)) = (&view.public.scores, &view.finished) else {
        return Ok(());
    };
    let ctx = contexts.ctx_mut()?;
    *shown_for = if view.is_changed() { 0.0 } else { *shown_for + time.delta_secs() };
    let takes_keys = *shown_for > KEYS_WAIT_SECONDS;
    if !takes_keys {
        ctx.request_repaint();
    }
    let mut rows = rows(&view, &score_reveal);
    for row in rows.iter_mut().filter(|_| view.is_tallied()) {
        row.wins = Some(tally.0.get(&row.player.name).copied().unwrap_or(0));
    }
    rows.sort_by_key(|row| std::cmp::Reverse(row.line.total()));
    let attempt = Attempt::of(record);
    let heading =
        attempt.as_ref().map_or_else(|| winner_sentence(&view.players, scores), Attempt::heading);
    let (ways, mut chosen) = (ways_on(&view, attempt.as_ref()), None);

    page::show_at(ctx, &heading, score_sheet::WIDTH, beside_tree(&canvas), |ui| {
        page::text(ui, 0.0, |ui| {
            if let Some(attempt) = &attempt {
                attempt.show_goals(ui);
            }
            score_sheet::show(ui, &rows, None);
            ui.label(match view.mode.as_ref() {
                _ if view.is_guided() => strong("Now you know it all. A real game has seven branches, and nobody tells you where the others will go!", 22.0),
                Some(Mode::Practice) => aside("This was practice, so it counts on nobody's page."),
                Some(mode) => aside(challenge::title(mode)),
                None => aside(format!("This deal's seed was {}.", record.seed)),
            });
        });
        page::footer(ui, |ui| {
            let width = widgets::share_of_row(ui, ways.len());
            for (index, &(label, next)) in ways.iter().enumerate() {
                let button = Button::new(label, [width, 62.0]);
                let button = if index + 1 == ways.len() {
                    button.primary().focused_first(takes_keys)
                } else {
                    button
                };
                if button.pressed(ui) {
                    chosen = Some(next);
                }
            }
        });
    });
    match chosen {
        Some(Next::Title(page)) => commands.queue(LeaveToTitle(page)),
        Some(Next::NewTable) => {
            commands.queue(LeaveToTitle(None));
            commands.trigger(OpenNewGame(None));
        }
        Some(Next::Review) => commands.trigger(OpenReview(record.clone())),
        Some(Next::Rematch) => commands.queue(StartGame(PreparedGame::rematch(record))),
        Some(Next::Rung(rung)) => {
            let again = RUNGS[rung].record(&record.players[0].name, fresh_seed());
            commands.queue(StartGame(PreparedGame::begin(again)));
        }
        None => {}
    }
    Ok(())
}

/// The last is the one to expect.
fn ways_on(view: &GameView, attempt: Option<&Attempt>) -> Vec<(&'static str, Next)> {
    let (title, review) = (("Title screen", Next::Title(None)), ("Review", Next::Review));
    let ladder = Next::Title(Some(LADDER_PAGE));
    match (attempt, view.mode.as_ref()) {
        _ if view.is_guided() => vec![title, ("Play a real game", Next::NewTable)],
        _ if view.kind == GameKind::Trial => {
            vec![review, ("Back to the editor", Next::Title(None))]
        }
        (Some(attempt), _) if attempt.is_cleared() => {
            vec![title, review, ("Up the ladder", ladder)]
        }
        (Some(attempt), _) => {
            vec![title, review, ("The ladder", ladder), ("Try again", Next::Rung(attempt.rung))]
        }
        (_, Some(Mode::Daily(_))) => {
            vec![title, review, ("Your streak", Next::Title(Some(DAILY_PAGE)))]
        }
        _ => vec![title, review, ("New table", Next::NewTable), ("Rematch", Next::Rematch)],
    }
}
