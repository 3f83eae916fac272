//! The few facts of a record that lists, careers and goals need.

use serde::{Deserialize, Serialize};

use crate::bots::series::Totals;
use crate::bots::{Bot, Level};
use crate::records::achievements::earned;
use crate::records::deeds::Deeds;
use crate::rules::{Character, Colour, Event, Hat, Mode, Promises, Record, Seat, Treat, winners};

/// A summary of one record.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameSummary {
    pub id: Option<String>,
    pub started: Option<jiff::Timestamp>,
    pub mode: Option<Mode>,
    pub deck: String,
    /// The branch in play, from 0, and how many there are.
    pub round: usize,
    pub rounds: usize,
    pub is_finished: bool,
    /// A baseline counts as easy, and so does a bot that we do not know.
    pub toughest_bot: Option<Level>,
    pub seats: Vec<SeatSummary>,
}

/// A summary of one seat's game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatSummary {
    pub name: String,
    pub colour: Colour,
    pub is_human: bool,
    pub character: Option<Character>,
    /// Until the game is over, nobody has points or has won.
    pub total: i32,
    pub has_won: bool,
    /// Of the published treats, in the order that they are scored.
    counts: [u32; Treat::PUBLISHED.len()],
    pub ladybugs: u32,
    pub promises: Promises,
    pub deals: u32,
    /// How often it threw each face in a roll-off.
    pub faces: [u32; 6],
    pub roll_offs: u32,
    pub roll_offs_won: u32,
    /// Those that this game earned.
    pub hats: Vec<Hat>,
}

impl GameSummary {
    pub fn of(record: &Record) -> Self {
        let game = record.game();
        let scores = game.scores().unwrap_or_default();
        let winners = winners(&scores);
        let totals: Vec<Totals> = Totals::of_game(game, record.events()).collect();
        let deeds = Deeds::of_game(record);
        let seat = |seat: Seat| {
            let player = record.player(seat);
            let score = scores.get(seat.index());
            let mut summary = SeatSummary {
                name: player.name.clone(),
                colour: player.colour,
                is_human: player.is_human(),
                character: player.character(),
                total: score.map_or(0, |score| score.total()),
                has_won: winners.contains(&seat),
                counts: Treat::PUBLISHED.map(|treat| game.stashes()[seat.index()].count(treat)),
                ladybugs: score.map_or(0, |score| score.ladybugs),
                promises: Promises::of(seat, record.events()),
                deals: totals.get(seat.index()).map_or(0, |totals| totals.deals as u32),
                faces: [0; 6],
                roll_offs: 0,
                roll_offs_won: 0,
                hats: deeds
                    .get(seat.index())
                    .into_iter()
                    .flat_map(earned)
                    .map(|it| it.hat)
                    .collect(),
            };
            record.events().iter().for_each(|&event| summary.count_roll(seat, event));
            summary
        };
        let levels = record.players.iter().filter_map(|player| match player.bot()? {
            Ok(Bot::Player(level, _)) => Some(level),
            _ => Some(Level::Easy),
        });
        Self {
            id: record.id.clone(),
            started: record.started.as_deref().and_then(|date| date.parse().ok()),
            mode: record.mode.clone(),
            deck: game.setup().deck.name.clone(),
            round: record.resume_point().round,
            rounds: game.setup().tree.len(),
            is_finished: !scores.is_empty(),
            toughest_bot: levels.max(),
            seats: game.seats().map(seat).collect(),
        }
    }

    /// Without its result, which a save that stops in mid-ceremony must not give away.
    pub fn without_result(mut self) -> Self {
        self.is_finished = false;
        for seat in &mut self.seats {
            seat.total = 0;
            seat.has_won = false;
            seat.hats.clear();
        }
        self
    }

    /// A seat's points over its best rival's, which are negative where it lost.
    pub fn lead(&self, seat: usize) -> i64 {
        let rivals = self.seats.iter().enumerate().filter(|&(other, _)| other != seat);
        let best = rivals.map(|(_, rival)| rival.total).max().unwrap_or(0);
        i64::from(self.seats[seat].total) - i64::from(best)
    }

    /// From 1. Tied seats share a place.
    pub fn place(&self, seat: usize) -> usize {
        1 + self.seats.iter().filter(|rival| rival.total > self.seats[seat].total).count()
    }
}

impl SeatSummary {
    pub fn count(&self, treat: Treat) -> u32 {
        Treat::PUBLISHED.iter().position(|&it| it == treat).map_or(0, |place| self.counts[place])
    }

    fn count_roll(&mut self, seat: Seat, event: Event) {
        let Event::Rolled { pair, dice, .. } = event else { return };
        let Some(side) = pair.iter().position(|&roller| roller == seat) else { return };
        let own = dice[side];
        let other = dice[1 - side];
        self.faces[usize::from(own) - 1] += 1;
        self.roll_offs += u32::from(own != other);
        self.roll_offs_won += u32::from(own > other);
    }
}
