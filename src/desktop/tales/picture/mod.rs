//! A tale's scene, as entities: its backdrop, the beasts and whom they meet, the dice and the clock.

mod actors;
pub mod dice;

use bevy::prelude::*;

use super::layout::TaleLayout;
use super::session::state::TaleSession;
use crate::desktop::navigation::Screen;
use crate::desktop::platform::{Canvas, FrameSet, Picture};
use crate::desktop::scene::{Drawn, at};
use crate::media::art::{self, Drawing};
use crate::tales::{self, Backdrop, Setting};

pub fn plugin(app: &mut App) {
    app.add_plugins((actors::plugin, dice::plugin));
    Scenery::redraw_when_changed(app);
    app.add_systems(OnEnter(Screen::Tale), (spawn_scenery, actors::spawn, dice::spawn).chain());
    let follow = FollowStory.after(FrameSet::Input).before(FrameSet::Move);
    app.configure_sets(Update, follow.run_if(in_state(Screen::Tale)));
    app.add_systems(Update, follow_story.in_set(FollowStory));
}

/// The systems that set each piece from the events shown so far, so that an undo needs no cue.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct FollowStory;

/// The backdrop and its props. The other pieces are its children, placed from its middle.
#[derive(Component, PartialEq)]
#[require(Picture, Name::new("Tale scenery"))]
struct Scenery(Option<Setting>);

impl Drawn for Scenery {
    fn drawing(&self) -> Drawing {
        self.0
            .as_ref()
            .map_or_else(|| art::tales::scene(Backdrop::Meadow), art::tales::scene_with_props)
    }
}

/// The current scene. The first counts even before its event is shown.
fn setting(session: &TaleSession) -> Option<&Setting> {
    let events = session.record.events().iter().take(session.shown.max(1));
    events.rev().find_map(|event| {
        if let tales::Event::Entered(setting) = event { Some(setting) } else { None }
    })
}

fn spawn_scenery(mut commands: Commands) {
    commands.spawn((Scenery(None), DespawnOnExit(Screen::Tale)));
}

fn follow_story(
    session: Res<TaleSession>,
    canvas: Res<Canvas>,
    scenery: Single<(&mut Scenery, &mut Transform)>,
) {
    let (mut scenery, mut transform) = scenery.into_inner();
    let layout = TaleLayout::on(&canvas);
    let middle = layout.picture.center();
    transform.set_if_neq(at(middle.x, middle.y, 1.0, layout.scale));
    scenery.set_if_neq(Scenery(setting(&session).cloned()));
}
