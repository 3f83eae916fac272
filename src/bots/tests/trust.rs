//! Bots heed the talk, and learn whose word is good and who is predictable.

use super::*;

const PERSON: Seat = Seat(0);

/// Takes any deal, offers one where it can, and else claims. A liar then goes somewhere else.
fn person(view: View, is_honest: bool, chance: &mut Chance) -> Command {
    let say = |remark| Command::Say { seat: PERSON, remark };
    let mut spots: Vec<Spot> = view.spots().collect();
    chance.shuffle(&mut spots);
    let invitees: Vec<Seat> = view.talk().invitees(PERSON).collect();
    let coop = spots.iter().find(|&&spot| view.location(spot).has_sides());
    match (view.awaiting(), view.talk().promise(PERSON), coop) {
        (Awaiting::Answer(_), ..) => say(Remark::Accept),
        (Awaiting::LastWord { .. }, ..) => say(Remark::Insist),
        (Awaiting::Remark { .. }, _, Some(&spot)) if !invitees.is_empty() => {
            say(Remark::Invite { invitee: invitees[chance.below(invitees.len())], spot })
        }
        (Awaiting::Remark { .. }, ..) => say(Remark::Claim(spots[0])),
        (_, promise, _) => {
            let suits =
                |spot: &Spot| promise.is_none_or(|promise| (promise.spot == *spot) == is_honest);
            Command::Pick { seat: PERSON, spot: spots.into_iter().find(suits).unwrap() }
        }
    }
}

/// The share of games in which the person has a deal, on each branch.
fn deals_by_round(bot: Bot, is_honest: bool, games: u64) -> [f32; 7] {
    let deck = yardstick();
    let mut deals = [0.0; 7];
    for seed in 9000..9000 + games {
        let mut game = dealt(&deck, 4, seed);
        let mut chance = Chance::new(seed, RandomStream::Series(0));
        while game.awaiting() != Awaiting::Nothing {
            let view = game.view(PERSON);
            let awaiting = game.awaiting();
            let is_asked = awaiting.speaker() == Some(PERSON)
                || awaiting == Awaiting::Picks && view.own_pick().is_none();
            let command = if is_asked {
                person(view, is_honest, &mut chance)
            } else {
                next_move(&game, bot, seed)
            };
            apply(&mut game, command);
        }
        for (deals, past) in deals.iter_mut().zip(game.view(PERSON).past()) {
            *deals += f32::from(past.talk.has_deal(PERSON)) / games as f32;
        }
    }
    deals
}

#[test]
fn one_who_keeps_their_word_finds_partners_and_a_liar_stops_finding_them() {
    for bot in [EASY, NORMAL, EXPERT] {
        let [honest, liar] = [true, false].map(|is_honest| deals_by_round(bot, is_honest, 120));
        println!("{bot}: deals by branch, honest {honest:.2?}, liar {liar:.2?}");
        let late = |deals: [f32; 7]| deals[4..].iter().sum::<f32>() / 3.0;
        assert!(late(honest) > 0.2 && late(liar) < late(honest) / 3.0, "{bot}");
    }
}

#[test]
fn a_claim_keeps_a_bot_away_until_the_claimant_is_known_to_lie() {
    let odds_after = |past_picks: u8| {
        let small = [nuts(1), nuts(1), nuts(1)].map(single);
        let rich = [9, 6, 6].map(nuts).map(single);
        let mut game = with_talk(&without_oops_prizes(&climb(&[
            small.clone(),
            small.clone(),
            small,
            rich.clone(),
            rich,
        ])));
        for round in 0..4 {
            while let Some(seat) = game.awaiting().speaker() {
                say(&mut game, if seat == PERSON { Remark::Claim(Spot(0)) } else { Remark::Quiet });
            }
            if round < 3 {
                pick_all(&mut game, &[past_picks, 1 - past_picks, 2]);
            }
        }
        odds(NORMAL, &game, 1)[0]
    };
    assert!(odds_after(0) < 0.15 && odds_after(1) > 0.4, "{} {}", odds_after(0), odds_after(1));
}

#[test]
fn it_learns_to_expect_a_rival_who_always_takes_the_richest() {
    let odds_after = |picks: [[u8; 3]; 4]| {
        let branches: Vec<_> = (0..7)
            .map(|round| [0, 1, 2].map(|spot| single(nuts(if spot == round % 3 { 9 } else { 6 }))))
            .collect();
        let mut game = climb(&branches);
        for picks in &picks {
            pick_all(&mut game, picks);
        }
        let analysis = Analysis::new(
            game.view(Seat(1)),
            Level::Expert,
            None,
            &mut Chance::new(1, RandomStream::Series(0)),
        );
        analysis.models[0].fixed_odds(PERSON, &game.view(Seat(1)).talk(), false, &analysis.branch)
            [1]
    };
    let greedy = odds_after([[0, 1, 2], [1, 2, 0], [2, 0, 1], [0, 1, 2]]);
    let varied = odds_after([[1, 0, 2], [1, 2, 0], [0, 2, 1], [2, 1, 0]]);
    assert!(greedy > varied + 0.15, "{greedy} {varied}");
}

#[test]
fn the_expert_says_why_it_would_take_a_deal_or_refuse_one() {
    let answer = |hosts_picks: u8| {
        let branch = [Location::coop(&[nuts(30)], &[nuts(30)]), single(nuts(1)), single(nuts(2))];
        let mut game = with_talk(&without_oops_prizes(&climb(&vec![branch; 5])));
        for _ in 0..3 {
            while let Some(seat) = game.awaiting().speaker() {
                say(&mut game, if seat == PERSON { Remark::Claim(Spot(1)) } else { Remark::Quiet });
            }
            pick_all(&mut game, &[hosts_picks, 3 - hosts_picks, 3 - hosts_picks]);
        }
        say(&mut game, Remark::Invite { invitee: Seat(1), spot: Spot(0) });
        let advice = EXPERT.advise(game.view(Seat(1)), 1).unwrap();
        (advice.favourite_remark().unwrap(), advice.motive.unwrap())
    };
    assert_eq!(answer(1), (Remark::Accept, Motive::Partner(PERSON)));
    assert_eq!(answer(2), (Remark::Decline, Motive::Distrust(PERSON)));
}
