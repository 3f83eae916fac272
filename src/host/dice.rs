//! The dice that people have set. They are held here, unseen, and played together at the reveal.

use std::mem;

use super::Host;
use super::bot_moves::SkipTalk;
use crate::rules::{Awaiting, Command, MAX_SEATS, Seat, Spot};

impl Host {
    pub(super) fn set_die(&mut self, seat: Seat, spot: Spot) {
        self.dice[seat.index()] = Some(spot);
        self.skip_talk(seat, SkipTalk::Everything);
    }

    /// Nobody's last word is skipped, so one who set their die before the dispute gets it back.
    pub(super) fn hand_back_early_die(&mut self) {
        if let Awaiting::LastWord { seat, .. } = self.awaiting()
            && self.dice[seat.index()].take().is_some()
        {
            let round_start = self.record.entries_before(self.record.game().round());
            self.record.early_dice.retain(|&seen| seen < round_start);
            self.is_reveal_wanted = false;
            self.version += 1;
        }
    }

    /// Has the dice shown as soon as all are set. The table decides when, since people may want
    /// to look again first.
    pub fn reveal_when_ready(&mut self) {
        self.is_reveal_wanted = self.awaiting().is_before_reveal();
        self.advance();
    }

    pub(super) fn can_reveal(&self) -> bool {
        let is_wanted = self.is_reveal_wanted || !self.has_screen;
        is_wanted && self.record.game().seats().all(|seat| self.is_ready(seat))
    }

    /// Whether a seat's die counts as set. A bot's does once the talk is over, however long it
    /// thinks, since the time that it takes could tell something.
    pub(super) fn is_ready(&self, seat: Seat) -> bool {
        let is_bot = !self.record.player(seat).is_human();
        self.dice[seat.index()].is_some() || is_bot && self.awaiting() == Awaiting::Picks
    }

    /// Logs the people's dice and the bots', all at once.
    pub(super) fn reveal(&mut self, bot_picks: &[Command]) {
        let game = self.record.game().clone();
        let lesson = self.lesson();
        let dice = mem::take(&mut self.dice);
        // A record from elsewhere may stop with some of a round's picks already logged.
        for seat in game.seats().filter(|&seat| game.view(seat).own_pick().is_none()) {
            let spot = dice[seat.index()].or(lesson.map(|lesson| lesson.picks[seat.index()]));
            let bots = bot_picks
                .iter()
                .copied()
                .find(|pick| matches!(pick, Command::Pick { seat: own, .. } if *own == seat));
            let pick = spot.map(|spot| Command::Pick { seat, spot }).or(bots);
            self.play(pick.expect("every seat is ready")).expect("each die was checked");
        }
        self.skipped_talk = [SkipTalk::Nothing; MAX_SEATS];
        self.is_reveal_wanted = false;
    }

    /// The review judges a lone player's pick by the talk that they had seen.
    pub(super) fn note_if_early(&mut self, seat: Seat) {
        let events_shown = self.shown.events_shown;
        let has_missed_talk =
            self.awaiting().speaker().is_some() || events_shown < self.record.events().len();
        let people = self.record.players.iter().filter(|player| player.is_human());
        if has_missed_talk && people.count() == 1 && self.dice[seat.index()].is_none() {
            self.record.early_dice.push(self.record.entries_within(events_shown));
        }
    }
}
