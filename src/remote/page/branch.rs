//! The branch: its cards, who has named each spot, and who went there.

use maud::{Markup, html};

use super::showing::{Showing, Stage};
use crate::media::art::{card, heading, tokens};
use crate::rules::{
    Awaiting, CardHeading, Event, Haul, Location, Seat, Side, Spot, Talk, descriptions,
};

pub fn show(showing: &Showing) -> Markup {
    let branch = &showing.update.branches[showing.round];
    let tier = showing.update.public.tiers()[showing.round];
    let spots = || Spot::first(usize::MAX).zip(&branch.locations);
    html! {
        fieldset class={ "cards " (tier.name().to_lowercase()) } {
            legend.unseen { "The spots on this branch" }
            div.spots data-count=(branch.locations.len()) {
                @for (spot, location) in spots() { (tile(showing, spot, location)) }
            }
            @for (index, card) in branch.headings.iter().enumerate() { (notes(showing, index, card)) }
        }
        @if showing.stage == Stage::Live {
            @for (spot, location) in spots() { (about(showing, spot, location)) }
        } @else {
            (outcomes(showing))
        }
    }
}

fn tile(showing: &Showing, spot: Spot, location: &Location) -> Markup {
    let talk = talk(showing);
    let in_mind = match showing.update.public.awaiting {
        Awaiting::Answer(invitation) if Some(invitation.invitee) == showing.view.seat => {
            Some(invitation.spot)
        }
        _ => showing.view.seat.and_then(|seat| Some(talk.promise(seat)?.spot)),
    };
    let is_open = showing.stage == Stage::Live && showing.update.public.awaiting.is_before_reveal();
    // A die that is set stays under its hand, so nothing is marked then.
    let is_marked = is_open && showing.update.own_die.is_none() && in_mind == Some(spot);
    let drawing = card::tile(Some(spot), location, showing.rules());
    let (seats, verb) = match showing.is_revealed() {
        true => (visitors(showing, spot), "went here"),
        false => (talk.bound_for(spot).collect(), "named it"),
    };
    html! {
        label.choice.spot {
            input.unseen id={ "spot-" (showing.round) "-" (spot) } type="radio" name="spot"
                value=(spot) checked[is_marked] disabled[!is_open]
                aria-describedby=[is_open.then(|| format!("about-{spot}"))];
            (showing.pictures.image(drawing, "tile", ""))
            span.unseen { (words(showing, spot, location)) " " }
            span.crowd {
                @for &seat in &seats { (showing.portrait(seat)) }
                @if !seats.is_empty() { span.unseen { (showing.names(seats)) " " (verb) "." } }
            }
        }
    }
}

fn words(showing: &Showing, spot: Spot, location: &Location) -> String {
    let side = |side| descriptions::rewards(location.side(side).map(|it| it.1), showing.rules());
    let rewards = match location.has_sides() {
        true => format!("{} on the left, {} on the right", side(Side(0)), side(Side(1))),
        false => side(Side(0)),
    };
    format!("Spot {spot}, {}: {rewards}.", descriptions::location_name(location.kind))
}

/// The style sheet shows only the one whose spot is chosen.
fn about(showing: &Showing, spot: Spot, location: &Location) -> Markup {
    let worth = showing.worth();
    html! {
        div.panel.about id={ "about-" (spot) } {
            p { b { "Spot " (spot) ". " } (descriptions::location(location.kind)) }
            ul.rows {
                @for (side, label) in Side::first(2).zip(["Left: ", "Right: "]) {
                    @for reward in location.side_totals(side) {
                        li {
                            (showing.pictures.image(tokens::icon(&showing.rules()[reward.treat]), "icon", ""))
                            span { @if location.has_sides() { (label) } (worth.of_reward(reward)) }
                        }
                    }
                }
            }
        }
    }
}

fn notes(showing: &Showing, index: usize, card: &CardHeading) -> Markup {
    let event = card.event.as_ref().filter(|_| index == 0);
    html! {
        @if let Some(event) = event {
            p.note.event {
                (showing.pictures.image(heading::event_icon(event), "icon", ""))
                (descriptions::event(event, showing.rules()))
            }
        }
        @if card.text.is_some() || heading::picture(card).is_some() {
            p.note {
                @if let Some(picture) = heading::picture(card) {
                    (showing.pictures.image(picture, "portrait", ""))
                }
                span {
                    @if let Some(name) = &card.name { b { bdi { (name) } } " " }
                    @if let Some(text) = &card.text { bdi { (text) } }
                }
            }
        }
    }
}

/// Where each squirrel went, and what came of it.
fn outcomes(showing: &Showing) -> Markup {
    let events = showing.this_round();
    let line = |seat: Seat, spot: Spot| {
        let payments =
            events.iter().filter(|it| matches!(it, Event::Paid(_)) && !it.opens_branch());
        let haul = Haul::of(seat, payments);
        let oops = events.iter().find_map(|event| match *event {
            Event::Oops { seat: own, cause, .. } if own == seat => Some(descriptions::oops(cause)),
            _ => None,
        });
        let broken = talk(showing).promise(seat).filter(|promise| promise.spot != spot);
        html! {
            li {
                (showing.portrait(seat))
                span {
                    b { (showing.name_tag(seat)) } " went to " (spot)
                    @if haul != Haul::default() { " and " (descriptions::haul(haul, showing.rules())) }
                    ". "
                    @if let Some(cause) = oops { b.alarm { "Oops: " (cause) ". " } }
                    @if let Some(promise) = broken { i { "They had said " (promise.spot) "!" } }
                }
            }
        }
    };
    let spots = Spot::first(showing.update.players.len());
    let visits = Vec::from_iter(
        spots.flat_map(|spot| visitors(showing, spot).into_iter().map(move |seat| (seat, spot))),
    );
    html! {
        @if !visits.is_empty() {
            section.panel {
                h2.unseen { "Who got what" }
                ul.rows { @for (seat, spot) in visits { (line(seat, spot)) } }
            }
        }
    }
}

fn visitors(showing: &Showing, at: Spot) -> Vec<Seat> {
    let visitor = |event| match event {
        Event::Revealed { seat, spot } if spot == at => Some(seat),
        _ => None,
    };
    showing.this_round().into_iter().filter_map(visitor).collect()
}

fn talk(showing: &Showing) -> Talk {
    let opening = showing.update.branches[showing.round].opening_talk;
    showing.this_round().into_iter().fold(opening, |talk, event| match event {
        Event::Said { remark, .. } => talk.after(remark),
        _ => talk,
    })
}
