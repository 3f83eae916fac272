//! The bar above the seats: whose choice it is, its options, and the button that confirms.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Align, Align2, Id, Layout, Sense, Shape, Ui, UiBuilder, vec2};

use super::bar_layout::{self, MARGIN, ROW, has_tray};
use super::key_names::Control;
use super::prompt_words::{Words, words};
use super::situation::Situation;
use super::tooltip::HoveredControl;
use super::{hint, prompt_options};
use crate::desktop::game::intent::{Device, Inbox, Intent, Tool};
use crate::desktop::game::prompt::{Floor, Hint, Step};
use crate::desktop::platform::canvas::Stage;
use crate::desktop::ui::button::Button;
use crate::desktop::ui::{pictures, theme, widgets};
use crate::media::art::{Part, tokens};

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    hint: Res<Hint>,
    situation: Situation,
    stage: Res<Stage>,
    mut inbox: ResMut<Inbox>,
    mut hovered: ResMut<HoveredControl>,
) -> Result {
    let ctx = &contexts.ctx_mut()?.clone();
    let (words, bar) = (words(&situation), bar_layout::bar(ctx, situation.bar_lift(&stage)));
    let row = (bar - MARGIN).shrink(3.0);
    let area =
        egui::Area::new(Id::new("prompt")).fixed_pos(bar.min).fade_in(false).sense(Sense::CLICK);
    let top = area.show(ctx, |ui| {
        ui.allocate_rect(bar, Sense::hover());
        let ground = ui.painter().add(Shape::Noop);
        let mut controls = ui
            .new_child(UiBuilder::new().max_rect(row).layout(Layout::right_to_left(Align::Center)));
        inbox.extend(confirm(&mut controls, &situation, words.action));
        if hint::button(&mut controls, &situation, &hint, &mut hovered) {
            commands.trigger(Tool::Hint);
        }
        if !has_tray(ctx) {
            inbox.extend(prompt_options::show(&mut controls, &situation, &mut hovered));
        }
        let top = bar.top()
            - say(ui, row.with_max_x(controls.min_rect().left() - 8.0), &situation, &words);
        ui.painter().set(ground, widgets::panel(0).paint(bar.with_min_y(top).shrink(3.0)));
        top
    });
    if has_tray(ctx) && prompt_options::are_offered(&situation) {
        let tray = egui::Area::new(Id::new("tray"))
            .pivot(Align2::LEFT_BOTTOM)
            .fixed_pos([bar.left(), top.inner - 2.0]);
        tray.fade_in(false).sense(Sense::CLICK).show(ctx, |ui| {
            widgets::panel(MARGIN).show(ui, |ui| {
                ui.allocate_ui_with_layout(
                    vec2(0.0, ROW),
                    Layout::left_to_right(Align::Center),
                    |ui| {
                        inbox.extend(prompt_options::show(ui, &situation, &mut hovered));
                    },
                );
            });
        });
    }
    Ok(())
}

/// Always in this one spot, so that the pointer ends every pick here.
fn confirm(ui: &mut Ui, situation: &Situation, label: &str) -> Option<Intent> {
    let step = &situation.prompt.step;
    let device = if matches!(step, Step::Join { .. }) { Device::Keys } else { situation.device() };
    let button = Button::new(label, [176.0, 56.0]).key(Control::Confirm.on(device));
    let fill = if is_confirmable(situation) { theme::GO } else { theme::SAND };
    button.fill(fill).pressed(ui).then_some(Intent::Confirm(Device::Mouse))
}

fn is_confirmable(situation: &Situation) -> bool {
    match situation.prompt.step {
        Step::Parley { floor: Floor::Guest { chosen, .. }, .. } => chosen.is_some(),
        Step::Parley { chosen, .. } => chosen.and(situation.playing.lone_player()).is_some(),
        Step::Watch
        | Step::Pick { chosen: None, .. }
        | Step::Blind { entered: false, .. }
        | Step::Together { all_set: false, .. }
        | Step::Join { .. }
        | Step::WhoAgain { chosen: None }
        | Step::Share { chosen: None, .. } => false,
        _ => true,
    }
}

/// Writes the words at the bottom of `room`, and returns how far they rise above it.
fn say(
    ui: &Ui,
    mut room: egui::Rect,
    Situation { prompt, playing, reckoning, .. }: &Situation,
    words: &Words,
) -> f32 {
    let picture = match prompt.step {
        Step::Blind { entered: true, .. } => Some(Part::DieHidden),
        Step::Blind { .. } | Step::Together { .. } => Some(Part::CuppedHand),
        Step::Join { .. } => Some(Part::Gamepad),
        _ => reckoning.category.map(tokens::icon),
    };
    let badge = match prompt.step {
        Step::Parley { floor: Floor::Invited(invitation), .. }
            if playing.lone_player().is_some() =>
        {
            Some(tokens::portrait(playing.player(invitation.host)))
        }
        _ => prompt.step.seat().map(|seat| tokens::badge(playing.player(seat).colour)),
    };
    for drawing in badge.into_iter().chain(picture.map(Into::into)) {
        let size = pictures::size_at(&drawing, 44.0);
        pictures::paint(
            ui,
            &drawing,
            egui::Rect::from_min_size(room.left_center() - vec2(0.0, 22.0), size),
        );
        room.min.x += size.x + 8.0;
    }
    let detail = match prompt.nudge {
        Some(_) => (&words.detail, theme::bold(20.0), theme::ALARM),
        None => (&words.detail, theme::regular(20.0), theme::INK),
    };
    let mut top = room.bottom();
    for (text, mut font, colour) in [detail, (&words.headline, theme::bold(26.0), theme::INK)] {
        // A line that is too long shrinks, and only then wraps.
        let natural = ui.painter().layout_no_wrap(text.clone(), font.clone(), colour).size().x;
        font.size = (font.size * (0.98 * room.width() / natural).clamp(0.68, 1.0)).floor();
        let galley = ui.painter().layout(text.clone(), font, colour, room.width());
        top -= galley.size().y;
        ui.painter().galley(egui::pos2(room.left(), top), galley, colour);
    }
    (room.top() - top).max(0.0)
}
