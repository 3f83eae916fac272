//! A table's code and its guests' tokens.

use rand::distr::{Alphanumeric, SampleString};
use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;

/// Five bits each. I, O, 0 and 1 are left out, since they are taken for each other.
const CODE_LETTERS: &[u8; 32] = b"ABCDEFGHJKLMNPQRSTUVWXYZ23456789";
const CODE_LENGTH: usize = 8;
const TOKEN_LENGTH: usize = 32;

/// A text that lets its holder in. It is compared in constant time.
#[derive(Clone, Serialize, Deserialize)]
pub struct Secret(pub String);

impl Secret {
    pub fn new_code() -> Self {
        let letter = |_| char::from(CODE_LETTERS[rand::random_range(0..CODE_LETTERS.len())]);
        Self((0..CODE_LENGTH).map(letter).collect())
    }

    pub fn new_token() -> Self {
        Self(Alphanumeric.sample_string(&mut rand::rng(), TOKEN_LENGTH))
    }

    pub fn matches(&self, offered: &str) -> bool {
        self.0.as_bytes().ct_eq(offered.as_bytes()).into()
    }
}
