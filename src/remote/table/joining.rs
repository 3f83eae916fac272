//! Seating a newcomer, under a name and a colour that nobody else has.

use std::time::Instant;

use serde::Deserialize;

use super::Table;
use crate::remote::guest_list::Guest;
use crate::remote::refusal::Refusal;
use crate::remote::secrets::Secret;
use crate::rules::{Colour, LONGEST_NAME, Seat};
use crate::text::names::{is_blank, is_same_name, tidied};

/// The body of a request to join.
#[derive(Deserialize)]
pub struct JoinRequest {
    pub name: String,
    pub colour: Option<Colour>,
    pub key: Option<String>,
}

impl Table {
    /// Returns the newcomer's seat and token, once those are on disk.
    pub(in crate::remote) fn join(
        &mut self,
        request: JoinRequest,
        now: Instant,
    ) -> Result<(Seat, Secret), Refusal> {
        let key = request.key.filter(|key| !key.is_empty());
        let has_key = |guest: &Guest| {
            guest.key.as_ref().zip(key.as_ref()).is_some_and(|(own, key)| own.matches(key))
        };
        if let Some(seat) = self.list.seat_of(has_key)
            && let Some(guest) = self.list.guest(seat)
        {
            return Ok((seat, guest.token.clone()));
        }
        let name = tidied(&request.name);
        if is_blank(&name) || name.chars().count() > LONGEST_NAME {
            return Err(Refusal::BadName);
        }
        let seat = self.seats().find(|&seat| self.is_free(seat)).ok_or(Refusal::TableFull)?;
        self.give_name(seat, &name);
        if let Some(colour) = request.colour.filter(|it| self.free_colours().contains(it)) {
            self.host.recolour(seat, colour);
        }
        let token = Secret::new_token();
        let guest = Guest { token: token.clone(), key: key.map(Secret), accepted: Vec::new() };
        self.list.guests[seat.index()] = Some(guest);
        if let Err(refusal) = self.save_all() {
            self.list.guests[seat.index()] = None;
            return Err(refusal);
        }
        self.hear_from(seat, now);
        self.clock.restart_timer();
        // That it has started is written with the first move. Until then, a resume sees that it is full.
        self.start_if_full();
        Ok((seat, token))
    }

    /// People choose before bots do. Once the climb has begun, every squirrel keeps its colour.
    pub(super) fn free_colours(&self) -> Vec<Colour> {
        let people = self.seats().zip(self.host.players());
        let people = people.filter(|&(seat, player)| player.is_human() && !self.is_free(seat));
        let taken = Vec::from_iter(people.map(|(_, player)| player.colour));
        Colour::ALL.into_iter().filter(|it| !self.list.has_started && !taken.contains(it)).collect()
    }

    /// A second Ada is "Ada 2". An empty seat gives up its name to a newcomer who wants it.
    fn give_name(&mut self, seat: Seat, wanted: &str) {
        let players = self.host.players().to_vec();
        let holder = |name: &str| {
            let mut others = Seat::first(players.len()).filter(|&other| other != seat);
            others.find(|other| is_same_name(&players[other.index()].name, name))
        };
        let name = match holder(wanted) {
            None => wanted.to_owned(),
            Some(empty) if self.is_free(empty) && !self.list.has_started => {
                self.host.rename(empty, players[seat.index()].name.clone());
                wanted.to_owned()
            }
            Some(_) => {
                let stem = String::from_iter(wanted.chars().take(LONGEST_NAME - 2));
                let mut numbered = (2..).map(|number| format!("{} {number}", stem.trim_end()));
                numbered.find(|name| holder(name).is_none()).unwrap_or_default()
            }
        };
        self.host.rename(seat, name);
    }
}
