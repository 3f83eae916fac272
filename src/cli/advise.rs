//! `advise`: a bot's odds for a seat's next decision in a record.

use std::path::PathBuf;

use serde::Serialize;

use super::{Failure, open_record, print, print_json};
use crate::bots::{Advice, Bot, Decision};
use crate::records::story;
use crate::rules::{Location, Record, Remark, Rules, Seat, Side, View, descriptions};

/// The arguments of `advise`.
#[derive(clap::Args)]
pub struct Args {
    /// The record's file; games in progress are in `saves` in your folder
    record: PathBuf,
    /// Whose decision it is, as a number from 1
    #[arg(long, value_parser = seat_number)]
    seat: usize,
    /// Any bot that `simulate` takes
    #[arg(long, default_value = "expert")]
    bot: Bot,
    /// Fixes the bot's own chance. The record's seed is a secret, and is never used
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct AdviceJson {
    decision: &'static str,
    odds: Vec<f64>,
    reason: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    talk: Vec<RemarkJson>,
}

#[derive(Serialize)]
struct RemarkJson {
    say: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    guest: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    location: Option<usize>,
    odds: f64,
}

fn seat_number(text: &str) -> Result<usize, &'static str> {
    text.trim().parse().or(Err("give the seat's number, counting from 1"))
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let record = open_record(&args.record)?;
    let game = record.game();
    let seat = game.seats().find(|seat| seat.index() + 1 == args.seat).ok_or_else(|| {
        let seats = record.players.len();
        Failure::Other(format!(
            "there is no seat {}: this record has seats 1 to {seats}",
            args.seat
        ))
    })?;
    let view = game.view(seat);
    let advice = args.bot.advise(view, args.seed).ok_or_else(|| {
        let why = match game.scores() {
            Some(_) => "the game is over".into(),
            None if game.awaiting().is_before_reveal() => "its die is already set".into(),
            None => format!("the game is waiting for {}", game.awaiting()),
        };
        Failure::Other(format!("seat {seat} has nothing to decide: {why}"))
    })?;
    let reason =
        advice.reason.map(|reason| story::reason_words(&record.players, view.rules(), reason));
    if !args.json {
        return print(&in_words(&record, seat, view, &advice, reason));
    }
    let decision = match advice.decision {
        Decision::Pick => "pick",
        Decision::Take(_) => "take",
        Decision::Side(_) => "side",
    };
    let (remarks, talk_odds): (Vec<Remark>, Vec<f32>) = advice.remarks.iter().copied().unzip();
    let talk = remarks.into_iter().zip(normalised(&talk_odds));
    let talk = talk.map(|(remark, odds)| RemarkJson::of(remark, odds)).collect();
    print_json(&AdviceJson { decision, odds: normalised(&advice.odds), reason, talk })
}

/// So that they add up to 1 for a reader that uses doubles.
fn normalised(odds: &[f32]) -> Vec<f64> {
    let sum: f64 = odds.iter().copied().map(f64::from).sum();
    odds.iter().map(|&odds| f64::from(odds) / sum).collect()
}

impl RemarkJson {
    fn of(remark: Remark, odds: f64) -> Self {
        let (say, invitee, spot) = match remark {
            Remark::Claim(spot) => ("claim", None, Some(spot)),
            Remark::Invite { invitee, spot } => ("invite", Some(invitee), Some(spot)),
            Remark::Accept => ("accept", None, None),
            Remark::Decline => ("decline", None, None),
            Remark::Quiet => ("quiet", None, None),
            Remark::Insist => ("insist", None, None),
            Remark::MoveTo(spot) => ("move", None, Some(spot)),
            Remark::Withdraw => ("withdraw", None, None),
        };
        let guest = invitee.map(|invitee| invitee.index() + 1);
        Self { say, guest, location: spot.map(|spot| spot.index() + 1), odds }
    }
}

fn in_words(
    record: &Record,
    seat: Seat,
    view: View,
    advice: &Advice,
    reason: Option<String>,
) -> String {
    let name = &record.player(seat).name;
    let line = |odds: f32, option: String| format!("{:>5.0}%  {option}", 100.0 * odds);
    let mut lines = Vec::new();
    if !advice.remarks.is_empty() {
        lines.push(format!("{name} speaks:"));
        let likely = advice.remarks.iter().filter(|(_, odds)| *odds >= 0.005);
        lines.extend(
            likely.map(|&(remark, odds)| line(odds, story::remark_words(&record.players, remark))),
        );
        lines.extend(advice.motive.map(|motive| {
            format!("For the likeliest: {}", story::motive_words(&record.players, motive))
        }));
    }
    let (asked, options): (&str, Vec<String>) = match advice.decision {
        Decision::Pick => (
            "picks a location",
            view.spots().map(|spot| location_words(view.location(spot), view.rules())).collect(),
        ),
        Decision::Take(spot) => (
            "takes a reward",
            view.location(spot).rewards.iter().map(|reward| reward.words(view.rules())).collect(),
        ),
        Decision::Side(spot) => (
            "chooses a side",
            Side::first(2)
                .map(|side| side_words(view.location(spot), side, view.rules()))
                .collect(),
        ),
    };
    let caveat = if view.awaiting().speaker().is_some() { ", as the talk stands" } else { "" };
    lines.push(format!("{name} {asked}{caveat}:"));
    for ((number, option), &odds) in (1..).zip(options).zip(&advice.odds) {
        lines.push(line(odds, format!("{number}: {option}")));
    }
    let favourite = advice.favourite() + 1;
    lines.extend(reason.map(|reason| format!("It chooses {favourite} most often: {reason}")));
    lines.join("\n")
}

fn location_words(location: &Location, rules: &Rules) -> String {
    let sides = Side::first(if location.has_sides() { 2 } else { 1 });
    let sides = Vec::from_iter(sides.map(|side| side_words(location, side, rules))).join(" | ");
    format!("{}, {sides}", descriptions::location_name(location.kind).to_lowercase())
}

fn side_words(location: &Location, side: Side, rules: &Rules) -> String {
    descriptions::rewards(location.side(side).map(|(_, reward)| reward), rules)
}
