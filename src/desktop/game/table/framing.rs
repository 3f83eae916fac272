//! What part of the tree is in sight: the branch in play, or all of it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::layout::{self, CROWN_HEIGHT};
use crate::desktop::game::{GameView, Phase, ShownProgress, Zoom};
use crate::desktop::platform::Canvas;
use crate::desktop::scene::at;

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
            // The guide's owl needs the room on the right.
            let x =
                if self.view.is_guided() { 0.0 } else { layout::trunk_x(self.view.players.len()) };
            at(x, canvas.floor() - layout::waiting_height(self.progress.round), 0.0, 1.0)
        }
    }
}
