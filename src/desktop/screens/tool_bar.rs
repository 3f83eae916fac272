//! The small buttons on each side of the prompt bar.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{Align2, Context},
};

use super::{
    button::Button,
    explain::HoveredControl,
    key_names::Control,
    prompt_bar::{self, Situation},
    tooltip::Explanation,
    widgets,
};
use crate::{
    art::{Drawing, Part, palette},
    desktop::state::{Pace, Phase, Stage, Step, Tool, Zoom},
    files::comfort::Speed,
};

const SIZE: [f32; 2] = [76.0, 64.0];
const PITCH: f32 = SIZE[0] + 5.0;

/// Outwards from the bar, on its left and on its right. Menu leads to whatever a narrow screen lacks.
fn tools(ctx: &Context) -> [&'static [Tool]; 2] {
    match ctx.content_rect().width() {
        ..1000.0 => [&[Tool::Menu], &[]],
        ..1200.0 => [&[Tool::Menu], &[Tool::Speed]],
        ..1500.0 => [&[Tool::Rules, Tool::Menu], &[Tool::Standings, Tool::Speed]],
        _ => [
            &[Tool::Log, Tool::Rules, Tool::Menu],
            &[Tool::Standings, Tool::WholeTree, Tool::Speed],
        ],
    }
}

/// What they take of the screen's width, on each side.
pub fn widths(ctx: &Context) -> [f32; 2] {
    tools(ctx).map(|side| 6.0 + PITCH * side.len() as f32)
}

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    situation: Situation,
    (stage, pace, zoom): (Res<Stage>, Res<Pace>, Res<Zoom>),
    mut hovered: ResMut<HoveredControl>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let sees_branch = !matches!(situation.prompt.step, Step::HandOver { .. })
        && *situation.phase.get() != Phase::Scoring;
    let sides = tools(ctx).into_iter().zip(prompt_bar::edges(ctx)).zip([-1.0, 1.0]);
    for ((tools, edge), outwards) in sides {
        for (index, &tool) in tools.iter().enumerate() {
            let x = outwards * (edge + 2.0 + PITCH * (index as f32 + 0.5));
            let y = -situation.bar_lift(&stage) - 4.0;
            let (icon, label, about) = describe(tool, pace.speed, *zoom);
            let button = Button::new(label, SIZE)
                .icon(icon)
                .stacked()
                .enabled(tool != Tool::WholeTree || sees_branch)
                .key(Control::Tool(tool).on(situation.device()));
            let button = if tool == Tool::Speed { button.option(false) } else { button };
            let shown = widgets::anchored(("tool", tool as u8), Align2::CENTER_BOTTOM, [x, y])
                .show(ctx, |ui| button.show(ui))
                .inner;
            if shown.pressed {
                commands.trigger(tool);
            }
            if shown.hovered {
                hovered.0 = Some((Explanation::new(label).line(None, about), shown.rect));
            }
        }
    }
    Ok(())
}

/// Its icon, its label and what it does.
fn describe(tool: Tool, speed: Speed, zoom: Zoom) -> (Drawing, &'static str, &'static str) {
    match tool {
        Tool::Rules => (Part::ToolRules.into(), "Rules", "How to play, with pictures."),
        Tool::Log => (Part::ToolLog.into(), "Log", "All that has happened in this game."),
        Tool::Standings => {
            (Part::ToolStandings.into(), "Scores", "The standings if the game ended now.")
        }
        Tool::WholeTree if zoom == Zoom::Branch => {
            (Part::ToolTree.into(), "Tree", "Step back and see the whole tree.")
        }
        Tool::WholeTree => (Part::ToolCloseUp.into(), "Branch", "Go back to the branch in play."),
        Tool::Speed => {
            (chevrons(speed), speed.name(), "How fast things move. Press for the next speed.")
        }
        Tool::Menu | Tool::Mute | Tool::FullScreen => {
            (Part::ToolMenu.into(), "Menu", "Pause, change the settings, or leave.")
        }
    }
}

/// More of them are filled the faster it is.
fn chevrons(speed: Speed) -> Drawing {
    Speed::ALL.into_iter().enumerate().fold(Drawing::new(88.0, 48.0), |drawing, (index, step)| {
        let fill = if step as u8 <= speed as u8 { palette::INK } else { palette::WHITE };
        let (x, ink) = (4 + 21 * index, palette::INK);
        drawing.markup(format!(r#"<path d="M{x} 12v26l17-13z" fill="{fill}" stroke="{ink}" stroke-width="3" stroke-linejoin="round"/>"#))
    })
}
