//! What marks an Oops: a burst where squirrels collide, and rain on one who was stood up.

use bevy::prelude::*;

use crate::desktop::game::cues::EventShown;
use crate::desktop::game::table::squirrels::RUSH_SECONDS;
use crate::desktop::game::table::{RoundScoped, layout};
use crate::desktop::platform::Picture;
use crate::desktop::scene::motion::{MotionEffect, MotionStyle, ParticleBurst};
use crate::desktop::scene::{Tree, at, depth};
use crate::media::art::Part;
use crate::rules::{Event, OopsCause, Spot};

pub fn plugin(app: &mut App) {
    app.add_observer(spawn_oops_mark);
}

#[derive(Component)]
#[require(Name::new("Oops mark"), RoundScoped)]
struct OopsMark(Spot);

fn spawn_oops_mark(
    shown: On<EventShown>,
    mut commands: Commands,
    tree: Single<(Entity, &GlobalTransform), With<Tree>>,
    marked: Query<&OopsMark>,
) {
    let Event::Oops { spot, cause, .. } = shown.event else { return };
    if marked.iter().any(|mark| mark.0 == spot) {
        return;
    }
    let (part, delay, scale) = match cause {
        OopsCause::TooFew(_) => (Part::RainCloud, 0.4, 1.15),
        _ => (Part::Bonk, RUSH_SECONDS, 0.9),
    };
    let (tree, tree_place) = *tree;
    let x = layout::spot_x(spot);
    let y = layout::card_foot(shown.round);
    commands.spawn((
        OopsMark(spot),
        Picture(part.into()),
        at(x, y + 145.0, depth::SQUIRREL - 1.0, scale),
        MotionEffect::new(MotionStyle::Appear).after(delay),
        ChildOf(tree),
    ));
    if part == Part::Bonk {
        let from = tree_place.transform_point(Vec3::new(x, y + 80.0, 0.0)).truncate();
        let drawing = Part::Star.into();
        commands.trigger(ParticleBurst { drawing, from, count: 8, speed: 300.0, seconds: 0.8 });
    }
}
