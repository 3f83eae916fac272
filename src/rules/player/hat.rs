//! The hats that a person's squirrel can earn. None of them changes the play.

use serde::{Deserialize, Serialize};

/// A hat. Its name here is what the settings file calls it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Hat {
    DaisyChain,
    Topper,
    Bowler,
    Laurel,
    Colander,
    Chef,
    AcornCap,
    Beanie,
    Aviator,
    Crown,
    Pirate,
    Party,
}
