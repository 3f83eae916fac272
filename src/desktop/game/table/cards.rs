//! The branches, and the two cards on each. A face-down card's entity does not know its face.

use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::SpawnSet;
use super::framing::Framing;
use super::layout::{self, CARD_INSET};
use super::locations::spawn_location;
use super::topics::Explainable;
use crate::desktop::game::cues::BranchScouted;
use crate::desktop::game::topic::Topic;
use crate::desktop::game::{GameView, ShownProgress};
use crate::desktop::navigation::Screen;
use crate::desktop::platform::{Crop, FrameSet, Picture};
use crate::desktop::scene::motion::Glide;
use crate::desktop::scene::tree::boughs;
use crate::desktop::scene::{Tree, at, depth};
use crate::media::art::{Drawing, card};
use crate::media::sound::Effect;
use crate::rules::{Location, Rules, Spot, Tier};

const CARD_SIZE: Vec2 = Vec2::new(card::WIDTH, card::HEIGHT);
const WHOLE_TREE_SCALE: f32 = 0.54;
/// The cards flip once the view has nearly climbed to them.
const FLIP_DELAY: f32 = 0.4;
const HALF_FLIP: f32 = 0.17;
const SLIDE_DELAY: f32 = 0.92;
const SLIDE_SECONDS: f32 = 0.38;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Table), spawn_cards.in_set(SpawnSet::Branches));
    app.add_systems(Update, (space_branches, size_cards).in_set(FrameSet::Arrange));
    app.add_systems(Update, hide_behind_trunk.in_set(FrameSet::Draw)).add_observer(turn_up);
}

#[derive(Component)]
#[require(Name::new("Branch"))]
struct Branch(usize);

/// One of the two cards on a branch.
#[derive(Component)]
#[require(Name::new("Card"))]
pub struct BranchCard {
    pub branch: usize,
    pub tier: Tier,
    pub side: CardSide,
    pub face_up: bool,
    back: Entity,
}

/// The right card's mount, with the locations that go under the trunk. Its parent slides.
#[derive(Component)]
#[require(Name::new("Right mount"), Crop)]
struct Tucked {
    whole: Drawing,
    /// For when it has slid, or a sliver of a location would show beside the trunk.
    bare: Drawing,
}

/// The side of the trunk that a card is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardSide {
    Left,
    Right,
}

impl CardSide {
    fn sign(self) -> f32 {
        if self == Self::Left { -1.0 } else { 1.0 }
    }
}

fn spawn_cards(mut commands: Commands, view: Res<GameView>, tree: Single<Entity, With<Tree>>) {
    for (branch, tier) in view.public.tiers().into_iter().enumerate() {
        let parent = (Branch(branch), Glide::taking(0.7), boughs(branch), ChildOf(*tree));
        let parent = commands.spawn(parent).id();
        for side in [CardSide::Left, CardSide::Right] {
            let explained = Explainable::pointed(Topic::FaceDown(tier), CARD_SIZE);
            let back = (
                Name::new("Card back"),
                Picture(card::back(tier, &view.deck.look)),
                upright(side, 1.0),
            );
            let back = commands.spawn((back, explained)).id();
            let card = BranchCard { branch, tier, side, face_up: false, back };
            commands.spawn((card, Glide::taking(0.4).after(0.1), ChildOf(parent))).add_child(back);
        }
    }
}

/// A card's back within the card, `openness` of the way from edge-on to flat.
fn upright(side: CardSide, openness: f32) -> Transform {
    Transform::from_xyz(side.sign() * card::WIDTH / 2.0, card::HEIGHT / 2.0, 0.0)
        .with_scale(Vec3::new(1.0, openness, 1.0))
}

fn turn_up(
    scouted: On<BranchScouted>,
    mut commands: Commands,
    view: Res<GameView>,
    mut cards: Query<(Entity, &mut BranchCard)>,
) {
    let rules = &view.public.rules;
    for (entity, mut card) in cards.iter_mut().filter(|(_, card)| card.branch == scouted.round) {
        let all = Spot::first(scouted.locations.len()).zip(&scouted.locations);
        let in_play: Vec<_> =
            all.filter(|(spot, _)| (spot.index() < 3) == (card.side == CardSide::Left)).collect();
        if in_play.is_empty() {
            continue;
        }
        card.face_up = true;
        let closing = Glide::taking(HALF_FLIP)
            .after(FLIP_DELAY)
            .sounding(Effect::CardFlip)
            .between(upright(card.side, 1.0), upright(card.side, 0.0));
        commands.entity(card.back).insert(closing);

        let flat = Transform::from_xyz(0.0, card::HEIGHT / 2.0, 1.0);
        let opening = Glide::taking(HALF_FLIP)
            .after(FLIP_DELAY + HALF_FLIP)
            .between(flat.with_scale(Vec3::new(1.0, 0.0, 1.0)), flat);
        let opened = commands.spawn((Name::new("Card flip"), opening, ChildOf(entity))).id();
        let face = (Name::new("Card face"), Transform::default(), Visibility::default());
        let mut face = commands.spawn((face, ChildOf(opened)));
        if card.side == CardSide::Left {
            let mount = Picture(card::mount(card.tier, &[], rules));
            face.with_child((Name::new("Left mount"), mount, Anchor::CENTER_RIGHT));
        } else {
            add_sliding_mount(&mut face, card.tier, &view.branches[card.branch].tucked, rules);
        }
        let face = face.id();
        for (spot, location) in in_play {
            let x = layout::spot_x(spot) - card.side.sign() * CARD_INSET;
            spawn_location(&mut commands, face, x, card.branch, spot, location, rules);
        }
    }
}

/// The right card is turned up whole, and then slides until its `tucked` locations are hidden.
fn add_sliding_mount(face: &mut EntityCommands, tier: Tier, tucked: &[Location], rules: &Rules) {
    let way = card::tile_centre(tucked.len()) - card::tile_centre(0);
    let whole = card::mount(tier, tucked, rules);
    let mount = (
        Tucked { whole: whole.clone(), bare: card::mount(tier, &[], rules) },
        Picture(whole),
        Anchor::CENTER_RIGHT,
        at(card::WIDTH - way, 0.0, 0.0, 1.0),
    );
    let slide = Glide::taking(SLIDE_SECONDS).after(SLIDE_DELAY).sounding(Effect::CardSlide);
    let slide = slide.between(at(way, 0.0, 0.0, 1.0), Transform::IDENTITY);
    face.with_child(mount).insert_if(slide, || !tucked.is_empty());
}

/// The trunk is too narrow to cover it all, so what passes the trunk's middle is cut off.
fn hide_behind_trunk(
    mut mounts: Query<(&Tucked, &mut Picture, &mut Crop, &Transform, &ChildOf)>,
    slides: Query<&Transform>,
) {
    for (tucked, mut picture, mut crop, mount, child_of) in &mut mounts {
        let slide = slides.get(child_of.parent()).map_or(0.0, |slide| slide.translation.x);
        let left_edge = CARD_INSET + slide + mount.translation.x - card::WIDTH;
        crop.set_if_neq(Crop((-left_edge / card::WIDTH).max(0.0)));
        let drawing = if slide > 0.0 { &tucked.whole } else { &tucked.bare };
        if picture.0 != *drawing {
            picture.0 = drawing.clone();
        }
    }
}

fn space_branches(progress: Res<ShownProgress>, mut branches: Query<(&Branch, &mut Glide)>) {
    for (&Branch(index), mut glide) in &mut branches {
        glide.aim(at(0.0, layout::branch_height(index, progress.round), depth::BRANCH, 1.0));
    }
}

fn size_cards(framing: Framing, view: Res<GameView>, mut cards: Query<(&BranchCard, &mut Glide)>) {
    for (card, mut glide) in &mut cards {
        let round = framing.progress.round;
        let scale = match card.branch {
            // Spent cards would crowd the squirrels and the controls.
            branch if framing.is_scoring() || branch + 1 == round => 0.0,
            branch if branch == round && card.face_up => 1.0,
            // Three seats never turn it up.
            _ if card.side == CardSide::Right && view.players.len() == 3 => 0.0,
            branch if branch <= round && !card.face_up => 0.0,
            _ if framing.shows_whole_tree() => WHOLE_TREE_SCALE,
            // Those to come would lie half hidden behind the signs and the tracks.
            _ => 0.0,
        };
        glide.aim(at(card.side.sign() * CARD_INSET, 0.0, 1.0, scale));
    }
}
