//! What each tool does, whichever key or button asked for it.

use bevy::prelude::*;

use super::{Page, Pages, Preferences, Screen, Toast};
use crate::desktop::game::intent::Tool;
use crate::desktop::platform::canvas::Zoom;
use crate::desktop::platform::clock::Pace;
use crate::desktop::tales::state::Retrace;

pub fn plugin(app: &mut App) {
    app.add_observer(use_tool);
}

fn use_tool(
    tool: On<Tool>,
    mut commands: Commands,
    screen: Res<State<Screen>>,
    mut pages: ResMut<Pages>,
    mut zoom: ResMut<Zoom>,
    mut pace: ResMut<Pace>,
    mut preferences: ResMut<Preferences>,
) {
    let at_table = *screen.get() == Screen::Table;
    let in_a_tale = *screen.get() == Screen::Tale;
    let comfort = &mut preferences.comfort;
    match *tool.event() {
        Tool::Mute => {
            comfort.muted = !comfort.muted;
            commands.trigger(Toast(if comfort.muted { "Sound off" } else { "Sound on" }.into()));
        }
        Tool::FullScreen => comfort.full_screen = !comfort.full_screen,
        Tool::Menu if at_table && pages.top().is_none() => pages.open(Page::Pause),
        Tool::Menu if pages.top() == Some(Page::Tale) => commands.trigger(Retrace),
        Tool::Menu => pages.back(),
        Tool::Rules if in_a_tale => turn_to(&mut pages, Page::TaleRules),
        Tool::Log if in_a_tale => turn_to(&mut pages, Page::Journal),
        Tool::Standings if in_a_tale => turn_to(&mut pages, Page::Sheets),
        _ if !at_table => {}
        Tool::Rules => turn_to(&mut pages, Page::HowToPlay),
        Tool::Log => turn_to(&mut pages, Page::Log),
        Tool::Standings if pages.0.contains(&Page::Results) => {}
        Tool::Standings => turn_to(&mut pages, Page::Standings),
        Tool::WholeTree if pages.top().is_none() => zoom.toggle(),
        // The round answers a request for a hint.
        Tool::WholeTree | Tool::Hint => {}
        Tool::Speed => {
            pace.speed = pace.speed.next();
            comfort.speed = pace.speed;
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
