//! The thread that plays sound. It waits for a device, and opens it again whenever it is lost.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use bevy_kira_audio::AudioSource;

use super::output::{Output, silence_alsa, source};
use crate::desktop::platform::tuning;
use crate::media::sound::{self, Effect};

/// Long enough for a wireless headset to start taking sound.
const BETWEEN_CHECKS: Duration = Duration::from_secs(3);

/// What the player is asked to do. Volumes are in per cent.
pub enum Request {
    Effect {
        effect: Effect,
        volume: u64,
    },
    MusicVolume(u64),
    /// The music is made, and can start.
    MusicReady,
}

/// Every sound, made on a thread of its own once there is a device to hear it on.
#[derive(Default)]
struct Sounds {
    /// In the order of [`Effect::ALL`].
    effects: OnceLock<Vec<AudioSource>>,
    music: OnceLock<[AudioSource; 2]>,
}

struct Player {
    output: Option<Output>,
    sounds: Option<Arc<Sounds>>,
    music_volume: u64,
    to_self: Sender<Request>,
}

/// The thread runs until the program ends.
pub fn start() -> Sender<Request> {
    let (requests, inbox) = channel();
    let to_self = requests.clone();
    thread::spawn(move || {
        silence_alsa();
        Player { output: None, sounds: None, music_volume: 0, to_self }.run(&inbox);
    });
    requests
}

impl Player {
    fn run(&mut self, inbox: &Receiver<Request>) {
        loop {
            self.check_device();
            let next_check = Instant::now() + BETWEEN_CHECKS;
            while let Some(wait) = next_check.checked_duration_since(Instant::now()) {
                if let Ok(request) = inbox.recv_timeout(wait) {
                    self.answer(request);
                }
            }
        }
    }

    fn check_device(&mut self) {
        if self.output.as_mut().is_some_and(Output::is_still_playing) {
            return;
        }
        // A device may take only one listener, so the old one goes first.
        self.output = None;
        self.output = Output::open();
        if self.output.is_some() {
            self.sounds.get_or_insert_with(|| make_sounds(self.to_self.clone()));
            self.answer(Request::MusicReady);
        }
    }

    fn answer(&mut self, request: Request) {
        if let Request::MusicVolume(volume) = request {
            self.music_volume = volume;
        }
        let (Some(output), Some(sounds)) = (&mut self.output, &self.sounds) else { return };
        match (request, sounds.effects.get(), sounds.music.get()) {
            (Request::Effect { effect, volume }, Some(effects), _) => {
                output.play_effect(&effects[effect as usize], volume);
            }
            (Request::MusicVolume(volume), ..) => output.set_music_volume(volume),
            (Request::MusicReady, _, Some(music)) if !output.has_music() => {
                output.start_music(music, self.music_volume);
            }
            _ => {}
        }
    }
}

fn make_sounds(player: Sender<Request>) -> Arc<Sounds> {
    let sounds = Arc::new(Sounds::default());
    let made = sounds.clone();
    thread::spawn(move || {
        tuning::work_in_background();
        made.effects.get_or_init(|| Effect::ALL.map(|effect| source(effect.clip())).into());
        made.music.get_or_init(|| [source(sound::tune()), source(sound::ambience())]);
        player.send(Request::MusicReady).ok();
    });
    sounds
}
