//! A record told in words.

use crate::bots::{Advice, Decision, Motive, Reason};
use crate::rules::{
    Action, Dispute, Event, Haul, OopsCause, Payment, Player, PublicState, Record, Remark, Rules,
    Score, Seat, Source, Spot, Treat, descriptions, winner_sentence,
};
use crate::text::{counted, listed};

pub fn tell(record: &Record) -> String {
    let game = record.game();
    let names = listed(record.players.iter().map(|player| &player.name), "and");
    let mut lines = vec![format!("{names} play \"{}\".", game.setup().deck.name)];
    let setup = game.setup();
    let rules = &setup.deck.rules;
    let mut rounds = 0..setup.tree.len();
    for part in record.events().split_inclusive(|event| *event == Event::RoundEnded) {
        lines.push(String::new());
        let round = rounds.next();
        lines.push(match round {
            Some(round) => format!("Branch {} ({})", round + 1, setup.tree[round].tier),
            None => format!("The {}", rules[rules.flipped().0].many),
        });
        let event = round.and_then(|round| setup.event(round));
        lines.extend(event.map(|event| format!("  {}", descriptions::event(event, rules))));
        let sentences = part.iter().filter_map(|&event| sentence(&record.players, rules, event));
        lines.extend(sentences.map(|line| format!("  {line}")));
    }
    lines.push(String::new());
    match game.scores() {
        Some(scores) => lines.extend(score_lines(record, &scores)),
        None => {
            lines.push(format!("The game is not finished: it is waiting for {}.", game.awaiting()))
        }
    }
    lines.join("\n")
}

pub fn sentence(players: &[Player], rules: &Rules, event: Event) -> Option<String> {
    let name = |seat: Seat| &players[seat.index()].name;
    Some(match event {
        Event::Said { seat, remark } => {
            format!("{} {}.", name(seat), remark_words(players, remark))
        }
        Event::PromiseTested { seat, kept: true, .. } => {
            format!("{} keeps their word.", name(seat))
        }
        Event::PromiseTested { seat, spot, kept: false } => {
            format!("{} had said {spot}, and breaks their word.", name(seat))
        }
        Event::Revealed { seat, spot } => format!("{} goes to {spot}.", name(seat)),
        Event::Oops { seat, spot, cause } => {
            format!("Oops for {}: {} at {spot}.", name(seat), descriptions::oops(cause))
        }
        Event::Paid(payment) => payment_sentence(players, rules, payment),
        Event::Drawn { spot, order } => {
            format!(
                "At {spot}, the order is {}.",
                listed(order.iter().map(|&it| name(it)), "and then")
            )
        }
        Event::Rolled { spot, pair: [a, b], dice: [first, second] } => {
            format!("At {spot}, {} rolls {first} and {} rolls {second}.", name(a), name(b))
        }
        Event::Flipped { seat, ladybugs, dark } => {
            format!("{} flips {} and {dark} dark.", name(seat), counted(ladybugs, "ladybug"))
        }
        Event::RoundEnded => return None,
    })
}

fn payment_sentence(players: &[Player], rules: &Rules, payment: Payment) -> String {
    let name = |seat: Seat| &players[seat.index()].name;
    let treat = &rules[payment.reward.treat];
    let treats = treat.counted(payment.moved);
    let deed = match (payment.reward.action, payment.victim) {
        (Action::Gain, _) => format!("gets {treats}"),
        (Action::Lose, _) if payment.moved == 0 => format!("has no {} to lose", treat.many),
        (Action::Lose, _) => format!("loses {treats}"),
        (Action::Steal, Some(victim)) => format!("steals {treats} from {}", name(victim)),
        (Action::Steal, None) => format!("finds no {} to steal", treat.many),
    };
    let cause = if matches!(payment.source, Source::OnOops(_)) { "For that Oops, " } else { "" };
    format!("{cause}{} {deed}.", name(payment.seat))
}

pub fn remark_words(players: &[Player], remark: Remark) -> String {
    match remark {
        Remark::Claim(spot) => format!("claims {spot}"),
        Remark::Invite { invitee, spot } => {
            format!("invites {} to {spot}", players[invitee.index()].name)
        }
        Remark::Accept => "accepts".into(),
        Remark::Decline => "declines".into(),
        Remark::Quiet => "keeps quiet".into(),
        Remark::Insist => "stands firm".into(),
        Remark::MoveTo(spot) => format!("moves to {spot}"),
        Remark::Withdraw => "withdraws".into(),
    }
}

/// How a round went, told to one seat.
pub fn outcome_for(me: Seat, round: &[Event], rules: &Rules) -> String {
    let cause = round.iter().find_map(|event| match *event {
        Event::Oops { seat, cause, .. } if seat == me => Some(cause),
        _ => None,
    });
    let payments = round.iter().filter(|it| matches!(it, Event::Paid(_)) && !it.opens_branch());
    let haul = Haul::of(me, payments);
    let words = descriptions::haul(haul, rules);
    let why = match cause {
        Some(OopsCause::Collision) => "You were not alone there",
        Some(OopsCause::Crowd(_)) => "Too many of you came",
        Some(OopsCause::TooFew(2)) => "Nobody came to help you",
        Some(OopsCause::TooFew(_)) => "Too few of you came",
        None if haul == Haul::default() => return "There was nothing for you this time".into(),
        None if haul.changes().all(|(_, change)| change > 0) => return format!("You {words}!"),
        None => return format!("You {words}"),
    };
    if haul == Haul::default() {
        format!("Oops! {why}: one step on the Oops track")
    } else {
        format!("Oops! {why}, and you {words}")
    }
}

/// Why `seat`, which named `spot`, has a last word. It is told to that seat.
pub fn dispute_words(
    players: &[Player],
    public: &PublicState,
    seat: Seat,
    spot: Spot,
    dispute: Dispute,
) -> String {
    let name = |seat: Seat| &players[seat.index()].name;
    let partner = public.talk.promise(seat).and_then(|promise| promise.partner);
    let rivals = public.talk.bound_for(spot).filter(|&it| it != seat && Some(it) != partner);
    match dispute {
        Dispute::Overbooked => format!("{} named {spot} too.", listed(rivals.map(name), "and")),
        Dispute::TooFew => match public.locations[spot.index()].kind.least() {
            2 => format!("You have no partner at {spot}."),
            needed => format!("Spot {spot} needs {}, and is short.", descriptions::number(needed)),
        },
        Dispute::PartnerLeft(partner) => format!("{} has left your deal.", name(partner)),
    }
}

/// What the expert does most often, and why.
pub fn advice_words(advice: &Advice, public: &PublicState, players: &[Player]) -> String {
    if let (Some(remark), Some(motive)) = (advice.favourite_remark(), advice.motive) {
        let remark = remark_words(players, remark);
        return format!("Most often it {remark}: {}", motive_words(players, motive));
    }
    let favourite = advice.favourite();
    let choice = match advice.decision {
        Decision::Pick => format!("spot {}", favourite + 1),
        Decision::Take(spot) => {
            public.locations[spot.index()].rewards[favourite].words(&public.rules)
        }
        Decision::Side(_) => ["the left side", "the right side"][favourite].into(),
    };
    let reason = advice.reason.map(|reason| reason_words(players, &public.rules, reason));
    format!("Most often {choice}: {}", reason.unwrap_or_default())
}

/// As advice to the seat whose choice it is.
pub fn reason_words(players: &[Player], rules: &Rules, reason: Reason) -> String {
    let name = |seat: Seat| &players[seat.index()].name;
    match reason {
        Reason::Deal(partner) => format!("you have a deal with {} there.", name(partner)),
        Reason::Bluff => "it now looks better than the spot you named.".into(),
        Reason::Grudge(foe) => format!("it pays {} back.", name(foe)),
        Reason::Block(rival) => format!("it keeps points from {}.", name(rival)),
        Reason::Doubt(rival) => format!("{} has broken promises, and may not come.", name(rival)),
        Reason::OopsTrack => "even an Oops would help you on the Oops track.".into(),
        Reason::Race(treat) => format!("it helps you in the {} race.", rules[treat].one),
        Reason::Set(treat) => format!("it can finish a set of {}.", rules[treat].many),
        Reason::Rob(rival) => format!("it steals from {}.", name(rival)),
        Reason::DodgeHazard => "it leaves the harmful reward to somebody else.".into(),
        Reason::Richest => "it is worth the most.".into(),
        Reason::Room => "it pays best for the risk of a crowd.".into(),
        Reason::Standing => "it leaves you best placed to win.".into(),
    }
}

pub fn motive_words(players: &[Player], motive: Motive) -> String {
    let name = |seat: Seat| &players[seat.index()].name;
    match motive {
        Motive::Reserve => "saying so keeps others away.".into(),
        Motive::Decoy => "it is a bluff, and it means to go elsewhere.".into(),
        Motive::Partner(partner) => format!("sharing with {} beats going alone.", name(partner)),
        Motive::Distrust(inviter) => {
            format!("{} has broken promises, and may not come.", name(inviter))
        }
        Motive::BetterAlone => "it expects to do better without this deal.".into(),
        Motive::HoldGround => "the spot is worth the risk, and a rival may yet give way.".into(),
        Motive::AwaitPartner => "a partner may yet come.".into(),
        Motive::AvoidOops => "staying would probably mean an Oops.".into(),
        Motive::Secrecy => "nothing that it could say would help.".into(),
    }
}

/// Names come last in a row, so that no width of theirs can break the columns.
fn score_lines(record: &Record, scores: &[Score]) -> Vec<String> {
    let rules = &record.game().setup().deck.rules;
    let width = |treat| rules[treat].word.len().max(7);
    let cells = |cell: &dyn Fn(Treat) -> String| -> String {
        rules.scoring_order().map(|treat| format!(" {:>1$}", cell(treat), width(treat))).collect()
    };
    let mut lines = vec![format!("{}   Total", cells(&|treat| rules[treat].word.clone()))];
    for (score, player) in scores.iter().zip(&record.players) {
        let points = cells(&|treat| score.points(treat).to_string());
        lines.push(format!("{points} {:>7}  {}", score.total(), player.name));
    }
    lines.push(String::new());
    lines.push(winner_sentence(&record.players, scores));
    lines
}
