//! The title screen's scene: the squirrels race up their tree, beside the lettering.

use bevy::prelude::*;
use bevy::sprite::Anchor;

use crate::desktop::navigation::Screen;
use crate::desktop::platform::{AmbientMotion, FrameSet, Picture};
use crate::desktop::scene::motion::{Actor, Animator, Gait, MotionEffect, MotionStyle};
use crate::desktop::scene::tree::{boughs, spawn_boards};
use crate::desktop::scene::{Tree, at, depth};
use crate::media::art::tokens::Pose;
use crate::media::art::{Drawing, Label, Part, palette};
use crate::rules::Colour;

const BRANCHES: [f32; 2] = [300.0, 580.0];
const SQUIRREL_SCALE: f32 = 1.45;
/// The menu's buttons hang under the lettering.
const LETTERING_X: f32 = 390.0;
const SECONDS_BETWEEN_CHEERS: f32 = 2.6;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), (spawn_tree, spawn_lettering));
    app.add_systems(Update, cheer_in_turn.in_set(FrameSet::Draw).run_if(in_state(Screen::Title)));
}

fn spawn_tree(mut commands: Commands) {
    let place = at(-440.0, -340.0, 0.0, 0.6);
    let tree = commands.spawn((Name::new("Tree"), Tree, place, DespawnOnExit(Screen::Title))).id();
    spawn_boards(&mut commands, tree, 720.0);
    for (index, height) in BRANCHES.into_iter().enumerate() {
        let place = at(0.0, height, depth::BRANCH, 0.72);
        let name = Name::new("Branch");
        commands.spawn((name, place, Visibility::default(), boughs(index), ChildOf(tree)));
    }
    let [low, high] = BRANCHES;
    let squirrels: [(_, _, f32, _); 6] = [
        (Colour::Violet, Pose::Ready, 270.0, high),
        (Colour::Pink, Pose::Ready, -250.0, high),
        (Colour::Orange, Pose::Cheer, 330.0, low),
        (Colour::Teal, Pose::Sit, -330.0, low),
        (Colour::Gold, Pose::Ready, 400.0, 0.0),
        (Colour::White, Pose::Sit, -330.0, 0.0),
    ];
    for (order, (colour, pose, x, y)) in squirrels.into_iter().enumerate() {
        let place = |x: f32, y| at(x, y, depth::SQUIRREL + order as f32, SQUIRREL_SCALE);
        let start = place(x.signum() * (470.0 - 60.0 * (order / 2) as f32), 0.0);
        let mut actor = Actor::new(colour);
        actor.pose = pose;
        actor.faces_left = x > 0.0;
        if y > 0.0 {
            actor.follow([
                Gait::Stay(Pose::Sit).taking(0.3 + 0.35 * order as f32),
                Gait::Run.taking(0.5).to(place(x.signum() * 10.0, 0.0)),
                Gait::Climb.taking(y / 800.0).to(place(x.signum() * 20.0, y)),
                Gait::Leap(120.0).taking(0.45).to(place(x, y)),
            ]);
        }
        let start = if y > 0.0 { start } else { place(x, y) };
        commands.spawn((Name::new("Squirrel"), actor, start, ChildOf(tree)));
    }
    for (part, x, y) in [
        (Part::Nut, 170.0, low),
        (Part::Berry, -170.0, low),
        (Part::Bug, 125.0, high),
        (Part::Flower, -115.0, high),
    ] {
        let place = at(x, y - 4.0, depth::SQUIRREL - 1.0, 1.0);
        let picture = Picture(part.into());
        commands.spawn((Name::new("Treat"), picture, Anchor::BOTTOM_CENTER, place, ChildOf(tree)));
    }
}

fn spawn_lettering(mut commands: Commands) {
    let line = |text, size| Label::new(text, size).centred();
    let motto = Label::bold("Pick a spot. Make a deal. Stash the lot.", 28).centred();
    let motto = Drawing::new(700.0, 44.0).label(motto, [350.0, 32.0]);
    let credit = Drawing::new(620.0, 64.0)
        .patch([0.0, 0.0, 620.0, 64.0], 20.0, palette::CREAM)
        .label(line("An unofficial adaptation, with its own cards and art,", 19), [310.0, 27.0])
        .label(line("of the board game by David Gordon and TAM (UP Games).", 19), [310.0, 51.0]);
    let logo_scale = 255.0 / Part::Logo.size()[1];
    let lettering = |name: &'static str, drawing, y, scale| {
        let place = at(LETTERING_X, y, depth::PANEL, scale);
        (Name::new(name), Picture(drawing), place, DespawnOnExit(Screen::Title))
    };
    let logo = lettering("Logo", Part::Logo.into(), 270.0, logo_scale);
    commands.spawn((logo, MotionEffect::new(MotionStyle::Pop).taking(0.6)));
    commands.spawn(lettering("Motto", motto, 105.0, 1.0));
    commands.spawn(lettering("Credit", credit, -408.0, 1.0));
}

/// While there is ambient motion, now one squirrel and now another jumps for joy.
fn cheer_in_turn(
    ambient: Res<AmbientMotion>,
    actors: Query<(Entity, &Actor)>,
    mut animator: Animator,
) {
    let [before, now] = [ambient.clock - ambient.step, ambient.clock]
        .map(|clock| (clock / SECONDS_BETWEEN_CHEERS) as usize);
    let next = actors.iter().nth(now % actors.iter().len().max(1));
    if let Some((entity, _)) = next.filter(|(_, actor)| now > before && actor.is_resting()) {
        animator.play(entity, MotionStyle::Cheer);
    }
}
