//! The end: the score sheet as the ceremony fills it in, and then the winner and the evening's tally.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Align2, Margin};

use super::honours;
use super::ladder_attempt::Attempt;
use super::score_sheet::{self, Row};
use crate::desktop::game::GameView;
use crate::desktop::game::hud::reactions;
use crate::desktop::game::intent::GiveOrder;
use crate::desktop::game::score_reveal::ScoreReveal;
use crate::desktop::game::view::{PhoneSeats, SessionWins};
use crate::desktop::navigation::pages::{DAILY_PAGE, LADDER_PAGE};
use crate::desktop::navigation::requests::{LeaveToTitle, OpenNewGame, OpenReview, StartGame};
use crate::desktop::navigation::{Page, Pages};
use crate::desktop::platform::{Canvas, UserSettings};
use crate::desktop::ui::{Button, aside, page, strong, widgets};
use crate::host::{GameKind, PreparedGame};
use crate::records::challenge;
use crate::records::challenge::ladder::RUNGS;
use crate::records::deeds::Deeds;
use crate::remote::Order;
use crate::rules::{Mode, Seat, fresh_seed, winner_sentence};

/// Someone who hurries through the ceremony with Enter should not hurry into a rematch.
const KEYS_WAIT_SECONDS: f32 = 1.5;

/// What the score sheet shows at the end of a game, and where.
#[derive(SystemParam)]
pub struct FinalSheet<'w> {
    view: Res<'w, GameView>,
    score_reveal: Res<'w, ScoreReveal>,
    canvas: Res<'w, Canvas>,
}

impl FinalSheet<'_> {
    fn rows(&self) -> Vec<Row<'_>> {
        let Self { view, score_reveal, .. } = self;
        let seats = view.players.iter().zip(&view.public.stashes).zip(&score_reveal.lines);
        let row = |(seat, ((player, &stash), &line))| {
            let leads = score_reveal.winners.contains(&seat);
            Row { player, stash, line, leads, wins: None }
        };
        Seat::first(usize::MAX).zip(seats).map(row).collect()
    }

    /// The sheet's offset from the middle of the screen, if it fits beside the tree.
    fn x(&self) -> Option<f32> {
        self.canvas.ceremony_columns().map(|[_, sheet]| sheet * self.canvas.points_per_unit())
    }
}

pub fn show_ceremony(mut contexts: EguiContexts, sheet: FinalSheet, pages: Res<Pages>) -> Result {
    let Some(x) = sheet.x().filter(|_| pages.top().is_none()) else { return Ok(()) };
    let ctx = contexts.ctx_mut()?;
    widgets::anchored("ceremony", Align2::CENTER_CENTER, [x, -44.0]).show(ctx, |ui| {
        widgets::panel(Margin::symmetric(28, 22)).show(ui, |ui| {
            ui.set_width(score_sheet::WIDTH);
            ui.vertical_centered(|ui| ui.label(strong("The final count", 40.0)));
            score_sheet::show(ui, &sheet.view.public, &sheet.rows(), sheet.score_reveal.counting);
        });
    });
    Ok(())
}

/// Where a button under the results leads.
#[derive(Clone, Copy)]
enum Next {
    /// The title screen, with a page open on it or none.
    Title(Option<Page>),
    NewTable,
    Review,
    Rematch,
    Rung(usize),
}

/// What the results remember from one frame to the next.
#[derive(SystemParam)]
pub struct PageState<'w, 's> {
    time: Res<'w, Time>,
    shown_for: Local<'s, f32>,
    deeds: Local<'s, Vec<Deeds>>,
}

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    sheet: FinalSheet,
    tally: Res<SessionWins>,
    phones: Option<Res<PhoneSeats>>,
    mut settings: ResMut<UserSettings>,
    mut state: PageState,
) -> Result {
    let view = &sheet.view;
    let PageState { time, shown_for, deeds } = &mut state;
    let (shown_for, deeds) = (&mut **shown_for, &mut **deeds);
    let (Some(scores), Some(record)) = (&view.public.scores, &view.finished) else {
        return Ok(());
    };
    let ctx = contexts.ctx_mut()?;
    *shown_for = if view.is_changed() { 0.0 } else { *shown_for + time.delta_secs() };
    let takes_keys = *shown_for > KEYS_WAIT_SECONDS;
    if !takes_keys {
        ctx.request_repaint();
    }
    let mut rows = sheet.rows();
    for row in rows.iter_mut().filter(|_| view.is_tallied()) {
        row.wins = Some(tally.0.get(&row.player.name).copied().unwrap_or(0));
    }
    rows.sort_by_key(|row| std::cmp::Reverse(row.line.total()));
    let attempt = Attempt::of(record);
    let heading =
        attempt.as_ref().map_or_else(|| winner_sentence(&view.players, scores), Attempt::heading);
    let buttons = buttons(view, attempt.as_ref());
    if view.is_changed() || deeds.is_empty() {
        *deeds = Deeds::of_game(record);
    }
    let earns_hats = view.kind == GameKind::Saved && view.mode != Some(Mode::Practice);
    let mut chosen = None;

    page::show_at(ctx, &heading, score_sheet::WIDTH, sheet.x(), |ui| {
        page::text(ui, 0.0, |ui| {
            if let Some(attempt) = &attempt {
                attempt.show_goals(ui);
            }
            score_sheet::show(ui, &view.public, &rows, None);
            honours::show_awards(ui, deeds, &view.players);
            if earns_hats
                && let Some((name, hat)) = honours::show_hats(ui, deeds, &view.players, &settings)
            {
                settings.toggle_hat(name, hat);
            }
            for line in &view.closing_lines {
                reactions::show_line(ui, view, line);
            }
            ui.label(match view.mode.as_ref() {
                _ if view.is_guided() => strong("You are ready. A real game has seven branches, and it is up to you whom to believe!", 22.0),
                Some(Mode::Practice) => aside("This was practice, so it counts on nobody's page."),
                Some(mode) => aside(challenge::title(mode)),
                None => aside(format!(
                    "Fancy a challenge? The title screen has a new tree each day, and a ladder. \
                     This deal's seed was {}.",
                    record.seed
                )),
            });
        });
        page::footer(ui, |ui| {
            let width = widgets::share_of_row(ui, buttons.len());
            for (index, &(label, next)) in buttons.iter().enumerate() {
                let mut button = Button::new(label, [width, 62.0]);
                if index + 1 == buttons.len() {
                    button = button.primary().focused_first(takes_keys);
                }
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
        Some(Next::Rematch) if phones.is_some() => commands.trigger(GiveOrder(Order::Rematch)),
        Some(Next::Rematch) => commands.queue(StartGame(PreparedGame::rematch(record))),
        Some(Next::Rung(rung)) => {
            let again = RUNGS[rung].record(&record.players[0].name, fresh_seed());
            commands.queue(StartGame(PreparedGame::begin(again)));
        }
        None => {}
    }
    Ok(())
}

/// The label and target of each button. The last is the primary one.
fn buttons(view: &GameView, attempt: Option<&Attempt>) -> Vec<(&'static str, Next)> {
    let title = ("Title screen", Next::Title(None));
    let review = ("Review", Next::Review);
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
