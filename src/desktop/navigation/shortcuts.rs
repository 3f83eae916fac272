//! What each tool does, whichever key or button asked for it.

use bevy::prelude::*;

use super::{Page, Pages, Screen, Toast, UserSettings};
use crate::desktop::game::intent::Shortcut;
use crate::desktop::platform::canvas::Zoom;
use crate::desktop::platform::clock::AnimationClock;
use crate::desktop::tales::state::MenuRequested;

pub fn plugin(app: &mut App) {
    app.add_observer(use_tool);
}

fn use_tool(
    tool: On<Shortcut>,
    mut commands: Commands,
    screen: Res<State<Screen>>,
    mut pages: ResMut<Pages>,
    mut zoom: ResMut<Zoom>,
    mut clock: ResMut<AnimationClock>,
    mut settings: ResMut<UserSettings>,
) {
    let at_table = *screen.get() == Screen::Table;
    let in_a_tale = *screen.get() == Screen::Tale;
    let preferences = &mut settings.preferences;
    match *tool.event() {
        Shortcut::Mute => {
            preferences.muted = !preferences.muted;
            commands
                .trigger(Toast(if preferences.muted { "Sound off" } else { "Sound on" }.into()));
        }
        Shortcut::FullScreen => preferences.full_screen = !preferences.full_screen,
        Shortcut::Menu if at_table && pages.top().is_none() => pages.open(Page::Pause),
        Shortcut::Menu if pages.top() == Some(Page::Tale) => commands.trigger(MenuRequested),
        Shortcut::Menu => pages.back(),
        Shortcut::Rules if in_a_tale => turn_to(&mut pages, Page::TaleRules),
        Shortcut::Log if in_a_tale => turn_to(&mut pages, Page::Journal),
        Shortcut::Standings if in_a_tale => turn_to(&mut pages, Page::Sheets),
        _ if !at_table => {}
        Shortcut::Rules => turn_to(&mut pages, Page::HowToPlay),
        Shortcut::Log => turn_to(&mut pages, Page::Log),
        Shortcut::Standings if pages.0.contains(&Page::Results) => {}
        Shortcut::Standings => turn_to(&mut pages, Page::Standings),
        Shortcut::WholeTree if pages.top().is_none() => zoom.toggle(),
        // The round answers a request for a hint.
        Shortcut::WholeTree | Shortcut::Hint => {}
        Shortcut::Speed => {
            clock.speed = clock.speed.next();
            preferences.speed = clock.speed;
        }
    }
}

/// The key that opens a page closes it too, and one such page gives way to another.
fn turn_to(pages: &mut Pages, page: Page) {
    let closed = pages.0.pop_if(|top| {
        matches!(
            top,
            Page::HowToPlay
                | Page::Log
                | Page::Standings
                | Page::TaleRules
                | Page::Journal
                | Page::Sheets
        )
    });
    if closed != Some(page) && pages.top() != Some(Page::Notice) {
        pages.open(page);
    }
}
