//! A squirrel that makes a gesture, for the button that chooses it.

use super::tokens::{self, Pose};
use super::{Drawing, Part};
use crate::rules::{Colour, Gesture};

pub fn picture(gesture: Gesture, colour: Colour) -> Drawing {
    let squirrel = |pose| {
        Drawing::new(140.0, 110.0).inset(tokens::squirrel(colour, pose), [58.0, 55.0], 110.0)
    };
    match gesture {
        Gesture::Cheer => squirrel(Pose::Cheer).inset(Part::Sparkle, [120.0, 24.0], 36.0),
        Gesture::Plead => squirrel(Pose::Lonely),
        Gesture::Glare => squirrel(Pose::Ready).inset(Part::RainCloud, [112.0, 22.0], 40.0),
        Gesture::PointAtLeader => {
            squirrel(Pose::Sit).inset(Part::ToolStandings, [116.0, 24.0], 36.0)
        }
    }
}
