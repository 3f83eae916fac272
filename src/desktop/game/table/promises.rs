//! A small bubble over a location for each squirrel who says that they will go there. At the reveal
//! it shows whether they did.

use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::topics::Explained;
use super::{RoundProp, layout};
use crate::desktop::game::topic::Topic;
use crate::desktop::game::{GameView, Phase, ShownProgress};
use crate::desktop::platform::{FrameSet, Picture};
use crate::desktop::scene::motion::{Animator, Flourish, Style};
use crate::desktop::scene::{Drawn, Tree, at, depth, spread};
use crate::host::utterances;
use crate::media::art::{Drawing, Label, card, palette, tokens};
use crate::media::sound::Effect;
use crate::rules::{Colour, Event, MAX_SEATS, Remark, Seat, Spot};

const SIZE: Vec2 = Vec2::new(70.0, 50.0);

pub fn plugin(app: &mut App) {
    app.add_plugins(Promise::redraw_when_changed);
    let mark = mark.run_if(resource_changed::<ShownProgress>).run_if(not(in_state(Phase::Scoring)));
    app.add_systems(Update, mark.in_set(FrameSet::Arrange));
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Picture, RoundProp, Anchor::BOTTOM_CENTER)]
pub struct Promise {
    pub seat: Seat,
    pub spot: Spot,
    pub kept: Option<bool>,
    is_deal: bool,
    colour: Colour,
}

impl Drawn for Promise {
    fn drawing(&self) -> Drawing {
        let fill = match (self.kept, self.is_deal) {
            (Some(false), _) => palette::BLUSH,
            (_, true) => palette::GLOW,
            _ => palette::WHITE,
        };
        let bubble = tokens::bubble(SIZE.x, SIZE.y, SIZE.x / 2.0, fill).inset(
            tokens::badge(self.colour),
            [21.0, 20.0],
            28.0,
        );
        match self.kept {
            Some(kept) => bubble.inset(tokens::promise_mark(kept), [50.0, 20.0], 28.0),
            None => bubble.label(
                Label::bold(if self.is_deal { "&" } else { "?" }, 25)
                    .centred()
                    .colour(palette::SOFT_INK),
                [49.0, 29.0],
            ),
        }
    }
}

/// In seat order.
fn promises(round: &[Event], view: &GameView) -> Vec<Promise> {
    let mut promises = [None; MAX_SEATS];
    for said in utterances(round) {
        let (Remark::Claim(_) | Remark::Accept, Some(spot)) = (said.remark, said.spot) else {
            continue;
        };
        for seat in said.other.into_iter().chain([said.seat]) {
            let kept = round.iter().find_map(|event| match *event {
                Event::WordTested { seat: tested, kept, .. } if tested == seat => Some(kept),
                _ => None,
            });
            let (is_deal, colour) = (said.other.is_some(), view.player(seat).colour);
            promises[seat.index()] = Some(Promise { seat, spot, kept, is_deal, colour });
        }
    }
    promises.into_iter().flatten().collect()
}

fn mark(
    view: Res<GameView>,
    progress: Res<ShownProgress>,
    tree: Single<Entity, With<Tree>>,
    marks: Query<(Entity, &Promise)>,
    mut animator: Animator,
) {
    let promises = promises(progress.shown_this_round(&view), &view);
    let mut hears_fib = false;
    for &promise in &promises {
        let Promise { seat, spot, kept, .. } = promise;
        let here = promises.iter().filter(|other| other.spot == spot);
        let (index, count) = (here.clone().filter(|other| other.seat < seat).count(), here.count());
        let scale = (card::TILE_WIDTH / (SIZE.x * count as f32)).min(1.0);
        let x = layout::spot_x(spot) + spread(index, count, SIZE.x * scale);
        let y = layout::branch_height(progress.round, progress.round) + card::HEIGHT - 20.0;
        let place = at(x, y, depth::SPEECH, scale);
        let Some((entity, old)) = marks.iter().find(|(_, promise)| promise.seat == seat) else {
            let explained =
                (Explained::pointed(Topic::Promise(seat), SIZE), at(0.0, SIZE.y / 2.0, 0.0, 1.0));
            animator
                .commands
                .spawn((promise, place, Flourish::new(Style::Appear), ChildOf(*tree)))
                .with_child(explained);
            continue;
        };
        animator.commands.entity(entity).try_insert(place);
        if *old != promise {
            animator.commands.entity(entity).try_insert((promise, Flourish::new(Style::Pop)));
            hears_fib |= kept == Some(false);
        }
    }
    if hears_fib {
        animator.sound(Effect::Fib);
    }
}
