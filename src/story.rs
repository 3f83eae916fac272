//! A record told in words.

use crate::{
    files::{Player, record::Record, verdict},
    rules::{Category, Event, OopsCause, Score, Seat},
    text::listed,
};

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
        lines.extend(
            part.iter()
                .filter_map(|&event| sentence(&record.players, event))
                .map(|line| format!("  {line}")),
        );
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
            format!("{} flips {ladybugs} ladybug and {dark} dark.", name(seat))
        }
        Event::RoundEnded => return None,
    })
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
    lines.push(verdict(&record.players, scores));
    lines
}
