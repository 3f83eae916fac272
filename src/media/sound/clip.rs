//! A stretch of stereo sound, and the ways to mix into it and to filter it.

use std::f32::consts::FRAC_PI_4;

/// Enough for anything as mellow as the loops, in half the memory of the usual rate.
pub const LOOP_RATE: u32 = 22_050;

/// Longer than any of our filters or reverbs remembers.
const RUN_UP_SECONDS: f32 = 4.0;

/// Stereo sound, as left and right samples between -1 and 1.
pub struct Clip {
    pub sample_rate: u32,
    pub frames: Vec<[f32; 2]>,
}

impl Clip {
    pub(super) fn silence(sample_rate: u32, seconds: f32) -> Self {
        Self { sample_rate, frames: vec![[0.0; 2]; (seconds * sample_rate as f32) as usize] }
    }

    pub(super) fn rate(&self) -> f32 {
        self.sample_rate as f32
    }

    /// Adds a mono sound `at` so many seconds, panned from -1 (left) to 1 (right).
    /// Whatever runs past the end is lost.
    pub(super) fn mix(&mut self, at: f32, sound: &[f32], gain: f32, pan: f32) {
        self.add((at * self.rate()) as usize, sound, gain, pan);
    }

    /// Like [`Self::mix`], but whatever runs past the end rings on at the start.
    pub(super) fn mix_looped(&mut self, at: f32, sound: &[f32], gain: f32, pan: f32) {
        let length = self.frames.len();
        let start = ((at * self.rate()) as isize).rem_euclid(length as isize) as usize;
        let (head, tail) = sound.split_at(sound.len().min(length - start));
        self.add(start, head, gain, pan);
        self.add(0, tail, gain, pan);
    }

    fn add(&mut self, start: usize, sound: &[f32], gain: f32, pan: f32) {
        // Sine and cosine keep the power the same wherever the sound stands.
        let (right, left) = ((pan + 1.0) * FRAC_PI_4).sin_cos();
        for (frame, sample) in self.frames[start..].iter_mut().zip(sound) {
            frame[0] += sample * gain * left;
            frame[1] += sample * gain * right;
        }
    }

    /// Replaces each frame with what `filter` makes of its index and its samples.
    pub(super) fn filter(&mut self, mut filter: impl FnMut(usize, [f32; 2]) -> [f32; 2]) {
        for (index, frame) in self.frames.iter_mut().enumerate() {
            *frame = filter(index, *frame);
        }
    }

    /// Like [`Self::filter`], but the filter hears the end first. It then starts in the state in
    /// which it will finish, so the loop has no seam and needs neither a copy nor a crossfade.
    pub(super) fn filter_looped(&mut self, mut filter: impl FnMut(usize, [f32; 2]) -> [f32; 2]) {
        let length = self.frames.len();
        for index in length - (RUN_UP_SECONDS * self.rate()) as usize..length {
            filter(index, self.frames[index]);
        }
        self.filter(filter);
    }
}
