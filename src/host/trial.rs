//! A game that tries out a deck from the editor. It is not kept.

use std::sync::Arc;

use super::{Kind, Session};
use crate::bots::{Bot, Level};
use crate::rules::{Command, Deck, Game, LocationId, Mode, Player, PlayerKind, Record, Setup};

const STAND_IN: Bot = Bot::Player(Level::Normal, None);

impl Session {
    /// It opens on `first`'s card, where the tree has a branch of its colour. Colours hang in a
    /// fixed order, so bots have played any branches below it.
    pub fn trial(
        deck: Arc<Deck>,
        first: LocationId,
        mut players: Vec<Player>,
        talk: bool,
        seed: u64,
    ) -> Self {
        let mut setup = Setup::deal(deck, players.len(), seed).with_talk(talk);
        let round = setup.hang_lowest(first.tier, first.card).unwrap_or(0);
        if !players.iter().any(Player::is_human) {
            players[0].kind = PlayerKind::Human;
        }
        let mut record = Record::unplayed(setup, players, seed);
        record.mode = Some(Mode::Practice);
        while record.game().round() < round {
            let command = next_command(record.game(), seed).expect("the climb goes on");
            record.play(command).expect("bots and chance keep to the rules");
        }
        Self { record, kind: Kind::Trial }
    }

    pub fn is_trial(&self) -> bool {
        matches!(self.kind, Kind::Trial)
    }
}

fn next_command(game: &Game, seed: u64) -> Option<Command> {
    game.chance_command(seed)
        .or_else(|| game.seats().find_map(|seat| STAND_IN.play(game, seat, seed)))
}
