//! The recipe for each effect. Notes keep to G, A, B, D and E, which suit all the tune's chords.

use super::Clip;
use super::builder::Builder;
use super::instruments::Instrument::{Chime, Flute, Guitar, Kalimba, Marimba};
use super::signal::Noise;

const USUAL_LUFS: f32 = -23.0;
/// For effects that come so often that they would tire the ear.
const QUIET_LUFS: f32 = -30.0;

/// A short sound for something that happens in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// An option is chosen or a button pressed.
    Tick,
    /// A gentle no.
    Refused,
    /// A tail goes up.
    DieSet,
    CardFlip,
    /// A card goes under the trunk.
    CardSlide,
    /// The view climbs through the leaves.
    Climb,
    /// The dice are about to turn over.
    Suspense,
    /// The dice turn over together.
    Reveal,
    /// Paws run up the bark.
    Scamper,
    Land,
    /// Squirrels collide.
    Bonk,
    StoodUp,
    /// Two dice roll on wood.
    Rattle,
    /// The dice stop.
    Settle,
    /// A treat takes off, to land in a stash with one of the next four.
    Whoosh,
    Nut,
    Berry,
    Bug,
    Flower,
    /// A marker moves one space.
    Hop,
    /// A score category is announced.
    Category,
    /// A marker passes 70 on the point track.
    Lap,
    /// A flipped bug lands bright side up.
    Ladybug,
    /// A flipped bug lands dark side up.
    DarkBug,
    /// The winner is named.
    Fanfare,
    /// The guide owl speaks.
    Hoot,
    /// A squirrel speaks.
    Chatter,
    /// Somebody did not go where they said.
    Fib,
    /// Treats fall from a stash.
    Lose,
    /// A thief tiptoes off with some.
    Steal,
    /// A card's event turns up.
    CardEvent,
}

impl Effect {
    /// In order of declaration, so `effect as usize` is an index into it.
    #[rustfmt::skip]
    pub const ALL: [Self; 31] = [
        Self::Tick, Self::Refused, Self::DieSet, Self::CardFlip, Self::CardSlide, Self::Climb,
        Self::Suspense, Self::Reveal, Self::Scamper, Self::Land, Self::Bonk, Self::StoodUp,
        Self::Rattle, Self::Settle, Self::Whoosh, Self::Nut, Self::Berry, Self::Bug, Self::Flower,
        Self::Hop, Self::Category, Self::Lap, Self::Ladybug, Self::DarkBug, Self::Fanfare,
        Self::Hoot, Self::Chatter, Self::Fib, Self::Lose, Self::Steal, Self::CardEvent,
    ];

    /// Synthesises the effect afresh, so keep the result.
    pub fn clip(self) -> Clip {
        self.recipe().finish(if self.is_quiet() { QUIET_LUFS } else { USUAL_LUFS })
    }

    pub(super) fn is_quiet(self) -> bool {
        use Effect::{CardSlide, Chatter, Climb, Hop, Land, Tick, Whoosh};
        matches!(self, Tick | Hop | Whoosh | Land | Climb | CardSlide | Chatter)
    }

    /// Each sound is given as its time, its gain, and then what it plays.
    fn recipe(self) -> Builder {
        match self {
            Self::Tick => {
                Builder::lasting(0.11).plop(0.0, 1.0, "G5 G5", 0.06).knock(0.0, 0.5, "G5", 0.1)
            }
            Self::Refused => {
                Builder::lasting(0.4).knock(0.0, 0.9, "E4", 0.2).knock(0.12, 1.0, "B3", 0.28)
            }
            Self::DieSet => {
                let flick = Builder::lasting(0.4).plop(0.0, 1.0, "G4 D5 D5", 0.09);
                flick.phrase(0.07, 0.7, Marimba, 0.05, "G5")
            }
            Self::CardFlip => Builder::lasting(0.2)
                .swish(0.0, 1.0, &[700.0, 1300.0, 2200.0], 0.15)
                .knock(0.11, 0.7, "E4", 0.08),
            Self::CardSlide => Builder::lasting(0.35)
                .swish(0.0, 1.0, &[1700.0, 1300.0, 700.0], 0.31)
                .knock(0.25, 0.35, "G3", 0.08),
            Self::Climb => Builder::lasting(0.5)
                .rustle(0.0, 1.0, &[1200.0, 1900.0, 2500.0], 0.48)
                .swish(0.0, 0.8, &[350.0, 700.0], 0.45),
            Self::Suspense => suspense(),
            Self::Reveal => Builder::lasting(0.8)
                .knock(0.0, 0.8, "G4", 0.08)
                .phrase(0.012, 0.7, Marimba, 0.014, "G4 D5 B5")
                .phrase(0.04, 0.5, Chime, 0.1, "G5"),
            Self::Scamper => scamper(),
            Self::Land => {
                let thump = Builder::lasting(0.2).plop(0.0, 1.0, "A3 D3 B2 G2", 0.15);
                thump.swish(0.0, 0.3, &[600.0, 300.0], 0.05)
            }
            Self::Bonk => Builder::lasting(0.65)
                .knock(0.0, 1.0, "D5", 0.14)
                .knock(0.012, 0.8, "G4", 0.2)
                .boing(0.08, 0.6, "D4", 0.52),
            Self::StoodUp => {
                let sigh = Builder::lasting(0.95).phrase(0.0, 1.0, Flute, 0.17, "B4 A4");
                sigh.whistle(0.32, 1.0, "G4 G4 E4 E4 E4", 0.55)
            }
            Self::Rattle => rattle(),
            Self::Settle => Builder::lasting(0.3)
                .knock(0.0, 0.8, "B5", 0.1)
                .knock(0.045, 0.8, "G5", 0.13)
                .knock(0.085, 0.6, "D5", 0.18)
                .knock(0.09, 0.6, "G4", 0.2),
            Self::Whoosh => Builder::lasting(0.28).swish(0.0, 1.0, &[400.0, 800.0, 1700.0], 0.26),
            Self::Nut => {
                Builder::lasting(0.3).knock(0.0, 0.8, "B4", 0.26).knock(0.08, 1.0, "D5", 0.22)
            }
            Self::Berry => Builder::lasting(0.3)
                .plop(0.0, 1.0, "G3 D5 G5", 0.15)
                .plop(0.11, 0.7, "D5 B5", 0.11),
            Self::Bug => Builder::lasting(0.3)
                .whistle(0.0, 0.7, "B5 E6", 0.05)
                .whistle(0.055, 0.85, "B5 E6", 0.05)
                .whistle(0.11, 1.0, "D6 G6 G6", 0.1),
            Self::Flower => Builder::lasting(0.8).phrase(0.0, 1.0, Chime, 0.07, "B5 E6"),
            Self::Hop => {
                Builder::lasting(0.12).plop(0.0, 1.0, "A4 D5 D5", 0.08).knock(0.0, 0.4, "D5", 0.05)
            }
            Self::Category => Builder::lasting(0.9)
                .phrase(0.0, 1.0, Kalimba, 0.085, "G4 B4 D5 G5 -")
                .phrase(0.0, 0.6, Guitar, 0.085, "G3 - - - -"),
            Self::Lap => Builder::lasting(1.15)
                .phrase(0.0, 0.8, Marimba, 0.055, "D5 E5 G5 A5 B5")
                .phrase(0.275, 1.0, Chime, 0.12, "D6 G6"),
            Self::Ladybug => Builder::lasting(0.28).phrase(0.0, 1.0, Chime, 0.06, "D6 G6"),
            Self::DarkBug => Builder::lasting(0.28).phrase(0.0, 1.0, Marimba, 0.07, "B3 E3"),
            Self::Fanfare => fanfare(),
            Self::Chatter => Builder::lasting(0.26)
                .plop(0.0, 1.0, "B4 D5 D5", 0.06)
                .plop(0.07, 0.8, "A4 B4 B4", 0.06)
                .plop(0.14, 0.9, "D5 G5 G5", 0.08),
            Self::Fib => {
                let start = Builder::lasting(0.45).whistle(0.0, 0.8, "D5 D5", 0.09);
                start.whistle(0.13, 1.0, "E5 D5 A4 G4", 0.26)
            }
            Self::Lose => Builder::lasting(0.55)
                .plop(0.0, 1.0, "D5 A4 E4", 0.16)
                .knock(0.2, 0.8, "E4", 0.14)
                .knock(0.33, 0.5, "B3", 0.18),
            Self::Steal => Builder::lasting(0.75)
                .phrase(0.0, 1.0, Marimba, 0.1, "E4 G4 A4 B4")
                .swish(0.38, 0.7, &[900.0, 2200.0], 0.2),
            Self::CardEvent => Builder::lasting(1.1)
                .phrase(0.0, 0.8, Guitar, 0.16, "E3 B3 - -")
                .phrase(0.16, 1.0, Chime, 0.16, "B5 A5 E6"),
            Self::Hoot => {
                let start = Builder::lasting(0.85).whistle(0.0, 0.8, "G4 A4 A4 G4", 0.19);
                start.whistle(0.26, 1.0, "E4 G4 G4 G4 G4 E4", 0.47)
            }
        }
    }
}

/// A woodblock roll that climbs, quickens and swells.
fn suspense() -> Builder {
    let roll = ["D4", "D4", "E4", "E4", "G4", "G4", "A4", "A4", "B4", "B4", "D5", "D5"];
    roll.iter().enumerate().fold(Builder::lasting(0.65), |effect, (stroke, note)| {
        let progress = stroke as f32 / roll.len() as f32;
        effect.knock(progress * (0.75 - 0.18 * progress), 0.4 + 0.6 * progress, note, 0.11)
    })
}

/// A squirrel bounds, so its paws fall in pairs, and its claws scratch as they push off.
fn scamper() -> Builder {
    let bounds = [("G4", "D4"), ("A4", "E4"), ("B4", "G4"), ("D5", "A4"), ("E5", "B4")];
    bounds.iter().enumerate().fold(Builder::lasting(0.7), |effect, (bound, (fore, hind))| {
        let at = bound as f32 * 0.125;
        let scratch = [1100.0 + 150.0 * bound as f32, 2000.0];
        let paws = effect.knock(at, 0.85, fore, 0.08).knock(at + 0.045, 1.0, hind, 0.09);
        paws.rustle(at + 0.04, 0.2, &scratch, 0.08)
    })
}

/// Two dice, each with its own voice and pace, and the table booming faintly beneath them.
fn rattle() -> Builder {
    let mut random = Noise::new(6);
    let mut effect = Builder::lasting(0.5);
    for (mut at, faces) in [(0.0, ["B5", "E6", "A5"]), (0.025, ["D6", "G5", "B5"])] {
        for face in faces.iter().cycle().take(7) {
            let gain = random.between(0.65, 1.0) * (1.0 - 0.6 * at);
            effect = effect.knock(at, gain, face, 0.045).knock(at, 0.4 * gain, "E4", 0.07);
            at += random.between(0.04, 0.085);
        }
    }
    effect
}

/// The opening of the tune, hurried up to a high tonic over a strummed chord.
fn fanfare() -> Builder {
    const STEP: f32 = 0.125;
    const ARRIVAL: f32 = 9.0 * STEP;
    Builder::lasting(2.6)
        .phrase(0.0, 0.6, Flute, STEP, "D4 G4 A4 B4 - D5 E5 - D5 G5 - - - - - - - -")
        .phrase(0.0, 0.5, Marimba, STEP, "D5 . . G4 . B4 G4 . A4 B4 D5 B4 D5 B4 - - -")
        .phrase(0.0, 0.6, Guitar, STEP, "G3 - - D3 - - E3 - D3 G2 - - - - - - - - -")
        .phrase(ARRIVAL + 0.02, 0.35, Guitar, 1.1, "D3")
        .phrase(ARRIVAL + 0.04, 0.35, Guitar, 1.1, "B3")
        .phrase(ARRIVAL + STEP, 0.3, Chime, STEP, "B5 D6 G6 - -")
}
