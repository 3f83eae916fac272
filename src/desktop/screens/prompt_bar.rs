//! The bar above the seats: whose choice it is, its options, and the button that confirms.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContexts,
    egui::{
        Align, Align2, Color32, FontId, Layout, Margin, Rect, Sense, Ui,
        text::{LayoutJob, TextWrapping},
        vec2,
    },
};

use super::{
    button::Button,
    prompt_words::{Words, words},
    theme, widgets,
};
use crate::{
    art::{Part, palette, tokens},
    desktop::state::{
        Climb, Device, Inbox, Intent, Page, Pages, Phase, Playing, Prompt, Step, Zoom,
    },
    rules::Spot,
};

const BOTTOM: f32 = -120.0;
const WIDTH: f32 = 1230.0;
const HEIGHT: f32 = 62.0;

#[derive(SystemParam)]
pub struct Situation<'w> {
    prompt: Res<'w, Prompt>,
    phase: Res<'w, State<Phase>>,
    playing: Res<'w, Playing>,
    climb: Res<'w, Climb>,
}

pub fn show(
    mut contexts: EguiContexts,
    situation: Situation,
    mut inbox: ResMut<Inbox>,
    mut pages: ResMut<Pages>,
    mut zoom: ResMut<Zoom>,
) -> Result {
    let Situation { prompt, phase, playing, climb } = &situation;
    if *phase.get() == Phase::Scoring {
        return Ok(());
    }
    let ctx = contexts.ctx_mut()?;
    let words = words(prompt, *phase.get(), playing, climb);
    widgets::anchored("prompt", Align2::CENTER_BOTTOM, [0.0, BOTTOM]).show(ctx, |ui| {
        widgets::panel(Margin { left: 16, right: 10, top: 8, bottom: 6 }).show(ui, |ui| {
            widgets::cell(ui, vec2(WIDTH, HEIGHT), Layout::right_to_left(Align::Center), |ui| {
                // Always in this one spot, so that the pointer ends every pick here.
                let confirm = Button::new(words.action, [196.0, 56.0]).key("Enter");
                if confirm
                    .fill(if is_confirmable(&prompt.step) { theme::GO } else { theme::SAND })
                    .pressed(ui)
                {
                    inbox.push(Intent::Confirm(Device::Mouse));
                }
                ui.spacing_mut().item_spacing.x = 6.0;
                if let Some(intent) = options(ui, &situation) {
                    inbox.push(intent);
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    say(ui, &situation, &words)
                });
            });
        });
    });
    let side_button = |name, x, label, key| {
        let area = widgets::anchored(name, Align2::CENTER_BOTTOM, [x, BOTTOM - 10.0]);
        area.show(ctx, |ui| Button::new(label, [146.0, 52.0]).key(key).pressed(ui)).inner
    };
    if side_button("menu", -715.0, "Menu", "Esc") {
        pages.open(Page::Pause);
    }
    let sees_tree = !matches!(prompt.step, Step::HandOver { .. });
    if sees_tree
        && side_button(
            "zoom",
            715.0,
            if *zoom == Zoom::Branch { "Whole tree" } else { "Close up" },
            "T",
        )
    {
        zoom.toggle();
    }
    Ok(())
}

fn is_confirmable(step: &Step) -> bool {
    !matches!(
        step,
        Step::Watch
            | Step::Pick { chosen: None, .. }
            | Step::Blind { entered: false, .. }
            | Step::WhoAgain { chosen: None }
            | Step::Share { chosen: None, .. }
    )
}

/// The step's own buttons, from the right.
fn options(ui: &mut Ui, Situation { prompt, playing, .. }: &Situation) -> Option<Intent> {
    let mut buttons: Vec<(Button, Intent)> = Vec::new();
    let number = |index: usize| Intent::Number(index + 1, Device::Mouse);
    let go_back = || (Button::new("Never mind", [160.0, 52.0]).key("Backspace"), Intent::Back);
    match &prompt.step {
        Step::Pick { seat, chosen } => {
            buttons.extend(Spot::first(playing.players().len()).map(|spot| {
                let fill = if *chosen == Some(spot) {
                    palette::fur(playing.player(*seat).colour)
                } else {
                    palette::WHITE
                };
                let die = Button::new("", [60.0, 60.0])
                    .icon(tokens::die(spot.0 + 1, fill))
                    .key("")
                    .option(*chosen == Some(spot));
                (die.bare(), number(spot.index()))
            }))
        }
        Step::Share { portions, chosen, .. } => {
            buttons.extend(portions.iter().enumerate().map(|(index, portion)| {
                let button = Button::new("", [16.0 + 54.0 * portion.len() as f32, 62.0])
                    .key(index + 1)
                    .option(*chosen == Some(index));
                (
                    portion
                        .iter()
                        .fold(button, |button, &(_, reward)| button.icon(tokens::reward(reward))),
                    number(index),
                )
            }))
        }
        Step::WhoAgain { chosen } => {
            buttons.push(go_back());
            buttons.extend(playing.people().into_iter().enumerate().map(|(index, seat)| {
                let badge =
                    Button::new("", [58.0, 52.0]).icon(tokens::badge(playing.player(seat).colour));
                (badge.key(index + 1).option(*chosen == Some(index)), number(index))
            }));
        }
        Step::Blind { may_cancel, .. } => {
            buttons.extend(may_cancel.then(go_back));
            buttons
                .push((Button::new("Use the mouse", [196.0, 52.0]).key(""), Intent::PickInPrivate));
        }
        Step::HandOver { may_cancel: true, .. } => buttons.push(go_back()),
        Step::LookAgain if !playing.people().is_empty() => {
            buttons.push((Button::new("Set a die again", [210.0, 52.0]).key("R"), Intent::SetAgain))
        }
        _ => {}
    }
    let pressed = buttons
        .into_iter()
        .rev()
        .filter_map(|(button, intent)| button.pressed(ui).then_some(intent));
    pressed.collect::<Vec<_>>().pop()
}

fn say(ui: &mut Ui, Situation { prompt, playing, .. }: &Situation, words: &Words) {
    if let Some(seat) = prompt.step.seat() {
        widgets::picture(ui, tokens::badge(playing.player(seat).colour), 46.0);
    }
    if let Step::Blind { entered, .. } = prompt.step {
        widgets::picture(ui, if entered { Part::DieHidden } else { Part::CuppedHand }, 58.0);
    }
    ui.add_space(6.0);
    let (rect, _) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
    let (upper, lower) = rect.split_top_bottom_at_fraction(0.54);
    fitted(ui, upper, &words.headline, theme::bold(26.0), theme::INK);
    match prompt.nudge {
        Some(_) => fitted(ui, lower, &words.detail, theme::bold(20.0), theme::ALARM),
        None => fitted(ui, lower, &words.detail, theme::regular(20.0), theme::INK),
    }
}

/// One line, shrunk to its room and only then cut short.
fn fitted(ui: &Ui, room: Rect, text: &str, mut font: FontId, colour: Color32) {
    let natural = ui.painter().layout_no_wrap(text.into(), font.clone(), colour).size().x;
    font.size = (font.size * ((room.width() - 8.0) / natural).clamp(0.65, 1.0)).floor();
    let mut job = LayoutJob::simple_singleline(text.into(), font, colour);
    job.wrap = TextWrapping::truncate_at_width(room.width());
    let galley = ui.painter().layout_job(job);
    ui.painter().galley(room.left_center() - vec2(0.0, galley.size().y / 2.0), galley, colour);
}
