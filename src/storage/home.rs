//! The player's folder.

use std::env;
use std::path::PathBuf;

use etcetera::BaseStrategy;

use super::folder::{newest_first, ron_files};

/// The path of the player's folder.
#[derive(Clone, Debug)]
pub struct Home(pub PathBuf);

impl Home {
    pub const DECKS: &str = "decks";
    pub const TALES: &str = "tales";

    /// `SCURRY_UP_HOME`, or else the platform's data folder.
    pub fn locate() -> Self {
        let chosen =
            env::var_os("SCURRY_UP_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
        let path = chosen.unwrap_or_else(|| {
            let data =
                etcetera::base_strategy::choose_native_strategy().map(|folders| folders.data_dir());
            data.unwrap_or_default().join("scurry-up")
        });
        // Bevy would look for a relative path beside the executable.
        Self(std::path::absolute(&path).unwrap_or(path))
    }

    pub fn decks(&self) -> PathBuf {
        self.0.join(Self::DECKS)
    }

    pub fn tales(&self) -> PathBuf {
        self.0.join(Self::TALES)
    }

    pub fn beasts(&self) -> PathBuf {
        self.0.join("beasts")
    }

    /// Tales keep their `saves/` and `games/` apart from the board game's.
    pub fn adventures(&self) -> Self {
        Self(self.0.join("adventures"))
    }

    /// The editor keeps unsaved decks as games are kept: in a `saves/`, with a lock on each.
    pub fn drafts(&self) -> Self {
        Self(self.0.join("drafts"))
    }

    /// Finished tales as Markdown.
    pub fn stories(&self) -> PathBuf {
        self.0.join("stories")
    }

    /// Decks as files to send, spreadsheets and card sheets.
    pub fn exports(&self) -> PathBuf {
        self.0.join("exports")
    }

    /// Decks that were deleted or replaced, as they last were.
    pub fn old_decks(&self) -> PathBuf {
        self.0.join("old-decks")
    }

    /// Decks as PDFs.
    pub fn prints(&self) -> PathBuf {
        self.0.join("prints")
    }

    pub fn settings(&self) -> PathBuf {
        self.0.join("settings.ron")
    }

    /// Apart from the settings, which people share between computers with other screens.
    pub fn window_place(&self) -> PathBuf {
        self.0.join("window.ron")
    }

    /// Games in progress.
    pub fn saves(&self) -> PathBuf {
        self.0.join("saves")
    }

    /// The codes and tokens of games with guests.
    pub fn hosted(&self) -> PathBuf {
        self.0.join("hosted")
    }

    /// Finished games.
    pub fn games(&self) -> PathBuf {
        self.0.join("games")
    }

    /// The files in `saves/`, the one that was played last first.
    pub fn latest_saves(&self) -> Vec<PathBuf> {
        let mut saves = ron_files(&self.saves());
        // Of two that were written at one instant, the later name comes first.
        saves.reverse();
        newest_first(saves)
    }
}
