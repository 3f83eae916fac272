//! A seat's view as the protocol spells it. `docs/remote.md` explains each key.

use serde_json::{Map, Value, json};

use super::table::GuestView;
use crate::rules::{
    Action, Awaiting, Event, Location, LocationKind, Promises, Rules, Seat, Side, Spot, standings,
    winners,
};

const PROTOCOL: u32 = 1;

pub fn json_view(view: &GuestView, seat: Seat) -> Value {
    let update = &view.update;
    let public = &update.public;
    let numbers = |seats: Vec<Seat>| Vec::from_iter(seats.into_iter().map(seat_number));
    let locations = public.locations.iter().map(|it| location(it, &public.rules));
    json!({
        "protocol": PROTOCOL,
        "version": view.version,
        "seat": seat_number(seat),
        "deck": update.deck.name,
        "started": view.has_started,
        "round": public.round + 1,
        "rounds": public.tiers().len(),
        "finished": public.scores.is_some(),
        "winners": public.scores.as_deref().map(winners).map(numbers),
        "locations": Vec::from_iter(locations),
        "seats": seats(view),
        "question": question(public.awaiting),
        "waiting_for": numbers(if view.has_started { update.awaited() } else { Vec::new() }),
        "die": update.own_die.map(spot_number),
        "timer": view.timer,
        "options": view.options,
    })
}

fn seat_number(seat: Seat) -> u8 {
    seat.0 + 1
}

fn spot_number(spot: Spot) -> u8 {
    spot.0 + 1
}

fn location(location: &Location, rules: &Rules) -> Value {
    let rewards = location.slots().map(|(slot, reward)| {
        let mut json = json!({ "treat": rules[reward.treat].word, "amount": reward.amount });
        match reward.action {
            Action::Gain => {}
            Action::Lose => json["action"] = "lose".into(),
            Action::Steal => json["action"] = "steal".into(),
        }
        if location.has_sides() {
            json["side"] = if location.side_slots(Side(0)).contains(slot) { 1 } else { 2 }.into();
        }
        json
    });
    let kind = match location.kind {
        LocationKind::Single => "single",
        LocationKind::Double => "double",
        LocationKind::Coop { .. } => "coop",
        LocationKind::Shared(_) => "shared",
        LocationKind::Team(_) => "team",
        LocationKind::Open => "open",
    };
    json!({
        "kind": kind,
        "least": location.kind.least(),
        "room": location.room(),
        "rewards": Vec::from_iter(rewards),
    })
}

fn seats(view: &GuestView) -> Vec<Value> {
    let update = &view.update;
    let public = &update.public;
    let scores = public.scores.clone().unwrap_or_else(|| standings(&public.rules, &public.stashes));
    let seat = |seat: Seat| {
        let stash = public.stashes[seat.index()];
        let held = |&treat| (public.rules[treat].word.clone(), stash.count(treat).into());
        let picks = update.events.iter().filter_map(|event| match *event {
            Event::Revealed { seat: own, spot } if own == seat => Some(spot_number(spot)),
            _ => None,
        });
        let promise = public.talk.promise(seat);
        json!({
            "name": update.player(seat).name,
            "colour": update.player(seat).colour,
            "state": view.states[seat.index()],
            "ready": view.has_started && update.ready.contains(&seat),
            "named": promise.map(|promise| spot_number(promise.spot)),
            "partner": promise.and_then(|promise| promise.partner).map(seat_number),
            "promises": Promises::of(seat, &update.events),
            "picks": Vec::from_iter(picks),
            "treats": Map::from_iter(public.treats.iter().map(held)),
            "points": scores[seat.index()].total(),
        })
    };
    Seat::first(update.players.len()).map(seat).collect()
}

fn question(awaiting: Awaiting) -> Value {
    let about = |kind, spot| json!({ "kind": kind, "location": spot_number(spot) });
    match awaiting {
        Awaiting::Remark { .. } => json!({ "kind": "remark" }),
        Awaiting::Answer(invitation) => json!({
            "kind": "invitation",
            "location": spot_number(invitation.spot),
            "from": seat_number(invitation.inviter),
        }),
        Awaiting::LastWord { spot, .. } => about("last_word", spot),
        Awaiting::Picks => json!({ "kind": "pick" }),
        Awaiting::Take { spot, .. } => about("take", spot),
        Awaiting::Side { spot, .. } => about("side", spot),
        Awaiting::Roll { .. }
        | Awaiting::Draw { .. }
        | Awaiting::Flip { .. }
        | Awaiting::Nothing => Value::Null,
    }
}
