//! Scurry: people set their dice, and each goes to the host as it is set.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::RawHandleWrapper;

use super::dice::DiceEntryInTurn;
use super::flow::Flow;
use super::gamepad_dice::GamepadDice;
use super::host_link::{HostLink, ShownMoment};
use crate::desktop::game::gamepad_seats::GamepadSeats;
use crate::desktop::game::view::ReadySeats;
use crate::desktop::game::{GameView, Intent, Phase, Prompt, PromptStep, ShownProgress};
use crate::desktop::navigation::Pages;
use crate::desktop::platform::{Canvas, FrameSet, PlaySound, UserSettings, is_on_wayland};
use crate::host::{Lesson, SeatMove};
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

/// How people are setting their dice. It is private to `round`, since it knows a die that is half entered.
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

    fn take_moves(&mut self) -> Vec<(Seat, SeatMove)> {
        std::mem::take(match self {
            Self::InTurn(dice) => &mut dice.moves,
            Self::AtOnce(dice) => &mut dice.moves,
        })
    }

    fn is_revealed(&self) -> bool {
        match self {
            Self::InTurn(dice) => dice.is_revealed(),
            Self::AtOnce(dice) => dice.is_revealed(),
        }
    }
}

/// What the talk leaves for the setting of the dice.
pub(super) struct AfterTalk {
    /// A lone player may have chosen a spot during it, and may have set their die to that.
    pub chosen: Option<Spot>,
    pub was_skipped: bool,
}

pub(super) fn hand_out_dice(
    In(AfterTalk { chosen, was_skipped }): In<AfterTalk>,
    windows: Query<&RawHandleWrapper>,
    mut commands: Commands,
    view: Res<GameView>,
    progress: Res<ShownProgress>,
    moment: Res<ShownMoment>,
    settings: Res<UserSettings>,
) {
    let spots = view.players.len();
    let has_guests = !view.guests.is_empty();
    if settings.dice_entry == DiceEntry::Gamepads && view.people.len() > 1 {
        let dice =
            GamepadDice::new(&view.people, spots).resuming(&view.ready).among_guests(has_guests);
        commands.insert_resource(Dice::AtOnce(dice));
        return;
    }
    let dice =
        DiceEntryInTurn::new(view.people.clone(), spots, progress.round, settings.dice_entry)
            .guided_to(view.lesson(progress.round).map(Lesson::spot))
            .starting_from(chosen)
            // Wayland lets no program move the pointer.
            .at_one_click(!windows.iter().any(is_on_wayland));
    let dice = if was_skipped { dice.without_looking() } else { dice };
    let has_begun = moment.0 == Moment::Dice && view.people.len() > 1 || view.own_die.is_some();
    commands.insert_resource(Dice::InTurn(match (has_guests, has_begun) {
        (true, _) => dice.among_guests(&view.ready),
        (false, true) => dice.resuming(&view.ready),
        (false, false) => dice,
    }));
}

/// Whoever interrupts a private pick should not see it behind the menu.
fn conceal_pick(mut dice: ResMut<Dice>, mut prompt: ResMut<Prompt>) {
    if let Dice::InTurn(dice) = &mut *dice {
        dice.conceal();
        prompt.set_if_neq(dice.prompt());
    }
}

/// What it takes to move the mouse's pointer.
#[derive(SystemParam)]
pub(super) struct MousePointer<'w, 's> {
    windows: Query<'w, 's, &'static mut Window>,
    canvas: Res<'w, Canvas>,
}

impl MousePointer<'_, '_> {
    /// Onto the prompt's words, where it opens no tooltip.
    fn move_to_prompt(&mut self) {
        let lift = (Canvas::SEATS_HEIGHT + 0.75 * self.canvas.bar_height()) / self.canvas.size.y;
        for mut window in &mut self.windows {
            let on_bar = window.size() * Vec2::new(0.4, 1.0 - lift);
            window.set_cursor_position(Some(on_bar));
        }
    }
}

pub(super) fn set_dice(
    mut commands: Commands,
    mut dice: ResMut<Dice>,
    mut link: HostLink,
    mut gamepad_seats: ResMut<GamepadSeats>,
    mut ready: ResMut<ReadySeats>,
    mut pointer: MousePointer,
    mut flow: Flow,
) -> Result {
    while !dice.is_revealed()
        && let Some(intent) = flow.intents.pop()
    {
        if let Some(effect) = dice.answer(intent, &mut gamepad_seats) {
            commands.trigger(PlaySound(effect));
        }
    }
    if let Dice::InTurn(dice) = &mut *dice
        && std::mem::take(&mut dice.is_pointer_telling)
    {
        pointer.move_to_prompt();
    }
    flow.prompt.set_if_neq(dice.prompt(&gamepad_seats));
    let is_looking = matches!(flow.prompt.step, PromptStep::LookAtBranch { .. });
    link.moment.0 =
        if link.view.people.len() > 1 && !is_looking { Moment::Dice } else { Moment::Branch };
    for (seat, die) in dice.take_moves() {
        link.submit(seat, die)?;
    }
    if !link.progress.are_dice_revealed(&link.view) {
        ready.set_if_neq(ReadySeats(link.view.ready.clone()));
        if dice.is_revealed() {
            link.reveal_when_ready();
        }
    }
    if link.progress.are_dice_revealed(&link.view) {
        link.moment.0 = Moment::Branch;
        flow.enter(Phase::Stash);
    }
    Ok(())
}
