//! The built-in tales.

use super::{SceneBody, Tale, format};
use crate::storage::library::{BuiltIn, built_in};
use crate::storage::{FileFormat, FileKind, Home, LibraryItem};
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
    const FILE: FileFormat<Self> = FileFormat::new(FileKind::Tale, 1, format::read::tale_from);

    fn name(&self) -> &str {
        &self.name
    }

    fn summary(&self) -> String {
        let scenes = counted(self.scenes.len() as u64, "scene");
        let challenges =
            self.scenes.iter().filter(|scene| matches!(scene.body, SceneBody::Challenge(_)));
        format!("{scenes} and {}", counted(challenges.count() as u64, "Challenge"))
    }
}
