//! Under the banner, the names, the text and the event of the cards in play.

use bevy::prelude::*;

use super::ribbon::Ribbon;
use crate::desktop::game::GameView;
use crate::desktop::game::cues::{BranchScouted, EventShown};
use crate::desktop::game::table::framing::Framing;
use crate::desktop::game::table::topics::Explainable;
use crate::desktop::game::table::{SpawnSet, layout};
use crate::desktop::game::topic::{Importance, Topic};
use crate::desktop::navigation::Screen;
use crate::desktop::platform::{FrameSet, Picture};
use crate::desktop::scene::motion::{Animator, Glide, MotionStyle};
use crate::desktop::scene::{at, depth, spread};
use crate::media::art::heading::{self, TAG_HEIGHT};
use crate::media::art::{Drawing, Piece, palette};
use crate::media::sound::Effect;
use crate::rules::{CardHeading, Event, Payment, Rules, Source, Tier};

const WIDTH: f32 = layout::BETWEEN_TRACKS;
const NAME_WIDTH: f32 = 246.0;
const PANEL_TOP: f32 = TAG_HEIGHT - 11.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Table), spawn_sign.in_set(SpawnSet::Pieces));
    app.add_systems(Update, follow_banner.in_set(FrameSet::Arrange));
    app.add_observer(show_cards).add_observer(shake_on_oops);
}

/// The sign of the cards in play. An event's treats fly from it.
#[derive(Component, Default)]
#[require(Name::new("Card sign"), Picture, Glide::taking(0.4), Importance::Useful)]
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
    let has_event = headings[0].event.is_some();
    let importance = if has_event { Importance::Important } else { Importance::Useful };
    animator.commands.entity(entity).insert(importance);
    if has_event {
        animator.play(entity, MotionStyle::Tremble);
        animator.sound(Effect::CardEvent);
    }
}

/// The cards' names, each on its own side, and under them their notes.
fn drawing(headings: &[CardHeading], tier: Tier, rules: &Rules) -> Drawing {
    let panel = notes(headings, rules).map(|notes| {
        let height = notes.size()[1] + 26.0;
        Drawing::panel(WIDTH, height, palette::CREAM).with([Piece::at(notes, [16.0, 13.0])])
    });
    let names = headings.iter().enumerate().filter_map(|(side, heading)| {
        let tag = heading::name_tag(heading.name.as_ref()?, tier, NAME_WIDTH);
        let left = (WIDTH - NAME_WIDTH) / 2.0 + spread(side, headings.len(), NAME_WIDTH + 8.0);
        Some(Piece::at(tag, [left, 0.0]))
    });
    let height = panel.as_ref().map_or(TAG_HEIGHT, |panel| PANEL_TOP + panel.size()[1]);
    Drawing::new(WIDTH, height)
        .with(panel.map(|panel| Piece::at(panel, [0.0, PANEL_TOP])))
        .with(names)
}

/// The right card's event does not count, so it is left out.
fn notes(headings: &[CardHeading], rules: &Rules) -> Option<Drawing> {
    let width = WIDTH - 32.0;
    match headings {
        [left, right] if right.text.is_some() || heading::picture(right).is_some() => {
            Some(heading::notes_of_pair([left, right], rules, width))
        }
        [left, ..] if heading::has_notes(left) => Some(heading::notes(left, rules, width)),
        _ => None,
    }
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
    let top = if ribbons.is_empty() { 70.0 } else { 100.0 };
    let room = framing.canvas.top() - top - framing.top_of_play();
    let scale = (room / sign.height).min(1.0);
    let drop = if framing.shows_whole_tree() { -150.0 } else { top + scale * sign.height / 2.0 };
    glide.aim(at(0.0, framing.canvas.top() - drop, depth::PANEL, scale));
}

#[cfg(test)]
#[test]
fn the_sign_has_the_text_of_both_cards_and_the_event_of_the_left_one() {
    let card = |text: &str| CardHeading {
        text: Some(text.into()),
        event: Some(crate::rules::CardEvent::NoTalk),
        ..default()
    };
    let sign = |headings: &[CardHeading]| drawing(headings, Tier::Blue, &Rules::default());
    let both = sign(&[card("Owl"), card("Fox")]);
    assert!(both != sign(&[card("Owl"), card("Cat")]) && both != sign(&[card("Cat"), card("Fox")]));
    assert!(both == sign(&[card("Owl"), CardHeading { event: None, ..card("Fox") }]));
}
