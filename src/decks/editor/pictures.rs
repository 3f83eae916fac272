//! Adds a picture from anywhere on the computer to the deck being edited.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use super::Draft;
use crate::decks::pack::MOST_BYTES;
use crate::decks::pack::pictures::{self, Origin};
use crate::ron_file::FileError;
use crate::rules::{PictureFile, PictureUse};

impl Draft {
    /// Reads a picture for the deck to name. It is copied into the pack when the deck is saved.
    pub fn add_picture(
        &mut self,
        path: &Path,
        usage: PictureUse,
    ) -> Result<PictureFile, FileError> {
        let refuse = |cause: String| FileError::whole(path.display(), cause);
        let mut bytes = Vec::new();
        let read =
            File::open(path).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes));
        read.map_err(|cause| refuse(format!("cannot be read: {cause}")))?;
        if bytes.len() as u64 > MOST_BYTES {
            return Err(refuse("is larger than a whole pack may be".into()));
        }
        let bytes: Arc<[u8]> = bytes.into();
        let image = pictures::load(bytes.clone(), usage, Origin::Modder);
        let image = image.map_err(|fault| refuse(format!("this picture {fault}")))?;
        let name = self.name_for(path, &bytes);
        self.added_pictures.insert(name.clone(), bytes);
        Ok(PictureFile { path: name, image: Some(image) })
    }

    /// Its own name in plain letters, which any system allows, unless another picture has that.
    fn name_for(&self, path: &Path, bytes: &Arc<[u8]>) -> String {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
        let words = stem.split(|letter: char| !letter.is_ascii_alphanumeric());
        let words = Vec::from_iter(words.filter(|word| !word.is_empty()).take(6));
        let stem: String = words.join("-").chars().take(60).collect();
        let ending = if bytes.starts_with(b"\x89PNG") { "png" } else { "svg" };
        let names = (1..).map(|number| match number {
            1 if !stem.is_empty() => format!("{stem}.{ending}"),
            _ if stem.is_empty() => format!("picture-{number}.{ending}"),
            _ => format!("{stem}-{number}.{ending}"),
        });
        let is_free = |name: &String| {
            let known = self.added_pictures.get(name).cloned().or(self.source.files.find(name));
            known.is_none_or(|known| known == *bytes)
        };
        names.into_iter().find(is_free).expect("there is no end to the names")
    }
}
