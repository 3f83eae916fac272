//! The menus and the table's controls, in egui. They show state and send intents.

pub mod button;
mod double_click;
mod egui_input;
mod fallback_fonts;
pub mod focus;
mod notice;
pub mod page;
pub mod pager;
pub mod pictures;
pub mod problems;

pub mod theme;
mod toast;
pub mod widgets;

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass};

#[cfg(any(test, feature = "rig"))]
pub use self::focus::Focused;
#[cfg(feature = "rig")]
pub use self::pictures::is_painting;
use crate::desktop::game::hud::{
    explain, guide, hand_over, hint, prompt_bar, replay_bar, tool_bar,
};
use crate::desktop::game::pages::{how_to_play, log, pause, results, standings};
use crate::desktop::game::playback::Playback;
use crate::desktop::menus::{deck_list, file_picker, new_game, seed_pad, settings, title};
use crate::desktop::navigation::{FrameSet, Page, Pages, Phase, Screen};
use crate::desktop::platform::canvas::Canvas;
use crate::desktop::records::{career, challenge, games, review};
use crate::desktop::{tales, workshop};

/// Just under the screen at the largest interface scale.
const LEAST_POINTS: Vec2 = Vec2::new(790.0, 440.0);

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Interface;

pub fn plugin(app: &mut App) {
    app.add_plugins((EguiPlugin::default(), egui_input::plugin, explain::plugin, focus::plugin));
    app.add_plugins((
        theme::plugin,
        title::plugin,
        new_game::plugin,
        notice::plugin,
        toast::plugin,
        challenge::plugin,
        file_picker::plugin,
        tales::plugin,
        workshop::plugin,
    ));
    app.init_resource::<HasRoom>()
        .init_resource::<ShownPage>()
        .add_systems(Update, choose_page.after(FrameSet::Draw));

    // Otherwise letters that are new to egui's font texture are missing for a frame.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));

    let table = (
        (
            prompt_bar::show.run_if(not(resource_exists::<Playback>)),
            replay_bar::show.run_if(resource_exists::<Playback>),
            tool_bar::show,
        )
            .run_if(|shown: Res<ShownPage>| shown.0.is_none()),
        results::show_ceremony.run_if(in_state(Phase::Scoring)),
        guide::show,
        hint::show,
        hand_over::show,
        explain::show,
    );
    let pages = (
        title::show.run_if(showing(Page::Title)),
        new_game::show.run_if(showing(Page::NewGame)),
        deck_list::show.run_if(showing(Page::DeckList)),
        seed_pad::show.run_if(showing(Page::SeedPad)),
        how_to_play::show.run_if(showing(Page::HowToPlay)),
        settings::show.run_if(showing(Page::Settings)),
        pause::show.run_if(showing(Page::Pause)),
        standings::show.run_if(showing(Page::Standings)),
        log::show.run_if(showing(Page::Log)),
        results::show.run_if(showing(Page::Results)),
        review::show.run_if(showing(Page::Review)),
        games::show.run_if(showing(Page::Games)),
        games::confirm_delete.run_if(showing(Page::ConfirmDelete)),
        file_picker::show.run_if(showing(Page::FilePicker)),
        career::show.run_if(showing(Page::Players)),
        challenge::daily::show.run_if(showing(Page::Daily)),
        challenge::ladder::show.run_if(showing(Page::Ladder)),
        notice::show.run_if(showing(Page::Notice)),
    );
    let all = (
        table.chain().run_if(in_state(Screen::Table)),
        pages.chain(),
        workshop::pages(),
        tales::pages(),
        toast::show,
        fallback_fonts::add_for_new_letters,
        focus::steer,
    )
        .chain();
    let is_ready = |has_room: Res<HasRoom>| has_room.0;
    app.add_systems(
        EguiPrimaryContextPass,
        (measure_room, all.run_if(theme::is_applied).run_if(is_ready)).chain().in_set(Interface),
    );
}

/// egui learns of a new size or scale a frame late. Until then its screen may be too small to lay
/// anything out in, or, at the start, vast.
fn measure_room(
    mut contexts: EguiContexts,
    canvas: Res<Canvas>,
    mut has_room: ResMut<HasRoom>,
) -> Result {
    let size = contexts.ctx_mut()?.content_rect().size();
    let (size, due) = (Vec2::new(size.x, size.y), canvas.size * canvas.points_per_unit());
    has_room.0 = size.cmpgt(LEAST_POINTS).all() && size.cmplt(2.0 * due).all();
    Ok(())
}

#[derive(Resource, Default)]
struct HasRoom(bool);

/// Fixed for the frame, so that the key which opens a page is not also read by that page.
#[derive(Resource, Default, PartialEq)]
pub struct ShownPage(pub Option<Page>);

fn choose_page(pages: Res<Pages>, mut shown: ResMut<ShownPage>) {
    shown.set_if_neq(ShownPage(pages.top()));
}

pub fn showing(page: Page) -> impl Fn(Res<ShownPage>) -> bool {
    move |shown| shown.0 == Some(page)
}
