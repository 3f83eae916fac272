//! The theme, and the widgets that every page is made of, in egui.

pub mod button;
pub mod deck_rows;
pub mod deck_rules;
pub mod dice_choice;
mod double_click;
mod egui_input;
mod fallback_fonts;
pub mod focus;
mod notice;
pub mod page;
pub mod pager;
pub mod pictures;
pub mod plots;
pub mod problems;
mod right_to_left;
pub mod stepper;
pub mod theme;
mod toast;
pub mod widgets;

use bevy::asset::AssetEventSystems;
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass};

pub use self::button::{Button, ButtonResponse};
pub use self::pager::Pager;
pub use self::widgets::{aside, strong};
use crate::desktop::navigation::pages::choose_page;
use crate::desktop::navigation::{Page, ShownPage};
use crate::desktop::platform::Canvas;

/// Just under the screen at the largest interface scale.
const LEAST_POINTS: Vec2 = Vec2::new(790.0, 440.0);

pub fn plugin(app: &mut App) {
    app.add_plugins((EguiPlugin::default(), egui_input::plugin, focus::plugin, theme::plugin));
    app.add_plugins((notice::plugin, toast::plugin));
    // Otherwise letters that are new to egui's font texture are missing for a frame.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    app.init_resource::<HasRoom>();
    let is_ready = theme::is_applied.and_then(|has_room: Res<HasRoom>| has_room.0);
    let layers = (UiSet::Hud, UiSet::Page, UiSet::Overlay).chain().run_if(is_ready);
    app.configure_sets(EguiPrimaryContextPass, layers.after(measure_room).in_set(Interface));
    let overlay = (toast::show, fallback_fonts::add_for_new_letters, focus::move_focus).chain();
    app.add_systems(
        EguiPrimaryContextPass,
        (measure_room.in_set(Interface), overlay.in_set(UiSet::Overlay)),
    );
}

/// Every system that draws with egui. They may run twice in a frame, so they only show state and
/// send requests, and do no file work.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Interface;

/// The layers of the [`Interface`], from the bottom.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UiSet {
    Hud,
    Page,
    Overlay,
}

/// The way that a feature registers a page.
pub trait AddPage {
    /// Runs `show` while `page` is the top one.
    fn add_page<M>(&mut self, page: Page, show: impl IntoScheduleConfigs<ScheduleSystem, M>);

    /// Runs `prepare` before `page` is drawn, each time that it comes to the top. Read files here.
    fn on_page_shown<M>(
        &mut self,
        page: Page,
        prepare: impl IntoScheduleConfigs<ScheduleSystem, M>,
    );
}

impl AddPage for App {
    fn add_page<M>(&mut self, page: Page, show: impl IntoScheduleConfigs<ScheduleSystem, M>) {
        let is_shown = move |shown: Res<ShownPage>| shown.0 == Some(page);
        self.add_systems(EguiPrimaryContextPass, show.run_if(is_shown).in_set(UiSet::Page));
    }

    fn on_page_shown<M>(
        &mut self,
        page: Page,
        prepare: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) {
        let is_new = move |shown: Res<ShownPage>| shown.is_changed() && shown.0 == Some(page);
        self.add_systems(Update, prepare.run_if(is_new).after(choose_page));
    }
}

/// egui learns of a new size or scale a frame late. Until then its screen may be too small to lay
/// anything out in, or, at the start, vast.
fn measure_room(
    mut contexts: EguiContexts,
    canvas: Res<Canvas>,
    mut has_room: ResMut<HasRoom>,
) -> Result {
    let size = contexts.ctx_mut()?.content_rect().size();
    let size = Vec2::new(size.x, size.y);
    let expected = canvas.size * canvas.points_per_unit();
    has_room.0 = size.cmpgt(LEAST_POINTS).all() && size.cmplt(2.0 * expected).all();
    Ok(())
}

/// Whether egui's screen has a size that pages can be laid out in.
#[derive(Resource, Default)]
struct HasRoom(bool);
