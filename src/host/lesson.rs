//! The guided first game: one lesson a branch.

use crate::rules::{Record, Spot};

/// One branch of the guided game.
pub struct Lesson {
    /// Where each seat goes, the player first.
    pub(super) picks: [Spot; 3],
    /// What the guide says before the pick, during a share, and once the round is settled.
    pub before: &'static str,
    pub sharing: Option<&'static str>,
    pub after: &'static str,
}

impl Lesson {
    /// Where the guide sends the player.
    pub fn spot(&self) -> Spot {
        self.picks[0]
    }
}

pub const LESSONS: [Lesson; 4] = [
    Lesson {
        picks: [Spot(1), Spot(0), Spot(2)],
        before: "Hoo! You are Acorn, the orange squirrel. On each branch, everyone secretly sets their die to one spot. Go for the berries: choose 2, then Tail up!",
        sharing: None,
        after: "You were alone on a Single, so it is all yours. Berries score in sets, and 3 make 7 points. Point at anything to see what it is worth.",
    },
    Lesson {
        picks: [Spot(2), Spot(2), Spot(1)],
        before: "Nine nuts and two flowers! Nuts score 1 each, and the most flowers score 20. Surely nobody else has noticed. Try spot 3.",
        sharing: None,
        after: "Hazel noticed. Two on a Single get no treats, only an Oops each. Cheer up: the most Oops score 10 at the end. The trick is to guess where the others will go.",
    },
    Lesson {
        picks: [Spot(1), Spot(0), Spot(1)],
        before: "A Double has room for two, though three is an Oops. Moss is eyeing spot 2. Go there too, and share.",
        sharing: Some(
            "You rolled higher, so you take first, and then you take turns. Choose one reward. Two more berries would make a set of 5, for 15 points!",
        ),
        after: "Fairly shared. Had you come alone, you would have taken it all. To see who is ahead at any time, open Scores.",
    },
    Lesson {
        picks: [Spot(0), Spot(0), Spot(1)],
        before: "A Co-op needs exactly two: alone, you get an Oops. Hazel promises to meet you at spot 1. Squirrels may fib, but trust her this once.",
        sharing: Some(
            "She came! You rolled higher, so choose a side, and Hazel gets the other. Each bug is flipped like a coin at the end, for 3 points or 1.",
        ),
        after: "Now you have met every kind of spot. This was the top branch, so let us count up the points and see who wins.",
    },
];

pub fn record() -> Record {
    Record::parse("guided-game.ron", include_bytes!("../../assets/guided-game.ron"))
        .expect("a test plays the guided game")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::tests::hosted;
    use crate::host::{PreparedGame, SeatMove, Viewer};

    use crate::rules::Awaiting;

    use crate::rules::Event;
    use crate::rules::OopsCause;
    use crate::rules::Seat;
    use crate::rules::Side;

    #[test]
    fn the_player_does_each_thing_once() {
        let mut host = hosted(PreparedGame::guided());
        let player = Seat(0);
        let mut asked = Vec::new();
        let mut update = host.update(Viewer::Screen);
        while update.public.scores.is_none() {
            let round = update.public.round;
            let next = match update.public.awaiting {
                Awaiting::Take { left, .. } => {
                    asked.push((round, "take", left.iter().count()));
                    SeatMove::Take(left.iter().next().unwrap())
                }
                Awaiting::Side { .. } => {
                    asked.push((round, "side", 2));
                    SeatMove::ChooseSide(Side(0))
                }
                _ => SeatMove::SetDie(LESSONS[round].spot()),
            };
            host.submit(player, next).unwrap();
            host.reveal_when_ready();
            host.settle();
            update = host.update(Viewer::Screen);
        }
        assert_eq!(asked, [(2, "take", 3), (3, "side", 2)], "the player wins both roll-offs");
        let collision = Event::Oops { seat: player, spot: Spot(2), cause: OopsCause::Collision };
        assert!(update.events.contains(&collision));
        assert_eq!(update.public.stashes[0].oops, 1);
    }
}
