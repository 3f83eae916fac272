//! Two pages in real Chromium, beside the real window.

use std::fs;
use std::process::Command;

use serde_json::Value;

use super::desktop::{Desktop, Process};

#[test]
#[ignore = "needs Xvfb and Chromium"]
fn two_phones_and_the_keyboard_finish_a_game_at_one_table() {
    let desktop = Desktop::new();
    let table = ["--seats", "guest,human,guest,easy", "--seed", "4", "--speed", "instant"];
    let mut game = desktop.open(&[&["play", "--listen", "127.0.0.1:0"], &table[..]].concat());
    let mut list = Value::Null;
    desktop.repeat(&mut game, || {
        let files =
            fs::read_dir(desktop.home.path().join("hosted")).into_iter().flatten().flatten();
        let mut lists = files.flat_map(|file| fs::read(file.path()));
        list = lists.find_map(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default();
        !list.is_null()
    });
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let link = format!("http://{}/{}", text(&list["hosting"]["listen"]), text(&list["code"]));
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/browser/play.js");
    let mut phones = Process(Command::new("node").args([script, &link, "2"]).spawn().unwrap());
    // A key in the lobby would press one of its buttons.
    desktop.repeat(&mut game, || {
        let saves = desktop.records("saves").into_iter().flat_map(fs::read_to_string);
        saves.into_iter().any(|save| save.contains("Claim(") || save.contains("Invite("))
    });
    let record = desktop.finish(&mut game);
    assert!(phones.0.wait().unwrap().success());
    assert_eq!(super::picks_of_2(&record, 2), 7);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_with_no_guests_opens_no_port() {
    let desktop = Desktop::new();
    let mut game = desktop.open(&["play", "--seats", "human,human,easy"]);
    desktop.repeat(&mut game, || !desktop.records("saves").is_empty());
    let process = format!("/proc/{}", game.0.id());
    let tables = ["tcp", "tcp6"].map(|table| fs::read_to_string(format!("{process}/net/{table}")));
    let sockets = String::from_iter(tables.into_iter().flatten());
    let inodes = sockets.lines().filter_map(|line| line.split_whitespace().nth(9));
    let of_tcp = Vec::from_iter(inodes.map(|inode| format!("socket:[{inode}]")));
    let open = fs::read_dir(format!("{process}/fd")).unwrap().flatten();
    for file in open.flat_map(|entry| fs::read_link(entry.path())) {
        assert!(!of_tcp.contains(&file.display().to_string()));
    }
}
