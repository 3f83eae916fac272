//! The small buttons on each side of the prompt bar.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Align2, Rect, UiBuilder, vec2};

use super::bar_layout::{self, SHORTCUT, SHORTCUT_PITCH};
use super::context::HudContext;
use super::key_names::Control;
use super::tooltip::{Explanation, HoveredControl};
use crate::desktop::game::{Phase, PromptStep, Zoom};
use crate::desktop::navigation::Shortcut;
use crate::desktop::platform::AnimationClock;
use crate::desktop::ui::{Button, widgets};
use crate::media::art::tokens::{self, Pose};
use crate::media::art::{Drawing, Part, palette};
use crate::rules::Colour;
use crate::storage::preferences::Speed;

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    hud: HudContext,
    clock: Res<AnimationClock>,
    zoom: Res<Zoom>,
    mut hovered: ResMut<HoveredControl>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let sees_branch = !matches!(hud.prompt.step, PromptStep::HandOver { .. })
        && *hud.phase.get() != Phase::Scoring;
    let sides = bar_layout::shortcuts(ctx, &hud.canvas)
        .into_iter()
        .zip(bar_layout::edges(ctx, &hud.canvas));
    let directions = [("left shortcuts", -1.0), ("right shortcuts", 1.0)];
    for ((shortcuts, edge), (name, outwards)) in sides.zip(directions) {
        let width = SHORTCUT_PITCH * shortcuts.len() as f32;
        let place = [outwards * (edge + 2.0 + width / 2.0), -hud.bar_lift() - 4.0];
        widgets::anchored(name, Align2::CENTER_BOTTOM, place).show(ctx, |ui| {
            let (_, row) = ui.allocate_space(vec2(width, SHORTCUT[1]));
            for (index, &shortcut) in shortcuts.iter().enumerate() {
                let shortcut = match shortcut {
                    Shortcut::React if !hud.view.has_gestures() => Shortcut::Standings,
                    other => other,
                };
                let is_enabled = match shortcut {
                    Shortcut::WholeTree => sees_branch,
                    Shortcut::React => hud.prompt.step.gesturer(&hud.view).is_some(),
                    _ => true,
                };
                let x = outwards * (SHORTCUT_PITCH * (index as f32 + 0.5) - width / 2.0);
                let rect = Rect::from_center_size(row.center() + vec2(x, 0.0), SHORTCUT.into());
                let (icon, label, about) = describe(shortcut, clock.speed, *zoom);
                let button = Button::new(label, SHORTCUT)
                    .icon(icon)
                    .stacked()
                    .enabled(is_enabled)
                    .key(Control::Shortcut(shortcut).on(hud.device()));
                let button =
                    if shortcut == Shortcut::Speed { button.option(false) } else { button };
                let shown = button.show(&mut ui.new_child(UiBuilder::new().max_rect(rect)));
                if shown.pressed {
                    commands.trigger(shortcut);
                }
                if shown.hovered {
                    hovered.0 = Some((Explanation::new(label).line(None, about), shown.rect));
                }
            }
        });
    }
    Ok(())
}

/// Its icon, its label and what it does.
fn describe(shortcut: Shortcut, speed: Speed, zoom: Zoom) -> (Drawing, &'static str, &'static str) {
    match shortcut {
        Shortcut::Rules => (Part::ToolRules.into(), "Rules", "How to play, with pictures."),
        Shortcut::Log => (Part::ToolLog.into(), "Log", "All that has happened in this game."),
        Shortcut::Standings => {
            (Part::ToolStandings.into(), "Scores", "The standings if the game ended now.")
        }
        Shortcut::WholeTree if zoom == Zoom::Branch => {
            (Part::ToolTree.into(), "Tree", "Step back and see the whole tree.")
        }
        Shortcut::WholeTree => {
            (Part::ToolCloseUp.into(), "Branch", "Go back to the branch in play.")
        }
        Shortcut::Speed => {
            (chevrons(speed), speed.name(), "How fast things move. Press for the next speed.")
        }
        Shortcut::React => (
            tokens::squirrel(Colour::Orange, Pose::Cheer),
            "React",
            "Cheer, plead, glare, or point at the leader.",
        ),
        Shortcut::Menu | Shortcut::Hint | Shortcut::Mute | Shortcut::FullScreen => {
            (Part::ToolMenu.into(), "Menu", "Pause, change the settings, or leave.")
        }
    }
}

/// The icon of a speed: the faster it is, the more chevrons are filled.
fn chevrons(speed: Speed) -> Drawing {
    Speed::ALL.into_iter().enumerate().fold(Drawing::new(88.0, 48.0), |drawing, (index, step)| {
        let fill = if step as u8 <= speed as u8 { palette::INK } else { palette::WHITE };
        let x = 4 + 21 * index;
        let ink = palette::INK;
        drawing.markup(format!(r#"<path d="M{x} 12v26l17-13z" fill="{fill}" stroke="{ink}" stroke-width="3" stroke-linejoin="round"/>"#))
    })
}
