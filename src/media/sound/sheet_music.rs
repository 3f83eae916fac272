//! The tune as written: a lilt in G major and six-eight time, one word to a quaver.

use super::instruments::Instrument::{self, Chime, Flute, Kalimba, Marimba};

pub const QUAVERS_IN_A_BAR: usize = 6;
pub const QUAVER_SECONDS: f32 = 0.345;

/// A chord, as the notes of five guitar strings from the bass up. From chord to chord the upper
/// four move as little as they can.
pub type Chord = [&'static str; 5];

const G: Chord = ["G2", "D3", "G3", "B3", "D4"];
const G_OVER_B: Chord = ["B2", "D3", "G3", "B3", "D4"];
const AM7: Chord = ["A2", "E3", "G3", "C4", "E4"];
const C: Chord = ["C3", "E3", "G3", "C4", "E4"];
const D: Chord = ["D2", "D3", "F#3", "A3", "D4"];
const DSUS4: Chord = ["D2", "D3", "G3", "A3", "D4"];
const EM7: Chord = ["E2", "E3", "G3", "B3", "D4"];

// Picking patterns name the strings to pluck at each quaver, and repeat to fill their section.
const STROLLING: &str = "1 . 3 4 . 3 | 1 . 3 5 . 4";
const FLOWING: &str = "1 2 3 5 4 3 | 1 2 3 4 5 3";
const SKIPPING: &str = "1 . 34 2 . 45 | 1 . 34 2 4 3";
const RESTING: &str = "134 . . . . . | 13 . . 5 . .";

/// The theme runs up the tree, looks about, and stops on a question.
const QUESTION: &str = "
    D4 G4 A4 B4 -  D5 | E5 -  D5 B4 -  -  | C5 -  B4 A4 -  G4 | A4 -  -  -  .  .  |
    D4 G4 A4 B4 -  D5 | E5 -  G5 E5 -  -  | D5 -  B4 G4 A4 B4 | A4 -  -  -  .  .  ";
const QUESTION_CHORDS: &[Chord] = &[G, EM7, AM7, DSUS4, G, C, G_OVER_B, D];

/// The theme again, decorated, and this time it comes home.
const ANSWER: &str = "
    D4 G4 A4 B4 -  D5 | E5 G5 E5 D5 -  B4 | C5 -  E5 D5 C5 B4 | A4 -  -  -  .  .  |
    B4 -  D5 G5 -  D5 | E5 -  -  C5 D5 E5 | D5 -  B4 A4 -  -  | G4 -  -  -  .  .  ";
const UNDER_THE_ANSWER: &str = "
    .  .  .  .  .  .  | G4 -  -  -  -  -  | E4 -  -  -  -  -  | F#4 - -  -  E4 .  |
    D4 -  -  -  -  -  | E4 -  -  G4 -  -  | F#4 - -  -  -  -  | G4 -  -  -  .  .  ";
const ANSWER_CHORDS: &[Chord] = &[G, EM7, AM7, D, G_OVER_B, C, D, G];

/// The view from the top: longer notes over a bass that walks down.
const VIEW: &str = "
    E5 -  -  -  D5 E5 | G5 -  -  D5 -  .  | C5 -  -  -  B4 C5 | E5 -  -  B4 -  .  |
    G4 -  A4 C5 -  E5 | D5 -  -  B4 -  G4 | A4 -  B4 C5 -  E5 | D5 -  -  -  .  .  ";
const OVER_THE_VIEW: &str = "
    .  .  .  .  .  .  | .  .  .  .  B5 G5 | E5 -  -  .  .  .  | .  .  .  .  G5 B5 |
    G5 -  -  .  .  .  | .  .  .  .  .  .  | .  .  .  .  .  .  | .  .  A5 F#5 - A5 ";
const VIEW_CHORDS: &[Chord] = &[C, G_OVER_B, AM7, EM7, C, G_OVER_B, AM7, D];

/// Scraps of the theme with room between them, to rest the ear.
const CLEARING: &str = "
    .  .  .  B4 E5 G5 | E5 -  -  -  -  -  | .  .  .  G4 B4 D5 | A4 -  -  -  -  -  |
    .  .  .  B4 E5 G5 | A5 -  G5 E5 -  -  | .  .  .  E5 -  C5 | D5 -  -  A4 -  -  ";
const OVER_THE_CLEARING: &str = "
    .  .  .  .  .  .  | .  .  .  G5 -  -  | .  .  .  .  .  .  | .  .  .  D6 -  -  |
    .  .  .  .  .  .  | .  .  .  .  .  .  | E6 -  -  .  .  .  | .  .  .  .  .  .  ";
const CLEARING_CHORDS: &[Chord] = &[EM7, C, G, DSUS4, EM7, C, AM7, DSUS4];

/// Four quiet bars that lead back to the start.
const WAY_DOWN: &str = "
    .  .  .  G5 -  E5 | D5 -  -  -  -  -  | .  .  .  E5 -  C5 | A4 -  -  -  .  .  ";
const WAY_DOWN_CHORDS: &[Chord] = &[C, G_OVER_B, AM7, DSUS4];

/// A line of notation, with the instrument that plays it.
pub type Melody = (Instrument, &'static str);

/// A few bars of the tune, with their chords and accompaniment.
pub struct Section {
    /// One a bar.
    pub chords: &'static [Chord],
    pub picking: &'static str,
    /// Whether the harmonium holds the chords too.
    pub sustained: bool,
    pub melody: Melody,
    pub descant: Option<Melody>,
}

impl Section {
    const fn new(chords: &'static [Chord], picking: &'static str, melody: Melody) -> Self {
        Self { chords, picking, sustained: false, melody, descant: None }
    }

    const fn sustained(self) -> Self {
        Self { sustained: true, ..self }
    }

    const fn with_descant(self, descant: Melody) -> Self {
        Self { descant: Some(descant), ..self }
    }

    pub fn quavers(&self) -> usize {
        self.chords.len() * QUAVERS_IN_A_BAR
    }
}

/// No melody comes round twice on the same instrument.
pub const SECTIONS: [Section; 7] = [
    Section::new(QUESTION_CHORDS, STROLLING, (Kalimba, QUESTION)),
    Section::new(ANSWER_CHORDS, FLOWING, (Flute, ANSWER)),
    Section::new(VIEW_CHORDS, SKIPPING, (Marimba, VIEW)).sustained(),
    Section::new(CLEARING_CHORDS, RESTING, (Kalimba, CLEARING))
        .sustained()
        .with_descant((Chime, OVER_THE_CLEARING)),
    Section::new(VIEW_CHORDS, FLOWING, (Flute, VIEW)).with_descant((Kalimba, OVER_THE_VIEW)),
    Section::new(ANSWER_CHORDS, SKIPPING, (Marimba, ANSWER))
        .with_descant((Flute, UNDER_THE_ANSWER)),
    Section::new(WAY_DOWN_CHORDS, STROLLING, (Chime, WAY_DOWN)).sustained(),
];
