//! The sky and its light at each hour: a cool dawn, noon, and sunset.

use bevy::prelude::*;

use super::{SceneLook, Sunlit, at};
use crate::desktop::navigation::Screen;
use crate::desktop::platform::{Canvas, FrameSet, Picture};
use crate::media::art::palette::Rgb;
use crate::media::art::{Drawing, Part, seasons};
use crate::rules::Season;

const TITLE_HOUR: f32 = 0.4;
const HAZE_SIZE: Vec2 = Vec2::new(8.0, 300.0);

pub fn plugin(app: &mut App) {
    app.init_resource::<ClearColor>().insert_resource(TimeOfDay(TITLE_HOUR));
    app.add_systems(Startup, spawn_sky);
    app.add_systems(OnEnter(Screen::Title), |mut hour: ResMut<TimeOfDay>| hour.0 = TITLE_HOUR);
    app.add_systems(Update, (light_sky, light_scenery).chain().in_set(FrameSet::Draw));
    app.add_systems(
        Update,
        change_sky.run_if(resource_changed::<SceneLook>).in_set(FrameSet::Draw),
    );
}

/// The time of day, from 0 at dawn to 1 at sunset.
#[derive(Resource)]
pub struct TimeOfDay(pub f32);

impl TimeOfDay {
    /// The top of the sky, its horizon, and the tint of all that the light falls on.
    fn colours(&self, look: &SceneLook) -> [Srgba; 3] {
        let day = seasons::lights(look);
        let place = self.0 * (day.len() - 1) as f32;
        let earlier = (place as usize).min(day.len() - 2);
        [0, 1, 2].map(|part| {
            colour(day[earlier][part]).mix(&colour(day[earlier + 1][part]), place - earlier as f32)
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

#[derive(Component)]
#[require(Name::new("Stars"))]
struct Stars;

fn spawn_sky(mut commands: Commands) {
    let fade = r##"<linearGradient id="haze" x2="0" y2="1"><stop stop-color="#fff" stop-opacity="0"/><stop offset=".25" stop-color="#fff" stop-opacity=".14"/><stop offset=".7" stop-color="#fff"/></linearGradient><rect width="100%" height="100%" fill="url(#haze)"/>"##;
    commands.spawn((Haze, Picture(Drawing::new(HAZE_SIZE.x, HAZE_SIZE.y).markup(fade))));
    commands.spawn((Name::new("Sun"), Sun, Picture(Part::Sun.into())));
}

fn change_sky(
    mut commands: Commands,
    look: Res<SceneLook>,
    mut sun: Single<&mut Picture, With<Sun>>,
    stars: Query<Entity, With<Stars>>,
) {
    sun.set_if_neq(Picture(seasons::sun(look.season).into()));
    stars.iter().for_each(|stars| commands.entity(stars).despawn());
    if look.season == Season::Night {
        commands.spawn((Stars, Picture(Part::Stars.into()), at(0.0, 200.0, -88.0, 1.25)));
    }
}

fn light_sky(
    hour: Res<TimeOfDay>,
    look: Res<SceneLook>,
    canvas: Res<Canvas>,
    mut sky: ResMut<ClearColor>,
    haze: Single<(&mut Sprite, &mut Transform), With<Haze>>,
    mut sun: Single<&mut Transform, (With<Sun>, Without<Haze>)>,
) {
    let [top, horizon, _] = hour.colours(&look);
    sky.0 = top.into();
    let (mut haze, mut haze_place) = haze.into_inner();
    haze.color = horizon.into();
    let stretch = (1.1 * canvas.size / HAZE_SIZE).extend(1.0);
    haze_place.set_if_neq(Transform::from_xyz(0.0, 0.0, -90.0).with_scale(stretch));
    // It keeps to the right, where a table of few seats leaves the sky clear.
    let height = (std::f32::consts::PI * hour.0).sin();
    sun.set_if_neq(at(470.0 + 190.0 * hour.0, canvas.floor() + 270.0 + 210.0 * height, -85.0, 1.0));
}

fn light_scenery(
    hour: Res<TimeOfDay>,
    look: Res<SceneLook>,
    mut scenery: Query<(Ref<Sunlit>, &mut Sprite)>,
) {
    let [.., tint] = hour.colours(&look);
    let has_light_changed = hour.is_changed() || look.is_changed();
    let stale = scenery.iter_mut().filter(|(lit, _)| has_light_changed || lit.is_added());
    for (lit, mut sprite) in stale {
        // Multiplied as the renderer would, so that plain fills match the pictures that they join.
        let own = colour(seasons::scenery_colour(lit.0, &look));
        let product = LinearRgba::from(own).to_vec4() * LinearRgba::from(tint).to_vec4();
        sprite.color = LinearRgba::from_vec4(product).with_alpha(sprite.color.alpha()).into();
    }
}
