//! The rolls and flips that a seed gives.

use super::{Awaiting, Chance, Command, Game, Purpose};

impl Game {
    /// The roll or flip that the game waits for, as `seed` decides it.
    pub fn chance_command(&self, seed: u64) -> Option<Command> {
        match self.awaiting() {
            Awaiting::Roll { spot, attempt, .. } => {
                let mut chance =
                    Chance::new(seed, Purpose::Roll { round: self.round(), spot, attempt });
                Some(Command::Roll { spot, dice: [chance.die(), chance.die()] })
            }
            Awaiting::Flip { seat } => {
                let mut chance = Chance::new(seed, Purpose::Flip(seat));
                let ladybugs = (0..self.bugs(seat)).map(|_| chance.below(2) as u32).sum();
                Some(Command::Flip { seat, ladybugs })
            }
            _ => None,
        }
    }
}
