//! What part of the tree is in sight: the branch in play, or all of it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::layout::{self, CROWN_HEIGHT};
use crate::desktop::game::{GameView, Phase, ShownProgress, Zoom};
use crate::desktop::platform::Canvas;
use crate::desktop::scene::at;

/// How far the tracks, and the sign of a card with notes, hang down from the top of the canvas.
const TRACKS_DEPTH: f32 = 150.0;
const SIGN_DEPTH: f32 = 192.0;
/// The width that leaves the minimap clear.
const BESIDE_MINIMAP: f32 = 1430.0;
const MOST_ZOOM: f32 = 1.3;

/// The state that decides which part of the tree is in sight.
#[derive(SystemParam)]
pub struct Framing<'w> {
    pub canvas: Res<'w, Canvas>,
    pub progress: Res<'w, ShownProgress>,
    view: Res<'w, GameView>,
    zoom: Res<'w, Zoom>,
    phase: Res<'w, State<Phase>>,
}

impl Framing<'_> {
    pub fn is_scoring(&self) -> bool {
        *self.phase.get() == Phase::Scoring
    }

    pub fn shows_whole_tree(&self) -> bool {
        self.is_scoring() || *self.zoom == Zoom::WholeTree
    }

    /// Where the tree belongs on the canvas.
    pub fn tree(&self) -> Transform {
        let canvas = &self.canvas;
        let trunk = layout::trunk_height(self.progress.rounds);
        if self.is_scoring() {
            // The point track has the whole height, and stands aside for the score sheet.
            let x = canvas.ceremony_columns().map_or(0.0, |[tree, _]| tree);
            let ground = canvas.floor() - Canvas::SEATS_HEIGHT - 10.0;
            at(x, ground, 0.0, ((canvas.top() - 140.0 - ground) / trunk).min(0.6))
        } else if self.shows_whole_tree() {
            let scale = (canvas.top() - canvas.floor()) / (trunk + CROWN_HEIGHT);
            at(0.0, canvas.floor(), 0.0, scale.min(0.4))
        } else {
            let zoom = self.branch_zoom();
            let y = canvas.floor() - zoom * layout::waiting_height(self.progress.round);
            at(self.trunk_x(), y, 0.0, zoom)
        }
    }

    /// How much larger than usual the branch in play is drawn, so that few seats fill the screen.
    pub fn branch_zoom(&self) -> f32 {
        // The guide's owl needs the room on the right.
        if self.view.is_guided() {
            return 1.0;
        }
        let signs = if self.view.deck.has_card_notes { SIGN_DEPTH } else { TRACKS_DEPTH };
        let by_height = (self.canvas.top() - signs - self.canvas.floor()) / layout::PLAY_HEIGHT;
        let by_width = BESIDE_MINIMAP / layout::play_width(self.view.players.len());
        by_height.min(by_width).clamp(1.0, MOST_ZOOM)
    }

    /// Where the trunk stands on the canvas while one branch is in sight.
    pub fn trunk_x(&self) -> f32 {
        match self.view.is_guided() {
            true => 0.0,
            false => self.branch_zoom() * layout::trunk_x(self.view.players.len()),
        }
    }

    /// The height on the canvas that the cards in play and their promises reach.
    pub fn top_of_play(&self) -> f32 {
        self.canvas.floor() + self.branch_zoom() * layout::PLAY_HEIGHT
    }
}
