//! The guided first game: one lesson a branch, with every remark and die set out beforehand.

use super::{GameKind, Host, SeatMove};
use crate::rules::{Command, Record, Remark, Seat, Spot};

/// One branch of the guided game.
pub struct Lesson {
    /// Every remark, in order.
    pub talk: &'static [LessonStep],
    /// Where each seat goes, the player first.
    pub(super) picks: [Spot; 3],
    /// What the guide says before the pick, during a share, and once the round is settled.
    pub before: &'static str,
    pub sharing: Option<&'static str>,
    pub after: &'static str,
}

/// One remark of a lesson's talk.
pub struct LessonStep {
    pub remark: Remark,
    /// How the guide asks the player for it. With none, the host makes the remark.
    pub request: Option<&'static str>,
}

impl Lesson {
    /// Where the guide sends the player.
    pub fn spot(&self) -> Spot {
        self.picks[0]
    }
}

const fn scripted(remark: Remark) -> LessonStep {
    LessonStep { remark, request: None }
}

const fn asked(remark: Remark, request: &'static str) -> LessonStep {
    LessonStep { remark, request: Some(request) }
}

const HAZEL: Seat = Seat(1);

pub const LESSONS: [Lesson; 4] = [
    Lesson {
        talk: &[
            scripted(Remark::Quiet),
            scripted(Remark::Claim(Spot(0))),
            scripted(Remark::Claim(Spot(2))),
        ],
        picks: [Spot(1), Spot(0), Spot(2)],
        before: "Hoo! You are Acorn, the orange squirrel. On each branch, everyone secretly sets their die to one spot. The others say 1 and 3, so go for the berries: choose 2, then Tail up!",
        sharing: None,
        after: "You were alone on a Single, so it is all yours. Berries score in sets, and 3 make 7 points. Point at anything to see what it is worth.",
    },
    Lesson {
        talk: &[
            scripted(Remark::Claim(Spot(1))),
            scripted(Remark::Claim(Spot(0))),
            asked(
                Remark::Claim(Spot(2)),
                "Nine nuts and two flowers, and nobody has asked for them! Nuts score 1 each, and the most flowers score 20. Warn the others off: choose 3, then Claim.",
            ),
        ],
        picks: [Spot(2), Spot(1), Spot(2)],
        before: "A badge with a ? shows who has promised to go where. No promise binds, not even yours. But keep this one: Tail up!",
        sharing: None,
        after: "Sloe lied! Two on a Single get only an Oops each, though the most Oops score 10. A tick marks a promise kept, and a crack a broken one. You may fib too, but squirrels remember.",
    },
    Lesson {
        talk: &[
            scripted(Remark::Claim(Spot(1))),
            asked(
                Remark::Invite { invitee: HAZEL, spot: Spot(0) },
                "A Co-op needs exactly two: alone, you get an Oops. Each panel below counts promises kept, and Hazel has kept all of hers. Choose 1, then Invite, then Hazel.",
            ),
            scripted(Remark::Accept),
        ],
        picks: [Spot(0), Spot(0), Spot(1)],
        before: "It's a deal! Yellow badges with an & mark two partners. Hazel is counting on you, so Tail up!",
        sharing: Some(
            "She came! You rolled higher, so choose a side, and Hazel gets the other. Each bug is flipped like a coin at the end, for 3 points or 1.",
        ),
        after: "Deals open the richest spots, and a squirrel who lies soon runs out of partners. The number by the star in each panel is that squirrel's score if the game ended now.",
    },
    Lesson {
        talk: &[
            asked(
                Remark::Claim(Spot(0)),
                "This is the top branch, and you speak first. Choose 1, then Claim those nuts.",
            ),
            scripted(Remark::Claim(Spot(1))),
            scripted(Remark::Claim(Spot(0))),
            asked(
                Remark::MoveTo(Spot(1)),
                "Sloe wants your spot! That gives you a last word: stand firm, move, or withdraw. Moving aloud breaks no promise, and a Double has room for two. Move to 2.",
            ),
        ],
        picks: [Spot(1), Spot(1), Spot(0)],
        before: "Your badge has moved with you. Two may share a Double, though three is an Oops. Tail up!",
        sharing: Some(
            "You rolled higher, so you take first, and then you take turns. Choose one reward. Two more berries would make a set of 5, for 15 points!",
        ),
        after: "Fairly shared. Had you stood firm, you and Sloe might both have had an Oops. Now let us count up the points and see who wins.",
    },
];

pub fn record() -> Record {
    Record::parse("guided-game.ron", include_bytes!("../../assets/guided-game.ron"))
        .expect("a test plays the guided game")
}

impl Host {
    pub(super) fn lesson(&self) -> Option<&'static Lesson> {
        LESSONS.get(self.record.game().round()).filter(|_| self.kind == GameKind::Guided)
    }

    /// The step of a lesson's talk that the game waits for.
    fn lesson_step(&self) -> Option<&'static LessonStep> {
        let speaker = self.awaiting().speaker()?;
        self.lesson()?.talk.get(self.record.game().view(speaker).talk().remarks())
    }

    /// The next remark of a lesson, unless the player is to make it.
    pub(super) fn scripted_remark(&self) -> Option<Command> {
        let step = self.lesson_step().filter(|step| step.request.is_none())?;
        Some(Command::Say { seat: self.awaiting().speaker()?, remark: step.remark })
    }

    /// The rest of a lesson's talk would make no sense after any other move.
    pub(super) fn is_off_script(&self, submitted: SeatMove) -> bool {
        match (self.lesson_step(), submitted) {
            (None, _) | (_, SeatMove::Gesture(_)) => false,
            (Some(step), _) => submitted != SeatMove::Say(step.remark),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::tests::hosted;
    use crate::host::{MoveError, PreparedGame, Viewer};
    use crate::rules::{Awaiting, Event, OopsCause, Side, winners};

    const PLAYER: Seat = Seat(0);

    #[test]
    fn the_player_does_each_thing_once() {
        let mut host = hosted(PreparedGame::guided());
        let mut asked = Vec::new();
        let mut update = host.update(Viewer::Screen);
        while update.public.scores.is_none() {
            let round = update.public.round;
            let (what, next) = match update.public.awaiting {
                Awaiting::Take { left, .. } => {
                    ("take", SeatMove::Take(left.iter().next().unwrap()))
                }
                Awaiting::Side { .. } => ("side", SeatMove::ChooseSide(Side(0))),
                Awaiting::Picks => ("die", SeatMove::SetDie(LESSONS[round].spot())),
                Awaiting::LastWord { .. } => {
                    ("last word", SeatMove::Say(host.lesson_step().unwrap().remark))
                }
                _ => ("talk", SeatMove::Say(host.lesson_step().unwrap().remark)),
            };
            asked.push(what);
            host.submit(PLAYER, next).unwrap();
            if what == "die" {
                host.reveal_when_ready();
            }
            host.settle();
            update = host.update(Viewer::Screen);
        }
        let steps = "die, talk, die, talk, die, side, talk, last word, die, take";
        assert_eq!(asked.join(", "), steps, "the player wins both roll-offs");
        for event in [
            Event::Oops { seat: PLAYER, spot: Spot(2), cause: OopsCause::Collision },
            Event::PromiseTested { seat: Seat(2), spot: Spot(0), kept: false },
            Event::Said { seat: HAZEL, remark: Remark::Accept },
        ] {
            assert!(update.events.contains(&event), "{event:?}");
        }
        assert_eq!(winners(&update.public.scores.unwrap()), [PLAYER]);
    }

    #[test]
    fn the_talk_cannot_be_taken_off_its_script() {
        let mut host = hosted(PreparedGame::guided());
        host.submit(PLAYER, SeatMove::SetDie(Spot(1))).unwrap();
        host.reveal_when_ready();
        host.settle();
        for other in [SeatMove::Say(Remark::Quiet), SeatMove::SkipTalk, SeatMove::SetDie(Spot(2))] {
            assert_eq!(host.submit(PLAYER, other), Err(MoveError::OffScript));
        }
    }
}
