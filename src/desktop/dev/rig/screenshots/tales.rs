//! The pages of Tales, with six beasts.

use bevy::prelude::*;

use super::Tour;
use crate::desktop::dev::test_driver::TestDriver;
use crate::desktop::navigation::pages::{TALES_PAGE, TITLE_PAGE};
use crate::desktop::navigation::{Pages, Screen};
use crate::desktop::platform::LoadedLibrary;
use crate::desktop::tales::session::state::{StartTale, TaleSession};
use crate::desktop::tales::{SHEETS_PAGE, TALE_RULES_PAGE};
use crate::rules::{Chance, RandomStream};
use crate::storage::LibraryItem;
use crate::tales::record::{SessionInfo, TaleRecord};
use crate::tales::simulator::runs::random_outset;
use crate::tales::{AdventureSetup, Awaiting, Command as TaleCommand, Master, Ruling, Tale};

impl Tour<'_> {
    pub(super) fn tales(&mut self) {
        self.remote.world().resource_mut::<Pages>().0 = vec![TITLE_PAGE, TALES_PAGE];
        while self.remote.world().resource::<LoadedLibrary<Tale>>().0.is_empty() {
            self.remote.frame();
        }
        self.shoot("tales");
        self.shoot_page(TALE_RULES_PAGE, "tale-rules");
        let pad = self.remote.plug_in_pad();
        self.press_all(pad, &["The Runaway Pudding", "6"], "tale-goal");
        self.press_all(pad, &["Next"], "tale-beasts");
        self.press_all(pad, &["Swap…", "A new beast", "Hedge Post"], "creator");
        self.remote
            .wander(pad, |(_, label)| label == "express delivery" || label == "doorstep manners");
        self.remote.press(pad, GamepadButton::DPadDown);
        self.remote.press(pad, GamepadButton::South);
        self.shoot("tag-picker");
        self.press_all(pad, &["Back", "Keep", "Next"], "tale-bonds");
        self.press_all(pad, &["Set out"], "tale-scene");
        self.under_the_computer(pad);

        self.remote.world().resource_mut::<NextState<Screen>>().set(Screen::Title);
        self.shoot("tales-again");
        self.press_all(
            pad,
            &["The Last Parcel", "One of you", "Next", "Next", "Set out"],
            "master",
        );
        self.press_all(pad, &["Notes"], "master-notes");
        self.press_all(pad, &["Hide them", "Start a Challenge…"], "master-challenge");
        self.press_all(pad, &["Cancel", "Write, or end the tale…", "Set a scene…"], "master-scene");
    }

    /// Each scene of each built-in tale, as a person who is Master turns to it.
    pub(super) fn scenes(&mut self) {
        for tale in Tale::BUILT_IN {
            let tale = Tale::FILE.parse(tale.file, tale.bytes).expect("it is built in").into();
            let setup = random_outset(&tale, 3, &mut Chance::new(1, RandomStream::Party(0)));
            let day = String::new();
            let info = SessionInfo { seed: 1, day, players: 1, is_timed: false, homes: Vec::new() };
            let start = TaleRecord::begin(AdventureSetup { master: Master::Person, ..setup }, info);
            for scene in 0..tale.scenes.len() {
                let mut record = start.clone();
                record.play(TaleCommand::Rule(Ruling::TurnTo(scene))).expect("a Master may");
                StartTale(TaleSession::resumed(record), None).apply(self.remote.world());
                self.remote.settle();
                self.shoot("scene");
                self.remote.world().resource_mut::<NextState<Screen>>().set(Screen::Title);
                self.remote.frames(2);
            }
        }
    }

    fn press_all(&mut self, pad: Entity, buttons: &[&str], name: &str) {
        for button in buttons {
            self.remote.press_button(pad, button);
        }
        self.shoot(name);
    }

    fn under_the_computer(&mut self, pad: Entity) {
        self.remote.take_tale_option(pad);
        self.shoot("tale-outcome");
        self.press_on_until(pad, |awaiting| awaiting == Awaiting::Plans);
        self.shoot("tale-plans");
        self.press_on_until(pad, |awaiting| matches!(awaiting, Awaiting::Threat(_)));
        self.shoot("tale-threat");
        self.shoot_page(SHEETS_PAGE, "tale-sheets");
        self.press_on_until(pad, |awaiting| matches!(awaiting, Awaiting::Nothing(_)));
        self.shoot("tale-end");
    }

    /// Or until the end, since the dice are not fixed.
    fn press_on_until(&mut self, pad: Entity, is_there: impl Fn(Awaiting) -> bool) {
        let has_arrived = |session: &TaleSession| {
            session.is_caught_up()
                && (is_there(session.seen.awaiting()) || session.record.ending().is_some())
        };
        while !has_arrived(self.remote.world().resource()) {
            self.remote.take_tale_option(pad);
        }
    }
}
