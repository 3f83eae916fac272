//! Mono sounds that are not notes: knocks, whistles, rushes of air and a spring.

use super::instruments::{Partial, strike};
use super::signal::{BandPass, Noise, OnePole, Sine, decay_over, fade};

/// Hollow wood that rings for so many `seconds`: a die when high, a coconut when low.
pub fn knock(hertz: f32, seconds: f32, rate: f32) -> Vec<f32> {
    let partials = [
        Partial { ratio: 1.0, gain: 1.0, seconds },
        Partial { ratio: 1.58, gain: 0.35, seconds: seconds * 0.35 },
        Partial { ratio: 2.57, gain: 0.4, seconds: seconds * 0.25 },
        Partial { ratio: 4.13, gain: 0.2, seconds: seconds * 0.12 },
    ];
    let mut sound = strike(&partials, hertz, (seconds * rate) as usize, rate);
    fade(&mut sound, 0.0007 * rate, 0.2 * seconds * rate);
    sound
}

/// A round tone that swells and slides through the pitches of `contour`: a bird, or an owl.
pub fn whistle(contour: &[f32], seconds: f32, rate: f32) -> Vec<f32> {
    let mut sound = slide(contour, seconds, rate);
    fade(&mut sound, 0.3 * seconds * rate, 0.55 * seconds * rate);
    sound
}

/// A sliding tone that starts at once and dies: a drip if it rises, a thump if it falls.
pub fn plop(contour: &[f32], seconds: f32, rate: f32) -> Vec<f32> {
    let mut sound = slide(contour, seconds, rate);
    let mut gain = 1.0;
    let decay = decay_over(2.0 * seconds * rate);
    for sample in &mut sound {
        *sample *= gain;
        gain *= decay;
    }
    fade(&mut sound, 0.003 * rate, 0.4 * seconds * rate);
    sound
}

/// A cartoon spring, which wobbles up to its pitch.
pub fn boing(hertz: f32, seconds: f32, rate: f32) -> Vec<f32> {
    let mut spring = Sine::new(rate);
    let mut wobble = Sine::new(rate);
    let mut sound = over(seconds, rate, |progress| {
        let slack = 1.0 - progress;
        let bend = 0.2 * slack * wobble.sample(15.0) - 0.35 * slack.powi(5);
        let tone = spring.sample(hertz * (1.0 + bend));
        // Overdriving the tone while it is loud gives it a twang.
        (tone + slack * 0.45 * tone * (4.0 * tone * tone - 3.0)) * slack * slack
    });
    fade(&mut sound, 0.008 * rate, 0.0);
    sound
}

/// Noise that swells and sweeps through the pitches of `contour`. A `grain` of 0 is smooth, like
/// air, and one of 1 flutters, like leaves.
pub fn rush(contour: &[f32], grain: f32, seconds: f32, rate: f32) -> Vec<f32> {
    let mut noise = Noise::new(contour[0] as u32);
    let mut first = BandPass::new(0.9, rate);
    let mut second = BandPass::new(0.9, rate);
    let mut flutter = Flutter::new(rate);
    let mut sound = over(seconds, rate, |progress| {
        let centre = along(contour, progress);
        // Filtered twice, since one band lets through enough treble to hiss.
        let air = second.pass(first.pass(noise.sample(), centre), centre);
        3.0 * air * (1.0 - grain + grain * flutter.strength(noise.sample()))
    });
    fade(&mut sound, 0.4 * seconds * rate, 0.55 * seconds * rate);
    sound
}

/// A filter that turns noise into the restless strength of many leaves brushing together.
pub struct Flutter {
    smoothing: [OnePole; 2],
    gain: f32,
}

impl Flutter {
    const HERTZ: f32 = 22.0;

    pub fn new(rate: f32) -> Self {
        let smoothing = [OnePole::new(Self::HERTZ, rate), OnePole::new(Self::HERTZ, rate)];
        // Smoothing takes most of the noise's power, and this gives it back.
        Self { smoothing, gain: (2.0 * rate / Self::HERTZ).sqrt() }
    }

    /// Between 0.3 and 2, and about 1 on average.
    pub fn strength(&mut self, noise: f32) -> f32 {
        let [first, second] = &mut self.smoothing;
        (0.3 + self.gain * second.low_pass(first.low_pass(noise)).abs()).min(2.0)
    }
}

fn slide(contour: &[f32], seconds: f32, rate: f32) -> Vec<f32> {
    let mut sine = Sine::new(rate);
    over(seconds, rate, |progress| {
        let tone = sine.sample(along(contour, progress));
        tone + 0.07 * (2.0 * tone * tone - 1.0)
    })
}

/// A sound of so many `seconds`, with each sample made from its progress between 0 and 1.
fn over(seconds: f32, rate: f32, mut sample: impl FnMut(f32) -> f32) -> Vec<f32> {
    let length = (seconds * rate) as usize;
    (0..length).map(|index| sample(index as f32 / length as f32)).collect()
}

/// Joins two or more evenly spaced points with straight lines.
fn along(contour: &[f32], progress: f32) -> f32 {
    let place = progress * (contour.len() - 1) as f32;
    let index = place as usize;
    contour[index] + (contour[index + 1] - contour[index]) * (place - index as f32)
}
