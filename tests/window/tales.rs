//! A tale in the real window. Enter turns the pages, 1 takes the first option, and 0 rolls.

use std::fs;

use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use crate::desktop::{Desktop, Process};

fn desktop() -> Desktop {
    let desktop = Desktop::new();
    fs::write(
        desktop.home.path().join("settings.ron"),
        "(format: 1, has_played: true, speed: Instant)",
    )
    .unwrap();
    desktop
}

/// The log of the one adventure in a folder, an entry a line.
fn log(desktop: &Desktop, folder: &str) -> Vec<String> {
    let text = desktop
        .records(&format!("adventures/{folder}"))
        .first()
        .and_then(|path| fs::read_to_string(path).ok());
    let lines =
        text.iter().flat_map(|text| text.lines()).skip_while(|line| *line != "    log: [").skip(1);
    lines.take_while(|line| *line != "    ],").map(Into::into).collect()
}

/// The keys are drawn by lot, since a fixed order could change one plan for ever and never roll.
fn press_on_until(desktop: &Desktop, game: &mut Process, is_done: impl Fn() -> bool) {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    desktop.repeat(game, || {
        let key = ["Return", "1", "1", "0"].choose(&mut rng).unwrap();
        is_done() || !desktop.xdotool(&["key", key])
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn keys_finish_a_tale() {
    let desktop = desktop();
    let mut game = desktop.open(&["tale", "play"]);
    press_on_until(&desktop, &mut game, || !desktop.records("adventures/games").is_empty());
    assert!(log(&desktop, "games").iter().any(|entry| entry.contains("Plan(")));
    let remembers =
        |path| fs::read_to_string(path).is_ok_and(|beast| beast.contains("The Runaway Pudding"));
    desktop.repeat(&mut game, || {
        desktop.records("beasts").into_iter().filter(|path| remembers(path.clone())).count() == 3
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn a_tale_that_is_killed_in_a_challenge_goes_on_from_there() {
    let desktop = desktop();
    let mut game = desktop.open(&["tale", "play"]);
    press_on_until(&desktop, &mut game, || {
        log(&desktop, "saves").iter().any(|entry| entry.contains("Ready"))
    });
    drop(game);
    let before = log(&desktop, "saves");
    let saved = desktop.records("adventures/saves");

    let mut game = desktop.open(&["tale", "play"]);
    press_on_until(&desktop, &mut game, || !desktop.records("adventures/games").is_empty());
    let after = log(&desktop, "games");
    assert!(after.len() > before.len() && after.starts_with(&before));
    assert_eq!(desktop.records("adventures/games")[0].file_name(), saved[0].file_name());
}
