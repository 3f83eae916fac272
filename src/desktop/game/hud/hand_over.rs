//! The screen that hides the table while it passes to the next player.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Id, LayerId, Order, Rect, Ui, UiBuilder, pos2, vec2};

use super::bar_layout;
use super::context::HudContext;
use crate::desktop::game::PromptStep;
use crate::desktop::platform::UserSettings;
use crate::desktop::ui::{pictures, theme, widgets};
use crate::media::art::tokens::{self, Pose};
use crate::media::art::{Drawing, Part, palette};

const SQUIRREL: f32 = 390.0;

/// It lies under the prompt bar, whose button takes the screen.
pub fn show(mut contexts: EguiContexts, hud: HudContext, settings: Res<UserSettings>) -> Result {
    let PromptStep::HandOver { seat, .. } = hud.prompt.step else { return Ok(()) };
    let player = hud.view.player(seat);
    let ctx = contexts.ctx_mut()?;
    let id = Id::new("hand-over");
    let screen = ctx.content_rect();
    let behind = UiBuilder::new().layer_id(LayerId::new(Order::Background, id)).max_rect(screen);
    let ui = Ui::new(ctx.clone(), id, behind);
    let painter = ui.painter();
    // It is a picture, so it keeps its size whatever the interface's scale.
    let room = bar_layout::room_above(ctx, &hud.canvas);
    let unit = (room.height() / 700.0).min(screen.width() / 1600.0);
    let feet = room.center() + unit * vec2(0.0, 250.0);

    let sky = theme::colour(palette::fur(player.colour)).lerp_to_gamma(theme::CREAM, 0.62);
    painter.rect_filled(screen.expand(4.0), 0.0, sky);
    painter.circle_filled(feet - unit * vec2(0.0, 160.0), unit * 245.0, theme::CREAM);
    let woods = Drawing::from(Part::HillsNear);
    let [width, height] = woods.size().map(|length| unit * length);
    for tile in 0..=(screen.width() / width) as usize {
        let corner = pos2(tile as f32 * (width - 2.0), screen.bottom() + 1.0 - height);
        pictures::paint(&ui, &woods, Rect::from_min_size(corner, vec2(width, height)));
    }

    // The bough grows from beyond the left edge to well past the squirrel.
    let scale = (feet.x + unit * 520.0) / Part::BranchB.size()[0];
    let corner = pos2(-64.0 * scale, feet.y - 80.0 * scale);
    let bough = Drawing::from(Part::BranchB);
    let size = pictures::size_at(&bough, 200.0 * scale);
    pictures::paint(&ui, &bough, Rect::from_min_size(corner, size));
    let hat = tokens::headwear(player, settings.hat_of(&player.name));
    let squirrel = tokens::squirrel_in(hat, player.colour, Pose::Ready);
    let middle = feet - unit * vec2(0.0, 0.455 * SQUIRREL);
    pictures::paint_centred(&ui, &squirrel, middle, unit * vec2(SQUIRREL, SQUIRREL));

    let lines = [
        ("Pass the screen to", theme::regular(unit * 32.0), 525.0),
        (&player.name, theme::bold(unit * 72.0), 463.0),
    ];
    for (text, font, rise) in lines {
        widgets::centred(&ui, feet - unit * vec2(0.0, rise), text, font);
    }
    Ok(())
}
