//! The expert plays to win, not for points.

use super::*;

#[test]
fn it_takes_an_oops_on_purpose_when_that_wins() {
    let lonely = Location::coop(&[nuts(1)], &[nuts(1)]);
    let mut game =
        climb(&[[3, 9, 9].map(nuts).map(single), [single(nuts(1)), single(nuts(2)), lonely]]);
    pick_all(&mut game, &[0, 1, 2]);
    assert!(odds(EXPERT, &game, 0)[2] > 0.9, "only the prize for Oops makes up 6 points");
}

#[test]
fn it_blocks_the_one_rival_who_could_pass_it() {
    let mut game = with_talk(&without_oops_prizes(&climb(&[
        [40, 35, 1].map(nuts).map(single),
        [30, 8, 8].map(nuts).map(single),
    ])));
    for remark in [0, 1, 2].map(|spot| Remark::Claim(Spot(spot))) {
        say(&mut game, remark);
    }
    pick_all(&mut game, &[0, 1, 2]);
    for remark in [Remark::Claim(Spot(0)), Remark::Claim(Spot(1)), Remark::Quiet] {
        say(&mut game, remark);
    }
    let advice = EXPERT.advise(game.view(Seat(0)), 1).unwrap();
    assert!(advice.odds[0] > 0.9, "spot 3 is free, but would lose 48 to 65");
    assert_eq!(advice.reason, Some(Reason::Block(Seat(1))));
}

/// The odds of the first of two to share this double, on the last branch.
fn first_take(held: [Reward; 3], double: Vec<Reward>) -> Vec<f32> {
    let mut game =
        climb(&[held.map(single), [Location::double(double), single(nuts(1)), single(nuts(1))]]);
    pick_all(&mut game, &[0, 1, 2]);
    pick_all(&mut game, &[0, 0, 2]);
    apply(&mut game, Command::Roll { spot: Spot(0), dice: [6, 1] });
    assert_eq!(EXPERT.play(&game, Seat(1), 0), None, "the partner waits for its turn");
    odds(EXPERT, &game, 0)
}

#[test]
fn it_takes_a_berry_to_finish_its_own_set_or_to_spoil_its_partners() {
    let berry = |held| first_take(held, vec![berries(1), nuts(2)])[0];
    assert!(berry([berries(4), nuts(9), nuts(1)]) > 0.95);
    assert!(berry([berries(3), nuts(9), nuts(1)]) < 0.05);
    assert!(berry([nuts(10), berries(4), nuts(1)]) > 0.95);
}

#[test]
fn it_takes_the_flower_that_wins_the_race_and_not_one_that_changes_nothing() {
    let flower = |held| first_take(held, vec![flowers(1), nuts(3)])[0];
    assert!(flower([flowers(2), flowers(2), nuts(1)]) > 0.95);
    assert!(flower([flowers(5), flowers(2), nuts(1)]) < 0.05);
}

/// Whether any dice, rolls, choices and flips from here give `seat` a win, shared or not.
fn can_win(game: &Game, seat: Seat) -> bool {
    let commands: Vec<Command> = match game.awaiting() {
        Awaiting::Picks => {
            let next = game.seats().find(|&rival| game.view(rival).own_pick().is_none()).unwrap();
            game.view(next).spots().map(|spot| Command::Pick { seat: next, spot }).collect()
        }
        Awaiting::Roll { spot, .. } => {
            [[1, 2], [2, 1]].map(|dice| Command::Roll { spot, dice }).into()
        }
        Awaiting::Take { seat, left, .. } => {
            left.iter().map(|slot| Command::Take { seat, slot }).collect()
        }
        Awaiting::Side { seat, .. } => {
            Side::first(2).map(|side| Command::Side { seat, side }).collect()
        }
        Awaiting::Flip { seat: owner } => {
            let bugs = game.stashes()[owner.index()].count(Treat::BUGS);
            vec![Command::Flip { seat: owner, ladybugs: if owner == seat { bugs } else { 0 } }]
        }
        _ => return winners(&game.scores().unwrap()).contains(&seat),
    };
    commands.into_iter().any(|command| can_win(&after(game, command), seat))
}

fn after(game: &Game, command: Command) -> Game {
    let mut game = game.clone();
    apply(&mut game, command);
    game
}

#[test]
fn on_the_last_branch_it_spends_under_a_tenth_on_picks_that_cannot_win() {
    let deck = yardstick();
    let mut wasted = Vec::new();
    for seed in 9000..10000 {
        let mut game = dealt(&deck, 4, seed);
        while game.view(Seat(0)).rounds_left() > 0 || game.awaiting() != Awaiting::Picks {
            game = after(&game, next_move(&game, EASY, seed));
        }
        for seat in game.seats() {
            let is_hopeless =
                |spot| !can_win(&after(&game, Command::Pick { seat, spot: Spot(spot) }), seat);
            let hopeless: Vec<u8> = (0..4).filter(|&spot| is_hopeless(spot)).collect();
            if (1..4).contains(&hopeless.len()) {
                let odds = odds(EXPERT, &game, seat.0);
                wasted.push(hopeless.iter().map(|&spot| odds[usize::from(spot)]).sum::<f32>());
            }
        }
    }
    let mean = wasted.iter().sum::<f32>() / wasted.len() as f32;
    let most = wasted.iter().copied().fold(0.0, f32::max);
    println!(
        "{} positions: {:.2}% on average, and {:.1}% at most",
        wasted.len(),
        100.0 * mean,
        100.0 * most
    );
    assert!(wasted.len() > 100 && most < 0.1);
}
