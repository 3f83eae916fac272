//! Text in drawings: escaped, and made to fit.

use unicode_width::UnicodeWidthStr;
use usvg::{Options, Resolvers, Tree};

use super::fonts::Fonts;
use super::palette::{INK, Rgb};
use super::text_runs::runs;
use crate::text::names::is_blank;

/// Text that is too wide shrinks to this share of its size, then narrows to this share of its
/// width, and only then is cut short. A number is never cut.
const SMALLEST_SHRINK: f32 = 0.72;
const NARROWEST: f32 = 0.58;

/// In ems. Measuring each line would be slow, and one that comes out too wide is shrunk to fit.
const MEAN_LETTER_WIDTH: f32 = 0.5;

/// A word in pieces that each fit a line, since some scripts have no spaces.
fn pieces(word: &str, columns: usize) -> Vec<String> {
    let mut pieces = vec![String::new()];
    for letter in word.chars() {
        match pieces.last_mut() {
            Some(piece) if piece.width() < columns => piece.push(letter),
            _ => pieces.push(letter.into()),
        }
    }
    pieces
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
    anchor: Anchor,
    colour: Rgb,
    room: Option<u16>,
}

/// Which part of a label stands at its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Anchor {
    Start,
    Middle,
    End,
}

impl Label {
    pub fn new(text: impl ToString, size: u16) -> Self {
        let text = text.to_string();
        Self { text, size, weight: "normal", anchor: Anchor::Start, colour: INK, room: None }
    }

    pub fn bold(text: impl ToString, size: u16) -> Self {
        Self { weight: "bold", ..Self::new(text, size) }
    }

    /// As lines of at most `width`, broken between words. What is past `most_lines` joins the last.
    pub fn wrapped(self, width: f32, most_lines: usize) -> Vec<Self> {
        let columns = (width / (MEAN_LETTER_WIDTH * f32::from(self.size))) as usize;
        let mut lines: Vec<String> = Vec::new();
        for word in self.text.split_whitespace().flat_map(|word| pieces(word, columns)) {
            let is_last = lines.len() == most_lines;
            match lines.last_mut() {
                Some(line) if is_last || line.width() + word.width() < columns => {
                    line.push(' ');
                    line.push_str(&word);
                }
                _ => lines.push(word),
            }
        }
        lines.into_iter().map(|text| Self { text, ..self.clone() }.fit(width)).collect()
    }

    pub fn centred(self) -> Self {
        Self { anchor: Anchor::Middle, ..self }
    }

    pub fn ending(self) -> Self {
        Self { anchor: Anchor::End, ..self }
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
        let is_number =
            text.chars().all(|character| character.is_ascii_digit() || character == '−');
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
        svg_width(&self.element(text, self.size.into()))
    }

    fn element(&self, text: &str, size: f32) -> String {
        let (anchor, share_before) = match self.anchor {
            Anchor::Start => ("start", 0.0),
            Anchor::Middle => ("middle", 0.5),
            Anchor::End => ("end", 1.0),
        };
        let runs = runs(text);
        if let [only] = &runs[..] {
            return self.run(only, size, &format!(r#"text-anchor="{anchor}""#));
        }
        let run_at =
            |run: &str, x: f32| self.run(run, size, &format!(r#"x="{x}" xml:space="preserve""#));
        let width = |run: &str| svg_width(&run_at(run, 0.0));
        // Spaces alone draw nothing, so they are measured between two bars.
        let advance = |run: &String| {
            if is_blank(run) { width(&format!("|{run}|")) - width("||") } else { width(run) }
        };
        let widths = Vec::from_iter(runs.iter().map(advance));
        let mut x = -share_before * widths.iter().sum::<f32>();
        let mut elements = String::new();
        for (run, width) in runs.iter().zip(widths) {
            elements += &run_at(run, x);
            x += width;
        }
        elements
    }

    fn run(&self, text: &str, size: f32, placing: &str) -> String {
        let Self { weight, colour, .. } = self;
        // XML has no way to write the two non-characters.
        let text = text
            .replace('&', "&amp;")
            .replace('<', "&lt;")
            .replace('>', "&gt;")
            .replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
        format!(
            r#"<text font-size="{size}" font-weight="{weight}" {placing} fill="{colour}">{text}</text>"#
        )
    }
}

fn svg_width(elements: &str) -> f32 {
    let svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg">{elements}</svg>"#);
    let bounds = typeset(&svg).and_then(|tree| tree.root().abs_bounding_box());
    bounds.map_or(0.0, |bounds| bounds.width())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many of a label's glyphs are boxes.
    fn boxes(text: &str) -> usize {
        let elements = Label::new(text, 20).to_svg();
        let tree = typeset(&format!(r#"<svg xmlns="http://www.w3.org/2000/svg">{elements}</svg>"#));
        let tree = tree.unwrap();
        let texts = tree.root().children().iter().filter_map(|node| match node {
            usvg::Node::Text(text) => Some(text),
            _ => None,
        });
        let spans = texts.flat_map(|text| text.layouted());
        spans.flat_map(|span| &span.positioned_glyphs).filter(|glyph| glyph.id.0 == 0).count()
    }

    #[test]
    fn a_letter_with_no_font_or_a_ligature_spoils_no_other_letter() {
        let unassigned = '\u{50000}';
        assert_eq!(boxes(&format!("{unassigned} 🌰 oak 🌲")), 1);
        assert_eq!(boxes("Affine 🌰\u{fe0f} fir 👍🏽\u{2028}"), 0);
    }

    #[test]
    fn a_space_between_two_fonts_keeps_its_width() {
        let width = |text| Label::new("", 20).width_of(text);
        assert!(width("🌰 🌰") > width("🌰🌰") + 3.0);
    }
}
