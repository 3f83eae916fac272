//! Leaves and butterflies in the background. They fade as the ambient motion stops,
//! so that none hangs in the air.

use bevy::prelude::*;

use super::visible_if;
use crate::desktop::platform::{AmbientMotion, Canvas, FrameSet, Picture};
use crate::media::art::palette::{self, Rgb};
use crate::media::art::{Drawing, Part};

const LEAVES: [Rgb; 6] =
    [palette::GO, palette::ACCENT, palette::GRASS, palette::GLOW, palette::GO, palette::GRASS];
const BUTTERFLIES: [Rgb; 2] = [palette::GLOW, palette::WHITE];
const FALL_SECONDS: f32 = 13.0;
/// Behind the tree, where they hide nothing.
const DEPTH: f32 = -10.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_drifters).add_systems(Update, drift.in_set(FrameSet::Draw));
}

/// A leaf or a butterfly. Each has a number from 0 to 1, which keeps it out of step with its kind.
#[derive(Component, Clone, Copy)]
#[require(Name::new("Drifter"))]
enum Drifter {
    Leaf(f32),
    Butterfly(f32),
}

fn spawn_drifters(mut commands: Commands) {
    for (index, tint) in LEAVES.into_iter().enumerate() {
        let leaf = Drifter::Leaf(index as f32 / LEAVES.len() as f32);
        commands.spawn((leaf, Picture(Drawing::tinted(Part::Leaf, tint))));
    }
    for (index, tint) in BUTTERFLIES.into_iter().enumerate() {
        let butterfly = Drifter::Butterfly(index as f32 / BUTTERFLIES.len() as f32);
        commands.spawn((butterfly, Picture(Drawing::tinted(Part::Butterfly, tint))));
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
