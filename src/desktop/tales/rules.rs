//! The rules of Tales on one page.

use bevy::prelude::*;
use bevy_egui::EguiContexts;

use super::WIDTH;
use crate::desktop::navigation::Pages;
use crate::desktop::ui::{page, strong, widgets};

const RULES: [(&str, &str); 6] = [
    (
        "One die, and it shrinks",
        "The party shares a die and a clock. Every fourth tick shrinks the die: d12, d10, d8, d6, d4. The bigger it is at the end, the better the ending. When the clock fills at d4, a roll of 1 is Something Awful.",
    ),
    (
        "Having a go",
        "A likely idea just works. Otherwise roll. 4 or more works, and the top face takes a tick off too. 2 or 3 works, for a tick. 1 goes wrong, and is a tick.",
    ),
    (
        "Tags",
        "A tag that fits rolls twice and keeps the higher, and may be lent to a friend. A skill needs no roll the first time. With the computer as Master, a used tag is spent until you rest, which is two ticks.",
    ),
    (
        "Guts and bonds",
        "Guts always works, for two ticks. Once in a tale, each beast may give a friend a fresh roll, or take a Threat in that friend's place.",
    ),
    (
        "A Challenge",
        "The Master rolls a die, and the board shows what is on each face. A face with a star is a Hit, and enough Hits win. The others are Threats, and each beast can hold a plan against one. A plan that works makes its Threat a Triumph: not a Hit yet, but a star on that face from then on. With no plan you put up with the Threat, and a plan that fails costs more.",
    ),
    (
        "Keys",
        "A digit, or the arrows and Enter, choose. In a Challenge, 0 rolls the die. Esc goes back. S shows the sheets and L the journal. Page Up and Page Down scroll the story.",
    ),
];
const CREDIT: &str = "The beasts and the die are from Scurry! by Brian Tyrrell (Stout Stoat Press), and the Challenges from 6e, of the blog Was It Likely?";

pub fn show(mut contexts: EguiContexts, mut pages: ResMut<Pages>) -> Result {
    let is_closed = page::show_text(contexts.ctx_mut()?, "How Tales work", WIDTH, 0.0, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        for (heading, rule) in RULES {
            ui.label(strong(heading, 23.0));
            widgets::paragraph(ui, rule);
            ui.add_space(6.0);
        }
        widgets::note(ui, CREDIT);
    });
    if is_closed {
        pages.back();
    }
    Ok(())
}
