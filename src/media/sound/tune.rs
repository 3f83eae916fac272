//! Performs the sheet music as a loop, with a player's small unevenness.

use super::Clip;
use super::clip::LOOP_RATE;
use super::instruments::Instrument;
use super::notation::{hertz, notes, steps};
use super::reverb::Reverb;
use super::sheet_music::{Melody, QUAVER_SECONDS, QUAVERS_IN_A_BAR, SECTIONS, Section};
use super::signal::Noise;

const VOLUME: f32 = 0.082;
const DESCANT_STRENGTH: f32 = 0.42;
/// Keeps the first note's attack on this side of the seam, however early it is played.
const LEAD_IN_SECONDS: f32 = 0.05;

/// The music, as a seamless loop.
pub fn tune() -> Clip {
    let quavers: usize = SECTIONS.iter().map(Section::quavers).sum();
    let mut performance = Performance {
        clip: Clip::silence(LOOP_RATE, quavers as f32 * QUAVER_SECONDS),
        random: Noise::new(1),
        section_start: 0,
    };
    for section in &SECTIONS {
        performance.play_section(section);
    }
    let mut clip = performance.clip;
    let mut reverb = Reverb::new(1.7, 0.25, clip.rate());
    clip.filter_looped(|_, frame| reverb.process(frame));
    clip
}

struct Performance {
    clip: Clip,
    random: Noise,
    /// In quavers.
    section_start: usize,
}

impl Performance {
    fn play_section(&mut self, section: &Section) {
        self.pick_chords(section);
        if section.sustained {
            self.sustain_chords(section);
        }
        self.play_line(section.melody, 1.0);
        if let Some(descant) = section.descant {
            self.play_line(descant, DESCANT_STRENGTH);
        }
        self.section_start += section.quavers();
    }

    fn play_line(&mut self, (instrument, line): Melody, strength: f32) {
        for note in notes(line) {
            let strength = strength * accent(note.start);
            self.play(instrument, note.hertz, note.start as f32, note.steps as f32, strength);
        }
    }

    fn pick_chords(&mut self, section: &Section) {
        /// In quavers: fingers never meet their strings quite together.
        const STRUM: f32 = 0.07;
        let picking: Vec<&str> = steps(section.picking).collect();
        for quaver in 0..section.quavers() {
            let chord = section.chords[quaver / QUAVERS_IN_A_BAR];
            let strings = picking[quaver % picking.len()];
            // Strings ring until the chord changes.
            let length = (QUAVERS_IN_A_BAR - quaver % QUAVERS_IN_A_BAR) as f32;
            for (finger, string) in strings.chars().filter_map(|c| c.to_digit(10)).enumerate() {
                let pitch = hertz(chord[string as usize - 1]);
                let start = quaver as f32 + finger as f32 * STRUM;
                let weight = if string == 1 { 1.0 } else { 0.8 / (strings.len() as f32).sqrt() };
                self.play(Instrument::Guitar, pitch, start, length, weight * accent(quaver));
            }
        }
    }

    fn sustain_chords(&mut self, section: &Section) {
        for (bar, chord) in section.chords.iter().enumerate() {
            // Each chord swells from just before its bar, as the last one fades.
            let start = (bar * QUAVERS_IN_A_BAR) as f32 - 0.3;
            let length = QUAVERS_IN_A_BAR as f32 - 0.5;
            for name in &chord[2..] {
                self.play(Instrument::Harmonium, hertz(name), start, length, 1.0);
            }
        }
    }

    /// `start` and `length` are in quavers, from the start of the section.
    fn play(&mut self, instrument: Instrument, hertz: f32, start: f32, length: f32, strength: f32) {
        let (gain, pan) = gain_and_pan(instrument);
        let gain = VOLUME * gain * strength * self.random.between(0.9, 1.05);
        let on_time = LEAD_IN_SECONDS + (self.section_start as f32 + start) * QUAVER_SECONDS;
        let at = on_time + self.random.between(-0.009, 0.009);
        let note = instrument.play(hertz, length * QUAVER_SECONDS, self.clip.rate());
        self.clip.mix_looped(at, &note, gain, pan);
    }
}

/// Six-eight leans on its first quaver, and a little on its fourth.
fn accent(quaver: usize) -> f32 {
    [1.0, 0.8, 0.86, 0.95, 0.8, 0.86][quaver % QUAVERS_IN_A_BAR]
}

/// How loud each instrument is in the mix, and where it sits from left to right.
fn gain_and_pan(instrument: Instrument) -> (f32, f32) {
    match instrument {
        Instrument::Marimba => (1.4, 0.1),
        Instrument::Kalimba => (1.2, 0.12),
        Instrument::Chime => (1.3, 0.25),
        Instrument::Guitar => (1.15, -0.25),
        Instrument::Flute => (0.82, 0.08),
        Instrument::Harmonium => (0.22, -0.1),
    }
}
