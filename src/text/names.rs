//! When two names are one, and which characters hide or disguise text.

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_width::UnicodeWidthChar;

/// A blank Braille cell and a Hangul filler: they take room and draw nothing, but are not spaces.
const BLANK_LETTERS: [char; 2] = ['\u{2800}', '\u{115f}'];

/// What is left of a name without its case, its spacing, its invisible characters, and the way
/// that its accents were typed.
pub fn name_key(name: &str) -> String {
    let is_seen = |&letter: &char| letter.width() != Some(0) || is_combining_mark(letter);
    let folded: String = name.nfkc().filter(is_seen).default_case_fold().nfkc().collect();
    Vec::from_iter(folded.split_whitespace()).join(" ")
}

pub fn is_same_name(one: &str, other: &str) -> bool {
    name_key(one) == name_key(other)
}

/// Whether nothing of a text would be seen.
pub fn is_blank(text: &str) -> bool {
    text.chars().all(|letter| {
        letter.is_whitespace() || letter.width() == Some(0) || BLANK_LETTERS.contains(&letter)
    })
}

/// Whether a character changes the direction of all the text after it, as U+202E does.
pub fn is_direction_control(letter: char) -> bool {
    matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether a terminal would obey a character instead of showing it. No text field takes one.
pub fn is_unprintable(letter: char) -> bool {
    letter.is_control() || is_direction_control(letter) || matches!(letter, '\u{2028}' | '\u{2029}')
}

/// A name as a new game takes it, though it may come from an old file.
pub fn tidied(name: &str) -> String {
    name.replace(is_unprintable, "").trim().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_a_reader_would_take_for_one_are_one() {
        for (one, other) in [
            ("Ann", "ann"),
            ("Ann", " ANN\u{a0}"),
            ("Ann", "A\u{200b}nn\u{202e}"),
            ("Ann Lee", "Ann  Lee"),
            ("Ann", "Ａｎｎ"),
            ("Zoë", "ZOE\u{308}"),
            ("Straße", "STRASSE"),
            ("Σοφοκλής", "ΣΟΦΟΚΛΉΣ"),
            ("한", "\u{1112}\u{1161}\u{11ab}"),
        ] {
            assert!(is_same_name(one, other), "{one} and {other}");
        }
        for (one, other) in [("Zoë", "Zoe"), ("Ann", "An n"), ("한", "하"), ("कु", "क")] {
            assert!(!is_same_name(one, other), "{one} and {other}");
        }
    }

    #[test]
    fn a_name_is_blank_unless_something_of_it_is_drawn() {
        let unseen =
            "\u{200b} \u{feff}\u{2060}\u{202e}\u{ad}\u{3164}\u{2800}\u{115f}\u{fe0f}\u{3000}";
        assert!(is_blank("") && is_blank(unseen));
        assert!(["\u{200b}a", ".", "🌰", "ש"].into_iter().all(|name| !is_blank(name)));
    }
}
