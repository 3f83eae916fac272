//! Leaves and butterflies in the background, or what a season has instead.
//! They fade as the ambient motion stops, so that none hangs in the air.

use bevy::prelude::*;

use super::{SceneLook, visible_if};
use crate::desktop::platform::{AmbientMotion, Canvas, FrameSet, Picture};
use crate::media::art::seasons;
use crate::rules::Season;

const BUTTERFLIES: usize = 2;
const FALL_SECONDS: f32 = 13.0;
/// Behind the tree, where they hide nothing.
const DEPTH: f32 = -10.0;

pub fn plugin(app: &mut App) {
    let spawn = spawn_drifters.run_if(resource_changed::<SceneLook>);
    app.add_systems(Update, (spawn, drift).chain().in_set(FrameSet::Draw));
}

/// A leaf or a butterfly. Each has a number from 0 to 1, which keeps it out of step with its kind.
#[derive(Component, Clone, Copy)]
#[require(Name::new("Drifter"))]
enum Drifter {
    Leaf(f32),
    Butterfly(f32),
}

fn spawn_drifters(mut commands: Commands, look: Res<SceneLook>, old: Query<Entity, With<Drifter>>) {
    old.iter().for_each(|drifter| commands.entity(drifter).despawn());
    let leaves = if look.season == Season::Winter { 24 } else { 6 };
    for index in 0..leaves {
        let leaf = Drifter::Leaf(index as f32 / leaves as f32);
        commands.spawn((leaf, Picture(seasons::falling(index, &look))));
    }
    for index in 0..BUTTERFLIES {
        let butterfly = Drifter::Butterfly(index as f32 / BUTTERFLIES as f32);
        if let Some(drawing) = seasons::flying(index, look.season) {
            commands.spawn((butterfly, Picture(drawing)));
        }
    }
}

fn drift(
    ambient: Res<AmbientMotion>,
    canvas: Res<Canvas>,
    mut drifters: Query<(&Drifter, &mut Transform, &mut Sprite, &mut Visibility)>,
) {
    let reach = canvas.size / 2.0 + 40.0;
    for (&drifter, mut transform, mut sprite, mut visibility) in &mut drifters {
        let (place, turn, wings) = match drifter {
            Drifter::Leaf(offset) => {
                let falls = ambient.clock / FALL_SECONDS + offset;
                // Each fall starts somewhere new.
                let across = (17.0 * offset + 2.3 * falls.floor()).sin() + 0.15 * falls.fract();
                let sway = (1.6 * ambient.clock + 20.0 * offset).sin();
                let fall = reach * Vec2::new(across, 1.0 - 2.0 * falls.fract());
                (fall + Vec2::X * 45.0 * sway, 0.8 * sway, 1.0)
            }
            Drifter::Butterfly(offset) => {
                let time = ambient.clock + 37.0 * offset;
                let height = 0.3 * (0.31 * time).sin() + 0.03 * (2.9 * time).sin();
                let wander = Vec2::new(0.85 * (0.13 * time).sin(), height);
                (reach * wander, -0.6 * (0.13 * time).cos(), 0.65 + 0.35 * (15.0 * time).sin())
            }
        };
        let placed = Transform::from_translation(place.extend(DEPTH))
            .with_rotation(Quat::from_rotation_z(turn));
        transform.set_if_neq(placed.with_scale(Vec3::new(0.8 * wings, 0.8, 1.0)));
        sprite.color.set_alpha(ambient.strength);
        visibility.set_if_neq(visible_if(ambient.strength > 0.0));
    }
}
