//! Under the picture: the Challenge in play or else the party, and the buttons for the other pages.

use bevy_egui::egui::{Align2, Frame, Id, Rect, ScrollArea, Ui, vec2};

use super::faces;
use super::menu::{Action, Menu};
use crate::desktop::tales::session::state::{TaleInput, TaleSession};
use crate::desktop::tales::session::timer::{PlanningTimer, TimerState};
use crate::desktop::tales::{JOURNAL_PAGE, MASTER_NOTES_PAGE, SHEETS_PAGE, TALE_PAUSE_PAGE};
use crate::desktop::ui::{Button, aside, focus, pictures, strong, theme, widgets};
use crate::media::art::{self, tokens};
use crate::tales::{ActiveChallenge, Adventure, Event, Quality};
use crate::text::listed;

const BUTTON_ROW: f32 = 44.0;
/// Round the faces, for the focus ring.
const RING_ROOM: i8 = 5;
const STAR: f32 = 26.0;

/// `list_id` differs from one menu to the next, so that no face keeps the focus.
pub fn show(
    ui: &mut Ui,
    session: &TaleSession,
    menu: &Menu,
    list_id: Id,
    timer: &mut PlanningTimer,
) -> Option<Action> {
    ui.spacing_mut().item_spacing = vec2(8.0, 3.0);
    let adventure = &session.seen;
    let is_narrow = ui.available_width() < 700.0;
    let has_timer_row = is_narrow && timer.seconds.is_some();
    let room = ui.available_height() - (BUTTON_ROW + 6.0) * if has_timer_row { 2.0 } else { 1.0 };
    let scroll = ScrollArea::vertical().auto_shrink(false);
    let shown = scroll.max_height(room).min_scrolled_height(room).show(ui, |ui| {
        let Some(challenge) = adventure.active_challenge() else {
            show_party(ui, adventure);
            return None;
        };
        let bottom = ui.cursor().top() + room;
        show_heading(ui, session, challenge);
        let height = bottom - ui.cursor().top() - 2.0 * f32::from(RING_ROOM) - 1.0;
        let faces = |ui: &mut Ui| faces::show(ui, session, challenge, &menu.faces, height);
        ui.push_id(list_id, |ui| Frame::new().inner_margin(RING_ROOM).show(ui, faces).inner).inner
    });
    focus::next_section(ui.ctx());
    let mut chosen = shown.inner;
    if has_timer_row {
        widgets::row(ui, BUTTON_ROW, |ui| chosen = show_timer(ui, timer).or(chosen.take()));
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
    let reading = timer.reading()?;
    let is_off = Button::new("No timer", [104.0, 40.0]).pressed(ui);
    let (label, next) = match timer.state {
        TimerState::Running => ("Pause", TimerState::Paused),
        TimerState::Unstarted | TimerState::Paused => ("Start", TimerState::Running),
    };
    if Button::new(label, [80.0, 40.0]).option(timer.state == TimerState::Paused).pressed(ui) {
        timer.state = next;
    }
    let ink = if timer.seconds? <= 10.0 { theme::ALARM } else { theme::INK };
    ui.label(strong(reading, 28.0).color(ink));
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

/// The goal, a star for each Hit that is needed, and the Qualities.
fn show_heading(ui: &mut Ui, session: &TaleSession, challenge: &ActiveChallenge) {
    let (_, heading) = ui.allocate_space(vec2(ui.available_width(), 30.0));
    let stars = STAR * f32::from(challenge.needed);
    let (goal, hits) = heading.split_left_right_at_x(heading.right() - stars - 54.0);
    widgets::fitted(ui, goal, challenge.goal(), theme::bold(22.0), theme::INK);
    widgets::fitted(ui, hits, "Hits", theme::bold(22.0), theme::INK);
    let marked = shown_hits(session, challenge);
    for hit in 0..challenge.needed {
        let middle = hits.right_center() + vec2(STAR * (f32::from(hit) + 0.5) - stars, 0.0);
        pictures::paint_centred(ui, &tokens::star(hit < marked), middle, vec2(STAR, STAR));
    }
    if !challenge.qualities().is_empty() {
        let qualities = Vec::from_iter(challenge.qualities().iter().map(quality_words));
        widgets::paragraph(ui, aside(qualities.join("  ")).size(16.0));
    }
}

fn quality_words(Quality { text, helps, trips }: &Quality) -> String {
    let effects = [
        helps.as_ref().map(|knack| format!("helps {knack}")),
        trips.as_ref().map(|knack| format!("hinders {knack}")),
    ];
    let effects = listed(effects.into_iter().flatten(), "and");
    if effects.is_empty() { text.clone() } else { format!("{text} ({effects})") }
}
