//! The real process is killed, starved of disk, and run twice at once.

use std::{fs, thread::sleep, time::Duration};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use crate::desktop::{Desktop, GAME, Process};

const DEAL: [&str; 7] =
    ["play", "--seats", "human,easy,human,normal", "--seed", "5", "--speed", "instant"];
const RESUME: [&str; 4] = ["play", "--resume", "--speed", "instant"];

fn log(record: &str) -> Vec<&str> {
    record
        .lines()
        .skip_while(|line| line.trim() != "log: [")
        .take_while(|line| line.trim() != "],")
        .filter(|line| !line.is_empty())
        .collect()
}

impl Desktop {
    /// The one game's file, wherever it is now.
    fn record(&self) -> Option<String> {
        self.records("saves")
            .into_iter()
            .chain(self.records("games"))
            .find_map(|path| fs::read_to_string(path).ok())
    }

    /// It presses seldom, or a slow machine would pile up the keys for a whole game.
    fn make_a_move(&self, game: &mut Process) {
        let (before, mut polls) = (self.record(), 0..);
        self.repeat(game, || {
            if polls.next().is_some_and(|poll| poll % 30 == 0) {
                self.xdotool(&["key", "2", "Return"]);
            }
            self.record() != before
        });
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_that_is_killed_at_random_moments_keeps_every_write_and_ends_as_it_would_have() {
    let calm = Desktop::new();
    let unbroken = calm.finish(&mut calm.open(&DEAL));

    let (desktop, mut chance, mut lengths) =
        (Desktop::new(), ChaCha8Rng::seed_from_u64(1), Vec::new());
    let mut game = desktop.open(&DEAL);
    desktop.repeat(&mut game, || desktop.record().is_some());
    while lengths.len() < 10 {
        // Each press starts a write, and the kill falls within a few frames of the last.
        for _ in 0..chance.random_range(1..4) {
            desktop.make_a_move(&mut game);
        }
        desktop.xdotool(&["key", "2", "Return"]);
        sleep(Duration::from_millis(chance.random_range(0..80)));
        let written = desktop.record().unwrap();
        drop(game);

        let left = desktop.record().unwrap();
        assert!(log(&left).starts_with(&log(&written)) && log(&unbroken).starts_with(&log(&left)));
        lengths.push(log(&left).len());
        game = desktop.open(&RESUME);
        if 4 * log(&left).len() > 3 * log(&unbroken).len() {
            break;
        }
    }
    println!("killed at these lengths of the log: {lengths:?}");
    assert!(lengths.len() > 2 && lengths.is_sorted(), "{lengths:?}");
    assert_eq!(log(&desktop.finish(&mut game)), log(&unbroken));
    desktop.repeat(&mut game, || {
        fs::read_dir(desktop.home.path().join("saves")).unwrap().count() == 0
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn a_write_that_fails_half_way_leaves_the_previous_save_whole() {
    let desktop = Desktop::new();
    let mut game = desktop.open(&DEAL);
    desktop.repeat(&mut game, || {
        desktop.xdotool(&["key", "2", "Return"]) && desktop.picks_saved() > 0
    });
    drop(game);
    let before = desktop.record().unwrap();
    assert!(before.len() > 4096);

    // No file may now grow past 2 KiB, as on a disk that fills up in mid-write.
    let script = r#"trap '' XFSZ; ulimit -f 4; exec "$0" "$@""#;
    let mut game =
        desktop.launch(desktop.command("sh", &[&["-c", script, GAME], &RESUME[..]].concat()));
    // Each attempt makes and removes a temporary file, which moves the folder's time.
    let last_attempt = || desktop.home.path().join("saves").metadata().unwrap().modified().unwrap();
    for _ in 0..6 {
        let earlier = last_attempt();
        desktop.repeat(&mut game, || {
            desktop.xdotool(&["key", "2", "Return"]) && last_attempt() != earlier
        });
    }
    drop(game);
    assert_eq!(desktop.record().unwrap(), before);
    assert!(log(&desktop.finish(&mut desktop.open(&RESUME))).starts_with(&log(&before)));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_second_copy_cannot_take_the_game_that_the_first_is_playing() {
    let desktop = Desktop::new();
    let mut game = desktop.open(&DEAL);
    desktop.repeat(&mut game, || desktop.record().is_some());
    let second = desktop.game(&RESUME).output().unwrap();
    assert_eq!(second.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&second.stderr).contains("is being played in another window"));
    desktop.finish(&mut game);
}
