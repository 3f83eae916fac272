//! What a game needs when some of its people play from other devices.

use super::bot_moves::STAND_IN;
use super::{Host, PreparedGame, SeatMove, ShownPlace};
use crate::bots::give_own_colours;
use crate::rules::{Colour, Command, Moment, Player, Seat, secret_seed};
use crate::storage::Home;

impl Host {
    /// What its save is known by.
    pub fn game_id(&self) -> &str {
        self.record.id.as_deref().unwrap_or_default()
    }

    pub fn players(&self) -> &[Player] {
        &self.record.players
    }

    /// Says that a seat's person is elsewhere. Unlike a hand-over, it leaves their die as it is.
    pub fn seat_guest(&mut self, seat: Seat) {
        self.is_guest[seat.index()] = true;
    }

    pub fn has_screen(&self) -> bool {
        self.has_screen
    }

    /// With no table to wait for, the dice are shown as soon as all are set.
    pub fn play_without_screen(&mut self) {
        self.has_screen = false;
    }

    /// While it waits for its guests, not even a bot moves.
    pub fn wait_for_guests(&mut self, is_waiting: bool) {
        self.is_waiting_for_guests = is_waiting;
    }

    pub fn rename(&mut self, seat: Seat, name: String) {
        self.record.players[seat.index()].name = name;
        self.version += 1;
    }

    /// A person who had the colour gets the one that is given up. Bots keep their own if they can.
    pub fn recolour(&mut self, seat: Seat, colour: Colour) {
        let old = self.record.player(seat).colour;
        for player in self.record.players.iter_mut().filter(|player| player.colour == colour) {
            player.colour = old;
        }
        self.record.players[seat.index()].colour = colour;
        give_own_colours(&mut self.record.players);
        self.version += 1;
    }

    /// Has a bot make the one move that the game awaits from a person.
    pub fn stand_in_for(&mut self, seat: Seat) {
        let chosen = match STAND_IN.play(self.record.game(), seat, self.record.seed) {
            Some(Command::Say { remark, .. }) => SeatMove::Say(remark),
            Some(Command::Pick { spot, .. }) => SeatMove::SetDie(spot),
            Some(Command::Take { slot, .. }) => SeatMove::Take(slot),
            Some(Command::Side { side, .. }) => SeatMove::ChooseSide(side),
            _ => return,
        };
        self.submit(seat, chosen).expect("bots keep to the rules");
    }

    /// The same table, with the same guests, on a fresh deal.
    pub fn rematch(&self, home: &Home) -> Self {
        let setup = self.record.game().setup();
        let players = self.record.players.clone();
        let game = PreparedGame::deal(setup.deck.clone(), players, setup.talk, secret_seed());
        Self { is_guest: self.is_guest, has_screen: self.has_screen, ..Self::start(game, home) }
    }

    /// With no screen, all counts as shown as soon as it has happened.
    pub(super) fn count_all_as_shown(&mut self) {
        self.shown = ShownPlace {
            round: self.record.game().round(),
            events_shown: self.record.events().len(),
            moment: Moment::Branch,
        };
    }
}
