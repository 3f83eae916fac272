//! The page for phones and browsers. All of its HTML and words are made here, where `maud` escapes
//! whatever a player or a modder wrote. `assets/page/page.js` only puts them in place.

mod branch;
mod controls;
mod joining;
mod pictures;
mod reactions;
mod scores;
mod showing;
mod story;

use std::collections::BTreeMap;

use maud::{DOCTYPE, Markup, html};
use serde::Serialize;

pub use self::pictures::Pictures;
use self::showing::{Showing, Stage};
use super::refusal::Refusal;
use super::table::GuestView;
use crate::bots::{Advice, Decision};
use crate::host::GameUpdate;
use crate::media::art::{Part, seasons};
use crate::records::story::advice_words;
use crate::text::listed;

pub const SCRIPT: &str = include_str!("../../../assets/page/page.js");
pub const STYLE: &str = include_str!("../../../assets/page/page.css");

/// The page as it should now be.
#[derive(Serialize)]
pub struct Page {
    version: u64,
    /// The branch on show, to be sent back with the next request.
    reading: Option<usize>,
    /// The HTML of each part of the shell, by its id. One that is left out is empty.
    regions: BTreeMap<&'static str, String>,
    /// For a screen reader: the latest sentences, each with its place in the game.
    news: Vec<(usize, String)>,
    /// The colours of the sky, from the top.
    sky: [String; 2],
}

impl Page {
    /// `reading` is the branch that the page has got to, at a table with no big screen to follow.
    pub fn of(view: &GuestView, reading: Option<usize>, pictures: &Pictures) -> Self {
        let showing = Showing::of(view, reading, pictures);
        let regions = match showing.stage {
            Stage::Joining => joining::form(&showing),
            Stage::Lobby => joining::lobby(&showing),
            Stage::Results => vec![
                ("top", scores::header(&showing)),
                ("branch", scores::results(&showing)),
                ("earlier", story::earlier_rounds(&showing)),
                ("controls", controls::show(&showing)),
            ],
            _ => vec![
                ("top", scores::header(&showing)),
                ("branch", branch::show(&showing)),
                ("story", story::this_round(&showing)),
                ("reactions", reactions::show(&showing)),
                ("scores", scores::standings(&showing)),
                ("rules", scores::rules(&showing)),
                ("earlier", story::earlier_rounds(&showing)),
                ("controls", controls::show(&showing)),
            ],
        };
        let lights = seasons::lights(&view.update.deck.look);
        let [high, low, _] = lights[(showing.round * lights.len() / showing.rounds).min(3)];
        Self {
            version: view.version,
            reading: match showing.stage {
                Stage::Joining | Stage::Lobby => None,
                Stage::Results => Some(showing.rounds),
                _ => Some(showing.round),
            },
            regions: regions.into_iter().map(|(id, html)| (id, html.into_string())).collect(),
            news: story::news(&showing),
            sky: [high.to_string(), low.to_string()],
        }
    }
}

/// What a browser loads first. It is the same for every table.
pub fn shell(pictures: &Pictures) -> String {
    let head = html! {
        link rel="icon" href=(pictures.url(Part::Nut));
        script type="module" src="page.js" {}
    };
    let body = html! {
        header id="top" { h1 { "Scurry Up!" } }
        main {
            noscript { p.panel { "This page needs JavaScript." } }
            form id="table" novalidate autocomplete="off" {
                div.wide {
                    div id="name" {}
                    div id="branch" {}
                }
                section.panel id="dock" aria-label="Your move" {
                    p.alarm id="offline" role="alert" hidden {
                        "The host cannot be reached. Its computer may be asleep, or the game \
                         closed. Your seat is kept, and this page keeps trying."
                    }
                    div id="controls" {}
                    p id="message" role="status" {}
                }
                div.narrow {
                    @for id in ["story", "reactions", "scores", "rules", "earlier"] { div id=(id) {} }
                }
            }
            div.unseen id="announcer" role="log" aria-live="polite" {}
        }
    };
    document(head, body)
}

pub fn refusal(refusal: &Refusal) -> String {
    let body = html! {
        header id="top" { h1 { "Scurry Up!" } }
        main { p.panel { (refusal) } }
    };
    document(html! {}, body)
}

fn document(head: Markup, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "Scurry Up!" }
                link rel="stylesheet" href="page.css";
                (head)
            }
            body { (body) }
        }
    };
    page.into_string()
}

pub fn hint(advice: &Advice, update: &GameUpdate) -> String {
    let mut words = advice_words(advice, &update.public, &update.players);
    if advice.decision == Decision::Pick && advice.motive.is_none() {
        let likely = (1..).zip(&advice.odds).filter(|&(_, &odds)| odds >= 0.05);
        let odds = likely.map(|(spot, odds)| format!("{:.0}% for spot {spot}", 100.0 * odds));
        words += &format!(" Its odds: {}.", listed(odds, "and"));
    }
    format!("What would the expert do? {words}")
}
