//! The end: each seat's five scores, the winner, and the evening's tally.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align, Align2, Label, Layout, Margin, RichText, Ui, vec2},
};

use super::{
    button::Button,
    new_game::OpenNewGame,
    theme,
    widgets::{self, aside, strong},
};
use crate::{
    art::{Drawing, Label as Lettering, Part, palette, tokens},
    desktop::state::{Playing, Screen, StartGame, Tally},
    files::{Player, verdict},
    rules::{Category, Score, Seat, Stash, Treat, winners},
};

const NAME_WIDTH: f32 = 226.0;
const COLUMN: f32 = 90.0;
const ROW: f32 = 66.0;
const WIDTH: f32 = NAME_WIDTH + 7.0 * COLUMN + 10.0;
/// Someone who hurries through the last branch with Enter should not hurry into a rematch.
const KEYS_WAIT_SECONDS: f32 = 0.8;

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    playing: Res<Playing>,
    tally: Res<Tally>,
    mut screen: ResMut<NextState<Screen>>,
    time: Res<Time>,
    mut shown_for: Local<f32>,
) -> Result {
    let public = playing.public();
    let (Some(scores), Some(seed)) = (public.scores, playing.seed_once_over()) else {
        return Ok(());
    };
    let ctx = contexts.ctx_mut()?;
    *shown_for += time.delta_secs();
    let takes_keys = *shown_for > KEYS_WAIT_SECONDS;
    if !takes_keys {
        ctx.request_repaint();
    }
    let winners = winners(&scores);
    let mut ranking: Vec<Seat> = Seat::first(scores.len()).collect();
    ranking.sort_by_key(|seat| std::cmp::Reverse(scores[seat.index()].total()));

    widgets::anchored("results", Align2::CENTER_CENTER, [325.0, 0.0]).show(ctx, |ui| {
        widgets::panel(Margin::symmetric(26, 20)).show(ui, |ui| {
            ui.set_width(WIDTH);
            ui.vertical_centered(|ui| {
                widgets::picture(ui, Part::Trophy, 64.0);
                ui.label(strong(verdict(playing.players(), &scores), if winners.len() > 1 { 26.0 } else { 40.0 }));
            });
            ui.spacing_mut().item_spacing = vec2(0.0, 4.0);
            headings(ui);
            for seat in ranking {
                let player = playing.player(seat);
                let wins = tally.0.get(&player.name).copied().unwrap_or(0);
                let fill = if winners.contains(&seat) { theme::GLOW } else { theme::SAND };
                ui.painter().rect_filled(egui::Rect::from_min_size(ui.cursor().min, vec2(WIDTH, ROW)), 14.0, fill);
                widgets::row(ui, ROW, |ui| score_row(ui, player, &public.stashes[seat.index()], scores[seat.index()], wins));
            }
            let rules = &public.rules;
            ui.label(aside(format!("Each bug was flipped: a ladybug scores {}, a dark bug {}. This deal's seed was {seed}.", rules.ladybug, rules.dark_bug)));
            ui.add_space(14.0);
            ui.spacing_mut().item_spacing.x = 16.0;
            widgets::row(ui, 68.0, |ui| {
                let title = Button::new("Title screen", [210.0, 60.0]).pressed(ui);
                let new_game = Button::new("New table", [210.0, 60.0]).pressed(ui);
                let rematch = Button::new("Rematch", [ui.available_width(), 68.0]).primary().focused_first(takes_keys).pressed(ui);
                if rematch {
                    commands.queue(StartGame(playing.rematch()));
                }
                if title || new_game {
                    screen.set(Screen::Title);
                }
                if new_game {
                    commands.trigger(OpenNewGame);
                }
                if title || new_game || rematch {
                    *shown_for = 0.0;
                }
            });
        });
    });
    Ok(())
}

fn column(ui: &mut Ui, height: f32, content: impl FnOnce(&mut Ui)) {
    widgets::cell(ui, vec2(COLUMN, height), Layout::top_down(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.y = -2.0;
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        content(ui);
    });
}

fn headings(ui: &mut Ui) {
    widgets::row(ui, 68.0, |ui| {
        ui.add_space(NAME_WIDTH);
        for category in Category::ALL {
            column(ui, 68.0, |ui| {
                widgets::picture(ui, tokens::icon(category), 42.0);
                ui.label(strong(category.name(), 19.0));
            });
        }
        for lines in [["", "Total"], ["Wins", "tonight"]] {
            column(ui, 68.0, |ui| {
                ui.add_space(16.0);
                lines.into_iter().for_each(|line| drop(ui.label(strong(line, 19.0))));
            });
        }
    });
}

fn score_row(ui: &mut Ui, player: &Player, stash: &Stash, score: Score, wins: u32) {
    widgets::cell(ui, vec2(NAME_WIDTH, ROW), Layout::left_to_right(Align::Center), |ui| {
        ui.add_space(10.0);
        widgets::picture(ui, tokens::badge(player.colour), 38.0);
        ui.add_space(8.0);
        let size = if player.name.chars().count() > 12 { 16.0 } else { 23.0 };
        ui.add(Label::new(strong(&player.name, size)).wrap());
    });
    // Scores of modded decks can run to eight digits.
    let number = |points: u32, size: f32| {
        strong(points.to_string(), if points > 9999 { 18.0 } else { size })
    };
    for category in Category::ALL {
        column(ui, ROW, |ui| {
            ui.add_space(4.0);
            ui.label(number(score.points(category), 26.0));
            match category {
                Category::Bugs if stash.count(Treat::Bugs) > 0 => widgets::picture(
                    ui,
                    flips(score.ladybugs, stash.count(Treat::Bugs) - score.ladybugs),
                    24.0,
                ),
                _ => drop(
                    ui.label(RichText::new(format!("from {}", category.count(stash))).size(16.0)),
                ),
            }
        });
    }
    for text in [number(score.total(), 34.0), RichText::new(wins.to_string()).size(26.0)] {
        widgets::cell(
            ui,
            vec2(COLUMN, ROW),
            Layout::centered_and_justified(egui::Direction::TopDown),
            |ui| drop(ui.label(text)),
        );
    }
}

fn flips(ladybugs: u32, dark: u32) -> Drawing {
    [(Part::Bug, ladybugs, 0.0), (Part::DarkBug, dark, 43.0)].into_iter().fold(
        Drawing::new(84.0, 24.0),
        |drawing, (part, count, x)| {
            drawing
                .inset(part, [x + 10.0, 12.0], 20.0)
                .label(Lettering::new(count, 17).colour(palette::INK).fit(17.0), [x + 21.0, 19.0])
        },
    )
}
