//! Couch play: everyone sets their die at once, blind, each on their own gamepad.

use crate::desktop::game::gamepad_seats::GamepadSeats;
use crate::desktop::game::{InputMistake, Intent, Prompt, PromptStep};
use crate::desktop::platform::Device;
use crate::host::SeatMove;
use crate::media::sound::Effect;
use crate::rules::{Seat, Spot};

/// One round's dice, as everyone sets theirs at once.
pub struct GamepadDice {
    dice: Vec<Die>,
    spots: usize,
    revealed: bool,
    has_guests: bool,
    /// The moves that have yet to go to the host.
    pub moves: Vec<(Seat, SeatMove)>,
    mistake: Option<InputMistake>,
}

struct Die {
    seat: Seat,
    shows: Option<Spot>,
    tail_up: bool,
}

impl GamepadDice {
    pub fn new(people: &[Seat], spots: usize) -> Self {
        let dice = people.iter().map(|&seat| Die { seat, shows: None, tail_up: false });
        Self {
            dice: dice.collect(),
            spots,
            revealed: false,
            has_guests: false,
            moves: Vec::new(),
            mistake: None,
        }
    }

    pub fn resuming(mut self, set: &[Seat]) -> Self {
        self.dice.iter_mut().for_each(|die| die.tail_up = set.contains(&die.seat));
        self
    }

    /// With guests waiting, nobody is asked before the reveal.
    pub fn among_guests(self, has_guests: bool) -> Self {
        Self { has_guests, ..self }
    }

    pub fn is_revealed(&self) -> bool {
        self.revealed || self.has_guests && self.all_set()
    }

    pub fn prompt(&self, gamepad_seats: &GamepadSeats) -> Prompt {
        let at_keys = self.die_of(gamepad_seats, Device::Keys).map(|index| &self.dice[index]);
        let step = match self.absentee(gamepad_seats) {
            _ if self.is_revealed() => PromptStep::NothingAsked,
            Some(seat) => PromptStep::Join { seat },
            // With nobody on a gamepad, it is a blind round like any other.
            None if gamepad_seats.seats_of(Device::Keys).count() == self.dice.len()
                && let Some(die) = at_keys =>
            {
                PromptStep::Blind {
                    seat: die.seat,
                    entered: die.shows.is_some(),
                    may_cancel: false,
                }
            }
            None => PromptStep::Together {
                all_set: self.all_set(),
                at_keys: at_keys.map(|die| die.seat),
            },
        };
        Prompt { step, mistake: self.mistake }
    }

    pub fn answer(&mut self, intent: Intent, gamepad_seats: &mut GamepadSeats) -> Option<Effect> {
        let answer = self.try_answer(intent, gamepad_seats);
        self.mistake = answer.err();
        answer.unwrap_or(Some(Effect::Refused))
    }

    fn try_answer(
        &mut self,
        intent: Intent,
        gamepad_seats: &mut GamepadSeats,
    ) -> Result<Option<Effect>, InputMistake> {
        match (self.absentee(gamepad_seats), intent) {
            (Some(seat), Intent::Confirm(device)) => gamepad_seats
                .join(seat, device)
                .then_some(Some(Effect::Tick))
                .ok_or(InputMistake::PadTaken),
            (None, Intent::Confirm(_)) if self.all_set() => {
                self.revealed = true;
                Ok(None)
            }
            (None, Intent::Confirm(device)) => {
                let die = self.die_of(gamepad_seats, device).map(|index| &mut self.dice[index]);
                let Some(die) = die.filter(|die| !die.tail_up) else { return Ok(None) };
                let spot = die.shows.ok_or(InputMistake::ChooseFirst)?;
                die.tail_up = true;
                self.moves.push((die.seat, SeatMove::SetDie(spot)));
                Ok(Some(Effect::DieSet))
            }
            (None, Intent::Number(_, device)) => {
                let Some(index) = self.die_of(gamepad_seats, device) else { return Ok(None) };
                let die = &mut self.dice[index];
                // A slip of the thumb must not leave an earlier number standing unseen.
                die.shows = intent.choice(None, self.spots).map(|index| Spot(index as u8));
                if die.tail_up {
                    die.tail_up = false;
                    self.moves.push((die.seat, SeatMove::LiftDie));
                }
                die.shows
                    .map(|_| Some(Effect::Tick))
                    .ok_or(InputMistake::unseen_slip(device, self.spots))
            }
            (None, Intent::Point(..)) => Err(InputMistake::NotBlind),
            _ => Ok(None),
        }
    }

    fn absentee(&self, gamepad_seats: &GamepadSeats) -> Option<Seat> {
        self.dice.iter().map(|die| die.seat).find(|&seat| !gamepad_seats.has_joined(seat))
    }

    fn all_set(&self) -> bool {
        self.dice.iter().all(|die| die.tail_up)
    }

    /// The die that a device sets. Seats that share the keys take turns, and cannot go back, since
    /// nothing would say whose die was meant.
    fn die_of(&self, gamepad_seats: &GamepadSeats, device: Device) -> Option<usize> {
        let seats: Vec<Seat> = gamepad_seats.seats_of(device).collect();
        let is_open = |die: &Die| seats.contains(&die.seat) && (seats.len() == 1 || !die.tail_up);
        self.dice.iter().position(is_open)
    }
}
