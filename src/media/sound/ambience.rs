//! The wood round the tree: wind in the leaves, and birds some way off.

use std::f32::consts::TAU;

use super::Clip;
use super::clip::LOOP_RATE;
use super::foley::{Flutter, whistle};
use super::reverb::Reverb;
use super::signal::{BandPass, Noise, OnePole};

/// No simple fraction of the tune's length, so the two meet differently each time round.
const SECONDS: f32 = 41.0;
const RATE: f32 = LOOP_RATE as f32;
const WIND_VOLUME: f32 = 0.07;

/// One bird's song, `at` so many seconds into the loop, and panned from -1 (left) to 1 (right).
struct Call {
    at: f32,
    bird: Bird,
    gain: f32,
    pan: f32,
}

const CALLS: [Call; 10] = [
    Call { at: 1.8, bird: Bird::Blackbird, gain: 0.022, pan: -0.6 },
    Call { at: 8.6, bird: Bird::Tit, gain: 0.012, pan: 0.7 },
    Call { at: 11.2, bird: Bird::Dove, gain: 0.029, pan: -0.3 },
    Call { at: 15.2, bird: Bird::Warbler, gain: 0.012, pan: 0.4 },
    Call { at: 19.0, bird: Bird::Blackbird, gain: 0.019, pan: -0.6 },
    Call { at: 22.1, bird: Bird::Blackbird, gain: 0.01, pan: 0.8 },
    Call { at: 26.3, bird: Bird::Tit, gain: 0.009, pan: -0.8 },
    Call { at: 29.4, bird: Bird::Dove, gain: 0.019, pan: 0.5 },
    Call { at: 34.8, bird: Bird::Warbler, gain: 0.009, pan: -0.4 },
    Call { at: 38.1, bird: Bird::Blackbird, gain: 0.014, pan: 0.2 },
];

/// The sound of the wood, as a seamless loop.
pub fn ambience() -> Clip {
    let mut clip = wind();
    let mut random = Noise::new(3);
    for Call { mut at, bird, gain, pan } in CALLS {
        for syllable in bird.song(&mut random) {
            let sound = whistle(&syllable.contour, syllable.seconds, RATE);
            clip.mix_looped(at, &sound, gain * random.between(0.7, 1.0), pan);
            at += syllable.seconds + syllable.pause;
        }
    }
    // Plenty of echo is what puts the birds at a distance.
    let mut reverb = Reverb::new(1.5, 0.45, RATE);
    clip.filter_looped(|_, frame| reverb.process(frame));
    clip
}

/// The noise is laid down first and filtered in place, so that the filters can hear round the loop.
fn wind() -> Clip {
    /// Gusts change so slowly that they need working out only once in so many frames.
    const GUST_FRAMES: usize = 64;
    let mut clip = Clip::silence(LOOP_RATE, SECONDS);
    let mut noise = Noise::new(5);
    clip.filter(|_, _| [noise.sample(), noise.sample()]);

    let length = clip.frames.len() as f32;
    let mut left_wind = WindFilter::new();
    let mut right_wind = WindFilter::new();
    let mut left_gust = 0.0;
    let mut right_gust = 0.0;
    clip.filter_looped(|index, [left, right]| {
        if index.is_multiple_of(GUST_FRAMES) {
            // Each gust reaches the right about a second after the left.
            let progress = index as f32 / length;
            left_gust = gust(progress);
            right_gust = gust(progress - 0.02);
        }
        [left_wind.blow(left, left_gust), right_wind.blow(right, right_gust)]
    });
    clip
}

/// From 0 to 1. Each wave fits the loop a whole number of times, so the end meets the start.
fn gust(progress: f32) -> f32 {
    let wave = |cycles: f32, phase: f32| (TAU * (cycles * progress + phase)).sin();
    0.5 + 0.24 * wave(3.0, 0.8) + 0.17 * wave(5.0, 0.35) + 0.09 * wave(11.0, 0.6)
}

/// What one ear hears of the wind: a low breath, and leaves that stir only in the gusts.
struct WindFilter {
    breath: BandPass,
    leaves: BandPass,
    flutter: Flutter,
    distance: [OnePole; 2],
}

impl WindFilter {
    fn new() -> Self {
        Self {
            breath: BandPass::new(0.9, RATE),
            leaves: BandPass::new(0.8, RATE),
            flutter: Flutter::new(RATE),
            distance: [OnePole::new(2000.0, RATE), OnePole::new(2000.0, RATE)],
        }
    }

    fn blow(&mut self, noise: f32, gust: f32) -> f32 {
        let breath = self.breath.pass(noise, 220.0 + 300.0 * gust) * (0.6 + 0.5 * gust);
        let leaves = self.leaves.pass(noise, 1700.0) * self.flutter.strength(noise);
        // Treble is lost on the way, and all the hiss with it.
        let [near, far] = &mut self.distance;
        WIND_VOLUME * far.low_pass(near.low_pass(breath + 0.55 * gust * gust * leaves))
    }
}

#[derive(Clone, Copy)]
enum Bird {
    /// A leisurely warble, never the same twice.
    Blackbird,
    /// Two notes, see-sawing.
    Tit,
    /// A run that trickles down.
    Warbler,
    /// Five low coos, on a note of the tune's scale.
    Dove,
}

struct Syllable {
    /// The pitches that it slides through, in hertz.
    contour: [f32; 3],
    seconds: f32,
    pause: f32,
}

impl Bird {
    fn song(self, random: &mut Noise) -> Vec<Syllable> {
        match self {
            Self::Blackbird => (0..6)
                .map(|_| {
                    let pitch = random.between(1600.0, 2500.0);
                    Syllable {
                        contour: [(); 3].map(|()| pitch * random.between(0.84, 1.18)),
                        seconds: random.between(0.08, 0.24),
                        pause: random.between(0.02, 0.1),
                    }
                })
                .collect(),
            Self::Tit => [3500.0, 2650.0]
                .repeat(random.between(3.0, 5.0) as usize)
                .into_iter()
                .map(|pitch| Syllable {
                    contour: [pitch * 1.06, pitch, pitch * 0.98],
                    seconds: random.between(0.1, 0.12),
                    pause: 0.07,
                })
                .collect(),
            Self::Warbler => (0..12)
                .map(|step| {
                    let pitch = (3600.0 - 105.0 * step as f32) * random.between(0.97, 1.03);
                    Syllable {
                        contour: [pitch * 0.9, pitch * 1.08, pitch * 0.85],
                        seconds: 0.06 + 0.004 * step as f32,
                        pause: 0.045,
                    }
                })
                .collect(),
            Self::Dove => [(0.25, 0.08), (0.5, 0.1), (0.28, 0.3), (0.22, 0.06), (0.3, 0.0)]
                .map(|(seconds, pause)| Syllable { contour: [415.0, 455.0, 410.0], seconds, pause })
                .into(),
        }
    }
}
