//! The smallest parts of a synthesiser: noise, a sine wave, two filters and a fade.

use std::f32::consts::TAU;

/// Seeded white noise (xorshift), so that every start of the game sounds the same.
pub struct Noise(u32);

impl Noise {
    pub fn new(seed: u32) -> Self {
        // Xorshift is slow to leave a small state, and never leaves zero.
        Self(seed.wrapping_mul(0x9E37_79B9) | 1)
    }

    /// From -1 to 1.
    pub fn sample(&mut self) -> f32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0.cast_signed() as f32 / i32::MAX as f32
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * (self.sample() + 1.0) / 2.0
    }
}

/// A sine oscillator. It steps round a circle: far cheaper than `sin`, and free to change pitch.
pub struct Sine {
    radians_per_hertz: f32,
    sin: f32,
    cos: f32,
}

impl Sine {
    pub fn new(rate: f32) -> Self {
        Self { radians_per_hertz: TAU / rate, sin: 0.0, cos: 1.0 }
    }

    /// In tune up to a quarter of the sample rate.
    pub fn sample(&mut self, hertz: f32) -> f32 {
        let angle = hertz * self.radians_per_hertz;
        // The chord of the angle, 2 sin(angle / 2), by the start of its series.
        let step = angle * (1.0 - angle * angle * (1.0 / 24.0));
        self.sin += step * self.cos;
        self.cos -= step * self.sin;
        self.sin
    }
}

/// A gentle filter of one pole.
pub struct OnePole {
    pull: f32,
    level: f32,
}

impl OnePole {
    pub fn new(hertz: f32, rate: f32) -> Self {
        Self { pull: 1.0 - (-TAU * hertz / rate).exp(), level: 0.0 }
    }

    pub fn low_pass(&mut self, sample: f32) -> f32 {
        self.level += self.pull * (sample - self.level);
        self.level
    }

    pub fn high_pass(&mut self, sample: f32) -> f32 {
        sample - self.low_pass(sample)
    }
}

/// A state-variable band-pass filter, which can be swept while it sounds.
pub struct BandPass {
    radians_per_hertz: f32,
    width: f32,
    low: f32,
    band: f32,
}

impl BandPass {
    /// `width` is a fraction of the centre frequency: 0.1 whistles and 1 only colours.
    pub fn new(width: f32, rate: f32) -> Self {
        Self { radians_per_hertz: TAU / rate, width, low: 0.0, band: 0.0 }
    }

    /// Stable for centres up to a sixth of the sample rate.
    pub fn pass(&mut self, sample: f32, hertz: f32) -> f32 {
        let step = hertz * self.radians_per_hertz;
        self.low += step * self.band;
        self.band += step * (sample - self.low - self.width * self.band);
        self.band * self.width
    }
}

/// Eases a sound in and out over so many samples, since a sudden edge is heard as a click.
pub fn fade(sound: &mut [f32], attack: f32, release: f32) {
    for (index, sample) in sound.iter_mut().take(attack as usize).enumerate() {
        *sample *= ease(index as f32 / attack);
    }
    for (index, sample) in sound.iter_mut().rev().take(release as usize).enumerate() {
        *sample *= ease(index as f32 / release);
    }
}

/// Smoothstep: level at 0 and from 1 on.
pub fn ease(progress: f32) -> f32 {
    let progress = progress.clamp(0.0, 1.0);
    progress * progress * (3.0 - 2.0 * progress)
}

/// What to multiply by at each of so many steps in order to fall by 60 dB, which is to die away.
pub fn decay_over(steps: f32) -> f32 {
    0.001_f32.powf(1.0 / steps)
}
