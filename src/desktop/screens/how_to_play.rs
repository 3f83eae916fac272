//! The rules, with pictures. During a game they give that game's values.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align, Label, Layout, Ui, vec2},
};

use super::{
    button::Button,
    widgets::{self, strong},
};
use crate::{
    art::{
        Drawing, Part, card, palette,
        tokens::{self, Pose},
    },
    desktop::state::{Pages, Playing, Screen},
    files::Colour,
    rules::{Category, Location, Reward, Rules, Spot, Tier, Treat},
    text::listed,
};

const BODY: egui::Vec2 = vec2(1140.0, 510.0);
const CHAPTERS: [&str; 4] = ["A round", "The spots", "The score", "Keys"];

pub fn show(
    mut contexts: EguiContexts,
    mut pages: ResMut<Pages>,
    screen: Res<State<Screen>>,
    playing: Option<Res<Playing>>,
    mut chapter: Local<usize>,
) -> Result {
    let rules = playing
        .filter(|_| *screen.get() == Screen::Table)
        .map(|playing| playing.public().rules)
        .unwrap_or_default();
    widgets::page(contexts.ctx_mut()?, "How to play", BODY.x, |ui| {
        widgets::row(ui, 60.0, |ui| {
            for (index, name) in CHAPTERS.into_iter().enumerate() {
                if Button::new(name, [(BODY.x - 36.0) / 4.0, 52.0])
                    .option(index == *chapter)
                    .pressed(ui)
                {
                    *chapter = index;
                }
            }
        });
        widgets::cell(ui, BODY, Layout::top_down(Align::Min), |ui| match *chapter {
            0 => a_round(ui, &rules),
            1 => the_spots(ui),
            2 => the_score(ui, &rules),
            _ => keys(ui),
        });
        widgets::row(ui, 64.0, |ui| {
            let is_last = *chapter + 1 == CHAPTERS.len();
            if Button::new("Close", [170.0, 60.0]).pressed(ui) {
                pages.back();
            }
            widgets::from_the_right(ui, |ui| {
                if Button::new(if is_last { "Got it" } else { "Next" }, [240.0, 64.0])
                    .primary()
                    .pressed(ui)
                {
                    *chapter = (*chapter + 1) % CHAPTERS.len();
                    if is_last {
                        pages.back();
                    }
                }
            });
        });
    });
    Ok(())
}

fn three_columns(ui: &mut Ui, picture_height: f32, columns: [(Drawing, &str, &str); 3]) {
    widgets::row(ui, 430.0, |ui| {
        for (drawing, name, text) in columns {
            widgets::cell(
                ui,
                vec2((BODY.x - 24.0) / 3.0, 430.0),
                Layout::top_down(Align::Center),
                |ui| {
                    widgets::picture(ui, drawing, picture_height);
                    ui.label(strong(name, 28.0));
                    ui.label(text);
                },
            );
        }
    });
}

fn a_round(ui: &mut Ui, rules: &Rules) {
    let branches = rules.branches.climb().count();
    let rounds = if branches == 1 { "one branch".into() } else { format!("{branches} branches") };
    ui.vertical_centered(|ui| {
        ui.label(strong(format!("Climb {rounds}, gathering treats. The most points wins."), 26.0))
    });
    ui.add_space(10.0);
    let scene = |pose, colour| {
        Drawing::new(340.0, 190.0).inset(tokens::squirrel(colour, pose), [95.0, 95.0], 190.0)
    };
    let scout = scene(Pose::Sit, Colour::Teal).inset(card::back(Tier::Blue), [255.0, 130.0], 62.0);
    let scurry = scene(Pose::Ready, Colour::Orange).inset(
        tokens::die(3, palette::WHITE),
        [240.0, 135.0],
        84.0,
    );
    let stash = scene(Pose::Cheer, Colour::Pink)
        .inset(Part::Nut, [225.0, 150.0], 72.0)
        .inset(Part::Berry, [290.0, 150.0], 72.0)
        .inset(Part::Flower, [256.0, 88.0], 68.0);
    three_columns(
        ui,
        190.0,
        [
            (
                scout,
                "1. Scout",
                "The branch's cards turn up.\nThere is one numbered spot\nfor each squirrel at the table.",
            ),
            (
                scurry,
                "2. Scurry",
                "Talk, bargain and bluff: nothing\nbinds. Then set your die to a spot,\nin secret. All dice show at once.",
            ),
            (
                stash,
                "3. Stash",
                "What you get depends on\nwho else came. If it goes wrong,\nyou get an Oops and no treats.",
            ),
        ],
    );
}

fn the_spots(ui: &mut Ui) {
    let reward = |treat, amount| Reward { treat, amount };
    let single = Location::single(vec![reward(Treat::Nuts, 5)]);
    let double = Location::double(vec![
        reward(Treat::Berries, 2),
        reward(Treat::Flowers, 1),
        reward(Treat::Nuts, 2),
    ]);
    let coop = Location::coop(&[reward(Treat::Bugs, 3)], &[reward(Treat::Flowers, 3)]);
    ui.add_space(6.0);
    three_columns(
        ui,
        card::TILE_HEIGHT,
        [
            (
                card::tile(Spot(0), &single),
                "Come alone",
                "One takes all.\nTwo or more: Oops for each.",
            ),
            (
                card::tile(Spot(1), &double),
                "Room for two",
                "One takes all. Two take turns,\none reward at a time.\nThree or more: Oops for each.",
            ),
            (
                card::tile(Spot(2), &coop),
                "Bring a friend",
                "Two take one side each.\nAlone, or three or more:\nOops for each.",
            ),
        ],
    );
    ui.vertical_centered(|ui| ui.label("When two share, both roll a die, and the higher roll chooses first. One icon with its number is one reward."));
}

fn the_score(ui: &mut Ui, rules: &Rules) {
    let track = |prizes: &[u32], what: &str| match prizes {
        [] => "They score nothing in this game.".into(),
        _ => format!(
            "The squirrels with the most {what} score {}, in that order.",
            listed(prizes, "and")
        ),
    };
    let sets = rules.berry_sets.iter().map(|set| format!("{} score {}", set.berries, set.points));
    for category in Category::ALL {
        let text = match category {
            Category::Oops => track(&rules.oops_prizes, "Oops") + " Bad luck can pay!",
            Category::Flowers => track(&rules.flower_prizes, "flowers"),
            Category::Berries => {
                format!("In sets: {}. Then the count starts again.", listed(sets.clone(), "and"))
            }
            Category::Nuts => format!("Each scores {}.", rules.nut),
            Category::Bugs => format!(
                "Each is flipped like a coin at the end: {} for a ladybug, {} for a dark bug.",
                rules.ladybug, rules.dark_bug
            ),
        };
        widgets::row(ui, 70.0, |ui| {
            widgets::picture(ui, tokens::icon(category), 62.0);
            widgets::cell(ui, vec2(130.0, 72.0), Layout::left_to_right(Align::Center), |ui| {
                drop(ui.label(strong(category.name(), 26.0)))
            });
            ui.add(Label::new(text).wrap());
        });
    }
    let ties = if rules.ties_skip_places {
        "and use up the places below them"
    } else {
        "and the next squirrel still takes the next prize"
    };
    ui.label(format!("For Oops and flowers, tied squirrels each get the whole prize, {ties}.\nA squirrel with none gets nothing. At the end the squirrels climb the numbers on the trunk to show their points, and a tie at the top is a shared win."));
}

fn keys(ui: &mut Ui) {
    ui.add_space(6.0);
    let keys = [
        ("1 to 6, or left and right", "choose a spot, a reward or a side"),
        ("Enter or Space", "confirm, go on, or skip a motion"),
        ("T", "show the whole tree"),
        ("R", "set a die again before the reveal, in pass-and-play"),
        ("H", "open these pages"),
        ("M", "turn the sound off or on"),
        ("Esc", "pause, or leave a menu"),
        ("Tab or arrows", "move about a menu"),
    ];
    for (key, does) in keys {
        widgets::row(ui, 44.0, |ui| {
            widgets::cell(ui, vec2(440.0, 44.0), Layout::right_to_left(Align::Center), |ui| {
                drop(ui.label(strong(key, 24.0)))
            });
            ui.add_space(16.0);
            ui.label(does);
        });
    }
    ui.vertical_centered(|ui| ui.label(widgets::aside("The mouse alone can do all of it, too.")));
}
