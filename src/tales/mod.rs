//! The rules of Tales, the co-operative mode: commands in, events out. No Bevy, files or clock.

mod adventure;
mod agenda;
mod beast;
mod challenge;
mod command;
mod conflict;
mod die;
mod event;
mod master;
pub mod narration;
mod options;
pub mod party;
mod pictures;
mod script;
#[cfg(test)]
pub mod tests;
mod woodland;

pub use self::adventure::{Adventure, Awaiting, Master, Matter, Outset, Wear};
pub use self::beast::{Beast, Bond, PARTY_SIZES, Tag, TagId, TagKind};
pub use self::challenge::{Facing, Listed, Standing, Struggle};
pub use self::command::{Attempt, Command, Refusal, Ruling, Sketch, SketchedThreat};
pub use self::conflict::Dice;
pub use self::die::{Clock, Die, Outcome};
pub use self::event::{Cause, Ending, Event};
pub use self::pictures::{Backdrop, Cast, Look};
pub use self::script::{
    Answer, Body, Challenge, Choice, Cost, Loss, Obstacle, Quality, Scene, Setting, Tale, Threat,
};
pub use self::woodland::{Guild, Woodland};
