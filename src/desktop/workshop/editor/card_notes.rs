//! The rest of the card being edited: its text, its picture, its copies and its event.

use std::mem::discriminant;

use bevy_egui::egui::{TextEdit, Ui};

use super::pictures::{self, PicturePlace};
use super::{fields, rewards};
use crate::decks::editor::Draft;
use crate::decks::format::limits::{CARD_TEXT_LENGTH, COPIES, REWARDS};
use crate::desktop::ui::{Button, stepper, widgets};
use crate::rules::{Action, CardEvent, Reward, Rules, Treat, descriptions};
use crate::text::names::is_unprintable;

const FIRST_GIFT: Reward = Reward::gain(Treat::NUTS, 2);

/// Returns the place of a picture that is to be chosen.
pub fn show(ui: &mut Ui, draft: &mut Draft) -> Option<PicturePlace> {
    let place = draft.cursor.place;
    let before = draft.card()?.clone();
    let mut card = before.clone();
    let mut text = card.heading.text.clone().unwrap_or_default();
    let field = TextEdit::multiline(&mut text).char_limit(*CARD_TEXT_LENGTH.end()).desired_rows(2);
    let field = field.hint_text("a line of story, if you like").desired_width(ui.available_width());
    if widgets::edit(ui, field, "the card's text").changed() {
        text.retain(|letter| letter == '\n' || !is_unprintable(letter));
        card.heading.text = Some(text).filter(|text| !text.is_empty());
    }
    widgets::row(ui, fields::HEIGHT, |ui| {
        widgets::caption(ui, "Copies", 130.0);
        let most = (u64::from(card.copies) + draft.room(place.tier) as u64).min(*COPIES.end());
        stepper::number(ui, "the number of copies", &mut card.copies, 1..=most);
    });
    let wanted =
        pictures::row(ui, draft, "Picture", PicturePlace::Card, before.heading.picture.as_ref());
    event(ui, &mut card.heading.event, &draft.deck().rules);
    if card != before {
        draft.change(fields::typed_in(ui.ctx()), |deck, place| {
            deck.cards[place.tier][place.card] = card
        });
    }
    wanted
}

fn event(ui: &mut Ui, event: &mut Option<CardEvent>, rules: &Rules) {
    widgets::row(ui, 48.0, |ui| {
        let size = [widgets::share_of_row(ui, 4), 48.0];
        for (name, first) in [
            ("No event", None),
            ("Everyone", Some(CardEvent::Everyone(vec![FIRST_GIFT]))),
            (
                "On an Oops",
                Some(CardEvent::OnOops(vec![Reward { action: Action::Lose, ..FIRST_GIFT }])),
            ),
            ("No talk", Some(CardEvent::NoTalk)),
        ] {
            let is_chosen = event.as_ref().map(discriminant) == first.as_ref().map(discriminant);
            if Button::new(name, size).option(is_chosen).pressed(ui) && !is_chosen {
                *event = first;
            }
        }
    });
    let Some(event) = event else { return };
    widgets::note(
        ui,
        descriptions::event(event, rules) + " It counts when the card is on the left.",
    );
    let (CardEvent::Everyone(list) | CardEvent::OnOops(list)) = event else { return };
    ui.spacing_mut().item_spacing.y = 5.0;
    let can_remove = list.len() > 1;
    list.retain_mut(|reward| !rewards::row(ui, reward, rules, rewards::EVENT_ACTIONS, can_remove));
    let add = Button::new("Add to the event", [220.0, 44.0]).option(false);
    if add.enabled(list.len() < *REWARDS.end()).pressed(ui) {
        list.push(FIRST_GIFT);
    }
}
