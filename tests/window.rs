//! The real binary in a real window, played with real key presses. These need Xvfb and xdotool,
//! so they are ignored unless `scripts/test` runs them.

#![cfg(all(target_os = "linux", feature = "desktop"))]

use std::{
    fs,
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use serde_json::Value;
use tempfile::TempDir;

const GAME: &str = env!("CARGO_BIN_EXE_scurry-up");
/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(240);

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

struct Desktop {
    display: String,
    home: TempDir,
    _server: Process,
}

/// A panic on one of the game's other threads would not close it.
impl Drop for Desktop {
    fn drop(&mut self) {
        let errors = fs::read_to_string(self.error_log()).unwrap_or_default();
        eprint!("{errors}");
        assert!(std::thread::panicking() || !errors.contains("panicked"));
    }
}

impl Desktop {
    fn new() -> Self {
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1280x720x24",
            "-noreset",
            "-nolisten",
            "tcp",
        ]);
        let mut server = Process(
            server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb starts"),
        );
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { display: format!(":{number}"), home: TempDir::new().unwrap(), _server: server }
    }

    /// Runs in a folder with no `assets`, and with none of Cargo's hints on where to find them.
    fn game(&self, args: &[&str]) -> Command {
        let mut game = Command::new(GAME);
        game.args(args).current_dir(self.home.path()).env("SCURRY_UP_HOME", self.home.path());
        game.env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("CARGO_MANIFEST_DIR");
        game
    }

    fn open(&self, args: &[&str]) -> Process {
        let errors = fs::File::options().create(true).append(true).open(self.error_log()).unwrap();
        let mut game = Process(self.game(args).stderr(errors).spawn().unwrap());
        // A small window keeps the software renderer quick.
        let focus = [
            "search",
            "--onlyvisible",
            "--name",
            "Scurry Up",
            "windowsize",
            "640",
            "360",
            "windowfocus",
        ];
        self.repeat(&mut game, || self.xdotool(&focus));
        game
    }

    fn error_log(&self) -> PathBuf {
        self.home.path().join("errors.txt")
    }

    fn xdotool(&self, args: &[&str]) -> bool {
        Command::new("xdotool")
            .args(args)
            .env("DISPLAY", &self.display)
            .output()
            .unwrap()
            .status
            .success()
    }

    fn repeat(&self, game: &mut Process, mut is_done: impl FnMut() -> bool) {
        let start = Instant::now();
        while !is_done() {
            assert_eq!(game.0.try_wait().unwrap(), None, "the game closed");
            assert!(start.elapsed() < PATIENCE, "the game is stuck");
            sleep(Duration::from_millis(60));
        }
    }

    fn records(&self, folder: &str) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.home.path().join(folder)).into_iter().flatten();
        let paths = entries.map(|entry| entry.unwrap().path());
        paths.filter(|path| path.extension().is_some_and(|extension| extension == "ron")).collect()
    }

    /// Presses 2 and Enter until the game is over, and returns its record, which must replay.
    fn finish(&self, game: &mut Process) -> String {
        self.repeat(game, || {
            self.xdotool(&["key", "2", "Return"]) && !self.records("games").is_empty()
        });
        let record = &self.records("games")[0];
        let replay = self.game(&["replay", "--json"]).arg(record).output().unwrap();
        let result: Value = serde_json::from_slice(&replay.stdout).unwrap();
        assert_eq!(result["finished"], true);
        fs::read_to_string(record).unwrap()
    }

    fn picks_saved(&self) -> usize {
        let saves = self.records("saves").into_iter().flat_map(fs::read_to_string);
        saves.map(|save| save.matches("Pick(").count()).sum()
    }
}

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
fn a_held_key_counts_once_and_a_killed_game_resumes() {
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
    drop(game);

    let save = fs::read_to_string(&desktop.records("saves")[0]).unwrap();
    let record = desktop.finish(&mut desktop.open(&["play", "--resume", "--speed", "instant"]));
    assert!(record.starts_with(save.trim_end_matches([' ', ']', ',', ')', '\n'])));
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
