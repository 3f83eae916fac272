//! All that the table's controls read of the game.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::desktop::game::prompt::Hint;
use crate::desktop::game::score_reveal::ScoreReveal;
use crate::desktop::game::topic::KeepClear;
use crate::desktop::game::view::PhoneSeats;
use crate::desktop::game::{GameView, Phase, Prompt, PromptStep, ShownProgress};
use crate::desktop::platform::{Canvas, Device, LastDevice};
use crate::rules::Seat;

/// The state that the table's controls show.
#[derive(SystemParam)]
pub struct HudContext<'w> {
    pub prompt: Res<'w, Prompt>,
    pub phase: Res<'w, State<Phase>>,
    pub view: Res<'w, GameView>,
    pub progress: Res<'w, ShownProgress>,
    pub score_reveal: Res<'w, ScoreReveal>,
    pub phones: Option<Res<'w, PhoneSeats>>,
    pub hint: Res<'w, Hint>,
    pub keep_clear: Res<'w, KeepClear>,
    pub canvas: Res<'w, Canvas>,
    last: Res<'w, LastDevice>,
}

impl HudContext<'_> {
    pub fn device(&self) -> Device {
        self.last.0
    }

    pub fn is_on_pad(&self) -> bool {
        matches!(self.device(), Device::Pad(_))
    }

    pub fn awaited_guests(&self) -> Vec<Seat> {
        match self.phase.get() {
            Phase::Scout => Vec::new(),
            _ => self.prompt.step.awaited_guests(&self.view, &self.progress),
        }
    }

    /// Blind entry by mouse is explained before the first click, wherever the pointer is.
    pub fn needs_blind_explanation(&self) -> bool {
        self.device() == Device::Mouse
            && matches!(self.prompt.step, PromptStep::Blind { entered: false, .. })
    }

    /// How far the bar is above the bottom of the screen. At the end the seats make way for it.
    pub fn bar_lift(&self) -> f32 {
        let seats = Canvas::SEATS_HEIGHT * self.canvas.points_per_unit();
        if *self.phase.get() == Phase::Scoring { 8.0 } else { seats }
    }
}
