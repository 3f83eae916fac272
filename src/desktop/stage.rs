//! The one camera, and the size of the stage that it shows.

use bevy::{camera::ScalingMode, prelude::*};

use super::state::{Stage, Turn};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_camera).add_systems(Update, measure_stage.in_set(Turn::Input));
}

/// egui binds to the first camera, so this one stays for good, and the tree moves in front of it.
fn spawn_camera(mut commands: Commands) {
    let scaling_mode =
        ScalingMode::AutoMin { min_width: Stage::LEAST.x, min_height: Stage::LEAST.y };
    let projection =
        OrthographicProjection { scaling_mode, ..OrthographicProjection::default_2d() };
    commands.spawn((Camera2d, Projection::Orthographic(projection), Msaa::Off));
}

fn measure_stage(window: Single<&Window>, mut stage: ResMut<Stage>) {
    let pixels = window.physical_size().as_vec2();
    // A minimised window may have no size at all.
    if pixels.min_element() >= 16.0 {
        let pixels_per_unit = (pixels / Stage::LEAST).min_element();
        stage.set_if_neq(Stage { size: pixels / pixels_per_unit, pixels_per_unit });
    }
}
