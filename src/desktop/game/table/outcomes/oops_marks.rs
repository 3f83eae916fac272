//! What marks an Oops: a burst where squirrels collide, and rain on one who was stood up.

use bevy::prelude::*;

use crate::desktop::game::cues::EventShown;
use crate::desktop::game::table::squirrels::RUSH_SECONDS;
use crate::desktop::game::table::{RoundProp, layout};
use crate::desktop::platform::Picture;
use crate::desktop::scene::motion::{Flourish, Scatter, Style};
use crate::desktop::scene::{Tree, at, depth};
use crate::media::art::Part;
use crate::rules::{Event, OopsCause, Spot};

pub fn plugin(app: &mut App) {
    app.add_observer(mark_mishap);
}

#[derive(Component)]
#[require(RoundProp)]
struct Mishap(Spot);

fn mark_mishap(
    shown: On<EventShown>,
    mut commands: Commands,
    tree: Single<(Entity, &GlobalTransform), With<Tree>>,
    marked: Query<&Mishap>,
) {
    let Event::Oops { spot, cause, .. } = shown.event else { return };
    if marked.iter().any(|mishap| mishap.0 == spot) {
        return;
    }
    let (part, delay, scale) = match cause {
        OopsCause::NoPartner => (Part::RainCloud, 0.4, 1.15),
        _ => (Part::Bonk, RUSH_SECONDS, 0.9),
    };
    let (x, y) = (layout::spot_x(spot), layout::branch_height(shown.round, shown.round));
    commands.spawn((
        Mishap(spot),
        Picture(part.into()),
        at(x, y + 145.0, depth::SQUIRREL - 1.0, scale),
        Flourish::new(Style::Appear).after(delay),
        ChildOf(tree.0),
    ));
    if part == Part::Bonk {
        let from = tree.1.transform_point(Vec3::new(x, y + 80.0, 0.0)).truncate();
        commands.trigger(Scatter {
            drawing: Part::Star.into(),
            from,
            count: 8,
            speed: 300.0,
            seconds: 0.8,
        });
    }
}
