//! The steps by which people take part in the table talk, or sit it out.

use crate::desktop::game::gamepad_seats::GamepadSeats;
use crate::desktop::game::{
    InputMistake, Intent, LastWord, Prompt, PromptStep, RemarkKind, TalkTurn,
};
use crate::desktop::platform::Device;
use crate::host::GameUpdate;
use crate::media::sound::Effect;
use crate::rules::{Awaiting, PublicState, Remark, Seat, Spot};

/// What people have chosen so far in one round's talk.
#[derive(Default)]
pub struct TalkInput {
    /// The only person at the table, whose chosen spot is also their die.
    lone_player: Option<Seat>,
    chosen: Option<Spot>,
    /// While an invitee is being chosen, the index of the one who is marked.
    invitee: Option<Option<usize>>,
    /// The spot that is marked for a last word. It starts empty, so that a bluff which is already
    /// on a lone player's die is not said aloud by a stray Enter.
    move_to: Option<Spot>,
    /// In the guided game, the only remark that the guide accepts.
    guided: Option<Remark>,
    is_guided: bool,
    mistake: Option<InputMistake>,
}

/// What an intent came to.
#[derive(Debug, PartialEq)]
pub enum Answer {
    Ignored,
    Heard(Effect),
    Said(Seat, Remark),
    /// A lone player sets their die, and sits out the rest of the talk.
    SetDie(Seat, Spot),
    /// Everyone at the screen keeps quiet from here on.
    Skipped,
    /// Show the remarks that are waiting.
    Hurried,
}

impl TalkInput {
    pub fn new(lone_player: Option<Seat>, chosen: Option<Spot>) -> Self {
        Self { lone_player, chosen, ..Self::default() }
    }

    /// Keeps up with the guided game's script.
    pub fn follow_guide(&mut self, view: &GameUpdate) {
        self.is_guided = view.is_guided();
        self.guided = view.lesson_step().map(|step| step.remark);
    }

    /// Where a lone player's die stands.
    pub fn die(&self) -> Option<Spot> {
        self.chosen.filter(|_| self.lone_player.is_some())
    }

    /// What the person whom the game waits for can do.
    pub fn turn(&self, public: &PublicState) -> TalkTurn {
        match (public.awaiting, self.invitee) {
            (Awaiting::Answer(invitation), _) => TalkTurn::Invited(invitation),
            (Awaiting::LastWord { seat, spot, dispute }, _) => {
                TalkTurn::LastWord(LastWord { seat, spot, dispute, move_to: self.move_to })
            }
            (Awaiting::Remark { seat }, Some(chosen)) => TalkTurn::ChoosingInvitee {
                seat,
                invitees: public.talk.invitees(seat).collect(),
                chosen,
            },
            (Awaiting::Remark { seat }, None) => {
                let has_room = public.locations.iter().any(|location| location.room() > 1);
                TalkTurn::Speaking {
                    seat,
                    may_invite: has_room && public.talk.invitees(seat).next().is_some(),
                }
            }
            _ => TalkTurn::Others,
        }
    }

    pub fn prompt(&self, turn: TalkTurn) -> Prompt {
        Prompt { step: PromptStep::Talk { turn, chosen: self.chosen }, mistake: self.mistake }
    }

    pub fn answer(
        &mut self,
        intent: Intent,
        turn: &TalkTurn,
        public: &PublicState,
        gamepad_seats: &GamepadSeats,
    ) -> Answer {
        let speaks_for_another = (turn.seat().zip(intent.device()))
            .is_some_and(|(seat, device)| !gamepad_seats.lets(device, seat));
        let answer = if speaks_for_another {
            Err(InputMistake::NotYourTurn)
        } else if let TalkTurn::LastWord(last_word) = *turn {
            self.try_last_word(intent, last_word, public.locations.len())
        } else {
            self.try_answer(intent, turn, public)
        };
        self.mistake = answer.as_ref().err().copied();
        answer.unwrap_or(Answer::Heard(Effect::Refused))
    }

    fn try_answer(
        &mut self,
        intent: Intent,
        turn: &TalkTurn,
        public: &PublicState,
    ) -> Result<Answer, InputMistake> {
        use Intent::{Back, Confirm, Cycle, Number, Point, Say};
        let may_choose = self.lone_player.is_some()
            || matches!(turn, TalkTurn::Speaking { .. } | TalkTurn::ChoosingInvitee { .. });
        match (turn, intent) {
            (TalkTurn::ChoosingInvitee { .. }, Back)
            | (TalkTurn::ChoosingInvitee { chosen: None, .. }, Confirm(_)) => self.invitee = None,
            (
                TalkTurn::ChoosingInvitee { seat, invitees, chosen },
                Number(..) | Cycle(..) | Confirm(_),
            ) => {
                let index = if let Confirm(_) = intent {
                    *chosen
                } else {
                    intent.choice(*chosen, invitees.len())
                };
                let index = index.ok_or(InputMistake::OutOfRange(invitees.len()))?;
                // An invitee who is named is invited at once. Arrows only mark one.
                if let Cycle(..) = intent {
                    self.invitee = Some(Some(index));
                    return Ok(Answer::Heard(Effect::Tick));
                }
                let spot = self.chosen.ok_or(InputMistake::NameASpot)?;
                return self.say(*seat, Remark::Invite { invitee: invitees[index], spot });
            }
            // Among several people, a spot that is clicked is said at once.
            (&TalkTurn::Speaking { seat, .. }, Point(spot, _)) if self.lone_player.is_none() => {
                return self.say(seat, Remark::Claim(spot));
            }
            (
                TalkTurn::Speaking { may_invite: true, .. },
                Say(RemarkKind::Invite, Device::Mouse),
            ) if self.lone_player.is_none() && self.chosen.is_none() => {
                self.invitee = Some(None);
            }
            (TalkTurn::ChoosingInvitee { .. }, Point(spot, _)) if self.lone_player.is_none() => {
                if public.locations[spot.index()].room() < 2 {
                    return Err(InputMistake::NoRoomForTwo);
                }
                self.chosen = Some(spot);
            }
            (_, Point(spot, _)) if may_choose => {
                self.chosen = Some(spot);
                self.invitee = None;
            }
            (_, Number(..) | Cycle(..)) if may_choose => {
                let spots = public.locations.len();
                let index = intent.choice(self.chosen.map(Spot::index), spots);
                self.chosen = Some(Spot(index.ok_or(InputMistake::OutOfRange(spots))? as u8));
            }

            (&TalkTurn::Speaking { seat, .. }, Say(RemarkKind::Claim, _)) => {
                return self.say(seat, Remark::Claim(self.chosen.ok_or(InputMistake::NameASpot)?));
            }
            (TalkTurn::Speaking { may_invite: true, .. }, Say(RemarkKind::Invite, _)) => {
                if public.locations[self.chosen.ok_or(InputMistake::NameASpot)?.index()].room() < 2
                {
                    return Err(InputMistake::NoRoomForTwo);
                }
                self.invitee = Some(None);
            }
            (&TalkTurn::Speaking { seat, .. }, Say(RemarkKind::Quiet, _)) => {
                return self.say(seat, Remark::Quiet);
            }
            (TalkTurn::Invited(invitation), Say(RemarkKind::Accept, _)) => {
                self.chosen = Some(invitation.spot);
                return self.say(invitation.invitee, Remark::Accept);
            }
            (TalkTurn::Invited(invitation), Say(RemarkKind::Decline, _)) => {
                return self.say(invitation.invitee, Remark::Decline);
            }

            (TalkTurn::Others, Confirm(_)) if self.must_listen(public) => {
                return Ok(Answer::Hurried);
            }
            (_, Confirm(_)) if let Some(asked) = self.guided => {
                return Err(InputMistake::GuidedToSay(asked));
            }
            (_, Confirm(_)) if let Some((seat, spot)) = self.lone_player.zip(self.chosen) => {
                return Ok(Answer::SetDie(seat, spot));
            }
            (TalkTurn::Others, Confirm(_)) => return Ok(Answer::Hurried),
            (_, Confirm(_)) if self.lone_player.is_some() => return Err(InputMistake::ChooseFirst),
            (TalkTurn::Invited(invitation), Confirm(_)) => {
                return self.say(invitation.invitee, Remark::Decline);
            }
            (_, Confirm(_)) => {
                self.chosen = None;
                return Ok(Answer::Skipped);
            }
            _ => return Ok(Answer::Ignored),
        }
        Ok(Answer::Heard(Effect::Tick))
    }

    /// A die in the bar moves at one click. A key or a click on the branch only marks a spot, since
    /// it may have been meant for a lone player's secret die a moment before.
    fn try_last_word(
        &mut self,
        intent: Intent,
        LastWord { seat, spot: named, move_to, .. }: LastWord,
        spots: usize,
    ) -> Result<Answer, InputMistake> {
        let marked = move_to.unwrap_or(named);
        let spot = match intent {
            Intent::Say(RemarkKind::Withdraw, _) => return self.say(seat, Remark::Withdraw),
            Intent::Confirm(_) => marked,
            Intent::Point(spot, _) => spot,
            Intent::Number(..) | Intent::Cycle(..) => {
                let index = intent.choice(Some(marked.index()), spots);
                Spot(index.ok_or(InputMistake::OutOfRange(spots))? as u8)
            }
            _ => return Ok(Answer::Ignored),
        };
        let move_to = Some(spot).filter(|&spot| spot != named);
        if matches!(intent, Intent::Confirm(_) | Intent::Number(_, Device::Mouse)) {
            return self.say(seat, move_to.map_or(Remark::Insist, Remark::MoveTo));
        }
        self.move_to = move_to;
        Ok(Answer::Heard(Effect::Tick))
    }

    /// Whether a lone player cannot set their die yet: the guide or a last word is waiting.
    fn must_listen(&self, public: &PublicState) -> bool {
        self.is_guided || matches!(public.awaiting, Awaiting::LastWord { .. })
    }

    fn say(&mut self, seat: Seat, remark: Remark) -> Result<Answer, InputMistake> {
        if let Some(asked) = self.guided.filter(|&asked| asked != remark) {
            self.invitee = None;
            return Err(InputMistake::GuidedToSay(asked));
        }
        self.chosen = match remark {
            Remark::MoveTo(spot) => Some(spot),
            Remark::Withdraw => None,
            _ => self.chosen,
        };
        self.chosen = self.die();
        self.invitee = None;
        self.move_to = None;
        Ok(Answer::Said(seat, remark))
    }
}
