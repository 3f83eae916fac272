//! The player's records, as far as they have been read, and the one that is under review.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use crate::records::history::{History, Saved};
use crate::records::review::Review;
use crate::rules::Record;

/// Empty until a page needs it, so that the title screen never waits on it.
#[derive(Resource, Default)]
pub struct GameHistory {
    pub saves: Vec<Saved>,
    pub history: History,
    /// Whether the folders have been read to their end since such a page was opened.
    pub is_current: bool,
}

#[derive(Event)]
pub struct ReloadHistory;

#[derive(Event)]
pub enum OpenRecord {
    Replay(PathBuf),
    Review(PathBuf),
}

/// Of a game that is over.
#[derive(Event)]
pub struct OpenReview(pub Arc<Record>);

#[derive(Resource)]
pub struct OpenedReview {
    pub record: Arc<Record>,
    /// Once its first rough answer is in.
    pub review: Option<Review>,
}
