//! One-line habits that a person might fall into. None may win more than its share among experts.

use crate::bots::baseline::{polite_spot, worths, worths_alone};
use crate::bots::odds::{Row, best, row};
use crate::rules::{Awaiting, LocationKind, Remark, Score, Seat, Spot, View, standings};

/// A fixed way of talking and of picking.
#[derive(Clone, Copy, Debug)]
pub struct Habit {
    pub name: &'static str,
    /// The spot that it claims. With none it keeps quiet.
    claims: Option<fn(View) -> Spot>,
    deals: Deals,
    /// Whether its last word is to move to the best spot that is left, and not to insist.
    gives_way: bool,
    goes: fn(View) -> Spot,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Deals {
    Declines,
    Accepts,
    /// It invites the last in the standings to the richest free co-op, and accepts a co-op.
    Seeks,
}

const fn silent(name: &'static str, goes: fn(View) -> Spot) -> Habit {
    Habit { name, claims: None, deals: Deals::Declines, gives_way: false, goes }
}

const fn honest(name: &'static str, claims: fn(View) -> Spot) -> Habit {
    Habit { claims: Some(claims), ..silent(name, promised) }
}

const DEALER: Habit = Habit { deals: Deals::Seeks, ..honest("dealer", best_left) };

pub const HABITS: [Habit; 18] = [
    silent("first-spot", |_| Spot(0)),
    silent("second-richest", second_richest),
    silent("poorest", |view| best_by(view, |spot| -worths(view)[spot.index()])),
    silent("doubles", |view| richest_of(view, |kind| kind == LocationKind::Double)),
    silent("coops", |view| richest_of(view, |kind| matches!(kind, LocationKind::Coop { .. }))),
    silent("gleaner", best_left),
    silent("spoiler", leaders_spot),
    honest("singles", |view| richest_of(view, |kind| kind == LocationKind::Single)),
    honest("flowers", most_flowers),
    honest("joiner", best_left),
    Habit { gives_way: true, ..honest("yielder", polite_spot) },
    Habit { gives_way: true, ..honest("tester", richest_alone) },
    Habit { deals: Deals::Accepts, ..honest("agreeable", polite_spot) },
    Habit { goes: best_left, ..honest("decoy", richest_alone) },
    DEALER,
    Habit { name: "pushy-dealer", claims: Some(richest_alone), ..DEALER },
    Habit { name: "fickle-dealer", gives_way: true, goes: best_left, ..DEALER },
    Habit { name: "late-traitor", goes: spoils_at_the_top, ..DEALER },
];

impl Habit {
    pub fn remark(self, view: View) -> Remark {
        match view.awaiting() {
            Awaiting::Answer(invitation) => match self.deals {
                Deals::Accepts => Remark::Accept,
                Deals::Seeks if view.location(invitation.spot).needs_company() => Remark::Accept,
                _ => Remark::Decline,
            },
            Awaiting::LastWord { spot, .. } if self.gives_way && best_left(view) != spot => {
                Remark::MoveTo(best_left(view))
            }
            Awaiting::LastWord { .. } => Remark::Insist,
            _ => (invitation(view).filter(|_| self.deals == Deals::Seeks))
                .or(self.claims.map(|claims| Remark::Claim(claims(view))))
                .unwrap_or(Remark::Quiet),
        }
    }

    pub fn odds(self, view: View) -> Row {
        // With talk off, it goes where it would have said.
        let spot = self.claims.filter(|_| !view.is_talk_on()).unwrap_or(self.goes)(view);
        row(view.seat_count(), |option| f32::from(option == spot.index()))
    }
}

fn invitation(view: View) -> Option<Remark> {
    let talk = view.talk();
    let is_free_coop = |spot: Spot| {
        view.location(spot).needs_company() && talk.rivals_bound_for(spot, view.seat()) == 0
    };
    let spot = best_by(view, |spot| worths(view)[spot.index()] * f32::from(is_free_coop(spot)));
    let invitee = talk.invitees(view.seat()).min_by_key(|&seat| points(view, seat))?;
    is_free_coop(spot).then_some(Remark::Invite { invitee, spot })
}

fn best_by(view: View, value: impl Fn(Spot) -> f32) -> Spot {
    Spot(best(&Vec::from_iter(view.spots().map(value))) as u8)
}

fn points(view: View, seat: Seat) -> i32 {
    Score::total(&standings(view.rules(), view.stashes())[seat.index()])
}

fn promised(view: View) -> Spot {
    view.talk().promise(view.seat()).map_or_else(|| best_left(view), |promise| promise.spot)
}

fn richest_alone(view: View) -> Spot {
    Spot(best(&worths_alone(view)) as u8)
}

fn richest_of(view: View, is_liked: fn(LocationKind) -> bool) -> Spot {
    let liking = |spot| if is_liked(view.location(spot).kind) { 1000.0 } else { 1.0 };
    best_by(view, |spot| worths(view)[spot.index()] * liking(spot))
}

fn second_richest(view: View) -> Spot {
    let richest = best(&worths(view));
    best_by(view, |spot| worths(view)[spot.index()] * f32::from(spot.index() != richest))
}

/// What a spot pays if every rival keeps their promise, as a share of its worth.
fn share_left(view: View, spot: Spot) -> f32 {
    let kind = view.location(spot).kind;
    match 1 + view.talk().rivals_bound_for(spot, view.seat()) {
        visitors if !kind.pays(visitors) => 0.0,
        visitors if kind.takes_turns() => 1.0 / visitors as f32,
        _ => 1.0,
    }
}

fn best_left(view: View) -> Spot {
    best_by(view, |spot| worths(view)[spot.index()] * share_left(view, spot))
}

fn most_flowers(view: View) -> Spot {
    best_by(view, |spot| {
        let rewards = view.location(spot).rewards.iter();
        let on_tracks = rewards.filter(|reward| view.rules()[reward.treat].scoring.is_on_track());
        let flowers = on_tracks.map(|reward| reward.amount).sum::<u32>() as f32;
        (worths(view)[spot.index()] + 30.0 * flowers) * share_left(view, spot)
    })
}

fn leaders_spot(view: View) -> Spot {
    let leader = view.rivals().max_by_key(|&seat| points(view, seat));
    let promise = leader.and_then(|leader| view.talk().promise(leader));
    promise.map_or_else(|| richest_alone(view), |promise| promise.spot)
}

/// It keeps its word until the top branch, and there takes whatever is best.
fn spoils_at_the_top(view: View) -> Spot {
    if view.rounds_left() == 0 { best_left(view) } else { promised(view) }
}
