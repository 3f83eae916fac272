//! Treats: on the cards, in flight, and in each seat's piles.

use bevy::prelude::*;

use super::click_area;
use super::topics::Explainable;
use super::tracks::TrackMarker;
use crate::desktop::game::cues::EventShown;
use crate::desktop::game::topic::Topic;
use crate::desktop::game::{GameView, Prompt, PromptStep, ShownProgress};
use crate::desktop::navigation::Screen;
use crate::desktop::platform::{FrameSet, Picture};
use crate::desktop::scene::motion::{Animator, Glide, MotionStyle, ParticleBurst};
use crate::desktop::scene::{Drawn, at, depth};
use crate::media::art::tokens::{self, REWARD_SIZE};
use crate::media::art::{Drawing, Label, Part, card, palette};
use crate::media::sound::Effect;
use crate::rules::{Category, Colour, Event, Location, Reward, Seat, Slot, Spot, Treat};

pub const PILE_WIDTH: f32 = 63.0;

pub fn plugin(app: &mut App) {
    app.add_plugins((TreatOnCard::redraw_when_changed, Pile::redraw_when_changed));
    app.add_observer(take_treat).add_observer(fade_lost_treats);
    app.add_systems(Update, mark_chosen.in_set(FrameSet::Arrange));
    app.add_systems(Update, land_treats.after(FrameSet::Move).before(FrameSet::Draw));
}

/// One reward of a location.
#[derive(Component, Clone, PartialEq)]
#[require(Name::new("Reward"), Picture)]
pub struct TreatOnCard {
    pub branch: usize,
    pub spot: Spot,
    pub slot: Slot,
    pub reward: Reward,
    pub taken_by: Option<Colour>,
    size: f32,
    chosen: bool,
}

impl Drawn for TreatOnCard {
    fn drawing(&self) -> Drawing {
        let size = self.size;
        let whole = size + 12.0;
        let drawing = Drawing::new(whole, whole);
        let centre = [whole / 2.0; 2];
        let reward = tokens::reward(self.reward);
        match self.taken_by {
            // A faint copy stays behind, to say who took it.
            Some(colour) => drawing
                .markup(r#"<g opacity=".4">"#)
                .inset(reward, centre, size)
                .markup("</g>")
                .inset(tokens::badge(colour), [20.0; 2], 30.0),
            None if self.chosen => drawing
                .plate([4.0, 4.0, size + 5.0, size + 5.0], 14.0, palette::GLOW)
                .inset(reward, centre, size),
            None => drawing.inset(reward, centre, size),
        }
    }
}

/// One kind of treat in a seat's stash. Flowers are on their track instead.
#[derive(Component)]
#[require(Name::new("Pile"), Picture)]
pub struct Pile {
    pub seat: Seat,
    pub treat: Treat,
    pub count: u32,
}

impl Drawn for Pile {
    fn drawing(&self) -> Drawing {
        let count = Label::bold(self.count, 22).fit(PILE_WIDTH - 37.0);
        Drawing::new(PILE_WIDTH, 34.0)
            .inset(tokens::icon(self.treat), [15.0, 17.0], 29.0)
            .label(count, [31.0, 25.0])
    }
}

/// A treat on its way to a stash, which grows only when it lands.
#[derive(Component)]
#[require(Name::new("Flying treat"))]
struct InFlight {
    seat: Seat,
    reward: Reward,
}

pub(super) fn spawn_treats(
    commands: &mut Commands,
    tile: Entity,
    branch: usize,
    spot: Spot,
    location: &Location,
) {
    for card::RewardPlace { slot, centre: [x, y], size } in card::reward_places(location) {
        let reward = location.rewards[slot.index()];
        commands.spawn((
            TreatOnCard { branch, spot, slot, reward, taken_by: None, size, chosen: false },
            at(x - card::TILE_WIDTH / 2.0, card::TILE_HEIGHT / 2.0 - y, 3.0, 1.0),
            Explainable::pointed(Topic::Reward(spot, slot), Vec2::splat(size)),
            children![click_area(Vec2::splat(size))],
            ChildOf(tile),
        ));
    }
}

fn take_treat(
    shown: On<EventShown>,
    mut commands: Commands,
    view: Res<GameView>,
    mut treats: Query<(&mut TreatOnCard, &GlobalTransform)>,
    piles: Query<(&Pile, &GlobalTransform)>,
    markers: Query<(&TrackMarker, &GlobalTransform)>,
) {
    let Event::Gained { seat, spot, slot, reward } = shown.event else { return };
    let is_it =
        |treat: &TreatOnCard| (treat.branch, treat.spot, treat.slot) == (shown.round, spot, slot);
    let Some((mut treat, from)) = treats.iter_mut().find(|(treat, _)| is_it(treat)) else { return };
    treat.taken_by = Some(view.player(seat).colour);

    let pile = piles.iter().find(|(pile, _)| pile.seat == seat && pile.treat == reward.treat);
    let marker = markers.iter().find(|(marker, _)| marker.is(seat, Category::Flowers));
    let Some(to) = pile.map(|(_, to)| to).or(marker.map(|(_, to)| to)) else { return };
    let flying = |place: &GlobalTransform, scale| {
        at(place.translation().x, place.translation().y, depth::IN_FLIGHT, scale)
    };
    let flight = Glide::taking(0.7)
        .hopping(150.0)
        .sounding(Effect::Whoosh)
        .between(flying(from, treat.size / REWARD_SIZE), flying(to, 0.45));
    let picture = Picture(tokens::reward(reward));
    commands.spawn((InFlight { seat, reward }, picture, flight, DespawnOnExit(Screen::Table)));
}

fn fade_lost_treats(shown: On<EventShown>, mut treats: Query<(&TreatOnCard, &mut Sprite)>) {
    let Event::Oops { spot, .. } = shown.event else { return };
    for (treat, mut sprite) in &mut treats {
        if treat.branch == shown.round && treat.spot == spot {
            sprite.color.set_alpha(0.15);
        }
    }
}

fn land_treats(
    flights: Query<(Entity, &InFlight, &Glide, &Transform)>,
    mut piles: Query<(Entity, &mut Pile)>,
    mut markers: Query<&mut TrackMarker>,
    mut animator: Animator,
) {
    let landed = flights.iter().filter(|(_, _, glide, _)| glide.has_arrived());
    for (entity, &InFlight { seat, reward }, _, place) in landed {
        animator.commands.entity(entity).despawn();
        for (entity, mut pile) in &mut piles {
            if pile.seat == seat && pile.treat == reward.treat {
                pile.count += reward.amount;
                animator.play(entity, MotionStyle::Pop);
            }
        }
        for mut marker in markers.iter_mut().filter(|marker| marker.is(seat, reward.treat.into())) {
            marker.steps_due += reward.amount;
        }
        let drawing = Part::Sparkle.into();
        let from = place.translation.truncate();
        animator.commands.trigger(ParticleBurst {
            drawing,
            from,
            count: 3,
            speed: 130.0,
            seconds: 0.45,
        });
        animator.sound(match reward.treat {
            Treat::Nuts => Effect::Nut,
            Treat::Berries => Effect::Berry,
            Treat::Bugs => Effect::Bug,
            Treat::Flowers => Effect::Flower,
        });
    }
}

fn mark_chosen(
    prompt: Res<Prompt>,
    progress: Res<ShownProgress>,
    mut treats: Query<&mut TreatOnCard>,
) {
    for mut treat in &mut treats {
        let chosen = match &prompt.step {
            PromptStep::Share { spot, portions, chosen: Some(index), .. }
                if (progress.round, *spot) == (treat.branch, treat.spot) =>
            {
                portions[*index].iter().any(|&(slot, _)| slot == treat.slot)
            }
            _ => false,
        };
        treat.set_if_neq(TreatOnCard { chosen, ..*treat });
    }
}
