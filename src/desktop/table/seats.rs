//! Each seat's panel, with its die and its stash.

use bevy::prelude::*;

use super::{
    Drawn, Lay,
    glide::Glide,
    layout::{at, depth, spread},
    treats::{PILE_WIDTH, Pile},
    view::Framing,
};
use crate::{
    art::{Drawing, Label, Part, palette, tokens},
    desktop::state::{Happened, Phase, Picture, Playing, Prompt, Ready, Scouted, Screen, Turn},
    files::Colour,
    rules::{Event, Seat, Spot, Treat},
};

const HEIGHT: f32 = 108.0;

pub fn plugin(app: &mut App) {
    app.add_plugins((SeatPanel::redraw_when_changed, Die::redraw_when_changed));
    app.add_systems(OnEnter(Screen::Table), spawn_panels.in_set(Lay::Pieces));
    app.add_systems(
        Update,
        (cover_dice.run_if(in_state(Phase::Scurry)), update_panels).chain().in_set(Turn::Arrange),
    );
    app.add_observer(take_back_dice).add_observer(show_die);
}

#[derive(Component)]
#[require(Picture)]
struct SeatPanel {
    seat: Seat,
    name: String,
    colour: Colour,
    /// "you", "bot", or nothing for one of several people.
    role: Option<&'static str>,
    width: f32,
    face: Face,
    waited_for: bool,
}

impl Drawn for SeatPanel {
    fn drawing(&self) -> Drawing {
        let doing = match self.face {
            _ if self.waited_for => "choosing…".into(),
            Face::Unset => "die not set".into(),
            Face::Hidden => "die set".into(),
            Face::Shown(spot) => format!("went to {spot}"),
        };
        let status = self.role.map_or(doing.clone(), |role| format!("{role} · {doing}"));
        let mut panel = Drawing::panel(self.width, HEIGHT, palette::CREAM);
        if self.waited_for {
            panel = panel.outline(
                Drawing::panel_bounds(self.width, HEIGHT),
                18.0,
                palette::ACCENT,
                6.0,
            );
        }
        let room = self.width - 122.0;
        panel
            .inset(tokens::badge(self.colour), [32.0, 35.0], 38.0)
            .label(Label::bold(&self.name, 23).fit(room), [57.0, 33.0])
            .label(Label::new(status, 18).colour(palette::SOFT_INK).fit(room), [57.0, 54.0])
    }
}

#[derive(Component, Clone, Copy, PartialEq)]
#[require(Picture)]
pub struct Die {
    pub seat: Seat,
    pub face: Face,
    colour: Colour,
}

/// A hidden die does not know its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Unset,
    Hidden,
    Shown(Spot),
}

impl Drawn for Die {
    fn drawing(&self) -> Drawing {
        match self.face {
            Face::Unset => tokens::die(0, palette::SAND)
                .label(Label::bold("?", 36).centred().colour(palette::SOFT_INK), [32.0, 45.0]),
            Face::Hidden => Part::DieHidden.into(),
            Face::Shown(spot) => tokens::die(spot.0 + 1, palette::fur(self.colour)),
        }
    }
}

fn spawn_panels(mut commands: Commands, playing: Res<Playing>) {
    let width = (1580.0 / playing.players().len() as f32 - 4.0).min(340.0).floor();
    let people = playing.people();
    for (seat, player) in Seat::first(usize::MAX).zip(playing.players()) {
        let role =
            if people == [seat] { Some("you") } else { (!player.is_human()).then_some("bot") };
        let (name, colour, face) = (player.name.clone(), player.colour, Face::Unset);
        let panel = SeatPanel { seat, name, colour, role, width, face, waited_for: false };
        commands.spawn((panel, Glide::taking(0.5), DespawnOnExit(Screen::Table))).with_children(
            |panel| {
                panel.spawn((Die { seat, face, colour }, at(width / 2.0 - 38.0, 18.0, 1.0, 0.75)));
                for (index, treat) in
                    [Treat::Nuts, Treat::Berries, Treat::Bugs].into_iter().enumerate()
                {
                    let x = -width / 2.0 + 16.0 + (index as f32 + 0.5) * PILE_WIDTH;
                    panel.spawn((Pile { seat, treat, count: 0 }, at(x, -25.0, 1.0, 1.0)));
                }
            },
        );
    }
}

fn take_back_dice(_: On<Scouted>, mut dice: Query<&mut Die>) {
    dice.iter_mut().for_each(|mut die| die.face = Face::Unset);
}

fn cover_dice(ready: Res<Ready>, mut dice: Query<&mut Die>) {
    for mut die in dice.iter_mut().filter(|die| ready.0.contains(&die.seat)) {
        die.set_if_neq(Die { face: Face::Hidden, ..*die });
    }
}

fn show_die(happened: On<Happened>, mut dice: Query<&mut Die>) {
    let Event::Revealed { seat, spot } = happened.event else { return };
    if let Some(mut die) = dice.iter_mut().find(|die| die.seat == seat) {
        die.face = Face::Shown(spot);
    }
}

fn update_panels(
    framing: Framing,
    prompt: Res<Prompt>,
    dice: Query<&Die>,
    mut panels: Query<(&mut SeatPanel, &mut Glide)>,
) {
    let seats = panels.iter().len();
    let y =
        framing.stage.bottom() + if framing.is_scoring() { -HEIGHT } else { HEIGHT / 2.0 + 4.0 };
    for (mut panel, mut glide) in &mut panels {
        glide.aim(at(spread(panel.seat.index(), seats, panel.width + 4.0), y, depth::DOCK, 1.0));
        let face =
            dice.iter().find(|die| die.seat == panel.seat).map_or(Face::Unset, |die| die.face);
        let waited_for = prompt.step.seat() == Some(panel.seat);
        if (panel.face, panel.waited_for) != (face, waited_for) {
            (panel.face, panel.waited_for) = (face, waited_for);
        }
    }
}
