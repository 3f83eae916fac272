//! Noto Sans and Noto Emoji, and the system's fonts for the scripts that those lack.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use skrifa::{FontRef, MetadataProvider};
use usvg::fontdb::{Database, Style};
use usvg::{Font, FontData, FontKey, FontResolver};

/// One font face, in memory.
#[derive(Clone, Copy)]
pub struct Face {
    pub bytes: &'static [u8],
    /// Which face, where the file holds several.
    pub index: u32,
}

const NOTO: [Face; 2] =
    [Face { bytes: notosans::REGULAR_TTF, index: 0 }, Face { bytes: notosans::BOLD_TTF, index: 0 }];

/// In outline, so that it prints. A system's own emoji are mostly bitmaps.
const EMOJI: Face = Face { bytes: epaint_default_fonts::NOTO_EMOJI_REGULAR, index: 0 };

/// Listed only when a letter is first missed, since that takes a moment.
static INSTALLED: LazyLock<Database> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
});

static FALLBACKS: LazyLock<Mutex<Fallbacks>> = LazyLock::new(Mutex::default);

#[derive(Default)]
struct Fallbacks {
    faces: Vec<Face>,
    /// Each missed letter's index among the faces, so that none is searched for twice.
    indices: HashMap<char, Option<usize>>,
}

impl Fallbacks {
    fn index_of(&mut self, letter: char) -> Option<usize> {
        *self.indices.entry(letter).or_insert_with(|| {
            self.faces.iter().position(|face| draws(face.bytes, face.index, letter)).or_else(|| {
                let emoji = Some(EMOJI).filter(|emoji| draws(emoji.bytes, emoji.index, letter));
                self.faces.push(emoji.or_else(|| installed_face(letter))?);
                Some(self.faces.len() - 1)
            })
        })
    }
}

fn draws(bytes: &[u8], index: u32, letter: char) -> bool {
    FontRef::from_index(bytes, index).is_ok_and(|font| {
        font.charmap().map(letter).is_some_and(|glyph| font.outline_glyphs().get(glyph).is_some())
    })
}

fn installed_face(letter: char) -> Option<Face> {
    let mut faces: Vec<_> = INSTALLED.faces().collect();
    faces.sort_by_key(|face| {
        let is_sans = face.post_script_name.contains("Sans");
        (face.style != Style::Normal, face.weight.0.abs_diff(400), face.monospaced, !is_sans)
    });
    faces.into_iter().find_map(|face| {
        INSTALLED.with_face_data(face.id, |bytes, index| {
            // Kept for good, as our own fonts are.
            draws(bytes, index, letter).then(|| Face { bytes: bytes.to_vec().leak(), index })
        })?
    })
}

/// The face for a letter that Noto Sans lacks, and a number that tells it from others.
pub fn fallback(letter: char) -> Option<(usize, Face)> {
    if is_in_noto_sans(letter) {
        return None;
    }
    let mut fallbacks = FALLBACKS.lock().unwrap_or_else(PoisonError::into_inner);
    fallbacks.index_of(letter).map(|index| (index, fallbacks.faces[index]))
}

fn is_in_noto_sans(letter: char) -> bool {
    letter.is_ascii() || draws(NOTO[0].bytes, 0, letter)
}

pub(super) fn has_font(letter: char) -> bool {
    is_in_noto_sans(letter) || fallback(letter).is_some()
}

/// Sets every family in Noto Sans, regular or bold.
pub struct Fonts;

impl FontResolver for Fonts {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        Some(FontKey(u64::from(font.weight() > 500)))
    }

    fn select_fallback(&self, letter: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        fallback(letter).map(|(index, _)| FontKey((NOTO.len() + index) as u64))
    }

    fn load(&self, FontKey(key): FontKey) -> Option<FontData> {
        let fallbacks = FALLBACKS.lock().unwrap_or_else(PoisonError::into_inner);
        let face = NOTO.iter().chain(&fallbacks.faces).nth(key as usize)?;
        Some(FontData { data: Arc::new(face.bytes), index: face.index })
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn accented_cyrillic_and_greek_names_need_no_system_font() {
        for letter in "Zoë Łucja Đặng Çağrı Жанна Їжак Ελένη Ώρα".chars() {
            assert!(super::NOTO.iter().all(|face| super::draws(face.bytes, 0, letter)), "{letter}");
        }
    }
}
