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
    let (spots, by_pad) = (hud.view.players.len(), matches!(hud.device(), Device::Pad(_)));
    let (shows_pad, at_mouse) = match hud.prompt.step {
        PromptStep::Blind { seat, .. } => (by_pad, Some(seat).filter(|_| !by_pad)),
        PromptStep::Together { at_keys, .. } => (true, at_keys),
        _ => (false, None),
    };
    let id = Id::new("blind clicks");
    let earlier = ui.data_mut(|data| data.remove_temp::<Clicks>(id));
    let mut entered = None;
    if let Some(seat) = at_mouse {
        let mut clicks = earlier
            .filter(|clicks| clicks.seat == Some(seat))
            .unwrap_or(Clicks { seat: Some(seat), marks: Vec::new() });
        entered = clicks.ask(ui, hud.view.player(seat).colour, spots, hovered);
        ui.data_mut(|data| data.insert_temp(id, clicks));
    }
    if shows_pad {
        pictures::show(ui, pad_map(spots), 64.0);
    }
    entered
}

/// One click for each spot, so that every pick takes as many clicks, in the same place.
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
        hovered: &mut HoveredControl,
    ) -> Option<Intent> {
        let label = format!("Spot {}?", self.marks.len() + 1);
        let shown = Button::new(&label, [172.0, 56.0])
            .icon(tokens::badge(colour))
            .icon(Part::Mouse)
            .key("")
            .option(false)
            .show(ui);
        if shown.hovered {
            let how = Explanation::new("Set your die blind, by mouse")
                .line(None, format!("Cup a hand over the mouse, and click here {spots} times, once for each spot."))
                .line(Some(Part::Mouse), "Use the right button for your spot, and the left for the others.");
            hovered.0 = Some((how, shown.rect));
        }
        // From the events, since a slow frame may hold several clicks.
        let asked = self.marks.len();
        ui.input(|input| {
            self.marks.extend(input.events.iter().filter_map(|event| match *event {
                Event::PointerButton { pos, button, pressed: false, .. }
                    if shown.rect.contains(pos) =>
                {
                    Some(button == PointerButton::Secondary)
                }
                _ => None,
            }));
        });
        if self.marks.len() < spots {
            return (self.marks.len() > asked).then_some(Intent::Proceed);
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
        for (index, (x, y)) in
            [(-27.0, 0.0), (0.0, -16.0), (27.0, 0.0), (0.0, 16.0)].into_iter().enumerate()
        {
            let (number, (x, y)) = (3 * cluster + index + 1, (middle + x, 32.0 + y));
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
