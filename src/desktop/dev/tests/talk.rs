//! The talk on screen.

use KeyCode::*;

use super::*;
use crate::bots::Baseline;
use crate::desktop::game::hud::reactions::ShownExchange;
use crate::desktop::game::table::talk::bubbles::Bubble;
use crate::desktop::game::table::talk::promises::PromiseBubble;
use crate::desktop::game::view::ReadySeats;
use crate::desktop::game::{InputMistake, Prompt, PromptStep, TalkTurn};
use crate::rules::{Gesture, Invitation, Promises, Remark};

impl Table {
    fn talking(people: usize, seats: usize, seed: u64, speed: Speed) -> Self {
        Self::with_dice(
            DiceEntry::HandOver,
            deal_with_talk(busiest_deck(), people, seats, seed),
            speed,
        )
    }

    fn floor(&mut self) -> Option<TalkTurn> {
        if let PromptStep::Talk { turn, .. } = self.step() { Some(turn) } else { None }
    }

    fn keys(&mut self, keys: &[KeyCode]) {
        keys.iter().for_each(|&key| self.key(key));
        self.settle();
    }

    fn remarks_of(&mut self, speaker: u8) -> Vec<Remark> {
        let said = |event: &Event| match *event {
            Event::Said { seat, remark } if seat.0 == speaker => Some(remark),
            _ => None,
        };
        self.view().events.iter().filter_map(said).collect()
    }

    /// Two bullies want the spot that the player has claimed, on the first branch.
    fn gate_crashed(speed: Speed) -> Self {
        let bully = PlayerKind::from(Bot::Baseline(Baseline::Bully));
        let players = Player::table(vec![PlayerKind::Human, bully.clone(), bully]);
        let game = PreparedGame::deal(busiest_deck(), players, true, 1);
        let mut table = Self::with_dice(DiceEntry::HandOver, game, speed);
        table.key(Digit1);
        table.send_key(KeyC);
        table
    }

    fn own_promise(&mut self) -> Option<Spot> {
        let mut promises = self.all::<PromiseBubble>().into_iter();
        promises.find(|promise| promise.seat == Seat(0)).map(|promise| promise.spot)
    }

    /// A solo game, played until a bot invites the player.
    fn invited() -> (Self, Invitation) {
        let game = deal_with_talk(old_oak(), 1, 4, 2);
        let mut table = Self::with_dice(DiceEntry::HandOver, game, Speed::Instant);
        loop {
            match table.floor() {
                Some(TalkTurn::Invited(invitation)) => return (table, invitation),
                Some(_) => table.keys(&[KeyQ]),
                None => table.answer(),
            }
            assert!(table.step() != PromptStep::Over, "the seed must give an invitation");
        }
    }
}

#[test]
fn a_claim_is_heard_before_the_bots_set_their_dice_and_a_broken_one_is_shown() {
    let mut table = Table::talking(1, 4, 1, Speed::Instant);
    table.keys(&[KeyC]);
    assert_eq!(table.world().resource::<Prompt>().mistake, Some(InputMistake::NameASpot));
    assert!(table.world().resource::<ReadySeats>().0.is_empty());
    table.keys(&[Digit2, KeyC]);
    while table.floor().is_some() {
        let is_last_word = matches!(table.floor(), Some(TalkTurn::LastWord(_)));
        table.keys(&[if is_last_word { Enter } else { KeyN }]);
    }
    assert_eq!(table.step(), PromptStep::Pick { seat: Seat(0), chosen: Some(Spot(1)) });
    assert_eq!(table.remarks_of(0)[0], Remark::Claim(Spot(1)));
    assert_eq!(
        (table.all::<Bubble>().len(), table.world().resource::<ReadySeats>().0.len()),
        (4, 3)
    );

    table.keys(&[Digit3, Enter]);
    let own: Vec<_> = table
        .all::<PromiseBubble>()
        .into_iter()
        .filter(|promise| promise.seat == Seat(0))
        .map(|promise| (promise.spot, promise.kept))
        .collect();
    assert_eq!(own, [(Spot(1), Some(false))]);
    assert_eq!(Promises::of(Seat(0), &table.view().events), Promises { made: 1, kept: 0 });
    assert!(table.look().iter().any(|picture| picture.contains("\"0/1\"")), "the panel counts it");
}

#[test]
fn a_player_who_just_picks_keeps_quiet_and_declines() {
    for speed in [Speed::Normal, Speed::Instant] {
        let mut table = Table::talking(1, 5, 3, speed);
        while table.step() != PromptStep::Over {
            table.answer();
        }
        let remarks = table.remarks_of(0);
        assert_eq!(table.picks_of(Seat(0)), [Spot(0); 7]);
        assert_eq!(remarks.iter().filter(|&&remark| remark == Remark::Quiet).count(), 7);
        assert!(
            remarks.len() > 7
                && remarks.iter().all(|remark| matches!(remark, Remark::Quiet | Remark::Decline))
        );
    }
}

#[test]
fn one_click_or_one_button_takes_a_deal_and_turns_the_die_to_it() {
    for by_mouse in [true, false] {
        let (mut table, invitation) = Table::invited();
        if by_mouse {
            table.frames(3);
            table.click_at(Vec2::new(85.0, -290.0), &[MouseButton::Left]);
        } else {
            let pad = table.plug_in_pad();
            table.press(pad, GamepadButton::West);
        }
        table.settle();
        assert_eq!(table.remarks_of(0).last(), Some(&Remark::Accept));
        assert_eq!(table.step(), PromptStep::Pick { seat: Seat(0), chosen: Some(invitation.spot) });
    }
}

#[test]
fn people_at_one_screen_speak_in_turn_and_may_skip_the_rest() {
    let mut table = Table::talking(3, 4, 1, Speed::Instant);
    table.keys(&[Digit3, KeyI, Backspace, KeyI, Enter, KeyI, ArrowRight, Enter]);
    assert!(
        matches!(table.floor(), Some(TalkTurn::Invited(invitation)) if invitation.invitee == Seat(1))
    );
    table.keys(&[KeyY]);
    assert_eq!(
        table.step(),
        PromptStep::Talk {
            turn: TalkTurn::Speaking { seat: Seat(2), may_invite: true },
            chosen: None
        }
    );
    while table.floor().is_some() {
        table.keys(&[Enter]);
    }
    assert_eq!(table.step(), PromptStep::Pick { seat: Seat(0), chosen: None });
    let invitation = Remark::Invite { invitee: Seat(1), spot: Spot(2) };
    assert_eq!(
        [0, 1, 2].map(|seat| table.remarks_of(seat)[0]),
        [invitation, Remark::Accept, Remark::Quiet]
    );
}

#[test]
fn a_last_word_stands_firm_moves_or_withdraws_and_the_badge_follows() {
    for (keys, remark, promise) in [
        (&[Enter][..], Remark::Insist, Some(Spot(0))),
        (&[Digit3, Enter], Remark::MoveTo(Spot(2)), Some(Spot(2))),
        (&[KeyW], Remark::Withdraw, None),
    ] {
        let mut table = Table::gate_crashed(Speed::Instant);
        table.settle();
        assert!(matches!(table.floor(), Some(TalkTurn::LastWord(_))));
        table.keys(keys);
        assert_eq!((table.remarks_of(0)[1], table.own_promise()), (remark, promise));
        assert_eq!(table.step(), PromptStep::Pick { seat: Seat(0), chosen: promise });
    }
}

#[test]
fn one_click_on_a_die_moves() {
    let mut table = Table::gate_crashed(Speed::Instant);
    table.settle();
    table.intend(Intent::Number(2, crate::desktop::platform::Device::Mouse));
    table.settle();
    assert_eq!(table.own_promise(), Some(Spot(1)));
}

#[test]
fn a_player_who_claims_and_tails_up_at_once_still_gets_the_last_word() {
    let mut table = Table::gate_crashed(Speed::Normal);
    table.send_key(Enter);
    table.frames(6);
    assert!(matches!(table.floor(), Some(TalkTurn::LastWord(_))), "{:?}", table.step());
    assert_eq!(table.view().own_die, None);
}

#[test]
fn a_round_keeps_the_player_waiting_for_at_most_eight_seconds_with_a_last_word() {
    const FRAME: f32 = 0.02;
    let mut table = Table::gate_crashed(Speed::Normal);
    table.fix_frame(FRAME);
    table.send_key(Enter);
    let mut waited = crate::desktop::game::cues::seconds::SCOUT;
    while table.step() != PromptStep::Summary {
        match table.step() {
            PromptStep::NothingAsked => waited += FRAME,
            PromptStep::Share { .. } => {
                [Digit1, Enter].into_iter().for_each(|key| table.send_key(key))
            }
            _ => table.send_key(Enter),
        }
        table.frame();
    }
    println!("with a last word: {waited:.1} s");
    assert!(table.remarks_of(0).contains(&Remark::Insist) && waited < 8.0, "{waited}");
}

#[test]
fn a_gesture_is_chosen_from_its_page_and_a_bot_answers() {
    let mut table = Table::talking(1, 4, 1, Speed::Instant);
    let pad = table.plug_in_pad();
    table.press(pad, GamepadButton::LeftThumb);
    table.press_button(pad, "Glare");
    let exchange = table.world().resource::<ShownExchange>().exchange.clone();
    assert_eq!((table.page(), exchange.gesture), (None, Gesture::Glare));
    assert!(exchange.answer.is_some_and(|answer| answer.seat != Seat(0)));
    table.frames(50);
    assert!(!table.world().contains_resource::<ShownExchange>());
}

#[test]
fn a_save_resumes_mid_talk_on_the_same_table() {
    let (mut table, _) = Table::invited();
    let before = (table.floor(), table.look_at_rest());
    table.reload();
    table.settle();
    assert!((table.floor(), table.look_at_rest()) == before);
}

#[test]
fn now_and_then_one_character_says_why() {
    let mut table =
        Table::with_dice(DiceEntry::HandOver, deal_with_talk(old_oak(), 1, 4, 1), Speed::Instant);
    let mut spoken = Vec::new();
    while table.step() != PromptStep::Over {
        if table.step() == PromptStep::Summary {
            spoken.push(table.all::<Bubble>().len());
        }
        table.answer();
    }
    assert!(
        spoken.contains(&0) && spoken.contains(&1) && spoken.iter().all(|&count| count < 2),
        "{spoken:?}"
    );
}

#[test]
fn a_name_that_looks_like_a_blank_or_markup_is_spoken_as_it_is() {
    let mut players = players(2, 3);
    players[1].name = "{spot} <b>&".into();
    let mut table = Table::with_dice(
        DiceEntry::Blind,
        PreparedGame::deal(busiest_deck(), players, true, 1),
        Speed::Instant,
    );
    table.keys(&[Digit2, KeyI, Digit1]);
    assert_eq!(table.all::<Bubble>()[0].text, "{spot} <b>&, join me at 2?");
}

#[test]
fn no_remark_stays_over_the_results_after_an_early_die_at_any_speed() {
    for speed in Speed::ALL {
        let mut table =
            Table::with_dice(DiceEntry::HandOver, deal_with_talk(old_oak(), 1, 6, 2), speed);
        table.key(KeyCode::Digit1);
        table.key(KeyCode::KeyC);
        table.frames(8);
        while table.step() != PromptStep::Summary {
            table.answer();
        }
        table.frames(2);
        let comments = usize::from(table.view().comment.is_some());
        assert_eq!(table.all::<Bubble>().len(), comments, "{speed:?}");
    }
}
