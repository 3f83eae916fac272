//! The mouse alone.

use super::*;
use crate::desktop::game::table::locations::LocationTile;
use crate::desktop::game::topic::{ExplainedTopic, Topic};
use crate::desktop::game::{InputMistake, Prompt, PromptStep, ShownProgress};

/// The prompt bar's confirming button, and the one to its left.
const CONFIRM: Vec2 = Vec2::new(450.0, -290.0);
const BLIND_CLICKS: Vec2 = Vec2::new(270.0, -290.0);

impl Table {
    pub(super) fn click_at(&mut self, place: Vec2, buttons: &[MouseButton]) {
        self.point(place);
        buttons.iter().for_each(|&button| self.click(button));
        self.frames(3);
    }
}

#[test]
fn a_die_is_set_blind_by_one_click_for_each_spot() {
    use MouseButton::{Left, Right};
    let mut table = Table::with_dice(DiceEntry::Blind, deal(old_oak(), 2, 3, 1), Speed::Instant);
    table.click_at(CONFIRM, &[Left]);
    for unclear in [[Left; 3], [Right, Left, Right]] {
        table.click_at(BLIND_CLICKS, &unclear);
        assert_eq!(table.world().resource::<Prompt>().mistake, Some(InputMistake::MarkOne));
    }
    for (seat, clicks) in Seat::first(2).zip([[Left, Left, Right], [Right, Left, Left]]) {
        table.click_at(BLIND_CLICKS, &clicks);
        assert_eq!(table.step(), PromptStep::Blind { seat, entered: true, may_cancel: false });
        // Each a little aside from the last, which would otherwise pass for a double click.
        table.click_at(CONFIRM + Vec2::X * 20.0 * f32::from(seat.0 + 1), &[Left]);
    }
    table.click_at(CONFIRM, &[Left]);
    assert_eq!([table.picks_of(Seat(0)), table.picks_of(Seat(1))], [[Spot(2)], [Spot(0)]]);
}

#[test]
fn pointing_finds_the_smallest_thing_there() {
    let mut table = Table::new(1, 3, 1, Speed::Instant);
    let places = [
        (-214.0, 185.0),
        (-578.0, 380.0),
        (396.0, 0.0),
        (-344.0, -365.0),
        (-470.0, -420.0),
        (700.0, -100.0),
    ];
    let topics = places.map(|place| {
        table.point(place.into());
        table.world().resource::<ExplainedTopic>().0.map(|subject| subject.topic)
    });
    let expected = [
        Topic::Location(Spot(0)),
        Topic::Track(crate::rules::Treat::FLOWERS),
        Topic::PointTrack,
        Topic::Seat(Seat(0)),
        Topic::Pile(Seat(0), Treat::NUTS),
    ];
    assert_eq!((&topics[..5], topics[5]), (&expected.map(Some)[..], None));
}

#[test]
fn a_spent_card_is_not_explained_as_the_one_in_play() {
    let mut table = Table::new(1, 3, 1, Speed::Instant);
    while table.world().resource::<ShownProgress>().round == 0 {
        table.answer();
    }
    table.key(KeyCode::KeyT);
    let world = table.world();
    let mut tiles = world.query::<(&LocationTile, &GlobalTransform)>();
    let tiles: Vec<_> = tiles
        .iter(world)
        .map(|(tile, place)| (tile.branch, place.translation().truncate()))
        .collect();
    assert_eq!(tiles.len(), 6);
    for (branch, place) in tiles {
        table.point(place);
        let topic = table.world().resource::<ExplainedTopic>().0.map(|subject| subject.topic);
        let is_explained = matches!(topic, Some(Topic::Location(_) | Topic::Reward(..)));
        assert_eq!(is_explained, branch == 1, "branch {branch}: {topic:?}");
    }
}
