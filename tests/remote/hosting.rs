//! A running `host`, and guests who speak its protocol.

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use serde_json::{Value, json};
use tempfile::TempDir;
use ureq::Agent;

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Hosting {
    process: Child,
    home: TempDir,
    pub link: String,
}

impl Drop for Hosting {
    fn drop(&mut self) {
        self.kill();
    }
}

fn command(home: &TempDir) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_scurry-up"));
    command.env("SCURRY_UP_HOME", home.path());
    command
}

/// Returns `None` if it ends without a link.
fn launch(home: &TempDir, args: &[&str]) -> Option<(Child, String)> {
    let mut host = command(home);
    host.args(["host", "--json"]).args(args);
    let mut process =
        host.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let Some(line) = BufReader::new(process.stdout.take().unwrap()).lines().next() else {
        process.wait().unwrap();
        return None;
    };
    let printed: Value = serde_json::from_str(&line.unwrap()).unwrap();
    Some((process, printed["link"].as_str().unwrap().into()))
}

impl Hosting {
    pub fn start(args: &[&str]) -> Self {
        let home = TempDir::new().unwrap();
        let (process, link) =
            launch(&home, &[args, &["--listen", "127.0.0.1:0"]].concat()).unwrap();
        Self { process, home, link }
    }

    pub fn kill(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }

    /// Another test's connection may have been given its port for a moment.
    pub fn resume(&mut self) {
        let (process, link) = until(|| launch(&self.home, &["--resume"]));
        assert_eq!(link, self.link);
        self.process = process;
    }

    pub fn command(&self) -> Command {
        command(&self.home)
    }

    pub fn address(&self) -> &str {
        self.link.split('/').nth(2).unwrap()
    }

    pub fn type_line(&mut self, line: &str) {
        writeln!(self.process.stdin.as_mut().unwrap(), "{line}").unwrap();
    }

    pub fn join(&self, name: &str) -> Guest {
        let body = json!({ "name": name }).to_string();
        let (status, seated) = ask(&format!("{}/join", self.link), None, Some(&body)).unwrap();
        assert_eq!(status, 200, "{seated}");
        let token = seated["token"].as_str().unwrap().into();
        Guest { link: self.link.clone(), token, seat: seated["seat"].as_u64().unwrap() }
    }

    /// The first finished game's file, once it is written.
    pub fn record(&self) -> PathBuf {
        until(|| {
            let files = fs::read_dir(self.home.path().join("games")).ok()?.flatten();
            files.map(|file| file.path()).find(|path| path.extension() == Some("ron".as_ref()))
        })
    }

    pub fn replay(&self) -> Value {
        let told = self.command().args(["replay", "--json"]).arg(self.record()).output().unwrap();
        serde_json::from_slice(&told.stdout).unwrap()
    }
}

fn until<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(outcome) = attempt() {
            return outcome;
        }
        assert!(start.elapsed() < PATIENCE, "the host is stuck");
        thread::sleep(Duration::from_millis(10));
    }
}

/// A POST if there is a body, and else a GET. Returns `None` if no answer came.
pub fn ask(url: &str, token: Option<&str>, body: Option<&str>) -> Option<(u16, Value)> {
    let config = Agent::config_builder().http_status_as_error(false).proxy(None);
    let agent = Agent::from(config.timeout_global(Some(PATIENCE)).build());
    let mut request = ureq::http::Request::builder().uri(url);
    if let Some(token) = token {
        request = request.header("Authorization", format!("Bearer {token}"));
    }
    let answered = match body {
        Some(body) => agent.run(request.method("POST").body(body).unwrap()),
        None => agent.run(request.body(()).unwrap()),
    };
    let mut answer = answered.ok()?;
    Some((answer.status().as_u16(), answer.body_mut().read_json().ok()?))
}

pub struct Guest {
    link: String,
    pub token: String,
    pub seat: u64,
}

impl Guest {
    pub fn view(&self, after: Option<&Value>) -> Value {
        let query = after.map(|version| format!("?after={version}")).unwrap_or_default();
        let (status, view) =
            ask(&format!("{}/view{query}", self.link), Some(&self.token), None).unwrap();
        assert_eq!(status, 200, "{view}");
        view
    }

    /// Returns the status, if an answer came.
    pub fn send(&self, option: &Value) -> Option<u16> {
        let answer =
            ask(&format!("{}/move", self.link), Some(&self.token), Some(&option.to_string()));
        answer.map(|(status, _)| status)
    }

    pub fn wait_for(&self, mut is_wanted: impl FnMut(&Value) -> bool) -> Value {
        let start = Instant::now();
        let mut view = self.view(None);
        while !is_wanted(&view) {
            assert!(start.elapsed() < PATIENCE, "the game is stuck at {view}");
            view = self.view(Some(&view["version"]));
        }
        view
    }

    pub fn play_to_the_end(&self, choose: fn(&Value) -> Option<&Value>) {
        self.wait_for(|view| {
            if let Some(option) = choose(view) {
                assert_eq!(self.send(option), Some(200), "{option}");
            }
            view["finished"] == true
        });
    }
}

/// The options that answer what the game asks. The others can be passed over.
pub fn answers(view: &Value) -> Vec<&Value> {
    let known = ["claim", "pick", "invite", "accept", "decline", "quiet", "insist", "take", "side"];
    let options = view["options"].as_array().unwrap().iter();
    options.filter(|option| known.contains(&option["move"].as_str().unwrap())).collect()
}

pub fn first_answer(view: &Value) -> Option<&Value> {
    answers(view).first().copied()
}
