//! Who answers a person's gesture, and on what occasion.

use super::{Utterance, standing};
use crate::bots::Occasion;
use crate::rules::{AnsweredGesture, Game, Gesture, Record, Seat};

pub fn gesture(made: AnsweredGesture) -> Utterance {
    let occasion = match made.gesture {
        Gesture::Cheer => Occasion::Cheer,
        Gesture::Plead => Occasion::Plead,
        Gesture::Glare => Occasion::Glare,
        Gesture::PointAtLeader => Occasion::PointAtLeader,
    };
    Utterance::new(made.seat, occasion, None)
}

/// What each bot could answer, starting with the one that the gesture is most likely meant for.
/// `shown` is the game as far as the table had shown it.
pub fn to_gesture(shown: &Record, made: AnsweredGesture) -> Vec<Utterance> {
    let game = shown.game();
    let mut bots = Vec::from_iter(game.seats().filter(|&seat| !shown.player(seat).is_human()));
    let target = target(game, made);
    bots.sort_by_key(|&bot| (Some(bot) != target, (bot.index() + made.seen) % shown.players.len()));
    bots.into_iter().map(|bot| answer(game, made, bot)).collect()
}

fn target(game: &Game, AnsweredGesture { seat, gesture, .. }: AnsweredGesture) -> Option<Seat> {
    let talk = game.view(seat).talk();
    let spot = talk.promise(seat).map(|promise| promise.spot);
    let at_same_spot = spot.and_then(|spot| talk.bound_for(spot).find(|&other| other != seat));
    let contender = at_same_spot.filter(|_| talk.dispute(seat).is_some());
    let culprit = standing::betrayals(game, seat).last().map(|(_, culprit)| culprit);
    match gesture {
        Gesture::Cheer => None,
        Gesture::Plead => at_same_spot,
        Gesture::Glare => contender.or(culprit),
        Gesture::PointAtLeader => standing::leader(game),
    }
}

fn answer(
    game: &Game,
    AnsweredGesture { seat, gesture, .. }: AnsweredGesture,
    bot: Seat,
) -> Utterance {
    let (occasion, other) = match (gesture, standing::leader(game)) {
        (Gesture::Cheer, _) => (Occasion::AnswerCheer, seat),
        (Gesture::Plead, _) => (Occasion::AnswerPlead, seat),
        (Gesture::Glare, _) if standing::has_betrayed(game, bot, seat) => {
            (Occasion::AnswerGlareGuilty, seat)
        }
        (Gesture::Glare, _) => (Occasion::AnswerGlare, seat),
        (Gesture::PointAtLeader, None) => (Occasion::NoLeader, seat),
        (Gesture::PointAtLeader, Some(leader)) if leader == seat => (Occasion::YouLead, seat),
        (Gesture::PointAtLeader, Some(leader)) if leader == bot => (Occasion::DenyLead, seat),
        (Gesture::PointAtLeader, Some(leader)) => (Occasion::AgreeOnLeader, leader),
    };
    Utterance::new(bot, occasion, Some(other))
}
