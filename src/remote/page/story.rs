//! What has been said and done, in sentences.

use maud::{Markup, html};

use super::showing::{Showing, Stage};
use crate::host::Line;
use crate::records::story;
use crate::rules::Event;

/// The talk, and a character's comment once the round is settled.
pub fn this_round(showing: &Showing) -> Markup {
    let remarks =
        Vec::from_iter(showing.events_of(showing.round).filter_map(|(index, event)| match event {
            Event::Said { seat, remark } => Some((seat, remark, showing.update.lines.get(&index))),
            _ => None,
        }));
    let comment = showing.update.comment.as_ref().filter(|_| showing.stage == Stage::Settled);
    html! {
        @if !remarks.is_empty() || comment.is_some() {
            section.panel {
                h2 { "Table talk" }
                ul.rows {
                    @for (seat, remark, line) in remarks {
                        li {
                            (showing.portrait(seat))
                            span {
                                b { bdi { (showing.name(seat)) } } " "
                                (story::remark_words(&showing.update.players, remark)) ". "
                                @if let Some(line) = line.filter(|_| !showing.update.player(seat).is_human()) {
                                    q { (line) }
                                }
                            }
                        }
                    }
                    @if let Some(line) = comment { (spoken(showing, line)) }
                }
            }
        }
    }
}

/// An item of a list: a line, after its speaker.
pub fn spoken(showing: &Showing, line: &Line) -> Markup {
    html! {
        li {
            (showing.portrait(line.seat))
            span { b { bdi { (showing.name(line.seat)) } } ": " q { (line.text) } }
        }
    }
}

pub fn earlier_rounds(showing: &Showing) -> Markup {
    let settled = if showing.stage == Stage::Results { showing.rounds } else { showing.round };
    html! {
        @if settled > 0 {
            details.panel id="log" {
                summary.heading { "Earlier branches" }
                @for round in (0..settled).rev() {
                    h3 { "Branch " (round + 1) }
                    p { @for (_, sentence) in sentences(showing, round) { (sentence) " " } }
                }
            }
        }
    }
}

/// The round before is there too, since one answer can bring the end of it and the next one's start.
pub fn news(showing: &Showing) -> Vec<(usize, String)> {
    let rounds = showing.round.saturating_sub(1)..=showing.round;
    rounds.flat_map(|round| sentences(showing, round)).collect()
}

fn sentences(showing: &Showing, round: usize) -> Vec<(usize, String)> {
    let sentence = |(index, event)| {
        Some((index, story::sentence(&showing.update.players, showing.rules(), event)?))
    };
    showing.events_of(round).filter_map(sentence).collect()
}
