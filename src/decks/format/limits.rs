//! What a deck may hold. The reader refuses more, and the editor offers no more.

use std::ops::RangeInclusive;

pub const NAME_LENGTH: RangeInclusive<usize> = 1..=60;
pub const VERSION_LENGTH: RangeInclusive<usize> = 1..=60;
pub const ABOUT_LENGTH: RangeInclusive<usize> = 0..=500;
pub const CARD_TEXT_LENGTH: RangeInclusive<usize> = 0..=200;
pub const WORD_LENGTH: RangeInclusive<usize> = 1..=20;
pub const NOUN_LENGTH: RangeInclusive<usize> = 1..=60;
pub const PATH_LENGTH: RangeInclusive<usize> = 1..=200;
/// Each copy counts.
pub const CARDS_OF_A_COLOUR: RangeInclusive<usize> = 0..=500;
pub const COPIES: RangeInclusive<u64> = 1..=20;
pub const MOST_BRANCHES: usize = 30;
pub const REWARDS: RangeInclusive<usize> = 0..=6;
pub const REWARDS_ON_A_SIDE: RangeInclusive<usize> = 1..=3;
pub const AMOUNT: RangeInclusive<u64> = 1..=99;
pub const POINTS: RangeInclusive<i32> = 0..=999;
/// For a prize, and for each of a deck's own treats.
pub const SIGNED_POINTS: RangeInclusive<i32> = -99..=999;
pub const PRIZES: RangeInclusive<usize> = 0..=6;
pub const SETS: RangeInclusive<usize> = 1..=10;
pub const SET_SIZE: RangeInclusive<u64> = 1..=99;
pub const SHARED_ROOM: RangeInclusive<u64> = 3..=6;
pub const TEAM_SIZE: RangeInclusive<u64> = 2..=6;
