//! The ways in which pieces move. All of them follow the [`AnimationClock`], so all can be
//! hurried, skipped or reduced.

mod actor;
mod effect;
mod glide;
mod particle;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub use self::actor::{Actor, Gait, Leg};
pub use self::effect::{MotionEffect, MotionStyle};
pub use self::glide::Glide;
pub use self::particle::{Particle, ParticleBurst};
use crate::desktop::platform::{AnimationClock, FrameSet, PlaySound, Redraw};
use crate::media::sound::Effect;

pub fn plugin(app: &mut App) {
    app.add_observer(actor::spawn_sprite).add_observer(particle::spawn_burst);
    app.add_systems(Update, effect::undo.before(FrameSet::Input));
    let systems = (
        glide::glide,
        actor::follow_routes,
        actor::pose_sprites,
        particle::move_particles,
        effect::apply,
    );
    app.add_systems(Update, systems.chain().in_set(FrameSet::Move));
}

/// What a system needs to start motions and their sounds.
#[derive(SystemParam)]
pub struct Animator<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub clock: Res<'w, AnimationClock>,
    redraw: ResMut<'w, Redraw>,
}

impl Animator<'_, '_> {
    /// A motion that is skipped makes no sound.
    pub fn sound(&mut self, effect: Effect) {
        if !self.clock.is_instant() {
            self.commands.trigger(PlaySound(effect));
        }
    }

    pub fn play(&mut self, piece: Entity, style: MotionStyle) {
        self.commands.entity(piece).try_insert(MotionEffect::new(style));
    }

    /// This frame's seconds of motion. Asking for them keeps the window awake.
    fn step(&mut self) -> f32 {
        self.redraw.request();
        self.clock.step()
    }
}

/// From 0 up to 1 and back, as a thrown thing rises and falls.
fn arc(progress: f32) -> f32 {
    4.0 * progress * (1.0 - progress)
}
