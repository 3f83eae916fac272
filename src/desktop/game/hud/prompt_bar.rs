//! The bar above the seats: whose choice it is, its options, and the button that confirms.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Align, Layout, Sense, Shape, Ui, UiBuilder, vec2};

use super::bar_layout::{self, MARGIN};
use super::bar_text::PromptText;
use super::context::HudContext;
use super::key_names::Control;
use super::tooltip::HoveredControl;
use super::{hint, prompt_options, prompt_text};
use crate::desktop::game::pages::PHONES_PAGE;
use crate::desktop::game::{Intent, IntentQueue, PromptStep, TalkTurn};
use crate::desktop::navigation::{Pages, Shortcut};
use crate::desktop::platform::Device;
use crate::desktop::ui::{Button, pictures, theme, widgets};
use crate::media::art::{Part, tokens};

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    hud: HudContext,
    mut intents: ResMut<IntentQueue>,
    mut hovered: ResMut<HoveredControl>,
    mut pages: ResMut<Pages>,
) -> Result {
    let ctx = &contexts.ctx_mut()?.clone();
    let text = prompt_text::text(&hud);
    let bar = bar_layout::bar(ctx, &hud);
    let row = (bar_layout::controls(ctx, &hud) - MARGIN).shrink(3.0);
    bar_layout::area("prompt", bar.min).show(ctx, |ui| {
        ui.allocate_rect(bar, Sense::hover());
        let ground = ui.painter().add(Shape::Noop);
        let mut controls = ui
            .new_child(UiBuilder::new().max_rect(row).layout(Layout::right_to_left(Align::Center)));
        if hud.awaited_guests().is_empty() {
            intents.extend(confirm_button(&mut controls, &hud, text.action));
        } else if Button::new(text.action, [156.0, 56.0]).pressed(&mut controls) {
            pages.open(PHONES_PAGE);
        }
        if hint::button(&mut controls, &hud, &mut hovered) {
            commands.trigger(Shortcut::Hint);
        }
        intents.extend(prompt_options::show(&mut controls, &hud, &mut hovered));
        let room = match hud.canvas.has_two_row_bar() {
            true => row.translate(vec2(0.0, bar.top() + 6.0 - row.top())),
            false => row.with_max_x(controls.min_rect().left() - 8.0),
        };
        let top = bar.top() - paint_text(ui, room, &hud, &text);
        ui.expand_to_include_y(top);
        ui.painter().set(ground, widgets::panel(0).paint(bar.with_min_y(top).shrink(3.0)));
    });
    Ok(())
}

/// Always in this one place, so that the pointer ends every pick here.
fn confirm_button(ui: &mut Ui, hud: &HudContext, label: &str) -> Option<Intent> {
    let step = &hud.prompt.step;
    let device = if matches!(step, PromptStep::Join { .. }) { Device::Keys } else { hud.device() };
    let width = if hud.canvas.has_two_row_bar() { 156.0 } else { 176.0 };
    // Among several people a click on a spot is the whole pick, so there is nothing to confirm.
    let is_shared = hud.view.lone_player().is_none();
    if is_shared && device == Device::Mouse && matches!(step, PromptStep::Pick { chosen: None, .. })
    {
        ui.add_space(width + ui.spacing().item_spacing.x);
        return None;
    }
    let button = Button::new(label, [width, 56.0]).key(Control::Confirm.on(device));
    let fill = if is_confirmable(hud) { theme::GO } else { theme::SAND };
    button.fill(fill).pressed(ui).then_some(Intent::Confirm(Device::Mouse))
}

fn is_confirmable(hud: &HudContext) -> bool {
    match hud.prompt.step {
        PromptStep::Talk { turn: TalkTurn::ChoosingInvitee { chosen, .. }, .. } => chosen.is_some(),
        PromptStep::Talk { turn: TalkTurn::LastWord(last_word), .. } => {
            hud.view.lesson_step().is_none_or(|step| step.remark == last_word.remark())
        }
        PromptStep::Talk { .. } if hud.view.is_guided() => false,
        PromptStep::Talk { chosen, .. } => chosen.and(hud.view.lone_player()).is_some(),
        PromptStep::NothingAsked
        | PromptStep::Pick { chosen: None, .. }
        | PromptStep::Blind { entered: false, .. }
        | PromptStep::Together { all_set: false, .. }
        | PromptStep::Join { .. }
        | PromptStep::WhoAgain { chosen: None }
        | PromptStep::Share { chosen: None, .. } => false,
        _ => true,
    }
}

/// Writes the text at the bottom of `room`, and returns how far it rises above it.
fn paint_text(ui: &Ui, mut room: egui::Rect, hud: &HudContext, prompt_text: &PromptText) -> f32 {
    let HudContext { prompt, view, score_reveal, .. } = hud;
    let PromptText { headline, detail, .. } = prompt_text;
    let picture = match prompt.step {
        PromptStep::Blind { entered: true, .. } => Some(Part::DieHidden.into()),
        PromptStep::Blind { .. } | PromptStep::Together { .. } => Some(Part::CuppedHand.into()),
        PromptStep::Join { .. } => Some(Part::Gamepad.into()),
        _ => score_reveal.counting.map(|treat| tokens::icon(&view.public.rules[treat])),
    };
    let badge = match prompt.step {
        PromptStep::Talk { turn: TalkTurn::Invited(invitation), .. }
            if view.lone_player().is_some() =>
        {
            Some(tokens::portrait(view.player(invitation.inviter)))
        }
        _ => prompt.step.seat().map(|seat| tokens::badge(view.player(seat).colour)),
    };
    for drawing in badge.into_iter().chain(picture) {
        let size = pictures::size_at(&drawing, 44.0);
        let corner = room.left_center() - vec2(0.0, 22.0);
        pictures::paint(ui, &drawing, egui::Rect::from_min_size(corner, size));
        room.min.x += size.x + 8.0;
    }
    let detail = match prompt.mistake {
        Some(_) => (detail, theme::bold(20.0), theme::ALARM),
        None => (detail, theme::regular(20.0), theme::INK),
    };
    let mut top = room.bottom();
    for (text, mut font, colour) in [detail, (headline, theme::bold(26.0), theme::INK)] {
        // A line that is too long shrinks, and only then wraps.
        let natural = ui.painter().layout_no_wrap(text.clone(), font.clone(), colour).size().x;
        font.size = (font.size * (0.98 * room.width() / natural).clamp(0.68, 1.0)).floor();
        let galley = ui.painter().layout(text.clone(), font, colour, room.width());
        top -= galley.size().y;
        ui.painter().galley(egui::pos2(room.left(), top), galley, colour);
    }
    (room.top() - top).max(0.0)
}
