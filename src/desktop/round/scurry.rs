//! Scurry: the dice are set, and held here until they are shown.

use bevy::prelude::*;

use super::{Flow, dice::DiceRound};
use crate::desktop::state::{Climb, Pages, Phase, Playing, Preferences, Prompt, Ready, Turn};
use crate::rules::Seat;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Scurry), hand_out_dice);
    app.add_systems(OnExit(Phase::Scurry), |mut ready: ResMut<Ready>| ready.0.clear());
    app.add_systems(Update, set_dice.in_set(Turn::Play).run_if(in_state(Phase::Scurry)));
    let is_interrupted = |pages: Res<Pages>| pages.top().is_some();
    app.add_systems(
        Update,
        conceal_pick
            .after(Turn::Input)
            .before(Turn::Arrange)
            .run_if(in_state(Phase::Scurry))
            .run_if(is_interrupted),
    );
}

/// Private to this file, so that nothing which draws can read a die.
#[derive(Resource, Deref, DerefMut)]
struct Dice(DiceRound);

fn hand_out_dice(
    mut commands: Commands,
    playing: Res<Playing>,
    climb: Res<Climb>,
    preferences: Res<Preferences>,
) {
    let dice = DiceRound::new(
        playing.people(),
        playing.players().len(),
        climb.round,
        preferences.dice_entry,
    );
    commands.insert_resource(Dice(dice));
}

/// Whoever interrupts a private pick should not see it behind the menu.
fn conceal_pick(mut dice: ResMut<Dice>, mut prompt: ResMut<Prompt>) {
    dice.conceal();
    prompt.set_if_neq(dice.prompt());
}

fn set_dice(
    mut commands: Commands,
    mut dice: ResMut<Dice>,
    mut playing: ResMut<Playing>,
    mut ready: ResMut<Ready>,
    mut flow: Flow,
) -> Result {
    while !dice.is_revealed()
        && let Some(intent) = flow.inbox.pop()
    {
        if let Some(sound) = dice.answer(intent) {
            commands.trigger(sound);
        }
    }
    flow.prompt.set_if_neq(dice.prompt());
    let is_ready = |&seat: &Seat| !playing.player(seat).is_human() || dice.is_set(seat);
    ready.set_if_neq(Ready(Seat::first(playing.players().len()).filter(is_ready).collect()));
    if dice.is_revealed() {
        playing.reveal(dice.picks())?;
        flow.enter(Phase::Stash);
    }
    Ok(())
}
