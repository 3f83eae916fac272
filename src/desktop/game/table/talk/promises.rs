//! A small bubble over a location for each squirrel who says that they will go there. At the reveal
//! it shows whether they did.

use bevy::prelude::*;
use bevy::sprite::Anchor;

use crate::desktop::game::table::topics::Explainable;
use crate::desktop::game::table::{RoundScoped, layout};
use crate::desktop::game::topic::{Importance, Topic};
use crate::desktop::game::{GameView, Phase, ShownProgress};
use crate::desktop::platform::{FrameSet, Picture};
use crate::desktop::scene::motion::{Animator, MotionEffect, MotionStyle};
use crate::desktop::scene::{Drawn, Tree, at, depth, spread};
use crate::media::art::{Drawing, Label, card, palette, tokens};
use crate::media::sound::Effect;
use crate::rules::{Colour, Event, MAX_SEATS, Seat, Spot};

const SIZE: Vec2 = Vec2::new(70.0, 50.0);

pub fn plugin(app: &mut App) {
    app.add_plugins(PromiseBubble::redraw_when_changed);
    let show = show_promises.run_if(resource_changed::<ShownProgress>);
    app.add_systems(Update, show.run_if(not(in_state(Phase::Scoring))).in_set(FrameSet::Arrange));
}

/// The spot that a seat said it would go to.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Name::new("Promise"), Picture, RoundScoped, Anchor::BOTTOM_CENTER, Importance::Needed)]
pub struct PromiseBubble {
    pub seat: Seat,
    pub spot: Spot,
    pub kept: Option<bool>,
    is_deal: bool,
    colour: Colour,
}

impl Drawn for PromiseBubble {
    fn drawing(&self) -> Drawing {
        let fill = match (self.kept, self.is_deal) {
            (Some(false), _) => palette::BLUSH,
            (_, true) => palette::GLOW,
            _ => palette::WHITE,
        };
        let bubble = tokens::bubble(SIZE.x, SIZE.y, SIZE.x / 2.0, fill);
        let bubble = bubble.inset(tokens::badge(self.colour), [21.0, 20.0], 28.0);
        let sign = Label::bold(if self.is_deal { "&" } else { "?" }, 25);
        match self.kept {
            Some(kept) => bubble.inset(tokens::promise_mark(kept), [50.0, 20.0], 28.0),
            None => bubble.label(sign.centred().colour(palette::SOFT_INK), [49.0, 29.0]),
        }
    }
}

/// Each seat's promise as far as the talk is shown, in seat order.
fn promises(view: &GameView, progress: &ShownProgress) -> Vec<PromiseBubble> {
    let mut talk = view.branches[progress.round].opening_talk;
    let mut outcomes = [None; MAX_SEATS];
    for &event in progress.shown_this_round(view) {
        match event {
            Event::Said { remark, .. } => talk = talk.after(remark),
            Event::PromiseTested { seat, kept, .. } => outcomes[seat.index()] = Some(kept),
            _ => {}
        }
    }
    let bubble = |seat: Seat| {
        Some(PromiseBubble {
            seat,
            spot: talk.promise(seat)?.spot,
            kept: outcomes[seat.index()],
            is_deal: talk.has_deal(seat),
            colour: view.player(seat).colour,
        })
    };
    Seat::first(view.players.len()).filter_map(bubble).collect()
}

fn show_promises(
    view: Res<GameView>,
    progress: Res<ShownProgress>,
    tree: Single<Entity, With<Tree>>,
    marks: Query<(Entity, &PromiseBubble)>,
    mut animator: Animator,
) {
    let promises = promises(&view, &progress);
    for (entity, withdrawn) in &marks {
        if promises.iter().all(|promise| promise.seat != withdrawn.seat) {
            animator.commands.entity(entity).try_despawn();
        }
    }
    let mut is_any_broken = false;
    for &promise in &promises {
        let PromiseBubble { seat, spot, kept, .. } = promise;
        let here = promises.iter().filter(|other| other.spot == spot);
        let index = here.clone().filter(|other| other.seat < seat).count();
        let count = here.count();
        let scale = (card::TILE_WIDTH / (SIZE.x * count as f32)).min(1.0);
        let x = layout::spot_x(spot) + spread(index, count, SIZE.x * scale);
        let y = layout::card_top(progress.round) - 20.0;
        let place = at(x, y, depth::SPEECH, scale);
        let Some((entity, old)) = marks.iter().find(|(_, promise)| promise.seat == seat) else {
            let area = Explainable::pointed(Topic::Promise(seat), SIZE);
            let area = (Name::new("Hover area"), area, at(0.0, SIZE.y / 2.0, 0.0, 1.0));
            let bubble = (promise, place, MotionEffect::new(MotionStyle::Appear), ChildOf(*tree));
            animator.commands.spawn(bubble).with_child(area);
            continue;
        };
        animator.commands.entity(entity).try_insert(place);
        if *old != promise {
            animator
                .commands
                .entity(entity)
                .try_insert((promise, MotionEffect::new(MotionStyle::Pop)));
            is_any_broken |= kept == Some(false);
        }
    }
    if is_any_broken {
        animator.sound(Effect::Fib);
    }
}
