//! Setting dice keeps its order and its secrets.

use super::dice::DiceEntryInTurn;
use crate::desktop::game::Intent::*;
use crate::desktop::game::{InputMistake, Intent, Prompt, PromptStep};
use crate::desktop::platform::Device::{Keys, Mouse};
use crate::host::SeatMove;
use crate::media::sound::Effect;
use crate::rules::{Seat, Spot};
use crate::storage::settings::DiceEntry::{self, Blind, HandOver};

const ENTER: Intent = Confirm(Keys);

fn two_people(round: usize, entry: DiceEntry) -> DiceEntryInTurn {
    DiceEntryInTurn::new(vec![Seat(0), Seat(2)], 4, round, entry)
}

/// The dice as the host would hold them, in the order that they were last set.
fn picks(dice: &DiceEntryInTurn) -> Vec<(Seat, Spot)> {
    let mut picks: Vec<(Seat, Spot)> = Vec::new();
    for &(seat, sent) in &dice.moves {
        let SeatMove::SetDie(spot) = sent else { panic!("{sent:?} sets no die") };
        picks.retain(|pick| pick.0 != seat);
        picks.push((seat, spot));
    }
    picks
}

/// All that an onlooker sees and hears after each intent.
fn feed(dice: &mut DiceEntryInTurn, intents: &[Intent]) -> Vec<(Option<Effect>, Prompt)> {
    intents.iter().map(|&intent| (dice.answer(intent), dice.prompt())).collect()
}

#[test]
fn a_lone_player_picks_and_reveals_with_no_other_step() {
    let mut dice = DiceEntryInTurn::new(vec![Seat(1)], 3, 0, Blind);
    assert_eq!(dice.prompt().step, PromptStep::Pick { seat: Seat(1), chosen: None });
    assert_eq!(feed(&mut dice, &[ENTER])[0].1.mistake, Some(InputMistake::ChooseFirst));
    feed(&mut dice, &[Point(Spot(0), None), Cycle(-1, Keys), ENTER]);
    assert!(dice.is_revealed());
    assert_eq!(picks(&dice), [(Seat(1), Spot(2))]);
}

#[test]
fn people_talk_then_set_in_an_order_that_rotates_then_look_again() {
    for (round, [first, second]) in
        [(0, [Seat(0), Seat(2)]), (1, [Seat(2), Seat(0)]), (2, [Seat(0), Seat(2)])]
    {
        let mut dice = two_people(round, HandOver);
        assert_eq!(dice.prompt().step, PromptStep::LookAtBranch { first });
        let seen = feed(&mut dice, &[ENTER, Number(4, Keys), ENTER, ENTER, Number(1, Keys), ENTER]);
        assert_eq!(seen[0].1.step, PromptStep::Pick { seat: first, chosen: None });
        assert_eq!(seen[2].1.step, PromptStep::HandOver { seat: second, may_cancel: false });
        assert_eq!(seen[3].1.step, PromptStep::Pick { seat: second, chosen: None });
        assert_eq!(seen[5].1.step, PromptStep::LookAgain);
        feed(&mut dice, &[ENTER]);
        assert!(dice.is_revealed());
        assert_eq!(picks(&dice), [(first, Spot(3)), (second, Spot(0))]);
    }
}

#[test]
fn every_valid_blind_digit_looks_and_sounds_the_same() {
    let seen = |digit| {
        feed(
            &mut two_people(0, Blind),
            &[ENTER, Number(digit, Keys), ENTER, Number(digit, Keys), ENTER],
        )
    };
    assert!((2..=4).all(|digit| seen(digit) == seen(1)));
    assert_eq!(seen(5)[1].1.mistake, Some(InputMistake::OutOfRange(4)));
}

#[test]
fn the_arrows_are_silent_in_a_private_pick() {
    let seen = feed(&mut two_people(0, HandOver), &[ENTER, Cycle(1, Keys), Cycle(1, Keys)]);
    assert_eq!(seen[2].1.step, PromptStep::Pick { seat: Seat(0), chosen: Some(Spot(1)) });
    assert!(seen.iter().all(|(sound, _)| sound.is_none()));
}

#[test]
fn a_wrong_blind_digit_or_a_click_sets_nothing() {
    let mut dice = two_people(0, Blind);
    feed(&mut dice, &[ENTER, Number(2, Keys), Number(9, Keys), Point(Spot(1), None), ENTER]);
    assert_eq!(picks(&dice), []);
}

#[test]
fn where_the_pointer_cannot_be_moved_a_pick_made_by_mouse_is_confirmed_by_mouse() {
    for click in [Point(Spot(1), None), Number(2, Mouse)] {
        let mut dice = two_people(0, HandOver);
        let seen = feed(&mut dice, &[ENTER, ENTER, click, Number(2, Keys), ENTER]);
        assert_eq!(
            (seen[4].1.mistake, dice.is_set(Seat(0))),
            (Some(InputMistake::ConfirmByMouse), false)
        );
        feed(&mut dice, &[Confirm(Mouse)]);
        assert_eq!(picks(&dice), [(Seat(0), Spot(1))]);
    }
}

#[test]
fn a_die_can_be_set_again_without_showing_what_it_was() {
    let mut dice = two_people(0, Blind);
    feed(&mut dice, &[ENTER, Number(1, Keys), ENTER, Number(2, Keys), ENTER]);
    let seen = feed(&mut dice, &[SetAgain, Number(2, Keys), ENTER, Number(4, Keys), Back]);
    assert_eq!(seen[4].1.step, PromptStep::LookAgain);
    assert_eq!(picks(&dice), [(Seat(0), Spot(0)), (Seat(2), Spot(1))], "going back keeps the die");
    let seen = feed(&mut dice, &[SetAgain, Number(1, Keys), ENTER, Number(3, Mouse), ENTER]);
    assert_eq!(
        seen[2].1.step,
        PromptStep::Blind { seat: Seat(0), entered: false, may_cancel: true }
    );
    assert_eq!(seen[4].1.step, PromptStep::LookAgain);
    assert_eq!(picks(&dice), [(Seat(2), Spot(1)), (Seat(0), Spot(2))]);
}

#[test]
fn the_guide_accepts_only_the_spot_that_it_asked_for() {
    let mut dice = DiceEntryInTurn::new(vec![Seat(0)], 3, 0, HandOver).guided_to(Some(Spot(1)));
    assert_eq!(
        feed(&mut dice, &[Number(1, Keys), ENTER])[1].1.mistake,
        Some(InputMistake::GuidedTo(Spot(1)))
    );
    feed(&mut dice, &[Number(2, Keys), ENTER]);
    assert_eq!(picks(&dice), [(Seat(0), Spot(1))]);
}

#[test]
fn one_click_sets_a_die_and_looks_the_same_for_any_spot_and_can_be_mended_at_once() {
    let clicked = |spot| {
        let mut dice = two_people(0, HandOver).at_one_click(true);
        let seen = feed(&mut dice, &[ENTER, Point(Spot(spot), None)]);
        assert!(dice.is_pointer_telling);
        (dice, seen)
    };
    let (mut dice, seen) = clicked(1);
    assert_eq!(seen, clicked(3).1);
    let seen = feed(&mut dice, &[SetAgain, Point(Spot(2), None)]);
    assert_eq!(seen[0].1.step, PromptStep::Pick { seat: Seat(0), chosen: None });
    assert_eq!(seen[1].1.step, PromptStep::HandOver { seat: Seat(2), may_cancel: false });
    assert_eq!(picks(&dice), [(Seat(0), Spot(2))]);
}
