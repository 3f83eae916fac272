//! Beside each waiting squirrel, the number of the spot that it has named, and under the one whose
//! turn it is, a patch of light.

use bevy::prelude::*;

use super::promises::PromiseBubble;
use crate::desktop::game::table::{SpawnSet, layout};
use crate::desktop::game::topic::Importance;
use crate::desktop::game::{GameView, Phase, Prompt, ShownProgress};
use crate::desktop::navigation::Screen;
use crate::desktop::platform::{FrameSet, Picture};
use crate::desktop::scene::{Drawn, Tree, at, depth, visible_if};
use crate::media::art::{Drawing, Label, palette};
use crate::rules::{Seat, Spot};

pub fn plugin(app: &mut App) {
    app.add_plugins(Placard::redraw_when_changed);
    app.add_systems(OnEnter(Screen::Table), spawn.in_set(SpawnSet::Pieces));
    app.add_systems(Update, (show_placards, show_spotlight).in_set(FrameSet::Arrange));
}

#[derive(Component, PartialEq)]
#[require(Name::new("Placard"), Picture, Importance::Useful)]
struct Placard {
    seat: Seat,
    spot: Option<Spot>,
}

#[derive(Component)]
#[require(Name::new("Spotlight"))]
struct Spotlight;

impl Drawn for Placard {
    fn drawing(&self) -> Drawing {
        let Some(spot) = self.spot else { return Drawing::default() };
        Drawing::new(52.0, 92.0)
            .plate([22.0, 40.0, 8.0, 50.0], 3.0, palette::CARVED_WOOD)
            .plate([3.0, 3.0, 46.0, 46.0], 11.0, palette::WHITE)
            .label(Label::bold(spot, 34).centred(), [26.0, 38.0])
    }
}

fn spawn(mut commands: Commands, view: Res<GameView>, tree: Single<Entity, With<Tree>>) {
    for seat in Seat::first(view.players.len()) {
        commands.spawn((Placard { seat, spot: None }, ChildOf(*tree)));
    }
    let light =
        format!(r#"<circle cx="85" cy="85" r="82" fill="{}" opacity=".75"/>"#, palette::GLOW);
    commands.spawn((Spotlight, Picture(Drawing::new(170.0, 170.0).markup(light)), ChildOf(*tree)));
}

fn show_placards(
    phase: Res<State<Phase>>,
    progress: Res<ShownProgress>,
    promises: Query<&PromiseBubble>,
    mut placards: Query<(&mut Placard, &mut Transform)>,
) {
    for (mut placard, mut transform) in &mut placards {
        let seat = placard.seat;
        let promise = promises.iter().find(|promise| promise.seat == seat);
        let spot = promise.map(|promise| promise.spot).filter(|_| *phase.get() == Phase::Scurry);
        placard.set_if_neq(Placard { seat, spot });
        // It stands before the squirrel, which faces the trunk.
        let x = layout::waiting_x(seat);
        let y = layout::waiting_height(progress.round) + 46.0;
        transform.set_if_neq(at(x - 78.0 * x.signum(), y, depth::SQUIRREL - 1.0, 1.0));
    }
}

fn show_spotlight(
    phase: Res<State<Phase>>,
    prompt: Res<Prompt>,
    progress: Res<ShownProgress>,
    spotlight: Single<(&mut Transform, &mut Visibility), With<Spotlight>>,
) {
    let (mut transform, mut visibility) = spotlight.into_inner();
    let seat = prompt.step.seat().filter(|_| *phase.get() == Phase::Scurry);
    visibility.set_if_neq(visible_if(seat.is_some()));
    let x = seat.map_or(0.0, layout::waiting_x);
    let y = layout::waiting_height(progress.round) + 58.0;
    transform.set_if_neq(at(x, y, depth::SQUIRREL - 2.0, 1.0));
}
