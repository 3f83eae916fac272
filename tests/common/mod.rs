//! Runs the binary with no display, in a player's folder of its own.

use std::{fs, path::Path};

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

pub struct Outcome {
    pub status: i32,
    pub output: String,
    pub errors: String,
}

pub fn run(home: &TempDir, args: &[&str]) -> Outcome {
    let mut command = Command::new(env!("CARGO_BIN_EXE_scurry-up"));
    command.args(args).env("SCURRY_UP_HOME", home.path()).current_dir(home.path());
    let ran = command
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET")
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        status: ran.status.code().unwrap(),
        output: text(ran.stdout),
        errors: text(ran.stderr),
    }
}

pub fn home_with(files: &[(&str, &str)]) -> TempDir {
    let home = TempDir::new().unwrap();
    fs::create_dir(home.path().join("decks")).unwrap();
    for (name, text) in files {
        fs::write(home.path().join(name), text).unwrap();
    }
    home
}

pub fn sample(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(name)).unwrap()
}

pub fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}
