//! Scurry: the dice are set, and held here until they are shown.

use bevy::prelude::*;

use super::autosave::Place;
use super::dice::DiceRound;
use super::flow::Flow;
use super::gamepad_dice::CouchRound;
use super::stash::Afterthought;
use super::thinking::Thinking;
use crate::desktop::game::cues::Sound;
use crate::desktop::game::gamepad_seats::Couch;
use crate::desktop::game::intent::Intent;
use crate::desktop::game::prompt::{Prompt, Step};
use crate::desktop::game::view::{Climb, Playing, Ready};
use crate::desktop::navigation::{Pages, Phase, Preferences, Turn};
use crate::media::sound::Effect;
use crate::records::format::Moment;
use crate::rules::{Seat, Spot};
use crate::storage::settings::DiceEntry;

pub fn plugin(app: &mut App) {
    app.add_systems(OnExit(Phase::Scurry), |mut commands: Commands, mut ready: ResMut<Ready>| {
        commands.remove_resource::<Dice>();
        ready.0.clear();
    });
    app.add_systems(Update, set_dice.in_set(Turn::Play).run_if(resource_exists::<Dice>));
    let is_interrupted = |pages: Res<Pages>| pages.top().is_some();
    app.add_systems(
        Update,
        conceal_pick
            .after(Turn::Input)
            .before(Turn::Arrange)
            .run_if(resource_exists::<Dice>)
            .run_if(is_interrupted),
    );
}

/// Private to the round, so that nothing which draws can read a die.
#[derive(Resource)]
pub(super) enum Dice {
    InTurn(DiceRound),
    AtOnce(CouchRound),
}

impl Dice {
    fn answer(&mut self, intent: Intent, couch: &mut Couch) -> Option<Effect> {
        match self {
            Self::InTurn(dice) => dice.answer(intent),
            Self::AtOnce(dice) => dice.answer(intent, couch),
        }
    }

    fn prompt(&self, couch: &Couch) -> Prompt {
        match self {
            Self::InTurn(dice) => dice.prompt(),
            Self::AtOnce(dice) => dice.prompt(couch),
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
    playing: Res<Playing>,
    climb: Res<Climb>,
    place: Res<Place>,
    preferences: Res<Preferences>,
) {
    let (people, spots) = (playing.people(), playing.players().len());
    commands.insert_resource(match preferences.dice_entry {
        DiceEntry::Gamepads if people.len() > 1 => {
            Dice::AtOnce(CouchRound::new(&people, spots).resuming(&place.dice))
        }
        entry => {
            let guided = playing.lesson(climb.round).map(|lesson| lesson.picks[0]);
            let dice = DiceRound::new(people, spots, climb.round, entry)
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
    mut playing: ResMut<Playing>,
    (mut couch, mut place, climb): (ResMut<Couch>, ResMut<Place>, Res<Climb>),
    mut ready: ResMut<Ready>,
    mut thinking: ResMut<Thinking>,
    mut flow: Flow,
) -> Result {
    while !dice.is_revealed()
        && let Some(intent) = flow.inbox.pop()
    {
        if let Some(effect) = dice.answer(intent, &mut couch) {
            commands.trigger(Sound(effect));
        }
    }
    flow.prompt.set_if_neq(dice.prompt(&couch));
    let has_begun = playing.people().len() > 1 && !matches!(flow.prompt.step, Step::Talk { .. });
    *place =
        Place { moment: if has_begun { Moment::Dice } else { Moment::Branch }, dice: dice.picks() };
    let is_ready = |&seat: &Seat| {
        !playing.player(seat).is_human() || place.dice.iter().any(|die| die.0 == seat)
    };
    ready.set_if_neq(Ready(Seat::first(playing.players().len()).filter(is_ready).collect()));
    if dice.is_revealed()
        && let Some(bots) = thinking.take(&playing)
    {
        playing.reveal(&std::mem::take(&mut *place).dice, &bots)?;
        let afterthought =
            playing.afterthought(climb.round, &bots).filter(|_| !playing.is_guided());
        commands.insert_resource(Afterthought(afterthought));
        flow.enter(Phase::Stash);
    }
    Ok(())
}
