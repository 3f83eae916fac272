//! The link for phones, and who has joined by it: the lobby before a game, and a menu during one.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Align, Label, Layout, Ui, vec2};

use crate::desktop::game::intent::{ChangeTable, GiveOrder};
use crate::desktop::game::view::PhoneSeats;
use crate::desktop::navigation::Pages;
use crate::desktop::navigation::requests::{LeaveToTitle, Toast};
use crate::desktop::platform::UserSettings;
use crate::desktop::ui::{Button, aside, dice_choice, page, pictures, strong, widgets};
use crate::media::art::tokens::{self, Pose};
use crate::remote::{Order, SeatState, Seating, link};
use crate::rules::{Player, Seat};

const COLUMNS: [f32; 2] = [470.0, 740.0];
const WIDTH: f32 = COLUMNS[0] + COLUMNS[1] + 70.0;
const TIMERS: [u32; 3] = [30, 60, 120];
const WHAT_TO_CHECK: &str = "Nobody arriving? Each phone must be on this computer's Wi-Fi, and not \
    on a guest network. Let Scurry Up through the firewall, and turn off any VPN.";

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    phones: If<Res<PhoneSeats>>,
    mut settings: ResMut<UserSettings>,
    mut pages: ResMut<Pages>,
) -> Result {
    let seating: &Seating = &phones;
    let title = if seating.has_started { "Phones and seats" } else { "Join with your phone" };
    let mut entry = settings.dice_entry;
    page::show(contexts.ctx_mut()?, title, WIDTH, |ui| {
        page::form(ui, 0.0, |ui| {
            let mut columns = |ui: &mut Ui| {
                widgets::column(ui, COLUMNS[0], |ui| show_link(ui, &mut commands, seating));
                ui.add_space(26.0);
                widgets::column(ui, COLUMNS[1], |ui| {
                    for (seat, (player, state)) in Seat::first(usize::MAX).zip(&seating.seats) {
                        seat_row(ui, &mut commands, seat, player, *state);
                    }
                    timer_choice(ui, &mut commands, seating.timer);
                    if seating.has_started && count(seating, SeatState::Local) > 1 {
                        dice_choice::show(ui, &mut entry);
                    }
                    if count(seating, SeatState::Free) > 0 {
                        widgets::paragraph(ui, aside(WHAT_TO_CHECK));
                    }
                });
            };
            if ui.available_width() > WIDTH - 40.0 {
                ui.horizontal_top(columns);
            } else {
                columns(ui);
            }
        });
        if !seating.has_started {
            lobby_footer(ui, &mut commands, seating);
        } else if page::closing_footer(ui, "Back to the game") {
            pages.0.clear();
        }
    });
    if entry != settings.dice_entry {
        settings.dice_entry = entry;
        commands.trigger(ChangeTable::DiceEntry);
    }
    Ok(())
}

fn count(seating: &Seating, state: SeatState) -> usize {
    seating.seats.iter().filter(|seat| seat.1 == state).count()
}

fn show_link(ui: &mut Ui, commands: &mut Commands, seating: &Seating) {
    ui.vertical_centered(|ui| {
        if let Some(code) = link::qr_drawing(&seating.link) {
            pictures::show(ui, code, if page::is_cramped(ui.ctx()) { 220.0 } else { 370.0 });
        }
        ui.label(aside("Point the camera at this, or type:"));
        ui.add(Label::new(strong(seating.link.trim_start_matches("http://"), 27.0)).wrap());
    });
    if seating.address.is_loopback() {
        widgets::paragraph(
            ui,
            aside("This address works only on this computer. Is it on a network?"),
        );
    }
    let size = [widgets::share_of_row(ui, 2), 50.0];
    widgets::row(ui, 52.0, |ui| {
        if Button::new("Copy the link", size).focused_first(!seating.has_started).pressed(ui) {
            ui.ctx().copy_text(seating.link.clone());
            commands.trigger(Toast("The link is copied".into()));
        }
        let other = seating.other_addresses.first();
        if Button::new("Another address", size).enabled(other.is_some()).pressed(ui)
            && let Some(&address) = other
        {
            commands.trigger(GiveOrder(Order::Address(address)));
        }
    });
}

fn seat_row(ui: &mut Ui, commands: &mut Commands, seat: Seat, player: &Player, state: SeatState) {
    let to_bot = ("To a bot", Order::HandToBot(seat));
    let to_phone = ("To a phone", Order::HandToGuest(seat));
    let to_local = ("Play here", Order::HandToLocal(seat));
    let of_guest = vec![to_bot, ("Free seat", Order::Free(seat)), ("Remove", Order::Remove(seat))];
    let (about, orders) = match state {
        SeatState::Free => ("Waiting for a phone", vec![to_bot, to_local]),
        SeatState::Guest => ("On a phone", of_guest),
        SeatState::Away => ("Asleep or away", of_guest),
        SeatState::Bot => ("A bot", vec![to_phone, to_local]),
        SeatState::Local => ("At this screen", vec![to_bot, to_phone]),
    };
    let is_free = state == SeatState::Free;
    let pose = if state == SeatState::Guest { Pose::Cheer } else { Pose::Sit };
    let squirrel = tokens::squirrel_in(tokens::headwear(player, None), player.colour, pose);
    widgets::row(ui, 64.0, |ui| {
        ui.spacing_mut().item_spacing.x = 8.0;
        pictures::show(ui, if is_free { squirrel.faded() } else { squirrel }, 62.0);
        widgets::cell(ui, vec2(220.0, 58.0), Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let name = if is_free { "A free seat" } else { &player.name };
            ui.add(Label::new(strong(name, 22.0)).truncate());
            ui.label(aside(about));
        });
        for (label, order) in orders {
            if Button::new(label, [132.0, 50.0]).pressed(ui) {
                commands.trigger(GiveOrder(order));
                if matches!(order, Order::Remove(_)) {
                    commands
                        .trigger(Toast(format!("{} is gone, and the link is new", player.name)));
                }
            }
        }
    });
}

fn timer_choice(ui: &mut Ui, commands: &mut Commands, timer: Option<u32>) {
    widgets::row(ui, 56.0, |ui| {
        widgets::caption(ui, "A bot stands in after", 250.0);
        for choice in [None].into_iter().chain(TIMERS.map(Some)) {
            let label = choice.map_or("Never".into(), |seconds| format!("{seconds} s"));
            if Button::new(&label, [100.0, 50.0]).option(choice == timer).pressed(ui) {
                commands.trigger(GiveOrder(Order::Timer(choice)));
            }
        }
    });
}

fn lobby_footer(ui: &mut Ui, commands: &mut Commands, seating: &Seating) {
    page::footer(ui, |ui| {
        if Button::new("Leave", [150.0, 60.0]).pressed(ui) {
            commands.queue(LeaveToTitle(None));
        }
        widgets::right_to_left(ui, |ui| {
            let has_people =
                count(seating, SeatState::Guest) + count(seating, SeatState::Local) > 0;
            if Button::new("Start with bots", [240.0, 60.0]).enabled(has_people).pressed(ui) {
                commands.trigger(GiveOrder(Order::Start));
            }
            widgets::paragraph(ui, aside("The climb begins when every seat is taken."));
        });
    });
}
