//! A hint is the expert's own advice, and only its player sees it.

use super::*;
use crate::bots::Advice;
use crate::desktop::game::prompt::Hint;
use crate::desktop::game::round::HintRequest;
use crate::desktop::game::{PromptStep, ShownProgress};

impl Table {
    fn ask_for_hint(&mut self) -> Option<Advice> {
        self.key(KeyCode::Slash);
        while self.world().contains_resource::<HintRequest>() && self.hint().is_none() {
            self.frame();
        }
        self.hint()
    }

    fn hint(&mut self) -> Option<Advice> {
        self.world().resource::<Hint>().0.clone()
    }
}

#[test]
fn a_lone_player_has_one_for_every_choice_and_it_goes_with_the_choice() {
    let game = deal_with_talk(busiest_deck(), 1, 3, 1);
    let (mut table, mut kinds) =
        (Table::with_dice(DiceEntry::HandOver, game, Speed::Instant), Vec::new());
    while table.step() != PromptStep::Over {
        let step = table.step();
        if step.seat().is_some() {
            assert_eq!(table.hint(), None);
            assert_eq!(table.ask_for_hint(), Some(host(table.world()).hint(Seat(0))().unwrap()));
            kinds.push(std::mem::discriminant(&step));
        }
        if matches!(step, PromptStep::Talk { .. }) {
            [KeyCode::KeyQ, KeyCode::KeyN].into_iter().for_each(|key| table.key(key));
            table.settle();
        } else {
            table.answer();
        }
    }
    assert_eq!(kinds.into_iter().collect::<std::collections::HashSet<_>>().len(), 3);
}

#[test]
fn at_a_shared_screen_there_is_one_only_behind_the_hand_over() {
    for entry in [DiceEntry::HandOver, DiceEntry::Blind, DiceEntry::Gamepads] {
        let mut table =
            Table::with_dice(entry, deal_with_talk(busiest_deck(), 2, 3, 1), Speed::Instant);
        while table.world().resource::<ShownProgress>().round < 2 {
            let is_private = matches!(table.step(), PromptStep::Pick { .. });
            assert_eq!(table.ask_for_hint().is_some(), is_private, "{:?}", table.step());
            let choice = table.choice();
            [choice, KeyCode::Enter].into_iter().for_each(|key| table.send_key(key));
            table.frame();
            assert_eq!(table.hint(), None, "it is gone in the very frame that the die is set");
            table.settle();
        }
    }
}

#[test]
fn a_menu_takes_a_hint_away() {
    let mut table = Table::new(1, 3, 1, Speed::Instant);
    assert!(table.ask_for_hint().is_some());
    table.key(KeyCode::Escape);
    assert_eq!(table.hint(), None);
}
