//! Sky, clouds, hills and grass. The farther a layer is, the slower it sinks as the view climbs.

use bevy::{prelude::*, sprite::Anchor};

use super::{layout::at, tree::Tree};
use crate::{
    art::{
        Drawing, Part,
        palette::{self, Rgb},
    },
    desktop::state::{Picture, Stage, Turn},
};

/// Wider and deeper than any window.
const ENDLESS: f32 = 8000.0;
const SKY_SIZE: Vec2 = Vec2::new(8.0, 300.0);

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_backdrop);
    app.add_systems(Update, (stretch_sky, follow_tree).in_set(Turn::Draw));
}

#[derive(Component)]
struct Sky;

#[derive(Component)]
#[require(Transform, Visibility)]
struct Layer {
    /// The share of the tree's motion that it follows.
    nearness: f32,
}

fn spawn_backdrop(mut commands: Commands) {
    let gradient = format!(
        r#"<linearGradient id="sky" x2="0" y2="1"><stop stop-color="{}"/><stop offset=".8" stop-color="{}"/></linearGradient><rect width="100%" height="100%" fill="url(#sky)"/>"#,
        palette::SKY,
        palette::HAZE
    );
    commands.spawn((
        Sky,
        Picture(Drawing::new(SKY_SIZE.x, SKY_SIZE.y).markup(gradient)),
        at(0.0, 0.0, -90.0, 1.0),
    ));

    commands.spawn(Layer { nearness: 0.08 }).with_children(|layer| {
        let clouds = [
            (-1150.0, 470.0, 0.9),
            (-560.0, 480.0, 0.8),
            (330.0, 620.0, 1.0),
            (680.0, 420.0, 0.65),
            (1250.0, 560.0, 1.0),
            (-300.0, 800.0, 0.7),
        ];
        for (x, y, scale) in clouds {
            layer.spawn((Picture(Part::Cloud.into()), at(x, y, -80.0, scale)));
        }
    });
    for (part, colour, nearness, y, z) in [
        (Part::HillsFar, palette::FAR_WOODS, 0.12, -20.0, -70.0),
        (Part::HillsNear, palette::NEAR_WOODS, 0.2, -110.0, -60.0),
    ] {
        commands.spawn(Layer { nearness }).with_children(|layer| {
            layer.spawn(fill_below(colour, y + 2.0, z + 1.0));
            let step = part.size()[0] - 2.0;
            for tile in -3..=3 {
                layer.spawn((
                    Picture(part.into()),
                    Anchor::BOTTOM_CENTER,
                    at(tile as f32 * step, y, z, 1.0),
                ));
            }
        });
    }
    commands.spawn((Layer { nearness: 1.0 }, children![fill_below(palette::GRASS, -10.0, -50.0)]));
}

fn fill_below(Rgb(r, g, b): Rgb, y: f32, z: f32) -> impl Bundle {
    (
        Sprite::from_color(Color::srgb_u8(r, g, b), Vec2::splat(ENDLESS)),
        Anchor::TOP_CENTER,
        at(0.0, y, z, 1.0),
    )
}

fn stretch_sky(stage: Res<Stage>, mut sky: Single<&mut Transform, With<Sky>>) {
    if stage.is_changed() {
        sky.scale = (1.2 * stage.size / SKY_SIZE).extend(1.0);
    }
}

fn follow_tree(
    stage: Res<Stage>,
    tree: Single<&Transform, With<Tree>>,
    mut layers: Query<(&Layer, &mut Transform), Without<Tree>>,
) {
    let horizon = stage.bottom() + 230.0;
    for (layer, mut transform) in &mut layers {
        // Beyond the usual climb, the far layers stop sinking and so stay in sight.
        let sunk = (tree.translation.y - horizon).max(-1200.0);
        transform.set_if_neq(at(0.0, horizon + layer.nearness * sunk, 0.0, 1.0));
    }
}
