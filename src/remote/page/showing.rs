//! How much of a game the page shows. The host runs ahead, so the page follows the big screen, or
//! else stays on a settled branch until its reader climbs on.

use maud::{Markup, html};

use super::Pictures;
use crate::host::GameUpdate;
use crate::media::art::tokens;
use crate::records::worth::Worth;
use crate::remote::table::GuestView;
use crate::rules::{Event, Rules, Seat, Stash};
use crate::text::listed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Joining,
    /// It has a seat, and others have yet to join.
    Lobby,
    /// It shows the game as it stands, so it can offer moves.
    Live,
    /// The big screen is playing the round out.
    Following,
    Settled,
    Results,
}

/// A guest's view, cut off at the point that the page has reached.
pub struct Showing<'a> {
    pub view: &'a GuestView,
    pub update: &'a GameUpdate,
    pub pictures: &'a Pictures,
    pub stage: Stage,
    pub round: usize,
    pub rounds: usize,
    pub events: &'a [Event],
}

impl<'a> Showing<'a> {
    pub fn of(view: &'a GuestView, reading: Option<usize>, pictures: &'a Pictures) -> Self {
        let update = &view.update;
        let rounds = update.public.tiers().len();
        let all = update.events.len();
        let latest = if update.public.scores.is_some() { rounds } else { update.public.round };
        let reading = reading.unwrap_or(latest).clamp(latest.saturating_sub(1), latest);
        let (stage, round, shown) = match view.big_screen {
            _ if view.seat.is_none() => (Stage::Joining, 0, 0),
            _ if !view.has_started => (Stage::Lobby, 0, 0),
            Some(screen) if screen.shows_results => (Stage::Results, rounds - 1, all),
            Some(screen)
                if screen.place.events_shown >= end_of_round(update, screen.place.round) =>
            {
                (Stage::Settled, screen.place.round, end_of_round(update, screen.place.round))
            }
            Some(screen) if screen.has_reached(update) => (Stage::Live, screen.place.round, all),
            Some(screen) => (Stage::Following, screen.place.round, screen.place.events_shown),
            None if reading == rounds => (Stage::Results, rounds - 1, all),
            None if reading < latest => (Stage::Settled, reading, end_of_round(update, reading)),
            None => (Stage::Live, reading, all),
        };
        let mut showing =
            Self { view, update, pictures, stage, round, rounds, events: &update.events };
        // The page has shown this round's talk already, and does not take it back.
        let is_before_dice =
            |(_, it): &(usize, Event)| it.opens_branch() || matches!(it, Event::Said { .. });
        let talk = showing.events_of(round).take_while(is_before_dice).last();
        let least = talk.filter(|_| stage == Stage::Following).map_or(0, |(index, _)| index + 1);
        showing.events = &update.events[..shown.max(least)];
        showing
    }

    /// Those of a round that are shown, each with its index among all events.
    pub fn events_of(&self, round: usize) -> impl Iterator<Item = (usize, Event)> + use<'a> {
        let start = round.checked_sub(1).map_or(0, |before| end_of_round(self.update, before));
        let events = self.events.iter().copied().enumerate();
        events.take(end_of_round(self.update, round)).skip(start)
    }

    pub fn this_round(&self) -> Vec<Event> {
        self.events_of(self.round).map(|(_, event)| event).collect()
    }

    pub fn is_revealed(&self) -> bool {
        self.events_of(self.round).any(|(_, event)| matches!(event, Event::Revealed { .. }))
    }

    pub fn rules(&self) -> &'a Rules {
        &self.update.public.rules
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::first(self.update.players.len())
    }

    pub fn stashes(&self) -> Vec<Stash> {
        Stash::after(self.events, self.update.players.len())
    }

    pub fn worth(&self) -> Worth<'a> {
        let players = &self.update.players;
        Worth { rules: self.rules(), stashes: self.stashes(), players, reader: self.view.seat }
    }

    pub fn name(&self, seat: Seat) -> &'a str {
        &self.update.player(seat).name
    }

    pub fn names(&self, seats: impl IntoIterator<Item = Seat>) -> String {
        listed(seats.into_iter().map(|seat| self.name(seat)), "and")
    }

    /// It is for the eye, so a name goes beside it.
    pub fn portrait(&self, seat: Seat) -> Markup {
        self.pictures.image(tokens::portrait(self.update.player(seat)), "portrait", "")
    }

    /// In its own direction, so that a right-to-left name does not turn its neighbours round.
    pub fn name_tag(&self, seat: Seat) -> Markup {
        html! { bdi { (self.name(seat)) } @if self.view.seat == Some(seat) { " (you)" } }
    }
}

/// How many events there are up to a round's end. One that is not over has no end.
fn end_of_round(update: &GameUpdate, round: usize) -> usize {
    let mut ends = (1..).zip(&update.events).filter(|&(_, &event)| event == Event::RoundEnded);
    ends.nth(round).map_or(usize::MAX, |(end, _)| end)
}
