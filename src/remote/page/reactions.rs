//! The latest gesture with its answer, and the buttons that make one.

use maud::{Markup, html};

use super::showing::Showing;
use super::story;
use crate::media::art;
use crate::rules::Gesture;

pub fn show(showing: &Showing) -> Markup {
    let update = showing.update;
    let exchange = update.last_exchange.as_ref().filter(|it| it.round >= showing.round);
    let gesturer = showing.view.seat.filter(|me| update.guests.contains(me));
    html! {
        @if exchange.is_some() || gesturer.is_some() {
            section.panel aria-label="Reactions" {
                @if let Some(me) = gesturer {
                    div.gestures { @for gesture in Gesture::ALL {
                        @let picture = art::gesture::picture(gesture, update.player(me).colour);
                        button id={ "gesture-" (gesture as u8) } type="button"
                            data-gesture=(serde_json::json!({ "gesture": gesture })) {
                            (showing.pictures.image(picture, "portrait", ""))
                            (gesture.label())
                        }
                    } }
                }
                // The script reads it out whenever its number changes.
                @if let Some(exchange) = exchange {
                    ul.rows id="exchange" data-number=(exchange.number) {
                        (story::spoken(showing, &exchange.said))
                        @if let Some(answer) = &exchange.answer { " " (story::spoken(showing, answer)) }
                    }
                }
            }
        }
    }
}
