//! Under the banner, what kind of game this is, unless it is an ordinary one.

use bevy::prelude::*;

use crate::desktop::game::GameView;
use crate::desktop::game::table::SpawnSet;
use crate::desktop::game::table::framing::Framing;
use crate::desktop::navigation::Screen;
use crate::desktop::platform::{FrameSet, Picture};
use crate::desktop::scene::motion::Glide;
use crate::desktop::scene::{at, depth};
use crate::media::art::{Drawing, Label, palette};
use crate::records::challenge::{self, ladder};

const WIDEST: f32 = 560.0;
const HEIGHT: f32 = 38.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Table), spawn_ribbon.in_set(SpawnSet::Pieces));
    app.add_systems(Update, follow_banner.in_set(FrameSet::Arrange));
}

#[derive(Component)]
#[require(Name::new("Mode ribbon"))]
pub(super) struct Ribbon;

fn spawn_ribbon(mut commands: Commands, view: Res<GameView>) {
    let words = match (view.mode.as_ref(), ladder::rung_of(view.mode.as_ref())) {
        _ if view.is_replay() => "Replay".into(),
        (_, Some(rung)) => format!("Goal: {}", ladder::RUNGS[rung].task(view.mode.as_ref())),
        (Some(mode), _) => challenge::title(mode),
        (None, _) => return,
    };
    let width = (50.0 + 11.0 * words.len() as f32).min(WIDEST);
    let label = Label::bold(words, 20).centred().fit(width - 26.0);
    let ribbon = Drawing::new(width, HEIGHT)
        .plate([2.0, 2.0, width - 4.0, HEIGHT - 4.0], 17.0, palette::GLOW)
        .label(label, [width / 2.0, 26.0]);
    commands.spawn((Ribbon, Picture(ribbon), Glide::taking(0.5), DespawnOnExit(Screen::Table)));
}

fn follow_banner(framing: Framing, mut ribbon: Single<&mut Glide, With<Ribbon>>) {
    let drop = if framing.shows_whole_tree() { -HEIGHT } else { 80.0 };
    ribbon.aim(at(0.0, framing.canvas.top() - drop, depth::PANEL + 1.0, 1.0));
}
