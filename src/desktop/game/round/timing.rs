//! How long each of a round's events holds the table.

use crate::desktop::game::cues::seconds;
use crate::rules::{Event, Remark};

/// A round keeps the players waiting for at most 6 seconds at normal speed. The rest is left for
/// the frames between its phases.
const ROUND: f32 = 5.7;
const OUTCOMES: f32 = ROUND - seconds::SCOUT - seconds::SUSPENSE - seconds::SCURRY;

/// The seconds before an event is shown, and after it.
#[derive(Clone, Copy, Default)]
pub struct Beat {
    pub before: f32,
    pub after: f32,
}

/// The seconds between a remark and the next, for a player who listens.
pub fn reading(event: Event) -> f32 {
    match event {
        Event::Said { remark: Remark::Quiet, .. } => 0.35,
        Event::Said { remark: Remark::Invite { .. } | Remark::Decline, .. } => 1.1,
        _ => 0.65,
    }
}

/// The beat of `events[index]`, whose outcomes are hurried to `squeeze` of their time.
pub fn beat(events: &[Event], index: usize, squeeze: f32) -> Beat {
    use Event::{Flipped, Gained, Oops, Revealed, Rolled, RoundEnded, Said, WordTested};
    let outcome =
        |before: f32, after: f32| Beat { before: squeeze * before, after: squeeze * after };
    match (events[index], events.get(index + 1)) {
        // The talk that a player did not wait for.
        (Said { .. }, Some(Said { .. })) => outcome(0.0, 0.12),
        (Said { .. }, _) => outcome(0.0, 0.9),
        // The dice come as one, from the first seat's to the last.
        (Revealed { seat, .. }, next) => Beat {
            before: if seat.index() == 0 { seconds::SUSPENSE } else { 0.0 },
            after: if matches!(next, Some(Revealed { .. })) { 0.0 } else { seconds::SCURRY },
        },
        (Oops { spot, .. }, Some(&Oops { spot: same, .. })) if spot == same => Beat::default(),
        (Oops { .. }, _) => outcome(0.0, 0.8),
        (Gained { .. }, _) => outcome(0.0, 0.22),
        (Rolled { .. }, _) => outcome(0.8, 0.45),
        (WordTested { .. } | RoundEnded | Flipped { .. }, _) => Beat::default(),
    }
}

/// The share of their time that these events' outcomes may have, for the round to keep its limit.
pub fn squeeze(round: &[Event]) -> f32 {
    let outcomes =
        (0..round.len()).filter(|&index| !matches!(round[index], Event::Revealed { .. }));
    let wanted: f32 =
        outcomes.map(|index| beat(round, index, 1.0)).map(|beat| beat.before + beat.after).sum();
    OUTCOMES / wanted.max(OUTCOMES)
}
