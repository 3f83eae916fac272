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

pub use self::{
    adventure::{Adventure, Awaiting, Master, Matter, Outset, Wear},
    beast::{Beast, Bond, PARTY_SIZES, Tag, TagId, TagKind},
    challenge::{Facing, Listed, Standing, Struggle},
    command::{Attempt, Command, Refusal, Ruling, Sketch, SketchedThreat},
    conflict::Dice,
    die::{Clock, Die, Outcome},
    event::{Cause, Ending, Event},
    pictures::{Backdrop, Cast, Look},
    script::{
        Answer, Body, Challenge, Choice, Cost, Loss, Obstacle, Quality, Scene, Setting, Tale,
        Threat,
    },
    woodland::{Guild, Woodland},
};
