//! Cuts a line of text into runs of one font and one direction. usvg tries the next font only while
//! each gives as many glyphs as the last, and gives up at the first letter that none has.

use unicode_width::UnicodeWidthChar;

use super::fonts;
use crate::text::direction::{Direction, DrawnLetter};
use crate::text::names::is_direction_control;

/// Makes the punctuation next to it read from the right.
const RIGHT_TO_LEFT_MARK: char = '\u{200f}';

/// The runs of a line, from left to right. Each holds its letters in the order that they are read.
pub fn runs(text: &str) -> Vec<String> {
    if text.is_ascii() {
        return vec![text.into()];
    }
    let letters = Vec::from_iter(text.chars().filter(|&letter| !is_direction_control(letter)));
    let fonts = fonts_of(&letters);
    let order = Direction::of(text).drawing_order(&letters);
    let runs = order.chunk_by(|one, next| {
        one.is_right_to_left == next.is_right_to_left
            && fonts[one.index] == fonts[next.index]
            && one.index.abs_diff(next.index) == 1
    });
    let text_of = |run: &[DrawnLetter]| {
        let drawn = run.iter().map(|drawn| letters[drawn.index]);
        if run[0].is_right_to_left {
            [RIGHT_TO_LEFT_MARK]
                .into_iter()
                .chain(drawn.rev())
                .chain([RIGHT_TO_LEFT_MARK])
                .collect()
        } else {
            drawn.collect()
        }
    };
    runs.map(text_of).collect()
}

/// Each letter's fallback font, if it needs one. An accent or a joiner stays with its letter.
fn fonts_of(letters: &[char]) -> Vec<Option<usize>> {
    let mut font = None;
    let font_of = |&letter: &char| {
        if letter.width() != Some(0) {
            font = fonts::fallback(letter).map(|(number, _)| number);
        }
        font
    };
    letters.iter().map(font_of).collect()
}
