//! The owl of the guided game, and the arrow with which it shows where to go.

use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::framing::Framing;
use super::{SpawnSet, layout};
use crate::desktop::game::{GameView, Prompt, PromptStep, ShownProgress, TalkTurn};
use crate::desktop::navigation::Screen;
use crate::desktop::platform::{AmbientMotion, FrameSet, Picture};
use crate::desktop::scene::motion::{Animator, Glide, MotionStyle};
use crate::desktop::scene::{Tree, at, depth, visible_if};
use crate::media::art::Part;
use crate::media::sound::Effect;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Table), spawn_guide.in_set(SpawnSet::Pieces));
    app.add_systems(Update, (point_at_lesson, update_owl).in_set(FrameSet::Arrange));
}

#[derive(Component)]
#[require(Name::new("Guide arrow"), Picture(Part::Pointer.into()))]
struct GuidePointer;

/// The guide, with what it is saying.
#[derive(Component, PartialEq)]
#[require(Name::new("Owl"), Picture(Part::Owl.into()), Anchor::BOTTOM_CENTER)]
struct Owl(Option<&'static str>);

fn spawn_guide(mut commands: Commands, view: Res<GameView>, tree: Single<Entity, With<Tree>>) {
    if view.is_guided() {
        commands.spawn((GuidePointer, ChildOf(*tree)));
        commands.spawn((Owl(None), Glide::taking(0.7).hopping(60.0), ChildOf(*tree)));
    }
}

fn point_at_lesson(
    pointer: Single<(&mut Transform, &mut Visibility), With<GuidePointer>>,
    view: Res<GameView>,
    progress: Res<ShownProgress>,
    prompt: Res<Prompt>,
    ambient: Res<AmbientMotion>,
) {
    let (mut transform, mut visibility) = pointer.into_inner();
    let Some(lesson) = view.lesson(progress.round) else { return };
    let spot = view.lesson_step().and_then(|step| step.remark.spot()).unwrap_or(lesson.spot());
    let bob = 8.0 * ambient.strength * (5.0 * ambient.clock).sin();
    let y = layout::card_top(progress.round) + 34.0 + bob;
    transform.set_if_neq(at(layout::spot_x(spot), y, depth::SQUIRREL, 1.0));
    let is_needed = match prompt.step {
        PromptStep::Talk { turn: TalkTurn::Others, .. } => false,
        PromptStep::Talk { .. } | PromptStep::Pick { .. } => {
            prompt.step.chosen_spot() != Some(spot)
        }
        _ => false,
    };
    visibility.set_if_neq(visible_if(is_needed));
}

fn update_owl(
    owl: Single<(Entity, &mut Owl, &mut Glide)>,
    framing: Framing,
    view: Res<GameView>,
    prompt: Res<Prompt>,
    mut animator: Animator,
) {
    let (entity, mut owl, mut glide) = owl.into_inner();
    let round = framing.progress.round;
    let scale = if framing.is_scoring() { 0.0 } else { 1.0 };
    glide.aim(at(690.0, layout::card_foot(round) - 8.0, depth::SQUIRREL, scale));
    let words = prompt.step.guide_words(&view, round);
    if owl.set_if_neq(Owl(words)) && words.is_some() {
        animator.play(entity, MotionStyle::Hop);
        animator.sound(Effect::Hoot);
    }
}
