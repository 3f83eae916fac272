//! A long list, a few rows at a time. Unlike a scroll bar it costs nothing for the rows out of
//! sight, and a gamepad can cross it.

use std::ops::Range;

use bevy_egui::egui::{Sense, Ui, vec2};

use super::{Button, page, theme, widgets};

const BUTTON: [f32; 2] = [54.0, 56.0];

/// The page of a long list that is in sight.
#[derive(Default)]
pub struct Pager {
    page: usize,
    last: usize,
}

impl Pager {
    /// The rows on its present page.
    pub fn rows(&mut self, count: usize, rows_a_page: usize) -> Range<usize> {
        self.last = count.saturating_sub(1) / rows_a_page;
        self.page = self.page.min(self.last);
        self.page * rows_a_page..count.min((self.page + 1) * rows_a_page)
    }

    /// Its buttons, at the right of a footer. One page needs none.
    pub fn show(&mut self, ui: &mut Ui) {
        if self.last == 0 {
            return;
        }
        let page = self.page;
        let leap = (self.last / 20).max(5);
        let back = [("«", page.saturating_sub(leap)), ("‹", page.saturating_sub(1))];
        let forward = [("›", page + 1), ("»", page + leap)];
        ui.spacing_mut().item_spacing.x = 6.0;
        ui.add_space((ui.available_width() - 4.0 * (BUTTON[0] + 6.0) - 110.0).max(0.0));
        self.buttons(ui, back);
        let (room, _) = ui.allocate_exact_size(vec2(104.0, BUTTON[1]), Sense::hover());
        let place = format!("{} of {}", page + 1, self.last + 1);
        widgets::centred(ui, room.center(), place, theme::regular(19.0));
        self.buttons(ui, forward);
    }

    fn buttons(&mut self, ui: &mut Ui, targets: [(&str, usize); 2]) {
        for (label, page) in targets {
            let page = page.min(self.last);
            if Button::new(label, BUTTON).option(false).enabled(page != self.page).pressed(ui) {
                self.page = page;
                page::scroll_to_top(ui);
            }
        }
    }
}
