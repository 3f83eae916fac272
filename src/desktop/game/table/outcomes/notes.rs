//! After a reveal, a note under each visited location says who got what, or why it was an Oops.

use bevy::prelude::*;
use bevy::sprite::Anchor;

use crate::desktop::game::GameView;
use crate::desktop::game::cues::EventShown;
use crate::desktop::game::table::RoundScoped;
use crate::desktop::game::table::locations::LocationTile;
use crate::desktop::platform::Picture;
use crate::desktop::scene::motion::{MotionEffect, MotionStyle};
use crate::desktop::scene::{Drawn, at, spread};
use crate::media::art::{Drawing, Label, Part, card, palette, tokens};
use crate::rules::{Event, LocationKind, OopsCause, Player, Seat, Stash};

const WIDTH: f32 = card::TILE_WIDTH + 6.0;
const HEADING: f32 = 38.0;
const NAME_ROW: f32 = 28.0;
const GAINS_ROW: f32 = 33.0;

pub fn plugin(app: &mut App) {
    app.add_plugins(Note::redraw_when_changed).add_observer(write_note);
}

#[derive(Component)]
#[require(Name::new("Outcome note"), Picture, RoundScoped, Anchor::TOP_CENTER)]
struct Note {
    kind: LocationKind,
    visitors: Vec<Visitor>,
    oops: Option<OopsCause>,
    is_settled: bool,
}

struct Visitor {
    seat: Seat,
    player: Player,
    roll: Option<u8>,
    gains: Stash,
}

fn write_note(
    shown: On<EventShown>,
    mut commands: Commands,
    view: Res<GameView>,
    tiles: Query<(Entity, &LocationTile)>,
    mut notes: Query<(&mut Note, &ChildOf)>,
) {
    if shown.event == Event::RoundEnded {
        notes.iter_mut().for_each(|(mut note, _)| note.is_settled = true);
    }
    let (Event::Oops { spot, .. } | Event::Gained { spot, .. } | Event::Rolled { spot, .. }) =
        shown.event
    else {
        return;
    };
    let tile = tiles.iter().find(|(_, tile)| tile.branch == shown.round && tile.spot == spot);
    let Some((entity, tile)) = tile else { return };
    if let Some((mut note, _)) = notes.iter_mut().find(|(_, of)| of.parent() == entity) {
        note.add(shown.event, &view);
        return;
    }
    let mut note = Note { kind: tile.kind, visitors: Vec::new(), oops: None, is_settled: false };
    note.add(shown.event, &view);
    let place = at(0.0, -card::HEIGHT / 2.0 - 10.0, 5.0, 1.0);
    commands.spawn((note, place, MotionEffect::new(MotionStyle::Appear), ChildOf(entity)));
}

impl Note {
    fn add(&mut self, event: Event, view: &GameView) {
        match event {
            Event::Oops { seat, cause, .. } => {
                self.oops = Some(cause);
                self.visitor(seat, view);
            }
            Event::Gained { seat, reward, .. } => self.visitor(seat, view).gains.add(reward),
            Event::Rolled { pair, dice, .. } => {
                for (seat, die) in pair.into_iter().zip(dice) {
                    self.visitor(seat, view).roll = Some(die);
                }
            }
            _ => {}
        }
    }

    fn visitor(&mut self, seat: Seat, view: &GameView) -> &mut Visitor {
        let known = self.visitors.iter().position(|visitor| visitor.seat == seat);
        let index = known.unwrap_or(self.visitors.len());
        if known.is_none() {
            let player = view.player(seat).clone();
            self.visitors.push(Visitor { seat, player, roll: None, gains: Stash::default() });
        }
        &mut self.visitors[index]
    }

    fn draw_oops(&self, cause: OopsCause) -> Drawing {
        let why = match cause {
            OopsCause::Collision => "Room for one only",
            OopsCause::Crowd => "Room for two only",
            OopsCause::NoPartner => "No partner came",
        };
        let count = self.visitors.len();
        let rows = if count > 3 { 1.2 } else { count as f32 };
        let top = HEADING + 30.0;
        let mut note = Drawing::panel(WIDTH, top + rows * NAME_ROW + 14.0, palette::BLUSH)
            .inset(Part::Oops, [64.0, 24.0], 32.0)
            .label(Label::bold("Oops!", 25).colour(palette::ALARM), [85.0, 33.0])
            .label(Label::new(why, 19).centred(), [WIDTH / 2.0, 60.0]);
        for (index, visitor) in self.visitors.iter().enumerate() {
            note = if count > 3 {
                let x = WIDTH / 2.0 + spread(index, count, 31.0);
                note.inset(tokens::badge(visitor.player.colour), [x, top + 16.0], 29.0)
            } else {
                visitor.draw_name(note, top + index as f32 * NAME_ROW)
            };
        }
        note
    }

    fn draw_gains(&self) -> Drawing {
        let rolls: Vec<u8> = self.visitors.iter().filter_map(|visitor| visitor.roll).collect();
        let heading = match (&rolls[..], self.kind) {
            ([a, b], _) if a == b => "A tie: roll again".into(),
            ([a, b], _) => format!("Roll-off: {} beats {}", a.max(b), a.min(b)),
            (_, LocationKind::Coop { .. }) => "A side each".into(),
            _ => "Alone: takes all".to_owned(),
        };
        let no_gains = if self.is_settled { "nothing" } else { "nothing yet" };
        let row = NAME_ROW + GAINS_ROW;
        let height = HEADING + self.visitors.len() as f32 * row + 12.0;
        let mut note = Drawing::panel(WIDTH, height, palette::CREAM)
            .label(Label::bold(heading, 21).centred().fit(WIDTH - 22.0), [WIDTH / 2.0, 30.0]);
        for (index, visitor) in self.visitors.iter().enumerate() {
            let top = HEADING + index as f32 * row;
            note = visitor.draw_name(note, top);
            note = visitor.draw_gains(note, top + NAME_ROW, no_gains);
        }
        note
    }
}

impl Visitor {
    fn draw_name(&self, mut note: Drawing, top: f32) -> Drawing {
        if let Some(face) = self.roll {
            note = note.inset(tokens::die(face, palette::WHITE), [WIDTH - 27.0, top + 13.0], 29.0);
        }
        let room = WIDTH - if self.roll.is_some() { 90.0 } else { 56.0 };
        note.inset(tokens::badge(self.player.colour), [26.0, top + 13.0], 26.0)
            .label(Label::bold(&self.player.name, 19).fit(room), [44.0, top + 20.0])
    }

    fn draw_gains(&self, mut note: Drawing, top: f32, no_gains: &str) -> Drawing {
        if self.gains == Stash::default() {
            return note
                .label(Label::new(no_gains, 18).colour(palette::SOFT_INK), [44.0, top + 18.0]);
        }
        let step = ((WIDTH - 24.0) / self.gains.totals().count() as f32).min(68.0);
        let icon = (step * 0.47).min(30.0);
        for (index, reward) in self.gains.totals().enumerate() {
            let left = 13.0 + index as f32 * step;
            let amount = Label::bold(reward.amount, 21).fit(step - icon - 1.0);
            note = note.inset(tokens::icon(reward.treat), [left + icon / 2.0, top + 15.0], icon);
            note = note.label(amount, [left + icon + 1.0, top + 23.0]);
        }
        note
    }
}

impl Drawn for Note {
    fn drawing(&self) -> Drawing {
        self.oops.map_or_else(|| self.draw_gains(), |cause| self.draw_oops(cause))
    }
}
