//! The steps by which people set their dice, alone or in secret from each other.

use crate::desktop::game::{InputMistake, Intent, Prompt, PromptStep};
use crate::desktop::platform::Device;
use crate::host::SeatMove;
use crate::media::sound::Effect;
use crate::rules::{Seat, Spot};
use crate::storage::settings::DiceEntry;

/// One round's dice, as people set them one after another.
pub struct DiceEntryInTurn {
    /// In seat order.
    people: Vec<Seat>,
    /// The index among `people` of whoever sets first.
    lead: usize,
    spots: usize,
    entry: DiceEntry,
    /// The only spot that the guide accepts.
    guided: Option<Spot>,
    /// Whether one click sets a die. That needs a pointer that can be moved off the spot.
    is_one_click: bool,
    /// Whether guests may be watching this screen, and waiting for it.
    has_guests: bool,
    /// Whether the pointer lies on a die that has been set, and must be moved before anyone looks.
    pub is_pointer_telling: bool,
    /// Whose dice are set. Only the host keeps what they are set to.
    set: Vec<Seat>,
    /// The moves that have yet to go to the host.
    pub moves: Vec<(Seat, SeatMove)>,
    step: EntryStep,
    mistake: Option<InputMistake>,
}

#[derive(Clone, Copy, PartialEq)]
enum EntryStep {
    LookAtBranch,
    HandOver(Seat),
    Open { seat: Seat, chosen: Option<Spot>, pointed: bool },
    Blind { seat: Seat, chosen: Option<Spot> },
    LookAgain,
    WhoAgain(Option<usize>),
    Revealed,
}

type Answer = Result<(EntryStep, Option<Effect>), InputMistake>;

impl DiceEntryInTurn {
    pub fn new(people: Vec<Seat>, spots: usize, round: usize, entry: DiceEntry) -> Self {
        let step = match people[..] {
            [] => EntryStep::LookAgain,
            [seat] => EntryStep::Open { seat, chosen: None, pointed: false },
            _ => EntryStep::LookAtBranch,
        };
        Self {
            lead: round % people.len().max(1),
            people,
            spots,
            entry,
            guided: None,
            is_one_click: false,
            has_guests: false,
            is_pointer_telling: false,
            set: Vec::new(),
            moves: Vec::new(),
            step,
            mistake: None,
        }
    }

    pub fn guided_to(self, guided: Option<Spot>) -> Self {
        Self { guided, ..self }
    }

    pub fn at_one_click(self, is_one_click: bool) -> Self {
        Self { is_one_click, ..self }
    }

    /// Nobody looks away from the big screen, so dice are set blind, with no pause before or after.
    pub fn among_guests(self, set: &[Seat]) -> Self {
        Self { has_guests: true, entry: DiceEntry::Blind, ..self }.resuming(set)
    }

    /// People who have skipped the talk have no need of a pause to talk in.
    pub fn without_looking(mut self) -> Self {
        if self.step == EntryStep::LookAtBranch {
            self.step = self.first_turn();
        }
        self
    }

    /// A lone player may have chosen a spot during the talk.
    pub fn starting_from(mut self, chosen: Option<Spot>) -> Self {
        if let EntryStep::Open { seat, pointed, .. } = self.step {
            self.step = EntryStep::Open { seat, chosen, pointed };
        }
        self
    }

    /// Goes on from the dice that people had set, with the next of them still behind their screen.
    pub fn resuming(mut self, set: &[Seat]) -> Self {
        self.set = set.to_vec();
        self.step = self.next_turn();
        self
    }

    pub fn is_set(&self, seat: Seat) -> bool {
        self.set.contains(&seat)
    }

    pub fn is_revealed(&self) -> bool {
        self.step == EntryStep::Revealed
    }

    pub fn prompt(&self) -> Prompt {
        let step = match self.step {
            EntryStep::LookAtBranch => PromptStep::LookAtBranch { first: self.people[self.lead] },
            EntryStep::HandOver(seat) => {
                PromptStep::HandOver { seat, may_cancel: self.is_set(seat) }
            }
            EntryStep::Open { seat, chosen, .. } => PromptStep::Pick { seat, chosen },
            EntryStep::Blind { seat, chosen } => {
                PromptStep::Blind { seat, entered: chosen.is_some(), may_cancel: self.is_set(seat) }
            }
            EntryStep::LookAgain => PromptStep::LookAgain,
            EntryStep::WhoAgain(chosen) => PromptStep::WhoAgain { chosen },
            EntryStep::Revealed => PromptStep::NothingAsked,
        };
        Prompt { step, mistake: self.mistake }
    }

    pub fn answer(&mut self, intent: Intent) -> Option<Effect> {
        let answer = self.try_answer(intent);
        self.mistake = answer.err();
        let (step, sound) = answer.unwrap_or((self.step, Some(Effect::Refused)));
        self.step = step;
        sound
    }

    /// Puts an unconfirmed private pick back behind the hand-over screen.
    pub fn conceal(&mut self) {
        self.mistake = None;
        if let EntryStep::Open { seat, .. } = self.step
            && self.is_shared()
        {
            self.step = EntryStep::HandOver(seat);
        }
    }

    fn try_answer(&mut self, intent: Intent) -> Answer {
        use Intent::{Back, Confirm, Cycle, Number, Point, SetAgain};
        let quietly = |step| Ok((step, None));
        let with_tick = |step| Ok((step, Some(Effect::Tick)));
        match (self.step, intent) {
            (EntryStep::LookAtBranch, Confirm(_)) => quietly(self.first_turn()),
            (EntryStep::HandOver(seat), Confirm(_)) => {
                quietly(EntryStep::Open { seat, chosen: None, pointed: false })
            }

            (EntryStep::HandOver(_) | EntryStep::Blind { .. }, SetAgain)
                if let Some(seat) = self.order().take_while(|&seat| self.is_set(seat)).last() =>
            {
                quietly(self.open_turn_of(seat))
            }

            (EntryStep::Open { seat, .. }, Point(..) | Number(_, Device::Mouse))
                if self.is_one_click && self.is_shared() =>
            {
                let spot =
                    if let Point(spot, _) = intent { spot } else { self.spot(intent, None)? };
                self.is_pointer_telling = true;
                self.set(seat, spot)
            }
            (EntryStep::Open { seat, .. }, Point(spot, _)) => {
                with_tick(EntryStep::Open { seat, chosen: Some(spot), pointed: true })
            }
            (EntryStep::Open { seat, chosen, pointed }, Number(..) | Cycle(..)) => {
                let pointed = pointed || matches!(intent, Number(_, Device::Mouse));
                let step =
                    EntryStep::Open { seat, chosen: Some(self.spot(intent, chosen)?), pointed };
                // Rivals could count the ticks of the arrows.
                if self.is_shared() && matches!(intent, Cycle(..)) {
                    quietly(step)
                } else {
                    with_tick(step)
                }
            }
            // The pointer would stay on the pick for the next player to see.
            (EntryStep::Open { pointed: true, .. }, Confirm(Device::Keys | Device::Pad(_)))
                if self.is_shared() =>
            {
                Err(InputMistake::ConfirmByMouse)
            }
            (
                EntryStep::Open { seat, chosen, .. } | EntryStep::Blind { seat, chosen },
                Confirm(_),
            ) => self.set(seat, chosen.ok_or(InputMistake::ChooseFirst)?),

            (EntryStep::Blind { seat, .. }, Number(_, device)) => {
                // A slip of the finger must not leave an earlier digit standing unseen.
                self.step = EntryStep::Blind { seat, chosen: None };
                let spot = self
                    .spot(intent, None)
                    .or(Err(InputMistake::unseen_slip(device, self.spots)))?;
                with_tick(EntryStep::Blind { seat, chosen: Some(spot) })
            }

            (EntryStep::Blind { .. }, Point(..)) => Err(InputMistake::NotBlind),

            (EntryStep::LookAgain, Confirm(_)) => quietly(EntryStep::Revealed),
            (EntryStep::LookAgain, SetAgain) if self.is_shared() => {
                quietly(EntryStep::WhoAgain(None))
            }
            (EntryStep::WhoAgain(chosen), Number(..) | Cycle(..)) => {
                let count = self.people.len();
                with_tick(EntryStep::WhoAgain(Some(
                    intent.choice(chosen, count).ok_or(InputMistake::OutOfRange(count))?,
                )))
            }
            (EntryStep::WhoAgain(chosen), Confirm(_)) => {
                quietly(self.turn_of(self.people[chosen.ok_or(InputMistake::ChooseFirst)?]))
            }
            (EntryStep::WhoAgain(_), Back) => quietly(EntryStep::LookAgain),
            (EntryStep::HandOver(seat) | EntryStep::Blind { seat, .. }, Back)
                if self.is_set(seat) =>
            {
                quietly(self.next_turn())
            }
            (step, _) => quietly(step),
        }
    }

    fn spot(&self, intent: Intent, chosen: Option<Spot>) -> Result<Spot, InputMistake> {
        let index = intent.choice(chosen.map(Spot::index), self.spots);
        index.map(|index| Spot(index as u8)).ok_or(InputMistake::OutOfRange(self.spots))
    }

    fn set(&mut self, seat: Seat, spot: Spot) -> Answer {
        if let Some(asked) = self.guided.filter(|&asked| asked != spot) {
            return Err(InputMistake::GuidedTo(asked));
        }
        self.set.push(seat);
        self.moves.push((seat, SeatMove::SetDie(spot)));
        Ok((self.next_turn(), Some(Effect::DieSet)))
    }

    fn order(&self) -> impl Iterator<Item = Seat> {
        self.people.iter().copied().cycle().skip(self.lead).take(self.people.len())
    }

    /// No die is set yet, so there is nothing to hide while the screen is passed.
    fn first_turn(&self) -> EntryStep {
        self.open_turn_of(self.people[self.lead])
    }

    /// For somebody who has the screen already.
    fn open_turn_of(&self, seat: Seat) -> EntryStep {
        match self.turn_of(seat) {
            EntryStep::HandOver(_) => EntryStep::Open { seat, chosen: None, pointed: false },
            blind => blind,
        }
    }

    fn next_turn(&self) -> EntryStep {
        match self.order().find(|&seat| !self.is_set(seat)) {
            Some(seat) => self.turn_of(seat),
            None if self.people.len() == 1 || self.has_guests => EntryStep::Revealed,
            None => EntryStep::LookAgain,
        }
    }

    fn turn_of(&self, seat: Seat) -> EntryStep {
        match self.entry {
            DiceEntry::HandOver => EntryStep::HandOver(seat),
            DiceEntry::Blind | DiceEntry::Gamepads => EntryStep::Blind { seat, chosen: None },
        }
    }

    fn is_shared(&self) -> bool {
        self.people.len() > 1
    }
}
