//! After a reveal, a note under each visited location says who got what, or why it was an Oops.

use bevy::prelude::*;
use bevy::sprite::Anchor;

use crate::desktop::game::GameView;
use crate::desktop::game::cues::EventShown;
use crate::desktop::game::table::RoundScoped;
use crate::desktop::game::table::locations::LocationTile;
use crate::desktop::game::topic::Importance;
use crate::desktop::platform::Picture;
use crate::desktop::scene::motion::{MotionEffect, MotionStyle};
use crate::desktop::scene::{Drawn, at, spread};
use crate::media::art::{Drawing, Label, Part, card, palette, tokens};
use crate::rules::{Division, Event, Haul, LocationKind, OopsCause, Player, Seat, descriptions};

const WIDTH: f32 = card::TILE_WIDTH + 6.0;
const HEADING: f32 = 38.0;
const NAME_ROW: f32 = 28.0;
const GAINS_ROW: f32 = 33.0;
/// What fits between the cards and the prompt.
const MOST_ROWS_HEIGHT: f32 = 150.0;

pub fn plugin(app: &mut App) {
    app.add_plugins(Note::redraw_when_changed).add_observer(write_note);
}

#[derive(Component)]
#[require(Name::new("Outcome note"), Picture, RoundScoped, Anchor::TOP_CENTER, Importance::Useful)]
struct Note {
    kind: LocationKind,
    visitors: Vec<Visitor>,
    oops: Option<OopsCause>,
    is_settled: bool,
    /// By treat.
    icons: Vec<Drawing>,
}

struct Visitor {
    seat: Seat,
    player: Player,
    roll: Option<u8>,
    gains: Haul,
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
    let locations = &view.branches[shown.round].locations;
    let spot = match shown.event {
        Event::Rolled { spot, .. } | Event::Drawn { spot, .. } => Some(spot),
        // Nothing else will be said of a location with no rewards, unless it is an Oops.
        Event::Revealed { spot, .. } if locations[spot.index()].rewards.is_empty() => Some(spot),
        event => event.outcome_at(),
    };
    let Some(spot) = spot else { return };
    let tile = tiles.iter().find(|(_, tile)| tile.branch == shown.round && tile.spot == spot);
    let Some((entity, tile)) = tile else { return };
    if let Some((mut note, _)) = notes.iter_mut().find(|(_, of)| of.parent() == entity) {
        note.add(shown.event, &view);
        return;
    }
    let icons = view.public.rules.treats.iter().map(tokens::icon).collect();
    let mut note =
        Note { kind: tile.kind, visitors: Vec::new(), oops: None, is_settled: false, icons };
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
            Event::Revealed { seat, .. } => _ = self.visitor(seat, view),
            Event::Paid(paid) => self.visitor(paid.seat, view).gains.count(paid.seat, event),
            Event::Drawn { order, .. } => {
                order.iter().for_each(|&seat| _ = self.visitor(seat, view))
            }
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
            self.visitors.push(Visitor { seat, player, roll: None, gains: Haul::default() });
        }
        &mut self.visitors[index]
    }

    fn draw_oops(&self, cause: OopsCause) -> Drawing {
        let why = match cause {
            OopsCause::Collision => "Room for one only".into(),
            OopsCause::Crowd(room) => format!("Room for {} only", descriptions::number(room)),
            OopsCause::TooFew(2) => "No partner came".into(),
            OopsCause::TooFew(needed) => format!("It needs {}", descriptions::number(needed)),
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
        let heading = match (&rolls[..], self.kind.division()) {
            ([a, b], _) if a == b => "A tie: roll again".into(),
            ([a, b], _) => format!("Roll-off: {} beats {}", a.max(b), a.min(b)),
            (_, Division::Sides) => "A side each".into(),
            _ if self.visitors.len() == 1 && !self.kind.needs_company() => {
                "Alone: takes all".into()
            }
            (_, Division::EachTakesAll) => "Each takes all".into(),
            _ => "In turn, from the top".to_owned(),
        };
        let no_gains = if self.is_settled { "nothing" } else { "nothing yet" };
        // A crowd has room only for its badges.
        let is_crowd = self.visitors.len() > 2;
        let row = if is_crowd {
            (MOST_ROWS_HEIGHT / self.visitors.len() as f32).min(GAINS_ROW)
        } else {
            NAME_ROW + GAINS_ROW
        };
        let height = HEADING + self.visitors.len() as f32 * row + 12.0;
        let mut note = Drawing::panel(WIDTH, height, palette::CREAM)
            .label(Label::bold(heading, 21).centred().fit(WIDTH - 22.0), [WIDTH / 2.0, 30.0]);
        for (index, visitor) in self.visitors.iter().enumerate() {
            let top = HEADING + index as f32 * row;
            let corner = if is_crowd {
                note = note.inset(tokens::badge(visitor.player.colour), [26.0, top + 14.0], 25.0);
                [44.0, top]
            } else {
                note = visitor.draw_name(note, top);
                [13.0, top + NAME_ROW]
            };
            note = visitor.draw_gains(note, corner, no_gains, &self.icons);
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

    fn draw_gains(
        &self,
        mut note: Drawing,
        [left, top]: [f32; 2],
        no_gains: &str,
        icons: &[Drawing],
    ) -> Drawing {
        if self.gains == Haul::default() {
            return note
                .label(Label::new(no_gains, 18).colour(palette::SOFT_INK), [44.0, top + 20.0]);
        }
        let step = ((WIDTH - 11.0 - left) / self.gains.changes().count() as f32).min(68.0);
        let icon = (step * 0.47).min(27.0);
        for (index, (treat, change)) in self.gains.changes().enumerate() {
            let left = left + index as f32 * step;
            let ink = if change < 0 { palette::ALARM } else { palette::INK };
            let amount = Label::bold(descriptions::signed(change), 21).colour(ink);
            note = note.inset(icons[treat.index()].clone(), [left + icon / 2.0, top + 15.0], icon);
            note = note.label(amount.fit(step - icon - 1.0), [left + icon + 1.0, top + 23.0]);
        }
        note
    }
}

impl Drawn for Note {
    fn drawing(&self) -> Drawing {
        self.oops.map_or_else(|| self.draw_gains(), |cause| self.draw_oops(cause))
    }
}
