//! Text in drawings: escaped, and made to fit.

use std::sync::Arc;

use resvg::usvg::{Font, FontData, FontKey, FontResolver, Options, Resolvers, Tree};

use super::palette::{INK, Rgb};

/// Below this share of its size, anything but a number is cut short instead of shrunk further.
const SMALLEST_SHRINK: f32 = 0.7;

/// Noto Sans, regular and bold, whatever family is asked for.
struct Fonts;

impl FontResolver for Fonts {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        Some(FontKey(u64::from(font.weight() > 500)))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, FontKey(key): FontKey) -> Option<FontData> {
        let bytes = *[notosans::REGULAR_TTF, notosans::BOLD_TTF].get(key as usize)?;
        Some(FontData { data: Arc::new(bytes), index: 0 })
    }
}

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
        Self {
            text: text.to_string(),
            size,
            weight: "normal",
            anchor: "start",
            colour: INK,
            room: None,
        }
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
            if shrink >= SMALLEST_SHRINK || is_number || kept <= 1 {
                return self.element(&text, size * shrink);
            }
            kept = ((kept as f32 * shrink / SMALLEST_SHRINK) as usize).clamp(1, kept - 1);
            text = self.text.chars().take(kept).chain(['…']).collect();
        }
    }

    fn width_of(&self, text: &str) -> f32 {
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg">{}</svg>"#,
            self.element(text, self.size.into())
        );
        typeset(&svg)
            .and_then(|tree| tree.root().abs_bounding_box())
            .map_or(0.0, |bounds| bounds.width())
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
