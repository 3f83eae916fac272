//! The real binary in a real window, played with real key presses. These need Xvfb and xdotool,
//! so they are ignored unless `scripts/test` runs them.

#![cfg(all(target_os = "linux", feature = "desktop"))]

mod desktop;
mod devices;
mod phones;
mod saves;
mod tales;

use std::{fs, thread::sleep, time::Duration};

use desktop::Desktop;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

fn picks_of_2(record: &str, seat: usize) -> usize {
    record.matches(&format!("Pick(seat: {seat}, location: 2)")).count()
}

#[test]
#[ignore = "needs Xvfb"]
fn keys_finish_a_solo_game_from_the_title_screen() {
    let desktop = Desktop::new();
    let settings = desktop.home.path().join("settings.ron");
    // Or Enter would take up the offer of the guided game.
    fs::write(&settings, "(format: 1, has_played: true)").unwrap();
    let record = desktop.finish(&mut desktop.open(&[]));
    assert_eq!((picks_of_2(&record, 1), record.matches("Bot(\"easy\")").count()), (7, 3));
    assert!(record.contains("started: \"") && record.contains("colour: Orange"));
}

#[test]
#[ignore = "needs Xvfb"]
fn keys_finish_a_pass_and_play_game_by_either_way_of_setting_dice() {
    for entry in ["HandOver", "Blind"] {
        let desktop = Desktop::new();
        fs::write(
            desktop.home.path().join("settings.ron"),
            format!("(format: 1, dice_entry: {entry})"),
        )
        .unwrap();
        let args =
            ["play", "--seats", "human,easy,human,easy,easy", "--seed", "3", "--speed", "instant"];
        let record = desktop.finish(&mut desktop.open(&args));
        assert_eq!([picks_of_2(&record, 1), picks_of_2(&record, 3)], [7, 7]);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_held_key_counts_once() {
    let desktop = Desktop::new();
    // With only bots, every second Enter reveals a branch's dice.
    let mut game =
        desktop.open(&["play", "--seats", "easy,easy,easy", "--seed", "1", "--speed", "instant"]);
    desktop.repeat(&mut game, || !desktop.records("saves").is_empty());
    desktop.xdotool(&["keydown", "Return"]);
    desktop.repeat(&mut game, || desktop.picks_saved() > 0);
    sleep(Duration::from_secs(3));
    desktop.xdotool(&["keyup", "Return"]);
    assert_eq!(desktop.picks_saved(), 3);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_double_click_counts_once_and_a_click_after_a_rest_counts() {
    let desktop = Desktop::new();
    let mut game =
        desktop.open(&["play", "--seats", "easy,easy,easy", "--seed", "1", "--speed", "instant"]);
    desktop.repeat(&mut game, || !desktop.records("saves").is_empty());
    let rest = || sleep(Duration::from_secs(3));
    rest();
    // The prompt's button: first Reveal, then Climb on, then Reveal again.
    desktop.xdotool(&["mousemove", "500", "297", "click", "--repeat", "2", "--delay", "120", "1"]);
    desktop.repeat(&mut game, || desktop.picks_saved() > 0);
    rest();
    desktop.xdotool(&["click", "1"]);
    rest();
    assert_eq!(desktop.picks_saved(), 3);
    desktop.xdotool(&["click", "1"]);
    desktop.repeat(&mut game, || desktop.picks_saved() == 6);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_survives_random_keys_clicks_and_resizes_during_its_motions() {
    let desktop = Desktop::new();
    let mut game =
        desktop.open(&["play", "--seats", "human,human,easy,easy,easy,easy", "--seed", "2"]);
    let mut chance = ChaCha8Rng::seed_from_u64(1);
    let keys = [
        "Return", "Return", "Return", "1", "3", "6", "9", "Left", "Down", "r", "t", "s", "h", "l",
        "m",
    ];
    for _ in 0..200 {
        // The clicks keep clear of Menu, which leads to Quit.
        let [x, y] = [chance.random_range(640..1000), chance.random_range(360..600)];
        let [width, height, left, top] =
            [x, y, 2 * x - 1280 + 60, y - 360].map(|length: i32| length.to_string());
        desktop.xdotool(&match chance.random_range(0..10) {
            0 => vec!["search", "--name", "Scurry Up", "windowsize", &width, &height],
            1 | 2 => vec!["mousemove", &left, &top, "click", "1"],
            _ => vec!["key", keys[chance.random_range(0..keys.len())]],
        });
        sleep(Duration::from_millis(50));
    }
    desktop.xdotool(&["search", "--name", "Scurry Up", "windowsize", "640", "360", "windowfocus"]);
    // Opening a page drops a pick made by mouse, which keys could not confirm.
    desktop.xdotool(&["sleep", "1", "key", "s", "sleep", "1"]);
    desktop.finish(&mut game);
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_graphics_driver_it_says_so_in_a_sentence() {
    let desktop = Desktop::new();
    let ran = desktop
        .game(&[])
        .env("VK_ICD_FILENAMES", "none")
        .env("VK_DRIVER_FILES", "none")
        .output()
        .unwrap();
    let errors = String::from_utf8(ran.stderr).unwrap();
    assert_eq!((ran.status.code(), errors.lines().count()), (Some(1), 1), "{errors}");
    assert!(errors.contains("graphics driver"));
}
