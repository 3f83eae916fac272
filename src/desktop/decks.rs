//! Decks as Bevy assets: the built-in ones embedded, and the player's own from their folder.

use std::path::{Path, PathBuf};

use bevy::{
    asset::{
        AssetLoadError, AssetLoader, AssetPath, AsyncReadExt, LoadContext, LoadState,
        io::{AssetSourceBuilder, Reader, embedded::EmbeddedAssetRegistry, file::FileAssetReader},
    },
    prelude::*,
};

use super::state::{Awake, Folder, RescanDecks, Shelf, ShelvedDeck};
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
    app.init_asset::<DeckAsset>().register_asset_loader(DeckLoader).init_resource::<Loading>();
    for deck in BUILT_IN {
        app.world().resource::<EmbeddedAssetRegistry>().insert_asset(
            PathBuf::new(),
            Path::new(deck.file),
            deck.bytes,
        );
    }
    app.add_observer(load_decks).add_systems(Update, shelve_decks);
}

#[derive(Asset, TypePath)]
struct DeckAsset(Deck);

#[derive(TypePath)]
struct DeckLoader;

impl AssetLoader for DeckLoader {
    type Asset = DeckAsset;
    type Settings = ();
    type Error = FileError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        (): &(),
        context: &mut LoadContext<'_>,
    ) -> Result<DeckAsset, FileError> {
        let file = context.path().path().display().to_string();
        let mut bytes = Vec::new();
        let read = reader.take(deck::SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes).await;
        read.map_err(|error| FileError::whole(&file, format!("cannot be read: {error}")))?;
        deck::parse(&file, &bytes).map(DeckAsset)
    }
}

/// The decks of the scan under way. Their handles are dropped once they are on the shelf, so the
/// next scan reads every file afresh.
#[derive(Resource, Default)]
struct Loading(Vec<(DeckId, Handle<DeckAsset>)>);

/// Each file is loaded by itself, since one bad file would fail all of `load_folder`.
fn load_decks(
    _: On<RescanDecks>,
    folder: Res<Folder>,
    server: Res<AssetServer>,
    mut loading: ResMut<Loading>,
) {
    let load = |id: DeckId| {
        // Built from parts, since a parsed path would take a `#` in the name for a label.
        let path = match &id {
            DeckId::BuiltIn(file) => AssetPath::from_path_buf(file.into()).with_source("embedded"),
            DeckId::Own(file) => AssetPath::from_path_buf(file.into()).with_source(OWN_DECKS),
        };
        (id, server.load(path))
    };
    loading.0 = DeckId::all(&folder).into_iter().map(load).collect();
}

fn shelve_decks(
    server: Res<AssetServer>,
    decks: Res<Assets<DeckAsset>>,
    mut loading: ResMut<Loading>,
    mut shelf: ResMut<Shelf>,
    mut awake: ResMut<Awake>,
) {
    if loading.0.is_empty() {
        return;
    }
    awake.stir();
    let shelved = loading.0.iter().map(|(id, handle)| {
        let deck = match server.load_state(handle) {
            LoadState::Failed(error) => Err(file_error(id, &error)),
            _ => Ok(decks.get(handle)?.0.clone()),
        };
        Some(ShelvedDeck { id: id.clone(), deck })
    });
    if let Some(shelved) = shelved.collect() {
        shelf.0 = shelved;
        loading.0.clear();
    }
}

fn file_error(id: &DeckId, error: &AssetLoadError) -> FileError {
    let ours = match error {
        AssetLoadError::AssetLoaderError(error) => {
            error.error().downcast_ref::<FileError>().cloned()
        }
        _ => None,
    };
    ours.unwrap_or_else(|| FileError::whole(id, format!("cannot be read: {error}")))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    const DECK: &str = include_str!("../../tests/samples/deck-1.ron");

    /// Each deck's file, with its name or its first problem.
    fn scan(app: &mut App) -> Vec<String> {
        app.world_mut().trigger(RescanDecks);
        let is_over = |world: &World| {
            world.resource::<Loading>().0.is_empty()
                && world.resource::<Assets<DeckAsset>>().is_empty()
        };
        while !is_over(app.world()) {
            app.update();
        }
        let describe = |shelved: &ShelvedDeck| match &shelved.deck {
            Ok(deck) => format!("{}: {}", shelved.id, deck.name),
            Err(error) => format!("{}: {}", shelved.id, error.problems[0]),
        };
        app.world().resource::<Shelf>().0.iter().map(describe).collect()
    }

    #[test]
    fn a_broken_deck_is_listed_with_its_cause_and_the_others_still_load() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home(folder.path().into());
        let mut app = App::new();
        register_source(&mut app, &home);
        app.add_plugins((MinimalPlugins, AssetPlugin::default(), plugin));
        app.init_resource::<Shelf>().init_resource::<Awake>().insert_resource(Folder(home.clone()));
        let write = |file: &str, text: &str| fs::write(home.decks().join(file), text).unwrap();

        write("a #1.RON", DECK);
        write("b.ron.txt", &DECK.replace("Nuts(5)", "Nutz(5)"));
        write("notes.txt", "not a deck");
        let broken = "decks/b.ron.txt: line 17: “Nutz” is not a treat; did you mean “Nuts”?";
        let shelf = scan(&mut app);
        assert_eq!(shelf[0], "old-oak.ron (built in): Old Oak");
        assert_eq!(shelf[BUILT_IN.len()..], ["decks/a #1.RON: Sapling", broken]);

        write("a #1.RON", &DECK.replace("Sapling", "Elm"));
        write("b.ron.txt", DECK);
        assert_eq!(
            scan(&mut app)[BUILT_IN.len()..],
            ["decks/a #1.RON: Elm", "decks/b.ron.txt: Sapling"]
        );
    }
}
