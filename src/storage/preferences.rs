//! How the game looks, moves and sounds for this player. It is kept in `settings.ron`.

use std::ops::RangeInclusive;

use crate::ron_file::Fields;

/// In per cent.
pub const SCALES: RangeInclusive<u64> = 75..=200;
pub const VOLUMES: RangeInclusive<u64> = 0..=100;

/// How fast the table plays events out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Speed {
    Relaxed,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Speed {
    pub const ALL: [Self; 4] = [Self::Relaxed, Self::Normal, Self::Fast, Self::Instant];

    pub fn name(self) -> &'static str {
        match self {
            Self::Relaxed => "Relaxed",
            Self::Normal => "Normal",
            Self::Fast => "Fast",
            Self::Instant => "Instant",
        }
    }

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

/// The player's display, speed and sound options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub interface_scale: u64,
    pub reduced_motion: bool,
    pub full_screen: bool,
    pub speed: Speed,
    pub music_volume: u64,
    pub effects_volume: u64,
    pub muted: bool,
    /// Whether the seats' panels leave out the scores so far.
    pub hide_standings: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            interface_scale: 100,
            reduced_motion: false,
            full_screen: false,
            speed: Speed::default(),
            music_volume: 80,
            effects_volume: 100,
            muted: false,
            hide_standings: false,
        }
    }
}

impl Preferences {
    pub const FIELDS: [&str; 8] = [
        "interface_scale",
        "reduced_motion",
        "full_screen",
        "speed",
        "music_volume",
        "effects_volume",
        "muted",
        "hide_standings",
    ];

    pub fn read(fields: &Fields) -> Self {
        let usual = Self::default();
        let flag = |name| fields.optional(name, |flag| flag.flag(name)).unwrap_or_default();
        let number = |name, range| fields.optional(name, |number| number.number(name, range));
        let speeds = Speed::ALL.map(|speed| (speed.name(), speed));
        let speed = fields.optional("speed", |word| word.word("a speed", &speeds));
        Self {
            interface_scale: number("interface_scale", SCALES).unwrap_or(usual.interface_scale),
            reduced_motion: flag("reduced_motion"),
            full_screen: flag("full_screen"),
            speed: speed.unwrap_or_default(),
            music_volume: number("music_volume", VOLUMES).unwrap_or(usual.music_volume),
            effects_volume: number("effects_volume", VOLUMES).unwrap_or(usual.effects_volume),
            muted: flag("muted"),
            hide_standings: flag("hide_standings"),
        }
    }

    pub fn ron_fields(&self) -> [String; Self::FIELDS.len()] {
        [
            format!("interface_scale: {}", self.interface_scale),
            format!("reduced_motion: {}", self.reduced_motion),
            format!("full_screen: {}", self.full_screen),
            format!("speed: {}", self.speed.name()),
            format!("music_volume: {}", self.music_volume),
            format!("effects_volume: {}", self.effects_volume),
            format!("muted: {}", self.muted),
            format!("hide_standings: {}", self.hide_standings),
        ]
    }
}
