//! One open sound device.
//!
//! bevy_kira_audio opens the device as its plugin is built, and never again. So the plugin has a
//! small `App` to itself, which can be dropped and built anew while the game goes on.

use std::time::Duration;

use bevy::prelude::*;
use bevy_kira_audio::prelude::{
    Audio, AudioControl, AudioInstance, AudioPlugin, AudioSource, AudioTween, Decibels, Frame,
    PlaybackState, StaticSoundData,
};

use crate::desktop::platform::tuning;
use crate::media::sound::Clip;

const FADE: Duration = Duration::from_millis(200);

/// The default sound device, for as long as it works.
pub struct Output {
    app: App,
    /// A loop of silence. It moves on only while the device is taking sound.
    probe: Handle<AudioInstance>,
    probe_position: Option<f64>,
    music: Vec<Handle<AudioInstance>>,
}

impl Output {
    /// `None` where there is no device.
    pub fn open() -> Option<Self> {
        let mut app = App::new();
        app.add_plugins((
            AssetPlugin { watch_for_changes_override: Some(false), ..default() },
            AudioPlugin,
        ));
        app.add_systems(Update, drop_finished);
        tuning::run_on_one_thread(&mut app);
        let mut output = Self { app, probe: default(), probe_position: None, music: Vec::new() };
        // Its length is no multiple of the time between two checks.
        let silence = source(Clip { sample_rate: 1000, frames: vec![[0.0; 2]; 7919] });
        output.probe = output.play(&silence, 0, Repeat::Loop);
        output.instances().contains(&output.probe).then_some(output)
    }

    /// Whether the device has taken any sound since this was last asked.
    pub fn is_still_playing(&mut self) -> bool {
        let position = self.instances().get(&self.probe).and_then(|probe| probe.state().position());
        let has_moved = position != self.probe_position;
        self.probe_position = position;
        has_moved
    }

    pub fn play_effect(&mut self, effect: &AudioSource, volume: u64) {
        self.play(effect, volume, Repeat::Once);
    }

    pub fn has_music(&self) -> bool {
        !self.music.is_empty()
    }

    pub fn start_music(&mut self, loops: &[AudioSource], volume: u64) {
        self.music = loops.iter().map(|sound| self.play(sound, 0, Repeat::Loop)).collect();
        self.set_music_volume(volume);
    }

    pub fn set_music_volume(&mut self, volume: u64) {
        let mut instances = self.app.world_mut().resource_mut::<Assets<AudioInstance>>();
        for handle in &self.music {
            if let Some(mut instance) = instances.get_mut(handle) {
                instance.set_decibels(decibels(volume), AudioTween::linear(FADE));
            }
        }
    }

    fn play(&mut self, sound: &AudioSource, volume: u64, repeat: Repeat) -> Handle<AudioInstance> {
        let world = self.app.world_mut();
        let sound = world.resource_mut::<Assets<AudioSource>>().add(sound.clone());
        let mut command = world.resource::<Audio>().play(sound);
        if repeat == Repeat::Loop {
            command.looped();
        }
        let instance = command.with_volume(decibels(volume)).handle();
        drop(command);
        self.app.update();
        instance
    }

    fn instances(&self) -> &Assets<AudioInstance> {
        self.app.world().resource()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Repeat {
    Once,
    Loop,
}

pub fn source(Clip { sample_rate, frames }: Clip) -> AudioSource {
    let frames = frames.into_iter().map(|[left, right]| Frame::new(left, right)).collect();
    AudioSource { sound: StaticSoundData { sample_rate, frames, settings: default(), slice: None } }
}

/// Squaring the slider's share makes its steps sound about even.
fn decibels(per_cent: u64) -> Decibels {
    Decibels((40.0 * (per_cent as f32 / 100.0).log10()).max(Decibels::SILENCE.0))
}

/// bevy_kira_audio keeps every sound that it ever played, which comes to a megabyte a game.
fn drop_finished(mut instances: ResMut<Assets<AudioInstance>>) {
    let finished =
        instances.iter().filter(|(_, instance)| instance.state() == PlaybackState::Stopped);
    for id in finished.map(|(id, _)| id).collect::<Vec<_>>() {
        instances.remove(id);
    }
}

/// Keeps ALSA from printing eight lines each time that it finds no device.
pub fn silence_alsa() {
    #[cfg(target_os = "linux")]
    {
        use std::ffi::{c_char, c_int};
        type Handler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char);
        extern "C" fn ignore(
            _: *const c_char,
            _: c_int,
            _: *const c_char,
            _: c_int,
            _: *const c_char,
        ) {
        }
        // SAFETY: stable Rust cannot define the variadic function that ALSA asks for. On Linux the
        // caller cleans up a call's arguments, and this one reads none of them.
        unsafe {
            alsa_sys::snd_lib_error_set_handler(std::mem::transmute::<
                Handler,
                alsa_sys::snd_lib_error_handler_t,
            >(ignore));
        }
    }
}
