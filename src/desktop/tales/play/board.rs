//! Under the picture: the Challenge in play or else the party, and the buttons for the other pages.

use bevy_egui::egui::{Align2, Color32, Rect, ScrollArea, Ui, vec2};

use super::computer::cost;
use super::menu::Pick;
use crate::desktop::tales::session::state::{TaleInput, TaleSession};
use crate::desktop::tales::session::timer::PlanningTimer;
use crate::desktop::tales::{JOURNAL_PAGE, SECRETS_PAGE, SHEETS_PAGE, TALE_PAUSE_PAGE};
use crate::desktop::ui::{Button, aside, pictures, strong, theme, widgets};
use crate::media::art::{self, Part};
use crate::tales::{
    ActiveChallenge, ActiveThreat, Adventure, Awaiting, Event, Quality, ThreatStatus,
};
use crate::text::listed;

const TOOLS: f32 = 44.0;
const LINE_LIMIT: f32 = 30.0;

pub fn show(ui: &mut Ui, session: &TaleSession, timer: &mut PlanningTimer) -> Option<Pick> {
    ui.spacing_mut().item_spacing = vec2(8.0, 3.0);
    let (adventure, is_narrow) = (&session.seen, ui.available_width() < 700.0);
    let room = ui.available_height()
        - (TOOLS + 6.0) * if is_narrow && timer.seconds.is_some() { 2.0 } else { 1.0 };
    ScrollArea::vertical().auto_shrink(false).max_height(room).min_scrolled_height(room).show(
        ui,
        |ui| match adventure.active_challenge() {
            Some(active_challenge) => challenge(
                ui,
                adventure,
                active_challenge,
                hits_told(session).unwrap_or(active_challenge.hits),
            ),
            None => party(ui, adventure),
        },
    );
    let mut picked = None;
    if is_narrow && timer.seconds.is_some() {
        widgets::row(ui, TOOLS, |ui| picked = show_timer(ui, timer));
    }
    widgets::row(ui, TOOLS, |ui| {
        let mut tools = vec![
            ("Menu", Pick::Open(TALE_PAUSE_PAGE), true),
            ("Sheets", Pick::Open(SHEETS_PAGE), true),
        ];
        if adventure.is_led_by_a_person() {
            tools.push(("Notes", Pick::Open(SECRETS_PAGE), true));
            tools.push(("Undo", Pick::TaleInput(TaleInput::Undo), session.can_undo()));
        } else {
            tools.push(("Journal", Pick::Open(JOURNAL_PAGE), true));
        }
        let width = widgets::share_of_row(ui, tools.len()).min(112.0);
        for (label, pick, is_possible) in tools {
            if Button::new(label, [width, 40.0]).enabled(is_possible).pressed(ui) {
                picked = Some(pick);
            }
        }
        if !is_narrow {
            widgets::from_the_right(ui, |ui| picked = show_timer(ui, timer).or(picked.take()));
        }
    });
    picked
}

/// The last Hit ends a Challenge, so the board would never show it.
fn hits_told(session: &TaleSession) -> Option<u8> {
    let mut news = session.told()[session.news..].iter().rev().filter(|_| !session.is_caught_up());
    news.find_map(|event| if let Event::Hit { marked, .. } = *event { Some(marked) } else { None })
}

fn show_timer(ui: &mut Ui, timer: &mut PlanningTimer) -> Option<Pick> {
    let seconds = timer.seconds?.ceil().max(0.0) as u32;
    let is_off = Button::new("No timer", [104.0, 40.0]).pressed(ui);
    let label = if timer.is_paused { "Start" } else { "Pause" };
    timer.is_paused ^= Button::new(label, [80.0, 40.0]).option(timer.is_paused).pressed(ui);
    let ink = if seconds <= 10 { theme::ALARM } else { theme::INK };
    ui.label(strong(format!("{}:{:02}", seconds / 60, seconds % 60), 28.0).color(ink));
    is_off.then_some(Pick::TaleInput(TaleInput::Time(false)))
}

fn party(ui: &mut Ui, adventure: &Adventure) {
    widgets::paragraph(ui, strong(&adventure.outset().goal, 22.0));
    if !adventure.gains().is_empty() {
        widgets::paragraph(ui, aside(format!("You have {}.", listed(adventure.gains(), "and"))));
    }
    for (place, beast) in adventure.party().iter().enumerate() {
        let ready = adventure.ready_tags().filter(|(tag, _)| tag.owner == place);
        let mut knacks: Vec<&str> =
            ready.flat_map(|(_, tag)| &tag.knacks).map(String::as_str).collect();
        knacks.sort_unstable();
        knacks.dedup();
        let row = widgets::band(ui, vec2(ui.available_width(), 40.0), theme::SAND);
        face(ui, adventure, place, row.shrink2(vec2(6.0, 2.0)), Align2::LEFT_CENTER);
        let (left, right) = row.with_min_x(row.left() + 46.0).split_left_right_at_fraction(0.2);
        widgets::fitted(ui, left, &beast.name, theme::bold(20.0), theme::INK);
        let words = if adventure.is_led_by_a_person() {
            format!("{}, of the {}", beast.species, beast.guild)
        } else {
            knacks.join(", ")
        };
        widgets::fitted(ui, right, &words, theme::regular(18.0), theme::INK);
    }
}

fn face(ui: &Ui, adventure: &Adventure, place: usize, room: Rect, side: Align2) {
    let picture = art::tales::beast(adventure.party()[place].look, place);
    pictures::paint(
        ui,
        &picture,
        side.align_size_within_rect(pictures::size_at(&picture, room.height()), room),
    );
}

fn challenge(ui: &mut Ui, adventure: &Adventure, active_challenge: &ActiveChallenge, marked: u8) {
    let (_, heading) = ui.allocate_space(vec2(ui.available_width(), 32.0));
    let (goal, hits) = heading.split_left_right_at_x(heading.right() - 116.0);
    widgets::fitted(ui, goal, active_challenge.goal(), theme::bold(22.0), theme::INK);
    ui.painter().rect_filled(hits, 12.0, theme::GO);
    let marked = format!("Hits {marked} of {}", active_challenge.needed);
    widgets::fitted(ui, hits.shrink2(vec2(8.0, 0.0)), &marked, theme::bold(20.0), theme::INK);
    active_challenge
        .qualities()
        .iter()
        .for_each(|quality| widgets::paragraph(ui, aside(quality_words(quality)).size(18.0)));
    let faced = if let Awaiting::Threat(facing) = adventure.awaiting() {
        Some(facing.threat)
    } else {
        None
    };
    let columns =
        if ui.available_width() > 700.0 && active_challenge.threats.len() > 5 { 2 } else { 1 };
    let size = vec2(widgets::share_of_row(ui, columns), LINE_LIMIT);
    for (row, threats) in active_challenge.threats.chunks(columns).enumerate() {
        widgets::row(ui, LINE_LIMIT, |ui| {
            for (index, listed) in (row * columns..).zip(threats) {
                let fill = match listed.standing {
                    _ if faced == Some(index) => theme::GLOW,
                    ThreatStatus::Triumph => theme::GO.lerp_to_gamma(Color32::WHITE, 0.5),
                    ThreatStatus::Hidden => theme::SAND,
                    ThreatStatus::Open => theme::BLUSH,
                };
                let band = widgets::band(ui, size, fill);
                threat(ui, adventure, band, index, listed, columns == 1);
            }
        });
    }
    if let past @ 1.. = usize::from(active_challenge.die().sides()) - active_challenge.threats.len()
    {
        let faces = listed((0..past).map(|face| active_challenge.threats.len() + face + 1), "or");
        widgets::paragraph(
            ui,
            aside(format!("A roll of {faces} is past the list, and a Hit.")).size(18.0),
        );
    }
}

fn quality_words(Quality { text, helps, trips }: &Quality) -> String {
    let effects = [
        helps.as_ref().map(|knack| format!("helps {knack}")),
        trips.as_ref().map(|knack| format!("trips {knack}")),
    ];
    let effects = listed(effects.into_iter().flatten(), "and");
    if effects.is_empty() { text.clone() } else { format!("{text} ({effects})") }
}

fn threat(
    ui: &Ui,
    adventure: &Adventure,
    band: Rect,
    index: usize,
    listed: &ActiveThreat,
    has_room: bool,
) {
    let mut room = band.shrink2(vec2(10.0, 1.0));
    if let Some(plan) = listed.plan {
        face(ui, adventure, plan.beast, room, Align2::RIGHT_CENTER);
    } else if listed.standing == ThreatStatus::Triumph {
        let mark = Align2::RIGHT_CENTER.align_size_within_rect(vec2(24.0, 24.0), room);
        pictures::paint(ui, &Part::WordKept.into(), mark);
    }
    room.max.x -= 28.0;
    let words = match (listed.standing, listed.known()) {
        (ThreatStatus::Hidden, _) => format!("{}. Hidden: {}", index + 1, listed.label()),
        (ThreatStatus::Open, Some(known)) if has_room && band.width() > 700.0 => {
            format!("{}. {} (mildly, {})", index + 1, listed.label(), cost(&known.mild))
        }
        _ => format!("{}. {}", index + 1, listed.label()),
    };
    widgets::fitted(ui, room, &words, theme::regular(19.0), theme::INK);
}
