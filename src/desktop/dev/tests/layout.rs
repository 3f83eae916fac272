//! Nothing covers what a choice needs, at any number of seats, window size and interface scale.

use std::collections::HashSet;
use std::mem::discriminant;

use bevy::sprite::Anchor;
use bevy::window::WindowResized;
use bevy_egui::EguiContext;
use bevy_egui::egui::{self, Id};

use super::*;
use crate::desktop::game::TalkTurn;
use crate::desktop::game::prompt::Hint;
use crate::desktop::game::table::keep_clear::bounds;
use crate::desktop::platform::Canvas;
use crate::desktop::ui::widgets;
use crate::storage::preferences::SCALES;

/// The least window, a netbook, the first window, an old monitor, full HD and a very wide one.
const WINDOWS: [[u32; 2]; 6] =
    [[640, 360], [1024, 600], [1280, 720], [1024, 768], [1920, 1080], [2560, 1080]];
const CONTROLS: [&str; 3] = ["prompt", "left shortcuts", "right shortcuts"];
const NEEDED: [&str; 3] = ["Location", "Promise", "Track"];
/// A note is asked for, so it may lie over these, but nothing that is always there may.
const ALSO_SHOWN: [&str; 6] =
    ["Name tag", "Placard", "Speech bubble", "Seat panel", "Minimap", "Card sign"];
/// In units. Pictures have a clear margin, and panels a shadow.
const MARGIN: f32 = 4.0;

type Named = (&'static str, egui::Rect);

impl Table {
    fn resize(&mut self, [width, height]: [u32; 2], scale: u64) {
        let window = self.window();
        let world = self.world();
        world.resource_mut::<UserSettings>().preferences.interface_scale = scale;
        world.get_mut::<Window>(window).unwrap().resolution.set_physical_resolution(width, height);
        self.send(WindowResized { window, width: width as f32, height: height as f32 });
        self.frames(4);
    }

    /// The visible pieces with these names, in egui's points.
    fn pieces(&mut self, names: &[&'static str]) -> Vec<Named> {
        let world = self.world();
        let mut all =
            world.query::<(&Name, &Picture, &Anchor, &GlobalTransform, &InheritedVisibility)>();
        let canvas = world.resource::<Canvas>();
        let mut found = Vec::new();
        for (name, picture, anchor, place, visibility) in all.iter(world) {
            let bounds = bounds(picture, anchor, place);
            let listed = names.iter().find(|listed| **listed == name.as_str());
            if let Some(&name) = listed.filter(|_| visibility.get() && !bounds.is_empty()) {
                found.push((name, widgets::on_screen(canvas, bounds.inflate(-MARGIN))));
            }
        }
        found
    }

    fn egui(&mut self) -> egui::Context {
        let world = self.world();
        world.query::<&mut EguiContext>().single_mut(world).unwrap().get_mut().clone()
    }

    /// Those of these egui areas that are shown.
    fn areas(&mut self, names: &[&'static str]) -> Vec<Named> {
        self.egui().memory(|memory| {
            let layers = memory.areas().visible_layer_ids();
            let shown = names.iter().filter(|name| layers.iter().any(|it| it.id == Id::new(name)));
            let named = shown.map(|&name| (name, memory.area_rect(Id::new(name)).unwrap()));
            named.filter(|(_, rect)| rect.is_positive()).collect()
        })
    }

    /// What is wrong with the table as it stands, with the pointer on nothing.
    fn overlaps_at_rest(&mut self) -> Vec<String> {
        let [needed, shown] = [&NEEDED[..], &ALSO_SHOWN].map(|names| self.pieces(names));
        assert!(needed.len() > self.view().players.len(), "the spots and the tracks are there");
        let controls = self.areas(&CONTROLS);
        let bubbles = self.pieces(&["Speech bubble"]);
        let signs = self.pieces(&["Minimap", "Card sign", "Round banner"]);
        let screen = self.egui().content_rect().expand(1.0);
        let all = [needed.clone(), shown].concat();
        let lost = all.iter().chain(&controls).filter(|(_, rect)| !screen.contains_rect(*rect));
        let mut faults = Vec::from_iter(lost.map(|(name, _)| format!("{name} is off the screen")));
        faults.extend(overlaps(&controls, &all));
        faults.extend(overlaps(&[bubbles.clone(), signs].concat(), &needed));
        faults.extend(overlaps(&bubbles, &self.pieces(&["Speech bubble", "Minimap"])));
        faults.extend(overlaps(&self.pieces(&["Track"]), &self.pieces(&["Location", "Promise"])));
        faults
    }

    fn overlaps_of_note(&mut self, name: &'static str) -> Vec<String> {
        let note = self.areas(&[name]);
        let Some((_, rect)) = note.first() else { return vec![format!("there is no {name}")] };
        let mut needed = self.pieces(&NEEDED);
        // Where the bar has two rows, the lower one has the buttons.
        let buttons = |(name, bar): Named| (name, bar.with_min_y(bar.bottom() - 70.0));
        needed.extend(self.areas(&CONTROLS).into_iter().map(buttons));
        let mut faults = overlaps(&note, &needed);
        if !self.egui().content_rect().contains_rect(*rect) {
            faults.push(format!("{name} is off the screen"));
        }
        faults
    }

    fn overlaps_on_every_screen(&mut self) -> Vec<String> {
        let mut faults = Vec::new();
        let spots = self.view().players.len() as u8;
        let screens = WINDOWS.map(|window| SCALES.step_by(25).map(move |scale| (window, scale)));
        for (index, (window, scale)) in screens.into_iter().flatten().enumerate() {
            self.resize(window, scale);
            let mut found = self.overlaps_at_rest();
            if self.world().resource::<Hint>().0.is_some() {
                found.extend(self.overlaps_of_note("hint"));
            } else {
                // The windows shift the count, so each scale meets several spots.
                let place = self.place_of(Spot((index + index / 6) as u8 % spots));
                self.point(place + Vec2::Y * (95.0 + index as f32 % 2.0));
                self.frames(6);
                found.extend(self.overlaps_of_note("tooltip"));
            }
            faults.extend(found.iter().map(|fault| format!("{window:?} at {scale}%: {fault}")));
        }
        // What turns up under a resting pointer gets no tooltip, so it rests elsewhere.
        self.point(Vec2::ZERO);
        faults
    }
}

fn overlaps(above: &[Named], below: &[Named]) -> Vec<String> {
    let pairs = above.iter().flat_map(|over| below.iter().map(move |under| (over, under)));
    let covering = pairs.filter(|(over, under)| over != under && over.1.intersects(under.1));
    covering.map(|(over, under)| format!("{over:?} covers {under:?}")).collect()
}

/// Plays until each kind of choice has come up, and looks at each on every screen.
fn assert_nothing_is_covered(deck: Deck, seats: usize) {
    let game = deal_with_talk(deck, 1, seats, 5);
    let mut table = Table::with_dice(DiceEntry::HandOver, game, Speed::Instant);
    let mut seen = HashSet::new();
    let mut faults = Vec::new();
    while table.step() != PromptStep::Over {
        let step = table.step();
        let turn = match &step {
            PromptStep::Talk { turn, .. } => Some(discriminant(turn)),
            _ => None,
        };
        let is_choice = matches!(
            step,
            PromptStep::Talk { .. } | PromptStep::Pick { .. } | PromptStep::Share { .. }
        );
        // By the second branch, the first to speak is a bot.
        if is_choice && table.view().public.round > 0 && seen.insert((discriminant(&step), turn)) {
            if seen.len() == 1 {
                table.world().trigger(Shortcut::Hint);
                table.await_world(|world| world.resource::<Hint>().0.is_some());
                faults.extend(table.overlaps_on_every_screen());
                table.world().trigger(Shortcut::Hint);
            }
            faults.extend(table.overlaps_on_every_screen());
        }
        if matches!(step, PromptStep::Talk { turn: TalkTurn::Speaking { .. }, .. }) {
            let choice = table.choice();
            table.key(choice);
            table.key(KeyCode::KeyC);
            table.settle();
        } else {
            table.answer();
        }
    }
    assert!(seen.len() >= 2, "the game had choices");
    assert!(
        faults.is_empty(),
        "{} faults, such as {:#?}",
        faults.len(),
        &faults[..faults.len().min(12)]
    );
}

#[test]
fn nothing_covers_a_choice_with_the_published_treats() {
    (3..=6).for_each(|seats| assert_nothing_is_covered(old_oak(), seats));
}

#[test]
fn nothing_covers_a_choice_with_the_fullest_mod() {
    let deck = crate::decks::parse("fullest", FULLEST_MOD.as_bytes()).unwrap();
    (3..=6).for_each(|seats| assert_nothing_is_covered(deck.clone(), seats));
}

#[test]
fn the_explanation_of_blind_entry_covers_no_choice() {
    let mut table = Table::with_dice(DiceEntry::Blind, deal(old_oak(), 2, 6, 1), Speed::Instant);
    table.answer();
    assert!(table.step().is_blind());
    assert_eq!(table.overlaps_on_every_screen(), [""; 0]);
}

#[test]
fn the_note_on_a_chosen_spot_closes_while_the_others_talk() {
    let game = deal_with_talk(old_oak(), 1, 5, 5);
    let mut table = Table::with_dice(DiceEntry::HandOver, game, Speed::Normal);
    table.fix_frame(0.01);
    table.key(KeyCode::Digit1);
    assert_eq!(table.areas(&["tooltip"]).len(), 1);
    table.key(KeyCode::KeyC);
    table.frames(4);
    let step = table.step();
    assert!(matches!(step, PromptStep::Talk { turn: TalkTurn::Others, chosen: Some(_), .. }));
    assert!(table.areas(&["tooltip"]).is_empty());
}

#[test]
fn the_note_on_a_spot_chosen_by_keys_leaves_the_squirrels_in_sight() {
    for seats in 3..=6 {
        let game = deal(old_oak(), 1, seats, 5);
        let mut table = Table::with_dice(DiceEntry::HandOver, game, Speed::Instant);
        for window in [[1024, 600], [1280, 720], [1920, 1080]] {
            table.resize(window, 100);
            for key in [KeyCode::Digit1, KeyCode::Digit2, KeyCode::Digit3] {
                table.key(key);
                table.frames(4);
                let note = table.areas(&["tooltip"]);
                let mut squirrels = table.pieces(&["Name tag"]);
                // The top of a sprite has only the tips of its ears, and room for a hat.
                let body = |(name, it): Named| (name, it.split_top_bottom_at_fraction(0.15).1);
                squirrels.extend(table.pieces(&["Squirrel sprite"]).into_iter().map(body));
                assert_eq!((note.len(), squirrels.len()), (1, 2 * seats));
                assert_eq!(overlaps(&note, &squirrels), [""; 0], "{seats} seats in {window:?}");
            }
        }
    }
}

#[test]
fn the_cards_keep_their_size_at_125_percent() {
    let unit = |scale| Canvas::fitting(Vec2::new(1280.0, 720.0), scale).pixels_per_unit;
    assert_eq!(unit(1.25), unit(1.0));
}
