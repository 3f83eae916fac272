//! A tale in play: the board under its picture, and beside them the story and the options.

mod board;
mod computer;
mod faces;
mod forms;
mod ideas;
mod ledger;
mod master_notes;
mod menu;
mod options;
mod pause;
mod person;
mod question;
mod sheets;
mod story;
mod submenus;

use std::mem::discriminant;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Align2, Context, Margin, Ui};

use self::forms::Form;
use self::menu::Action;
#[cfg(any(test, feature = "rig"))]
pub use self::options::NO_OPTION;
use self::submenus::Submenu;
use super::layout::TaleLayout;
use super::session::state::{TaleInput, TaleSession};
use super::session::timer::{PlanningTimer, TimerState};
use super::{
    JOURNAL_PAGE, MASTER_NOTES_PAGE, SHEETS_PAGE, TALE_FORM_PAGE, TALE_PAGE, TALE_PAUSE_PAGE,
    TALE_RULES_PAGE,
};
use crate::desktop::navigation::requests::Toast;
use crate::desktop::navigation::{MenuRequested, Pages, Screen, Shortcut};
use crate::desktop::platform::{Canvas, HomeFolder, Notices};
use crate::desktop::ui::{AddPage, widgets};
use crate::tales::markdown;

const MARGIN: Margin = Margin::symmetric(12, 10);
const GAP: f32 = 12.0;

pub fn plugin(app: &mut App) {
    let has_session = resource_exists::<TaleSession>;
    app.add_page(TALE_PAGE, show.run_if(has_session));
    app.add_page(TALE_PAUSE_PAGE, pause::show.run_if(has_session));
    app.add_page(TALE_FORM_PAGE, forms::show.run_if(has_session).run_if(resource_exists::<Form>));
    app.add_page(SHEETS_PAGE, sheets::show.run_if(has_session));
    app.add_page(JOURNAL_PAGE, story::show_journal.run_if(has_session));
    app.add_page(MASTER_NOTES_PAGE, master_notes::show.run_if(has_session));
    app.init_resource::<MenuStack>().add_observer(go_back).add_observer(toggle_reference);
    app.add_systems(OnEnter(Screen::Tale), |mut commands: Commands| {
        commands.insert_resource(MenuStack::default());
        commands.remove_resource::<Form>();
    });
}

/// The open submenus. Only the last is shown.
#[derive(Resource, Default)]
struct MenuStack {
    submenus: Vec<Submenu>,
    /// How many events there were when they were opened. Any further event closes them.
    events: usize,
    /// Counts the presses, so that each list opens at its top, with the focus on its default option.
    presses: u64,
}

/// Closes a submenu, or with none open pauses the tale.
fn go_back(_: On<MenuRequested>, mut stack: ResMut<MenuStack>, mut pages: ResMut<Pages>) {
    if pages.top() != Some(TALE_PAGE) {
        return;
    }
    match stack.submenus.pop() {
        Some(_) => stack.presses += 1,
        None => pages.open(TALE_PAUSE_PAGE),
    }
}

fn toggle_reference(shortcut: On<Shortcut>, screen: Res<State<Screen>>, mut pages: ResMut<Pages>) {
    match *shortcut.event() {
        _ if *screen.get() != Screen::Tale => {}
        Shortcut::Rules => pages.toggle(TALE_RULES_PAGE),
        Shortcut::Log => pages.toggle(JOURNAL_PAGE),
        Shortcut::Standings => pages.toggle(SHEETS_PAGE),
        _ => {}
    }
}

fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    session: Res<TaleSession>,
    canvas: Res<Canvas>,
    mut stack: ResMut<MenuStack>,
    mut timer: ResMut<PlanningTimer>,
    mut pages: ResMut<Pages>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let layout = TaleLayout::on(&canvas);
    let events = session.record.events().len();
    if stack.events != events {
        stack.events = events;
        stack.submenus.clear();
    }
    let menu = question::menu(&session, stack.submenus.last(), &timer);
    let column = widgets::on_screen(&canvas, layout.column);
    let (upper, lower) =
        column.split_top_bottom_at_y(column.bottom() - options::height(&menu, column.height()));
    let mut story = upper.with_max_y(upper.bottom() - GAP);
    let bookkeeping = ledger::lines(&session);
    if !bookkeeping.is_empty() {
        let strip = story.with_min_y(story.bottom() - ledger::HEIGHT.min(0.4 * story.height()));
        story.max.y = strip.top() - GAP / 2.0;
        panel(ctx, "ledger", strip, |ui| ledger::show(ui, &bookkeeping));
    }
    panel(ctx, "story", story, |ui| story::show(ui, &session));
    let list = (stack.presses, events, session.is_caught_up());
    let chosen = panel(ctx, "options", lower, |ui| options::show(ui, &menu, list, &session));
    let board = widgets::on_screen(&canvas, layout.board);
    let on_board = panel(ctx, "board", board, |ui| {
        board::show(ui, &session, &menu, egui::Id::new(list), &mut timer)
    });

    if chosen.is_some() || matches!(on_board, Some(Action::Submenu(_))) {
        stack.presses += 1;
    }
    match chosen.or(on_board) {
        Some(Action::TaleInput(input)) => {
            if !matches!(input, TaleInput::SetTimer(_)) {
                stack.submenus.clear();
            }
            commands.trigger(input);
        }
        Some(Action::Submenu(submenu)) => stack.submenus.push(submenu),
        Some(Action::Back) => {
            stack.submenus.pop();
        }
        Some(Action::Page(page)) => pages.open(page),
        Some(Action::Form(form)) => {
            commands.run_system_cached_with(start_form, form);
            pages.open(TALE_FORM_PAGE);
        }
        Some(Action::StartTimer) => timer.state = TimerState::Running,
        Some(Action::SaveStory) => commands.run_system_cached(save_story),
        Some(Action::Leave) => commands.set_state(Screen::Title),
        None => {}
    }
    Ok(())
}

/// A form of the same kind that was left by Esc is resumed, so that a stray key loses nothing.
fn start_form(In(form): In<Form>, mut commands: Commands, unfinished: Option<Res<Form>>) {
    if unfinished.is_none_or(|old| discriminant(&*old) != discriminant(&form)) {
        commands.insert_resource(form);
    }
}

fn panel<T>(ctx: &Context, name: &str, rect: egui::Rect, content: impl FnOnce(&mut Ui) -> T) -> T {
    let offset = rect.min - ctx.content_rect().min;
    let area = widgets::anchored(name, Align2::LEFT_TOP, offset.into()).constrain(false);
    let shown = area.show(ctx, |ui| {
        ui.allocate_space(rect.size());
        ui.painter().add(widgets::panel(0).paint(rect.shrink(3.0)));
        content(&mut ui.new_child(egui::UiBuilder::new().max_rect(rect - MARGIN)))
    });
    shown.inner
}

fn save_story(
    mut commands: Commands,
    session: Res<TaleSession>,
    folder: Res<HomeFolder>,
    mut notices: ResMut<Notices>,
) {
    match markdown::save(&folder, &session.record) {
        Ok(path) => commands.trigger(Toast(format!("Saved as {}", path.display()))),
        Err(error) => notices.tell(format!("The story was not saved.\n{error}")),
    }
}
