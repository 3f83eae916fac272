//! Brings an effect to a chosen loudness, so that none has to be balanced by hand.

use super::Clip;
use super::signal::OnePole;

/// Leaves room for the loops and several effects at once, and for peaks between the samples.
const CEILING: f32 = 0.33;
/// The span over which the ear sums a short sound.
const MOMENT_SECONDS: f32 = 0.4;

/// Scales a clip until its loudest moment is at `lufs`, or its peak is at the ceiling.
pub fn normalise(clip: &mut Clip, lufs: f32) {
    let peak = clip.frames.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak));
    let gain = 10_f32.powf((lufs - loudest_moment(clip)) / 20.0).min(CEILING / peak);
    clip.filter(|_, [left, right]| [left * gain, right * gain]);
}

/// The greatest momentary loudness of ITU-R BS.1770, with a simpler filter than the standard's.
fn loudest_moment(clip: &Clip) -> f32 {
    let mut left_filter = KWeighting::new(clip.rate());
    let mut right_filter = KWeighting::new(clip.rate());
    let power = |&[left, right]: &[f32; 2]| left_filter.power(left) + right_filter.power(right);
    let powers: Vec<f32> = clip.frames.iter().map(power).collect();
    let window = (MOMENT_SECONDS * clip.rate()) as usize;
    let mut energy = 0.0;
    let mut greatest = 0.0_f32;
    for (index, power) in powers.iter().enumerate() {
        energy += power - index.checked_sub(window).map_or(0.0, |old| powers[old]);
        greatest = greatest.max(energy);
    }
    10.0 * (greatest / window as f32).log10() - 0.691
}

/// A filter that imitates hearing, which is dull to deep bass and about 4 dB keener to treble.
struct KWeighting {
    bass: OnePole,
    treble: OnePole,
}

impl KWeighting {
    fn new(rate: f32) -> Self {
        Self { bass: OnePole::new(55.0, rate), treble: OnePole::new(2200.0, rate) }
    }

    fn power(&mut self, sample: f32) -> f32 {
        let sample = self.bass.high_pass(sample);
        let heard = sample + 0.8 * self.treble.high_pass(sample);
        heard * heard
    }
}
