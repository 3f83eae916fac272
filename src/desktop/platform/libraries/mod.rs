//! Decks and tales as Bevy assets: the built-in ones embedded, and the player's own from their
//! folder, which are reloaded as their files change.

mod loader;
#[cfg(test)]
mod tests;
mod watch;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::asset::io::AssetSourceBuilder;
use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::asset::io::file::FileAssetReader;
use bevy::asset::{AssetPath, LoadState};
use bevy::prelude::*;

use self::loader::{Loader, Parsed, entry_of};
use self::watch::{SwapWatch, Watch};
use super::{HomeFolder, Redraw, Waker};
use crate::ron_file::FileError;
use crate::rules::Deck;
use crate::storage::{Home, Library, LibraryId, LibraryItem};
use crate::tales::Tale;

pub fn plugin(app: &mut App) {
    app.add_plugins((add_library::<Deck>, add_library::<Tale>));
}

/// Bevy wants its asset sources before its `AssetPlugin` is built.
pub fn register_sources(app: &mut App, home: &Home) {
    for name in [Deck::FOLDER, Tale::FOLDER] {
        let folder = home.0.join(name);
        // Only so that a modder finds it. Where it cannot be made, there is nothing in it to miss.
        std::fs::create_dir_all(&folder).ok();
        let source = AssetSourceBuilder::new(move || Box::new(FileAssetReader::new(&folder)));
        app.register_asset_source(name, source);
    }
}

/// Every deck, or every tale, as it was last read. It is empty until the first [`rescan`] is over.
#[derive(Resource)]
pub struct LoadedLibrary<K: LibraryItem>(pub Vec<LibraryEntry<K>>);

/// One file of a [`LoadedLibrary`], which may be broken.
pub struct LibraryEntry<K> {
    pub id: LibraryId,
    pub item: Result<Arc<K>, FileError>,
}

impl<K: LibraryItem> LoadedLibrary<K> {
    pub fn get(&self, id: &LibraryId) -> Option<&Result<Arc<K>, FileError>> {
        self.0.iter().find(|entry| entry.id == *id).map(|entry| &entry.item)
    }
}

/// The files that a library has, whether or not they have been read yet.
#[derive(Resource)]
pub struct LibraryFiles<K: LibraryItem> {
    library: Library<K>,
    /// One for each file, since one bad file would fail all of `load_folder`.
    handles: Vec<(LibraryId, Handle<Parsed<K>>)>,
    /// What else the folder holds, and why each is not read.
    pub left_out: Vec<FileError>,
    watch: Option<Watch>,
    swap_watch: Option<SwapWatch>,
    has_loaded: Arc<AtomicBool>,
    /// Whether the [`LoadedLibrary`] is out of date.
    has_changed: bool,
}

impl<K: LibraryItem> LibraryFiles<K> {
    pub fn contains(&self, id: &LibraryId) -> bool {
        self.handles.iter().any(|(known, _)| known == id)
    }

    /// Loads the files that are new, forgets those that are gone, and reloads any that `is_stale`.
    fn refresh(&mut self, server: &AssetServer, is_stale: impl Fn(&Path) -> bool) {
        let mut known: HashMap<_, _> = self.handles.drain(..).collect();
        for id in self.library.ids() {
            let (source, file) = match &id {
                LibraryId::BuiltIn(file) => ("embedded", PathBuf::from(file)),
                LibraryId::Own { folder, .. } => {
                    let main = K::main_file(&self.library.path_of(&id));
                    (*folder, main.strip_prefix(&self.library.folder).unwrap_or(&main).into())
                }
            };
            // Built from parts, since a parsed path would take a `#` in the name for a label.
            let path = AssetPath::from_path_buf(file).with_source(source);
            let handle = known.remove(&id);
            if handle.is_some()
                && source == K::FOLDER
                && is_stale(Path::new(&entry_of(path.path())))
            {
                server.reload(&path);
            }
            self.handles.push((id, handle.unwrap_or_else(|| server.load(path))));
        }
        self.left_out = self.library.left_out();
        self.has_changed = true;
    }

    /// For a folder that may be another one than before.
    fn start_afresh(&mut self, server: &AssetServer, waker: &Waker) {
        self.watch = Watch::over(&self.library.folder, waker.clone());
        self.refresh(server, |_| true);
    }
}

fn add_library<K: LibraryItem>(app: &mut App) {
    let loader = Loader::<K>::new(
        Library::new(app.world().resource::<HomeFolder>()),
        app.world().resource::<Waker>().clone(),
    );
    app.insert_resource(LoadedLibrary::<K>(Vec::new()));
    app.insert_resource(LibraryFiles::<K> {
        library: Library::new(app.world().resource::<HomeFolder>()),
        handles: Vec::new(),
        left_out: Vec::new(),
        watch: None,
        swap_watch: None,
        has_loaded: loader.has_loaded.clone(),
        has_changed: false,
    });
    app.init_asset::<Parsed<K>>().register_asset_loader(loader);
    for built_in in K::BUILT_IN {
        let registry = app.world().resource::<EmbeddedAssetRegistry>();
        registry.insert_asset(PathBuf::new(), Path::new(built_in.file), built_in.bytes);
    }
    app.add_systems(Update, (follow_folder::<K>, publish::<K>).chain());
}

/// Reads every file afresh, and from then on follows the folder.
pub fn rescan<K: LibraryItem>(
    server: Res<AssetServer>,
    waker: Res<Waker>,
    mut files: ResMut<LibraryFiles<K>>,
) {
    std::fs::create_dir_all(&files.library.folder).ok();
    files.swap_watch = SwapWatch::over(&files.library.folder, waker.clone());
    files.start_afresh(&server, &waker);
}

fn follow_folder<K: LibraryItem>(
    server: Res<AssetServer>,
    waker: Res<Waker>,
    mut files: ResMut<LibraryFiles<K>>,
) {
    if files.swap_watch.as_ref().is_some_and(SwapWatch::take_swapped) {
        files.start_afresh(&server, &waker);
    }
    let touched = files.watch.as_ref().map(Watch::take_touched).unwrap_or_default();
    if !touched.is_empty() {
        files.refresh(&server, |file| touched.iter().any(|touched| touched.starts_with(file)));
    }
}

/// Waits until every file is read, so that no list jumps about while it fills.
fn publish<K: LibraryItem>(
    server: Res<AssetServer>,
    assets: Res<Assets<Parsed<K>>>,
    mut events: MessageReader<AssetEvent<Parsed<K>>>,
    mut files: ResMut<LibraryFiles<K>>,
    mut loaded: ResMut<LoadedLibrary<K>>,
    mut redraw: ResMut<Redraw>,
) {
    files.has_changed |= files.has_loaded.swap(false, Ordering::Relaxed);
    files.has_changed |= events.read().count() > 0;
    if !files.has_changed {
        return;
    }
    redraw.request();
    let entries = files.handles.iter().map(|(id, handle)| {
        let item = match server.load_state(handle) {
            LoadState::Failed(error) => {
                Err(FileError::whole(id, format!("cannot be read: {error}")))
            }
            _ => assets.get(handle)?.0.clone(),
        };
        Some(LibraryEntry { id: id.clone(), item })
    });
    if let Some(entries) = entries.collect() {
        loaded.0 = entries;
        files.has_changed = false;
    }
}
