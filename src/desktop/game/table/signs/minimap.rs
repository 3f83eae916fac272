//! A small map of the climb, at the edge of the canvas.

use bevy::prelude::*;

use crate::desktop::game::GameView;
use crate::desktop::game::table::SpawnSet;
use crate::desktop::game::table::framing::Framing;
use crate::desktop::game::table::topics::Explainable;
use crate::desktop::game::topic::Topic;
use crate::desktop::navigation::Screen;
use crate::desktop::platform::{FrameSet, Picture};
use crate::desktop::scene::{Drawn, at, depth, spread, visible_if};
use crate::media::art::{Drawing, Part, palette};
use crate::rules::Tier;

const SIZE: Vec2 = Vec2::new(62.0, 280.0);

pub fn plugin(app: &mut App) {
    app.add_plugins(Minimap::redraw_when_changed);
    app.add_systems(OnEnter(Screen::Table), spawn_minimap.in_set(SpawnSet::Pieces));
    app.add_systems(Update, follow_climb.in_set(FrameSet::Arrange));
}

#[derive(Component)]
#[require(Name::new("Minimap"), Picture)]
struct Minimap {
    tiers: Vec<Tier>,
    round: usize,
}

impl Drawn for Minimap {
    fn drawing(&self) -> Drawing {
        let mut minimap = Drawing::panel(SIZE.x, SIZE.y, palette::CREAM)
            .patch([27.0, 36.0, 8.0, SIZE.y - 52.0], 4.0, palette::PALE_WOOD)
            .inset(Part::Flower, [31.0, 29.0], 34.0);
        let step = (216.0 / self.tiers.len() as f32).min(44.0);
        let height = (step * 0.6).min(19.0);
        for (index, &tier) in self.tiers.iter().enumerate() {
            let middle = SIZE.y - 14.0 - (index as f32 + 0.5) * step;
            let rung = [15.0, middle - height / 2.0, 32.0, height];
            if index == self.round {
                minimap =
                    minimap.patch([8.0, rung[1] - 6.0, 46.0, height + 12.0], 10.0, palette::ACCENT);
            }
            let (fill, line) = if index < self.round {
                (palette::SAND, palette::PALE_WOOD)
            } else {
                (palette::card(tier), palette::INK)
            };
            minimap =
                minimap.patch(rung, 5.0, fill).outline(rung, 5.0, line, (height / 8.0).max(1.0));
            // One dot, two or three, so that the richer branches do not differ by colour alone.
            let dots = tier as usize + 1;
            let size = (height / 3.0).min(5.5);
            for dot in 0..dots {
                let x = 31.0 + spread(dot, dots, 8.0) - size / 2.0;
                minimap = minimap.patch([x, middle - size / 2.0, size, size], size / 2.0, line);
            }
        }
        minimap
    }
}

fn spawn_minimap(mut commands: Commands, view: Res<GameView>) {
    commands.spawn((
        Minimap { tiers: view.public.tiers(), round: 0 },
        Explainable::focusable(Topic::Minimap, SIZE),
        DespawnOnExit(Screen::Table),
    ));
}

fn follow_climb(
    framing: Framing,
    minimap: Single<(&mut Minimap, &mut Transform, &mut Visibility)>,
) {
    let (mut minimap, mut transform, mut visibility) = minimap.into_inner();
    if minimap.round != framing.progress.round {
        minimap.round = framing.progress.round;
    }
    transform.set_if_neq(at(
        -759.0,
        framing.canvas.top() - 158.0 - SIZE.y / 2.0,
        depth::PANEL,
        1.0,
    ));
    visibility.set_if_neq(visible_if(!framing.shows_whole_tree()));
}
