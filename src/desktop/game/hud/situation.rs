//! All that the table's controls read of the game.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::desktop::game::intent::{Device, LastDevice};
use crate::desktop::game::prompt::Prompt;
use crate::desktop::game::score_reveal::Reckoning;
use crate::desktop::game::view::{Climb, Playing};
use crate::desktop::navigation::Phase;
use crate::desktop::platform::canvas::Stage;

#[derive(SystemParam)]
pub struct Situation<'w> {
    pub prompt: Res<'w, Prompt>,
    pub phase: Res<'w, State<Phase>>,
    pub playing: Res<'w, Playing>,
    pub climb: Res<'w, Climb>,
    pub reckoning: Res<'w, Reckoning>,
    last: Res<'w, LastDevice>,
}

impl Situation<'_> {
    pub fn device(&self) -> Device {
        self.last.0
    }

    /// How far the bar is above the bottom of the screen. At the end the seats make way for it.
    pub fn bar_lift(&self, stage: &Stage) -> f32 {
        if *self.phase.get() == Phase::Scoring {
            8.0
        } else {
            Stage::SEATS_HEIGHT * stage.points_per_unit()
        }
    }
}
