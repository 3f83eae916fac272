//! Which branch this is, and which of the round's three steps.

use bevy::prelude::*;

use crate::desktop::game::table::SpawnSet;
use crate::desktop::game::table::framing::Framing;
use crate::desktop::game::table::topics::Explainable;
use crate::desktop::game::topic::Topic;
use crate::desktop::game::{Phase, ShownProgress};
use crate::desktop::navigation::Screen;
use crate::desktop::platform::{FrameSet, Picture};
use crate::desktop::scene::motion::Glide;
use crate::desktop::scene::{Drawn, at, depth};
use crate::media::art::{Drawing, Label, palette};

const SIZE: Vec2 = Vec2::new(500.0, 62.0);
const STEPS: [(Phase, &str); 3] =
    [(Phase::Scout, "Scout"), (Phase::Scurry, "Scurry"), (Phase::Stash, "Stash")];

pub fn plugin(app: &mut App) {
    app.add_plugins(Banner::redraw_when_changed);
    app.add_systems(OnEnter(Screen::Table), spawn_banner.in_set(SpawnSet::Pieces));
    app.add_systems(Update, follow_round.in_set(FrameSet::Arrange));
}

#[derive(Component, Default, PartialEq)]
#[require(Name::new("Round banner"), Picture, Glide::taking(0.5))]
struct Banner {
    round: usize,
    rounds: usize,
    phase: Phase,
}

impl Drawn for Banner {
    fn drawing(&self) -> Drawing {
        let branch = Label::bold(format!("Branch {} of {}", self.round + 1, self.rounds), 23);
        let mut banner = Drawing::panel(SIZE.x, SIZE.y, palette::CREAM).label(branch, [22.0, 37.0]);
        for (index, (phase, name)) in STEPS.into_iter().enumerate() {
            let x = 268.0 + 88.0 * index as f32;
            let mut label = Label::new(name, 19).colour(palette::SOFT_INK);
            if phase == self.phase {
                banner = banner.plate([x - 45.0, 12.0, 90.0, 35.0], 17.0, palette::ACCENT);
                label = Label::bold(name, 20);
            }
            banner = banner.label(label.centred(), [x, 36.0]);
        }
        banner
    }
}

fn spawn_banner(mut commands: Commands) {
    let explained = Explainable::focusable(Topic::Steps, SIZE);
    commands.spawn((Banner::default(), explained, DespawnOnExit(Screen::Table)));
}

fn follow_round(
    framing: Framing,
    phase: Res<State<Phase>>,
    banner: Single<(&mut Banner, &mut Glide)>,
) {
    let (mut banner, mut glide) = banner.into_inner();
    let ShownProgress { round, rounds, .. } = *framing.progress;
    banner.set_if_neq(Banner { round, rounds, phase: *phase.get() });
    // The crown needs the middle when the whole tree is shown.
    let x = if framing.shows_whole_tree() { -540.0 } else { 0.0 };
    let drop = if framing.is_scoring() { -SIZE.y } else { SIZE.y / 2.0 + 8.0 };
    glide.aim(at(x, framing.canvas.top() - drop, depth::PANEL, 1.0));
}
