//! Measures the sound as a broadcaster's meter would. `--nocapture` shows the figures.

use std::sync::LazyLock;

use ebur128::{EbuR128, Mode};

use super::instruments::Instrument;
use super::notation::{hertz, steps};
use super::sheet_music::SECTIONS;
use super::{Clip, Effect, ambience, tune};

static TUNE: LazyLock<Clip> = LazyLock::new(tune);
static AMBIENCE: LazyLock<Clip> = LazyLock::new(ambience);

fn meter(clip: &Clip, mode: Mode) -> EbuR128 {
    let mut meter = EbuR128::new(2, clip.sample_rate, mode).unwrap();
    meter.add_frames_f32(clip.frames.as_flattened()).unwrap();
    meter
}

fn true_peak(clip: &Clip) -> f64 {
    let meter = meter(clip, Mode::TRUE_PEAK);
    meter.true_peak(0).unwrap().max(meter.true_peak(1).unwrap())
}

/// The meter starts out full of silence, which pads a short effect to its 400 ms.
fn loudest_moment(clip: &Clip) -> f64 {
    let mut meter = EbuR128::new(2, clip.sample_rate, Mode::M).unwrap();
    let mut loudest = f64::NEG_INFINITY;
    for chunk in clip.frames.chunks(clip.sample_rate as usize / 100) {
        meter.add_frames_f32(chunk.as_flattened()).unwrap();
        loudest = loudest.max(meter.loudness_momentary().unwrap());
    }
    loudest
}

fn seconds(clip: &Clip) -> f32 {
    clip.frames.len() as f32 / clip.rate()
}

fn channel(clip: &Clip, side: usize) -> Vec<f32> {
    clip.frames.iter().map(|frame| frame[side]).collect()
}

fn dc_offset(clip: &Clip) -> f32 {
    let offset = |side| (channel(clip, side).iter().sum::<f32>() / clip.frames.len() as f32).abs();
    offset(0).max(offset(1))
}

fn differences(samples: &[f32]) -> Vec<f32> {
    samples.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

/// The size that nineteen in twenty of the changes keep within.
fn usual_size(changes: &[f32]) -> f32 {
    let mut sizes: Vec<f32> = changes.iter().map(|change| change.abs()).collect();
    sizes.sort_by(f32::total_cmp);
    sizes[sizes.len() * 19 / 20]
}

#[test]
fn effects_are_listed_in_order() {
    for (index, effect) in Effect::ALL.into_iter().enumerate() {
        assert_eq!(effect as usize, index);
    }
}

#[test]
fn effects_are_evenly_loud_and_leave_headroom() {
    for effect in Effect::ALL {
        let clip = effect.clip();
        let name = format!("{effect:?}");
        let length = seconds(&clip);
        let loudness = loudest_moment(&clip);
        let peak = true_peak(&clip);
        println!("{name:9} {length:.2} s, {loudness:.1} LUFS, true peak {peak:.3}");
        let target = if effect.is_quiet() { -30.0 } else { -23.0 };
        assert!((loudness - target).abs() <= 1.5, "{name} is at {loudness} LUFS");
        assert!(peak <= 0.35, "{name} peaks at {peak}");
    }
}

#[test]
fn effects_start_and_end_in_silence_with_no_offset() {
    for effect in Effect::ALL {
        let clip = effect.clip();
        let ending = &clip.frames[clip.frames.len() - 16..];
        assert_eq!(clip.frames[0], [0.0; 2], "{effect:?}");
        assert!(ending.as_flattened().iter().all(|sample| sample.abs() < 1e-4), "{effect:?}");
        assert!(dc_offset(&clip) < 1e-4, "{effect:?} is offset by {}", dc_offset(&clip));
    }
}

#[test]
fn loops_stay_in_the_background() {
    for (name, clip, lengths, target, ceiling) in [
        ("tune", &*TUNE, 100.0..115.0, -26.0, 0.22),
        ("ambience", &*AMBIENCE, 35.0..45.0, -38.0, 0.08),
    ] {
        let meter = meter(clip, Mode::I | Mode::LRA);
        let loudness = meter.loudness_global().unwrap();
        let range = meter.loudness_range().unwrap();
        let length = seconds(clip);
        let peak = true_peak(clip);
        println!("{name} {length:.1} s, {loudness:.1} LUFS, range {range:.1} LU, peak {peak:.3}");
        assert!(lengths.contains(&length), "{name}");
        assert!((loudness - target).abs() <= 1.0, "{name}");
        assert!(range < 6.0, "{name}");
        assert!(peak < ceiling, "{name}");
        assert!(dc_offset(clip) < 1e-4, "{name}");
    }
}

#[test]
fn loops_do_not_click_at_the_seam() {
    // Noise is sometimes steep by chance, so about one seed in five for the wind would fail here.
    // Only these frames either side are compared, or a loud passage would excuse a click.
    const NEAR: usize = 500;
    for (name, clip) in [("tune", &*TUNE), ("ambience", &*AMBIENCE)] {
        for (side, ear) in ["left", "right"].into_iter().enumerate() {
            let samples = channel(clip, side);
            let slopes =
                differences(&[&samples[samples.len() - NEAR..], &samples[..NEAR]].concat());
            let bends = differences(&slopes);
            // One step crosses the seam, and the slope changes on either side of it.
            for (what, changes, crossing) in [("step", slopes, 1), ("change of slope", bends, 2)] {
                let seam = &changes[NEAR - crossing..NEAR];
                let seam = seam.iter().fold(0.0, |most, change| change.abs().max(most));
                let usual = usual_size(&changes);
                println!("{name}, {ear}: {what} {seam:.5} at the seam, usually up to {usual:.5}");
                assert!(seam <= usual, "{name} clicks");
            }
        }
    }
}

#[test]
fn the_busiest_moments_do_not_clip() {
    use Effect::*;
    // As if the loops both peaked at the very same instant.
    let background = true_peak(&TUNE) + true_peak(&AMBIENCE);
    for effects in [
        &[Reveal, Scamper, Land, Bonk, StoodUp, Tick][..],
        &[Whoosh, Nut, Berry, Bug, Flower, Tick],
        &[Lose, Steal, CardEvent, Whoosh, Nut, Tick],
        &[Rattle, Settle, Bonk, Hoot, Tick],
        &[Hop, Lap, Category, Ladybug, DarkBug, Fanfare, Tick],
    ] {
        let mut mix = Clip::silence(Tick.clip().sample_rate, 3.0);
        for effect in effects {
            for (sum, [left, right]) in mix.frames.iter_mut().zip(effect.clip().frames) {
                *sum = [sum[0] + left, sum[1] + right];
            }
        }
        let peak = background + true_peak(&mix);
        println!("{effects:?} over both loops: true peak {peak:.3}");
        assert!(peak < 1.0, "{effects:?}");
    }
}

#[test]
fn every_line_of_the_score_fills_its_section() {
    for section in &SECTIONS {
        for (_, line) in section.descant.into_iter().chain([section.melody]) {
            assert_eq!(steps(line).count(), section.quavers(), "{line}");
        }
    }
}

#[test]
fn instruments_are_in_tune() {
    use Instrument::*;
    const RATE: f32 = 22_050.0;
    assert!((hertz("C4") - 261.63).abs() < 0.01);
    for instrument in [Marimba, Kalimba, Chime, Guitar, Flute, Harmonium] {
        for pitch in ["G2", "F#3", "E4", "G5"].map(hertz) {
            let note = instrument.play(pitch, 1.0, RATE);
            // One bin of a Fourier transform, so many cents from the pitch.
            let strength = |cents: i32| {
                let turn = std::f32::consts::TAU * pitch * (cents as f32 / 1200.0).exp2() / RATE;
                let (sin, cos) =
                    note.iter().enumerate().fold((0.0, 0.0), |sum, (index, sample)| {
                        let (sin, cos) = (turn * index as f32).sin_cos();
                        (sum.0 + sample * sin, sum.1 + sample * cos)
                    });
                f32::hypot(sin, cos)
            };
            assert!(strength(0) > strength(-10).max(strength(10)), "{pitch} Hz");
        }
    }
}
