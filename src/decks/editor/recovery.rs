//! A copy of unsaved edits on disk, for when the program ends without asking about them.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::{Draft, DraftFile};
use crate::decks::format::{self, deck_from};
use crate::decks::pack::DeckFiles;
use crate::ron_file::{self, FileError, Node, decode, quoted};
use crate::rules::Deck;
use crate::storage::{FileFormat, FileKind, Home, SaveFile, field_lines};

const FORMAT: u64 = 1;
const DRAFT_FILE: FileFormat<Stored> = FileFormat::new(FileKind::Draft, 8, stored_from);

/// What a draft's file holds.
struct Stored {
    /// The name in `decks/` of the file that was being edited.
    file: Option<OsString>,
    /// The text that the edits began from, which has the author's comments.
    original: String,
    deck: Deck,
}

/// Edits that an earlier run left unsaved.
pub struct LeftDraft {
    pub draft: Result<Draft, FileError>,
    /// Held, so that no other window offers it too.
    pub file: SaveFile,
}

impl Draft {
    /// A job that lays the draft out as its file, which takes a moment for a large deck.
    pub fn recovery_text(&self) -> impl FnOnce() -> String + Send + use<> {
        let file = self.file().map(|id| id.file_name());
        let original = self.source.files.text.clone();
        let deck = self.deck.clone();
        move || {
            let mut fields = vec![format!("format: {FORMAT}")];
            fields.extend(file.map(|file| format!("file: {}", quoted(&file))));
            fields.push(format!("deck: {}", format::to_ron(&deck).replace('\n', "\n    ")));
            fields.push(format!("original: {}", quoted(&decode(&original))));
            field_lines(&fields) + "\n"
        }
    }

    /// One undo takes all of the recovered edits back.
    fn recover(home: &Home, path: &Path) -> Result<Self, FileError> {
        let name = path.display().to_string();
        let bytes = DRAFT_FILE.read_bytes(path)?;
        // The deck may be half made, so its problems are left for the editor to show.
        let Stored { file, original, mut deck } = match ron_file::read(&bytes, stored_from).value {
            Some(stored) => stored,
            None => DRAFT_FILE.parse(&name, &bytes)?,
        };
        let on_disk = file.as_ref().and_then(|file| DraftFile::open(home, file).ok());
        let others = on_disk.as_ref().map(|source| source.files.others.clone()).unwrap_or_default();
        let source = match on_disk.filter(|source| decode(&source.files.text) == original) {
            Some(unchanged) => unchanged,
            None => DraftFile {
                file,
                ..DraftFile::unsaved(DeckFiles { text: original.into(), others })?
            },
        };
        deck.adopt_pictures(&source.deck);
        let mut draft = Self::of(source);
        draft.change(None, |edited, _| *edited = deck);
        draft.source.check_file(home);
        Ok(draft)
    }
}

impl LeftDraft {
    /// The latest that no window has open.
    pub fn latest(home: &Home) -> Option<Self> {
        let drafts = home.drafts();
        drafts.latest_saves().into_iter().find_map(|path| {
            let file = SaveFile::claim(&drafts, &path).ok()?;
            Some(Self { draft: Draft::recover(home, &path), file })
        })
    }
}

fn stored_from(node: Node) -> Option<Stored> {
    let fields =
        node.fields("draft")?.format(FORMAT)?.only(&["format", "file", "deck", "original"]);
    let file = fields.optional("file", |file| file.parse::<PathBuf>("a file's name"));
    Some(Stored {
        file: file.and_then(|file| file.file_name().map(OsString::from)),
        original: fields.require("original")?.parse("text")?,
        deck: deck_from(fields.require("deck")?)?,
    })
}
