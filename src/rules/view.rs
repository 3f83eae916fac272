//! What may be seen of a game. Each part is listed here on purpose: a view has no face-down
//! card, no rival's die, no seed, and nothing on who is a bot or who is ready.

use serde::Serialize;

use super::{
    Awaiting, Card, CardEvent, Game, Location, MAX_SEATS, Rules, Score, Seat, Spot, Stash, Talk,
    Tier, Treat,
};

/// What everyone at the table sees now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PublicState {
    pub rules: Rules,
    /// Those that a squirrel can come by, in the order that they are scored.
    pub treats: Vec<Treat>,
    pub round: usize,
    /// The locations in play on this round's branch.
    pub locations: Vec<Location>,
    pub stashes: Vec<Stash>,
    pub talk: Talk,
    pub awaiting: Awaiting,
    pub scores: Option<Vec<Score>>,
}

impl PublicState {
    /// The colour of each branch, from the bottom.
    pub fn tiers(&self) -> Vec<Tier> {
        self.rules.branches.climb().collect()
    }
}

/// What was said on a branch whose dice have been shown, and where they led.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PastRound {
    pub talk: Talk,
    pub(super) picks: [Spot; MAX_SEATS],
}

impl PastRound {
    pub fn pick(&self, seat: Seat) -> Spot {
        self.picks[seat.index()]
    }

    /// Whether a seat made a promise, and went elsewhere.
    pub fn has_lied(&self, seat: Seat) -> bool {
        self.talk.promise(seat).is_some_and(|promise| promise.spot != self.pick(seat))
    }

    /// The rivals who went where `seat` did.
    pub fn company(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        self.talk.seats().filter(move |&rival| rival != seat && self.pick(rival) == self.pick(seat))
    }
}

/// What one seat sees and remembers. It borrows the game, so that making one costs nothing, and
/// these methods are the only way in.
#[derive(Clone, Copy)]
pub struct View<'a> {
    game: &'a Game,
    seat: Seat,
}

impl<'a> View<'a> {
    pub fn seat(self) -> Seat {
        self.seat
    }

    /// The number of seats, which is also the number of locations in play.
    pub fn seat_count(self) -> usize {
        self.game.setup().seats
    }

    pub fn seats(self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::first(self.seat_count())
    }

    pub fn rivals(self) -> impl Iterator<Item = Seat> + Clone + use<> {
        let own = self.seat;
        self.seats().filter(move |&seat| seat != own)
    }

    pub fn spots(self) -> impl Iterator<Item = Spot> + Clone + use<> {
        Spot::first(self.seat_count())
    }

    pub fn own_pick(self) -> Option<Spot> {
        self.game.pick_of(self.seat)
    }

    pub fn rules(self) -> &'a Rules {
        &self.game.setup().deck.rules
    }

    /// A colour's whole list, as anyone may read it before the shuffle.
    pub fn cards(self, tier: Tier) -> &'a [Card] {
        &self.game.setup().deck.cards[tier]
    }

    pub fn round(self) -> usize {
        self.game.round()
    }

    /// How many branches lie above this one.
    pub fn rounds_left(self) -> usize {
        self.game.setup().tree.len() - self.round() - 1
    }

    pub fn location(self, spot: Spot) -> &'a Location {
        self.game.setup().location(self.round(), spot)
    }

    /// The locations that were in play on a branch. Those above this one give none.
    pub fn scouted(self, round: usize) -> impl Iterator<Item = &'a Location> {
        let count = if round <= self.round() { self.seat_count() } else { 0 };
        self.game.setup().locations(round).take(count)
    }

    pub fn stashes(self) -> &'a [Stash] {
        self.game.stashes()
    }

    pub fn awaiting(self) -> Awaiting {
        self.game.awaiting()
    }

    pub fn event(self) -> Option<&'a CardEvent> {
        self.game.setup().event(self.round())
    }

    /// Whether anyone may speak on this branch.
    pub fn is_talk_on(self) -> bool {
        self.game.talk.is_on()
    }

    pub fn talk(self) -> Talk {
        self.game.talk
    }

    /// A game in which to try out the rest of this round's talk, for a bot that knows the others'
    /// code. It takes only views of it.
    #[cfg(feature = "sparring")]
    pub fn game_to_try_talk_in(self) -> Game {
        self.game.clone()
    }

    /// The rounds so far. The present one is among them from its reveal on.
    pub fn past(self) -> &'a [PastRound] {
        &self.game.past
    }
}

impl Game {
    pub fn public(&self) -> PublicState {
        PublicState {
            rules: self.setup().deck.rules.clone(),
            treats: self.setup().deck.treats_in_play(),
            round: self.round(),
            locations: self.setup().locations(self.round()).cloned().collect(),
            stashes: self.stashes().to_vec(),
            talk: self.talk,
            awaiting: self.awaiting(),
            scores: self.scores(),
        }
    }

    pub fn view(&self, seat: Seat) -> View<'_> {
        View { game: self, seat }
    }
}
