//! Measures what one well-timed lie is worth: compare its wins with those of `expert:hazel`.

use super::best_reply::win_chances;
use crate::bots::odds::{Row, best, row};
use crate::bots::{Bot, Decision, Level};
use crate::rules::{Chance, Character, View};

pub const HONEST: Bot = Bot::Player(Level::Expert, Some(Character::Hazel));

/// How much a lie must add to its chance to win.
const LEAST_GAIN: f32 = 0.02;

/// It saves its lie for the top branch, when a good name has no more use, and reads the table well.
pub fn odds(view: View, chance: &mut Chance) -> Row {
    if let Some(promise) = view.talk().promise(view.seat()).filter(|_| view.rounds_left() == 0) {
        let chances = win_chances(&view.game_to_try_talk_in(), view.seat(), chance);
        let favourite = best(&chances);
        if chances[favourite] > chances[promise.spot.index()] + LEAST_GAIN {
            return row(view.seat_count(), |spot| f32::from(spot == favourite));
        }
    }
    HONEST.odds(view, Decision::Pick, chance)
}
