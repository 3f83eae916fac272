//! The rules, with pictures. During a game they give that game's values.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Align, Layout, Ui, vec2};

use super::controls;
use crate::desktop::game::GameView;
use crate::desktop::navigation::Pages;
use crate::desktop::ui::{Button, deck_rules, page, pictures, strong, widgets};
use crate::media::art::tokens::{self, Pose};
use crate::media::art::{Drawing, Label, Part, card, palette};
use crate::rules::{Colour, Location, Look, Reward, Rules, Spot, Tier, Treat};

const BODY: egui::Vec2 = vec2(1160.0, 540.0);
const CHAPTERS: [&str; 5] = ["A round", "The spots", "The talk", "The score", "Controls"];
/// A deck that says anything of itself has one more chapter, before the controls.
const DECK_CHAPTER: &str = "This deck";

/// The heading and the text of each column of a chapter.
type Columns = [(&'static str, &'static str); 3];

const ROUND: Columns = [
    (
        "1. Scout",
        "The branch's cards turn up.\nThere is one numbered spot\nfor each squirrel at the table.",
    ),
    (
        "2. Scurry",
        "Talk, bargain and bluff: nothing\nbinds. Then set your die to a spot,\nin secret. All dice show at once.",
    ),
    (
        "3. Stash",
        "What you get depends on\nwho else came. If it goes wrong,\nyou get an Oops and no treats.",
    ),
];
const SPOTS: Columns = [
    ("Come alone", "One takes all.\nTwo or more: Oops for each."),
    (
        "Room for two",
        "One takes all. Two take turns,\none reward at a time.\nThree or more: Oops for each.",
    ),
    ("Bring a friend", "Two take one side each.\nAlone, or three or more:\nOops for each."),
];
const TALK: Columns = [
    ("Claim", "Say where you will go.\nIf they believe you,\nthe others may keep away."),
    ("Invite", "Ask one squirrel to share\na Double or a Co-op.\nThey answer at once."),
    (
        "Or fib",
        "You may go somewhere else.\nBut each panel counts promises\nkept, and the bots remember.",
    ),
];

pub fn show(
    mut contexts: EguiContexts,
    mut pages: ResMut<Pages>,
    view: Option<Res<GameView>>,
    default_rules: Local<Rules>,
    mut chapter: Local<usize>,
) -> Result {
    let rules = view.as_ref().map_or(&*default_rules, |view| &view.public.rules);
    let treats = view.as_ref().map_or(&Treat::PUBLISHED[..], |view| &view.public.treats);
    let deck = view.as_ref().map(|view| &view.deck);
    let deck = deck.filter(|deck| deck.about.is_some() || !deck.added_rules.is_empty());
    let mut chapters = CHAPTERS.to_vec();
    if deck.is_some() {
        chapters.insert(CHAPTERS.len() - 1, DECK_CHAPTER);
    }
    *chapter = (*chapter).min(chapters.len() - 1);
    page::show(contexts.ctx_mut()?, "How to play", BODY.x, |ui| {
        page::tabs(ui, &chapters, &mut chapter);
        page::text(ui, BODY.y, |ui| match (*chapter, deck) {
            (0, _) => show_round(ui, rules),
            (1, _) => show_spots(ui, &default_rules),
            (2, _) => show_talk(ui),
            (3, _) => show_score(ui, rules, treats),
            (4, Some(deck)) => {
                deck_rules::introduction(ui, &deck.name, deck.about.as_deref(), &deck.look);
                deck_rules::added(ui, &deck.added_rules);
            }
            _ => controls::show(ui),
        });
        page::footer(ui, |ui| {
            let is_last = *chapter + 1 == chapters.len();
            if Button::new("Close", [170.0, 60.0]).pressed(ui) {
                pages.back();
            }
            widgets::right_to_left(ui, |ui| {
                let label = if is_last { "Got it" } else { "Next" };
                if Button::new(label, [240.0, 64.0]).primary().pressed(ui) {
                    *chapter = (*chapter + 1) % chapters.len();
                    page::scroll_to_top(ui);
                    if is_last {
                        pages.back();
                    }
                }
            });
        });
    });
    Ok(())
}

/// Side by side, or on a narrow page one under another.
fn three_columns(ui: &mut Ui, picture_height: f32, pictures: [Drawing; 3], texts: Columns) {
    let columns = pictures.into_iter().zip(texts);
    if ui.available_width() < 1080.0 {
        for (drawing, (name, text)) in columns {
            ui.horizontal(|ui| {
                pictures::show(ui, drawing, 0.7 * picture_height);
                ui.vertical(|ui| {
                    ui.label(strong(name, 28.0));
                    ui.label(text);
                });
            });
        }
        return;
    }
    let size = vec2((ui.available_width() - 26.0) / 3.0, picture_height + 170.0);
    widgets::row(ui, size.y, |ui| {
        for (drawing, (name, text)) in columns {
            widgets::cell(ui, size, Layout::top_down(Align::Center), |ui| {
                pictures::show(ui, drawing, picture_height);
                ui.label(strong(name, 28.0));
                ui.label(text);
            });
        }
    });
}

fn show_round(ui: &mut Ui, rules: &Rules) {
    let branches = rules.branches.climb().count();
    let rounds = if branches == 1 { "one branch".into() } else { format!("{branches} branches") };
    ui.vertical_centered(|ui| {
        ui.label(strong(format!("Climb {rounds}, gathering treats. The most points wins."), 26.0))
    });
    ui.add_space(10.0);
    let scene = |pose, colour| {
        Drawing::new(340.0, 190.0).inset(tokens::squirrel(colour, pose), [95.0, 95.0], 190.0)
    };
    let back = card::back(Tier::Blue, &Look::default());
    let scout = scene(Pose::Sit, Colour::Teal).inset(back, [255.0, 130.0], 62.0);
    let die = tokens::die(3, palette::WHITE);
    let scurry = scene(Pose::Ready, Colour::Orange).inset(die, [240.0, 135.0], 84.0);
    let stash = scene(Pose::Cheer, Colour::Pink)
        .inset(Part::Nut, [225.0, 150.0], 72.0)
        .inset(Part::Berry, [290.0, 150.0], 72.0)
        .inset(Part::Flower, [256.0, 88.0], 68.0);
    three_columns(ui, 190.0, [scout, scurry, stash], ROUND);
}

fn show_spots(ui: &mut Ui, published: &Rules) {
    let reward = Reward::gain;
    let single = Location::single(vec![reward(Treat::NUTS, 5)]);
    let rewards =
        vec![reward(Treat::BERRIES, 2), reward(Treat::FLOWERS, 1), reward(Treat::NUTS, 2)];
    let double = Location::double(rewards);
    let coop = Location::coop(&[reward(Treat::BUGS, 3)], &[reward(Treat::FLOWERS, 3)]);
    ui.add_space(6.0);
    let tile = |index, location| card::tile(Some(Spot(index)), location, published);
    let tiles = [tile(0, &single), tile(1, &double), tile(2, &coop)];
    three_columns(ui, card::TILE_HEIGHT, tiles, SPOTS);
    ui.vertical_centered(|ui| ui.label("When two share, both roll a die, and the higher roll chooses first. One icon with its number is one reward."));
}

fn show_talk(ui: &mut Ui) {
    ui.vertical_centered(|ui| {
        ui.label(strong("Before the dice are set, each squirrel may speak. Nothing binds.", 26.0))
    });
    let saying = |colour, pose, words: &str, fill| {
        let bubble = tokens::bubble(250.0, 60.0, 150.0, fill)
            .label(Label::new(words, 24).centred(), [125.0, 34.0]);
        let picture = Drawing::new(300.0, 230.0).inset(bubble, [150.0, 32.0], 60.0);
        picture.inset(tokens::squirrel(colour, pose), [150.0, 145.0], 170.0)
    };
    let fibber = saying(Colour::Violet, Pose::Cheer, "Did I say 2?", palette::BLUSH);
    let fibber = fibber.inset(Part::WordBroken, [255.0, 120.0], 56.0);
    let claimer = saying(Colour::Teal, Pose::Sit, "I'm going to 2.", palette::WHITE);
    let inviter = saying(Colour::Orange, Pose::Ready, "Join me at 3?", palette::GLOW);
    three_columns(ui, 210.0, [claimer, inviter, fibber], TALK);
    ui.vertical_centered(|ui| {
        ui.label("If your spot is overbooked, or you are alone at a Co-op, you get a last word:\nstand firm, move or withdraw. Moving or withdrawing aloud breaks no promise.");
        ui.label(widgets::aside("You never have to speak: you can always just pick a spot and go on."))
    });
}

fn show_score(ui: &mut Ui, rules: &Rules, treats: &[Treat]) {
    deck_rules::scoring(ui, rules, treats);
    let ties = if rules.ties_skip_places {
        "and use up the places below them"
    } else {
        "and the next squirrel still takes the next prize"
    };
    ui.label(format!("On a track, tied squirrels each get the whole prize, {ties}.\nA squirrel with none gets nothing. At the end the squirrels climb the numbers on the trunk to show their points, and a tie at the top is a shared win."));
}
