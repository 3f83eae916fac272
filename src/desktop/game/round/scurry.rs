//! Scurry: the dice are set, and held here until they are shown.

use bevy::prelude::*;

use super::dice::DiceEntryInTurn;
use super::flow::Flow;
use super::gamepad_dice::GamepadDice;
use super::host_link::RoundBookmark;
use super::stash::Afterthought;
use super::thinking::Thinking;
use crate::desktop::game::cues::PlaySound;
use crate::desktop::game::gamepad_seats::GamepadSeats;
use crate::desktop::game::intent::Intent;
use crate::desktop::game::prompt::{Prompt, PromptStep};
use crate::desktop::game::view::{GameView, ReadySeats, ShownProgress};
use crate::desktop::navigation::{FrameSet, Pages, Phase, UserSettings};
use crate::media::sound::Effect;
use crate::rules::{Moment, Seat, Spot};
use crate::storage::settings::DiceEntry;

pub fn plugin(app: &mut App) {
    app.add_systems(
        OnExit(Phase::Scurry),
        |mut commands: Commands, mut ready: ResMut<ReadySeats>| {
            commands.remove_resource::<Dice>();
            ready.0.clear();
        },
    );
    app.add_systems(Update, set_dice.in_set(FrameSet::Play).run_if(resource_exists::<Dice>));
    let is_interrupted = |pages: Res<Pages>| pages.top().is_some();
    app.add_systems(
        Update,
        conceal_pick
            .after(FrameSet::Input)
            .before(FrameSet::Arrange)
            .run_if(resource_exists::<Dice>)
            .run_if(is_interrupted),
    );
}

/// Private to the round, so that nothing which draws can read a die.
#[derive(Resource)]
pub(super) enum Dice {
    InTurn(DiceEntryInTurn),
    AtOnce(GamepadDice),
}

impl Dice {
    fn answer(&mut self, intent: Intent, gamepad_seats: &mut GamepadSeats) -> Option<Effect> {
        match self {
            Self::InTurn(dice) => dice.answer(intent),
            Self::AtOnce(dice) => dice.answer(intent, gamepad_seats),
        }
    }

    fn prompt(&self, gamepad_seats: &GamepadSeats) -> Prompt {
        match self {
            Self::InTurn(dice) => dice.prompt(),
            Self::AtOnce(dice) => dice.prompt(gamepad_seats),
        }
    }

    /// Those that are set.
    fn picks(&self) -> Vec<(Seat, Spot)> {
        match self {
            Self::InTurn(dice) => dice.picks().to_vec(),
            Self::AtOnce(dice) => dice.picks(),
        }
    }

    fn is_revealed(&self) -> bool {
        match self {
            Self::InTurn(dice) => dice.is_revealed(),
            Self::AtOnce(dice) => dice.is_revealed(),
        }
    }
}

/// A lone player may have chosen a spot during the talk, and may have set their die to it.
pub(super) fn hand_out_dice(
    In((chosen, is_set)): In<(Option<Spot>, bool)>,
    mut commands: Commands,
    view: Res<GameView>,
    progress: Res<ShownProgress>,
    place: Res<RoundBookmark>,
    settings: Res<UserSettings>,
) {
    let (people, spots) = (view.people(), view.players().len());
    commands.insert_resource(match settings.dice_entry {
        DiceEntry::Gamepads if people.len() > 1 => {
            Dice::AtOnce(GamepadDice::new(&people, spots).resuming(&place.dice))
        }
        entry => {
            let guided = view.lesson(progress.round).map(|lesson| lesson.picks[0]);
            let dice = DiceEntryInTurn::new(people, spots, progress.round, entry)
                .guided_to(guided)
                .starting_from(chosen, is_set);
            Dice::InTurn(if place.moment == Moment::Dice {
                dice.resuming(&place.dice)
            } else {
                dice
            })
        }
    });
}

/// Whoever interrupts a private pick should not see it behind the menu.
fn conceal_pick(mut dice: ResMut<Dice>, mut prompt: ResMut<Prompt>) {
    if let Dice::InTurn(dice) = &mut *dice {
        dice.conceal();
        prompt.set_if_neq(dice.prompt());
    }
}

pub(super) fn set_dice(
    mut commands: Commands,
    mut dice: ResMut<Dice>,
    mut view: ResMut<GameView>,
    (mut gamepad_seats, mut place, progress): (
        ResMut<GamepadSeats>,
        ResMut<RoundBookmark>,
        Res<ShownProgress>,
    ),
    mut ready: ResMut<ReadySeats>,
    mut thinking: ResMut<Thinking>,
    mut flow: Flow,
) -> Result {
    while !dice.is_revealed()
        && let Some(intent) = flow.intents.pop()
    {
        if let Some(effect) = dice.answer(intent, &mut gamepad_seats) {
            commands.trigger(PlaySound(effect));
        }
    }
    flow.prompt.set_if_neq(dice.prompt(&gamepad_seats));
    let has_begun =
        view.people().len() > 1 && !matches!(flow.prompt.step, PromptStep::LookAtBranch { .. });
    *place = RoundBookmark {
        moment: if has_begun { Moment::Dice } else { Moment::Branch },
        dice: dice.picks(),
    };
    let is_ready =
        |&seat: &Seat| !view.player(seat).is_human() || place.dice.iter().any(|die| die.0 == seat);
    ready.set_if_neq(ReadySeats(Seat::first(view.players().len()).filter(is_ready).collect()));
    if dice.is_revealed()
        && let Some(bots) = thinking.take(&view)
    {
        view.reveal(&std::mem::take(&mut *place).dice, &bots)?;
        let afterthought = view.afterthought(progress.round, &bots).filter(|_| !view.is_guided());
        commands.insert_resource(Afterthought(afterthought));
        flow.enter(Phase::Stash);
    }
    Ok(())
}
