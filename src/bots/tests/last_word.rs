//! What the bots do when a promise cannot work, and that they never contradict themselves.

use super::*;

fn with_coop() -> Game {
    let branch = [Location::coop(&[nuts(9)], &[nuts(9)]), single(nuts(8)), single(nuts(7))];
    with_talk(&without_oops_prizes(&climb(&vec![branch; 5])))
}

fn chance_of(bot: Bot, game: &Game, is_meant: impl Fn(Remark) -> bool) -> f32 {
    let seat = game.awaiting().speaker().unwrap();
    let remarks = bot.advise(game.view(seat), 1).unwrap().remarks;
    remarks.into_iter().filter(|said| is_meant(said.0)).map(|said| said.1).sum()
}

#[test]
fn one_who_is_alone_at_a_coop_does_not_insist_when_nobody_can_come() {
    let branch = [
        Location::coop(&[nuts(9)], &[nuts(9)]),
        Location::double(vec![nuts(8), nuts(8)]),
        single(nuts(7)),
    ];
    let mut game = with_talk(&without_oops_prizes(&climb(&vec![branch; 5])));
    [0, 1, 2].into_iter().for_each(|spot| _ = say(&mut game, Remark::Claim(Spot(spot))));
    for bot in [EASY, NORMAL, EXPERT] {
        let insists = chance_of(bot, &game, |remark| remark == Remark::Insist);
        assert!(insists < 0.15, "{bot}: {insists}");
    }
}

#[test]
fn easy_goes_to_a_coop_only_where_a_partner_has_said_so() {
    let odds_after = |claim| {
        let mut game = with_coop();
        for remark in [Remark::Claim(Spot(claim)), Remark::Quiet] {
            say(&mut game, remark);
        }
        (1..40).map(|seed| EASY.advise(game.view(Seat(2)), seed).unwrap().odds[0]).sum::<f32>()
            / 39.0
    };
    assert!(odds_after(1) < 0.001 && odds_after(0) > 0.2, "{} {}", odds_after(1), odds_after(0));
}

#[test]
fn one_who_refuses_a_deal_does_not_then_offer_it() {
    let mut game = with_coop();
    let invite = |seat| Remark::Invite { invitee: Seat(seat), spot: Spot(0) };
    for remark in [invite(1), Remark::Decline, Remark::Claim(Spot(0))] {
        say(&mut game, remark);
    }
    for bot in [EASY, NORMAL, EXPERT] {
        let relents = |remark| remark == invite(0) || remark == Remark::Claim(Spot(0));
        assert_eq!(chance_of(bot, &game, relents), 0.0, "{bot}");
    }
}

#[test]
fn a_game_with_no_last_word_is_played_as_well() {
    let deck = yardstick();
    let mut wins = 0.0;
    for seed in 0..200 {
        let setup =
            Setup { last_word: false, ..Setup::deal(deck.clone(), 4, seed).with_talk(true) };
        let mut game = Game::new(Arc::new(setup));
        let mut events = Vec::new();
        play_game(&mut game, &[EXPERT, EASY, EASY, EASY], seed, &mut events);
        assert!(
            !events
                .iter()
                .any(|event| matches!(event, Event::Said { remark, .. } if remark.is_last_word()))
        );
        wins += Totals::of_game(&game, &events).next().unwrap().win_share() / 200.0;
    }
    assert!(wins > 0.4, "{wins}");
}
