//! What part of the tree is in sight: the branch in play, or all of it.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    glide::Glide,
    layout::{self, CROWN_HEIGHT, at},
    tree::Tree,
};
use crate::desktop::state::{Climb, Phase, Stage, Turn, Zoom};

/// The stage's bottom strip belongs to the seats and the prompt.
const CONTROLS_HEIGHT: f32 = 230.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, frame_tree.in_set(Turn::Arrange));
}

#[derive(SystemParam)]
pub struct Framing<'w> {
    pub stage: Res<'w, Stage>,
    pub climb: Res<'w, Climb>,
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

    /// Where the tree belongs on the stage.
    pub fn tree(&self) -> Transform {
        let floor = self.stage.bottom() + CONTROLS_HEIGHT;
        if !self.shows_whole_tree() {
            return at(0.0, floor - layout::waiting_height(self.climb.round), 0.0, 1.0);
        }
        // At the end the tree stands aside for the results, and has the whole height.
        let (x, ground) =
            if self.is_scoring() { (-480.0, self.stage.bottom() + 110.0) } else { (0.0, floor) };
        let height = layout::trunk_height(self.climb.rounds) + CROWN_HEIGHT;
        at(x, ground, 0.0, ((self.stage.top() - ground) / height).min(0.4))
    }
}

fn frame_tree(framing: Framing, mut tree: Single<&mut Glide, With<Tree>>) {
    tree.aim(framing.tree());
}
