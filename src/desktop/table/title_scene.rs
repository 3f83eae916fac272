//! The tree behind the title screen.

use bevy::{prelude::*, sprite::Anchor};

use super::{
    layout::{at, depth},
    squirrels::FEET,
    tree::{Tree, boughs, spawn_boards},
};
use crate::{
    art::{
        Part,
        tokens::{self, Pose},
    },
    desktop::state::{Picture, Screen},
    files::Colour,
};

const BRANCHES: [f32; 2] = [300.0, 580.0];

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), spawn_scene);
}

fn spawn_scene(mut commands: Commands) {
    let tree =
        commands.spawn((Tree, at(-440.0, -340.0, 0.0, 0.6), DespawnOnExit(Screen::Title))).id();
    spawn_boards(&mut commands, tree, 720.0);
    for (index, height) in BRANCHES.into_iter().enumerate() {
        commands.spawn((
            at(0.0, height, depth::BRANCH, 0.72),
            Visibility::default(),
            boughs(index),
            ChildOf(tree),
        ));
    }
    let [low, high] = BRANCHES;
    let cast = [
        (Colour::Orange, Pose::Cheer, 330.0, low),
        (Colour::Teal, Pose::Sit, -330.0, low),
        (Colour::Pink, Pose::Ready, -250.0, high),
        (Colour::Violet, Pose::Ready, 270.0, high),
        (Colour::White, Pose::Oops, -330.0, 0.0),
        (Colour::Gold, Pose::Ready, 400.0, 0.0),
    ];
    for (colour, pose, x, y) in cast {
        let sprite = Sprite { flip_x: x > 0.0, ..default() };
        commands.spawn((
            Picture(tokens::squirrel(colour, pose)),
            sprite,
            FEET,
            at(x, y, depth::SQUIRREL, 1.45),
            ChildOf(tree),
        ));
    }
    for (part, x, y) in [
        (Part::Nut, 170.0, low),
        (Part::Berry, -170.0, low),
        (Part::Bug, 125.0, high),
        (Part::Flower, -115.0, high),
    ] {
        commands.spawn((
            Picture(part.into()),
            Anchor::BOTTOM_CENTER,
            at(x, y - 4.0, depth::SQUIRREL, 1.0),
            ChildOf(tree),
        ));
    }
}
