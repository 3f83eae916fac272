//! A best reply to a table of experts. It runs their code to learn their exact odds, and tries each
//! remark against their real answers. It sees no die and no card, and looks one round ahead.

use crate::bots::odds::{Row, ZEROS, best, row};
use crate::bots::search::analysis::Analysis;
use crate::bots::search::lookahead;
use crate::bots::{Bot, Decision, Level};
use crate::rules::{Chance, Command, Game, MAX_SEATS, Remark, Seat, View};

/// How many times the rest of the talk is played out after each remark.
const PLAYOUTS: usize = 2;
/// What it takes a broken promise to cost in its chance to win, for each branch still to come.
const LIE_COST_PER_ROUND: f32 = 0.004;

pub fn odds(view: View, chance: &mut Chance) -> Row {
    let chances = win_chances(&view.game_to_try_talk_in(), view.seat(), chance);
    let favourite = best(&chances[..view.seat_count()]);
    row(view.seat_count(), |spot| f32::from(spot == favourite))
}

pub fn remark(view: View, chance: &mut Chance) -> Remark {
    let me = view.seat();
    let game = view.game_to_try_talk_in();
    // Every remark meets the same luck, so that few playouts can tell them apart.
    let seeds: [u64; PLAYOUTS] = std::array::from_fn(|_| chance.seed());
    let options = Bot::EXPERT.remarks(view, chance);
    let mut value = |remark, seed| {
        let mut game = game.clone();
        let mut next = Some(Command::Say { seat: me, remark });
        while let Some(command) = next {
            game.apply(command, &mut Vec::new()).expect("bots keep to the rules");
            next = game.awaiting().speaker().and_then(|seat| Bot::EXPERT.play(&game, seat, seed));
        }
        win_chances(&game, me, chance).into_iter().fold(f32::MIN, f32::max)
    };
    let values = Vec::from_iter(
        options.iter().map(|&(remark, _)| seeds.iter().map(|&seed| value(remark, seed)).sum()),
    );
    options[best(&values)].0
}

/// Its chance to win after each pick, against its rivals' true odds.
pub fn win_chances(game: &Game, me: Seat, chance: &mut Chance) -> Row {
    let view = game.view(me);
    let mut picks = [ZEROS; MAX_SEATS];
    for rival in view.rivals() {
        picks[rival.index()] = Bot::EXPERT.odds(game.view(rival), Decision::Pick, chance);
    }
    let analysis = Analysis::new(view, Level::Expert, None, chance);
    let chances = lookahead::win_chances(&analysis, &picks);
    let lie_cost = LIE_COST_PER_ROUND * view.rounds_left() as f32;
    let is_lie = |spot| view.talk().promise(me).is_some_and(|promise| promise.spot.index() != spot);
    row(view.seat_count(), |spot| chances[spot] - lie_cost * f32::from(is_lie(spot)))
}
