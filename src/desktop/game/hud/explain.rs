//! Explains whatever is pointed at or focused, on the table or among its controls.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Color32, Id, LayerId, Order, Pos2};

use super::context::HudContext;
use super::explain_text::Explainer;
use super::tooltip::{Explanation, HoveredControl};
use crate::desktop::game::topic::{ExplainedTopic, Subject, Topic};
use crate::desktop::platform::{Device, Redraw};
use crate::desktop::ui::{theme, widgets};

/// The pointer rests this long before a note opens, so that crossing the table opens none.
const HOVER_SECONDS: f32 = 0.4;

/// How long the pointer has been over something that can be explained.
#[derive(SystemParam)]
pub struct HoverTimer<'w, 's> {
    time: Res<'w, Time>,
    redraw: ResMut<'w, Redraw>,
    seconds: Local<'s, f32>,
    pointer_at_last_prompt: Local<'s, Option<Pos2>>,
}

pub fn show(
    mut contexts: EguiContexts,
    hud: HudContext,
    explained: Res<ExplainedTopic>,
    mut control: ResMut<HoveredControl>,
    mut timer: HoverTimer,
    mut cached: Local<Option<(Topic, Explanation)>>,
) -> Result {
    let canvas = &hud.canvas;
    let ctx = contexts.ctx_mut()?;
    let by_pointer = hud.device() == Device::Mouse;
    let is_over_controls = by_pointer && ctx.is_pointer_over_egui();
    let on_table = explained.0.filter(|_| hud.hint.0.is_none() && !is_over_controls);
    let topic = on_table.map(|subject| subject.topic);
    // The numbers change only when the prompt does.
    cached.take_if(|(old, _)| topic != Some(*old) || hud.prompt.is_changed());
    let hovered = control.0.take().filter(|_| by_pointer);
    if let Some((explanation, subject)) = &hovered
        && hud.needs_blind_explanation()
    {
        explanation.show(ctx, &hud, *subject);
        return Ok(());
    }
    // What turns up under a resting pointer was not asked about.
    let pointer = ctx.pointer_hover_pos();
    if hud.prompt.is_changed() {
        *timer.pointer_at_last_prompt = pointer;
    }
    let is_pointed_at =
        *timer.pointer_at_last_prompt != pointer && (on_table.is_some() || hovered.is_some());
    *timer.seconds = if is_pointed_at { *timer.seconds + timer.time.delta_secs() } else { 0.0 };
    if by_pointer && *timer.seconds < HOVER_SECONDS {
        if *timer.seconds > 0.0 {
            timer.redraw.request();
        }
        return Ok(());
    }
    let (explanation, subject) = match (&hovered, on_table) {
        (Some((explanation, subject)), _) => (explanation, *subject),
        (_, Some(Subject { topic, bounds })) => {
            let write = || (topic, Explainer::new(&hud).explain(topic));
            (&cached.get_or_insert_with(write).1, widgets::on_screen(canvas, bounds))
        }
        _ => return Ok(()),
    };
    // A chosen spot has its own light, and a ring would cut through the bubbles round it.
    let chosen = hud.prompt.step.chosen_spot().map(Topic::Location);
    let is_chosen = chosen.is_some() && topic == chosen;
    if !by_pointer && !is_chosen {
        // White and set apart, so that looking at a spot is not taken for choosing it.
        let painter = ctx.layer_painter(LayerId::new(Order::Background, Id::new("ring")));
        theme::ring(&painter, subject.expand(7.0 * canvas.points_per_unit()), 20.0, Color32::WHITE);
    }
    explanation.show(ctx, &hud, subject);
    Ok(())
}
