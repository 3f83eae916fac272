//! The table follows a seat that is played from elsewhere, or changes hands in mid-game.

use super::*;
use crate::desktop::game::hud::reactions::ShownExchange;
use crate::desktop::game::intent::{ChangeTable, GiveOrder};
use crate::desktop::game::pages::{LOBBY_PAGE, PHONES_PAGE};
use crate::desktop::game::round::testing::report_to_host;
use crate::desktop::game::view::PhoneSeats;
use crate::host::{Controller, GuestSeats, SeatMove};
use crate::remote::Order;
use crate::rules::{Gesture, Slot};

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

#[test]
fn each_gesture_of_a_guest_is_shown_once() {
    let mut table = Table::at_title();
    table.start(deal(old_oak(), 1, 3, 1));
    let guest = Seat(1);
    host(table.world()).set_controller(guest, Controller::Guest);
    host(table.world()).set_controller(Seat(2), Controller::Guest);
    let is_shown = |table: &mut Table| table.world().contains_resource::<ShownExchange>();
    for _ in 0..2 {
        host(table.world()).submit(guest, SeatMove::Gesture(Gesture::Cheer)).unwrap();
        table.frames(2);
        assert!(is_shown(&mut table));
        table.frames(50);
        assert!(!is_shown(&mut table));
    }
    table.world().trigger(ChangeTable::Seat(Seat(2), Controller::Local));
    table.frames(10);
    assert!(!is_shown(&mut table), "a table that is laid anew does not repeat it");
}

impl Table {
    /// In the lobby, with a person at the screen, two seats for phones, and a bot.
    fn with_phones() -> Self {
        let listen = Some((std::net::Ipv4Addr::LOCALHOST, 0).into());
        let guests = GuestSeats { seats: vec![Seat(1), Seat(2)], listen };
        Self::with_dice(
            DiceEntry::HandOver,
            deal(old_oak(), 3, 4, 1).with_guests(guests),
            Speed::Instant,
        )
    }

    fn link(&mut self) -> String {
        self.world().resource::<PhoneSeats>().link.clone()
    }

    fn join(&mut self, name: &str) {
        let request = ureq::post(format!("{}/join", self.link())).config().proxy(None).build();
        request.send_json(serde_json::json!({ "name": name })).unwrap();
        self.frames(10);
    }
}

#[test]
fn the_lobby_waits_for_phones_and_then_the_big_screen_takes_its_own_die_blind() {
    let mut table = Table::with_phones();
    let pad = table.plug_in_pad();
    table.key(KeyCode::Escape);
    assert_eq!(table.page(), Some(LOBBY_PAGE));
    table.visit_every_stop(pad);
    table.join("Ada");
    let link = table.link();
    table.reload();
    table.settle();
    assert_eq!((table.link(), table.page()), (link, Some(LOBBY_PAGE)));

    table.join("Ben");
    table.settle();
    assert_eq!((table.page(), table.view().player(Seat(1)).name.as_str()), (None, "Ada"));
    assert!(table.step().is_blind());
    table.key(KeyCode::Digit2);
    table.key(KeyCode::Enter);
    assert_eq!((table.view().own_die, table.view().awaited()), (None, vec![Seat(1), Seat(2)]));
}

#[test]
fn the_host_hands_seats_to_bots_from_the_pause_menu_and_a_rematch_keeps_the_link() {
    let mut table = Table::with_phones();
    let pad = table.plug_in_pad();
    table.join("Ada");
    table.press_button(pad, "Start with bots");
    table.settle();
    table.key(KeyCode::Escape);
    table.press_button(pad, "Phones and seats");
    table.world().trigger(GiveOrder(Order::HandToBot(Seat(1))));
    table.frames(10);
    assert_eq!(table.page(), Some(PHONES_PAGE));
    table.press_button(pad, "Back to the game");
    table.settle();
    table.finish();

    let link = table.link();
    table.press_button(pad, "Rematch");
    table.settle();
    assert_eq!((table.link(), table.view().public.round, table.page()), (link, 0, None));
    assert_eq!([table.files_in("games").len(), table.files_in("saves").len()], [1, 1]);
}

#[test]
fn a_rematch_opens_at_its_start_though_the_old_table_reports_once_more() {
    let mut table = Table::with_phones();
    table.world().trigger(GiveOrder(Order::Start));
    table.frames(10);
    table.settle();
    table.finish();
    table.world().trigger(GiveOrder(Order::Rematch));
    table.world().flush();
    report_to_host(table.world());
    table.frames(3);
    table.settle();
    assert_eq!((table.view().public.round, table.page()), (0, None));
}
