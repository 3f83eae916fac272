//! A long list, a few rows at a time. Unlike a scroll bar it costs nothing for the rows out of
//! sight, and a gamepad can cross it.

use std::ops::Range;

use bevy_egui::egui::{Sense, Ui, vec2};

use super::{Button, page, theme, widgets};

const KEY: [f32; 2] = [54.0, 56.0];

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
        let (page, leap) = (self.page, (self.last / 20).max(5));
        let back = [("«", page.saturating_sub(leap)), ("‹", page.saturating_sub(1))];
        let on = [("›", page + 1), ("»", page + leap)];
        ui.spacing_mut().item_spacing.x = 6.0;
        ui.add_space((ui.available_width() - 4.0 * (KEY[0] + 6.0) - 110.0).max(0.0));
        self.turns(ui, back);
        let (room, _) = ui.allocate_exact_size(vec2(104.0, KEY[1]), Sense::hover());
        let place = format!("{} of {}", page + 1, self.last + 1);
        widgets::centred(ui, room.center(), place, theme::regular(19.0));
        self.turns(ui, on);
    }

    fn turns(&mut self, ui: &mut Ui, turns: [(&str, usize); 2]) {
        for (label, page) in turns {
            let page = page.min(self.last);
            if Button::new(label, KEY).option(false).enabled(page != self.page).pressed(ui) {
                self.page = page;
                page::rewind(ui);
            }
        }
    }
}
