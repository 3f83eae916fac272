//! `advise` and `simulate`, driven through the binary.

mod common;

use common::{home_with, json, run, sample};
use serde_json::Value;

/// A record that stops just before the first log entry with this beginning.
fn stopping_at(name: &str, entry: &str) -> String {
    let record = sample(name);
    format!("{}])", &record[..record.find(entry).unwrap()])
}

fn advice(record: &str, args: &[&str]) -> Value {
    let outcome = run(
        &home_with(&[("game.ron", record)]),
        &[&["advise", "game.ron", "--json"], args].concat(),
    );
    assert_eq!(outcome.status, 0, "{}", outcome.errors);
    json(&outcome.output)
}

#[test]
fn advise_gives_odds_for_each_kind_of_decision() {
    let moments = [
        ("three", "Pick", "3", "pick"),
        ("three", "Side", "3", "side"),
        ("five", "Take", "3", "take"),
    ];
    for (case, entry, seat, decision) in moments {
        let record =
            stopping_at(&format!("cases/{case}-seats.ron"), &format!("{entry}(seat: {seat}"));
        let answer = advice(&record, &["--seat", seat]);
        let odds = answer["odds"].as_array().unwrap().iter().map(|odds| odds.as_f64().unwrap());
        assert!((odds.sum::<f64>() - 1.0).abs() < 1e-9 && answer["reason"].is_string());
        assert_eq!(answer["decision"], decision);
    }
    let talking =
        advice(&stopping_at("samples/record-1-talk.ron", "Accept(seat: 1"), &["--seat", "1"]);
    assert_eq!([&talking["talk"][0]["say"], &talking["talk"][1]["say"]], ["accept", "decline"]);
}

#[test]
fn advise_gives_odds_for_a_last_word() {
    let record = sample("samples/record-2.ron");
    let seat = &record[record.find("Move(seat: ").unwrap() + "Move(seat: ".len()..][..1];
    let answer = advice(&stopping_at("samples/record-2.ron", "Move(seat: "), &["--seat", seat]);
    let options =
        answer["talk"].as_array().unwrap().iter().map(|option| option["say"].as_str().unwrap());
    assert_eq!(Vec::from_iter(options), ["insist", "withdraw", "move", "move", "move"]);
}

#[test]
fn advice_does_not_move_with_hidden_cards_rivals_dice_the_seed_or_who_is_a_bot() {
    let start = stopping_at("cases/three-seats.ron", "Pick(");
    let changes = [
        ("(left: 2, right: 1),", "(left: 3, right: 4),"),
        ("log: [", "log: [Pick(seat: 2, location: 1), Pick(seat: 3, location: 3),"),
        ("seed: ", "seed: 77"),
        ("player: Human", "player: Bot(\"expert\")"),
    ];
    for bot in ["easy", "normal", "expert:sloe"] {
        let args = ["--seat", "1", "--bot", bot, "--seed", "5"];
        for (from, to) in changes {
            assert!(start.contains(from));
            assert_eq!(advice(&start.replace(from, to), &args), advice(&start, &args), "{to}");
        }
    }
}

#[test]
fn simulate_gives_the_same_result_on_any_number_of_threads() {
    let home = home_with(&[]);
    let [one, three] = ["1", "3"].map(|threads| {
        let bots = "expert,normal:moss,easy,liar,liar";
        json(
            &run(
                &home,
                &["simulate", "--bots", bots, "--games", "33", "--threads", threads, "--json"],
            )
            .output,
        )
    });
    assert_eq!((&one["bots"], &one["games"]), (&three["bots"], &33.into()));
    let rows = one["bots"].as_array().unwrap();
    assert!(
        rows.iter()
            .map(|row| &row["bot"])
            .eq(["expert", "normal:moss", "easy", "liar", "liar"].iter())
    );
    let number = |value: &Value| value.as_f64().unwrap();
    assert!((rows.iter().map(|row| number(&row["win_share"])).sum::<f64>() - 1.0).abs() < 1e-9);
    assert!(rows.iter().all(|row| {
        (number(&row["ci95"][0])..number(&row["ci95"][1])).contains(&number(&row["win_share"]))
    }));
}

#[test]
fn bots_that_always_collide_split_every_win() {
    let args = [
        "simulate",
        "--bots",
        "greedy,greedy,greedy,greedy",
        "--games",
        "100",
        "--no-talk",
        "--json",
    ];
    let row = &json(&run(&home_with(&[]), &args).output)["bots"][0];
    assert_eq!([&row["win_share"], &row["mean_score"], &row["mean_oops"]], [0.25, 10.0, 7.0]);
    let wilson = [0.1755, 0.3430];
    assert!((0..2).all(|end| (row["ci95"][end].as_f64().unwrap() - wilson[end]).abs() < 1e-4));
}

#[test]
fn bad_input_exits_with_1_and_a_wrong_call_with_2() {
    let (finished, sharing) =
        (sample("cases/three-seats.ron"), stopping_at("cases/three-seats.ron", "Side("));
    let home = home_with(&[("over.ron", &finished), ("share.ron", &sharing)]);
    let calls: [(&[&str], i32, &str); 9] = [
        (&["advise", "over.ron", "--seat", "1"], 1, "the game is over"),
        (&["advise", "share.ron", "--seat", "2"], 1, "waiting for seat 3"),
        (&["advise", "share.ron", "--seat", "4"], 1, "seats 1 to 3"),
        (&["advise", "share.ron", "--seat", "3", "--bot", "wily"], 2, "no bot called `wily`"),
        (&["simulate", "--bots", "easy,easy"], 2, "3 to 6"),
        (&["simulate", "--bots", "easy,easy,easy:oak"], 2, "no character called `oak`"),
        (&["simulate", "--bots", "easy,easy,liar:sloe"], 2, "takes no character"),
        (&["simulate", "--bots", "easy,easy,easy", "--games", "0"], 2, "--games"),
        (&["simulate", "--bots", "easy,easy,easy", "--deck", "Elm"], 1, "no file or deck"),
    ];
    for (args, status, cause) in calls {
        let outcome = run(&home, args);
        assert_eq!((outcome.status, outcome.output.as_str()), (status, ""), "{args:?}");
        assert!(outcome.errors.contains(cause), "{}", outcome.errors);
    }
}
