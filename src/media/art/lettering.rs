//! Text in drawings: escaped, and made to fit.

use usvg::{Options, Resolvers, Tree};

use super::fonts::Fonts;
use super::palette::{INK, Rgb};

/// Text that is too wide shrinks to this share of its size, then narrows to this share of its
/// width, and only then is cut short. A number is never cut.
const SMALLEST_SHRINK: f32 = 0.72;
const NARROWEST: f32 = 0.58;

/// Reads SVG, with its text set in our fonts.
pub(super) fn typeset(svg: &str) -> Option<Tree> {
    Tree::from_str(svg, &Options::default(), &Resolvers { font: &Fonts, ..Resolvers::default() })
        .ok()
}

/// One line of text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Label {
    text: String,
    size: u16,
    weight: &'static str,
    anchor: &'static str,
    colour: Rgb,
    room: Option<u16>,
}

impl Label {
    pub fn new(text: impl ToString, size: u16) -> Self {
        let text = text.to_string();
        Self { text, size, weight: "normal", anchor: "start", colour: INK, room: None }
    }

    pub fn bold(text: impl ToString, size: u16) -> Self {
        Self { weight: "bold", ..Self::new(text, size) }
    }

    pub fn centred(self) -> Self {
        Self { anchor: "middle", ..self }
    }

    pub fn ending(self) -> Self {
        Self { anchor: "end", ..self }
    }

    pub fn colour(self, colour: Rgb) -> Self {
        Self { colour, ..self }
    }

    /// Keeps the label within `width`.
    pub fn fit(self, width: f32) -> Self {
        Self { room: Some(width as u16), ..self }
    }

    pub(super) fn to_svg(&self) -> String {
        let size = f32::from(self.size);
        let Some(room) = self.room.map(f32::from) else { return self.element(&self.text, size) };
        let mut text = self.text.clone();
        let mut kept = text.chars().count();
        let is_number = text.chars().all(|character| character.is_ascii_digit());
        loop {
            let shrink = (room / self.width_of(&text)).min(1.0);
            let narrowing = shrink / SMALLEST_SHRINK;
            if narrowing >= 1.0 || is_number {
                return self.element(&text, size * shrink);
            }
            if narrowing >= NARROWEST || kept <= 1 {
                let element = self.element(&text, size * SMALLEST_SHRINK);
                return format!(r#"<g transform="scale({narrowing} 1)">{element}</g>"#);
            }
            kept = ((kept as f32 * narrowing / NARROWEST) as usize).clamp(1, kept - 1);
            text = self.text.chars().take(kept).chain(['…']).collect();
        }
    }

    fn width_of(&self, text: &str) -> f32 {
        let element = self.element(text, self.size.into());
        let svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg">{element}</svg>"#);
        let bounds = typeset(&svg).and_then(|tree| tree.root().abs_bounding_box());
        bounds.map_or(0.0, |bounds| bounds.width())
    }

    fn element(&self, text: &str, size: f32) -> String {
        let Self { weight, anchor, colour, .. } = self;
        // XML has no way to write the two non-characters.
        let text = text
            .replace('&', "&amp;")
            .replace('<', "&lt;")
            .replace('>', "&gt;")
            .replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
        format!(
            r#"<text font-size="{size}" font-weight="{weight}" text-anchor="{anchor}" fill="{colour}">{text}</text>"#
        )
    }
}
