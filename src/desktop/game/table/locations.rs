//! The locations on a face-up card, which are clicked to pick them.

use bevy::picking::hover::Hovered;
use bevy::prelude::*;

use super::click_area;
use super::topics::Explainable;
use super::treats::{TreatOnCard, spawn_treats};
use crate::desktop::game::cues::EventShown;
use crate::desktop::game::topic::{Importance, Topic};
use crate::desktop::game::{Intent, IntentQueue, Prompt, PromptStep, ShownProgress};
use crate::desktop::navigation::Pages;
use crate::desktop::platform::{FrameSet, Picture};
use crate::desktop::scene::{Drawn, at, visible_if};
use crate::media::art::card::{self, TILE_HEIGHT, TILE_WIDTH};
use crate::media::art::{Drawing, palette};
use crate::rules::{Event, Location, LocationKind, Rules, Spot};

pub fn plugin(app: &mut App) {
    app.add_plugins(LocationTile::redraw_when_changed);
    app.add_observer(send_click).add_observer(mark_visited);
    app.add_systems(Update, show_halos.in_set(FrameSet::Arrange));
}

/// One location on a face-up card.
#[derive(Component)]
#[require(Name::new("Location"), Picture, Hovered, Importance::Needed)]
pub struct LocationTile {
    pub branch: usize,
    pub spot: Spot,
    pub kind: LocationKind,
    visited: bool,
    halo: Entity,
}

impl Drawn for LocationTile {
    fn drawing(&self) -> Drawing {
        card::bare_tile(Some(self.spot), self.kind, self.visited)
    }
}

pub(super) fn spawn_location(
    commands: &mut Commands,
    face: Entity,
    x: f32,
    branch: usize,
    spot: Spot,
    location: &Location,
    rules: &Rules,
) {
    let halo = (Name::new("Halo"), Picture(halo()), at(0.0, 0.0, 2.0, 1.0), Visibility::Hidden);
    let halo = commands.spawn(halo).id();
    let size = Vec2::new(TILE_WIDTH, TILE_HEIGHT);
    let tile = LocationTile { branch, spot, kind: location.kind, visited: false, halo };
    let explained = Explainable::focusable(Topic::Location(spot), size);
    let mut tile = commands.spawn((tile, explained, at(x, 0.0, 1.0, 1.0), ChildOf(face)));
    let tile = tile.with_child(click_area(size)).add_child(halo).id();
    spawn_treats(commands, tile, branch, spot, location, rules);
}

fn mark_visited(shown: On<EventShown>, mut tiles: Query<&mut LocationTile>) {
    let Event::Revealed { spot, .. } = shown.event else { return };
    for mut tile in tiles.iter_mut().filter(|tile| tile.branch == shown.round && tile.spot == spot)
    {
        tile.visited = true;
    }
}

fn halo() -> Drawing {
    let bounds = [10.0, 10.0, TILE_WIDTH, TILE_HEIGHT];
    Drawing::new(TILE_WIDTH + 20.0, TILE_HEIGHT + 20.0)
        .outline(bounds, 16.0, palette::INK, 15.0)
        .outline(bounds, 16.0, palette::ACCENT, 10.0)
        .outline(bounds, 16.0, palette::GLOW, 3.0)
}

/// A click bubbles up from a treat to its tile, and the first of them answers it.
fn send_click(
    mut click: On<Pointer<Click>>,
    tiles: Query<&LocationTile>,
    treats: Query<&TreatOnCard>,
    progress: Res<ShownProgress>,
    pages: Res<Pages>,
    mut intents: ResMut<IntentQueue>,
) {
    let (branch, spot, slot) = match (treats.get(click.entity), tiles.get(click.entity)) {
        (Ok(treat), _) => (treat.branch, treat.spot, Some(treat.slot)),
        (_, Ok(tile)) => (tile.branch, tile.spot, None),
        _ => return,
    };
    click.propagate(false);
    // A menu's button may lie over a tile, so half of a double click on it may too.
    let is_meant = pages.top().is_none() && click.count == 1;
    if is_meant && branch == progress.round && click.button == PointerButton::Primary {
        intents.push(Intent::Point(spot, slot));
    }
}

/// The light comes from the prompt alone, and has no fade, so it is gone when the pick is.
fn show_halos(
    prompt: Res<Prompt>,
    pages: Res<Pages>,
    progress: Res<ShownProgress>,
    tiles: Query<(&LocationTile, &Hovered)>,
    mut halos: Query<(&mut Sprite, &mut Visibility)>,
) {
    for (tile, hovered) in &tiles {
        let is_hovered = hovered.get() && pages.top().is_none();
        let strength = match prompt.step {
            _ if tile.branch != progress.round => 0.0,
            _ if prompt.step.chosen_spot() == Some(tile.spot) => 1.0,
            PromptStep::Share { spot, .. } if spot == tile.spot => 1.0,
            PromptStep::Pick { .. } | PromptStep::Talk { .. } if is_hovered => 0.35,
            _ => 0.0,
        };
        if let Ok((mut sprite, mut visibility)) = halos.get_mut(tile.halo) {
            visibility.set_if_neq(visible_if(strength > 0.0));
            sprite.color.set_alpha(strength);
        }
    }
}
