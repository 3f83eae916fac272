//! A small screen at a high scale, real keyboard layouts, and a sound device that comes and goes.

use std::fs::{self, File};
use std::io::{BufReader, Read};
use std::process::Stdio;
use std::thread::{self, sleep};
use std::time::Duration;

use crate::desktop::{Desktop, Process};

const CARRY_ON: [&str; 2] = ["430", "208"];
const NAMES_TAB: [&str; 2] = ["500", "50"];
const NAME_FIELD: [&str; 2] = ["300", "111"];

impl Desktop {
    /// The window's left, top, width and height, once it is shown.
    fn geometry(&self, game: &mut Process) -> Vec<i32> {
        let ask =
            ["search", "--onlyvisible", "--name", "Scurry Up", "getwindowgeometry", "--shell"];
        self.repeat(game, || self.xdotool(&ask));
        let answer =
            String::from_utf8(self.command("xdotool", &ask).output().unwrap().stdout).unwrap();
        answer
            .lines()
            .skip(1)
            .take(4)
            .map(|line| line.split_once('=').unwrap().1.parse().unwrap())
            .collect()
    }

    fn set_layout(&self, args: &[&str]) {
        assert!(self.command("setxkbmap", args).status().unwrap().success());
    }

    fn file(&self, name: &str) -> String {
        fs::read_to_string(self.home.path().join(name)).unwrap_or_default()
    }

    /// Sends all of the keys while the game is stopped, so that they fall in one frame.
    fn in_one_frame(&self, game: &Process, keys: &[&str]) {
        let signal = |name| {
            let script = format!("kill -{name} {}", game.0.id());
            assert!(self.command("sh", &["-c", &script]).status().unwrap().success());
        };
        signal("STOP");
        self.xdotool(&[&["key"], keys].concat());
        signal("CONT");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_fits_a_scaled_screen_and_opens_next_time_where_it_was_left() {
    let desktop = Desktop::new();
    let open = || {
        let mut command = desktop.game(&[]);
        command.env("WINIT_X11_SCALE_FACTOR", "1.5");
        desktop.spawn(command)
    };
    let mut game = open();
    assert_eq!(desktop.geometry(&mut game), [0, 0, 1087, 612]);
    desktop.xdotool(&[
        "search",
        "--name",
        "Scurry Up",
        "windowsize",
        "990",
        "600",
        "windowmove",
        "70",
        "30",
    ]);
    desktop.repeat(&mut game, || {
        desktop.file("window.ron").contains("(660, 400),\n    position: (70, 30)")
    });
    drop(game);
    assert_eq!(desktop.geometry(&mut open()), [70, 30, 990, 600]);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_slow_frame_keeps_a_french_accent_in_place_and_hears_a_russian_ctrl_s() {
    // The keys are given by their numbers, as a keyboard sends them.
    let fenetre = ["41", "26", "57", "34", "26", "28", "27", "26"];
    for (layout, keys, name) in
        [("fr", &fenetre[..], "fenêtre"), ("ru", &["46", "26", "59"], "дуб")]
    {
        let desktop = Desktop::new();
        desktop.set_layout(&[layout]);
        // A draft leads into the editor at one press.
        let drafts = desktop.home.path().join("drafts/saves");
        let twig = include_str!("../faults/twig.ron");
        fs::create_dir_all(&drafts).unwrap();
        let edited = twig.replace("nut: 2", "nut: 3");
        fs::write(drafts.join("1.ron"), format!("(format: 1, deck: {edited}, original: {twig:?})"))
            .unwrap();
        let mut command = desktop.game(&[]);
        command.env("LC_ALL", "C.UTF-8").env("XMODIFIERS", "@im=none");
        let mut game = desktop.launch(command);
        desktop.repeat(&mut game, || {
            for [x, y] in [CARRY_ON, NAMES_TAB, NAME_FIELD] {
                desktop.xdotool(&["mousemove", x, y, "sleep", "0.3", "click", "1", "sleep", "0.7"]);
            }
            desktop.xdotool(&["key", "End", "shift+Home", "BackSpace", "sleep", "1"]);
            desktop.file("drafts/saves/1.ron").contains("name: \"\"")
        });
        desktop.in_one_frame(&game, &[keys, &["37+39"]].concat());
        desktop.repeat(&mut game, || !desktop.records("decks").is_empty());
        let saved = || fs::read_to_string(&desktop.records("decks")[0]).unwrap();
        desktop.repeat(&mut game, || !saved().is_empty());
        assert!(saved().contains(&format!("name: \"{name}\"")), "{}", saved());
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn sound_starts_when_a_device_comes_and_returns_after_it_was_lost_with_no_noise() {
    let desktop = Desktop::new();
    let path = |name| desktop.home.path().join(name).display().to_string();
    let socket = path("sound");
    fs::write(path("alsa.conf"), format!("pcm.default {{ type pulse; server \"unix:{socket}\" }}"))
        .unwrap();
    let mut command = desktop.game(&[]);
    command.env("ALSA_CONFIG_PATH", path("alsa.conf"));
    let mut game = desktop.launch(command);
    for device in ["first", "second"] {
        // Long enough to have looked for a device in vain, or to have lost the last.
        sleep(Duration::from_secs(5));
        let pipe = path(device);
        let sink = format!("--load=module-pipe-sink file={pipe}");
        let server = format!("--load=module-native-protocol-unix socket={socket} auth-anonymous=1");
        let mut speakers = desktop.command(
            "pulseaudio",
            &["-n", "--exit-idle-time=-1", "--use-pid-file=no", &sink, &server],
        );
        speakers.env("HOME", desktop.home.path()).env("XDG_RUNTIME_DIR", desktop.home.path());
        let _speakers = Process(speakers.stderr(Stdio::null()).spawn().expect("pulseaudio starts"));
        desktop.repeat(&mut game, || fs::exists(&pipe).unwrap());
        let listener = thread::spawn(move || {
            BufReader::new(File::open(pipe).unwrap()).bytes().any(|byte| byte.unwrap() != 0)
        });
        desktop.repeat(&mut game, || listener.is_finished());
        assert!(listener.join().unwrap(), "the {device} device got only silence");
    }
    let errors = fs::read_to_string(desktop.error_log()).unwrap();
    assert!(!errors.contains("ALSA") && !errors.contains("crashed"), "{errors}");
}
