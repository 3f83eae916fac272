//! What a deck may hold. The reader refuses more, and the editor offers no more.

use std::ops::RangeInclusive;

pub const NAME_LENGTH: RangeInclusive<usize> = 1..=60;
pub const ABOUT_LENGTH: RangeInclusive<usize> = 0..=500;
pub const CARDS_OF_A_COLOUR: RangeInclusive<usize> = 0..=500;
pub const MOST_BRANCHES: usize = 30;
pub const REWARDS: RangeInclusive<usize> = 1..=6;
pub const REWARDS_ON_A_SIDE: RangeInclusive<usize> = 1..=3;
pub const AMOUNT: RangeInclusive<u64> = 1..=99;
pub const POINTS: RangeInclusive<u64> = 0..=999;
pub const PRIZES: RangeInclusive<usize> = 0..=6;
pub const BERRY_SETS: RangeInclusive<usize> = 1..=10;
pub const SET_SIZE: RangeInclusive<u64> = 1..=99;
