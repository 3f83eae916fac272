//! The strip that shows a gesture with its answer.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Align2, Color32, Margin, RichText, Ui};

use super::bar_layout;
use crate::desktop::game::GameView;
use crate::desktop::game::cues::GestureShown;
use crate::desktop::navigation::Screen;
use crate::desktop::platform::Redraw;
use crate::desktop::ui::{pictures, widgets};
use crate::host::{Exchange, Line};
use crate::media::art::tokens;

/// From the gesture until its answer, and until both go.
const SECONDS_TO_ANSWER: f32 = 0.5;
const SECONDS_SHOWN: f32 = 4.0;

pub fn plugin(app: &mut App) {
    app.add_observer(|shown: On<GestureShown>, mut commands: Commands| {
        commands.insert_resource(ShownExchange { exchange: shown.0.clone(), seconds: 0.0 });
    });
    app.add_systems(Update, count_down.run_if(resource_exists::<ShownExchange>));
    app.add_systems(OnExit(Screen::Table), |mut commands: Commands| {
        commands.remove_resource::<ShownExchange>();
    });
}

/// The gesture that is on the screen, and for how long it has been.
#[derive(Resource)]
pub struct ShownExchange {
    pub exchange: Exchange,
    seconds: f32,
}

fn count_down(
    mut commands: Commands,
    time: Res<Time>,
    mut shown: ResMut<ShownExchange>,
    mut redraw: ResMut<Redraw>,
) {
    shown.seconds += time.delta_secs();
    redraw.request();
    if shown.seconds > SECONDS_SHOWN {
        commands.remove_resource::<ShownExchange>();
    }
}

pub fn show_exchange(
    mut contexts: EguiContexts,
    shown: If<Res<ShownExchange>>,
    view: Res<GameView>,
) -> Result {
    let Exchange { said, answer, .. } = &shown.exchange;
    let answer = answer.as_ref().filter(|_| shown.seconds > SECONDS_TO_ANSWER);
    let ctx = contexts.ctx_mut()?;
    // Each on its own side of the middle, so that the first stays still when the second comes.
    let sides = [("gesture", Align2::RIGHT_TOP, -6.0), ("answer", Align2::LEFT_TOP, 6.0)];
    for (line, (name, pivot, x)) in [Some(said), answer].into_iter().flatten().zip(sides) {
        let corner = ctx.content_rect().center_top() + [x - 80.0, 84.0].into();
        bar_layout::area(name, corner).pivot(pivot).interactable(false).show(ctx, |ui| {
            let frame = widgets::panel(Margin::symmetric(14, 6)).fill(Color32::WHITE);
            frame.show(ui, |ui| show_line(ui, &view, line));
        });
    }
    Ok(())
}

/// A line beside its speaker's portrait.
pub fn show_line(ui: &mut Ui, view: &GameView, line: &Line) {
    ui.horizontal(|ui| {
        pictures::show(ui, tokens::portrait(view.player(line.seat)), 44.0);
        ui.label(RichText::new(&line.text).size(22.0));
    });
}
