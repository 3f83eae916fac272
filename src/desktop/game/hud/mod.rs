//! The controls round the table, in egui: the prompt bar, its shortcuts and the explanations.

mod bar_layout;
mod bar_text;
mod blind_entry;
mod context;
pub mod explain;
mod explain_text;
mod free_space;
pub mod guide;
pub mod hand_over;
pub mod hint;
pub mod key_names;
pub mod prompt_bar;
mod prompt_options;
mod prompt_text;
pub mod reactions;
pub mod replay_bar;
mod shortcut_bar;
mod talk_text;
mod tooltip;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use self::tooltip::HoveredControl;
use super::playback::Playback;
use crate::desktop::navigation::{Screen, ShownPage};
use crate::desktop::ui::UiSet;

pub fn plugin(app: &mut App) {
    app.init_resource::<HoveredControl>().add_plugins(reactions::plugin);
    let bars = (
        prompt_bar::show.run_if(not(resource_exists::<Playback>)),
        replay_bar::show.run_if(resource_exists::<Playback>),
        shortcut_bar::show,
        reactions::show_exchange,
    );
    let has_no_page = |shown: Res<ShownPage>| shown.0.is_none();
    // An explanation would cover the answer to a gesture.
    let explanations = explain::show.run_if(not(resource_exists::<reactions::ShownExchange>));
    let hud = (bars.run_if(has_no_page), guide::show, hint::show, hand_over::show, explanations);
    app.add_systems(
        EguiPrimaryContextPass,
        hud.chain().in_set(UiSet::Hud).run_if(in_state(Screen::Table)),
    );
}
