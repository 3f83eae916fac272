//! Cuts a line of text into runs of one font and one direction. usvg tries the next font only while
//! each gives as many glyphs as the last, and gives up at the first letter that none has.

use unicode_width::UnicodeWidthChar;

use super::fonts;
use crate::text::direction::{Direction, DrawnLetter};
use crate::text::names::is_unprintable;

/// Makes the punctuation next to it read from the right.
const RIGHT_TO_LEFT_MARK: char = '\u{200f}';

/// The runs of a line, from left to right. Each holds its letters in the order that they are read.
pub fn runs(text: &str) -> Vec<String> {
    if text.is_ascii() {
        return vec![text.into()];
    }
    let letters = Vec::from_iter(text.chars().filter(|&letter| !is_needless(letter)));
    let fonts = fonts_of(&letters);
    let mut order = Direction::of(text).drawing_order(&letters);
    order.retain(|drawn| !is_unprintable(letters[drawn.index]));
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

/// The letters of a text that would be drawn as boxes.
pub fn letters_with_no_font(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&letter| {
        !fonts::has_font(letter) && !is_needless(letter) && !is_unprintable(letter)
    })
}

/// A skin tone, a keycap or the like that no font has. The letter before it does better alone.
fn is_needless(letter: char) -> bool {
    let is_ornament = letter.width() == Some(0) || ('\u{1f3fb}'..='\u{1f3ff}').contains(&letter);
    is_ornament && !is_unprintable(letter) && !fonts::has_font(letter)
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
