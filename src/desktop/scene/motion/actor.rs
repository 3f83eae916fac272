//! A squirrel that runs, climbs, leaps and tumbles along a route, and breathes when it rests.

use std::collections::VecDeque;
use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;

use super::{Animator, MotionStyle, ParticleBurst, arc};
use crate::desktop::platform::{AmbientMotion, AnimationClock, Picture, PreloadDrawing};
use crate::media::art::Part;
use crate::media::art::tokens::{self, Pose};
use crate::media::sound::Effect;
use crate::rules::Colour;

/// How far the middle of a squirrel's picture is above its feet.
const MIDDLE: f32 = 64.0;
const STRIDES_A_SECOND: f32 = 6.0;
const BLINKS_EVERY: f32 = 3.9;
const BLINK_SECONDS: f32 = 0.14;

/// A squirrel that follows a route. Its origin is at its feet.
#[derive(Component)]
#[require(Name::new("Squirrel"), Transform, Visibility)]
pub struct Actor {
    colour: Colour,
    hat: Option<Part>,
    /// Its pose once its route is finished.
    pub pose: Pose,
    pub faces_left: bool,
    route: VecDeque<Leg>,
    /// Where the first leg began, once it has.
    from: Option<Transform>,
    elapsed: f32,
}

/// One stretch of an actor's route.
#[derive(Clone, Copy)]
pub struct Leg {
    gait: Gait,
    seconds: f32,
    to: Option<Transform>,
    sound: Option<Effect>,
}

/// The way that an actor moves on one leg of its route.
#[derive(Clone, Copy, PartialEq)]
pub enum Gait {
    Stay(Pose),
    /// Stays, and faces the other way.
    LookBack(Pose),
    Run,
    Climb,
    /// These two hold the height of their arc.
    Leap(f32),
    Tumble(f32),
}

impl Gait {
    pub fn taking(self, seconds: f32) -> Leg {
        Leg { gait: self, seconds, to: None, sound: None }
    }
}

impl Leg {
    pub fn to(self, place: Transform) -> Self {
        Self { to: Some(place), ..self }
    }

    /// Makes this sound as it begins.
    pub fn sounding(self, effect: Effect) -> Self {
        Self { sound: Some(effect), ..self }
    }
}

impl Actor {
    pub fn new(colour: Colour) -> Self {
        let route = VecDeque::new();
        Self {
            colour,
            hat: None,
            pose: Pose::Sit,
            faces_left: false,
            route,
            from: None,
            elapsed: 0.0,
        }
    }

    pub fn wearing(self, hat: Option<Part>) -> Self {
        Self { hat, ..self }
    }

    /// Drops whatever route it was on.
    pub fn follow(&mut self, route: impl IntoIterator<Item = Leg>) {
        self.route = route.into_iter().collect();
        self.from = None;
        self.elapsed = 0.0;
    }

    /// Adds to its route.
    pub fn then(&mut self, route: impl IntoIterator<Item = Leg>) {
        self.route.extend(route);
    }

    pub fn legs_left(&self) -> usize {
        self.route.len()
    }

    pub fn is_resting(&self) -> bool {
        self.route.is_empty()
    }

    /// Its pose, whether it faces left, and how far it is turned about its middle.
    fn bearing(&self) -> (Pose, bool, f32) {
        let (Some(leg), Some(from)) = (self.route.front(), self.from) else {
            return (self.pose, self.faces_left, 0.0);
        };
        let way = leg.to.map_or(Vec3::ZERO, |to| to.translation - from.translation);
        let goes_left = if way.x == 0.0 { self.faces_left } else { way.x < 0.0 };
        let nose_up = if goes_left { -1.0 } else { 1.0 };
        let is_gathered = (self.elapsed * STRIDES_A_SECOND).fract() >= 0.5;
        let stride = if is_gathered { Pose::Gather } else { Pose::Stretch };
        let progress = self.elapsed / leg.seconds;
        match leg.gait {
            Gait::Stay(pose) => (pose, self.faces_left, 0.0),
            Gait::LookBack(pose) => (pose, !self.faces_left, 0.0),
            Gait::Run => (stride, goes_left, 0.0),
            Gait::Climb => (stride, goes_left, nose_up * FRAC_PI_2),
            Gait::Leap(_) => (Pose::Stretch, goes_left, nose_up * (0.5 - progress)),
            Gait::Tumble(_) => (Pose::Tumble, !goes_left, -nose_up * TAU * progress),
        }
    }
}

/// An actor's picture, with the pose that it shows. As a child, it can turn about its middle.
#[derive(Component, Default)]
#[require(Name::new("Squirrel sprite"), Picture)]
pub(super) struct ActorSprite(Option<Pose>);

pub(super) fn spawn_sprite(
    added: On<Add, Actor>,
    mut commands: Commands,
    actors: Query<&Actor>,
) -> Result {
    let &Actor { colour, hat, .. } = actors.get(added.entity)?;
    commands.spawn((ActorSprite::default(), ChildOf(added.entity)));
    for pose in Pose::ALL {
        commands.trigger(PreloadDrawing(tokens::squirrel_in(hat, colour, pose)));
    }
    Ok(())
}

pub(super) fn follow_routes(
    mut actors: Query<(Entity, &mut Actor, &mut Transform, &GlobalTransform)>,
    mut animator: Animator,
) {
    let moving = actors.iter_mut().filter(|(_, actor, ..)| !actor.is_resting());
    for (entity, mut actor, mut transform, feet) in moving {
        actor.elapsed += animator.step();
        while let Some(&leg) = actor.route.front() {
            if actor.from.is_none()
                && let Some(effect) = leg.sound
            {
                animator.sound(effect);
            }
            let from = *actor.from.get_or_insert(*transform);
            let to = leg.to.unwrap_or(from);
            if actor.elapsed < leg.seconds {
                if !animator.clock.reduced {
                    *transform = along(leg.gait, from, to, actor.elapsed / leg.seconds);
                }
                break;
            }
            actor.route.pop_front();
            actor.from = None;
            actor.elapsed -= leg.seconds;
            // With motion reduced it keeps its place until it has arrived.
            if !animator.clock.reduced || actor.route.iter().all(|leg| leg.to.is_none()) {
                *transform = to;
            }
            if actor.is_resting() && matches!(leg.gait, Gait::Leap(_) | Gait::Tumble(_)) {
                animator.sound(Effect::Land);
                animator.play(entity, MotionStyle::Squash);
                let drawing = Part::Puff.into();
                let from = feet.translation().truncate();
                let dust = ParticleBurst { drawing, from, count: 2, speed: 90.0, seconds: 0.25 };
                animator.commands.trigger(dust);
            }
        }
        if actor.is_resting() {
            actor.elapsed = 0.0;
        }
    }
}

fn along(gait: Gait, from: Transform, to: Transform, progress: f32) -> Transform {
    let height = if let Gait::Leap(height) | Gait::Tumble(height) = gait { height } else { 0.0 };
    let place = from.translation.lerp(to.translation, progress) + Vec3::Y * height * arc(progress);
    Transform::from_translation(place).with_scale(from.scale.lerp(to.scale, progress))
}

pub(super) fn pose_sprites(
    actors: Query<&Actor>,
    mut sprites: Query<(&ChildOf, &mut ActorSprite, &mut Picture, &mut Sprite, &mut Transform)>,
    ambient: Res<AmbientMotion>,
    clock: Res<AnimationClock>,
) {
    for (child_of, mut shown_pose, mut picture, mut sprite, mut transform) in &mut sprites {
        let Ok(actor) = actors.get(child_of.parent()) else { continue };
        let (mut pose, faces_left, turn) =
            if clock.reduced { (actor.pose, actor.faces_left, 0.0) } else { actor.bearing() };
        // No two breathe or blink in step.
        let clock = ambient.clock + 1.7 * f32::from(actor.colour as u8);
        if ambient.strength == 1.0 && clock % BLINKS_EVERY < BLINK_SECONDS {
            pose = pose.blinking();
        }
        if shown_pose.0 != Some(pose) {
            shown_pose.0 = Some(pose);
            picture.0 = tokens::squirrel_in(actor.hat, actor.colour, pose);
        }
        let breath = 1.0 + 0.018 * ambient.strength * (2.4 * clock).sin();
        let place = Transform::from_xyz(0.0, MIDDLE * breath, 0.0)
            .with_rotation(Quat::from_rotation_z(turn));
        transform.set_if_neq(place.with_scale(Vec3::new(1.0, breath, 1.0)));
        sprite.flip_x = faces_left;
    }
}
