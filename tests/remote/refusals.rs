//! Bad requests get their refusals, and the game goes on.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use serde_json::json;

use super::hosting::{Hosting, ask, first_answer};

#[test]
fn each_bad_request_gets_its_status_and_a_sentence() {
    let host = Hosting::start(&["--seats", "guest,guest,easy", "--no-talk"]);
    let [ada, ben] = ["Ada", "Ben"].map(|name| host.join(name));
    let bens_move = ben.view(None)["options"][0].to_string();
    let huge = json!({ "name": "a".repeat(5000) }).to_string();
    let own = Some(ada.token.as_str());
    let at = |route: &str| format!("{}/{route}", host.link);
    let elsewhere = |path: &str| format!("http://{}/{path}", host.address());
    for (url, token, body, status) in [
        (elsewhere("AAAAAAAA"), None, None, 404),
        (elsewhere("AAAAAAAA/view"), own, None, 404),
        (elsewhere("pictures/..%2Fsettings.ron"), None, None, 404),
        (elsewhere(""), None, None, 404),
        (at("view"), None, None, 401),
        (at("view"), Some("guess"), None, 401),
        (at("hint"), None, None, 401),
        (at("gesture"), None, Some(r#"{"gesture": "Cheer"}"#), 401),
        (at("gesture"), own, Some(r#"{"gesture": "Bite"}"#), 400),
        (at("move"), Some("guess"), Some(bens_move.as_str()), 401),
        (at("move"), own, Some(&bens_move), 409),
        (at("move"), own, Some(r#"{"move": "pick", "location": 0, "turn": 1}"#), 409),
        (at("move"), own, Some(r#"{"move": "pick", "location": 1}"#), 400),
        (at("move"), own, Some(r#"{"move": "fly", "turn": 1}"#), 400),
        (at("move"), own, Some("{"), 400),
        (at("move"), own, Some(&huge), 413),
        (at("move"), own, None, 405),
        (at("view?after=soon"), own, None, 400),
        (at("join"), None, Some(r#"["Cy", null, null]"#), 400),
        (at("join"), None, Some(r#"{"name": " "}"#), 400),
        (at("join"), None, Some(&huge), 413),
        (at("join"), None, Some(r#"{"name": "Cy"}"#), 409),
    ] {
        let (got, answer) = ask(&url, token, body).unwrap();
        assert_eq!(got, status, "{url} {body:?}: {answer}");
        assert!(answer["error"].as_str().unwrap().ends_with('.'));
    }

    let guess = || ask(&elsewhere("AAAAAAAA/view"), None, None).unwrap().0;
    assert!((0..25).any(|_| guess() == 429));
    assert_eq!(ask(&at("view"), Some("guess"), None).unwrap().0, 429);
    std::thread::scope(|threads| {
        threads.spawn(|| ada.play_to_the_end(first_answer));
        ben.play_to_the_end(first_answer);
    });
}

#[test]
fn two_hundred_idle_or_slow_connections_are_closed_and_the_game_goes_on() {
    let host = Hosting::start(&["--seats", "guest,easy,easy"]);
    let ada = host.join("Ada");
    let code = host.link.rsplit('/').next().unwrap();
    let slow_body =
        format!("POST /{code}/join HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{{");
    let openings = ["", "GET / HTTP/1.1\r\nHo", &slow_body];
    let connections = Vec::from_iter(openings.iter().cycle().take(200).map(|opening| {
        let mut connection = TcpStream::connect(host.address()).unwrap();
        connection.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
        connection.write_all(opening.as_bytes()).unwrap();
        connection
    }));
    ada.play_to_the_end(first_answer);
    let answers = Vec::from_iter(connections.into_iter().map(|mut connection| {
        let mut answer = String::new();
        if let Err(error) = connection.read_to_string(&mut answer) {
            assert_eq!(error.kind(), std::io::ErrorKind::ConnectionReset);
        }
        answer
    }));
    assert!(answers[197].starts_with("HTTP/1.1 408"), "{}", answers[197]);
}
