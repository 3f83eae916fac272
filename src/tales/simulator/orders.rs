//! A tale with its answers and choices in another order, to see whether a habit does well by luck
//! of the listing.

use std::sync::Arc;

use crate::rules::{Chance, RandomStream};
use crate::tales::{Answer, Quality, SceneBody, Tale};

/// The tale as written, and then so many more. A shuffle seldom favours a habit everywhere at once,
/// so all but every fourth list each scene's cheapest answers first.
pub fn orders(tale: &Arc<Tale>, count: u64, seed: u64) -> impl Iterator<Item = Arc<Tale>> + use<> {
    let written = tale.clone();
    let reordered = move |index: u64| {
        let chance = &mut Chance::new(!seed, RandomStream::Party(index));
        Arc::new(reordered(&written, chance, index % 4 != 3))
    };
    [tale.clone()].into_iter().chain((0..count).map(reordered))
}

fn reordered(tale: &Tale, chance: &mut Chance, is_cheapest_first: bool) -> Tale {
    let reorder = |answers: &mut Vec<Answer>, qualities: &[Quality], chance: &mut Chance| {
        chance.shuffle(answers);
        if is_cheapest_first {
            answers.sort_by_key(|answer| rank(answer, qualities));
        }
    };
    let mut tale = tale.clone();
    for scene in &mut tale.scenes {
        match &mut scene.body {
            SceneBody::Choices(choices) => chance.shuffle(choices),
            SceneBody::Obstacle(obstacle) => reorder(&mut obstacle.answers, &[], chance),
            SceneBody::Challenge(challenge) => {
                let challenge = Arc::make_mut(challenge);
                for threat in &mut challenge.threats {
                    reorder(&mut Arc::make_mut(threat).answers, &challenge.qualities, chance);
                }
            }
            SceneBody::Ending { .. } => {}
        }
    }
    tale
}

/// By its ticks, and then by whether it needs no roll, is helped, or gains something.
fn rank(answer: &Answer, qualities: &[Quality]) -> (u8, [bool; 3]) {
    let is_named = |knack: &Option<String>| knack.is_some() && *knack == answer.knack;
    let is_tripped = qualities.iter().any(|quality| is_named(&quality.trips));
    let is_helped = qualities.iter().any(|quality| is_named(&quality.helps));
    (
        answer.ticks + u8::from(is_tripped),
        [answer.knack.is_some(), !is_helped, answer.gain.is_none()],
    )
}
