//! Short wooden notes, made here. With no sound device the game plays on in silence.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_kira_audio::prelude::{
    Audio, AudioControl, AudioPlugin, AudioSource, Frame, StaticSoundData,
};

use super::state::{Folder, Notice, Preferences, Sound, ToggleSound};

const SAMPLE_RATE: u32 = 44_100;
const NOTE_SECONDS: f32 = 0.3;
const NOTE_GAP_SECONDS: f32 = 0.09;

pub fn plugin(app: &mut App) {
    app.add_plugins(AudioPlugin).init_resource::<Effects>();
    app.add_observer(play_effect).add_observer(toggle_sound);
}

#[derive(Resource)]
struct Effects([Handle<AudioSource>; Sound::ALL.len()]);

impl FromWorld for Effects {
    fn from_world(world: &mut World) -> Self {
        let mut sources = world.resource_mut::<Assets<AudioSource>>();
        Self(Sound::ALL.map(|sound| sources.add(synthesise(pitches(sound)))))
    }
}

/// In hertz.
fn pitches(sound: Sound) -> &'static [f32] {
    match sound {
        Sound::Tick => &[784.0],
        Sound::Refused => &[196.0],
        Sound::DieSet => &[523.3, 784.0],
        Sound::Roll => &[392.0, 440.0, 392.0, 523.3],
        Sound::Treat => &[1046.5],
        Sound::Oops => &[311.1, 233.1],
        Sound::Fanfare => &[523.3, 659.3, 784.0, 1046.5, 784.0, 1046.5],
    }
}

fn synthesise(pitches: &[f32]) -> AudioSource {
    let seconds = NOTE_GAP_SECONDS * pitches.len() as f32 + NOTE_SECONDS;
    let frames = (0..(seconds * SAMPLE_RATE as f32) as u32).map(|sample| {
        let time = sample as f32 / SAMPLE_RATE as f32;
        let notes = pitches
            .iter()
            .enumerate()
            .map(|(index, &pitch)| note(pitch, time - NOTE_GAP_SECONDS * index as f32));
        Frame::from_mono(notes.sum())
    });
    AudioSource {
        sound: StaticSoundData {
            sample_rate: SAMPLE_RATE,
            frames: frames.collect(),
            settings: default(),
            slice: None,
        },
    }
}

/// A marimba bar: its overtone is two octaves up, and dies first.
fn note(pitch: f32, age: f32) -> f32 {
    if !(0.0..NOTE_SECONDS).contains(&age) {
        return 0.0;
    }
    let fade = (age / 0.003).min(1.0) * (1.0 - age / NOTE_SECONDS).powi(4);
    0.2 * fade * ((TAU * pitch * age).sin() + 0.3 * fade * (4.0 * TAU * pitch * age).sin())
}

fn play_effect(
    sound: On<Sound>,
    effects: Res<Effects>,
    audio: Res<Audio>,
    preferences: Res<Preferences>,
) {
    if !preferences.muted {
        audio.play(effects.0[*sound.event() as usize].clone());
    }
}

fn toggle_sound(
    _: On<ToggleSound>,
    mut preferences: ResMut<Preferences>,
    folder: Res<Folder>,
    mut notice: ResMut<Notice>,
) {
    preferences.muted = !preferences.muted;
    preferences.store(&folder, &mut notice);
}
