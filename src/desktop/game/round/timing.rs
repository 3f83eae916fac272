//! How long each of a round's events holds the table.

use crate::desktop::game::cues::seconds;
use crate::rules::{Action, Event, Remark};

/// A round keeps the players waiting for at most 6 seconds at normal speed. The rest is left for
/// the frames between its phases.
const ROUND: f32 = 5.7;
const OUTCOMES: f32 = ROUND - seconds::SCOUT - seconds::SUSPENSE - seconds::SCURRY;

/// The seconds before an event is shown, and after it.
#[derive(Clone, Copy)]
pub struct Pauses {
    pub before: f32,
    pub after: f32,
}

/// The seconds between a remark and the next, for a player who listens.
pub fn reading(event: Event) -> f32 {
    match event {
        Event::Said { remark: Remark::Quiet, .. } => 0.35,
        Event::Said { remark: Remark::Invite { .. } | Remark::Decline, .. } => 1.1,
        Event::Said { remark, .. } if remark.is_last_word() => 1.1,
        Event::Paid(_) => 0.0,
        _ => 0.65,
    }
}

/// Keeps a round within its time, by hurrying its outcomes where there are many.
#[derive(Default)]
pub struct RoundTiming {
    /// The seconds that outcomes have had so far.
    spent: f32,
}

impl RoundTiming {
    /// The pauses before and after `event`, which is the first of those `to_come` this round. A tied roll
    /// cannot be foreseen, so the time that is left is shared out afresh for each event.
    pub fn pauses(&self, event: Event, to_come: &[Event]) -> Pauses {
        let usual = usual_pauses(event, to_come.get(1));
        if !is_outcome(event) {
            return usual;
        }
        let outcomes = to_come.iter().enumerate().filter(|&(_, &event)| is_outcome(event));
        let all = outcomes.map(|(index, &event)| usual_pauses(event, to_come.get(index + 1)));
        let wanted: f32 = all.map(|pauses| pauses.before + pauses.after).sum();
        let left = (OUTCOMES - self.spent).max(0.0);
        let share = if wanted > left { left / wanted } else { 1.0 };
        Pauses { before: share * usual.before, after: share * usual.after }
    }

    pub fn spend(&mut self, event: Event, pauses: Pauses) {
        if is_outcome(event) {
            self.spent += pauses.before + pauses.after;
        }
    }
}

/// Only the reveal is never hurried.
fn is_outcome(event: Event) -> bool {
    !matches!(event, Event::Revealed { .. })
}

fn usual_pauses(event: Event, next: Option<&Event>) -> Pauses {
    use Event::{Drawn, Flipped, Oops, Paid, PromiseTested, Revealed, Rolled, RoundEnded, Said};
    let after = |after| Pauses { before: 0.0, after };
    match (event, next) {
        // The talk that a player did not wait for.
        (Said { .. }, Some(Said { .. })) => after(0.12),
        (Said { .. }, _) => after(0.9),
        // The dice come as one, from the first seat's to the last.
        (Revealed { seat, .. }, next) => Pauses {
            before: if seat.index() == 0 { seconds::SUSPENSE } else { 0.0 },
            after: if matches!(next, Some(Revealed { .. })) { 0.0 } else { seconds::SCURRY },
        },
        (Oops { spot, .. }, Some(&Oops { spot: same, .. })) if spot == same => after(0.0),
        (Oops { .. }, _) => after(0.8),
        (Paid(paid), _) if paid.reward.action != Action::Gain => after(0.55),
        (Paid(_), _) => after(0.22),
        (Drawn { .. }, _) => after(0.7),
        (Rolled { .. }, _) => Pauses { before: 0.8, after: 0.45 },
        (PromiseTested { .. } | RoundEnded | Flipped { .. }, _) => after(0.0),
    }
}
