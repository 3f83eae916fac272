//! What a card says besides its locations: its name, its picture, its event and its text.

use super::palette::{self, SOFT_INK};
use super::{Drawing, Label, Part, Piece};
use crate::rules::{CardEvent, CardHeading, Rules, Tier, descriptions};

pub const NOTES_HEIGHT: f32 = 76.0;
const EVENT_HEIGHT: f32 = 28.0;
/// A text of no more letters than this fits on one line.
const SHORT_TEXT: usize = 48;
const PAIR_GAP: f32 = 20.0;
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
    let is_one_line = picture.is_none()
        && !text.contains('\n')
        && text.chars().count() <= if event.is_some() { 0 } else { SHORT_TEXT };
    let height = if is_one_line { EVENT_HEIGHT } else { NOTES_HEIGHT };
    Drawing::new(width, height)
        .with(picture.map(|it| Piece::new(it, [NOTES_HEIGHT / 2.0; 2], NOTES_HEIGHT - 2.0)))
        .with(event.map(|event| Piece::at(event, [left, 0.0])))
        .with([Piece::at(paragraph(text, width - left, height - top), [left, top])])
}

/// The left card's event, and under it each card's picture and text on its own side.
pub fn notes_of_pair(pair: [&CardHeading; 2], rules: &Rules, width: f32) -> Drawing {
    let event = pair[0].event.as_ref().map(|event| event_strip(event, rules, width));
    let top = if event.is_some() { EVENT_HEIGHT } else { 0.0 };
    let is_short = |heading: &CardHeading| {
        let letters = heading.text.as_ref().map_or(0, |text| text.chars().count());
        picture(heading).is_none() && letters <= SHORT_TEXT / 2
    };
    let height = if pair.into_iter().all(is_short) { EVENT_HEIGHT } else { NOTES_HEIGHT - top };
    let half = (width - PAIR_GAP) / 2.0;
    let side = |heading: &CardHeading| {
        let picture = picture(heading);
        let left = if picture.is_some() { height + 6.0 } else { 0.0 };
        let text = paragraph(heading.text.as_deref().unwrap_or_default(), half - left, height);
        Drawing::new(half, height)
            .with(picture.map(|it| Piece::new(it, [height / 2.0; 2], height - 2.0)))
            .with([Piece::at(text, [left, 0.0])])
    };
    let divider = [width / 2.0 - 1.0, top + 4.0, 2.0, height - 6.0];
    Drawing::new(width, top + height)
        .patch(divider, 1.0, palette::SAND)
        .with(event.map(|event| Piece::at(event, [0.0, 0.0])))
        .with([Piece::at(side(pair[0]), [0.0, top]), Piece::at(side(pair[1]), [width - half, top])])
}

/// In the largest letters that fit, on at most three lines.
fn paragraph(text: &str, width: f32, height: f32) -> Drawing {
    let lines_of = |size| Label::new(text, size).colour(SOFT_INK).wrapped(width - 8.0, 3);
    let fits = |&size: &u16| lines_of(size).len() as f32 * 1.2 * f32::from(size) <= height;
    let size = [19, 16].into_iter().find(fits).unwrap_or(13);
    let lines = lines_of(size);
    let step = 1.2 * f32::from(size);
    let baseline = (height - step * lines.len() as f32) / 2.0 + 0.8 * step;
    Drawing::new(width, height).lines(lines, [4.0, baseline], step)
}
