//! The instruments: struck bars, a plucked string and two winds, each playing one mono note.

use std::f32::consts::{PI, TAU};

use super::signal::{BandPass, Noise, OnePole, Sine, decay_over, ease, fade};

/// Overtones above this are left out, to keep the sound warm.
const SHRILL_HERTZ: f32 = 5500.0;

/// A synthesised instrument.
#[derive(Clone, Copy)]
pub enum Instrument {
    Marimba,
    Kalimba,
    Chime,
    Guitar,
    Flute,
    Harmonium,
}

/// One of the sine waves in the sound of a struck thing.
pub struct Partial {
    /// Its frequency, as a multiple of the note's.
    pub ratio: f32,
    pub gain: f32,
    /// How long it takes to die away.
    pub seconds: f32,
}

/// A marimba's bars are carved until their overtones are four and ten times the note.
const MARIMBA: &[Partial] = &[
    Partial { ratio: 1.0, gain: 1.0, seconds: 1.9 },
    Partial { ratio: 4.0, gain: 0.3, seconds: 0.4 },
    Partial { ratio: 9.9, gain: 0.06, seconds: 0.1 },
];

/// A tine, fixed at one end, has a brief high ping; its box adds the octave and the twelfth.
const KALIMBA: &[Partial] = &[
    Partial { ratio: 1.0, gain: 1.0, seconds: 2.8 },
    Partial { ratio: 2.0, gain: 0.14, seconds: 1.3 },
    Partial { ratio: 3.0, gain: 0.06, seconds: 0.7 },
    Partial { ratio: 6.1, gain: 0.16, seconds: 0.16 },
];

/// The first two partials beat against each other, which is the shimmer.
const CHIME: &[Partial] = &[
    Partial { ratio: 1.0, gain: 0.75, seconds: 1.8 },
    Partial { ratio: 1.003, gain: 0.25, seconds: 1.8 },
    Partial { ratio: 2.76, gain: 0.12, seconds: 0.4 },
    Partial { ratio: 5.4, gain: 0.03, seconds: 0.12 },
];

impl Instrument {
    /// A note `held` for so many seconds, followed by its release.
    pub fn play(self, hertz: f32, held: f32, rate: f32) -> Vec<f32> {
        let (attack, release) = self.attack_and_release();
        let length = ((held + release) * rate) as usize;
        let mut note = match self {
            Self::Marimba => strike(MARIMBA, hertz, length, rate),
            Self::Kalimba => strike(KALIMBA, hertz, length, rate),
            Self::Chime => strike(CHIME, hertz, length, rate),
            Self::Guitar => pluck(hertz, length, rate),
            Self::Flute => blow(hertz, length, rate),
            Self::Harmonium => drone(hertz, length, rate),
        };
        fade(&mut note, attack * rate, release * rate);
        note
    }

    fn attack_and_release(self) -> (f32, f32) {
        match self {
            Self::Marimba => (0.003, 0.45),
            Self::Kalimba => (0.003, 0.42),
            Self::Chime => (0.002, 0.7),
            Self::Guitar => (0.005, 0.3),
            Self::Flute => (0.06, 0.09),
            Self::Harmonium => (0.6, 0.55),
        }
    }
}

/// Modal synthesis: a struck thing is a few sine waves, each dying at its own pace.
pub fn strike(partials: &[Partial], hertz: f32, length: usize, rate: f32) -> Vec<f32> {
    let mut sound = vec![0.0; length];
    for partial in partials.iter().filter(|partial| partial.ratio * hertz < SHRILL_HERTZ) {
        let mut sine = Sine::new(rate);
        let mut gain = partial.gain;
        let decay = decay_over(partial.seconds * rate);
        // Stopping at -90 dB saves time and keeps clear of slow denormal numbers.
        for sample in sound.iter_mut().take((1.5 * partial.seconds * rate) as usize) {
            *sample += gain * sine.sample(partial.ratio * hertz);
            gain *= decay;
        }
    }
    sound
}

/// Karplus-Strong: one period of the string's shape goes round and round, mellowing each time.
fn pluck(hertz: f32, length: usize, rate: f32) -> Vec<f32> {
    const SUSTAIN_SECONDS: f32 = 4.5;
    // Averaging delays by half a sample. An all-pass filter makes up the fraction that is left,
    // without which the high notes would be out of tune.
    let delay = rate / hertz - 0.5;
    let period = (delay - 0.3) as usize;
    let fraction = delay - period as f32;
    let tuning = (1.0 - fraction) / (1.0 + fraction);
    let decay = decay_over(SUSTAIN_SECONDS * hertz);

    let mut sound = string_shape(hertz, period + 1, rate);
    sound.resize(length, 0.0);
    let mut last_average = (sound[0] + sound[period]) / 2.0;
    for index in period + 1..length {
        let average = decay * (sound[index - period] + sound[index - period - 1]) / 2.0;
        sound[index] = last_average + tuning * (average - sound[index - 1]);
        last_average = average;
    }
    let mut body = OnePole::new(2200.0, rate);
    sound.iter_mut().for_each(|sample| *sample = body.low_pass(*sample));
    sound
}

/// Starting from harmonics rather than the usual noise gives a fingertip on nylon, not a twang.
fn string_shape(hertz: f32, length: usize, rate: f32) -> Vec<f32> {
    const PLUCKED_AT: f32 = 0.19;
    let mut shape = vec![0.0; length];
    for harmonic in (1..=14).map(|number| number as f32) {
        let gain = (harmonic * PI * PLUCKED_AT).sin() / harmonic.powf(1.35);
        for (index, sample) in shape.iter_mut().enumerate() {
            // Staggered phases spread the wave out, so that it is no spike.
            *sample += gain * (harmonic * (TAU * hertz * index as f32 / rate + harmonic)).sin();
        }
    }
    shape
}

/// A wooden flute: a nearly pure tone, a puff of breath, and vibrato once the note has settled.
fn blow(hertz: f32, length: usize, rate: f32) -> Vec<f32> {
    let mut pipe = Sine::new(rate);
    let mut vibrato = Sine::new(rate);
    let mut noise = Noise::new(hertz as u32 + length as u32);
    let mut breath = BandPass::new(0.3, rate);
    let mut soften = OnePole::new(2500.0, rate);
    let mut puff = 1.0;
    let puff_decay = decay_over(0.3 * rate);
    (0..length)
        .map(|index| {
            let seconds = index as f32 / rate;
            let waver = vibrato.sample(4.9) * ease((seconds - 0.25) * 2.0);
            let tone = pipe.sample(hertz * (1.0 + 0.005 * waver - 0.008 * puff));
            // Chebyshev polynomials turn a sine wave into its own harmonics.
            let second = 2.0 * tone * tone - 1.0;
            let third = tone * (2.0 * second - 1.0);
            let air = breath.pass(noise.sample(), 2.0 * hertz) * (0.13 + 0.5 * puff);
            puff *= puff_decay;
            let strength = (1.0 + 0.09 * waver) * (1.0 - 0.3 * ease(seconds * 0.5));
            soften.low_pass(tone + 0.2 * second + 0.1 * third + air) * strength
        })
        .collect()
}

/// Two soft reeds, a little out of tune with each other for warmth.
fn drone(hertz: f32, length: usize, rate: f32) -> Vec<f32> {
    let mut main = Sine::new(rate);
    let mut sharp = Sine::new(rate);
    (0..length)
        .map(|_| {
            let sharp = sharp.sample(hertz * 1.004);
            0.7 * main.sample(hertz) + 0.2 * sharp + 0.25 * (2.0 * sharp * sharp - 1.0)
        })
        .collect()
}
