//! What the characters have to say of the result and of the awards.

use std::cmp::Reverse;

use super::Utterance;
use super::comments::characters;
use crate::bots::Occasion;
use crate::records::awards::{Award, awards};
use crate::records::deeds::Deeds;
use crate::rules::{Record, Seat, winners};

/// The best placed character speaks of the result, and each of two others of an award.
pub fn utterances(record: &Record) -> Vec<Utterance> {
    let scores = record.game().scores().unwrap_or_default();
    let winners = winners(&scores);
    let mut silent = Vec::from_iter(characters(record));
    silent.sort_by_key(|seat| Reverse(scores[seat.index()].total()));
    let Some(&best) = silent.first() else { return Vec::new() };
    let mut said = vec![match winners.contains(&best) {
        true => Utterance::new(best, Occasion::Won, None),
        false => Utterance::new(best, Occasion::Lost, winners.first().copied()),
    }];
    // A lone character has to speak twice.
    if silent.len() > 1 {
        silent.remove(0);
    }
    let mut awards = awards(&Deeds::of_game(record));
    // People like best to hear of their own.
    awards.sort_by_key(|award| !record.player(award.seats[0]).is_human());
    for award in awards.iter().take(2) {
        let own = silent.iter().position(|seat| award.seats.contains(seat));
        if let Some(speaker) = own.or(silent.len().checked_sub(1)) {
            said.push(on_award(silent.remove(speaker), award));
        }
    }
    said
}

fn on_award(speaker: Seat, award: &Award) -> Utterance {
    let occasion = match (award.seats.contains(&speaker), award.is_flattering) {
        (true, true) => Occasion::Honoured,
        (true, false) => Occasion::Teased,
        (false, true) => Occasion::Congratulate,
        (false, false) => Occasion::Tease,
    };
    let said = Utterance::new(speaker, occasion, Some(award.seats[0]));
    Utterance { award: Some(award.title), ..said }
}
