//! The steps by which people set their dice, alone or in secret from each other.

use crate::desktop::game::intent::{Device, Intent};
use crate::desktop::game::prompt::{Nudge, Prompt, Step};
use crate::media::sound::Effect;
use crate::rules::{Seat, Spot};
use crate::storage::settings::DiceEntry;

pub struct DiceRound {
    /// In seat order.
    people: Vec<Seat>,
    /// The index among `people` of whoever sets first.
    lead: usize,
    spots: usize,
    entry: DiceEntry,
    /// The only spot that the guide accepts.
    guided: Option<Spot>,
    picks: Vec<(Seat, Spot)>,
    stage: Stage,
    nudge: Option<Nudge>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Talk,
    HandOver(Seat),
    Open { seat: Seat, chosen: Option<Spot>, pointed: bool },
    Blind { seat: Seat, chosen: Option<Spot> },
    LookAgain,
    WhoAgain(Option<usize>),
    Revealed,
}

type Answer = Result<(Stage, Option<Effect>), Nudge>;

impl DiceRound {
    pub fn new(people: Vec<Seat>, spots: usize, round: usize, entry: DiceEntry) -> Self {
        let stage = match people[..] {
            [] => Stage::LookAgain,
            [seat] => Stage::Open { seat, chosen: None, pointed: false },
            _ => Stage::Talk,
        };
        Self {
            lead: round % people.len().max(1),
            people,
            spots,
            entry,
            guided: None,
            picks: Vec::new(),
            stage,
            nudge: None,
        }
    }

    pub fn guided_to(self, guided: Option<Spot>) -> Self {
        Self { guided, ..self }
    }

    pub fn starting_from(mut self, chosen: Option<Spot>, is_set: bool) -> Self {
        if let Stage::Open { seat, pointed, .. } = self.stage {
            self.stage = Stage::Open { seat, chosen, pointed };
            if is_set {
                self.answer(Intent::Confirm(Device::Mouse));
            }
        }
        self
    }

    /// Goes on from the dice that people had set, with the next of them still behind their screen.
    pub fn resuming(mut self, picks: &[(Seat, Spot)]) -> Self {
        if self.is_shared() {
            self.picks = picks.to_vec();
            self.stage = self.next_turn();
        }
        self
    }

    pub fn is_set(&self, seat: Seat) -> bool {
        self.picks.iter().any(|pick| pick.0 == seat)
    }

    pub fn is_revealed(&self) -> bool {
        self.stage == Stage::Revealed
    }

    pub fn picks(&self) -> &[(Seat, Spot)] {
        &self.picks
    }

    pub fn prompt(&self) -> Prompt {
        let step = match self.stage {
            Stage::Talk => Step::Talk { first: self.people[self.lead] },
            Stage::HandOver(seat) => Step::HandOver { seat, may_cancel: self.is_set(seat) },
            Stage::Open { seat, chosen, .. } => Step::Pick { seat, chosen },
            Stage::Blind { seat, chosen } => {
                Step::Blind { seat, entered: chosen.is_some(), may_cancel: self.is_set(seat) }
            }
            Stage::LookAgain => Step::LookAgain,
            Stage::WhoAgain(chosen) => Step::WhoAgain { chosen },
            Stage::Revealed => Step::Watch,
        };
        Prompt { step, nudge: self.nudge }
    }

    pub fn answer(&mut self, intent: Intent) -> Option<Effect> {
        let answer = self.try_answer(intent);
        self.nudge = answer.err();
        let (stage, sound) = answer.unwrap_or((self.stage, Some(Effect::Refused)));
        self.stage = stage;
        sound
    }

    /// Puts an unconfirmed private pick back behind the hand-over screen.
    pub fn conceal(&mut self) {
        self.nudge = None;
        if let Stage::Open { seat, .. } = self.stage
            && self.is_shared()
        {
            self.stage = Stage::HandOver(seat);
        }
    }

    fn try_answer(&mut self, intent: Intent) -> Answer {
        use Intent::{Back, Confirm, Number, Point, SetAgain, Shift};
        let quietly = |stage| Ok((stage, None));
        let with_tick = |stage| Ok((stage, Some(Effect::Tick)));
        match (self.stage, intent) {
            (Stage::Talk, Confirm(_)) => quietly(self.next_turn()),
            (Stage::HandOver(seat), Confirm(_)) => {
                quietly(Stage::Open { seat, chosen: None, pointed: false })
            }

            (Stage::Open { seat, .. }, Point(spot, _)) => {
                with_tick(Stage::Open { seat, chosen: Some(spot), pointed: true })
            }
            (Stage::Open { seat, chosen, pointed }, Number(..) | Shift(..)) => {
                let pointed = pointed || matches!(intent, Number(_, Device::Mouse));
                let stage = Stage::Open { seat, chosen: Some(self.spot(intent, chosen)?), pointed };
                // Rivals could count the ticks of the arrows.
                if self.is_shared() && matches!(intent, Shift(..)) {
                    quietly(stage)
                } else {
                    with_tick(stage)
                }
            }
            // The pointer would stay on the pick for the next player to see.
            (Stage::Open { pointed: true, .. }, Confirm(Device::Keys | Device::Pad(_)))
                if self.is_shared() =>
            {
                Err(Nudge::ConfirmByMouse)
            }
            (Stage::Open { seat, chosen, .. } | Stage::Blind { seat, chosen }, Confirm(_)) => {
                self.set(seat, chosen.ok_or(Nudge::ChooseFirst)?)
            }

            (Stage::Blind { seat, .. }, Number(_, device)) => {
                // A slip of the finger must not leave an earlier digit standing unseen.
                self.stage = Stage::Blind { seat, chosen: None };
                let spot =
                    self.spot(intent, None).or(Err(Nudge::unseen_slip(device, self.spots)))?;
                with_tick(Stage::Blind { seat, chosen: Some(spot) })
            }

            (Stage::Blind { .. }, Point(..)) => Err(Nudge::NotBlind),

            (Stage::LookAgain, Confirm(_)) => quietly(Stage::Revealed),
            (Stage::LookAgain, SetAgain) if self.is_shared() => quietly(Stage::WhoAgain(None)),
            (Stage::WhoAgain(chosen), Number(..) | Shift(..)) => {
                let count = self.people.len();
                with_tick(Stage::WhoAgain(Some(
                    intent.choice(chosen, count).ok_or(Nudge::OutOfRange(count))?,
                )))
            }
            (Stage::WhoAgain(chosen), Confirm(_)) => {
                quietly(self.turn_of(self.people[chosen.ok_or(Nudge::ChooseFirst)?]))
            }
            (Stage::WhoAgain(_), Back) => quietly(Stage::LookAgain),
            (Stage::HandOver(seat) | Stage::Blind { seat, .. }, Back) if self.is_set(seat) => {
                quietly(Stage::LookAgain)
            }
            (stage, _) => quietly(stage),
        }
    }

    fn spot(&self, intent: Intent, chosen: Option<Spot>) -> Result<Spot, Nudge> {
        let index = intent.choice(chosen.map(Spot::index), self.spots);
        index.map(|index| Spot(index as u8)).ok_or(Nudge::OutOfRange(self.spots))
    }

    fn set(&mut self, seat: Seat, spot: Spot) -> Answer {
        if let Some(asked) = self.guided.filter(|&asked| asked != spot) {
            return Err(Nudge::GuidedTo(asked));
        }
        self.picks.retain(|pick| pick.0 != seat);
        self.picks.push((seat, spot));
        Ok((
            if self.is_shared() { self.next_turn() } else { Stage::Revealed },
            Some(Effect::DieSet),
        ))
    }

    fn next_turn(&self) -> Stage {
        let mut order = self.people.iter().cycle().skip(self.lead).take(self.people.len());
        order.find(|&&seat| !self.is_set(seat)).map_or(Stage::LookAgain, |&seat| self.turn_of(seat))
    }

    fn turn_of(&self, seat: Seat) -> Stage {
        match self.entry {
            DiceEntry::HandOver => Stage::HandOver(seat),
            DiceEntry::Blind | DiceEntry::Gamepads => Stage::Blind { seat, chosen: None },
        }
    }

    fn is_shared(&self) -> bool {
        self.people.len() > 1
    }
}
