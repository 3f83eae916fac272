//! The library follows the folder, however an editor saves.

use std::fs;
use std::time::{Duration, Instant};

use super::*;
use crate::desktop::platform::{HomeFolder, Redraw, Waker};
use crate::storage::LibraryItem;

const DECK: &str = include_str!("../../../../tests/samples/deck-1.ron");
/// Only so that a failure ends.
const PATIENCE: Duration = Duration::from_secs(30);

/// Runs until the player's decks are these: each file, with its name or its first problem.
fn await_library(app: &mut App, expected: &[&str]) {
    let describe = |entry: &LibraryEntry<Deck>| match &entry.item {
        Ok(deck) => format!("{}: {}", entry.id, deck.name),
        Err(error) => error.brief(),
    };
    let start = Instant::now();
    loop {
        app.update();
        let decks: Vec<String> =
            app.world().resource::<LoadedLibrary<Deck>>().0.iter().map(describe).collect();
        if decks.get(Deck::BUILT_IN.len()..).is_some_and(|own| own == expected) {
            return assert_eq!(decks[0], "old-oak.ron (built in): Old Oak");
        }
        assert!(start.elapsed() < PATIENCE, "{decks:?} never became {expected:?}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

#[test]
fn a_file_that_is_added_saved_broken_renamed_or_removed_shows_in_the_library() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home(folder.path().into());
    let mut app = App::new();
    register_sources(&mut app, &home);
    app.insert_resource(HomeFolder(home.clone()))
        .init_resource::<Redraw>()
        .init_resource::<Waker>();
    let assets = AssetPlugin { watch_for_changes_override: Some(false), ..default() };
    app.add_plugins((MinimalPlugins, assets, plugin));
    let path = |file: &str| home.decks().join(file);
    let write =
        |file: &str, name: &str| fs::write(path(file), DECK.replace("Sapling", name)).unwrap();
    let rename = |from: &str, to: &str| fs::rename(path(from), path(to)).unwrap();

    app.world_mut().run_system_cached(rescan::<Deck>).unwrap();
    await_library(&mut app, &[]);
    write("a #1.RON", "Added");
    write("notes.txt", "Not a deck");
    await_library(&mut app, &["decks/a #1.RON: Added"]);
    rename("a #1.RON", "b.ron.txt");
    await_library(&mut app, &["decks/b.ron.txt: Added"]);

    write("b.ron.txt", "In place");
    await_library(&mut app, &["decks/b.ron.txt: In place"]);
    write(".temporary", "Renamed over");
    rename(".temporary", "b.ron.txt");
    await_library(&mut app, &["decks/b.ron.txt: Renamed over"]);
    rename("b.ron.txt", "b.ron.txt~");
    write("b.ron.txt", "After a backup");
    fs::remove_file(path("b.ron.txt~")).unwrap();
    await_library(&mut app, &["decks/b.ron.txt: After a backup"]);
    write("../elsewhere", "Moved in");
    rename("../elsewhere", "b.ron.txt");
    await_library(&mut app, &["decks/b.ron.txt: Moved in"]);

    fs::write(path("b.ron.txt"), DECK.replace("Nuts(5)", "Nutz(5)")).unwrap();
    write("c.ron", "Whole");
    let broken = "decks/b.ron.txt: line 17: “Nutz” is not a treat; did you mean “Nuts”?";
    await_library(&mut app, &[broken, "decks/c.ron: Whole"]);
    write("b.ron.txt", "Mended");
    fs::remove_file(path("c.ron")).unwrap();
    await_library(&mut app, &["decks/b.ron.txt: Mended"]);

    let away = home.0.join("away");
    fs::rename(home.decks(), &away).unwrap();
    await_library(&mut app, &[]);
    fs::rename(&away, home.decks()).unwrap();
    await_library(&mut app, &["decks/b.ron.txt: Mended"]);
    write("b.ron.txt", "Still followed");
    await_library(&mut app, &["decks/b.ron.txt: Still followed"]);
    assert_eq!(app.world().resource::<LibraryFiles<Deck>>().left_out[0].file, "decks/notes.txt");

    fs::remove_dir_all(home.decks()).unwrap();
    await_library(&mut app, &[]);
    app.world_mut().run_system_cached(rescan::<Deck>).unwrap();
    write("d.ron", "In a new folder");
    await_library(&mut app, &["decks/d.ron: In a new folder"]);
}
