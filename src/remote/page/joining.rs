//! Before the game: choosing a name and a colour, and waiting for the others.

use maud::{Markup, html};

use super::controls::prompt;
use super::showing::Showing;
use crate::media::art::tokens::{self, Pose};
use crate::remote::SeatState;
use crate::rules::LONGEST_NAME;

type Regions = Vec<(&'static str, Markup)>;

pub fn form(showing: &Showing) -> Regions {
    if !showing.view.states.contains(&SeatState::Free) {
        let detail = "Ask the host to free one for you, and this page will let you in.";
        let controls = prompt("Every seat is taken", detail);
        return vec![("top", title()), ("scores", table(showing)), ("controls", controls)];
    }
    // It has a region of its own, so that others who join do not interrupt the typing.
    let name = html! {
        div.panel {
            label.heading for="own-name" { "Your name" }
            input id="own-name" name="name" type="text" maxlength=(LONGEST_NAME)
                autocomplete="nickname" autocapitalize="words" enterkeyhint="go" dir="auto";
        }
    };
    let controls = html! { div.buttons { button.go id="join" type="submit" { "Join the climb" } } };
    vec![
        ("top", title()),
        ("name", name),
        ("branch", colours(showing)),
        ("scores", table(showing)),
        ("controls", controls),
    ]
}

pub fn lobby(showing: &Showing) -> Regions {
    let headline = match showing.view.states.iter().filter(|&&it| it == SeatState::Free).count() {
        1 => "Waiting for one more squirrel".into(),
        missing => format!("Waiting for {missing} more squirrels"),
    };
    vec![
        ("top", title()),
        ("branch", table(showing)),
        ("rules", super::scores::rules(showing)),
        ("controls", prompt(&headline, "You are in. The climb begins when every seat is taken.")),
    ]
}

fn title() -> Markup {
    html! { h1 { "Scurry Up!" } }
}

fn colours(showing: &Showing) -> Markup {
    html! {
        @if !showing.view.free_colours.is_empty() {
            fieldset.panel {
                legend.heading { "Your colour" }
                div.colours {
                    @for &colour in &showing.view.free_colours {
                        label.choice {
                            input.unseen id={ "colour-" (colour.name()) } type="radio" name="colour"
                                value=(colour.name());
                            (showing.pictures.image(tokens::squirrel(colour, Pose::Sit), "squirrel", ""))
                            (colour.name())
                        }
                    }
                }
            }
        }
    }
}

fn table(showing: &Showing) -> Markup {
    html! {
        section.panel {
            h2 { "At the table" }
            ul.rows {
                @for (seat, &state) in showing.seats().zip(&showing.view.states) {
                    li {
                        @if state == SeatState::Free {
                            span.portrait.empty {}
                            span.aside { "A free seat" }
                        } @else {
                            (showing.portrait(seat))
                            span { (showing.name_tag(seat)) @if state == SeatState::Bot { ", a bot" } }
                        }
                    }
                }
            }
            p.aside { "The deck is " bdi { (showing.update.deck.name) } "." }
        }
    }
}
