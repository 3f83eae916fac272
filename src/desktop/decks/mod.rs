//! Decks as Bevy assets: the built-in ones embedded, and the player's own from their folder, which
//! are reloaded as their files change.

#[cfg(test)]
mod tests;
mod watch;

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use bevy::{
    asset::{
        AssetLoader, AssetPath, AsyncReadExt, LoadContext, LoadState,
        io::{AssetSourceBuilder, Reader, embedded::EmbeddedAssetRegistry, file::FileAssetReader},
    },
    prelude::*,
};

use self::watch::Watch;
use super::state::{Alarm, Awake, Folder, RescanDecks, Shelf, ShelvedDeck};
use crate::{
    files::{
        Home, deck,
        library::{BUILT_IN, DeckId},
    },
    rules::Deck,
    text::FileError,
};

const OWN_DECKS: &str = "decks";

pub fn register_source(app: &mut App, home: &Home) {
    let folder = home.decks();
    // Only so that a modder finds it. Where it cannot be made, there are no decks in it to miss.
    std::fs::create_dir_all(&folder).ok();
    app.register_asset_source(
        OWN_DECKS,
        AssetSourceBuilder::new(move || Box::new(FileAssetReader::new(&folder))),
    );
}

pub fn plugin(app: &mut App) {
    let (alarm, has_loaded) = (app.world().resource::<Alarm>().clone(), HasLoaded::default());
    app.insert_resource(has_loaded.clone());
    let loader = DeckLoader { alarm, has_loaded };
    app.init_asset::<DeckAsset>().register_asset_loader(loader).init_resource::<Handles>();
    for deck in BUILT_IN {
        app.world().resource::<EmbeddedAssetRegistry>().insert_asset(
            PathBuf::new(),
            Path::new(deck.file),
            deck.bytes,
        );
    }
    app.add_observer(rescan);
    app.add_systems(Update, (follow_folder.run_if(resource_exists::<Watch>), shelve_decks).chain());
}

/// A broken deck is an asset too, since a reload that failed would leave the old one in place.
#[derive(Asset, TypePath)]
struct DeckAsset(Result<Arc<Deck>, FileError>);

#[derive(TypePath)]
struct DeckLoader {
    alarm: Alarm,
    has_loaded: HasLoaded,
}

/// Set as a load ends. Its asset lands a few frames later, so the window must not sleep yet.
#[derive(Resource, Clone, Default)]
struct HasLoaded(Arc<AtomicBool>);

impl AssetLoader for DeckLoader {
    type Asset = DeckAsset;
    type Settings = ();
    type Error = std::io::Error;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        (): &(),
        context: &mut LoadContext<'_>,
    ) -> std::io::Result<DeckAsset> {
        let mut bytes = Vec::new();
        reader.take(deck::SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes).await?;
        let file = DeckId::own(context.path().path()).to_string();
        let deck = deck::parse(&file, &bytes).map(Arc::new);
        self.has_loaded.0.store(true, Ordering::Relaxed);
        self.alarm.ring();
        Ok(DeckAsset(deck))
    }
}

/// One for each file, since one bad file would fail all of `load_folder`.
#[derive(Resource, Default)]
struct Handles(Vec<(DeckId, Handle<DeckAsset>)>);

impl Handles {
    /// Loads the files that are new, forgets those that are gone, and reloads any that `is_stale`.
    fn refresh(&mut self, home: &Home, server: &AssetServer, is_stale: impl Fn(&Path) -> bool) {
        let mut known: HashMap<_, _> = self.0.drain(..).collect();
        for id in DeckId::all(home) {
            // Built from parts, since a parsed path would take a `#` in the name for a label.
            let path = match &id {
                DeckId::BuiltIn(file) => {
                    AssetPath::from_path_buf(file.into()).with_source("embedded")
                }
                DeckId::Own(file) => AssetPath::from_path_buf(file.into()).with_source(OWN_DECKS),
            };
            let handle = known.remove(&id).inspect(|_| {
                if matches!(id, DeckId::Own(_)) && is_stale(path.path()) {
                    server.reload(&path);
                }
            });
            self.0.push((id, handle.unwrap_or_else(|| server.load(path))));
        }
    }
}

/// The watch is set anew, since the folder may have been replaced.
fn rescan(
    _: On<RescanDecks>,
    mut commands: Commands,
    (folder, server, alarm): (Res<Folder>, Res<AssetServer>, Res<Alarm>),
    mut handles: ResMut<Handles>,
) {
    if let Some(watch) = Watch::over(&folder.decks(), alarm.clone()) {
        commands.insert_resource(watch);
    }
    handles.refresh(&folder, &server, |_| true);
}

fn follow_folder(
    (watch, folder, server): (Res<Watch>, Res<Folder>, Res<AssetServer>),
    mut handles: ResMut<Handles>,
) {
    let touched = watch.take_touched();
    if !touched.is_empty() {
        handles.refresh(&folder, &server, |file| touched.iter().any(|touched| touched == file));
    }
}

/// All at once, so that no list jumps about while it fills.
fn shelve_decks(
    (server, decks, handles): (Res<AssetServer>, Res<Assets<DeckAsset>>, Res<Handles>),
    mut events: MessageReader<AssetEvent<DeckAsset>>,
    (mut shelf, mut awake): (ResMut<Shelf>, ResMut<Awake>),
    has_loaded: Res<HasLoaded>,
    mut is_due: Local<bool>,
) {
    *is_due |= has_loaded.0.swap(false, Ordering::Relaxed);
    *is_due |= events.read().count() > 0 || handles.is_changed();
    if !*is_due {
        return;
    }
    awake.stir();
    let shelved = handles.0.iter().map(|(id, handle)| {
        let deck = match server.load_state(handle) {
            LoadState::Failed(error) => {
                Err(FileError::whole(id, format!("cannot be read: {error}")))
            }
            _ => decks.get(handle)?.0.clone(),
        };
        Some(ShelvedDeck { id: id.clone(), deck })
    });
    if let Some(shelved) = shelved.collect() {
        (shelf.0, *is_due) = (shelved, false);
    }
}
