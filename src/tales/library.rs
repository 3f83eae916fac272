//! The built-in tales.

use super::{Body, Tale, format};
use crate::ron_file::FileError;
use crate::storage::library::{BuiltIn, built_in};
use crate::storage::{Home, LibraryItem};
use crate::text::counted;

impl LibraryItem for Tale {
    const NOUN: &str = "tale";
    const FOLDER: &str = Home::TALES;
    /// The first teaches the rules.
    const BUILT_IN: &[BuiltIn] = built_in!("tales":
        "the-runaway-pudding.ron",
        "the-moon-in-the-well.ron",
        "the-last-parcel.ron",
    );
    const SIZE_LIMIT: usize = format::SIZE_LIMIT;

    fn parse(file: &str, bytes: &[u8]) -> Result<Self, FileError> {
        format::parse(file, bytes)
    }

    fn name(&self) -> &str {
        &self.name
    }

    fn summary(&self) -> String {
        let scenes = counted(self.scenes.len() as u64, "scene");
        let challenges =
            self.scenes.iter().filter(|scene| matches!(scene.body, Body::Challenge(_)));
        format!("{scenes} and {}", counted(challenges.count() as u64, "Challenge"))
    }
}
