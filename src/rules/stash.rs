//! What a squirrel has gathered.

use serde::Serialize;

use super::{Event, MAX_TREATS, Seat, Treat};

/// How many of each treat one squirrel has. The tallest tree can give fewer than 40,000 of one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Stash([u16; MAX_TREATS]);

impl Stash {
    /// Each seat's stash once these events have happened, from the start of a game.
    pub fn after(events: &[Event], seats: usize) -> Vec<Self> {
        let stash = |seat| Self(Haul::of(seat, events).0.map(|count| count as u16));
        Seat::first(seats).map(stash).collect()
    }

    #[inline]
    pub fn count(&self, treat: Treat) -> u32 {
        self.0[treat.index()].into()
    }

    pub fn oops(&self) -> u32 {
        self.count(Treat::OOPS)
    }

    #[inline]
    pub fn add(&mut self, treat: Treat, amount: u32) {
        self.0[treat.index()] += amount as u16;
    }

    /// Takes away so many, or all that there are. Returns how many that was.
    pub fn remove(&mut self, treat: Treat, amount: u32) -> u32 {
        let removed = amount.min(self.count(treat));
        self.0[treat.index()] -= removed as u16;
        removed
    }
}

/// What some events add to a stash, or take from it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Haul([i32; MAX_TREATS]);

impl Haul {
    pub fn of<'a>(seat: Seat, events: impl IntoIterator<Item = &'a Event>) -> Self {
        let mut haul = Self::default();
        events.into_iter().for_each(|&event| haul.count(seat, event));
        haul
    }

    /// Adds whatever an event means to `owner`.
    pub fn count(&mut self, owner: Seat, event: Event) {
        match event {
            Event::Paid(paid) => self.0[paid.reward.treat.index()] += paid.change_for(owner),
            Event::Oops { seat, .. } if seat == owner => self.0[Treat::OOPS.index()] += 1,
            _ => {}
        }
    }

    /// Each treat whose count it changes, and by how much.
    pub fn changes(self) -> impl Iterator<Item = (Treat, i32)> + Clone {
        (0..).map(Treat).zip(self.0).filter(|&(_, change)| change != 0)
    }
}
