//! The faces of the die that the Master rolls in a Challenge: each a Threat, a Triumph or a Hit.

use bevy_egui::egui::{Align2, Color32, Rect, Sense, StrokeKind, Ui, Vec2, pos2, vec2};

use super::computer::cost;
use super::menu::{Action, name};
use crate::desktop::tales::session::state::TaleSession;
use crate::desktop::ui::{Button, pictures, theme, widgets};
use crate::media::art::{self, Part};
use crate::tales::{ActiveChallenge, ActiveThreat, Adventure, Event, ThreatStatus};

const GAP: f32 = 8.0;
const LEAST_SIZE: Vec2 = vec2(250.0, 70.0);
const TALLEST: f32 = 124.0;

/// Fills `height` if it can. A Threat's face is a button if `actions` has one for it.
pub fn show(
    ui: &mut Ui,
    session: &TaleSession,
    challenge: &ActiveChallenge,
    actions: &[Option<Action>],
    height: f32,
) -> Option<Action> {
    ui.spacing_mut().item_spacing = Vec2::splat(GAP);
    let sides = usize::from(challenge.die().sides());
    let fitting = (ui.available_width() / LEAST_SIZE.x) as usize;
    let columns = fitting.clamp(1, if sides == 4 { 2 } else { 3 });
    let rows = sides.div_ceil(columns);
    let height = ((height + GAP) / rows as f32 - GAP).clamp(LEAST_SIZE.y, TALLEST);
    let size = vec2(widgets::share_of_row(ui, columns), height);
    let rolled = session.new_events().find_map(|event| match *event {
        Event::MasterRolled { face, .. } => Some(usize::from(face) - 1),
        _ => None,
    });
    let mut chosen = None;
    for row in 0..rows {
        widgets::row(ui, height, |ui| {
            for index in (row * columns..sides).take(columns) {
                let threat = challenge.threats.get(index);
                let fill = if rolled == Some(index) && actions.is_empty() {
                    theme::GLOW
                } else {
                    fill(threat)
                };
                let rect = match threat.zip(actions.get(index).and_then(Option::as_ref)) {
                    Some((threat, action)) => {
                        let button = Button::new(threat.label(), size.into()).unlettered();
                        let shown = button.fill(fill).show(ui);
                        if shown.pressed {
                            chosen = Some(action.clone());
                        }
                        shown.rect
                    }
                    None => plain_face(ui, size, fill),
                };
                paint_face(ui, &session.seen, rect, index + 1, threat);
            }
        });
    }
    chosen
}

fn fill(threat: Option<&ActiveThreat>) -> Color32 {
    match threat.map(|threat| threat.standing) {
        None | Some(ThreatStatus::Triumph) => theme::GO.lerp_to_gamma(Color32::WHITE, 0.55),
        Some(ThreatStatus::Hidden) => theme::SAND,
        Some(ThreatStatus::Open) => theme::BLUSH,
    }
}

fn plain_face(ui: &mut Ui, size: Vec2, fill: Color32) -> Rect {
    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
    ui.painter().rect(rect, 18.0, fill, (1.5, theme::SOFT_INK), StrokeKind::Inside);
    rect
}

fn paint_face(
    ui: &Ui,
    adventure: &Adventure,
    rect: Rect,
    number: usize,
    threat: Option<&ActiveThreat>,
) {
    let mut room = rect.shrink2(vec2(8.0, 5.0));
    let side = room.height().min(0.3 * room.width());
    let place = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(side), room);
    match threat {
        Some(threat) if threat.standing != ThreatStatus::Triumph => {
            let picture = art::tales::prop(threat.picture());
            let size = pictures::size_at(&picture, side);
            pictures::paint_centred(ui, &picture, place.center(), size * side / size.max_elem());
        }
        _ => pictures::paint(ui, &Part::Star.into(), place.shrink(0.12 * side)),
    }
    let cap = Rect::from_min_size(rect.min + vec2(5.0, 5.0), Vec2::splat(24.0));
    ui.painter().rect_filled(cap, 7.0, theme::INK);
    ui.painter().text(
        cap.center(),
        Align2::CENTER_CENTER,
        number,
        theme::bold(16.0),
        Color32::WHITE,
    );
    room.min.x += side + 8.0;

    let scale = (rect.height() / 88.0).clamp(0.86, 1.15);
    let (upper, mut lower) = room.split_top_bottom_at_y(room.bottom() - 20.0 * scale);
    if let Some(plan) = threat.and_then(|threat| threat.plan) {
        let beast = art::tales::beast(adventure.party()[plan.beast].look, plan.beast);
        lower.max.x -=
            pictures::paint_aligned(ui, &beast, 34.0 * scale, Align2::RIGHT_BOTTOM, room);
    }
    let [label, note] = words(adventure, threat);
    let label = widgets::fit_lines(ui, &label, theme::bold((18.0 * scale).floor()), upper.size());
    ui.painter().galley(
        pos2(upper.left(), upper.center().y - label.size().y / 2.0),
        label,
        theme::INK,
    );
    widgets::fitted(ui, lower, &note, theme::regular((17.0 * scale).floor()), theme::INK);
}

/// What is on a face, and what rolling it would mean.
fn words(adventure: &Adventure, threat: Option<&ActiveThreat>) -> [String; 2] {
    let Some(threat) = threat else {
        return ["No Threat here".into(), "Rolling this is a Hit".into()];
    };
    let note = match (threat.standing, threat.plan, threat.known()) {
        (ThreatStatus::Triumph, ..) => "Triumph: rolling it is a Hit".into(),
        (_, Some(plan), None) => format!("{} has a guess", name(adventure, plan.beast)),
        (_, Some(plan), _) => format!("{} has a plan", name(adventure, plan.beast)),
        (.., None) => "Hidden: this is a hint".into(),
        (.., Some(known)) => format!("With no plan: {}", cost(&known.mild)),
    };
    [threat.label().into(), note]
}
