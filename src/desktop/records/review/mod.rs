//! The review of a finished game, a tab at a time.

mod chances;
mod luck;
mod picks;
mod promises;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Align2, FontId, Pos2, Rect, Ui, Vec2, vec2};

use super::opening::OpenedReview;
use crate::desktop::navigation::Pages;
use crate::desktop::navigation::requests::StartGame;
use crate::desktop::ui::{Button, aside, page, pictures, theme, widgets};
use crate::host::{PreparedGame, Stop};
use crate::media::art::tokens;
use crate::records::review::PickReview;
use crate::rules::{Player, Record, Seat, descriptions};

const BODY: Vec2 = vec2(1300.0, 592.0);
const TABS: [&str; 4] = ["Chances", "Picks", "Promises", "Bug luck"];

/// Which part of the review is shown.
#[derive(Default)]
pub struct ReviewView {
    tab: usize,
    /// Whose picks are shown. Until one is chosen, the first person's.
    seat: Option<Seat>,
}

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    opened: Res<OpenedReview>,
    mut pages: ResMut<Pages>,
    mut view: Local<ReviewView>,
) -> Result {
    if opened.review.is_none() {
        *view = ReviewView::default();
    }
    let record = &opened.record;
    let mut watched = None;
    let deck = &record.game().setup().deck;
    let has_bugs = deck.treats_in_play().contains(&deck.rules.flipped().0);
    let tabs = TABS.len() - usize::from(!has_bugs);
    page::show(contexts.ctx_mut()?, "Looking back", BODY.x, |ui| {
        page::tabs(ui, &TABS[..tabs], &mut view.tab);
        match (&opened.review, view.tab) {
            (None, _) => page::text(ui, BODY.y, |ui| {
                ui.label(aside("The expert is looking the game over…"));
            }),
            (Some(review), 0) => page::text(ui, BODY.y, |ui| chances::show(ui, record, review)),
            (Some(review), 1) => page::form(ui, BODY.y, |ui| {
                watched = picks::show(ui, record, review, &mut view.seat)
            }),
            (Some(review), 2) => page::text(ui, BODY.y, |ui| promises::show(ui, record, review)),
            (Some(review), _) => page::text(ui, BODY.y, |ui| luck::show(ui, record, review)),
        }
        page::footer(ui, |ui| {
            if page::back_button(ui, true) {
                pages.back();
            }
            if Button::new("Watch the replay", [240.0, 60.0]).pressed(ui) {
                watched = Some(0);
            }
            let caveat = "Chances and odds are the bots' estimates, and can be wrong.";
            widgets::paragraph(ui, aside(caveat));
        });
    });
    if let Some(round) = watched {
        let stop = Stop::start_of(record, round);
        commands.queue(StartGame(PreparedGame::replay(record.clone(), stop)));
    }
    Ok(())
}

/// A player's badge and name, at the left of `room`.
fn name_tag(ui: &Ui, room: Rect, player: &Player) {
    let badge = Rect::from_center_size(room.left_center() + vec2(24.0, 0.0), Vec2::splat(32.0));
    pictures::paint(ui, &tokens::badge(player.colour), badge);
    let room = room.with_min_x(room.left() + 48.0);
    widgets::fitted(ui, room, &player.name, theme::bold(22.0), theme::INK);
}

/// Writes a line that ends at `end`.
fn right_aligned(ui: &Ui, end: Pos2, text: &str, font: FontId) {
    ui.painter().text(end, Align2::RIGHT_CENTER, text, font, theme::INK);
}

fn percent(share: impl Into<f64>) -> String {
    format!("{:.0}%", 100.0 * share.into())
}

/// What a seat got on one branch.
fn gain_words(pick: &PickReview, record: &Record) -> String {
    match pick.got_oops {
        true => "got an Oops".into(),
        false => descriptions::haul(pick.gain, &record.game().setup().deck.rules),
    }
}
