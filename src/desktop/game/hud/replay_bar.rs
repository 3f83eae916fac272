//! The prompt bar of a replay: play, pause and step, the scrubber, and "Play from here".

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{
    self, Align, CursorIcon, Layout, Rect, Sense, StrokeKind, Ui, UiBuilder, pos2,
};

use super::bar_layout::{self, MARGIN};
use super::context::HudContext;
use super::key_names::Control;
use super::prompt_text::commentary;
use super::tooltip::{Explanation, HoveredControl};
use crate::desktop::game::playback::{PlayState, Playback};
use crate::desktop::game::{Intent, IntentQueue, Phase};
use crate::desktop::platform::Device;
use crate::desktop::ui::{Button, pictures, theme, widgets};
use crate::media::art::{Drawing, Part, palette};
use crate::records::story;
use crate::rules::{Event, Moment};

const KEY: [f32; 2] = [58.0, 56.0];
const STEP_BACK: &str = "M9 8h4v20H9zM28 8v20L14 18z";
const STEP_ON: &str = "M23 8h4v20h-4zM8 8v20l14-10z";
const PLAY: &str = "M11 6v24l19-12z";
const PAUSE: &str = "M9 7h6v22H9zM21 7h6v22h-6z";

pub fn show(
    mut contexts: EguiContexts,
    hud: HudContext,
    mut playback: ResMut<Playback>,
    mut intents: ResMut<IntentQueue>,
    mut hovered: ResMut<HoveredControl>,
) -> Result {
    let ctx = &contexts.ctx_mut()?.clone();
    let bar = bar_layout::controls(ctx, &hud);
    let row = (bar - MARGIN).shrink(3.0);
    let device = hud.device();
    bar_layout::area("replay", bar.min).show(ctx, |ui| {
        ui.allocate_rect(bar, Sense::hover());
        ui.painter().add(widgets::panel(0).paint(bar.shrink(3.0)));
        let mut row_of = |layout| ui.new_child(UiBuilder::new().max_rect(row).layout(layout));
        let mut left = row_of(Layout::left_to_right(Align::Center));
        left.spacing_mut().item_spacing.x = 8.0;
        let toggle = if playback.state == PlayState::Playing { PAUSE } else { PLAY };
        for (icon, control, intent, is_enabled) in [
            (STEP_BACK, Control::StepBack, Intent::Cycle(-1, Device::Mouse), playback.at > 0),
            (toggle, Control::Confirm, Intent::Confirm(Device::Mouse), true),
            (STEP_ON, Control::StepOn, Intent::Cycle(1, Device::Mouse), !playback.is_at_end()),
        ] {
            let button =
                Button::new("", KEY).icon(symbol(icon)).key(control.on(device)).option(false);
            let button =
                if matches!(control, Control::Confirm) { button.fill(theme::GO) } else { button };
            intents.extend(button.enabled(is_enabled).pressed(&mut left).then_some(intent));
        }

        let mut right = row_of(Layout::right_to_left(Align::Center));
        let size = [if row.width() > 900.0 { 190.0 } else { 150.0 }, KEY[1]];
        let is_counting = matches!(playback.stop().moment, Moment::Ceremony(_));
        let (label, about) = if is_counting {
            ("Review", "The chances, picks, promises and luck of this game.")
        } else {
            ("Play from here", "Play on from the start of this branch, as practice.")
        };
        let shown = Button::new(label, size).key(Control::SetAgain.on(device)).show(&mut right);
        intents.extend(shown.pressed.then_some(Intent::SetAgain));
        if shown.hovered {
            hovered.0 = Some((Explanation::new(label).line(None, about), shown.rect));
        }

        let room = row
            .with_min_x(left.min_rect().right() + 14.0)
            .with_max_x(right.min_rect().left() - 14.0);
        let (words, track) = room.split_top_bottom_at_fraction(0.48);
        widgets::fitted(ui, words, &caption(&hud, &playback), theme::bold(22.0), theme::INK);
        if let Some(stop) = scrubber(ui, track, &playback) {
            playback.seek(stop);
        }
    });
    Ok(())
}

fn symbol(path: &str) -> Drawing {
    let ink = palette::INK;
    Drawing::new(36.0, 36.0).markup(format!(
        r#"<path d="{path}" fill="{ink}" stroke="{ink}" stroke-width="2" stroke-linejoin="round"/>"#
    ))
}

fn caption(hud: &HudContext, playback: &Playback) -> String {
    let HudContext { view, progress, phase, .. } = hud;
    let branch = progress.round + 1;
    match (phase.get(), progress.shown_this_round(view).last()) {
        _ if playback.is_at_end() && view.finished.is_none() => "The record stops here.".into(),
        (Phase::Scoring, _) | (_, Some(Event::Revealed { .. } | Event::PromiseTested { .. })) => {
            commentary(hud).headline
        }
        (_, None) => format!("Branch {branch}: the cards turn up."),
        (_, Some(&event)) => story::sentence(&view.players, &view.public.rules, event)
            .unwrap_or_else(|| format!("Branch {branch} is settled.")),
    }
}

/// The timeline, with a stretch for each branch and the final count. Returns the stop to jump to.
fn scrubber(ui: &mut Ui, room: Rect, playback: &Playback) -> Option<usize> {
    let response = ui.allocate_rect(room.expand2(egui::vec2(8.0, 6.0)), Sense::CLICK | Sense::DRAG);
    let response = response.on_hover_cursor(CursorIcon::PointingHand);
    let bounds: Vec<usize> = playback.chapters().chain([playback.stops.len()]).collect();
    let chapters = bounds.len() - 1;
    let painter = ui.painter();
    let stretch = room.width() / chapters as f32;
    let x = |stop: usize| {
        let chapter = bounds.partition_point(|&start| start <= stop) - 1;
        let share = (stop - bounds[chapter]) as f32
            / (bounds[chapter + 1] - bounds[chapter] - 1).max(1) as f32;
        room.left() + stretch * (chapter as f32 + 0.1 + 0.8 * share)
    };
    let track = room.shrink2(egui::vec2(0.0, 3.0));
    let here = pos2(x(playback.at), track.center().y);
    painter.rect_filled(track, 12.0, theme::SAND);
    painter.rect_filled(track.with_max_x(here.x), 12.0, theme::GO);
    painter.rect_stroke(track, 12.0, (2.0, theme::INK), StrokeKind::Inside);
    for (chapter, &start) in bounds[..chapters].iter().enumerate() {
        let left = room.left() + stretch * chapter as f32;
        if chapter > 0 {
            painter.vline(left, track.y_range(), (2.0, theme::INK));
        }
        let is_count = matches!(playback.stops[start].moment, Moment::Ceremony(_));
        let label = if is_count { "End".into() } else { (chapter + 1).to_string() };
        if stretch > 11.0 * label.len() as f32 {
            widgets::centred(ui, pos2(left + stretch / 2.0, here.y), label, theme::bold(16.0));
        }
    }
    pictures::paint_centred(ui, &Part::Nut.into(), here, egui::Vec2::splat(36.0));

    let pointer = response.interact_pointer_pos()?;
    let distance = |&stop: &usize| (x(stop) - pointer.x).abs();
    let nearest = (0..playback.stops.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
    (nearest != playback.at || playback.state != PlayState::Paused).then_some(nearest)
}
