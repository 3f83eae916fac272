//! Whose choice it is, and what they can do. All that the screen shows of a choice comes from here.

use bevy::prelude::*;

use super::ShownProgress;
use crate::bots::Advice;
use crate::desktop::platform::Device;
use crate::host::GameUpdate;
use crate::rules::{Dispute, Invitation, Remark, Reward, Seat, Slot, Spot};

/// What the table is asking for now.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Prompt {
    pub step: PromptStep,
    pub mistake: Option<InputMistake>,
}

/// One question that the table can ask.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum PromptStep {
    /// The table is playing something out.
    #[default]
    NothingAsked,
    /// The table talk. A lone player may set their die at any point of it.
    Talk {
        turn: TalkTurn,
        chosen: Option<Spot>,
    },
    /// Everyone looks at the branch before `first` sets a die.
    LookAtBranch {
        first: Seat,
    },
    HandOver {
        seat: Seat,
        may_cancel: bool,
    },
    /// An open pick: by a lone player, or with the others looking away.
    Pick {
        seat: Seat,
        chosen: Option<Spot>,
    },
    /// It says only that some valid digit was pressed.
    Blind {
        seat: Seat,
        entered: bool,
        may_cancel: bool,
    },
    /// A person has yet to say which gamepad is theirs.
    Join {
        seat: Seat,
    },
    /// Everyone sets their die at once, blind.
    Together {
        all_set: bool,
        /// Whose die the keys and the mouse set.
        at_keys: Option<Seat>,
    },
    LookAgain,
    /// Who of the people wants to set their die again, as an index among them.
    WhoAgain {
        chosen: Option<usize>,
    },
    /// A reward of a double, or a side of a co-op.
    Share {
        seat: Seat,
        spot: Spot,
        sides: bool,
        portions: Vec<Portion>,
        chosen: Option<usize>,
    },
    /// The round is settled, and waits to be read.
    Summary,
    Over,
}

/// Whose turn it is in the talk, and what they can do.
#[derive(Clone, Debug, PartialEq)]
pub enum TalkTurn {
    /// Remarks are still being shown.
    Others,
    Speaking {
        seat: Seat,
        may_invite: bool,
    },
    /// Whom to invite to the chosen spot.
    ChoosingInvitee {
        seat: Seat,
        invitees: Vec<Seat>,
        chosen: Option<usize>,
    },
    Invited(Invitation),
    LastWord(LastWord),
}

/// A person's last word: to stand firm, to move, or to withdraw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LastWord {
    pub seat: Seat,
    /// The spot that they had named.
    pub spot: Spot,
    pub dispute: Dispute,
    /// Another spot that they have marked, and will move to if they confirm.
    pub move_to: Option<Spot>,
}

impl LastWord {
    /// What confirming would say.
    pub fn remark(self) -> Remark {
        self.move_to.map_or(Remark::Insist, Remark::MoveTo)
    }
}

impl TalkTurn {
    pub fn seat(&self) -> Option<Seat> {
        match *self {
            Self::Others => None,
            Self::Speaking { seat, .. } | Self::ChoosingInvitee { seat, .. } => Some(seat),
            Self::Invited(invitation) => Some(invitation.invitee),
            Self::LastWord(last_word) => Some(last_word.seat),
        }
    }
}

/// The expert's advice on the present choice, while it is asked for.
#[derive(Resource, Default, PartialEq)]
pub struct Hint(pub Option<Advice>);

/// The rewards that go together as one option of a share.
pub type Portion = Vec<(Slot, Reward)>;

/// Why the last intent was not carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputMistake {
    /// The options run from 1 to this.
    OutOfRange(usize),
    ChooseFirst,
    ConfirmByMouse,
    /// A blind entry by mouse marked no spot, or several.
    MarkOne,
    /// A blind entry by gamepad was two buttons at once, or the button of no spot.
    PressOne(usize),
    /// The guide asked for this spot.
    GuidedTo(Spot),
    /// The guide asked for this remark.
    GuidedToSay(Remark),
    /// A location was clicked during a blind entry.
    NotBlind,
    PadTaken,
    NotYourTurn,
    /// A claim or an invitation named no spot.
    NameASpot,
    NoRoomForTwo,
}

impl InputMistake {
    /// For a blind entry that named none of the `spots`.
    pub fn unseen_slip(device: Device, spots: usize) -> Self {
        match device {
            Device::Mouse => Self::MarkOne,
            Device::Pad(_) => Self::PressOne(spots),
            Device::Keys => Self::OutOfRange(spots),
        }
    }
}

impl From<PromptStep> for Prompt {
    fn from(step: PromptStep) -> Self {
        Self { step, mistake: None }
    }
}

impl PromptStep {
    /// What the guide says at this step of a round's lesson.
    pub fn guide_words(&self, view: &GameUpdate, round: usize) -> Option<&'static str> {
        let lesson = view.lesson(round)?;
        match self {
            Self::Talk { turn: TalkTurn::Others, .. } => None,
            Self::Talk { .. } => view.lesson_step()?.request,
            Self::Pick { .. } => Some(lesson.before),
            Self::Share { .. } => lesson.sharing,
            Self::Summary => Some(lesson.after),
            _ => None,
        }
    }

    /// The guests that the table waits for, while it has nothing to show or to ask anyone here.
    pub fn awaited_guests(&self, view: &GameUpdate, progress: &ShownProgress) -> Vec<Seat> {
        let is_idle =
            matches!(self, Self::NothingAsked | Self::Talk { turn: TalkTurn::Others, .. });
        let has_shown_all =
            progress.round == view.public.round && progress.events_shown == view.events.len();
        if is_idle && has_shown_all { view.awaited_guests() } else { Vec::new() }
    }

    /// Whether a die's number is entered with nothing to see.
    pub fn is_blind(&self) -> bool {
        matches!(self, Self::Blind { .. } | Self::Together { .. })
    }

    /// The spot that is chosen in the open, for a die or a remark.
    pub fn chosen_spot(&self) -> Option<Spot> {
        match *self {
            Self::Talk { turn: TalkTurn::LastWord(last_word), .. } => {
                last_word.move_to.or(Some(last_word.spot))
            }
            Self::Pick { chosen, .. } | Self::Talk { chosen, .. } => chosen,
            _ => None,
        }
    }

    /// The one seat that the game waits for.
    pub fn seat(&self) -> Option<Seat> {
        match *self {
            Self::HandOver { seat, .. }
            | Self::Pick { seat, .. }
            | Self::Blind { seat, .. }
            | Self::Join { seat }
            | Self::Share { seat, .. } => Some(seat),
            Self::Talk { ref turn, .. } => turn.seat(),
            _ => None,
        }
    }

    /// The seat that may make a gesture now: a lone player, or else whoever's turn it is in the open.
    pub fn gesturer(&self, view: &GameUpdate) -> Option<Seat> {
        match self {
            _ if !view.has_gestures() => None,
            Self::NothingAsked | Self::Over => None,
            Self::Talk { .. } | Self::Share { .. } => view.lone_player().or(self.seat()),
            _ => view.lone_player(),
        }
    }

    /// The seat that may have a hint now: one whose choice it is, with no rival looking. The guided
    /// game has its owl.
    pub fn hint_for(&self, view: &GameUpdate) -> Option<Seat> {
        let is_private = match self {
            Self::Pick { .. } => true,
            Self::Share { .. }
            | Self::Talk {
                turn: TalkTurn::Speaking { .. } | TalkTurn::Invited(_) | TalkTurn::LastWord(_),
                ..
            } => view.lone_player().is_some(),
            _ => false,
        };
        self.seat().filter(|_| is_private && !view.is_guided())
    }
}
