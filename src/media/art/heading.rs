//! What a card says besides its locations: its name, its picture, its event and its text.

use super::palette::{self, SOFT_INK};
use super::{Drawing, Label, Part, Piece};
use crate::rules::{CardEvent, CardHeading, Rules, Tier, descriptions};

pub const NOTES_HEIGHT: f32 = 76.0;
const EVENT_HEIGHT: f32 = 28.0;
/// A text of no more letters than this fits on one line.
const SHORT_TEXT: usize = 48;
pub const TAG_HEIGHT: f32 = 30.0;

pub fn event_icon(event: &CardEvent) -> Part {
    match event {
        CardEvent::Everyone(_) => Part::EventEveryone,
        CardEvent::OnOops(_) => Part::EventOops,
        CardEvent::NoTalk => Part::EventNoTalk,
    }
}

/// A card's picture as a square, unless it has none that can be drawn.
pub fn picture(heading: &CardHeading) -> Option<Drawing> {
    Some(Drawing::image(heading.picture.as_ref()?.image.as_ref()?, 96.0, 96.0))
}

pub fn has_notes(heading: &CardHeading) -> bool {
    heading.text.is_some() || heading.event.is_some() || picture(heading).is_some()
}

/// A card's name, on a tag of its colour.
pub fn name_tag(name: &str, tier: Tier, width: f32) -> Drawing {
    Drawing::new(width, TAG_HEIGHT)
        .plate([2.0, 2.0, width - 4.0, TAG_HEIGHT - 4.0], 12.0, palette::card(tier))
        .label(Label::bold(name, 18).centred().fit(width - 20.0), [width / 2.0, 21.5])
}

/// An event in words, on a strip that stands out.
pub fn event_strip(event: &CardEvent, rules: &Rules, width: f32) -> Drawing {
    let words = Label::bold(descriptions::event(event, rules), 18).fit(width - 46.0);
    Drawing::new(width, EVENT_HEIGHT)
        .patch([0.0, 0.0, width, EVENT_HEIGHT], 12.0, palette::GLOW)
        .inset(event_icon(event), [19.0, EVENT_HEIGHT / 2.0], 26.0)
        .label(words, [38.0, 20.5])
}

/// The picture, and beside it the event over the text. It has no ground of its own.
pub fn notes(heading: &CardHeading, rules: &Rules, width: f32) -> Drawing {
    let picture = picture(heading);
    let left = if picture.is_some() { NOTES_HEIGHT + 6.0 } else { 0.0 };
    let event = heading.event.as_ref().map(|event| event_strip(event, rules, width - left));
    let top = if event.is_some() { EVENT_HEIGHT } else { 0.0 };
    let text = heading.text.as_deref().unwrap_or_default();
    let lines_of = |size| Label::new(text, size).colour(SOFT_INK).wrapped(width - left - 8.0, 3);
    let is_one_line = picture.is_none()
        && !text.contains('\n')
        && text.chars().count() <= if event.is_some() { 0 } else { SHORT_TEXT };
    let height = if is_one_line { EVENT_HEIGHT } else { NOTES_HEIGHT };
    let room = height - top;
    let size = [19, 16]
        .into_iter()
        .find(|&size| lines_of(size).len() as f32 * 1.2 * f32::from(size) <= room);
    let size = size.unwrap_or(13);
    let lines = lines_of(size);
    let step = 1.2 * f32::from(size);
    let baseline = top + (room - step * lines.len() as f32) / 2.0 + 0.8 * step;
    Drawing::new(width, height)
        .with(picture.map(|it| Piece::new(it, [NOTES_HEIGHT / 2.0; 2], NOTES_HEIGHT - 2.0)))
        .with(event.map(|event| Piece::at(event, [left, 0.0])))
        .lines(lines, [left + 4.0, baseline], step)
}
