//! The order in which to draw a line that holds Hebrew, Arabic or another right-to-left script.

use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

use super::names::{is_direction_control, tidied};

/// A text reads from the right if it has this many such letters for each of the others. One name in
/// an English sentence never has.
const RIGHT_TO_LEFT_MAJORITY: usize = 9;

/// Unicode's brackets for text that has a direction of its own.
const ISOLATE_START: char = '\u{2068}';
const ISOLATE_END: char = '\u{2069}';

/// The way that a whole text reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    LeftToRight,
    RightToLeft,
}

/// One letter's place in a line, as it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrawnLetter {
    /// Its index in the line as it is stored.
    pub index: usize,
    pub is_right_to_left: bool,
}

pub fn is_right_to_left(letter: char) -> bool {
    !letter.is_ascii() && matches!(bidi_class(letter), BidiClass::R | BidiClass::AL)
}

/// A name for a drawing's label, which reads there as it does alone, digits and punctuation too.
pub fn isolated(name: &str) -> String {
    if name.contains(is_right_to_left) {
        format!("{ISOLATE_START}{}{ISOLATE_END}", tidied(name))
    } else {
        name.into()
    }
}

/// Each letter, with whether it is part of an [`isolated`] name.
fn with_isolation(letters: impl Iterator<Item = char>) -> impl Iterator<Item = (char, bool)> {
    letters.scan(false, |is_open, letter| {
        let is_isolated = *is_open || letter == ISOLATE_START;
        *is_open = is_isolated && letter != ISOLATE_END;
        Some((letter, is_isolated))
    })
}

impl Direction {
    pub fn of(text: &str) -> Self {
        let own = || with_isolation(text.chars()).filter(|&(_, is_isolated)| !is_isolated);
        let from_right = own().filter(|&(letter, _)| is_right_to_left(letter)).count();
        let from_left = own().filter(|&(letter, _)| bidi_class(letter) == BidiClass::L).count();
        if from_right > RIGHT_TO_LEFT_MAJORITY * from_left {
            Self::RightToLeft
        } else {
            Self::LeftToRight
        }
    }

    /// A line's letters from left to right, by the Unicode bidirectional algorithm.
    pub fn drawing_order(self, line: &[char]) -> Vec<DrawnLetter> {
        let letters = with_isolation(line.iter().copied());
        let text =
            String::from_iter(letters.map(|(letter, is_isolated)| {
                if is_isolated { letter } else { self.stand_in(letter) }
            }));
        let base = if self == Self::RightToLeft { Level::rtl() } else { Level::ltr() };
        let levels =
            ParagraphBidiInfo::new(&text, Some(base)).reordered_levels_per_char(0..text.len());
        let drawn = |index: usize| DrawnLetter { index, is_right_to_left: levels[index].is_rtl() };
        ParagraphBidiInfo::reorder_visual(&levels).into_iter().map(drawn).collect()
    }

    /// In our own sentences, a comma or a score after a name belongs to the English, and must not
    /// be drawn into the name. Nor may a name turn the rest of the sentence round.
    fn stand_in(self, letter: char) -> char {
        match letter {
            _ if is_direction_control(letter) => '\u{200b}',
            '0'..='9' | ',' | ':' | ';' | '·' | '&' if self == Self::LeftToRight => 'a',
            _ => letter,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Capitals stand for Hebrew letters, so that the cases can be read in any editor.
    fn drawn(stored: &str) -> String {
        let hebrew = |letter: char| match letter {
            'A'..='Z' => char::from_u32(u32::from('א') + u32::from(letter) - 65).unwrap(),
            _ => letter,
        };
        let line = Vec::from_iter(stored.chars().map(hebrew));
        let order = Direction::of(&String::from_iter(&line)).drawing_order(&line);
        order.into_iter().filter_map(|letter| stored.chars().nth(letter.index)).collect()
    }

    #[test]
    fn a_name_reads_from_the_right_within_a_sentence_that_reads_from_the_left() {
        for (stored, expected) in [
            ("SARA LEVI", "IVEL ARAS"),
            ("SARA LEVI wins!", "IVEL ARAS wins!"),
            ("SARA LEVI, NUR ALI and hazel", "IVEL ARAS, ILA RUN and hazel"),
            ("SARA LEVI: 12 nuts", "IVEL ARAS: 12 nuts"),
            ("SARA 12", "12 ARAS"),
            ("\u{202e}ann wins", "\u{202e}ann wins"),
            ("blue 1 · \u{2068}ETZ 2!\u{2069}", "blue 1 · \u{2068}!2 ZTE\u{2069}"),
            ("", ""),
        ] {
            assert_eq!(drawn(stored), expected);
        }
    }
}
