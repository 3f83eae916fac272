//! The page in real Chromium. `tests/browser` has the scripts, and `scripts/test` installs their tools.

use std::process::Command;

use super::hosting::Hosting;

fn run(script: &str, args: &[&str]) {
    let path = format!("{}/tests/browser/{script}", env!("CARGO_MANIFEST_DIR"));
    assert!(Command::new("node").arg(path).args(args).status().unwrap().success());
}

#[test]
#[ignore = "needs Chromium"]
fn two_phones_finish_a_modded_game_with_nothing_serious_for_the_accessibility_checker() {
    let seats = "guest,easy,guest,easy,easy,easy";
    let host = Hosting::start(&["--seats", seats, "--deck", "Deep Winter", "--seed", "3"]);
    run("play.js", &[&host.link, "2"]);
    assert_eq!(host.replay()["seats"][0]["name"], "<script>x()</script>");
}

#[test]
#[ignore = "needs Chromium"]
fn a_phone_keeps_its_seat_through_a_reload_a_lost_network_and_a_lost_host() {
    run("come-and-go.js", &[env!("CARGO_BIN_EXE_scurry-up")]);
}
