//! The menus and the table's controls, in egui. They show state and send intents.

mod button;
mod deck_list;
mod hand_over;
mod header;
mod how_to_play;
mod new_game;
mod notice;
mod pause;
mod prompt_bar;
mod prompt_words;
mod results;
mod seat_list;
mod seed_pad;
mod theme;
mod title;
mod widgets;

use bevy::{asset::AssetEventSystems, prelude::*};
use bevy_egui::{
    EguiInput, EguiPlugin, EguiPostUpdateSet, EguiPreUpdateSet, EguiPrimaryContextPass, egui,
};

use super::state::{Page, Pages, Screen, Turn};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        EguiPlugin::default(),
        theme::plugin,
        title::plugin,
        new_game::plugin,
        notice::plugin,
    ));
    app.init_resource::<Shown>().add_systems(Update, choose_page.after(Turn::Draw));
    app.add_systems(
        PreUpdate,
        mend_input.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    );

    // Otherwise letters that are new to egui's font texture are missing for a frame.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));

    let table =
        (header::show, prompt_bar::show, hand_over::show).chain().run_if(in_state(Screen::Table));
    let pages = (
        title::show.run_if(showing(Page::Title)),
        new_game::show.run_if(showing(Page::NewGame)),
        deck_list::show.run_if(showing(Page::DeckList)),
        seed_pad::show.run_if(showing(Page::SeedPad)),
        how_to_play::show.run_if(showing(Page::HowToPlay)),
        pause::show.run_if(showing(Page::Pause)),
        results::show.run_if(showing(Page::Results)),
        notice::show.run_if(showing(Page::Notice)),
    );
    app.add_systems(EguiPrimaryContextPass, (table, pages).chain().run_if(theme::is_applied));
}

/// Fixed for the frame, so that the key which opens a page is not also read by that page.
#[derive(Resource, Default)]
struct Shown(Option<Page>);

fn choose_page(pages: Res<Pages>, mut shown: ResMut<Shown>) {
    shown.0 = pages.top();
}

fn showing(page: Page) -> impl Fn(Res<Shown>) -> bool {
    move |shown| shown.0 == Some(page)
}

fn mend_input(
    mut input: Single<&mut EguiInput>,
    keys: Res<ButtonInput<KeyCode>>,
    time: Res<Time<Real>>,
    mut modifiers: Local<egui::Modifiers>,
) {
    // Bevy's clock is read by the renderer, so after a sleep it is a whole sleep behind, and a
    // fresh click would pass for half of a double one.
    input.time = Some(time.startup().elapsed().as_secs_f64());
    let fresh_press = keys.any_just_pressed([KeyCode::Enter, KeyCode::NumpadEnter, KeyCode::Space]);
    input.events.retain(|event| match event {
        // A held key would press the next page's button too.
        egui::Event::Key { key: egui::Key::Enter | egui::Key::Space, pressed: true, .. } => {
            fresh_press
        }
        // bevy_egui sends this every frame, which would never let the window sleep.
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *modifiers, *now) != *now,
        _ => true,
    });
}
