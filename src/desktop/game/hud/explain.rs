//! Explains whatever has the player's attention, on the table or among its controls.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Color32, Id, LayerId, Order, Pos2};

use super::context::HudContext;
use super::explain_text::Explainer;
use super::tooltip::{Explanation, HoveredControl, Side};
use super::{bar_layout, prompt_options};
use crate::desktop::game::Phase;
use crate::desktop::game::prompt::Hint;
use crate::desktop::game::topic::{ExplainedTopic, Subject, Topic};
use crate::desktop::platform::{Canvas, Device, Redraw};
use crate::desktop::ui::{theme, widgets};

/// The pointer rests this long before a note opens, so that crossing the table opens none.
const DWELL_SECONDS: f32 = 0.4;
const PROMISES_HEIGHT: f32 = 34.0;

pub fn show(
    mut contexts: EguiContexts,
    hud: HudContext,
    attention: Res<ExplainedTopic>,
    hint: Res<Hint>,
    canvas: Res<Canvas>,
    time: Res<Time>,
    mut control: ResMut<HoveredControl>,
    mut redraw: ResMut<Redraw>,
    mut dwelt: Local<f32>,
    mut parked: Local<Option<Pos2>>,
    mut written: Local<Option<(Topic, Explanation)>>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let by_pointer = hud.device() == Device::Mouse;
    let on_table =
        attention.0.filter(|_| hint.0.is_none() && !(by_pointer && ctx.is_pointer_over_egui()));
    // The numbers change only when the prompt does.
    written.take_if(|(topic, _)| {
        on_table.is_none_or(|subject| subject.topic != *topic) || hud.prompt.is_changed()
    });
    let hovered = control.0.take().filter(|_| by_pointer);
    // What turns up under a resting pointer was not asked about.
    let pointer = ctx.pointer_hover_pos();
    if hud.prompt.is_changed() {
        *parked = pointer;
    }
    let is_pointed_at = *parked != pointer && (on_table.is_some() || hovered.is_some());
    *dwelt = if is_pointed_at { *dwelt + time.delta_secs() } else { 0.0 };
    if by_pointer && *dwelt < DWELL_SECONDS {
        if *dwelt > 0.0 {
            redraw.request();
        }
        return Ok(());
    }
    let (explanation, subject) = match (&hovered, on_table) {
        (Some((explanation, subject)), _) => (explanation, *subject),
        (_, Some(Subject { topic, bounds })) => {
            let write = || (topic, Explainer::new(&hud).explain(topic));
            (&written.get_or_insert_with(write).1, widgets::on_screen(&canvas, bounds))
        }
        _ => return Ok(()),
    };
    // A chosen spot has its own light, and a ring would cut through the bubbles round it.
    let chosen = hud.prompt.step.chosen_spot().map(Topic::Location);
    let is_chosen = on_table.is_some_and(|subject| Some(subject.topic) == chosen);
    if !by_pointer && !is_chosen {
        // White and set apart, so that looking at a spot is not taken for choosing it.
        let painter = ctx.layer_painter(LayerId::new(Order::Background, Id::new("ring")));
        theme::ring(&painter, subject.expand(7.0 * canvas.points_per_unit()), 20.0, Color32::WHITE);
    }
    let room = bar_layout::room_above_options(ctx, &canvas, prompt_options::are_offered(&hud));
    let is_card = hovered.is_none()
        && on_table
            .is_some_and(|subject| matches!(subject.topic, Topic::Location(_) | Topic::Reward(..)));
    if is_card && hud.view.has_talk && *hud.phase.get() == Phase::Scurry {
        // Clear of the speech bubbles under the card, and of the promises on top of it.
        let promises = PROMISES_HEIGHT * canvas.points_per_unit();
        explanation.show(ctx, subject.with_min_y(subject.top() - promises), room, Side::Above);
    } else {
        explanation.show(ctx, subject, room, Side::Any);
    }
    Ok(())
}
