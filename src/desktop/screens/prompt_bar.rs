//! The bar above the seats: whose choice it is, its options, and the button that confirms.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContexts,
    egui::{self, Align, Align2, Context, Layout, Margin, Sense, Ui, vec2},
};

use super::{
    button::Button,
    explain::HoveredControl,
    key_names::Control,
    pictures, prompt_options,
    prompt_words::{Words, words},
    theme, tool_bar, widgets,
};
use crate::{
    art::{Part, tokens},
    desktop::state::{
        Climb, Device, Inbox, Intent, LastDevice, Phase, Playing, Prompt, Reckoning, Stage, Step,
    },
};

const WIDEST: f32 = 1230.0;
const ROW: f32 = 62.0;
const MARGIN: Margin = Margin { left: 14, right: 10, top: 8, bottom: 6 };

#[derive(SystemParam)]
pub struct Situation<'w> {
    pub prompt: Res<'w, Prompt>,
    pub phase: Res<'w, State<Phase>>,
    pub playing: Res<'w, Playing>,
    pub climb: Res<'w, Climb>,
    pub reckoning: Res<'w, Reckoning>,
    last: Res<'w, LastDevice>,
}

impl Situation<'_> {
    pub fn device(&self) -> Device {
        self.last.0
    }

    /// How far the bar is above the bottom of the screen. At the end the seats make way for it.
    pub fn bar_lift(&self, stage: &Stage) -> f32 {
        if *self.phase.get() == Phase::Scoring {
            8.0
        } else {
            Stage::SEATS_HEIGHT * stage.points_per_unit()
        }
    }
}

/// The part of the screen that leaves the bar in sight.
pub fn room_above(ctx: &Context, stage: &Stage) -> egui::Rect {
    let screen = ctx.content_rect();
    screen.with_max_y(
        screen.bottom() - (Stage::SEATS_HEIGHT + stage.bar_height()) * stage.points_per_unit(),
    )
}

/// The bar's left and right edges, from the middle of the screen.
pub fn edges(ctx: &Context, stage: &Stage) -> [f32; 2] {
    let half = ctx.content_rect().width() / 2.0;
    tool_bar::widths(ctx, stage).map(|tools| (half - tools).min(WIDEST / 2.0))
}

pub fn show(
    mut contexts: EguiContexts,
    situation: Situation,
    stage: Res<Stage>,
    mut inbox: ResMut<Inbox>,
    mut hovered: ResMut<HoveredControl>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let (words, [left, right]) = (words(&situation), edges(ctx, &stage));
    let row = vec2(left + right - MARGIN.sum().x - 6.0, ROW);
    let place = [(right - left) / 2.0, -situation.bar_lift(&stage)];
    widgets::anchored("prompt", Align2::CENTER_BOTTOM, place).show(ctx, |ui| {
        widgets::panel(MARGIN).show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(6.0, 14.0);
            if stage.bar_rows > 1 {
                widgets::cell(
                    ui,
                    row - vec2(0.0, 8.0),
                    Layout::left_to_right(Align::Center),
                    |ui| say(ui, &situation, &words),
                );
            }
            widgets::cell(ui, row, Layout::right_to_left(Align::Center), |ui| {
                // Always in this one spot, so that the pointer ends every pick here.
                let is_joining = matches!(situation.prompt.step, Step::Join { .. });
                let key =
                    Control::Confirm.on(if is_joining { Device::Keys } else { situation.device() });
                let confirm = Button::new(words.action, [176.0, 56.0]).key(key);
                if confirm
                    .fill(if is_confirmable(&situation.prompt.step) {
                        theme::GO
                    } else {
                        theme::SAND
                    })
                    .pressed(ui)
                {
                    inbox.push(Intent::Confirm(Device::Mouse));
                }
                if let Some(intent) = prompt_options::show(ui, &situation, &mut hovered) {
                    inbox.push(intent);
                }
                if stage.bar_rows == 1 {
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        say(ui, &situation, &words)
                    });
                }
            });
        });
    });
    Ok(())
}

fn is_confirmable(step: &Step) -> bool {
    !matches!(
        step,
        Step::Watch
            | Step::Pick { chosen: None, .. }
            | Step::Blind { entered: false, .. }
            | Step::Together { all_set: false, .. }
            | Step::Join { .. }
            | Step::WhoAgain { chosen: None }
            | Step::Share { chosen: None, .. }
    )
}

fn say(ui: &mut Ui, Situation { prompt, playing, reckoning, .. }: &Situation, words: &Words) {
    if let Some(seat) = prompt.step.seat() {
        pictures::show(ui, tokens::badge(playing.player(seat).colour), 42.0);
    }
    let picture = match prompt.step {
        Step::Blind { entered: true, .. } => Some(Part::DieHidden),
        Step::Blind { .. } | Step::Together { .. } => Some(Part::CuppedHand),
        Step::Join { .. } => Some(Part::Gamepad),
        _ => reckoning.category.map(tokens::icon),
    };
    if let Some(picture) = picture {
        pictures::show(ui, picture, 52.0);
    }
    let (rect, _) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
    let (upper, lower) = rect.split_top_bottom_at_fraction(0.54);
    widgets::fitted(ui, upper, &words.headline, theme::bold(26.0), theme::INK);
    match prompt.nudge {
        Some(_) => widgets::fitted(ui, lower, &words.detail, theme::bold(20.0), theme::ALARM),
        None => widgets::fitted(ui, lower, &words.detail, theme::regular(20.0), theme::INK),
    }
}
