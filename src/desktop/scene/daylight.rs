//! The sky and its light at each hour: a cool dawn, noon, and sunset.

use bevy::prelude::*;

use super::{Sunlit, at};
use crate::desktop::navigation::Screen;
use crate::desktop::platform::{Canvas, FrameSet, Picture};
use crate::media::art::palette::{self, Rgb};
use crate::media::art::{Drawing, Part};

/// The top of the sky, its horizon, and the tint of all that the light falls on.
const DAY: [[Rgb; 3]; 4] = [
    [Rgb(0x9d, 0xb4, 0xe0), Rgb(0xff, 0xdf, 0xcf), Rgb(0xd8, 0xdc, 0xf2)],
    [palette::SKY, palette::HAZE, palette::WHITE],
    [Rgb(0x8c, 0xc4, 0xe4), Rgb(0xff, 0xf2, 0xc4), Rgb(0xff, 0xf6, 0xdc)],
    [Rgb(0xe8, 0x8f, 0x98), Rgb(0xff, 0xd8, 0x80), Rgb(0xff, 0xd9, 0xae)],
];
const TITLE_HOUR: f32 = 0.4;
const HAZE_SIZE: Vec2 = Vec2::new(8.0, 300.0);

pub fn plugin(app: &mut App) {
    app.init_resource::<ClearColor>().insert_resource(TimeOfDay(TITLE_HOUR));
    app.add_systems(Startup, spawn_sky);
    app.add_systems(OnEnter(Screen::Title), |mut hour: ResMut<TimeOfDay>| hour.0 = TITLE_HOUR);
    app.add_systems(Update, (light_sky, light_scenery).chain().in_set(FrameSet::Draw));
}

/// The time of day, from 0 at dawn to 1 at sunset.
#[derive(Resource)]
pub struct TimeOfDay(pub f32);

impl TimeOfDay {
    fn colours(&self) -> [Srgba; 3] {
        let place = self.0 * (DAY.len() - 1) as f32;
        let earlier = (place as usize).min(DAY.len() - 2);
        [0, 1, 2].map(|part| {
            colour(DAY[earlier][part]).mix(&colour(DAY[earlier + 1][part]), place - earlier as f32)
        })
    }
}

pub fn colour(Rgb(r, g, b): Rgb) -> Srgba {
    Srgba::rgb_u8(r, g, b)
}

#[derive(Component)]
#[require(Name::new("Haze"))]
struct Haze;

#[derive(Component)]
struct Sun;

fn spawn_sky(mut commands: Commands) {
    let fade = r##"<linearGradient id="haze" x2="0" y2="1"><stop stop-color="#fff" stop-opacity="0"/><stop offset=".25" stop-color="#fff" stop-opacity=".14"/><stop offset=".7" stop-color="#fff"/></linearGradient><rect width="100%" height="100%" fill="url(#haze)"/>"##;
    commands.spawn((Haze, Picture(Drawing::new(HAZE_SIZE.x, HAZE_SIZE.y).markup(fade))));
    commands.spawn((Name::new("Sun"), Sun, Picture(Part::Sun.into())));
}

fn light_sky(
    hour: Res<TimeOfDay>,
    canvas: Res<Canvas>,
    mut sky: ResMut<ClearColor>,
    haze: Single<(&mut Sprite, &mut Transform), With<Haze>>,
    mut sun: Single<&mut Transform, (With<Sun>, Without<Haze>)>,
) {
    let [top, horizon, _] = hour.colours();
    sky.0 = top.into();
    let (mut haze, mut haze_place) = haze.into_inner();
    haze.color = horizon.into();
    let stretch = (1.1 * canvas.size / HAZE_SIZE).extend(1.0);
    haze_place.set_if_neq(Transform::from_xyz(0.0, 0.0, -90.0).with_scale(stretch));
    // It keeps to the right, where a table of few seats leaves the sky clear.
    let height = (std::f32::consts::PI * hour.0).sin();
    sun.set_if_neq(at(470.0 + 190.0 * hour.0, canvas.floor() + 270.0 + 210.0 * height, -85.0, 1.0));
}

fn light_scenery(hour: Res<TimeOfDay>, mut scenery: Query<(Ref<Sunlit>, &mut Sprite)>) {
    let [.., tint] = hour.colours();
    let stale = scenery.iter_mut().filter(|(lit, _)| hour.is_changed() || lit.is_added());
    for (lit, mut sprite) in stale {
        // Multiplied as the renderer would, so that plain fills match the pictures that they join.
        let product = LinearRgba::from(colour(lit.0)).to_vec4() * LinearRgba::from(tint).to_vec4();
        sprite.color = LinearRgba::from_vec4(product).with_alpha(sprite.color.alpha()).into();
    }
}
