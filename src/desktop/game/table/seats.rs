//! Each seat's panel, with its die and its stash.

use bevy::prelude::*;

use super::SpawnSet;
use super::dice::{self, Die, Face};
use super::framing::Framing;
use super::topics::Explainable;
use super::treats::{PILE_WIDTH, Pile};
use crate::bots::Bot;
use crate::desktop::game::topic::Topic;
use crate::desktop::game::{GameView, Prompt};
use crate::desktop::navigation::Screen;
use crate::desktop::platform::{FrameSet, Picture};
use crate::desktop::scene::motion::Glide;
use crate::desktop::scene::{Drawn, at, depth, spread};
use crate::media::art::{Drawing, Label, palette, tokens};
use crate::rules::{Promises, Seat};

const HEIGHT: f32 = 108.0;
/// The scale of piles that stand in two rows.
const SMALL_PILE: f32 = 0.72;

pub fn plugin(app: &mut App) {
    app.add_plugins(SeatPanel::redraw_when_changed);
    app.add_systems(OnEnter(Screen::Table), spawn_panels.in_set(SpawnSet::Pieces));
    app.add_systems(Update, update_panels.in_set(FrameSet::Arrange));
}

#[derive(Component)]
#[require(Name::new("Seat panel"), Picture, Glide::taking(0.5))]
struct SeatPanel {
    seat: Seat,
    name: String,
    portrait: Drawing,
    promises: Promises,
    /// "you", a bot's level, or nothing for one of several people.
    role: Option<&'static str>,
    width: f32,
    face: Face,
    waited_for: bool,
}

impl Drawn for SeatPanel {
    fn drawing(&self) -> Drawing {
        let doing = match self.face {
            _ if self.waited_for => "choosing…".into(),
            Face::Unset if self.role.is_some() => "not set".into(),
            Face::Unset => "die not set".into(),
            Face::Hidden => "die set".into(),
            Face::Shown(spot) => format!("went to {spot}"),
        };
        let status = self.role.map_or(doing.clone(), |role| format!("{role} · {doing}"));
        let mut panel = Drawing::panel(self.width, HEIGHT, palette::CREAM);
        if self.waited_for {
            let bounds = Drawing::panel_bounds(self.width, HEIGHT);
            panel = panel.outline(bounds, 18.0, palette::ACCENT, 6.0);
        }
        let mut room = self.width - 84.0;
        if let Promises { made: made @ 1.., kept } = self.promises {
            let icon = tokens::promise_mark(!self.promises.is_poor());
            let count = Label::bold(format!("{kept}/{made}"), 19).ending().fit(38.0);
            panel = panel
                .inset(icon, [self.width - 66.0, 25.0], 26.0)
                .label(count, [self.width - 14.0, 32.0]);
            room -= 68.0;
        }
        let status = Label::new(status, 18).colour(palette::SOFT_INK).fit(self.width - 128.0);
        panel
            .inset(self.portrait.clone(), [37.0, 33.0], 56.0)
            .label(Label::bold(&self.name, 23).fit(room), [69.0, 33.0])
            .label(status, [69.0, 54.0])
    }
}

fn spawn_panels(mut commands: Commands, view: Res<GameView>) {
    let width = (1580.0 / view.players.len() as f32 - 4.0).min(340.0).floor();
    let rules = &view.public.rules;
    let mut piled = view.public.treats.clone();
    piled.retain(|&treat| !rules[treat].scoring.is_on_track());
    piled.sort();
    for (seat, player) in Seat::first(usize::MAX).zip(&view.players) {
        let level = player.bot().and_then(Result::ok).map(Bot::name);
        let role = if view.lone_player() == Some(seat) { Some("you") } else { level };
        let panel = SeatPanel {
            seat,
            name: player.name.clone(),
            portrait: tokens::portrait(player),
            promises: Promises::default(),
            role,
            width,
            face: Face::Unset,
            waited_for: false,
        };
        let explained = Explainable::focusable(Topic::Seat(seat), Vec2::new(width, HEIGHT));
        let mut panel = commands.spawn((panel, explained, DespawnOnExit(Screen::Table)));
        panel.with_child(dice::die(seat, player.colour, Vec2::new(width / 2.0 - 33.0, -20.0)));
        for (index, &treat) in piled.iter().enumerate() {
            let pile = Pile { seat, treat, icon: tokens::icon(&rules[treat]), count: 0 };
            let area = Explainable::pointed(Topic::Pile(seat, treat), Vec2::new(PILE_WIDTH, 34.0));
            panel.with_child((pile, area, pile_place(index, piled.len(), width)));
        }
    }
}

/// In one row beside the die, or in two where that would make them too small.
fn pile_place(index: usize, count: usize, panel_width: f32) -> Transform {
    let room = panel_width - 70.0;
    let rows = if room / count as f32 >= SMALL_PILE * PILE_WIDTH { 1 } else { 2 };
    let columns = count.div_ceil(rows).max(3);
    let step = room / columns as f32;
    let scale = if rows == 1 { (step / PILE_WIDTH).min(1.0) } else { SMALL_PILE };
    let x = -panel_width / 2.0 + 13.0 + scale * PILE_WIDTH / 2.0 + (index % columns) as f32 * step;
    at(x, -25.0 - spread(index / columns, rows, 22.0), 1.0, scale)
}

fn update_panels(
    framing: Framing,
    prompt: Res<Prompt>,
    view: Res<GameView>,
    dice: Query<&Die>,
    mut panels: Query<(&mut SeatPanel, &mut Glide)>,
) {
    let seats = panels.iter().len();
    let y =
        framing.canvas.bottom() + if framing.is_scoring() { -HEIGHT } else { HEIGHT / 2.0 + 4.0 };
    for (mut panel, mut glide) in &mut panels {
        glide.aim(at(spread(panel.seat.index(), seats, panel.width + 4.0), y, depth::PANEL, 1.0));
        let face =
            dice.iter().find(|die| die.seat == panel.seat).map_or(Face::Unset, |die| die.face);
        let waited_for = prompt.step.seat() == Some(panel.seat);
        let promises = Promises::of(panel.seat, framing.progress.shown(&view));
        if (panel.face, panel.waited_for, panel.promises) != (face, waited_for, promises) {
            panel.face = face;
            panel.waited_for = waited_for;
            panel.promises = promises;
        }
    }
}
