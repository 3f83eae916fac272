//! A small bubble over a location for each squirrel who says that they will go there. At the reveal
//! it shows whether they did.

use bevy::{prelude::*, sprite::Anchor};

use super::{
    Drawn, RoundProp,
    layout::{self, at, depth},
    motion::{Flourish, Stagehand, Style},
    topics::Explained,
    tree::Tree,
};
use crate::{
    art::{Drawing, Label, Part, card, palette, tokens},
    desktop::state::{Climb, Picture, Playing, Topic, Turn},
    files::Colour,
    rules::{Event, MAX_SEATS, Remark, Seat, Spot},
    session::utterances,
    sound::Effect,
};

const SIZE: Vec2 = Vec2::new(70.0, 50.0);

pub fn plugin(app: &mut App) {
    app.add_plugins(Promise::redraw_when_changed);
    app.add_systems(Update, mark.in_set(Turn::Arrange).run_if(resource_changed::<Climb>));
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Picture, RoundProp, Anchor::BOTTOM_CENTER)]
pub struct Promise {
    pub seat: Seat,
    pub spot: Spot,
    pub kept: Option<bool>,
    colour: Colour,
}

impl Drawn for Promise {
    fn drawing(&self) -> Drawing {
        let fill = if self.kept == Some(false) { palette::BLUSH } else { palette::WHITE };
        let bubble = tokens::bubble(SIZE.x, SIZE.y, SIZE.x / 2.0, fill).inset(
            tokens::badge(self.colour),
            [21.0, 20.0],
            28.0,
        );
        match self.kept {
            Some(kept) => bubble.inset(
                if kept { Part::WordKept } else { Part::WordBroken },
                [50.0, 20.0],
                28.0,
            ),
            None => {
                bubble.label(Label::bold("?", 25).centred().colour(palette::SOFT_INK), [49.0, 29.0])
            }
        }
    }
}

/// By seat: where it said that it would go, and whether it did.
fn words(round: &[Event]) -> [Option<(Spot, Option<bool>)>; MAX_SEATS] {
    let mut words = [None; MAX_SEATS];
    for said in
        utterances(round).filter(|said| matches!(said.remark, Remark::Claim(_) | Remark::Accept))
    {
        for seat in said.other.into_iter().chain([said.seat]) {
            words[seat.index()] = said.spot.map(|spot| (spot, None));
        }
    }
    for event in round {
        if let &Event::WordTested { seat, spot, kept } = event {
            words[seat.index()] = Some((spot, Some(kept)));
        }
    }
    words
}

fn mark(
    playing: Res<Playing>,
    climb: Res<Climb>,
    tree: Single<Entity, With<Tree>>,
    marks: Query<(Entity, &Promise)>,
    mut hand: Stagehand,
) {
    let words = words(climb.shown_this_round(&playing));
    let mut hears_fib = false;
    for (seat, word) in Seat::first(MAX_SEATS).zip(words) {
        let Some((spot, kept)) = word else { continue };
        let is_here = |word: &&Option<(Spot, _)>| word.is_some_and(|word| word.0 == spot);
        let (index, count) = (
            words[..seat.index()].iter().filter(is_here).count(),
            words.iter().filter(is_here).count(),
        );
        let scale = (card::TILE_WIDTH / (SIZE.x * count as f32)).min(1.0);
        let x = layout::spot_x(spot) + layout::spread(index, count, SIZE.x * scale);
        let y = layout::branch_height(climb.round, climb.round) + card::HEIGHT - 20.0;
        let (promise, place) = (
            Promise { seat, spot, kept, colour: playing.player(seat).colour },
            at(x, y, depth::SPEECH, scale),
        );
        let Some((entity, old)) = marks.iter().find(|(_, promise)| promise.seat == seat) else {
            let explained =
                (Explained::pointed(Topic::Promise(seat), SIZE), at(0.0, SIZE.y / 2.0, 0.0, 1.0));
            hand.commands
                .spawn((promise, place, Flourish::new(Style::Appear), ChildOf(*tree)))
                .with_child(explained);
            continue;
        };
        hand.commands.entity(entity).try_insert(place);
        if *old != promise {
            hand.commands.entity(entity).try_insert((promise, Flourish::new(Style::Pop)));
            hears_fib |= kept == Some(false);
        }
    }
    if hears_fib {
        hand.sound(Effect::Fib);
    }
}
