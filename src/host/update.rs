//! What the host tells a seat, or the shared screen. Each part is listed here on purpose: an
//! update has no face-down card, no rival's die, no seed and no roll that is still to come.

use std::collections::BTreeMap;

use serde::Serialize;

use super::lesson::LESSONS;
use super::{Controller, Exchange, GameKind, Host, Lesson, LessonStep, Line};
use crate::media::art::heading::has_notes;
use crate::rules::{
    Awaiting, CardHeading, Chance, Command, Event, Location, Look, Mode, Player, PublicState,
    RandomStream, Seat, Side, Spot, Talk, descriptions,
};

/// Who a [`GameUpdate`] is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// The screen that everyone looks at.
    Screen,
    Seat(Seat),
}

/// All that one [`Viewer`] may know of a game, as it stands.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct GameUpdate {
    pub version: u64,
    pub kind: GameKind,
    pub mode: Option<Mode>,
    pub has_talk: bool,
    pub deck: DeckIntro,
    pub players: Vec<Player>,
    /// The seats of the people at the host's own screen.
    pub people: Vec<Seat>,
    /// The seats of the people at other devices.
    pub guests: Vec<Seat>,
    /// The round in play, with its talk and the stashes.
    pub public: PublicState,
    /// The branches whose cards are turned up, from the bottom.
    pub branches: Vec<ScoutedBranch>,
    /// All that has happened. A table plays these out at its own pace.
    pub events: Vec<Event>,
    /// What the rest of a revealed round would hold if the lower seat won each roll and everyone
    /// took their first option. It tells a table how much there will be to show.
    pub forecast: Vec<Event>,
    /// The words of each remark, by its index among the events.
    pub lines: BTreeMap<usize, String>,
    /// What a character has to say of the last round that was settled.
    pub comment: Option<Line>,
    /// What the characters say of the result, once the game is over.
    pub closing_lines: Vec<Line>,
    /// The last gesture since the game was opened, and its answer.
    pub last_exchange: Option<Exchange>,
    /// The person whose remark or share the game waits for.
    pub asked: Option<Seat>,
    /// The seats whose dice are set.
    pub ready: Vec<Seat>,
    /// What the viewer's own die is set to.
    pub own_die: Option<Spot>,
    /// Once the game is over, whether each of each seat's bugs is a ladybug, in the order shown.
    pub bug_faces: Vec<Vec<bool>>,
}

/// What a game's deck says of itself, without its cards.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct DeckIntro {
    pub name: String,
    pub about: Option<String>,
    pub look: Look,
    /// Whether any of its cards has a text, an event or a picture.
    pub has_card_notes: bool,
    /// A name and a sentence for each rule that it adds to the published game's.
    pub added_rules: Vec<(&'static str, &'static str)>,
}

/// The cards of a branch that the climb has reached.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ScoutedBranch {
    /// Of the cards that are turned up, from the left.
    pub headings: Vec<CardHeading>,
    pub locations: Vec<Location>,
    /// The right card's locations that slid under the trunk.
    pub tucked: Vec<Location>,
    /// Its talk before anyone has spoken, from which a table can follow the remarks.
    pub opening_talk: Talk,
}

impl Host {
    pub fn update(&self, viewer: Viewer) -> GameUpdate {
        let game = self.record.game();
        let deck = &game.setup().deck;
        let branch = |round| ScoutedBranch {
            headings: game.setup().cards(round).map(|card| card.heading.clone()).collect(),
            locations: game.setup().locations(round).cloned().collect(),
            tucked: game.setup().tucked(round).to_vec(),
            opening_talk: Talk::new(game.setup(), round),
        };
        let seats_of = |it| game.seats().filter(|&seat| self.controller(seat) == it).collect();
        GameUpdate {
            version: self.version,
            kind: self.kind,
            mode: self.record.mode.clone(),
            has_talk: game.setup().talk,
            deck: DeckIntro {
                name: deck.name.clone(),
                about: deck.about.clone(),
                look: deck.look.clone(),
                has_card_notes: deck.cards.0.iter().flatten().any(|card| has_notes(&card.heading)),
                added_rules: descriptions::added_rules(deck),
            },
            players: self.record.players.clone(),
            people: seats_of(Controller::Local),
            guests: seats_of(Controller::Guest),
            public: game.public(),
            branches: (0..=game.round()).map(branch).collect(),
            events: self.record.events().to_vec(),
            forecast: self.forecast(),
            lines: self.speech.lines.clone(),
            comment: self.speech.comment.clone().filter(|_| self.kind != GameKind::Guided),
            closing_lines: self.speech.closing_lines.clone(),
            last_exchange: self.last_exchange.clone(),
            asked: self.asked(),
            ready: game.seats().filter(|&seat| self.is_ready(seat)).collect(),
            own_die: match viewer {
                Viewer::Screen => None,
                Viewer::Seat(seat) => self.dice.get(seat.index()).copied().flatten(),
            },
            bug_faces: game.seats().map(|seat| self.bug_faces(seat)).collect(),
        }
    }

    fn forecast(&self) -> Vec<Event> {
        let mut game = self.record.game().clone();
        let mut events = Vec::new();
        loop {
            let command = match game.awaiting() {
                // Not the seed's dice, which would tell a person how the later rolls will fall.
                Awaiting::Roll { spot, .. } => Some(Command::Roll { spot, dice: [2, 1] }),
                Awaiting::Draw { spot, visitors } => Some(Command::Draw { spot, order: visitors }),
                Awaiting::Take { seat, left, .. } => {
                    left.iter().next().map(|slot| Command::Take { seat, slot })
                }
                Awaiting::Side { seat, .. } => Some(Command::Side { seat, side: Side(0) }),
                _ => None,
            };
            if command.is_none_or(|command| game.apply(command, &mut events).is_err()) {
                // The next branch's cards are still face down.
                events.retain(|event| !event.opens_branch());
                return events;
            }
        }
    }

    /// The record holds only how many are ladybugs.
    fn bug_faces(&self, seat: Seat) -> Vec<bool> {
        let mut faces = Vec::new();
        for event in self.record.events() {
            if let &Event::Flipped { seat: owner, ladybugs, dark } = event
                && owner == seat
            {
                faces.extend((0..ladybugs + dark).map(|bug| bug < ladybugs));
            }
        }
        Chance::new(self.record.seed, RandomStream::FlipOrder(seat)).shuffle(&mut faces);
        faces
    }
}

impl GameUpdate {
    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    /// The only person at the screen, who has no secrets to keep from it. Whoever watches a
    /// replay may be somebody else, and guests may be looking.
    pub fn lone_player(&self) -> Option<Seat> {
        match self.people[..] {
            [seat] if !self.is_replay() && self.guests.is_empty() => Some(seat),
            _ => None,
        }
    }

    /// The people whom the game waits for.
    pub fn awaited(&self) -> Vec<Seat> {
        let seats = Seat::first(self.players.len());
        match self.public.awaiting {
            Awaiting::Picks => seats.filter(|seat| !self.ready.contains(seat)).collect(),
            _ => self.asked.into_iter().collect(),
        }
    }

    pub fn awaited_guests(&self) -> Vec<Seat> {
        self.awaited().into_iter().filter(|seat| self.guests.contains(seat)).collect()
    }

    /// Whether the game waits for a remark or a share from a person at the host's own screen.
    pub fn asks_someone_here(&self) -> bool {
        self.asked.is_some_and(|seat| self.people.contains(&seat))
    }

    pub fn is_replay(&self) -> bool {
        self.kind == GameKind::Replay
    }

    pub fn is_guided(&self) -> bool {
        self.kind == GameKind::Guided
    }

    pub fn has_gestures(&self) -> bool {
        !self.is_guided() && !self.is_replay()
    }

    /// Whether its winners are counted among the evening's wins.
    pub fn is_tallied(&self) -> bool {
        self.kind == GameKind::Saved && self.mode.is_none()
    }

    pub fn lesson(&self, round: usize) -> Option<&'static Lesson> {
        LESSONS.get(round).filter(|_| self.is_guided())
    }

    /// In the guided game, the remark that the talk waits for.
    pub fn lesson_step(&self) -> Option<&'static LessonStep> {
        self.lesson(self.public.round)?.talk.get(self.public.talk.remarks())
    }
}
