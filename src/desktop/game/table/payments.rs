//! Treats on the move: to a stash from a card, from an event or from a rival, and out of one.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::signs::card_sign::CardSign;
use super::tracks::TrackMarker;
use super::treats::{Pile, TreatOnCard};
use crate::desktop::game::GameView;
use crate::desktop::game::cues::EventShown;
use crate::desktop::navigation::Screen;
use crate::desktop::platform::{FrameSet, Picture};
use crate::desktop::scene::motion::{Animator, Glide, MotionStyle, ParticleBurst};
use crate::desktop::scene::{at, depth};
use crate::media::art::Part;
use crate::media::art::tokens::{self, REWARD_SIZE};
use crate::media::sound::Effect;
use crate::rules::{Action, Event, Payment, Reward, Scoring, Seat, Treat};

/// A token's scale as it reaches a stash.
const IN_STASH: f32 = 0.45;
/// More would hide the table.
const MOST_SPILT: u32 = 6;

pub fn plugin(app: &mut App) {
    app.add_observer(show_payment);
    app.add_systems(Update, land_treats.after(FrameSet::Move).before(FrameSet::Draw));
}

/// Treats on their way to a stash, which grows only when they land.
#[derive(Component)]
#[require(Name::new("Flying treat"))]
struct InFlight {
    seat: Seat,
    treat: Treat,
    count: u32,
}

/// The piles and the markers, which between them count each seat's treats.
#[derive(SystemParam)]
struct Counters<'w, 's> {
    piles: Query<'w, 's, (Entity, &'static mut Pile, &'static GlobalTransform)>,
    markers: Query<'w, 's, (&'static mut TrackMarker, &'static GlobalTransform)>,
}

impl Counters<'_, '_> {
    fn place(&self, seat: Seat, treat: Treat) -> Option<Vec2> {
        let pile = self.piles.iter().find(|(_, pile, _)| (pile.seat, pile.treat) == (seat, treat));
        let marker = self.markers.iter().find(|(marker, _)| marker.is(seat, treat));
        Some(pile.map(|it| it.2).or(marker.map(|it| it.1))?.translation().truncate())
    }

    fn add(&mut self, seat: Seat, treat: Treat, change: i32, animator: &mut Animator) {
        for (entity, mut pile, _) in &mut self.piles {
            if (pile.seat, pile.treat) == (seat, treat) {
                pile.count += change;
                animator
                    .play(entity, if change > 0 { MotionStyle::Pop } else { MotionStyle::Tremble });
            }
        }
        for (mut marker, _) in self.markers.iter_mut().filter(|it| it.0.is(seat, treat)) {
            marker.steps_due += change;
        }
    }
}

fn show_payment(
    shown: On<EventShown>,
    view: Res<GameView>,
    on_cards: Query<(&TreatOnCard, &GlobalTransform)>,
    signs: Query<&GlobalTransform, With<CardSign>>,
    mut counters: Counters,
    mut animator: Animator,
) {
    let Event::Paid(Payment { seat, source, reward, moved: count @ 1.., victim }) = shown.event
    else {
        return;
    };
    let (rules, treat) = (&view.public.rules, reward.treat);
    let Some(stash) = counters.place(seat, treat) else { return };
    let flying = |place: Vec2, scale| at(place.x, place.y, depth::IN_FLIGHT, scale);
    let flight = match (reward.action, victim) {
        (Action::Lose, _) => {
            counters.add(seat, treat, -(count as i32), &mut animator);
            let drawing = tokens::icon(&rules[treat]);
            let count = count.min(MOST_SPILT) as _;
            let spill = ParticleBurst { drawing, from: stash, count, speed: 330.0, seconds: 0.9 };
            animator.commands.trigger(spill);
            animator.sound(Effect::Lose);
            return;
        }
        (_, Some(victim)) => {
            counters.add(victim, treat, -(count as i32), &mut animator);
            let from = counters.place(victim, treat).unwrap_or(stash);
            let sneak = Glide::taking(0.9).hopping(130.0).sounding(Effect::Steal);
            sneak.between(flying(from, 0.9), flying(stash, IN_STASH))
        }
        _ => {
            let on_card = on_cards.iter().find(|(treat, _)| treat.is(shown.round, source));
            let scale = on_card.map_or(0.7, |(treat, _)| treat.size / REWARD_SIZE);
            let from = on_card.map(|it| it.1).or(signs.iter().next());
            let from = from.map_or(stash, |place| place.translation().truncate());
            let hop = Glide::taking(0.7).hopping(150.0).sounding(Effect::Whoosh);
            hop.between(flying(from, scale), flying(stash, IN_STASH))
        }
    };
    let picture = Picture(tokens::reward(Reward { amount: count, ..reward }, rules));
    let in_flight = InFlight { seat, treat, count };
    animator.commands.spawn((in_flight, picture, flight, DespawnOnExit(Screen::Table)));
}

fn land_treats(
    flights: Query<(Entity, &InFlight, &Glide, &Transform)>,
    view: Option<Res<GameView>>,
    mut counters: Counters,
    mut animator: Animator,
) {
    let Some(view) = view else { return };
    let landed = flights.iter().filter(|(_, _, glide, _)| glide.has_arrived());
    for (entity, &InFlight { seat, treat, count }, _, place) in landed {
        animator.commands.entity(entity).despawn();
        counters.add(seat, treat, count as i32, &mut animator);
        let drawing = Part::Sparkle.into();
        let from = place.translation.truncate();
        let sparkles = ParticleBurst { drawing, from, count: 3, speed: 130.0, seconds: 0.45 };
        animator.commands.trigger(sparkles);
        animator.sound(match view.public.rules.treats.get(treat.index()).map(|it| &it.scoring) {
            Some(scoring) if scoring.is_hazard() => Effect::DarkBug,
            Some(Scoring::Sets(_)) => Effect::Berry,
            Some(Scoring::Flipped(_)) => Effect::Bug,
            Some(Scoring::Most(_)) => Effect::Flower,
            _ => Effect::Nut,
        });
    }
}
