//! A tale in play: the board under its picture, and beside them the story and the options.

mod board;
mod computer;
pub mod forms;
mod master_notes;
mod menu;
mod options;
pub mod pause;
mod person;
mod question;
pub mod sheets;
pub mod story;
mod submenus;

use std::mem::discriminant;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Align2, Context, Margin, Ui};

use self::forms::Form;
use self::menu::Pick;
use self::submenus::Drill;
use super::layout::TaleLayout;
use super::session::state::{TaleInput, TaleSession};
use super::session::timer::PlanningTimer;
use super::{
    JOURNAL_PAGE, SHEETS_PAGE, TALE_FORM_PAGE, TALE_PAGE, TALE_PAUSE_PAGE, TALE_RULES_PAGE,
};
use crate::desktop::navigation::requests::Toast;
use crate::desktop::navigation::{MenuRequested, Pages, Screen, Shortcut};
use crate::desktop::platform::{Canvas, HomeFolder, Notices};
use crate::desktop::ui::widgets;
use crate::tales::markdown;

const MARGIN: Margin = Margin::symmetric(12, 10);
const GAP: f32 = 12.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Trail>().add_observer(retrace).add_observer(toggle_reference);
    app.add_systems(OnEnter(Screen::Tale), |mut commands: Commands| {
        commands.insert_resource(Trail::default());
        commands.remove_resource::<Form>();
    });
}

/// The way down through the options to the ones in sight.
#[derive(Resource, Default)]
pub struct Trail {
    drills: Vec<Drill>,
    /// How many events there were when it was begun. It means nothing after any more.
    events: usize,
    /// Counts the presses, so that each list opens at its top, with the focus on its usual option.
    turn: u64,
}

/// Goes back through the options, or from the first of them to the menu.
fn retrace(_: On<MenuRequested>, mut trail: ResMut<Trail>, mut pages: ResMut<Pages>) {
    if pages.top() != Some(TALE_PAGE) {
        return;
    }
    match trail.drills.pop() {
        Some(_) => trail.turn += 1,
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

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    session: Res<TaleSession>,
    canvas: Res<Canvas>,
    mut trail: ResMut<Trail>,
    mut timer: ResMut<PlanningTimer>,
    mut pages: ResMut<Pages>,
    unfinished: Option<Res<Form>>,
) -> Result {
    let (ctx, layout) = (contexts.ctx_mut()?, TaleLayout::on(&canvas));
    let events = session.record.events().len();
    if std::mem::replace(&mut trail.events, events) != events {
        trail.drills.clear();
    }
    let menu = question::menu(&session, trail.drills.last());
    let column = widgets::on_screen(&canvas, layout.column);
    let (upper, lower) =
        column.split_top_bottom_at_y(column.bottom() - options::height(&menu, column.height()));
    panel(ctx, "story", upper.with_max_y(upper.bottom() - GAP), |ui| story::show(ui, &session));
    let list = (trail.turn, events, session.is_caught_up());
    let picked = panel(ctx, "options", lower, |ui| options::show(ui, &menu, list, &session));
    let tool = panel(ctx, "board", widgets::on_screen(&canvas, layout.board), |ui| {
        board::show(ui, &session, &mut timer)
    });

    trail.turn += u64::from(picked.is_some());
    match picked.or(tool) {
        Some(Pick::TaleInput(decision)) => {
            if !matches!(decision, TaleInput::Time(_)) {
                trail.drills.clear();
            }
            commands.trigger(decision);
        }
        Some(Pick::Go(drill)) => trail.drills.push(drill),
        Some(Pick::Back) => drop(trail.drills.pop()),
        Some(Pick::Open(page)) => pages.open(page),
        Some(Pick::Fill(form)) => {
            // One that was left by Esc is still there, so that a stray key loses nothing.
            if unfinished.is_none_or(|old| discriminant(&*old) != discriminant(&form)) {
                commands.insert_resource(form);
            }
            pages.open(TALE_FORM_PAGE);
        }
        Some(Pick::SaveStory) => commands.run_system_cached(save_story),
        Some(Pick::Leave) => commands.set_state(Screen::Title),
        None => {}
    }
    Ok(())
}

fn panel<T>(ctx: &Context, name: &str, rect: egui::Rect, content: impl FnOnce(&mut Ui) -> T) -> T {
    let offset = rect.min - ctx.content_rect().min;
    let shown =
        widgets::anchored(name, Align2::LEFT_TOP, offset.into()).constrain(false).show(ctx, |ui| {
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
    mut notice: ResMut<Notices>,
) {
    match markdown::save(&folder, &session.record) {
        Ok(path) => commands.trigger(Toast(format!("Saved as {}", path.display()))),
        Err(error) => notice.tell(format!("The story was not saved.\n{error}")),
    }
}
