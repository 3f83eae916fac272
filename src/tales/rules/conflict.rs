//! An attempt at something, from the idea through the roll to what comes of it.

use std::sync::Arc;

use super::active_challenge::Severity;
use super::adventure::{Actor, Conflict, Effect, PlayState};
use crate::tales::{
    Adventure, Answer, Attempt, AttemptTarget, Beast, Cause, Event, FacedThreat, Outcome, Refusal,
    SceneBody, TagId, TagState, Tale,
};

/// What is known of an attempt before it is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AttemptPreview {
    pub dice: Dice,
    /// For the effort, whatever comes of it.
    pub ticks: u8,
    /// A Quality is against it, which costs one tick more.
    pub trips: bool,
    /// A Quality is for it, so it rolls twice and spends no tag.
    pub is_helped: bool,
}

/// Whether an attempt needs a roll, and of how many dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dice {
    Likely,
    /// The first time that a skill fits.
    Skill,
    /// The highest counts.
    Rolls(u8),
}

impl AttemptPreview {
    pub fn sure_ticks(self) -> u8 {
        self.ticks + u8::from(self.trips)
    }
}

impl Adventure {
    /// What `Try` and `Guts` would be at.
    pub fn target(&self) -> Result<AttemptTarget, Refusal> {
        match self.state {
            PlayState::Threat(facing) => Ok(AttemptTarget::Threat(facing)),
            _ if self.is_led_by_a_person() => Ok(AttemptTarget::Scene),
            PlayState::Scene if matches!(self.body(), Some(SceneBody::Obstacle(_))) => {
                Ok(AttemptTarget::Scene)
            }
            _ => Err(Refusal::NotNow),
        }
    }

    pub fn preview(&self, attempt: Attempt, matter: AttemptTarget) -> AttemptPreview {
        let answer = self.answer(attempt, matter);
        let knack = answer.and_then(|answer| answer.knack.as_ref());
        let qualities = || {
            self.active_challenge.iter().flat_map(|active_challenge| active_challenge.qualities())
        };
        let is_helped =
            knack.is_some() && qualities().any(|quality| quality.helps.as_ref() == knack);
        let dice = match attempt.tag {
            _ if answer.is_some() && knack.is_none() => Dice::Likely,
            Some(TagId { owner, slot: Beast::SKILL }) if self.has_fresh_skill[owner] => Dice::Skill,
            tag => Dice::Rolls(1 + u8::from(tag.is_some() || is_helped)),
        };
        let trips = knack.is_some() && qualities().any(|quality| quality.trips.as_ref() == knack);
        AttemptPreview { dice, ticks: answer.map_or(0, |answer| answer.ticks), trips, is_helped }
    }

    pub fn answer(&self, attempt: Attempt, matter: AttemptTarget) -> Option<&Answer> {
        let (_, answer) = self.answers(matter).find(|&(index, _)| Some(index) == attempt.answer)?;
        Some(answer)
    }

    /// Under a person, any tag that the Master lets count fits.
    pub(super) fn check(&self, attempt: Attempt, matter: AttemptTarget) -> Result<(), Refusal> {
        self.check_beast(attempt.beast)?;
        let tag = attempt.tag.map(|tag| self.ready_tag(tag)).transpose()?;
        match (self.answer(attempt, matter), tag) {
            (None, _) if attempt.answer.is_none() && self.is_led_by_a_person() => Ok(()),
            (None, _) => Err(Refusal::NoSuch("answer")),
            (Some(answer), Some(tag))
                if !answer.knack.as_ref().is_some_and(|knack| tag.has(knack)) =>
            {
                Err(Refusal::TagUnfit)
            }
            _ => Ok(()),
        }
    }

    pub(super) fn attempt(
        &mut self,
        attempt: Attempt,
        mut matter: AttemptTarget,
    ) -> Result<(), Refusal> {
        self.check(attempt, matter)?;
        if let AttemptTarget::Threat(facing) = &mut matter {
            self.take_up_plan(attempt, facing)?;
        }
        let preview = self.preview(attempt, matter);
        self.last_actor = Actor { beast: attempt.beast, tag: attempt.tag };
        let idea =
            self.answer(attempt, matter).map(|answer| answer.idea.clone()).unwrap_or_default();
        self.emit(Event::Tried { beast: attempt.beast, tag: attempt.tag, idea });
        if let Some(tag) = attempt.tag.filter(|_| !self.is_led_by_a_person() && !preview.is_helped)
        {
            self.wear[tag.owner][tag.slot] = TagState::Spent;
        }
        self.add_ticks(preview.ticks, Cause::Effort);
        if preview.trips {
            self.emit(Event::Tripped);
            self.add_ticks(1, Cause::Mishap);
        }
        match (preview.dice, attempt.tag) {
            (Dice::Rolls(rolls), _) => {
                self.state =
                    PlayState::Roll(Conflict { attempt, matter, rolls, is_fresh_roll: false });
                return Ok(());
            }
            (Dice::Skill, Some(skill)) => {
                self.has_fresh_skill[skill.owner] = false;
                self.emit(Event::SkillTold(skill));
            }
            _ => self.emit(Event::WasLikely(attempt.beast)),
        }
        self.succeed(attempt, matter, Outcome::Success);
        Ok(())
    }

    pub(super) fn show_guts(&mut self, beast: usize) -> Result<(), Refusal> {
        self.check_beast(beast)?;
        let matter = self.target()?;
        let text = match (matter, self.body(), &self.active_challenge) {
            _ if self.is_led_by_a_person() => String::new(),
            (AttemptTarget::Threat(facing), ..) if facing.beast != beast => {
                return Err(Refusal::Unplanned);
            }
            (AttemptTarget::Threat(_), _, Some(active_challenge)) => {
                active_challenge.challenge.guts.clone()
            }
            (_, Some(SceneBody::Obstacle(obstacle)), _) => obstacle.guts.clone(),
            _ => String::new(),
        };
        self.last_actor = Actor::without_tag(beast);
        self.emit(Event::ShowedGuts(beast));
        self.narrate(&text);
        self.add_ticks(2, Cause::Guts);
        self.succeed(Attempt { beast, tag: None, answer: None }, matter, Outcome::Success);
        Ok(())
    }

    pub(super) fn roll_conflict(&mut self, conflict: Conflict, faces: &[u8]) {
        let beast = conflict.attempt.beast;
        let die = self.clock.die;
        let outcome = die.outcome(faces.iter().copied().max().unwrap_or(1));
        self.emit(Event::Rolled { beast, die, faces: faces.into(), outcome });
        let may_reroll = !conflict.is_fresh_roll && self.helpers(beast).next().is_some();
        if outcome < Outcome::Success && may_reroll {
            self.state = PlayState::Verdict(conflict, outcome);
        } else {
            self.resolve(conflict, outcome);
        }
    }

    /// A fresh roll stands, even if it is worse.
    pub(super) fn judge(&mut self, helper: Option<usize>) -> Result<(), Refusal> {
        let PlayState::Verdict(conflict, outcome) = self.state else { return Err(Refusal::NotNow) };
        let friend = conflict.attempt.beast;
        match helper {
            Some(helper) => {
                self.spend_bond(helper, friend)?;
                self.emit(Event::Encouraged { helper, friend });
                self.state = PlayState::Roll(Conflict { is_fresh_roll: true, ..conflict });
            }
            None => self.resolve(conflict, outcome),
        }
        Ok(())
    }

    pub(super) fn spend_bond(&mut self, helper: usize, friend: usize) -> Result<(), Refusal> {
        self.helpers(friend).find(|&own| own == helper).ok_or(Refusal::NoBond)?;
        self.has_bond_left[helper] = false;
        Ok(())
    }

    fn resolve(&mut self, Conflict { attempt, matter, .. }: Conflict, outcome: Outcome) {
        match outcome {
            Outcome::Hijinx => {
                self.add_ticks(1, Cause::Hijinx);
                self.fail(matter);
                return;
            }
            Outcome::Complication => self.add_ticks(1, Cause::Complication),
            Outcome::Critical if self.clock.ticks > 0 => {
                self.clock.ticks -= 1;
                self.emit(Event::Eased(self.clock));
            }
            Outcome::Success | Outcome::Critical => {}
        }
        self.succeed(attempt, matter, outcome);
    }

    pub(super) fn succeed(&mut self, attempt: Attempt, matter: AttemptTarget, outcome: Outcome) {
        let answer = self.answer(attempt, matter).cloned();
        if let Some(answer) = &answer {
            self.narrate(&answer.text);
            self.gain(answer.gain.as_ref());
        }
        let next_scene = answer.and_then(|answer| answer.to);
        match (matter, self.script()) {
            (AttemptTarget::Threat(facing), _) => self.triumph(facing),
            (AttemptTarget::Retreat(_), _) => self.retreat(next_scene),
            (AttemptTarget::Scene, Some((tale, scene))) => {
                let SceneBody::Obstacle(obstacle) = &tale.scenes[scene].body else { return };
                attempt.answer.into_iter().for_each(|answer| self.note_taken(answer));
                match outcome {
                    Outcome::Critical => self.narrate(&obstacle.critical),
                    Outcome::Complication => self.narrate(&obstacle.complication),
                    _ => {}
                }
                self.resume();
                self.effects.push_back(Effect::EnterScene(next_scene.unwrap_or(obstacle.to)));
            }
            (AttemptTarget::Scene, None) => self.resume(),
        }
    }

    /// Unless it turns the story, an obstacle is still there to be tried again.
    pub(super) fn fail(&mut self, matter: AttemptTarget) {
        self.resume();
        match (matter, self.script()) {
            (AttemptTarget::Threat(facing), _) => self.suffer(facing, Severity::Full),
            (AttemptTarget::Retreat(facing), _) => {
                self.suffer(FacedThreat { beast: self.last_actor.beast, ..facing }, Severity::Full)
            }
            (AttemptTarget::Scene, Some((tale, scene))) => {
                if let SceneBody::Obstacle(obstacle) = &tale.scenes[scene].body {
                    self.pay(&obstacle.hijinx);
                }
            }
            (AttemptTarget::Scene, None) => {}
        }
    }

    /// The tale and its scene, where the computer follows them.
    fn script(&self) -> Option<(Arc<Tale>, usize)> {
        self.setup.tale.clone().zip(self.scene).filter(|_| !self.is_led_by_a_person())
    }
}
