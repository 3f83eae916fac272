//! What sets a game apart from an ordinary one.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::ron_file::{Node, quoted};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    Daily(Date),
    /// With its rung's id.
    Ladder(String),
    /// It counts for nothing, since the player may have seen its cards before.
    Practice,
}

impl Mode {
    pub(super) fn to_ron(&self) -> String {
        match self {
            Self::Daily(date) => format!("Daily(\"{date}\")"),
            Self::Ladder(rung) => format!("Ladder({})", quoted(rung)),
            Self::Practice => "Practice".into(),
        }
    }

    pub(super) fn read(node: Node) -> Option<Self> {
        type Reader = fn(Node) -> Option<Mode>;
        let kinds: [(&str, Reader); 3] = [
            ("Daily", daily_from),
            ("Ladder", ladder_from),
            ("Practice", |rest| rest.nothing().map(|()| Self::Practice)),
        ];
        let (read, rest) = node.variant("a mode", &kinds)?;
        read(rest)
    }
}

fn daily_from(node: Node) -> Option<Mode> {
    let [date] = node.tuple("Daily(\"2026-12-25\")")?;
    let day = date.line("the day", 1..=60)?.parse().ok();
    day.map(Mode::Daily).or_else(|| date.refuse("there is no such day", "write it as 2026-12-25"))
}

fn ladder_from(node: Node) -> Option<Mode> {
    let [rung] = node.tuple("Ladder(\"first-steps\")")?;
    rung.line("a rung's id", 1..=60).map(Mode::Ladder)
}
