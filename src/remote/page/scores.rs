//! Who has what, how it scores, and who won.

use std::cmp::Reverse;

use maud::{Markup, html};

use super::showing::{Showing, Stage};
use crate::media::art::tokens::{self, Pose};
use crate::remote::SeatState;
use crate::rules::descriptions::{self, points, signed};
use crate::rules::{LocationKind, Promises, Score, Seat, Treat, winners};

pub fn header(showing: &Showing) -> Markup {
    html! {
        @if showing.stage == Stage::Results {
            h1 { "The final count" }
        } @else {
            // The script scrolls back to the cards whenever this region changes.
            h1 data-revealed[showing.is_revealed()] { "Branch " (showing.round + 1) " of " (showing.rounds) }
        }
        @if let Some(me) = showing.view.seat {
            p.me { (showing.portrait(me)) span.unseen { "You are " } bdi { (showing.name(me)) } }
        }
    }
}

pub fn standings(showing: &Showing) -> Markup {
    let stashes = showing.stashes();
    let scores = crate::rules::standings(showing.rules(), &stashes);
    let held = |seat: Seat, treat: Treat| {
        let count = stashes[seat.index()].count(treat);
        (count > 0).then(|| (count.to_string(), showing.rules()[treat].counted(count)))
    };
    html! {
        section.panel {
            h2 { "If it ended now" }
            (ranking(showing, &scores, held))
        }
    }
}

pub fn results(showing: &Showing) -> Markup {
    let scores = showing.update.public.scores.as_deref().unwrap_or_default();
    let scored = |seat: Seat, treat: Treat| {
        let score = scores[seat.index()].points(treat);
        Some((signed(score), format!("{}: {}", showing.rules()[treat].title(), points(score))))
    };
    let winner = |seat: Seat| {
        let player = showing.update.player(seat);
        tokens::squirrel_in(tokens::headwear(player, None), player.colour, Pose::Cheer)
    };
    html! {
        section.panel {
            p.winners { @for seat in winners(scores) { (showing.pictures.image(winner(seat), "squirrel", "")) } }
            h2 { "Points for each treat" }
            (ranking(showing, scores, scored))
            @for line in &showing.update.closing_lines {
                p { b { bdi { (showing.name(line.seat)) } } ": " (line.text) }
            }
        }
    }
}

/// `cell` gives a number to show beside a treat, and the same in words.
fn ranking(
    showing: &Showing,
    scores: &[Score],
    cell: impl Fn(Seat, Treat) -> Option<(String, String)>,
) -> Markup {
    let mut seats = Vec::from_iter(showing.seats());
    seats.sort_by_key(|seat| Reverse(scores[seat.index()].total()));
    html! {
        ol.rows.ranking {
            @for seat in seats {
                li {
                    (showing.portrait(seat))
                    div {
                        b { (showing.name_tag(seat)) } " "
                        span.aside { (remarks_on(showing, seat)) }
                        div.treats {
                            @for &treat in &showing.update.public.treats {
                                @if let Some((number, words)) = cell(seat, treat) {
                                    span {
                                        (showing.pictures.image(tokens::icon(&showing.rules()[treat]), "icon", &words))
                                        span aria-hidden="true" { (number) }
                                    }
                                }
                            }
                        }
                    }
                    b.total { (signed(scores[seat.index()].total())) span.unseen { " points" } }
                }
            }
        }
    }
}

fn remarks_on(showing: &Showing, seat: Seat) -> String {
    let state = match showing.view.states[seat.index()] {
        SeatState::Bot => Some("bot"),
        SeatState::Away => Some("away"),
        SeatState::Free => Some("free seat"),
        _ if showing.stage == Stage::Live && showing.update.ready.contains(&seat) => {
            Some("tail up")
        }
        _ => None,
    };
    let Promises { made, kept } = Promises::of(seat, showing.events);
    let promises = (made > 0).then(|| format!("kept {kept} of {made}"));
    Vec::from_iter(state.map(String::from).into_iter().chain(promises)).join(", ")
}

pub fn rules(showing: &Showing) -> Markup {
    let (deck, rules) = (&showing.update.deck, showing.rules());
    let is_in_lobby = showing.stage == Stage::Lobby;
    let kinds = [LocationKind::Single, LocationKind::Double, LocationKind::Coop { split: 0 }];
    html! {
        // The script keeps an open one open by its id, and the game needs the room.
        details.panel id=(if is_in_lobby { "first-rules" } else { "how-to-play" }) open[is_in_lobby] {
            summary.heading { "How to play" }
            p {
                "On each branch, everyone secretly picks a spot. What you get there depends on who \
                 else came. You may say where you will go, but nothing that is said binds anyone. \
                 The most points at the top win."
            }
            @if let Some(about) = &deck.about { p { b { bdi { (deck.name) } ". " } bdi { (about) } } }
            @for kind in kinds {
                p { b { (descriptions::location_name(kind)) ". " } (descriptions::location(kind)) }
            }
            @for (name, rule) in &deck.added_rules { p { b { (name) ". " } (rule) } }
            ul.rows {
                @for &treat in &showing.update.public.treats {
                    li {
                        (showing.pictures.image(tokens::icon(&rules[treat]), "icon", ""))
                        span { b { (rules[treat].title()) ". " } (descriptions::scoring(treat, rules)) }
                    }
                }
            }
            p { (descriptions::ties(rules)) }
        }
    }
}
