//! The table follows a seat that is played from elsewhere, or changes hands in mid-game.

use super::*;
use crate::host::{Controller, SeatMove};
use crate::rules::Slot;

#[test]
fn the_table_waits_for_a_guest_and_goes_on_once_a_bot_stands_in() {
    let mut table = Table::at_title();
    table.world().resource_mut::<AnimationClock>().speed = Speed::Instant;
    table.start(deal(busiest_deck(), 1, 3, 1));
    let guest = Seat(1);
    host(table.world()).set_controller(guest, Controller::Guest);
    host(table.world()).set_controller(Seat(2), Controller::Guest);
    table.key(KeyCode::Digit1);
    table.key(KeyCode::Enter);
    assert_eq!(table.world().resource::<ReadySeats>().0, [Seat(0)]);
    assert_eq!(table.view().events, []);

    for seat in [guest, Seat(2)] {
        host(table.world()).submit(seat, SeatMove::SetDie(Spot(1))).unwrap();
    }
    table.frames(10);
    let sharer = table.view().asked.expect("the two guests share");
    assert_eq!(
        table.step(),
        PromptStep::NothingAsked,
        "their choice is not offered at this screen"
    );
    host(table.world()).submit(sharer, SeatMove::Take(Slot(0))).unwrap();

    for seat in [guest, Seat(2)] {
        host(table.world()).set_controller(seat, Controller::Bot(Bot::EXPERT));
    }
    table.settle();
    table.finish();
    assert_eq!(table.picks_of(guest)[0], Spot(1));
    table.assert_stashes_agree();
}
