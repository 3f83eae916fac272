//! A display and a player's folder of a test's own, and the game running on them.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use serde_json::Value;
use tempfile::TempDir;

pub const GAME: &str = env!("CARGO_BIN_EXE_scurry-up");
/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(240);

pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Desktop {
    display: String,
    pub home: TempDir,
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
    pub fn new() -> Self {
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
    pub fn game(&self, args: &[&str]) -> Command {
        self.command(GAME, args)
    }

    pub fn command(&self, program: &str, args: &[&str]) -> Command {
        let mut game = Command::new(program);
        game.args(args).current_dir(self.home.path()).env("SCURRY_UP_HOME", self.home.path());
        game.env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("CARGO_MANIFEST_DIR");
        game
    }

    pub fn open(&self, args: &[&str]) -> Process {
        self.launch(self.game(args))
    }

    /// Leaves the window as it opens.
    pub fn spawn(&self, mut command: Command) -> Process {
        let errors = fs::File::options().create(true).append(true).open(self.error_log()).unwrap();
        Process(command.stderr(errors).spawn().unwrap())
    }

    pub fn launch(&self, command: Command) -> Process {
        let mut game = self.spawn(command);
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

    pub fn error_log(&self) -> PathBuf {
        self.home.path().join("errors.txt")
    }

    pub fn xdotool(&self, args: &[&str]) -> bool {
        Command::new("xdotool")
            .args(args)
            .env("DISPLAY", &self.display)
            .output()
            .unwrap()
            .status
            .success()
    }

    pub fn repeat(&self, game: &mut Process, mut is_done: impl FnMut() -> bool) {
        let start = Instant::now();
        while !is_done() {
            assert_eq!(game.0.try_wait().unwrap(), None, "the game closed");
            assert!(start.elapsed() < PATIENCE, "the game is stuck");
            sleep(Duration::from_millis(60));
        }
    }

    pub fn records(&self, folder: &str) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.home.path().join(folder)).into_iter().flatten();
        let paths = entries.map(|entry| entry.unwrap().path());
        paths.filter(|path| path.extension().is_some_and(|extension| extension == "ron")).collect()
    }

    /// Presses 2 and Enter until the game is over, and returns its record, which must replay.
    pub fn finish(&self, game: &mut Process) -> String {
        self.repeat(game, || {
            self.xdotool(&["key", "2", "Return"]) && !self.records("games").is_empty()
        });
        let record = &self.records("games")[0];
        let replay = self.game(&["replay", "--json"]).arg(record).output().unwrap();
        let result: Value = serde_json::from_slice(&replay.stdout).unwrap();
        assert_eq!(result["finished"], true);
        fs::read_to_string(record).unwrap()
    }

    pub fn picks_saved(&self) -> usize {
        let saves = self.records("saves").into_iter().flat_map(fs::read_to_string);
        saves.map(|save| save.matches("Pick(").count()).sum()
    }
}
