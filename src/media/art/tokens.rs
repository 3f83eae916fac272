//! The small pieces: squirrels, badges, dice and treats.

use super::palette::{self, INK, Rgb, WHITE};
use super::{Drawing, Label, Part, Piece};
use crate::rules::{
    Action, Character, Colour, Hat, Icon, PictureFile, Player, Reward, Rules, Symbol, TreatRules,
};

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

    /// The SVG transform that carries a hat from the sitting squirrel's head to this pose's.
    fn head(self) -> &'static str {
        match self {
            Self::Sit | Self::Blink => "translate(0 0)",
            Self::Ready | Self::ReadyBlink => "translate(3 -3) rotate(-9 93 53)",
            Self::Stretch => "translate(100.5 69) rotate(-5) scale(0.97) translate(-93 -53)",
            Self::Gather => "translate(100 73) rotate(1) scale(0.97) translate(-93 -53)",
            Self::Tumble => "translate(83 68) rotate(18) scale(0.94) translate(-93 -53)",
            Self::Cheer => "translate(-3 -3) rotate(-14 93 53)",
            Self::Oops => "translate(-1 8) rotate(9 93 53)",
            Self::Lonely => "translate(-3 5) rotate(5 93 53)",
        }
    }

    pub fn blinking(self) -> Self {
        match self {
            Self::Sit => Self::Blink,
            Self::Ready => Self::ReadyBlink,
            other => other,
        }
    }
}

/// What a character's face shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Glad,
    Cross,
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
    face_in(Mood::Calm, character, colour)
}

fn face_in(mood: Mood, character: Character, colour: Colour) -> Drawing {
    let by_mood = match character {
        Character::Hazel => [Part::FaceHazel, Part::GladHazel, Part::CrossHazel],
        Character::Moss => [Part::FaceMoss, Part::GladMoss, Part::CrossMoss],
        Character::Sloe => [Part::FaceSloe, Part::GladSloe, Part::CrossSloe],
        Character::Conker => [Part::FaceConker, Part::GladConker, Part::CrossConker],
        Character::Bramble => [Part::FaceBramble, Part::GladBramble, Part::CrossBramble],
        Character::Birch => [Part::FaceBirch, Part::GladBirch, Part::CrossBirch],
    };
    Drawing::tinted(by_mood[mood as usize], palette::fur(colour))
}

/// A character's face with its badge, or anyone else's badge alone.
pub fn portrait(player: &Player) -> Drawing {
    portrait_in(Mood::Calm, player)
}

pub fn portrait_in(mood: Mood, player: &Player) -> Drawing {
    let ground = Drawing::new(64.0, 64.0);
    let badge = badge(player.colour);
    let Some(character) = player.character() else {
        return ground.inset(badge, [32.0, 34.0], 46.0);
    };
    ground.inset(face_in(mood, character, player.colour), [33.0, 31.0], 62.0).inset(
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

pub fn squirrel_in(hat: Option<Part>, colour: Colour, pose: Pose) -> Drawing {
    let squirrel = squirrel(colour, pose);
    let Some(hat) = hat else { return squirrel };
    squirrel
        .markup(format!(r#"<g transform="{}">"#, pose.head()))
        .with([Piece::at(hat.into(), [0.0; 2])])
        .markup("</g>")
}

/// A character's own things, or else the hat that a person has `chosen`.
pub fn headwear(player: &Player, chosen: Option<Hat>) -> Option<Part> {
    let own = player.character().map(|character| match character {
        Character::Hazel => Part::WearHazel,
        Character::Moss => Part::WearMoss,
        Character::Sloe => Part::WearSloe,
        Character::Conker => Part::WearConker,
        Character::Bramble => Part::WearBramble,
        Character::Birch => Part::WearBirch,
    });
    own.or(chosen.map(hat))
}

pub fn hat(hat: Hat) -> Part {
    match hat {
        Hat::DaisyChain => Part::HatDaisyChain,
        Hat::Topper => Part::HatTopper,
        Hat::Bowler => Part::HatBowler,
        Hat::Laurel => Part::HatLaurel,
        Hat::Colander => Part::HatColander,
        Hat::Chef => Part::HatChef,
        Hat::AcornCap => Part::HatAcornCap,
        Hat::Beanie => Part::HatBeanie,
        Hat::Aviator => Part::HatAviator,
        Hat::Crown => Part::HatCrown,
        Hat::Pirate => Part::HatPirate,
        Hat::Party => Part::HatParty,
    }
}

/// A squirrel in a hat, with most of its tail cut off.
pub fn hat_thumbnail(worn: Hat, colour: Colour) -> Drawing {
    let squirrel = squirrel_in(Some(hat(worn)), colour, Pose::Sit);
    Drawing::new(90.0, 90.0).with([Piece::at(squirrel, [-48.0, 0.0])])
}

pub fn star(is_earned: bool) -> Drawing {
    let star = Drawing::from(Part::Star);
    if is_earned { star } else { star.faded() }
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

/// A treat's picture, of 64 units. One with none, or whose file is lost, shows its initial.
pub fn icon(treat: &TreatRules) -> Drawing {
    match &treat.icon {
        Some(Icon::BuiltIn(name)) => symbol(*name).into(),
        Some(Icon::File(PictureFile { image: Some(image), .. })) => {
            Drawing::image(image, 64.0, 64.0)
        }
        _ => {
            let initial: String = treat.title().trim().chars().take(1).collect();
            let shade = treat.word.to_ascii_lowercase().bytes().map(usize::from).sum::<usize>();
            let fill = palette::fur(Colour::ALL[shade % Colour::ALL.len()]);
            Drawing::new(64.0, 64.0)
                .plate([4.0, 4.0, 56.0, 56.0], 28.0, fill)
                .label(Label::bold(initial, 38).centred().fit(44.0), [32.0, 45.5])
        }
    }
}

/// The face that a flipped bug shows. A deck's own picture for them is the bright one.
pub fn bug_face(rules: &Rules, is_ladybug: bool) -> Drawing {
    if is_ladybug { icon(&rules[rules.flipped().0]) } else { Part::DarkBug.into() }
}

pub fn symbol(symbol: Symbol) -> Part {
    match symbol {
        Symbol::Nut => Part::Nut,
        Symbol::Berry => Part::Berry,
        Symbol::Bug => Part::Bug,
        Symbol::Flower => Part::Flower,
        Symbol::Oops => Part::Oops,
        Symbol::Apple => Part::Apple,
        Symbol::Chestnut => Part::Chestnut,
        Symbol::Coin => Part::Coin,
        Symbol::Feather => Part::Feather,
        Symbol::Firefly => Part::Firefly,
        Symbol::Gem => Part::Gem,
        Symbol::Holly => Part::Holly,
        Symbol::Honey => Part::Honey,
        Symbol::Mushroom => Part::Mushroom,
        Symbol::PineCone => Part::PineCone,
        Symbol::Seed => Part::Seed,
        Symbol::Shell => Part::Shell,
        Symbol::Snowball => Part::Snowball,
        Symbol::Thorn => Part::Thorn,
    }
}

pub const REWARD_SIZE: f32 = 80.0;

/// A treat with its number, which is red where it hurts. A loss has a minus, and a theft a mask.
pub fn reward(reward: Reward, rules: &Rules) -> Drawing {
    let (sign, left) = if reward.action == Action::Lose { ("−", 33.0) } else { ("", 44.0) };
    let width = 79.0 - left;
    let number = Label::bold(format!("{sign}{}", reward.amount), 26).centred().colour(WHITE);
    let disc = if reward.is_harmful(rules) { palette::ALARM } else { INK };
    let mask = Piece::new(Part::MarkSteal, [25.0, 19.0], 50.0);
    Drawing::new(REWARD_SIZE, REWARD_SIZE)
        .inset(icon(&rules[reward.treat]), [36.0, 35.0], 68.0)
        .with((reward.action == Action::Steal).then_some(mask))
        .patch([left, 44.0, width, 35.0], 17.5, disc)
        .label(number.fit(width - 6.0), [left + width / 2.0, 70.5])
}
