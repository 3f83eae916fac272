//! Plays the tune, the ambience and the effects. With no sound device the game plays on in silence.

use std::time::Duration;

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use bevy_kira_audio::prelude::{
    Audio, AudioControl, AudioInstance, AudioPlugin, AudioSource, AudioTween, Decibels, Frame,
    PlaybackState, StaticSoundData,
};

use super::{LoadingCover, Redraw, UserSettings};
use crate::media::sound::{self, Clip, Effect};

/// Effects that start together would add up to a shout, so only so many may, and none twice.
const TOGETHER_SECONDS: f32 = 0.07;
const MOST_TOGETHER: usize = 2;

pub fn plugin(app: &mut App) {
    app.add_plugins(AudioPlugin).init_resource::<Sounds>().add_observer(play_effect);
    app.add_systems(Update, (synthesise, set_music_volume, drop_finished).chain());
}

#[derive(Resource, Default)]
struct Sounds {
    startup: AudioStartup,
    /// In the order of [`Effect::ALL`]. Empty until they are made.
    effects: Vec<Handle<AudioSource>>,
    loops: Vec<Handle<AudioInstance>>,
    /// Those that just started, and when.
    recent: Vec<(Effect, f32)>,
}

#[derive(Default)]
enum AudioStartup {
    #[default]
    Waiting,
    /// A moment of silence, which starts only if there is a device.
    Probing(Handle<AudioInstance>),
    MakingEffects(Task<Vec<AudioSource>>),
    MakingLoops(Task<[AudioSource; 2]>),
    Done,
}

/// Sound is made once the first scene is up, and only where it can be heard: with no device,
/// bevy_kira_audio would queue every command for ever.
fn synthesise(
    mut sounds: ResMut<Sounds>,
    cover: Res<LoadingCover>,
    audio: Res<Audio>,
    instances: Res<Assets<AudioInstance>>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut redraw: ResMut<Redraw>,
) {
    let Sounds { startup, effects, loops, .. } = &mut *sounds;
    let pool = AsyncComputeTaskPool::get;
    match startup {
        AudioStartup::Done => return,
        AudioStartup::Waiting if cover.is_closed => {}
        AudioStartup::Waiting => {
            let silence = Clip { sample_rate: 8000, frames: vec![[0.0; 2]; 80] };
            *startup = AudioStartup::Probing(audio.play(sources.add(source(silence))).handle());
        }
        AudioStartup::Probing(probe) if !instances.contains(&*probe) => {
            *startup = AudioStartup::Done
        }
        AudioStartup::Probing(_) => {
            let make = async { Effect::ALL.map(|effect| source(effect.clip())).into() };
            *startup = AudioStartup::MakingEffects(pool().spawn(make));
        }
        AudioStartup::MakingEffects(task) => {
            if let Some(made) = check_ready(task) {
                *effects = made.into_iter().map(|effect| sources.add(effect)).collect();
                let make = async { [source(sound::tune()), source(sound::ambience())] };
                *startup = AudioStartup::MakingLoops(pool().spawn(make));
            }
        }
        AudioStartup::MakingLoops(task) => {
            if let Some(made) = check_ready(task) {
                let start = |made| {
                    audio.play(sources.add(made)).looped().with_volume(Decibels::SILENCE).handle()
                };
                *loops = made.map(start).into();
                *startup = AudioStartup::Done;
            }
        }
    }
    redraw.request();
}

fn source(Clip { sample_rate, frames }: Clip) -> AudioSource {
    let frames = frames.into_iter().map(|[left, right]| Frame::new(left, right)).collect();
    AudioSource { sound: StaticSoundData { sample_rate, frames, settings: default(), slice: None } }
}

/// Squaring the slider's share makes its steps sound about even.
fn decibels(per_cent: u64) -> Decibels {
    Decibels((40.0 * (per_cent as f32 / 100.0).log10()).max(Decibels::SILENCE.0))
}

fn set_music_volume(
    sounds: Res<Sounds>,
    settings: Res<UserSettings>,
    mut instances: ResMut<Assets<AudioInstance>>,
    mut applied: Local<Option<u64>>,
) {
    let preferences = settings.preferences;
    let volume = if preferences.muted { 0 } else { preferences.music_volume };
    if *applied == Some(volume) {
        return;
    }
    for handle in &sounds.loops {
        if let Some(mut instance) = instances.get_mut(handle) {
            instance.set_decibels(decibels(volume), AudioTween::linear(Duration::from_millis(200)));
            *applied = Some(volume);
        }
    }
}

/// bevy_kira_audio keeps every sound that it ever played, which comes to a megabyte a game.
fn drop_finished(mut instances: ResMut<Assets<AudioInstance>>) {
    let finished =
        instances.iter().filter(|(_, instance)| instance.state() == PlaybackState::Stopped);
    for id in finished.map(|(id, _)| id).collect::<Vec<_>>() {
        instances.remove(id);
    }
}

fn play_effect(
    sound: On<PlaySound>,
    mut sounds: ResMut<Sounds>,
    audio: Res<Audio>,
    settings: Res<UserSettings>,
    time: Res<Time<Real>>,
) {
    let PlaySound(effect) = *sound.event();
    let preferences = settings.preferences;
    let now = time.elapsed_secs();
    let Sounds { effects, recent, .. } = &mut *sounds;
    recent.retain(|&(_, started)| now - started < TOGETHER_SECONDS);
    let has_room = recent.len() < MOST_TOGETHER && recent.iter().all(|&(other, _)| other != effect);
    if let Some(source) = effects.get(effect as usize).filter(|_| has_room && !preferences.muted) {
        audio.play(source.clone()).with_volume(decibels(preferences.effects_volume));
        recent.push((effect, now));
    }
}

/// A request to play an effect. It carries nothing else, so it cannot give a pick away.
#[derive(Event, Clone, Copy)]
pub struct PlaySound(pub Effect);
