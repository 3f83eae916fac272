//! The daily tree: today's rivals, the last seven days, and the streak.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Ui, Vec2, vec2};
use jiff::ToSpan;
use jiff::civil::Date;

use super::{ChallengeForm, show_rivals};
use crate::desktop::navigation::requests::Toast;
use crate::desktop::records::games::loading_note;
use crate::desktop::ui::{Button, aside, page, pictures, strong, theme, widgets};
use crate::media::art::Part;
use crate::records::challenge::{self, daily};
use crate::records::history::Career;
use crate::rules::Mode;
use crate::text::counted;

const ABOUT: &str = "Everyone who plays today gets the same cards, the same rivals and the same luck. The rivals get tougher from Monday to Sunday.";
const STREAK_RULE: &str = "Finishing the day's tree keeps a streak alive, win or lose. Once you have finished it, another try is practice.";

pub fn show(
    mut contexts: EguiContexts,
    mut form: ChallengeForm,
    mut known_par: Local<Option<(Date, i32)>>,
) -> Result {
    let today = daily::today();
    known_par.take_if(|(day, _)| *day != today);
    let (_, par) = *known_par.get_or_insert_with(|| (today, daily::par(today)));
    let is_played = form.career().is_some_and(|career| career.dailies.contains_key(&today));
    page::show(contexts.ctx_mut()?, "The daily tree", 1080.0, |ui| {
        page::form(ui, 0.0, |ui| {
            ui.label(strong(today.strftime("%A, %-d %B").to_string(), 28.0));
            widgets::paragraph(ui, ABOUT);
            let rivals = daily::rivals(today);
            show_rivals(ui, &challenge::table("", &rivals), &rivals);
            par_and_result(ui, &mut form, today, par);
            ui.add_space(8.0);
            widgets::paragraph(ui, strong(streak_words(form.career(), today, is_played), 25.0));
            week(ui, form.career(), today);
            widgets::paragraph(ui, aside(STREAK_RULE));
            loading_note(ui, &form.game_history);
        });
        let label = if is_played { "Play for practice" } else { "Play today's tree" };
        let is_open = true;
        form.footer(ui, &Mode::Daily(today), label, is_open, |name| {
            let mut record = daily::record(today, name);
            if is_played {
                record.mode = Some(Mode::Practice);
            }
            record
        });
    });
    Ok(())
}

fn par_and_result(ui: &mut Ui, form: &mut ChallengeForm, today: Date, par: i32) {
    let played = form.career().and_then(|career| career.dailies.get(&today));
    let result =
        played.map(|(game, seat)| daily::result_to_share(today, &game.summary, *seat, par));
    widgets::row(ui, 54.0, |ui| {
        if let Some(result) = result
            && Button::new("Copy my result", [220.0, 50.0]).pressed(ui)
        {
            ui.ctx().copy_text(result);
            form.commands.trigger(Toast("Copied. It gives none of the cards away".into()));
        }
        ui.label(strong(format!("Par is {par}."), 25.0));
        widgets::note(ui, "That is what the expert bot scores in your seat, on average.");
    });
}

fn streak_words(career: Option<&Career>, today: Date, is_played: bool) -> String {
    let streak = career.map_or(0, |career| career.streak(today));
    let longest = career.map_or(0, Career::longest_streak);
    let days = counted(streak as u64, "day");
    let now = match (streak, is_played) {
        (0, _) => "Play today to start a streak.".into(),
        (_, false) => format!("Your streak is {days}. Play today to keep it going!"),
        (_, true) => format!("Your streak is {days}. Come back tomorrow!"),
    };
    if longest > streak {
        format!("{now} Your longest was {}.", counted(longest as u64, "day"))
    } else {
        now
    }
}

fn week(ui: &mut Ui, career: Option<&Career>, today: Date) {
    let size = vec2(widgets::share_of_row(ui, 7), 124.0);
    widgets::row(ui, size.y, |ui| {
        for day in (0..7).rev().map(|back| today.saturating_sub(back.days())) {
            let played = career.and_then(|career| career.dailies.get(&day));
            let card =
                widgets::band(ui, size, if played.is_some() { theme::GLOW } else { theme::SAND });
            let write = |y: f32, text: String, font| {
                widgets::centred(ui, card.center_top() + vec2(0.0, y), text, font)
            };
            let name =
                if day == today { "Today".into() } else { day.strftime("%a %-d").to_string() };
            write(18.0, name, theme::bold(19.0));
            let Some((game, seat)) = played else {
                write(70.0, if day == today { "?" } else { "–" }.into(), theme::bold(30.0));
                continue;
            };
            let own = &game.summary.seats[*seat];
            let (part, size) = if own.has_won {
                (Part::Wreath, vec2(77.0, 48.0))
            } else {
                (Part::Nut, Vec2::splat(48.0))
            };
            pictures::paint_centred(ui, &part.into(), card.center() - vec2(0.0, 2.0), size);
            let place = daily::place_word(game.summary.place(*seat));
            write(104.0, format!("{place} · {}", own.total), theme::regular(19.0));
        }
    });
}
