//! Asks for the tune, the ambience and the effects. `player` plays them on a thread of its own.

mod output;
mod player;

use std::sync::mpsc::Sender;

use bevy::prelude::*;

use self::player::Request;
use super::{LoadingCover, UserSettings};
use crate::media::sound::Effect;

/// Effects that start together would add up to a shout, so only so many may, and none twice.
const TOGETHER_SECONDS: f32 = 0.07;
const MOST_TOGETHER: usize = 2;

pub fn plugin(app: &mut App) {
    // Making the sounds would slow the first scene down.
    let is_scene_up = |cover: Res<LoadingCover>| !cover.is_closed;
    let start = |mut commands: Commands| commands.insert_resource(Speakers(player::start()));
    let start = start.run_if(not(resource_exists::<Speakers>).and_then(is_scene_up));
    app.add_systems(Update, (start, set_music_volume).chain()).add_observer(play_effect);
}

/// A request to play an effect. It carries nothing else, so it cannot give a pick away.
#[derive(Event, Clone, Copy)]
pub struct PlaySound(pub Effect);

/// The way to the thread that plays.
#[derive(Resource)]
struct Speakers(Sender<Request>);

fn set_music_volume(
    speakers: If<Res<Speakers>>,
    settings: Res<UserSettings>,
    mut sent: Local<Option<u64>>,
) {
    let preferences = settings.preferences;
    let volume = if preferences.muted { 0 } else { preferences.music_volume };
    if sent.replace(volume) != Some(volume) {
        speakers.0.0.send(Request::MusicVolume(volume)).ok();
    }
}

/// `recent` has the effects that just started, and when.
fn play_effect(
    sound: On<PlaySound>,
    speakers: Option<Res<Speakers>>,
    settings: Res<UserSettings>,
    time: Res<Time<Real>>,
    mut recent: Local<Vec<(Effect, f32)>>,
) {
    let PlaySound(effect) = *sound.event();
    let preferences = settings.preferences;
    let now = time.elapsed_secs();
    recent.retain(|&(_, started)| now - started < TOGETHER_SECONDS);
    let has_room = recent.len() < MOST_TOGETHER && recent.iter().all(|&(other, _)| other != effect);
    if let Some(speakers) = speakers.filter(|_| has_room && !preferences.muted) {
        speakers.0.send(Request::Effect { effect, volume: preferences.effects_volume }).ok();
        recent.push((effect, now));
    }
}
