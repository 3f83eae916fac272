//! The steps by which people take part in the table talk, or sit it out.

use crate::desktop::game::gamepad_seats::Couch;
use crate::desktop::game::intent::{Gambit, Intent};
use crate::desktop::game::prompt::{Floor, Nudge, Prompt, Step};
use crate::host::Hush;
use crate::media::sound::Effect;
use crate::rules::{Awaiting, Command, Public, Remark, Seat, Spot};

#[derive(Default)]
pub struct Parley {
    /// One person is at the table, whose chosen spot is also their die.
    is_solo: bool,
    chosen: Option<Spot>,
    /// While a guest is being chosen, the index of the one who is marked.
    guest: Option<Option<usize>>,
    nudge: Option<Nudge>,
}

#[derive(Debug, PartialEq)]
pub enum Answer {
    Ignored,
    Heard(Effect),
    Said(Command),
    Hushed(Hush),
    /// Show the remarks that are waiting.
    Hurried,
}

impl Parley {
    pub fn new(is_solo: bool, chosen: Option<Spot>) -> Self {
        Self { is_solo, chosen, ..Self::default() }
    }

    /// Where a lone player's die stands.
    pub fn die(&self) -> Option<Spot> {
        self.chosen.filter(|_| self.is_solo)
    }

    /// `is_heard` is whether the table has shown all that was said, and a person is to speak.
    pub fn floor(&self, public: &Public, is_heard: bool) -> Floor {
        match (public.awaiting, self.guest) {
            _ if !is_heard => Floor::Others,
            (Awaiting::Answer(invitation), _) => Floor::Invited(invitation),
            (Awaiting::Remark { seat }, Some(chosen)) => {
                Floor::Guest { seat, guests: public.talk.guests(seat).collect(), chosen }
            }
            (Awaiting::Remark { seat }, None) => {
                let has_room = public.locations.iter().any(|location| location.room() > 1);
                Floor::Turn {
                    seat,
                    may_invite: has_room && public.talk.guests(seat).next().is_some(),
                }
            }
            _ => Floor::Others,
        }
    }

    pub fn prompt(&self, floor: Floor) -> Prompt {
        Prompt { step: Step::Parley { floor, chosen: self.chosen }, nudge: self.nudge }
    }

    pub fn answer(
        &mut self,
        intent: Intent,
        floor: &Floor,
        public: &Public,
        couch: &Couch,
    ) -> Answer {
        let speaks_for_another = (floor.seat().zip(intent.device()))
            .is_some_and(|(seat, device)| !couch.lets(device, seat));
        let answer = if speaks_for_another {
            Err(Nudge::NotYourTurn)
        } else {
            self.try_answer(intent, floor, public)
        };
        self.nudge = answer.as_ref().err().copied();
        answer.unwrap_or(Answer::Heard(Effect::Refused))
    }

    fn try_answer(
        &mut self,
        intent: Intent,
        floor: &Floor,
        public: &Public,
    ) -> Result<Answer, Nudge> {
        use Intent::{Back, Confirm, Number, Point, Say, Shift};
        let may_choose = self.is_solo || matches!(floor, Floor::Turn { .. } | Floor::Guest { .. });
        match (floor, intent) {
            (Floor::Guest { .. }, Back) | (Floor::Guest { chosen: None, .. }, Confirm(_)) => {
                self.guest = None
            }
            (Floor::Guest { seat, guests, chosen }, Number(..) | Shift(..) | Confirm(_)) => {
                let index = if let Confirm(_) = intent {
                    *chosen
                } else {
                    intent.choice(*chosen, guests.len())
                };
                let index = index.ok_or(Nudge::OutOfRange(guests.len()))?;
                // A guest who is named is invited at once. Arrows only mark one.
                if let Shift(..) = intent {
                    self.guest = Some(Some(index));
                    return Ok(Answer::Heard(Effect::Tick));
                }
                let spot = self.chosen.ok_or(Nudge::NameASpot)?;
                return Ok(self.say(*seat, Remark::Invite { guest: guests[index], spot }));
            }
            (_, Point(spot, _)) if may_choose => (self.chosen, self.guest) = (Some(spot), None),
            (_, Number(..) | Shift(..)) if may_choose => {
                let spots = public.locations.len();
                let index = intent.choice(self.chosen.map(Spot::index), spots);
                self.chosen = Some(Spot(index.ok_or(Nudge::OutOfRange(spots))? as u8));
            }

            (&Floor::Turn { seat, .. }, Say(Gambit::Claim, _)) => {
                return Ok(self.say(seat, Remark::Claim(self.chosen.ok_or(Nudge::NameASpot)?)));
            }
            (Floor::Turn { may_invite: true, .. }, Say(Gambit::Invite, _)) => {
                if public.locations[self.chosen.ok_or(Nudge::NameASpot)?.index()].room() < 2 {
                    return Err(Nudge::NoRoomForGuest);
                }
                self.guest = Some(None);
            }
            (&Floor::Turn { seat, .. }, Say(Gambit::Quiet, _)) => {
                return Ok(self.say(seat, Remark::Quiet));
            }
            (Floor::Invited(invitation), Say(Gambit::Accept, _)) => {
                self.chosen = Some(invitation.spot);
                return Ok(self.say(invitation.guest, Remark::Accept));
            }
            (Floor::Invited(invitation), Say(Gambit::Decline, _)) => {
                return Ok(self.say(invitation.guest, Remark::Decline));
            }

            (_, Confirm(_)) if self.die().is_some() => return Ok(Answer::Hushed(Hush::Everything)),
            (Floor::Others, Confirm(_)) => return Ok(Answer::Hurried),
            (_, Confirm(_)) if self.is_solo => return Err(Nudge::ChooseFirst),
            (Floor::Invited(invitation), Confirm(_)) => {
                return Ok(self.say(invitation.guest, Remark::Decline));
            }
            (_, Confirm(_)) => {
                self.chosen = None;
                return Ok(Answer::Hushed(Hush::Turns));
            }
            _ => return Ok(Answer::Ignored),
        }
        Ok(Answer::Heard(Effect::Tick))
    }

    fn say(&mut self, seat: Seat, remark: Remark) -> Answer {
        (self.chosen, self.guest) = (self.die(), None);
        Answer::Said(Command::Say { seat, remark })
    }
}
