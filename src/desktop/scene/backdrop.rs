//! Clouds, hills and grass. The farther a layer is, the slower it sinks as the view climbs.

use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::sunlit::scenery;
use super::{Sunlit, Tree, at};
use crate::desktop::platform::{AmbientMotion, Canvas, FrameSet};
use crate::media::art::Part;
use crate::media::art::palette::{self, Rgb};

/// Wider and deeper than any window.
const ENDLESS: f32 = 8000.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_backdrop);
    app.add_systems(Update, follow_tree.in_set(FrameSet::Draw));
}

#[derive(Component)]
#[require(Name::new("Backdrop layer"), Transform, Visibility)]
struct Layer {
    /// The share of the tree's motion that it follows.
    nearness: f32,
    /// How far the ambient motion takes it to each side.
    drift: f32,
}

fn spawn_backdrop(mut commands: Commands) {
    commands.spawn(Layer { nearness: 0.08, drift: 160.0 }).with_children(|layer| {
        let clouds = [
            (-1150.0, 470.0, 0.9),
            (-560.0, 480.0, 0.8),
            (330.0, 620.0, 1.0),
            (680.0, 420.0, 0.65),
            (1250.0, 560.0, 1.0),
            (-300.0, 800.0, 0.7),
        ];
        for (x, y, scale) in clouds {
            layer.spawn((scenery(Part::Cloud), at(x, y, -80.0, scale)));
        }
    });
    for (part, colour, nearness, y, z) in [
        (Part::HillsFar, palette::FAR_WOODS, 0.12, -20.0, -70.0),
        (Part::HillsNear, palette::NEAR_WOODS, 0.2, -110.0, -60.0),
    ] {
        commands.spawn(Layer { nearness, drift: 0.0 }).with_children(|layer| {
            layer.spawn(fill_below(colour, y + 2.0, z + 1.0));
            let step = part.size()[0] - 2.0;
            for tile in -3..=3 {
                layer.spawn((
                    scenery(part),
                    Anchor::BOTTOM_CENTER,
                    at(tile as f32 * step, y, z, 1.0),
                ));
            }
        });
    }
    commands.spawn(Layer { nearness: 1.0, drift: 0.0 }).with_children(|layer| {
        layer.spawn(fill_below(palette::GRASS, -10.0, -50.0));
        for tile in -4..=4 {
            let place = at(tile as f32 * (Part::Lawn.size()[0] - 1.0), 18.0, -49.0, 1.0);
            layer.spawn((scenery(Part::Lawn), Anchor::TOP_CENTER, place));
        }
    });
}

fn fill_below(colour: Rgb, y: f32, z: f32) -> impl Bundle {
    (Sprite::sized(Vec2::splat(ENDLESS)), Sunlit(colour), Anchor::TOP_CENTER, at(0.0, y, z, 1.0))
}

fn follow_tree(
    canvas: Res<Canvas>,
    ambient: Res<AmbientMotion>,
    tree: Single<&Transform, With<Tree>>,
    mut layers: Query<(&Layer, &mut Transform), Without<Tree>>,
) {
    let horizon = canvas.floor();
    for (layer, mut transform) in &mut layers {
        // Beyond the usual climb, the far layers stop sinking and so stay in sight.
        let sunk = (tree.translation.y - horizon).max(-1200.0);
        let x = layer.drift * (0.04 * ambient.clock).sin();
        transform.set_if_neq(at(x, horizon + layer.nearness * sunk, 0.0, 1.0));
    }
}
