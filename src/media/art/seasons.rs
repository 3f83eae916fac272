//! The scenery in a deck's look: other leaves, snow or blossom, and the colours of the sky.

use super::palette::{self, Rgb};
use super::{Drawing, Part, Piece};
use crate::rules::{Look, Season};

/// The middling green of the scenery's files, which a look's `leaves` takes the place of.
const USUAL_LEAVES: Rgb = Rgb::hex(0x66a94e);
const GREEN_HUES: std::ops::Range<f32> = 70.0..170.0;
/// Darker greens are shadows on the bark.
const DARKEST_LEAF: f32 = 0.15;

/// The top of the sky, its horizon, and the tint of all that the light falls on.
pub type Light = [Rgb; 3];

/// From dawn to sunset, or at night from dusk to the first light.
pub fn lights(look: &Look) -> [Light; 4] {
    let codes = match look.season {
        Season::Spring | Season::Summer => [
            [0x9db4e0, 0xffdfcf, 0xd8dcf2],
            [0x8fd0e8, 0xe3f3e2, 0xffffff],
            [0x8cc4e4, 0xfff2c4, 0xfff6dc],
            [0xe88f98, 0xffd880, 0xffd9ae],
        ],
        Season::Autumn => [
            [0xb3b0d4, 0xffd9bd, 0xe6dce6],
            [0x9cc8d8, 0xffeec8, 0xfffaf0],
            [0xa6bfd0, 0xffe0a6, 0xfff0d2],
            [0xd9807e, 0xffc266, 0xffd2a2],
        ],
        Season::Winter => [
            [0x8f9cc8, 0xf0dce4, 0xd2d8f0],
            [0xa9c6e2, 0xf2f6fa, 0xf6faff],
            [0xa2b8da, 0xf6f0ea, 0xf4f4fc],
            [0x8c84bc, 0xffcdb4, 0xe6d2e2],
        ],
        Season::Night => [
            [0x3a3a7a, 0xc98a94, 0xb4a8cc],
            [0x1d2856, 0x46588f, 0x8e9cd0],
            [0x18204a, 0x3c4c84, 0x8894cc],
            [0x2c3a74, 0x9a8cb0, 0xa4a6d2],
        ],
    };
    codes.map(|light| {
        let [top, horizon, tint] = light.map(Rgb::hex);
        [look.sky.unwrap_or(top), horizon, tint]
    })
}

/// `None` where they are the files' own.
fn leaves(look: &Look) -> Option<Rgb> {
    look.leaves.or(match look.season {
        Season::Summer | Season::Night => None,
        Season::Spring => Some(Rgb::hex(0x93cc58)),
        Season::Autumn => Some(Rgb::hex(0xd98a30)),
        Season::Winter => Some(Rgb::hex(0xb4d0e0)),
    })
}

/// A part of the wood or of the tree.
pub fn scenery(part: Part, look: &Look) -> Drawing {
    let overlay = match (look.season, part) {
        (Season::Winter, Part::BranchA) => Some(Part::SnowBranchA),
        (Season::Winter, Part::BranchB) => Some(Part::SnowBranchB),
        (Season::Winter, Part::BranchC) => Some(Part::SnowBranchC),
        (Season::Winter, Part::Crown) => Some(Part::SnowCrown),
        (Season::Winter, Part::Roots) => Some(Part::SnowRoots),
        (Season::Spring, Part::BranchA) => Some(Part::BlossomBranchA),
        (Season::Spring, Part::BranchB) => Some(Part::BlossomBranchB),
        (Season::Spring, Part::BranchC) => Some(Part::BlossomBranchC),
        (Season::Spring, Part::Crown) => Some(Part::BlossomCrown),
        _ => None,
    };
    let ground = leaves(look).map_or(part.into(), |leaves| Drawing::with_leaves(part, leaves));
    ground.with(overlay.map(|overlay| Piece::at(overlay.into(), [0.0; 2])))
}

/// A plain colour of the scenery, to match its pictures.
pub fn scenery_colour(colour: Rgb, look: &Look) -> Rgb {
    leaves(look).map_or(colour, |leaves| turned(colour, leaves))
}

pub fn sun(season: Season) -> Part {
    if season == Season::Night { Part::Moon } else { Part::Sun }
}

/// One of the small things that fall through the air.
pub fn falling(index: usize, look: &Look) -> Drawing {
    use palette::{ACCENT, GLOW, GO, GRASS};
    let tints = [GO, ACCENT, GRASS, GLOW, GO, GRASS];
    match look.season {
        Season::Winter => Part::Snowflake.into(),
        Season::Spring => Part::Petal.into(),
        _ => Drawing::tinted(Part::Leaf, scenery_colour(tints[index % tints.len()], look)),
    }
}

/// One of those that fly. Nothing does in winter.
pub fn flying(index: usize, season: Season) -> Option<Drawing> {
    match season {
        Season::Winter => None,
        Season::Night => Some(Part::Glow.into()),
        _ => Some(Drawing::tinted(Part::Butterfly, [palette::GLOW, palette::WHITE][index % 2])),
    }
}

/// One of our own files, with each of its greens turned.
pub(super) fn with_leaves(svg: &str, leaves: Rgb) -> String {
    let mut pieces = svg.split('#');
    let mut turned_svg = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (code, rest) = piece.split_at_checked(6).unwrap_or((piece, ""));
        match Rgb::parse(&format!("#{code}")) {
            Some(colour) => turned_svg += &format!("{}{rest}", turned(colour, leaves)),
            None => turned_svg += &format!("#{piece}"),
        }
    }
    turned_svg
}

/// A green keeps its difference from the usual leaves, so that light and shade stay as they were drawn.
fn turned(colour: Rgb, leaves: Rgb) -> Rgb {
    let [own, usual, wanted] = [colour, USUAL_LEAVES, leaves].map(Hsl::of);
    if !GREEN_HUES.contains(&own.hue) || own.lightness < DARKEST_LEAF {
        return colour;
    }
    let lightness = if wanted.lightness > usual.lightness {
        1.0 - (1.0 - own.lightness) * (1.0 - wanted.lightness) / (1.0 - usual.lightness)
    } else {
        own.lightness * wanted.lightness / usual.lightness
    };
    let saturation = (own.saturation * wanted.saturation / usual.saturation).min(0.85);
    Hsl { hue: wanted.hue - 0.3 * (own.hue - usual.hue).min(25.0), saturation, lightness }.rgb()
}

/// A colour as hue in degrees, saturation and lightness.
struct Hsl {
    hue: f32,
    saturation: f32,
    lightness: f32,
}

impl Hsl {
    fn of(Rgb(red, green, blue): Rgb) -> Self {
        let [red, green, blue] = [red, green, blue].map(|it| f32::from(it) / 255.0);
        let most = red.max(green).max(blue);
        let least = red.min(green).min(blue);
        let lightness = (most + least) / 2.0;
        let hue = (3f32.sqrt() * (green - blue)).atan2(2.0 * red - green - blue).to_degrees();
        let saturation = (most - least) / (1.0 - (2.0 * lightness - 1.0).abs()).max(1e-3);
        Self { hue: hue.rem_euclid(360.0), saturation, lightness }
    }

    fn rgb(self) -> Rgb {
        let reach = self.saturation * self.lightness.min(1.0 - self.lightness);
        let [red, green, blue] = [0.0, 8.0, 4.0].map(|offset: f32| {
            let place = (offset + self.hue / 30.0).rem_euclid(12.0);
            let value = self.lightness - reach * (place - 3.0).min(9.0 - place).clamp(-1.0, 1.0);
            (255.0 * value).round() as u8
        });
        Rgb(red, green, blue)
    }
}

#[cfg(test)]
#[test]
fn only_greens_turn_and_the_usual_one_becomes_the_look_s_own() {
    let svg = r##"<path fill="#66a94e" stroke="#3b2416" mask="url(#crown-shade)" color="#fff"/>"##;
    assert_eq!(with_leaves(svg, Rgb::hex(0xcc3333)), svg.replace("66a94e", "cc3333"));
}
