//! The screen that hides the table while it passes to the next player.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{Align2, Id, LayerId, Order, Rect, Ui, UiBuilder, vec2},
};

use super::{theme, widgets};
use crate::{
    art::{
        palette,
        tokens::{self, Pose},
    },
    desktop::state::{Playing, Prompt, Step},
};

/// It lies under the prompt bar, whose button takes the screen.
pub fn show(mut contexts: EguiContexts, prompt: Res<Prompt>, playing: Res<Playing>) -> Result {
    let Step::HandOver { seat, .. } = prompt.step else { return Ok(()) };
    let player = playing.player(seat);
    let ctx = contexts.ctx_mut()?;
    let (id, screen) = (Id::new("hand-over"), ctx.content_rect());
    let ui = Ui::new(
        ctx.clone(),
        id,
        UiBuilder::new().layer_id(LayerId::new(Order::Background, id)).max_rect(screen),
    );
    let fur = theme::colour(palette::fur(player.colour));
    let middle = screen.center() - vec2(0.0, 20.0);
    let painter = ui.painter();
    painter.rect_filled(
        screen.expand(4.0),
        0.0,
        fur.lerp_to_gamma(theme::CREAM, 0.6).lerp_to_gamma(theme::SAND, 0.2),
    );
    painter.circle(middle, 240.0, theme::CREAM, theme::OUTLINE);
    widgets::paint(
        &ui,
        &tokens::squirrel(player.colour, Pose::Ready),
        Rect::from_center_size(middle, vec2(370.0, 370.0)),
    );
    painter.text(
        middle - vec2(0.0, 362.0),
        Align2::CENTER_CENTER,
        "Pass the screen to",
        theme::regular(32.0),
        theme::INK,
    );
    painter.text(
        middle - vec2(0.0, 302.0),
        Align2::CENTER_CENTER,
        &player.name,
        theme::bold(72.0),
        theme::INK,
    );
    Ok(())
}
