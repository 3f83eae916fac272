//! The small pieces: squirrels, badges, dice and treats.

use super::palette::{self, INK, Rgb, WHITE};
use super::{Drawing, Label, Part};
use crate::rules::{Category, Character, Colour, Player, Reward};

/// A squirrel's posture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pose {
    #[default]
    Sit,
    Blink,
    Ready,
    ReadyBlink,
    /// The two halves of a gallop. The first also leaps.
    Stretch,
    Gather,
    Tumble,
    Cheer,
    Oops,
    Lonely,
}

impl Pose {
    pub const ALL: [Self; 10] = [
        Self::Sit,
        Self::Blink,
        Self::Ready,
        Self::ReadyBlink,
        Self::Stretch,
        Self::Gather,
        Self::Tumble,
        Self::Cheer,
        Self::Oops,
        Self::Lonely,
    ];

    pub fn blinking(self) -> Self {
        match self {
            Self::Sit => Self::Blink,
            Self::Ready => Self::ReadyBlink,
            other => other,
        }
    }
}

/// A seat's colour with its symbol, so that nothing rests on colour alone.
pub fn badge(colour: Colour) -> Drawing {
    let part = match colour {
        Colour::Orange => Part::BadgeTriangle,
        Colour::Pink => Part::BadgeCircle,
        Colour::White => Part::BadgeSquare,
        Colour::Teal => Part::BadgeDiamond,
        Colour::Violet => Part::BadgeCross,
        Colour::Gold => Part::BadgeStar,
    };
    Drawing::tinted(part, palette::fur(colour))
}

pub fn face(character: Character, colour: Colour) -> Drawing {
    let part = match character {
        Character::Hazel => Part::FaceHazel,
        Character::Sloe => Part::FaceSloe,
        Character::Conker => Part::FaceConker,
        Character::Moss => Part::FaceMoss,
        Character::Bramble => Part::FaceBramble,
        Character::Birch => Part::FaceBirch,
    };
    Drawing::tinted(part, palette::fur(colour))
}

/// A character's face with its badge, or anyone else's badge alone.
pub fn portrait(player: &Player) -> Drawing {
    let ground = Drawing::new(64.0, 64.0);
    let badge = badge(player.colour);
    let Some(character) = player.character() else {
        return ground.inset(badge, [32.0, 34.0], 46.0);
    };
    ground.inset(face(character, player.colour), [33.0, 31.0], 62.0).inset(
        badge,
        [13.0, 51.0],
        25.0,
    )
}

/// A speech bubble that fills the drawing, with the tip of its tail at `tip_x` on the bottom edge.
pub fn bubble(width: f32, height: f32, tip_x: f32, fill: Rgb) -> Drawing {
    let bottom = height - 12.0;
    let tip = height - 2.0;
    let left = tip_x - 5.0;
    let right = tip_x + 11.0;
    let tail = format!("M{left} {bottom}L{} {tip} {right} {bottom}", tip_x - 3.0);
    Drawing::new(width, height)
        .plate([2.0, 2.0, width - 4.0, bottom - 2.0], (bottom / 2.5).min(18.0), fill)
        .markup(format!(r#"<path d="{tail}v-3H{left}z" fill="{fill}"/>"#))
        .markup(format!(r#"<path d="{tail}" fill="none" stroke="{INK}" stroke-width="3" stroke-linejoin="round" stroke-linecap="round"/>"#))
}

pub fn promise_mark(is_good: bool) -> Part {
    if is_good { Part::WordKept } else { Part::WordBroken }
}

pub fn squirrel(colour: Colour, pose: Pose) -> Drawing {
    let part = match pose {
        Pose::Sit => Part::SquirrelSit,
        Pose::Ready => Part::SquirrelReady,
        Pose::Cheer => Part::SquirrelCheer,
        Pose::Oops => Part::SquirrelOops,
        Pose::Blink => Part::SquirrelBlink,
        Pose::ReadyBlink => Part::SquirrelReadyBlink,
        Pose::Stretch => Part::SquirrelRunA,
        Pose::Gather => Part::SquirrelRunB,
        Pose::Tumble => Part::SquirrelTumble,
        Pose::Lonely => Part::SquirrelLonely,
    };
    let (haunch, size) = match pose {
        Pose::Stretch | Pose::Gather => ([58.0, 102.0], 32.0),
        Pose::Tumble => ([56.0, 96.0], 32.0),
        _ => ([44.0, 116.0], 40.0),
    };
    Drawing::tinted(part, palette::fur(colour)).inset(badge(colour), haunch, size)
}

/// A squirrel for the tracks, with a badge large enough to read at that size.
pub fn marker(colour: Colour, size: f32) -> Drawing {
    Drawing::new(size, size)
        .inset(Drawing::tinted(Part::SquirrelSit, palette::fur(colour)), [size / 2.0; 2], size)
        .inset(badge(colour), [0.36 * size, 0.75 * size], 0.46 * size)
}

/// A die of 64 units. A `face` of 0 is blank.
pub fn die(face: u8, fill: Rgb) -> Drawing {
    const DIAGONAL: [(f32, f32); 2] = [(-1.0, -1.0), (1.0, 1.0)];
    const CROSSWAYS: [(f32, f32); 2] = [(1.0, -1.0), (-1.0, 1.0)];
    const MIDDLE: [(f32, f32); 2] = [(-1.0, 0.0), (1.0, 0.0)];
    let pairs = [DIAGONAL, CROSSWAYS, MIDDLE].into_iter().take(usize::from(face / 2)).flatten();
    let pips = pairs.chain((face % 2 == 1).then_some((0.0, 0.0)));
    pips.fold(Drawing::new(64.0, 64.0).plate([3.0, 3.0, 58.0, 58.0], 13.0, fill), |die, (x, y)| {
        die.patch([26.5 + 14.0 * x, 26.5 + 14.0 * y, 11.0, 11.0], 5.5, INK)
    })
}

pub fn icon(category: impl Into<Category>) -> Part {
    match category.into() {
        Category::Oops => Part::Oops,
        Category::Flowers => Part::Flower,
        Category::Berries => Part::Berry,
        Category::Nuts => Part::Nut,
        Category::Bugs => Part::Bug,
    }
}

pub const REWARD_SIZE: f32 = 80.0;

/// A treat with its number.
pub fn reward(reward: Reward) -> Drawing {
    let number = Label::bold(reward.amount, 26).centred().colour(WHITE).fit(29.0);
    Drawing::new(REWARD_SIZE, REWARD_SIZE)
        .inset(icon(reward.treat), [36.0, 35.0], 68.0)
        .patch([44.0, 44.0, 35.0, 35.0], 17.5, INK)
        .label(number, [61.5, 70.5])
}
