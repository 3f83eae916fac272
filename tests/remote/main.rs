//! The `host` command, over real connections on loopback.

mod bad_network;
mod browser;
mod hosting;
mod refusals;

use std::process::Command;

use serde_json::json;

use self::hosting::{Hosting, first_answer};

#[test]
fn guests_who_know_only_the_first_keys_and_moves_finish_a_game_on_any_deck() {
    for deck in ["Old Oak", "Deep Winter", "Harvest Chestnut", "Magpie Elm"] {
        let host = Hosting::start(&["--seats", "guest,easy,guest,guest", "--deck", deck]);
        let guests = ["Ada", "Ben", "Cy"].map(|name| host.join(name));
        assert_eq!(guests.each_ref().map(|guest| guest.seat), [1, 3, 4]);
        std::thread::scope(|threads| {
            for guest in &guests {
                threads.spawn(|| guest.play_to_the_end(first_answer));
            }
        });
        let view = guests[0].view(None);
        assert_eq!((&view["protocol"], &view["seats"][2]["name"]), (&json!(1), &json!("Ben")));
        assert_eq!(host.replay()["winners"], view["winners"]);
    }
}

#[test]
fn typed_orders_start_the_game_and_a_timer_plays_for_a_guest_who_never_moves() {
    let mut host = Hosting::start(&["--seats", "guest,guest,easy", "--no-talk"]);
    let ada = host.join("Ada");
    assert_eq!(ada.view(None)["options"], json!([]));
    host.type_line("start");
    assert_eq!(ada.wait_for(|view| view["started"] == true)["seats"][1]["state"], "bot");
    host.type_line("timer 1");
    ada.wait_for(|view| view["round"] == 2);
}

#[test]
fn the_bot_in_the_docs_finishes_a_game() {
    let docs = include_str!("../../docs/remote.md").replace('\r', "");
    let script = docs.split("```python\n").nth(1).unwrap().split("```").next().unwrap();
    let host = Hosting::start(&["--seats", "guest,easy,easy"]);
    let python = if cfg!(windows) { "python" } else { "python3" };
    let ran = Command::new(python).args(["-c", script, &host.link]).env("no_proxy", "*").status();
    assert!(ran.unwrap().success());
    assert_eq!(host.replay()["finished"], true);
}

#[test]
fn a_table_that_cannot_open_says_why() {
    let host = Hosting::start(&["--seats", "guest,easy,easy"]);
    let table = ["--seats", "guest,easy,easy"];
    for (args, status, cause) in [
        (&["--seats", "human,guest,easy"][..], 2, "`guest`, not `human`"),
        (&["--seats", "easy,easy,easy"], 2, "names no guest"),
        (&["--seats", "guest,guest"], 2, "3 to 6"),
        (&[&table[..], &["--public-url", "example.org"]].concat(), 2, "https://example.org"),
        (&[&table[..], &["--listen", host.address()]].concat(), 1, "choose another with --listen"),
        (&["--resume"], 1, "is being played"),
    ] {
        let ran = host.command().arg("host").args(args).output().unwrap();
        let errors = String::from_utf8_lossy(&ran.stderr);
        assert!(ran.status.code() == Some(status) && errors.contains(cause), "{args:?}: {errors}");
    }
}
