//! A record told in words.

use crate::bots::{Motive, Reason};
use crate::rules::{
    Category, Event, OopsCause, Player, Record, Remark, Score, Seat, winner_sentence,
};
use crate::text::{counted, listed};

pub fn tell(record: &Record) -> String {
    let game = record.game();
    let names = listed(record.players.iter().map(|player| &player.name), "and");
    let mut lines = vec![format!("{names} play \"{}\".", game.setup().deck.name)];
    let mut branches = game.setup().tree.iter().zip(1..);
    for part in record.events().split_inclusive(|event| *event == Event::RoundEnded) {
        lines.push(String::new());
        lines.push(match branches.next() {
            Some((branch, number)) => format!("Branch {number} ({})", branch.tier),
            None => "The bugs".into(),
        });
        let sentences = part.iter().filter_map(|&event| sentence(&record.players, event));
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

pub fn sentence(players: &[Player], event: Event) -> Option<String> {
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
            let why = match cause {
                OopsCause::Collision => "there is room for only one",
                OopsCause::Crowd => "there is room for only two",
                OopsCause::NoPartner => "no partner came",
            };
            format!("Oops for {}: {why} at {spot}.", name(seat))
        }
        Event::Gained { seat, reward, .. } => format!("{} gets {reward}.", name(seat)),
        Event::Rolled { spot, pair: [a, b], dice: [first, second] } => {
            format!("At {spot}, {} rolls {first} and {} rolls {second}.", name(a), name(b))
        }
        Event::Flipped { seat, ladybugs, dark } => {
            format!("{} flips {} and {dark} dark.", name(seat), counted(ladybugs, "ladybug"))
        }
        Event::RoundEnded => return None,
    })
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

/// As advice to the seat whose choice it is.
pub fn reason_words(players: &[Player], reason: Reason) -> String {
    let name = |seat: Seat| &players[seat.index()].name;
    match reason {
        Reason::Deal(partner) => format!("you have a deal with {} there.", name(partner)),
        Reason::Bluff => "it now looks better than the spot you named.".into(),
        Reason::Grudge(foe) => format!("it pays {} back.", name(foe)),
        Reason::Block(rival) => format!("it keeps points from {}.", name(rival)),
        Reason::Doubt(rival) => format!("{} has broken promises, and may not come.", name(rival)),
        Reason::OopsTrack => "even an Oops would help you on the Oops track.".into(),
        Reason::FlowerRace => "it helps you in the flower race.".into(),
        Reason::BerrySet => "it can finish a set of berries.".into(),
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
    let headings = Category::ALL.map(|category| format!("{:>8}", category.name())).concat();
    let mut lines = vec![format!("{headings}   Total")];
    for (score, player) in scores.iter().zip(&record.players) {
        let points =
            Category::ALL.map(|category| format!(" {:>7}", score.points(category))).concat();
        lines.push(format!("{points} {:>7}  {}", score.total(), player.name));
    }
    lines.push(String::new());
    lines.push(winner_sentence(&record.players, scores));
    lines
}
