//! Where the table asks for a seat, a click on its squirrel or its panel answers.

use bevy::prelude::*;

use crate::desktop::game::topic::{ExplainedTopic, Subject, Topic};
use crate::desktop::game::{GameView, Intent, IntentQueue, Prompt, PromptStep, TalkTurn};
use crate::desktop::platform::{Device, FrameSet};

pub fn plugin(app: &mut App) {
    let is_clicked = |mouse: Res<ButtonInput<MouseButton>>| mouse.just_released(MouseButton::Left);
    app.add_systems(Update, choose_seat.run_if(is_clicked).in_set(FrameSet::Arrange));
}

fn choose_seat(
    pointed_at: Res<ExplainedTopic>,
    prompt: Res<Prompt>,
    view: Res<GameView>,
    mut intents: ResMut<IntentQueue>,
) {
    let Some(Subject { topic: Topic::Seat(seat), .. }) = pointed_at.0 else { return };
    let (offered, confirm) = match &prompt.step {
        PromptStep::Talk { turn: TalkTurn::ChoosingInvitee { invitees, .. }, .. } => {
            (invitees, None)
        }
        PromptStep::WhoAgain { .. } => (&view.people, Some(Intent::Confirm(Device::Mouse))),
        _ => return,
    };
    if let Some(index) = offered.iter().position(|&other| other == seat) {
        intents.push(Intent::Number(index + 1, Device::Mouse));
        intents.extend(confirm);
    }
}
