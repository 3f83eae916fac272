//! Bevy's way into the very function that the commands read a file with.

use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, LoadContext};
use bevy::prelude::*;

use crate::desktop::platform::Waker;
use crate::ron_file::FileError;
use crate::storage::{Library, LibraryId, LibraryItem};

/// A file as an asset. A broken one is too, since a failed reload would leave the old one in place.
#[derive(Asset)]
pub struct Parsed<K: LibraryItem>(pub Result<Arc<K>, FileError>);

/// The asset loader for one kind of file.
pub struct Loader<K> {
    waker: Waker,
    /// Set as a load ends. Its asset lands a few frames later, so the window must not sleep yet.
    pub has_loaded: Arc<AtomicBool>,
    library: Library<K>,
}

/// The file or the pack's folder that a path within a library's folder belongs to.
pub fn entry_of(path: &Path) -> OsString {
    path.iter().next().unwrap_or_default().into()
}

/// Deriving `TypePath` would ask it of `Deck` and `Tale`, which know nothing of Bevy.
macro_rules! type_path {
    ($($name:ident),*) => {$(
        impl<K: LibraryItem> TypePath for $name<K> {
            fn type_path() -> &'static str {
                std::any::type_name::<Self>()
            }

            fn short_type_path() -> &'static str {
                Self::type_path()
            }
        }
    )*};
}
type_path!(Parsed, Loader);

impl<K> Loader<K> {
    pub fn new(library: Library<K>, waker: Waker) -> Self {
        Self { waker, has_loaded: default(), library }
    }
}

impl<K: LibraryItem> AssetLoader for Loader<K> {
    type Asset = Parsed<K>;
    type Settings = ();
    type Error = std::io::Error;

    async fn load(
        &self,
        _: &mut dyn Reader,
        (): &(),
        context: &mut LoadContext<'_>,
    ) -> std::io::Result<Parsed<K>> {
        // A pack is more files than the one that Bevy has opened, so the library reads it.
        let file = entry_of(context.path().path());
        let id = match context.path().source().as_str() {
            Some("embedded") => LibraryId::BuiltIn(file.to_string_lossy().into()),
            _ => LibraryId::own::<K>(file),
        };
        let item = self.library.open(&id).map_err(|error| {
            let within = Path::new(&error.file).strip_prefix(&self.library.folder);
            let file =
                within.map_or(id.to_string(), |file| format!("{}/{}", K::FOLDER, file.display()));
            FileError { file, ..error }
        });
        self.has_loaded.store(true, Ordering::Relaxed);
        self.waker.wake();
        Ok(Parsed(item.map(Arc::new)))
    }
}
