//! A game being played: its record, its bots and the file that it is kept in.
//!
//! The record is private, so the window learns only what [`Public`] and the events show.

mod bot_moves;
pub mod lesson;
mod replay;
mod saving;
mod speech;
#[cfg(test)]
pub mod tests;
mod trial;

use std::sync::Arc;

pub use self::bot_moves::{BotMove, SkipTalk};
use self::lesson::{LESSONS, Lesson};
pub use self::replay::Stop;
pub use self::speech::{Line, utterances};
use crate::rules::{
    Awaiting, Chance, Command, Deck, Event, Location, Mode, Player, Public, Purpose, Record,
    Refusal, Seat, Side, Spot, fresh_seed,
};
use crate::storage::SaveFile;

#[derive(Clone)]
pub struct Session {
    record: Record,
    kind: Kind,
}

#[derive(Clone)]
enum Kind {
    Kept(Arc<SaveFile>),
    /// Its bots follow a script, so it is no game to keep.
    Guided,
    /// Of a deck that is being edited.
    Trial,
    /// The whole record, which the session's own is fed from.
    Replay(Arc<Record>),
}

impl Session {
    pub fn deal(deck: impl Into<Arc<Deck>>, players: Vec<Player>, talk: bool, seed: u64) -> Self {
        Self::begin(Record::deal(deck, players, talk, seed))
    }

    /// Makes a new game of a record, with an id and a file of its own.
    pub fn begin(mut record: Record) -> Self {
        let now = jiff::Zoned::now();
        let id = format!("{}-{:08x}", now.strftime("%Y%m%d-%H%M%S"), rand::random::<u32>());
        let file = SaveFile::named(format!("{id}.ron"));
        record.id = Some(id);
        record.started = Some(now.strftime("%Y-%m-%dT%H:%M:%S%:z").to_string());
        Self { record, kind: Kind::Kept(file.into()) }
    }

    pub fn guided() -> Self {
        Self { record: lesson::record(), kind: Kind::Guided }
    }

    pub fn lesson(&self, round: usize) -> Option<&'static Lesson> {
        LESSONS.get(round).filter(|_| self.is_guided())
    }

    pub fn is_guided(&self) -> bool {
        matches!(self.kind, Kind::Guided)
    }

    /// Whether its winners go on the evening's tally.
    pub fn is_tallied(&self) -> bool {
        self.is_kept() && self.mode().is_none()
    }

    pub fn mode(&self) -> Option<&Mode> {
        self.record.mode.as_ref()
    }

    /// The same table and rules on a fresh deal.
    pub fn rematch(&self) -> Self {
        Self::deal(
            self.record.game().setup().deck.clone(),
            self.record.players.clone(),
            self.has_talk(),
            fresh_seed(),
        )
    }

    pub fn players(&self) -> &[Player] {
        &self.record.players
    }

    pub fn player(&self, seat: Seat) -> &Player {
        self.record.player(seat)
    }

    pub fn people(&self) -> Vec<Seat> {
        self.record.game().seats().filter(|&seat| self.player(seat).is_human()).collect()
    }

    /// The only person at the table, who has no secrets to keep from the screen. Whoever watches a
    /// replay may be somebody else.
    pub fn lone_player(&self) -> Option<Seat> {
        if let ([seat], false) = (&self.people()[..], self.is_replay()) {
            Some(*seat)
        } else {
            None
        }
    }

    pub fn awaiting(&self) -> Awaiting {
        self.record.game().awaiting()
    }

    pub fn has_talk(&self) -> bool {
        self.record.game().setup().talk
    }

    pub fn public(&self) -> Public {
        self.record.game().public()
    }

    pub fn events(&self) -> &[Event] {
        self.record.events()
    }

    /// The locations of a branch that the climb has reached. Higher ones are still face down.
    pub fn scouted(&self, round: usize) -> Vec<Location> {
        let game = self.record.game();
        game.setup().locations(round.min(game.round())).cloned().collect()
    }

    /// The right card's locations that slid under the trunk on a branch that the climb has reached.
    pub fn tucked(&self, round: usize) -> &[Location] {
        let game = self.record.game();
        game.setup().tucked(round.min(game.round()))
    }

    /// The rest of a revealed round, if every share began with its first option. The table reads
    /// from this only how much there will be to show.
    pub fn rest_of_round(&self) -> Vec<Event> {
        let (mut game, mut events) = (self.record.game().clone(), Vec::new());
        loop {
            let command = match game.awaiting() {
                Awaiting::Roll { .. } => game.chance_command(self.record.seed),
                Awaiting::Take { seat, left, .. } => {
                    left.iter().next().map(|slot| Command::Take { seat, slot })
                }
                Awaiting::Side { seat, .. } => Some(Command::Side { seat, side: Side(0) }),
                _ => None,
            };
            if command.is_none_or(|command| game.apply(command, &mut events).is_err()) {
                return events;
            }
        }
    }

    /// Whether each of a seat's flipped bugs is a ladybug. The record holds only how many are.
    pub fn bug_faces(&self, seat: Seat) -> Vec<bool> {
        let mut faces = Vec::new();
        for event in self.events() {
            if let &Event::Flipped { seat: owner, ladybugs, dark } = event
                && owner == seat
            {
                faces.extend((0..ladybugs + dark).map(|bug| bug < ladybugs));
            }
        }
        Chance::new(self.record.seed, Purpose::FlipOrder(seat)).shuffle(&mut faces);
        faces
    }

    /// The whole record, whose seed and tree would give the deal away until the game is over.
    pub fn once_over(&self) -> Option<&Record> {
        let whole = self.reel().map_or(&self.record, |reel| reel);
        (whole.game().awaiting() == Awaiting::Nothing).then_some(whole)
    }

    pub fn play(&mut self, command: Command) -> Result<(), Refusal> {
        self.record.play(command)
    }

    /// Notes that a lone player set their die when the table had shown only so much of the talk.
    pub fn note_early_die(&mut self, events_shown: usize) {
        self.record.early_dice.push(self.record.entries_within(events_shown));
    }

    /// Logs the people's dice, and the bots', all at once.
    pub fn reveal(&mut self, dice: &[(Seat, Spot)], bots: &[BotMove]) -> Result<(), Refusal> {
        // A record from elsewhere may stop with some of a round's picks already logged.
        let game = self.record.game().clone();
        for seat in game.seats().filter(|&seat| game.view(seat).own_pick().is_none()) {
            let own = dice.iter().find(|die| die.0 == seat).map(|die| die.1);
            let scripted = self.lesson(game.round()).map(|lesson| lesson.picks[seat.index()]);
            let thought = bots.iter().find(|thought| thought.seat == seat);
            let pick = own.or(scripted).map(|spot| Command::Pick { seat, spot });
            if let Some(pick) = pick.or(thought.map(|thought| thought.command)) {
                self.play(pick)?;
            }
        }
        Ok(())
    }

    /// The next move, if it needs no thought: a roll, a flip, or the last reward of a double.
    pub fn automatic_command(&self) -> Option<Command> {
        match self.record.game().awaiting() {
            // A replay's moves come from its record, whatever its seed would say today.
            _ if self.is_replay() => None,
            Awaiting::Take { seat, left, .. } if left.iter().count() == 1 => {
                left.iter().next().map(|slot| Command::Take { seat, slot })
            }
            _ => self.record.game().chance_command(self.record.seed),
        }
    }
}
