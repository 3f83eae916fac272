//! The party's beasts, and whoever they meet.

use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::{FollowStory, Scenery, setting};
use crate::desktop::platform::Picture;
use crate::desktop::scene::motion::{Animator, MotionEffect, MotionStyle};
use crate::desktop::scene::{Drawn, at, spread};
use crate::desktop::tales::session::state::{TaleEventShown, TaleSession};
use crate::media::art::{self, Drawing};
use crate::tales::{self, Awaiting, Cast, Ending, Mood, Outcome, Prop, Setting};

const GROUND: f32 = -206.0;
const PARTY_X: f32 = -118.0;
const PARTY_WIDTH: f32 = 636.0;
const CAST_X: f32 = 308.0;
const THREAT: Vec2 = Vec2::new(70.0, 60.0);

pub fn plugin(app: &mut App) {
    NameTag::redraw_when_changed(app);
    CastFigure::redraw_when_changed(app);
    ThreatFigure::redraw_when_changed(app);
    app.add_observer(react).add_systems(Update, follow_story.in_set(FollowStory));
}

/// A beast, by its place in the party.
#[derive(Component)]
#[require(Name::new("Beast"))]
struct BeastFigure(usize);

#[derive(Component, PartialEq)]
#[require(Picture, Name::new("Name tag"))]
struct NameTag {
    beast: usize,
    name: String,
    /// Whether the story is about it just now.
    is_lit: bool,
}

/// Whoever the party meets in this scene, if anyone.
#[derive(Component, PartialEq)]
#[require(Picture, Name::new("Cast figure"))]
struct CastFigure(Option<(Cast, Mood)>);

/// The Threat that a beast is facing, if one is.
#[derive(Component, PartialEq)]
#[require(Picture, Name::new("Threat"))]
struct ThreatFigure(Option<Prop>);

impl Drawn for NameTag {
    fn drawing(&self) -> Drawing {
        art::tales::name_tag(&self.name, self.is_lit)
    }
}

impl Drawn for CastFigure {
    fn drawing(&self) -> Drawing {
        self.0.map_or_else(Drawing::default, |(cast, mood)| art::tales::cast(cast, mood))
    }
}

impl Drawn for ThreatFigure {
    fn drawing(&self) -> Drawing {
        self.0.map_or_else(Drawing::default, art::tales::threat)
    }
}

pub(super) fn spawn(
    mut commands: Commands,
    session: Res<TaleSession>,
    scenery: Single<Entity, With<Scenery>>,
) {
    let party = session.seen.party();
    let step = (PARTY_WIDTH / party.len() as f32).min(150.0);
    for (place, beast) in party.iter().enumerate() {
        let x = PARTY_X + spread(place, party.len(), step);
        let picture = Picture(art::tales::beast(beast.look, place));
        let at_feet = at(x, GROUND, 2.0 + 0.1 * place as f32, (step / 122.0).min(1.0));
        commands.spawn((
            BeastFigure(place),
            picture,
            Anchor::BOTTOM_CENTER,
            at_feet,
            ChildOf(*scenery),
        ));
        let tag = NameTag { beast: place, name: beast.name.clone(), is_lit: false };
        commands.spawn((tag, at(x, GROUND - 12.0, 3.0, 1.0), ChildOf(*scenery)));
    }
    let at_feet = at(CAST_X, GROUND - 12.0, 1.0, 1.0);
    commands.spawn((CastFigure(None), Anchor::BOTTOM_CENTER, at_feet, ChildOf(*scenery)));
    commands.spawn((ThreatFigure(None), at(THREAT.x, THREAT.y, 1.5, 1.0), ChildOf(*scenery)));
}

/// Whom an event is about, and how they take it.
fn reaction(event: &tales::Event) -> Option<(usize, MotionStyle)> {
    use tales::Event::*;
    Some(match *event {
        Tried { beast, .. }
        | WasLikely(beast)
        | SteppedIn { helper: beast, .. }
        | Encouraged { helper: beast, .. } => (beast, MotionStyle::Hop),
        Rolled { beast, outcome: Outcome::Hijinx, .. } | Faced(beast) | Failed(beast) => {
            (beast, MotionStyle::Tremble)
        }
        Rolled { beast, outcome: Outcome::Complication, .. } | Suffered { beast, .. } => {
            (beast, MotionStyle::Squash)
        }
        Rolled { beast, .. } | ShowedGuts(beast) | Triumphed(beast, _) => {
            (beast, MotionStyle::Cheer)
        }
        _ => return None,
    })
}

fn follow_story(
    session: Res<TaleSession>,
    mut tags: Query<(&mut NameTag, &mut Transform)>,
    mut cast: Single<&mut CastFigure>,
    threat: Single<(Entity, &mut ThreatFigure)>,
    mut animator: Animator,
) {
    let figure = |setting: &Setting| Some((setting.cast?, setting.mood.unwrap_or(Mood::Usual)));
    cast.set_if_neq(CastFigure(setting(&session).and_then(figure)));
    let faced = match (session.seen.awaiting(), session.seen.active_challenge()) {
        (Awaiting::Threat(facing), Some(challenge)) => {
            Some(challenge.threats[facing.threat].picture())
        }
        _ => None,
    };
    let (entity, mut threat) = threat.into_inner();
    if threat.set_if_neq(ThreatFigure(faced)) {
        animator.play(entity, MotionStyle::Appear);
    }
    let lit = session.new_events().find_map(reaction).map(|(beast, _)| beast);
    // Under their feet, the names would hide the tray.
    let is_afloat = setting(&session).is_some_and(|setting| setting.props.contains(&Prop::Tray));
    let y = GROUND + if is_afloat { 146.0 } else { -12.0 };
    for (mut tag, mut place) in &mut tags {
        let moved = at(place.translation.x, y, place.translation.z, 1.0);
        place.set_if_neq(moved);
        if tag.is_lit != (lit == Some(tag.beast)) {
            tag.is_lit = !tag.is_lit;
        }
    }
}

fn react(
    cue: On<TaleEventShown>,
    members: Query<(Entity, &BeastFigure)>,
    cast: Single<Entity, With<CastFigure>>,
    mut animator: Animator,
) {
    use tales::Event::*;
    let everyone = match cue.0 {
        Entered(_) => Some(MotionStyle::Hop),
        Shrank(_) | Rested => Some(MotionStyle::Squash),
        Hit { .. } | Ended(Ending::Reached(_)) => Some(MotionStyle::Cheer),
        _ => None,
    };
    for (entity, &BeastFigure(place)) in &members {
        let own = reaction(&cue.0).filter(|&(beast, _)| beast == place);
        let shared = everyone.map(|style| MotionEffect::new(style).after(0.07 * place as f32));
        if let Some(effect) = own.map(|(_, style)| MotionEffect::new(style)).or(shared) {
            animator.commands.entity(entity).insert(effect);
        }
    }
    match cue.0 {
        Entered(_) | Faced(_) => animator.play(*cast, MotionStyle::Hop),
        Hit { .. } | Triumphed(..) => animator.play(*cast, MotionStyle::Squash),
        _ => {}
    }
}
