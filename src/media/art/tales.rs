//! The pictures of Tales: its scenes, beasts, dice and clock.

use super::palette::{self, CREAM, INK, Rgb};
pub use super::tale_cast::cast;
pub use super::tale_props::prop;
use super::{Drawing, Label, Part, Piece, tale_props};
use crate::rules::Colour;
use crate::tales::{Backdrop, Clock, Die, Look, Prop, Setting};

pub const SCENE: [f32; 2] = [880.0, 480.0];

pub fn scene(backdrop: Backdrop) -> Drawing {
    framed(backdrop, [])
}

pub fn scene_with_props(setting: &Setting) -> Drawing {
    framed(setting.picture, tale_props::placed(setting, SCENE[1]))
}

fn framed(backdrop: Backdrop, props: impl IntoIterator<Item = Piece>) -> Drawing {
    let part = match backdrop {
        Backdrop::Kitchen => Part::SceneKitchen,
        Backdrop::Meadow => Part::SceneMeadow,
        Backdrop::Stream => Part::SceneStream,
        Backdrop::Pond => Part::ScenePond,
        Backdrop::Garden => Part::SceneGarden,
        Backdrop::Feast => Part::SceneFeast,
        Backdrop::Night => Part::SceneNight,
        Backdrop::Well => Part::SceneWell,
        Backdrop::Treetop => Part::SceneTreetop,
        Backdrop::Cave => Part::SceneCave,
        Backdrop::Post => Part::ScenePost,
        Backdrop::Bridge => Part::SceneBridge,
        Backdrop::Barn => Part::SceneBarn,
        Backdrop::Snow => Part::SceneSnow,
        Backdrop::DarkWood => Part::SceneDarkWood,
        Backdrop::NightPond => Part::SceneNightPond,
        Backdrop::Elm => Part::SceneElm,
    };
    let [width, height] = SCENE;
    Drawing::new(width, height)
        .markup(format!(r#"<clipPath id="frame"><rect width="{width}" height="{height}" rx="22"/></clipPath><g clip-path="url(#frame)">"#))
        .inset(part, [width / 2.0, height / 2.0], height)
        .with(props)
        .markup("</g>")
        .outline([1.5, 1.5, width - 3.0, height - 3.0], 21.0, INK, 3.0)
}

/// A beast, whose scarf follows from its place in the party.
pub fn beast(look: Look, place: usize) -> Drawing {
    let part = match look {
        Look::Mouse => Part::BeastMouse,
        Look::Hedgehog => Part::BeastHedgehog,
        Look::Toad => Part::BeastToad,
        Look::Wren => Part::BeastWren,
        Look::Mole => Part::BeastMole,
        Look::Rabbit => Part::BeastRabbit,
        Look::Otter => Part::BeastOtter,
        Look::Bat => Part::BeastBat,
    };
    Drawing::tinted(part, palette::fur(Colour::ALL[place % Colour::ALL.len()]))
}

/// A Threat that has been rolled, on a burst that stands out from any scene.
pub fn threat(picture: Prop) -> Drawing {
    let ray = |index: u8| {
        let (sin, cos) = (f32::from(index) * std::f32::consts::PI / 14.0).sin_cos();
        let reach = if index.is_multiple_of(2) { 116.0 } else { 98.0 };
        format!("{:.1},{:.1} ", 120.0 + reach * cos, 120.0 + reach * sin)
    };
    let paint = format!(
        r#"fill="{}" stroke="{INK}" stroke-width="3" stroke-linejoin="round""#,
        palette::BLUSH
    );
    let burst = format!(r#"<polygon points="{}" {paint}/>"#, String::from_iter((0..28).map(ray)));
    Drawing::new(240.0, 240.0).markup(burst).inset(prop(picture), [120.0, 116.0], 150.0)
}

pub fn name_tag(name: &str, is_lit: bool) -> Drawing {
    Drawing::new(104.0, 30.0)
        .plate([1.5, 1.5, 101.0, 27.0], 12.0, if is_lit { palette::GLOW } else { CREAM })
        .label(Label::bold(name, 18).centred().fit(92.0), [52.0, 21.5])
}

/// A die with the face that it last showed, or else its name.
pub fn die(die: Die, face: Option<u8>, fill: Rgb) -> Drawing {
    let (outline, facets, baseline) = match die {
        Die::D12 => (
            "M60 4 93 15 113 43 113 77 93 105 60 116 27 105 7 77 7 43 27 15z",
            "M60 20 98 48 84 93 36 93 22 48zM60 20V4M98 48l15-5M84 93l9 12M36 93l-9 12M22 48 7 43",
            72.0,
        ),
        Die::D10 => (
            "M60 4 115 50 112 76 60 116 8 76 5 50z",
            "M60 4 96 74 60 96 24 74zM96 74l16 2M24 74 8 76M60 96v20",
            76.0,
        ),
        Die::D8 => ("M60 4 110 32V88L60 116 10 88V32z", "M60 4 110 88H10z", 76.0),
        Die::D6 => ("M10 24 26 8H112V94L96 112H10z", "M10 24H96V112M96 24 112 8", 80.0),
        Die::D4 => ("M60 6 117 108H3z", "", 92.0),
    };
    let pen = format!(r#"stroke="{INK}" stroke-linejoin="round" stroke-linecap="round""#);
    let words = face.map_or_else(|| Label::bold(die, 27), |face| Label::bold(face, 38));
    Drawing::new(120.0, 120.0)
        .markup(format!(r#"<path d="{outline}" fill="{fill}" stroke-width="4" {pen}/>"#))
        .markup(format!(
            r#"<path d="{facets}" fill="{CREAM}" fill-opacity=".55" stroke-width="2.5" {pen}/>"#
        ))
        .label(words.centred(), [if die == Die::D6 { 53.0 } else { 60.0 }, baseline])
}

/// The ticks as quarters of a dial, and in words what they come to.
pub fn clock(Clock { die, ticks }: Clock) -> Drawing {
    let dial = Drawing::new(212.0, 84.0).plate([1.5, 1.5, 209.0, 81.0], 40.0, CREAM);
    let dial = (0..Clock::TICKS).fold(dial, |dial, quarter| {
        let fill = if quarter < ticks { palette::ALARM } else { palette::WHITE };
        let turn = 90 * u16::from(quarter);
        dial.markup(format!(
            r#"<path d="M42 42V11a31 31 0 0 1 31 31z" transform="rotate({turn} 42 42)" fill="{fill}" stroke="{INK}" stroke-width="3" stroke-linejoin="round"/>"#
        ))
    });
    dial.label(Label::bold(format!("{die} {}", die.epilogue()), 20).fit(118.0), [82.0, 38.0])
        .label(Label::new(format!("{ticks} of {} ticks", Clock::TICKS), 18), [82.0, 61.0])
}
