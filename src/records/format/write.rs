//! A record as RON, one log entry to a line.

use super::FORMAT;
use crate::decks;
use crate::ron_file::{list_lines, quoted};
use crate::rules::{Bookmark, Command, Mode, Record, Remark};
use crate::storage::field_lines;
use crate::storage::seats::player_to_ron;

impl Record {
    pub fn to_ron(&self) -> String {
        let setup = self.game().setup();
        let mut fields = vec![format!("format: {FORMAT}")];
        for (name, text) in [("id", &self.id), ("started", &self.started)] {
            fields.extend(text.as_deref().map(|text| format!("{name}: {}", quoted(text))));
        }
        fields.extend(self.mode.as_ref().map(|mode| format!("mode: {}", mode_to_ron(mode))));
        let branches = setup.tree.iter();
        let rows =
            branches.map(|row| format!("(left: {}, right: {})", row.left + 1, row.right + 1));
        fields.extend([
            format!("seed: {}", self.seed),
            format!("talk: {}", setup.talk),
            format!("deck: {}", decks::to_ron(&setup.deck).replace('\n', "\n    ")),
            format!("seats: {}", list_lines(self.players.iter().map(player_to_ron))),
            format!("tree: {}", list_lines(rows)),
            format!("log: {}", list_lines(self.log().iter().map(entry))),
        ]);
        if !self.early_dice.is_empty() {
            fields.push(format!("early_dice: {:?}", self.early_dice));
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
        },
        Command::Pick { seat, spot } => format!("Pick(seat: {seat}, location: {spot})"),
        Command::Roll { spot, dice: [first, second] } => {
            format!("Roll(location: {spot}, dice: ({first}, {second}))")
        }
        Command::Take { seat, slot } => format!("Take(seat: {seat}, reward: {slot})"),
        Command::Side { seat, side } => format!("Side(seat: {seat}, side: {side})"),
        Command::Flip { seat, ladybugs } => format!("Flip(seat: {seat}, ladybugs: {ladybugs})"),
    }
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
