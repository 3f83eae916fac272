//! Decks and tales as Bevy assets: the built-in ones embedded, and the player's own from their
//! folder, which are reloaded as their files change.

mod kinds;
mod loader;
#[cfg(test)]
mod tests;
mod watch;

use std::collections::HashMap;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::asset::io::AssetSourceBuilder;
use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::asset::io::file::FileAssetReader;
use bevy::asset::{AssetPath, LoadState};
use bevy::prelude::*;

use self::kinds::{Decks, Kind, Origin, Tales};
use self::loader::{Loader, Parsed};
use self::watch::Watch;
use super::clock::{Redraw, Waker};
use crate::desktop::navigation::HomeFolder;
use crate::ron_file::FileError;
use crate::storage::Home;

pub fn register_sources(app: &mut App, home: &Home) {
    for name in [Decks::FOLDER, Tales::FOLDER] {
        let folder = home.0.join(name);
        // Only so that a modder finds it. Where it cannot be made, there is nothing in it to miss.
        std::fs::create_dir_all(&folder).ok();
        app.register_asset_source(
            name,
            AssetSourceBuilder::new(move || Box::new(FileAssetReader::new(&folder))),
        );
    }
}

pub fn plugin(app: &mut App) {
    add::<Decks>(app);
    add::<Tales>(app);
}

fn add<K: Kind>(app: &mut App) {
    let (waker, has_loaded) =
        (app.world().resource::<Waker>().clone(), Arc::<AtomicBool>::default());
    app.insert_resource(Stock::<K> {
        handles: Vec::new(),
        watch: None,
        has_loaded: has_loaded.clone(),
        is_due: false,
    });
    app.init_asset::<Parsed<K>>().register_asset_loader(Loader::<K> {
        waker,
        has_loaded,
        kind: PhantomData,
    });
    for built_in in K::BUILT_IN {
        let registry = app.world().resource::<EmbeddedAssetRegistry>();
        registry.insert_asset(PathBuf::new(), Path::new(built_in.file), built_in.bytes);
    }
    app.add_observer(rescan::<K>).add_systems(Update, (follow_folder::<K>, shelve::<K>).chain());
}

#[derive(Resource)]
struct Stock<K: Kind> {
    /// One for each file, since one bad file would fail all of `load_folder`.
    handles: Vec<(K::Id, Handle<Parsed<K>>)>,
    watch: Option<Watch>,
    has_loaded: Arc<AtomicBool>,
    /// Whether the shelf is out of date.
    is_due: bool,
}

impl<K: Kind> Stock<K> {
    /// Loads the files that are new, forgets those that are gone, and reloads any that `is_stale`.
    fn refresh(&mut self, home: &Home, server: &AssetServer, is_stale: impl Fn(&Path) -> bool) {
        let mut known: HashMap<_, _> = self.handles.drain(..).collect();
        for id in K::all(home) {
            // Built from parts, since a parsed path would take a `#` in the name for a label.
            let (path, is_own) = match K::origin(&id) {
                Origin::BuiltIn(file) => {
                    (AssetPath::from_path_buf(file.into()).with_source("embedded"), false)
                }
                Origin::Own(file) => {
                    (AssetPath::from_path_buf(file.into()).with_source(K::FOLDER), true)
                }
            };
            let handle = known.remove(&id);
            if handle.is_some() && is_own && is_stale(path.path()) {
                server.reload(&path);
            }
            self.handles.push((id, handle.unwrap_or_else(|| server.load(path))));
        }
        self.is_due = true;
    }
}

/// The watch is set anew, since the folder may have been replaced.
fn rescan<K: Kind>(
    _: On<K::Rescan>,
    (folder, server, waker): (Res<HomeFolder>, Res<AssetServer>, Res<Waker>),
    mut stock: ResMut<Stock<K>>,
) {
    stock.watch = Watch::over(&folder.0.0.join(K::FOLDER), waker.clone());
    stock.refresh(&folder, &server, |_| true);
}

fn follow_folder<K: Kind>(
    folder: Res<HomeFolder>,
    server: Res<AssetServer>,
    mut stock: ResMut<Stock<K>>,
) {
    let touched = stock.watch.as_ref().map(Watch::take_touched).unwrap_or_default();
    if !touched.is_empty() {
        stock.refresh(&folder, &server, |file| touched.iter().any(|touched| touched == file));
    }
}

/// All at once, so that no list jumps about while it fills.
fn shelve<K: Kind>(
    mut commands: Commands,
    (server, assets): (Res<AssetServer>, Res<Assets<Parsed<K>>>),
    mut events: MessageReader<AssetEvent<Parsed<K>>>,
    (mut stock, mut redraw): (ResMut<Stock<K>>, ResMut<Redraw>),
) {
    stock.is_due |= stock.has_loaded.swap(false, Ordering::Relaxed) | (events.read().count() > 0);
    if !stock.is_due {
        return;
    }
    redraw.request();
    let shelved = stock.handles.iter().map(|(id, handle)| {
        let item = match server.load_state(handle) {
            LoadState::Failed(error) => {
                Err(FileError::whole(id, format!("cannot be read: {error}")))
            }
            _ => assets.get(handle)?.0.clone(),
        };
        Some((id.clone(), item))
    });
    if let Some(all) = shelved.collect() {
        K::shelve(&mut commands, all);
        stock.is_due = false;
    }
}
