//! Under the banner, the text and the event of the cards in play.

use bevy::prelude::*;

use super::ribbon::Ribbon;
use crate::desktop::game::GameView;
use crate::desktop::game::cues::{BranchScouted, EventShown};
use crate::desktop::game::table::SpawnSet;
use crate::desktop::game::table::framing::Framing;
use crate::desktop::game::table::topics::Explainable;
use crate::desktop::game::topic::Topic;
use crate::desktop::navigation::Screen;
use crate::desktop::platform::{FrameSet, Picture};
use crate::desktop::scene::motion::{Animator, Glide, MotionStyle};
use crate::desktop::scene::{at, depth};
use crate::media::art::heading::{self, TAG_HEIGHT};
use crate::media::art::{Drawing, Piece, palette};
use crate::media::sound::Effect;
use crate::rules::{CardHeading, Event, Payment, Rules, Source, Tier};

/// The room between the tracks.
const WIDTH: f32 = 716.0;
const NAME_WIDTH: f32 = 286.0;
const PANEL_TOP: f32 = TAG_HEIGHT - 11.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Table), spawn_sign.in_set(SpawnSet::Pieces));
    app.add_systems(Update, follow_banner.in_set(FrameSet::Arrange));
    app.add_observer(show_cards).add_observer(shake_on_oops);
}

/// The sign of the cards in play. An event's treats fly from it.
#[derive(Component, Default)]
#[require(Name::new("Card sign"), Picture, Glide::taking(0.4))]
pub struct CardSign {
    height: f32,
}

fn spawn_sign(mut commands: Commands) {
    commands.spawn((CardSign::default(), DespawnOnExit(Screen::Table)));
}

fn show_cards(
    scouted: On<BranchScouted>,
    view: Res<GameView>,
    sign: Single<(Entity, &mut CardSign, &mut Picture)>,
    mut animator: Animator,
) {
    let (entity, mut sign, mut picture) = sign.into_inner();
    let headings = &view.branches[scouted.round].headings;
    picture.0 = drawing(headings, view.public.tiers()[scouted.round], &view.public.rules);
    sign.height = picture.0.size()[1];
    animator.commands.entity(entity).remove::<Explainable>();
    if headings.iter().any(heading::has_notes) {
        let explained = Explainable::focusable(Topic::Cards, Vec2::new(WIDTH, sign.height));
        animator.commands.entity(entity).insert(explained);
    }
    if headings[0].event.is_some() {
        animator.play(entity, MotionStyle::Tremble);
        animator.sound(Effect::CardEvent);
    }
}

/// There is room for one card's notes: the left one's, or else the right one's without its event.
fn drawing(headings: &[CardHeading], tier: Tier, rules: &Rules) -> Drawing {
    let right = headings.get(1).map(|right| CardHeading { event: None, ..right.clone() });
    let mut sides = [headings[0].clone()].into_iter().chain(right).zip([0.0, WIDTH - NAME_WIDTH]);
    let Some((noted, x)) = sides.find(|(heading, _)| heading::has_notes(heading)) else {
        return Drawing::default();
    };
    let notes = heading::notes(&noted, rules, WIDTH - 32.0);
    let height = notes.size()[1] + 26.0;
    let panel =
        Drawing::panel(WIDTH, height, palette::CREAM).with([Piece::at(notes, [16.0, 13.0])]);
    let name = noted.name.map(|name| heading::name_tag(&name, tier, NAME_WIDTH));
    Drawing::new(WIDTH, PANEL_TOP + height)
        .with([Piece::at(panel, [0.0, PANEL_TOP])])
        .with(name.map(|name| Piece::at(name, [x, 0.0])))
}

fn shake_on_oops(
    shown: On<EventShown>,
    sign: Single<Entity, With<CardSign>>,
    mut animator: Animator,
) {
    if let Event::Paid(Payment { source: Source::OnOops(_), .. }) = shown.event {
        animator.play(*sign, MotionStyle::Tremble);
    }
}

fn follow_banner(framing: Framing, ribbons: Query<&Ribbon>, sign: Single<(&CardSign, &mut Glide)>) {
    let (sign, mut glide) = sign.into_inner();
    let (top, scale) = if ribbons.is_empty() { (70.0, 1.0) } else { (100.0, 0.84) };
    let drop = if framing.shows_whole_tree() { -150.0 } else { top + scale * sign.height / 2.0 };
    glide.aim(at(0.0, framing.canvas.top() - drop, depth::PANEL, scale));
}
