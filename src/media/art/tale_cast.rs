//! The cast of Tales. Each is a body, with a face for every mood to lay over it.

use super::{Drawing, Part};
use crate::tales::{Cast, Mood};

/// In the order of [`Mood`].
macro_rules! faces {
    ($cast:literal) => {
        faces!($cast, "usual", "glad", "cross", "sad", "worried", "asleep")
    };
    ($cast:literal, $($mood:literal),*) => {
        [$(include_str!(concat!("../../../assets/art/tales/faces/", $cast, "-", $mood, ".svg"))),*]
    };
}

pub fn cast(cast: Cast, mood: Mood) -> Drawing {
    let (body, faces) = match cast {
        Cast::Pudding => (Part::CastPudding, faces!("pudding")),
        Cast::Goose => (Part::CastGoose, faces!("goose")),
        Cast::Snail => (Part::CastSnail, faces!("snail")),
        Cast::Badger => (Part::CastBadger, faces!("badger")),
        Cast::Magpie => (Part::CastMagpie, faces!("magpie")),
        Cast::Glowworm => (Part::CastGlowworm, faces!("glowworm")),
        Cast::Owlet => (Part::CastOwlet, faces!("owlet")),
        Cast::Cat => (Part::CastCat, faces!("cat")),
        Cast::Sheep => (Part::CastSheep, faces!("sheep")),
        Cast::Dormouse => (Part::CastDormouse, faces!("dormouse")),
        Cast::Pigeon => (Part::CastPigeon, faces!("pigeon")),
    };
    Drawing::from(body).markup(faces[mood as usize])
}

#[cfg(test)]
#[test]
fn each_of_the_cast_looks_different_in_every_mood() {
    for &(name, member) in Cast::NAMED {
        let looks = Mood::NAMED.iter().map(|&(_, mood)| cast(member, mood).paint(0.25).rgba);
        assert_eq!(
            std::collections::HashSet::<_>::from_iter(looks).len(),
            Mood::NAMED.len(),
            "{name}"
        );
    }
}
