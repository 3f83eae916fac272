//! Who may ask: the code in the path, the token in the head, and a limit on guessing either.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use axum::extract::FromRequestParts;
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;

use super::Shared;
use super::connections::Peer;
use crate::remote::Table;
use crate::remote::refusal::Refusal;
use crate::rules::Seat;

const MOST_WRONG_GUESSES: u32 = 20;
const GUESSES_COUNT_FOR: Duration = Duration::from_secs(60);

/// By address: when its first wrong guess came, and how many there have been since.
#[derive(Default)]
pub struct WrongGuesses(Mutex<HashMap<IpAddr, (Instant, u32)>>);

impl WrongGuesses {
    /// Passes a verdict on, unless the address has guessed too often to be told it.
    pub fn limit(
        &self,
        address: IpAddr,
        now: Instant,
        verdict: Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let mut counts = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        counts.retain(|_, (since, _)| now < *since + GUESSES_COUNT_FOR);
        if counts.get(&address).is_some_and(|&(_, count)| count >= MOST_WRONG_GUESSES) {
            return Err(Refusal::TooManyGuesses);
        }
        verdict.inspect_err(|_| counts.entry(address).or_insert((now, 0)).1 += 1)
    }
}

/// A request that has a code of this table, and either a good token or none.
pub struct Caller {
    code: String,
    token: Option<String>,
}

impl FromRequestParts<Arc<Shared>> for Caller {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, shared: &Arc<Shared>) -> Result<Self, Refusal> {
        // A phone's keyboard starts in small letters.
        let code = parts.uri.path().split('/').nth(1).unwrap_or_default().to_ascii_uppercase();
        let credentials = parts.headers.get(AUTHORIZATION).and_then(|value| value.to_str().ok());
        let token = credentials
            .and_then(|value| value.split_once(' '))
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
            .map(|(_, token)| token.trim().to_owned());
        let peer = parts.extensions.get::<Arc<Peer>>().expect("each connection adds its own");
        let caller = Self { code, token };
        shared.with_table(|table| {
            let is_ours = table.is_code(&caller.code) || table.was_code(&caller.code);
            let verdict = if is_ours { Ok(()) } else { Err(Refusal::BadCode) };
            let now = Instant::now();
            match caller.seat_if_any(table) {
                // Behind a proxy all share one address, so a guest is never limited.
                Ok(Some(seat)) => {
                    peer.is_guest.store(true, Ordering::Relaxed);
                    table.hear_from(seat, now);
                    verdict
                }
                other => {
                    shared.wrong_guesses.limit(peer.address, now, verdict.and(other.map(drop)))
                }
            }
        })?;
        Ok(caller)
    }
}

impl Caller {
    /// It is looked up at each use, since a seat can be freed while its request waits.
    pub fn seat(&self, table: &Table) -> Result<Seat, Refusal> {
        self.seat_if_any(table)?.ok_or(Refusal::BadToken)
    }

    pub fn seat_if_any(&self, table: &Table) -> Result<Option<Seat>, Refusal> {
        let seat = |token: &String| table.seat_with_token(token).ok_or(Refusal::BadToken);
        self.token.as_ref().map(seat).transpose()
    }

    /// An old code serves only those who are seated.
    pub fn check_may_join(&self, table: &Table) -> Result<(), Refusal> {
        if table.is_code(&self.code) { Ok(()) } else { Err(Refusal::BadCode) }
    }
}

#[cfg(test)]
#[test]
fn an_address_that_guesses_too_often_is_told_nothing_for_a_minute() {
    let guesses = WrongGuesses::default();
    let [one, other] = [[10, 0, 0, 1], [10, 0, 0, 2]].map(IpAddr::from);
    let now = Instant::now();
    for _ in 0..MOST_WRONG_GUESSES {
        assert_eq!(guesses.limit(one, now, Err(Refusal::BadCode)), Err(Refusal::BadCode));
    }
    assert_eq!(guesses.limit(one, now, Ok(())), Err(Refusal::TooManyGuesses));
    assert_eq!(guesses.limit(other, now, Ok(())), Ok(()));
    assert_eq!(guesses.limit(one, now + GUESSES_COUNT_FOR, Ok(())), Ok(()));
}
