//! A solo game, frame by frame, at the pace of a player who knows their mind.

use std::ops::RangeInclusive;
use std::path::Path;

use bevy::prelude::*;

use super::remote::Remote;
use crate::desktop::dev::test_driver::TestDriver;
use crate::desktop::game::{Phase, PromptStep, ShownProgress, TalkTurn};
use crate::host::PreparedGame;

const FRAME_SECONDS: f32 = 0.05;

pub fn write(
    remote: &mut Remote,
    folder: &Path,
    game: PreparedGame,
    branches: RangeInclusive<usize>,
) {
    remote.set_drawing(false);
    remote.fix_frame(FRAME_SECONDS);
    remote.start(game);
    let mut frames = 0;
    let mut frames_waited = 0;
    loop {
        let is_scoring = *remote.world().resource::<State<Phase>>().get() == Phase::Scoring;
        let branch = remote.world().resource::<ShownProgress>().round + 1 + usize::from(is_scoring);
        let step = remote.step();
        let is_watching = matches!(
            step,
            PromptStep::NothingAsked | PromptStep::Talk { turn: TalkTurn::Others, .. }
        );
        frames_waited = if is_watching { 0 } else { frames_waited % 28 + 1 };
        match (step, frames_waited) {
            _ if branch > *branches.end() => return,
            (PromptStep::Over, 20..) => return,
            (
                PromptStep::Pick { chosen: None, .. }
                | PromptStep::Talk { turn: TalkTurn::Speaking { .. }, .. }
                | PromptStep::Share { .. },
                14,
            ) => {
                let choice = remote.choice();
                remote.send_key(choice);
            }
            (PromptStep::Talk { turn: TalkTurn::Invited(_), .. }, 28) => {
                remote.send_key(KeyCode::KeyY)
            }
            (PromptStep::Talk { turn: TalkTurn::Speaking { .. }, .. }, 28) => {
                remote.send_key(KeyCode::KeyC)
            }
            (_, 28) => remote.send_key(KeyCode::Enter),
            _ => {}
        }
        if branches.contains(&branch) {
            remote.await_paint(FRAME_SECONDS);
            remote.photograph(folder.join(format!("{frames:04}.png")));
            frames += 1;
        } else {
            remote.frame();
        }
    }
}
