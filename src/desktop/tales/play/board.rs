//! Under the picture: the Challenge in play or else the party, and the buttons for the other pages.

use bevy_egui::egui::{Align2, Color32, Rect, ScrollArea, Ui, vec2};

use super::computer::cost;
use super::menu::Action;
use crate::desktop::tales::session::state::{TaleInput, TaleSession};
use crate::desktop::tales::session::timer::PlanningTimer;
use crate::desktop::tales::{JOURNAL_PAGE, MASTER_NOTES_PAGE, SHEETS_PAGE, TALE_PAUSE_PAGE};
use crate::desktop::ui::{Button, aside, pictures, strong, theme, widgets};
use crate::media::art::{self, Part};
use crate::tales::{
    ActiveChallenge, ActiveThreat, Adventure, Awaiting, Event, Quality, ThreatStatus,
};
use crate::text::listed;

const BUTTON_ROW: f32 = 44.0;
const THREAT_HEIGHT: f32 = 30.0;

pub fn show(ui: &mut Ui, session: &TaleSession, timer: &mut PlanningTimer) -> Option<Action> {
    ui.spacing_mut().item_spacing = vec2(8.0, 3.0);
    let adventure = &session.seen;
    let is_narrow = ui.available_width() < 700.0;
    let has_timer_row = is_narrow && timer.seconds.is_some();
    let room = ui.available_height() - (BUTTON_ROW + 6.0) * if has_timer_row { 2.0 } else { 1.0 };
    let scroll = ScrollArea::vertical().auto_shrink(false);
    scroll.max_height(room).min_scrolled_height(room).show(ui, |ui| {
        match adventure.active_challenge() {
            Some(challenge) => show_challenge(ui, session, challenge),
            None => show_party(ui, adventure),
        }
    });
    let mut chosen = None;
    if has_timer_row {
        widgets::row(ui, BUTTON_ROW, |ui| chosen = show_timer(ui, timer));
    }
    widgets::row(ui, BUTTON_ROW, |ui| {
        let mut buttons = vec![
            ("Menu", Action::Page(TALE_PAUSE_PAGE), true),
            ("Sheets", Action::Page(SHEETS_PAGE), true),
        ];
        if adventure.is_led_by_a_person() {
            buttons.push(("Notes", Action::Page(MASTER_NOTES_PAGE), true));
            buttons.push(("Undo", Action::TaleInput(TaleInput::Undo), session.can_undo()));
        } else {
            buttons.push(("Journal", Action::Page(JOURNAL_PAGE), true));
        }
        let width = widgets::share_of_row(ui, buttons.len()).min(112.0);
        for (label, action, is_possible) in buttons {
            if Button::new(label, [width, 40.0]).enabled(is_possible).pressed(ui) {
                chosen = Some(action);
            }
        }
        if !is_narrow {
            widgets::right_to_left(ui, |ui| chosen = show_timer(ui, timer).or(chosen.take()));
        }
    });
    chosen
}

/// The Hits to show. The last one ends a Challenge, so it is only ever seen in the events.
fn shown_hits(session: &TaleSession, challenge: &ActiveChallenge) -> u8 {
    let latest = session
        .new_events()
        .find_map(|event| if let Event::Hit { marked, .. } = *event { Some(marked) } else { None });
    latest.filter(|_| !session.is_caught_up()).unwrap_or(challenge.hits)
}

fn show_timer(ui: &mut Ui, timer: &mut PlanningTimer) -> Option<Action> {
    let seconds = timer.seconds?.ceil().max(0.0) as u32;
    let is_off = Button::new("No timer", [104.0, 40.0]).pressed(ui);
    let label = if timer.is_paused { "Start" } else { "Pause" };
    if Button::new(label, [80.0, 40.0]).option(timer.is_paused).pressed(ui) {
        timer.is_paused = !timer.is_paused;
    }
    let ink = if seconds <= 10 { theme::ALARM } else { theme::INK };
    ui.label(strong(format!("{}:{:02}", seconds / 60, seconds % 60), 28.0).color(ink));
    is_off.then_some(Action::TaleInput(TaleInput::SetTimer(false)))
}

fn show_party(ui: &mut Ui, adventure: &Adventure) {
    widgets::paragraph(ui, strong(&adventure.setup().goal, 22.0));
    if !adventure.gains().is_empty() {
        widgets::note(ui, format!("You have {}.", listed(adventure.gains(), "and")));
    }
    for (place, beast) in adventure.party().iter().enumerate() {
        let ready = adventure.ready_tags().filter(|(tag, _)| tag.owner == place);
        let mut knacks: Vec<&str> =
            ready.flat_map(|(_, tag)| &tag.knacks).map(String::as_str).collect();
        knacks.sort_unstable();
        knacks.dedup();
        let row = widgets::band(ui, vec2(ui.available_width(), 40.0), theme::SAND);
        paint_beast(ui, adventure, place, row.shrink2(vec2(6.0, 2.0)), Align2::LEFT_CENTER);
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

fn paint_beast(ui: &Ui, adventure: &Adventure, place: usize, room: Rect, side: Align2) {
    let picture = art::tales::beast(adventure.party()[place].look, place);
    pictures::paint_aligned(ui, &picture, room.height(), side, room);
}

fn show_challenge(ui: &mut Ui, session: &TaleSession, challenge: &ActiveChallenge) {
    let adventure = &session.seen;
    let (_, heading) = ui.allocate_space(vec2(ui.available_width(), 32.0));
    let (goal, hits) = heading.split_left_right_at_x(heading.right() - 116.0);
    widgets::fitted(ui, goal, challenge.goal(), theme::bold(22.0), theme::INK);
    ui.painter().rect_filled(hits, 12.0, theme::GO);
    let marked = format!("Hits {} of {}", shown_hits(session, challenge), challenge.needed);
    widgets::fitted(ui, hits.shrink2(vec2(8.0, 0.0)), &marked, theme::bold(20.0), theme::INK);
    for quality in challenge.qualities() {
        widgets::paragraph(ui, aside(quality_words(quality)).size(18.0));
    }
    let is_faced =
        |index| matches!(adventure.awaiting(), Awaiting::Threat(faced) if faced.threat == index);
    let columns = if ui.available_width() > 700.0 && challenge.threats.len() > 5 { 2 } else { 1 };
    let size = vec2(widgets::share_of_row(ui, columns), THREAT_HEIGHT);
    for (row, threats) in challenge.threats.chunks(columns).enumerate() {
        widgets::row(ui, THREAT_HEIGHT, |ui| {
            for (index, threat) in (row * columns..).zip(threats) {
                let fill = match threat.standing {
                    _ if is_faced(index) => theme::GLOW,
                    ThreatStatus::Triumph => theme::GO.lerp_to_gamma(Color32::WHITE, 0.5),
                    ThreatStatus::Hidden => theme::SAND,
                    ThreatStatus::Open => theme::BLUSH,
                };
                let band = widgets::band(ui, size, fill);
                let is_wide = columns == 1 && band.width() > 700.0;
                paint_threat(ui, adventure, band, &threat_words(index, threat, is_wide), threat);
            }
        });
    }
    let past = challenge.threats.len() + 1..=usize::from(challenge.die().sides());
    if !past.is_empty() {
        let words = format!("A roll of {} is past the list, and a Hit.", listed(past, "or"));
        widgets::paragraph(ui, aside(words).size(18.0));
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

fn threat_words(index: usize, threat: &ActiveThreat, is_wide: bool) -> String {
    let number = index + 1;
    match (threat.standing, threat.known()) {
        (ThreatStatus::Hidden, _) => format!("{number}. Hidden: {}", threat.label()),
        (ThreatStatus::Open, Some(known)) if is_wide => {
            format!("{number}. {} (mildly, {})", threat.label(), cost(&known.mild))
        }
        _ => format!("{number}. {}", threat.label()),
    }
}

fn paint_threat(ui: &Ui, adventure: &Adventure, band: Rect, words: &str, threat: &ActiveThreat) {
    let mut room = band.shrink2(vec2(10.0, 1.0));
    if let Some(plan) = threat.plan {
        paint_beast(ui, adventure, plan.beast, room, Align2::RIGHT_CENTER);
    } else if threat.standing == ThreatStatus::Triumph {
        let mark = Align2::RIGHT_CENTER.align_size_within_rect(vec2(24.0, 24.0), room);
        pictures::paint(ui, &Part::WordKept.into(), mark);
    }
    room.max.x -= 28.0;
    widgets::fitted(ui, room, words, theme::regular(19.0), theme::INK);
}
