//! What each character says, from `assets/voices.ron`. A line follows from the occasion alone, so
//! it cannot give a bluff away.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::Reason;
use crate::rules::{Chance, Character, Remark};

/// A situation that a character has lines for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub enum Occasion {
    Claim,
    Invite,
    Accept,
    Decline,
    Quiet,
    /// It declines, and the inviter has a poor record.
    Snub,
    /// Its partner did not come.
    StoodUp,
    /// It was crowded out by a rival who had named another place.
    Tricked,
    Deal,
    Bluff,
    Grudge,
    Block,
    Doubt,
    OopsTrack,
    FlowerRace,
    BerrySet,
    Richest,
    Room,
}

impl From<Remark> for Occasion {
    fn from(remark: Remark) -> Self {
        match remark {
            Remark::Claim(_) => Self::Claim,
            Remark::Invite { .. } => Self::Invite,
            Remark::Accept => Self::Accept,
            Remark::Decline => Self::Decline,
            Remark::Quiet => Self::Quiet,
        }
    }
}

impl From<Reason> for Occasion {
    fn from(reason: Reason) -> Self {
        match reason {
            Reason::Deal(_) => Self::Deal,
            Reason::Bluff => Self::Bluff,
            Reason::Grudge(_) => Self::Grudge,
            Reason::Block(_) => Self::Block,
            Reason::Doubt(_) => Self::Doubt,
            Reason::OopsTrack => Self::OopsTrack,
            Reason::FlowerRace => Self::FlowerRace,
            Reason::BerrySet => Self::BerrySet,
            Reason::Richest | Reason::Standing => Self::Richest,
            Reason::Room => Self::Room,
        }
    }
}

type Voice = HashMap<Occasion, Vec<&'static str>>;

#[derive(Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
struct Voices {
    plain: Voice,
    characters: HashMap<Character, Voice>,
}

static VOICES: LazyLock<Voices> = LazyLock::new(|| {
    ron::from_str(include_str!("../../assets/voices.ron")).expect("a test reads every line")
});

/// A seat with no character, or one with no words of its own for this, speaks plainly.
pub(super) fn lines(character: Option<Character>, occasion: Occasion) -> &'static [&'static str] {
    let own = character.and_then(|character| VOICES.characters[&character].get(&occasion));
    own.unwrap_or_else(|| &VOICES.plain[&occasion])
}

/// The line for the `nth` such occasion, with `{spot}` and `{name}` still to fill in. None comes
/// twice before all have come once.
pub fn line(
    character: Option<Character>,
    occasion: Occasion,
    nth: usize,
    mut chance: Chance,
) -> &'static str {
    let mut lines = lines(character, occasion).to_vec();
    chance.shuffle(&mut lines);
    lines[nth % lines.len()]
}
