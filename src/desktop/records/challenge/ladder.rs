//! The ladder: its rungs as steps up a bough, and the one that is chosen.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Rect, Ui, UiBuilder, Vec2, pos2, vec2};

use super::{ChallengeForm, show_rivals};
use crate::desktop::records::games::loading_note;
use crate::desktop::ui::{Button, aside, page, pictures, strong, theme, widgets};
use crate::media::art::tokens::{self, Pose};
use crate::media::art::{Drawing, palette};
use crate::records::challenge::ladder::{self, RUNGS, RungStatus};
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
    let lowest_open =
        standings.iter().position(|standing| matches!(standing, RungStatus::Open { .. }));
    let index = chosen.or(lowest_open).unwrap_or(RUNGS.len() - 1);
    let rung = &RUNGS[index];
    let standing = standings[index];
    page::show(contexts.ctx_mut()?, "The ladder", 1080.0, |ui| {
        *chosen = steps(ui, &standings, index).or(*chosen);
        page::text(ui, 310.0, |ui| {
            ui.label(strong(format!("Rung {}: {}", index + 1, rung.name), 28.0));
            widgets::paragraph(ui, strong(format!("Goal: {}.", rung.task(None)), 24.0));
            widgets::paragraph(ui, &rung.about);
            show_rivals(ui, &rung.rivals);
            let progress = match standing {
                RungStatus::Cleared if lowest_open.is_none() => {
                    "You have cleared the whole ladder!".into()
                }
                RungStatus::Cleared => "You have cleared this rung.".into(),
                RungStatus::Open { tries: 0 } => {
                    "The cards are the same at every try, but not the luck. Two rungs are open at a time.".into()
                }
                RungStatus::Open { tries } => {
                    format!("You have tried it {}.", counted(tries as u64, "time"))
                }
                RungStatus::Locked => {
                    "Two rungs are open at a time. Clear a lower one to open the next.".into()
                }
            };
            let branches = rung.deck.rules.branches.climb().count();
            widgets::paragraph(ui, aside(format!("{branches} branches. {progress}")));
            loading_note(ui, &form.game_history);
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

/// A button for each rung. Returns the one that was pressed.
fn steps(ui: &mut Ui, standings: &[RungStatus], chosen: usize) -> Option<usize> {
    let (rise, headroom) = if page::is_cramped(ui.ctx()) { (0.0, 10.0) } else { (9.0, 74.0) };
    let pitch = ui.available_width() / standings.len() as f32;
    let size = vec2(pitch - 14.0, (pitch - 14.0).min(56.0));
    let height = headroom + size.y + rise * standings.len() as f32;
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
    let step = |index: usize| {
        let x = room.left() + pitch * (index as f32 + 0.5);
        let y = room.bottom() - size.y / 2.0 - rise * index as f32;
        Rect::from_center_size(pos2(x, y), size)
    };
    let bough = [step(0).center(), step(standings.len() - 1).center()];
    for stroke in [(24.0, theme::INK), (18.0, theme::colour(palette::CARVED_WOOD))] {
        ui.painter().line_segment(bough, stroke);
    }
    let mut pressed = None;
    for (index, &standing) in standings.iter().enumerate() {
        let fill = match standing {
            RungStatus::Locked => theme::SAND,
            RungStatus::Open { .. } => theme::colour(palette::WHITE),
            RungStatus::Cleared => theme::GO,
        };
        let number = (index + 1).to_string();
        let button = Button::new(&number, size.into()).fill(fill).option(index == chosen);
        if button.pressed(&mut ui.new_child(UiBuilder::new().max_rect(step(index)))) {
            pressed = Some(index);
        }
        let mark = match standing {
            RungStatus::Locked => padlock(),
            RungStatus::Open { .. } => continue,
            RungStatus::Cleared => tokens::promise_mark(true).into(),
        };
        let corner = step(index).right_bottom() - vec2(6.0, 4.0);
        pictures::paint_centred(ui, &mark, corner, Vec2::splat(28.0));
    }
    if rise > 0.0 {
        let squirrel = tokens::squirrel(Colour::Orange, Pose::Ready);
        let middle = step(chosen).center_top() - vec2(0.0, 38.0);
        pictures::paint_centred(ui, &squirrel, middle, Vec2::splat(84.0));
    }
    pressed
}

fn padlock() -> Drawing {
    let shackle = format!(
        r#"<path d="M9 14V9a5 5 0 0 1 10 0v5" fill="none" stroke="{}" stroke-width="3"/>"#,
        palette::INK
    );
    Drawing::new(28.0, 28.0).markup(shackle).plate([5.0, 12.0, 18.0, 14.0], 4.0, palette::PALE_WOOD)
}
