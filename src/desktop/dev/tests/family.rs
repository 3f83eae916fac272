//! Several people at one screen: how many clicks a round takes, and changing the table in mid-game.

use bevy::picking::PickingSettings;

use super::*;
use crate::desktop::game::table::locations::LocationTile;
use crate::desktop::game::table::squirrels::LargeSquirrel;
use crate::desktop::game::{ShownProgress, TalkTurn};

/// The prompt bar's confirming button.
const CONFIRM: Vec2 = Vec2::new(450.0, -290.0);

impl Table {
    pub(super) fn place_of(&mut self, spot: Spot) -> Vec2 {
        let round = self.world().resource::<ShownProgress>().round;
        let world = self.world();
        let mut tiles = world.query::<(&LocationTile, &GlobalTransform)>();
        let mut tiles = tiles.iter(world);
        let (_, place) = tiles.find(|(tile, _)| (tile.branch, tile.spot) == (round, spot)).unwrap();
        place.translation().truncate()
    }

    /// Plays the first round by mouse. Shares, last words and answers to a bot are not counted.
    fn clicks_for_a_round(&mut self, is_talk_skipped: bool) -> usize {
        // These frames take no real time, so any second click on a spot would be a double click.
        self.world().resource_mut::<PickingSettings>().multi_click_interval = Duration::ZERO;
        let mut clicks = 0;
        while self.world().resource::<ShownProgress>().round == 0 {
            let place = match self.step() {
                PromptStep::NothingAsked | PromptStep::Talk { turn: TalkTurn::Others, .. } => None,
                PromptStep::Share { .. }
                | PromptStep::Talk { turn: TalkTurn::LastWord(_) | TalkTurn::Invited(_), .. } => {
                    self.answer();
                    None
                }
                PromptStep::Talk { turn: TalkTurn::Speaking { seat, .. }, .. }
                    if !is_talk_skipped =>
                {
                    Some(self.place_of(Spot(seat.0)))
                }
                PromptStep::Pick { seat, .. } => Some(self.place_of(Spot(seat.0))),
                // Each a little aside from the last, for the same reason.
                _ => Some(CONFIRM + Vec2::X * 20.0 * (clicks % 3) as f32),
            };
            if let Some(place) = place {
                self.click_at(place, &[MouseButton::Left]);
                clicks += 1;
                assert!(clicks < 30, "it is stuck at {:?}", self.step());
            }
            self.frames(8);
        }
        assert!(Seat::first(3).all(|seat| self.picks_of(seat) == [Spot(seat.0)]));
        clicks
    }
}

#[test]
fn three_people_and_a_bot_play_a_round_in_8_clicks_or_in_11_with_the_talk() {
    let clicks = [true, false].map(|is_talk_skipped| {
        let game = deal_with_talk(old_oak(), 3, 4, 1);
        Table::with_dice(DiceEntry::HandOver, game, Speed::Instant)
            .clicks_for_a_round(is_talk_skipped)
    });
    assert_eq!(clicks, [8, 11]);
}

#[test]
fn the_pointer_is_left_in_one_place_whatever_was_clicked() {
    let pointer_after = |spot| {
        let mut table = Table::new(2, 4, 1, Speed::Instant);
        table.click_at(CONFIRM, &[MouseButton::Left]);
        let place = table.place_of(Spot(spot));
        table.click_at(place, &[MouseButton::Left]);
        let window = table.window();
        table.world().get::<Window>(window).unwrap().cursor_position().unwrap()
    };
    assert_eq!(pointer_after(0), pointer_after(3));
}

#[test]
fn a_seat_goes_to_a_bot_and_back_and_the_dice_change_from_the_pause_menu() {
    let mut table =
        Table::with_dice(DiceEntry::HandOver, deal_with_talk(old_oak(), 2, 3, 1), Speed::Instant);
    let pad = table.plug_in_pad();
    let change = |table: &mut Table, label| {
        (0..3).for_each(|_| table.answer());
        table.press(pad, GamepadButton::Start);
        table.press_button(pad, "Seats and dice");
        table.press_button(pad, label);
        table.settle();
        table.view().people.len()
    };
    assert_eq!(change(&mut table, "Hand to a bot"), 1);
    assert_eq!(change(&mut table, "Hand to a person"), 2);
    assert_eq!(change(&mut table, "Blind"), 2);
    while !table.step().is_blind() {
        table.answer();
    }
    table.finish();
    table.assert_stashes_agree();
}

#[test]
fn a_click_on_a_squirrel_invites_it() {
    let game = deal_with_talk(busiest_deck(), 3, 4, 1);
    let mut table = Table::with_dice(DiceEntry::HandOver, game, Speed::Instant);
    table.key(KeyCode::Digit1);
    table.key(KeyCode::KeyI);
    let world = table.world();
    let mut squirrels = world.query::<(&LargeSquirrel, &GlobalTransform)>();
    let (_, feet) = squirrels.iter(world).find(|(it, _)| it.seat == Seat(2)).unwrap();
    let body = feet.translation().truncate() + Vec2::Y * 40.0;
    table.point(body);
    table.click(MouseButton::Left);
    table.frames(4);
    assert_eq!(table.view().asked, Some(Seat(2)));
}
