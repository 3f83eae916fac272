//! Requests are dropped, repeated, delayed and reordered, and the host is killed at random.

use std::time::Duration;
use std::{fs, thread};

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use super::hosting::{Guest, Hosting, answers};

struct Client {
    guest: Guest,
    version: u64,
    /// It is sent again and again, until an answer gets through.
    unanswered: Option<Value>,
    /// Each as the record would spell it.
    acknowledged: Vec<String>,
    /// Copies of moves that were made, and moves that were passed over, with the status that each must get.
    late: Vec<(Value, u16)>,
}

impl Client {
    /// Returns whether the game is over.
    fn look(&mut self, random: &mut ChaCha8Rng) -> bool {
        let view = self.guest.view(None);
        let version = view["version"].as_u64().unwrap();
        assert!(version >= self.version);
        self.version = version;
        if self.unanswered.is_none()
            && let Some(&chosen) = answers(&view).choose(random)
        {
            let passed_over = answers(&view).into_iter().find(|&other| other != chosen);
            self.late.extend(passed_over.map(|other| (other.clone(), 409)));
            self.late.push((chosen.clone(), 200));
            self.unanswered = Some(chosen.clone());
            self.acknowledged.extend(log_entry(chosen, &view));
        }
        view["finished"] == true
    }

    fn take_answer(&mut self, status: Option<u16>) {
        if let Some(status) = status {
            assert_eq!(status, 200, "{:?}", self.unanswered);
            self.unanswered = None;
        }
    }
}

/// A take is left out, since the host logs the last reward of a share as one too.
fn log_entry(option: &Value, view: &Value) -> Option<String> {
    let name = match (option["move"].as_str().unwrap(), view["question"]["kind"] == "last_word") {
        ("take", _) => return None,
        ("claim", true) => "move",
        ("quiet", true) => "withdraw",
        (name, _) => name,
    };
    let field = |key| option.get(key).map(|value| format!(", {key}: {value}")).unwrap_or_default();
    Some(format!(
        "{name}(seat: {}{}),",
        view["seat"],
        ["guest", "location", "side"].map(field).concat()
    ))
}

#[test]
fn no_acknowledged_move_is_lost_or_made_twice_and_every_game_ends() {
    for seed in 0..4 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut host =
            Hosting::start(&["--seats", "guest,guest,easy,guest", "--seed", &seed.to_string()]);
        let mut clients = ["Ada", "Ben", "Cy"].map(|name| Client {
            guest: host.join(name),
            version: 0,
            unanswered: None,
            acknowledged: Vec::new(),
            late: Vec::new(),
        });
        let mut kills = 0;
        for step in 0.. {
            assert!(step < 100_000, "the game does not end");
            let client = &mut clients[random.random_range(0..3)];
            if client.look(&mut random) {
                break;
            }
            match (client.unanswered.clone(), random.random_range(0..10)) {
                (None, _) => {
                    if let Some((late, status)) = client.late.choose(&mut random) {
                        assert_eq!(client.guest.send(late), Some(*status), "{late}");
                    }
                }
                // The request is lost.
                (Some(_), 0..2) => {}
                // Its answer is lost.
                (Some(sent), 2..4) => assert_eq!(client.guest.send(&sent), Some(200)),
                (Some(sent), 4..6) => {
                    let status = thread::scope(|threads| {
                        let in_flight = threads.spawn(|| client.guest.send(&sent));
                        thread::sleep(Duration::from_micros(random.random_range(0..6000)));
                        host.kill();
                        in_flight.join().unwrap()
                    });
                    client.take_answer(status);
                    host.resume();
                    kills += 1;
                }
                (Some(sent), _) => client.take_answer(client.guest.send(&sent)),
            }
        }
        assert!(kills > 0);
        let record = fs::read_to_string(host.record()).unwrap().to_lowercase();
        for client in clients {
            let is_own = |line: &&str| line.contains(&format!("(seat: {}", client.guest.seat));
            let logged = record.lines().map(str::trim).filter(is_own);
            let chosen =
                logged.filter(|line| !line.starts_with("take") && !line.starts_with("flip"));
            assert_eq!(Vec::from_iter(chosen), client.acknowledged, "seed {seed}");
        }
    }
}
