//! A record as RON, one log entry to a line.

use super::{FORMAT, gesture_word};
use crate::decks::format::{format_of, to_whole_ron};
use crate::ron_file::{list_lines, quoted};
use crate::rules::{AnsweredGesture, Bookmark, Command, Mode, Record, Remark, Seat};
use crate::storage::field_lines;
use crate::storage::seats::player_to_ron;

impl Record {
    pub fn to_ron(&self) -> String {
        let setup = self.game().setup();
        // A game that was begun in format 1 stays in it for as long as it can.
        let has_new_talk = setup.last_word || !self.gestures.is_empty();
        let format = if has_new_talk { FORMAT } else { format_of(&setup.deck) };
        let mut fields = vec![format!("format: {format}")];
        for (name, text) in [("id", &self.id), ("started", &self.started)] {
            fields.extend(text.as_deref().map(|text| format!("{name}: {}", quoted(text))));
        }
        fields.extend(self.mode.as_ref().map(|mode| format!("mode: {}", mode_to_ron(mode))));
        let rows = setup.tree.iter().map(|row| {
            let position =
                |dealt| 1 + setup.deck.copies(row.tier).take_while(|it| *it != dealt).count();
            format!("(left: {}, right: {})", position(row.left), position(row.right))
        });
        fields.extend([format!("seed: {}", self.seed), format!("talk: {}", setup.talk)]);
        fields.extend(setup.last_word.then(|| "last_word: true".into()));
        fields.extend([
            format!("deck: {}", to_whole_ron(&setup.deck).replace('\n', "\n    ")),
            format!("seats: {}", list_lines(self.players.iter().map(player_to_ron))),
            format!("tree: {}", list_lines(rows)),
            format!("log: {}", list_lines(self.log().iter().map(entry))),
        ]);
        if !self.early_dice.is_empty() {
            fields.push(format!("early_dice: {:?}", self.early_dice));
        }
        if !self.gestures.is_empty() {
            let gestures = self.gestures.iter().map(gesture_to_ron);
            fields.push(format!("gestures: {}", list_lines(gestures)));
        }
        let bookmark = self.bookmark.as_ref().map(bookmark_to_ron);
        fields.extend(bookmark.map(|bookmark| format!("bookmark: {bookmark}")));
        field_lines(&fields) + "\n"
    }
}

fn entry(command: &Command) -> String {
    match command {
        Command::Say { seat, remark } => match remark {
            Remark::Claim(spot) => format!("Claim(seat: {seat}, location: {spot})"),
            Remark::Invite { invitee, spot } => {
                format!("Invite(seat: {seat}, guest: {invitee}, location: {spot})")
            }
            Remark::Accept => format!("Accept(seat: {seat})"),
            Remark::Decline => format!("Decline(seat: {seat})"),
            Remark::Quiet => format!("Quiet(seat: {seat})"),
            Remark::Insist => format!("Insist(seat: {seat})"),
            Remark::MoveTo(spot) => format!("Move(seat: {seat}, location: {spot})"),
            Remark::Withdraw => format!("Withdraw(seat: {seat})"),
        },
        Command::Pick { seat, spot } => format!("Pick(seat: {seat}, location: {spot})"),
        Command::Roll { spot, dice: [first, second] } => {
            format!("Roll(location: {spot}, dice: ({first}, {second}))")
        }
        Command::Draw { spot, order } => {
            let seats = Vec::from_iter(order.iter().map(Seat::to_string)).join(", ");
            format!("Draw(location: {spot}, order: [{seats}])")
        }
        Command::Take { seat, slot } => format!("Take(seat: {seat}, reward: {slot})"),
        Command::Side { seat, side } => format!("Side(seat: {seat}, side: {side})"),
        Command::Flip { seat, ladybugs } => format!("Flip(seat: {seat}, ladybugs: {ladybugs})"),
    }
}

fn gesture_to_ron(&AnsweredGesture { seen, seat, gesture }: &AnsweredGesture) -> String {
    format!("(seen: {seen}, seat: {seat}, gesture: {})", gesture_word(gesture))
}

fn bookmark_to_ron(bookmark: &Bookmark) -> String {
    let dice = bookmark.dice.iter().map(|(seat, spot)| format!("(seat: {seat}, location: {spot})"));
    let dice = dice.collect::<Vec<_>>().join(", ");
    format!("(seen: {}, at: {:?}, dice: [{dice}])", bookmark.seen, bookmark.moment)
}

fn mode_to_ron(mode: &Mode) -> String {
    match mode {
        Mode::Daily(date) => format!("Daily(\"{date}\")"),
        Mode::Ladder(rung) => format!("Ladder({})", quoted(rung)),
        Mode::Practice => "Practice".into(),
    }
}
