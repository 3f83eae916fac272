//! All that the table's controls read of the game.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::desktop::game::score_reveal::ScoreReveal;
use crate::desktop::game::{GameView, Phase, Prompt, ShownProgress};
use crate::desktop::platform::{Canvas, Device, LastDevice};

#[derive(SystemParam)]
pub struct HudContext<'w> {
    pub prompt: Res<'w, Prompt>,
    pub phase: Res<'w, State<Phase>>,
    pub view: Res<'w, GameView>,
    pub progress: Res<'w, ShownProgress>,
    pub score_reveal: Res<'w, ScoreReveal>,
    last: Res<'w, LastDevice>,
}

impl HudContext<'_> {
    pub fn device(&self) -> Device {
        self.last.0
    }

    /// How far the bar is above the bottom of the screen. At the end the seats make way for it.
    pub fn bar_lift(&self, canvas: &Canvas) -> f32 {
        if *self.phase.get() == Phase::Scoring {
            8.0
        } else {
            Canvas::SEATS_HEIGHT * canvas.points_per_unit()
        }
    }
}
