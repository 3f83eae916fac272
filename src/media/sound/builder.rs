//! Builds one effect: mixes its sounds at their times, then adds reverb and sets its loudness.

use super::instruments::Instrument;
use super::notation::{hertz, notes};
use super::reverb::Reverb;
use super::signal::{OnePole, ease};
use super::{Clip, foley, loudness};

const SAMPLE_RATE: u32 = 32_000;
const RATE: f32 = SAMPLE_RATE as f32;

/// A builder for one effect. Each method mixes in a [`foley`] sound or a phrase, `at` some second.
pub struct Builder(Clip);

impl Builder {
    pub fn lasting(seconds: f32) -> Self {
        Self(Clip::silence(SAMPLE_RATE, seconds))
    }

    /// A line of notation, with each step lasting `step` seconds.
    pub fn phrase(self, at: f32, gain: f32, instrument: Instrument, step: f32, line: &str) -> Self {
        notes(line).iter().fold(self, |effect, note| {
            let sound = instrument.play(note.hertz, note.steps as f32 * step, RATE);
            effect.mix(at + note.start as f32 * step, gain, &sound)
        })
    }

    pub fn knock(self, at: f32, gain: f32, note: &str, seconds: f32) -> Self {
        self.mix(at, gain, &foley::knock(hertz(note), seconds, RATE))
    }

    pub fn boing(self, at: f32, gain: f32, note: &str, seconds: f32) -> Self {
        self.mix(at, gain, &foley::boing(hertz(note), seconds, RATE))
    }

    pub fn whistle(self, at: f32, gain: f32, through: &str, seconds: f32) -> Self {
        self.mix(at, gain, &foley::whistle(&contour(through), seconds, RATE))
    }

    pub fn plop(self, at: f32, gain: f32, through: &str, seconds: f32) -> Self {
        self.mix(at, gain, &foley::plop(&contour(through), seconds, RATE))
    }

    pub fn swish(self, at: f32, gain: f32, hertz: &[f32], seconds: f32) -> Self {
        self.mix(at, gain, &foley::rush(hertz, 0.15, seconds, RATE))
    }

    pub fn rustle(self, at: f32, gain: f32, hertz: &[f32], seconds: f32) -> Self {
        self.mix(at, gain, &foley::rush(hertz, 1.0, seconds, RATE))
    }

    fn mix(mut self, at: f32, gain: f32, sound: &[f32]) -> Self {
        self.0.mix(at, sound, gain, 0.0);
        self
    }

    /// Gives the effect a little reverb, takes out any DC offset, and ends it in silence.
    pub fn finish(self, lufs: f32) -> Clip {
        let Self(mut clip) = self;
        let mut offset = OnePole::new(40.0, RATE);
        let mut reverb = Reverb::new(0.6, 0.13, RATE);
        let last = (clip.frames.len() - 1) as f32;
        // Everything was mixed in the centre, so either channel is the whole sound.
        clip.filter(|index, [sample, _]| {
            let [left, right] = reverb.process([offset.high_pass(sample); 2]);
            let gain = ease((last - index as f32) / (0.25 * last));
            [left * gain, right * gain]
        });
        loudness::normalise(&mut clip, lufs);
        clip
    }
}

fn contour(line: &str) -> Vec<f32> {
    line.split_whitespace().map(hertz).collect()
}
