//! Setting a die blind without a keyboard: by a gamepad's six buttons, or by the mouse's two.

use bevy_egui::egui::{Event, Id, PointerButton, Ui};

use super::context::HudContext;
use super::tooltip::{Explanation, HoveredControl};
use crate::desktop::game::{Intent, PromptStep};
use crate::desktop::platform::Device;
use crate::desktop::ui::{Button, pictures};
use crate::media::art::{Drawing, Label, Part, palette, tokens};
use crate::rules::{Colour, Seat};

pub fn show(ui: &mut Ui, hud: &HudContext, hovered: &mut HoveredControl) -> Option<Intent> {
    let spots = hud.view.players.len();
    let by_pad = hud.is_on_pad();
    let (shows_pad, at_mouse) = match hud.prompt.step {
        PromptStep::Blind { seat, .. } => (by_pad, Some(seat).filter(|_| !by_pad)),
        PromptStep::Together { at_keys, .. } => (true, at_keys),
        _ => (false, None),
    };
    let id = Id::new("blind clicks");
    let earlier = ui.data_mut(|data| data.remove_temp::<Clicks>(id));
    let mut entered = None;
    if let Some(seat) = at_mouse {
        let marks = earlier.filter(|clicks| clicks.seat == Some(seat)).unwrap_or_default().marks;
        let mut clicks = Clicks { seat: Some(seat), marks };
        let is_unread = hud.needs_blind_explanation();
        entered = clicks.ask(ui, hud.view.player(seat).colour, spots, is_unread, hovered);
        ui.data_mut(|data| data.insert_temp(id, clicks));
    }
    if shows_pad {
        pictures::show(ui, pad_map(spots), 64.0);
    }
    entered
}

/// A blind entry by mouse: one click for each spot, so that every pick looks the same.
#[derive(Clone, Default)]
struct Clicks {
    seat: Option<Seat>,
    /// For each spot so far, whether it had the right button.
    marks: Vec<bool>,
}

impl Clicks {
    fn ask(
        &mut self,
        ui: &mut Ui,
        colour: Colour,
        spots: usize,
        is_unread: bool,
        hovered: &mut HoveredControl,
    ) -> Option<Intent> {
        let label = format!("Spot {}?", self.marks.len() + 1);
        let button = Button::new(&label, [172.0, 56.0]).key("").option(false);
        let shown = button.icon(tokens::badge(colour)).icon(Part::Mouse).show(ui);
        let how = Explanation::new("Set your die blind, by mouse")
            .line(
                None,
                format!("Cup a hand over it, and click here {spots} times, once for each spot."),
            )
            .line(Some(Part::Mouse.into()), "Right button: yes, that is my spot. Left button: no.");
        if is_unread || shown.hovered {
            hovered.0 = Some((how, shown.rect));
        }
        // From the events, since a slow frame may hold several clicks.
        let asked = self.marks.len();
        ui.input(|input| {
            for event in &input.events {
                if let Event::PointerButton { pos, button, pressed: false, .. } = *event
                    && shown.rect.contains(pos)
                {
                    self.marks.push(button == PointerButton::Secondary);
                }
            }
        });
        if self.marks.len() < spots {
            return (self.marks.len() > asked).then_some(Intent::ClearMistake);
        }
        let marks = std::mem::take(&mut self.marks);
        let marked: Vec<usize> = (1..=spots).filter(|number| marks[number - 1]).collect();
        // No spot is numbered 0, so an unclear entry is refused.
        Some(Intent::Number(if let [number] = marked[..] { number } else { 0 }, Device::Mouse))
    }
}

/// The direction pad and the four face buttons, with the spot that each of them means.
fn pad_map(spots: usize) -> Drawing {
    let mut map = Drawing::new(184.0, 64.0);
    for (cluster, (middle, radius)) in [(43.0, 5.0), (141.0, 14.0)].into_iter().enumerate() {
        let places = [(-27.0, 32.0), (0.0, 16.0), (27.0, 32.0), (0.0, 48.0)];
        for (index, (offset, y)) in places.into_iter().enumerate() {
            let number = 3 * cluster + index + 1;
            let x = middle + offset;
            let (fill, text) = match (cluster, index) {
                (1, 3) => (palette::GO, "A".into()),
                (_, ..3) if number <= spots => (palette::WHITE, number.to_string()),
                _ => (palette::SAND, String::new()),
            };
            map = map
                .plate([x - 14.0, y - 14.0, 28.0, 28.0], radius, fill)
                .label(Label::bold(text, 20).centred(), [x, y + 7.0]);
        }
    }
    map
}
