//! An attempt at something, from the idea through the roll to what comes of it.

use std::sync::Arc;

use super::adventure::{Actor, Conflict, Stage, Step};
use super::challenge::Severity;
use crate::tales::{
    Adventure, Answer, Attempt, Beast, Body, Cause, Event, Facing, Matter, Outcome, Refusal, TagId,
    Tale, Wear,
};

/// What is known of an attempt before it is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospect {
    pub dice: Dice,
    /// For the effort, whatever comes of it.
    pub ticks: u8,
    /// A Quality is against it, which costs one tick more.
    pub trips: bool,
    /// A Quality is for it, so it rolls twice and spends no tag.
    pub is_helped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dice {
    Likely,
    /// The first time that a skill fits.
    Skill,
    /// The highest counts.
    Rolls(u8),
}

impl Prospect {
    pub fn sure_ticks(self) -> u8 {
        self.ticks + u8::from(self.trips)
    }
}

impl Adventure {
    /// What `Try` and `Guts` would be at.
    pub fn matter(&self) -> Result<Matter, Refusal> {
        match self.stage {
            Stage::Threat(facing) => Ok(Matter::Threat(facing)),
            _ if self.is_led_by_a_person() => Ok(Matter::Scene),
            Stage::Scene if matches!(self.body(), Some(Body::Obstacle(_))) => Ok(Matter::Scene),
            _ => Err(Refusal::NotNow),
        }
    }

    pub fn prospect(&self, attempt: Attempt, matter: Matter) -> Prospect {
        let answer = self.answer(attempt, matter);
        let knack = answer.and_then(|answer| answer.knack.as_ref());
        let qualities = || self.struggle.iter().flat_map(|struggle| struggle.qualities());
        let is_helped =
            knack.is_some() && qualities().any(|quality| quality.helps.as_ref() == knack);
        let dice = match attempt.tag {
            _ if answer.is_some() && knack.is_none() => Dice::Likely,
            Some(TagId { owner, slot: Beast::SKILL }) if self.has_fresh_skill[owner] => Dice::Skill,
            tag => Dice::Rolls(1 + u8::from(tag.is_some() || is_helped)),
        };
        let trips = knack.is_some() && qualities().any(|quality| quality.trips.as_ref() == knack);
        Prospect { dice, ticks: answer.map_or(0, |answer| answer.ticks), trips, is_helped }
    }

    pub fn answer(&self, attempt: Attempt, matter: Matter) -> Option<&Answer> {
        let (_, answer) = self.answers(matter).find(|&(index, _)| Some(index) == attempt.answer)?;
        Some(answer)
    }

    /// Under a person, any tag that the Master lets count fits.
    pub(super) fn check(&self, attempt: Attempt, matter: Matter) -> Result<(), Refusal> {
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

    pub(super) fn attempt(&mut self, attempt: Attempt, mut matter: Matter) -> Result<(), Refusal> {
        self.check(attempt, matter)?;
        if let Matter::Threat(facing) = &mut matter {
            self.take_up_plan(attempt, facing)?;
        }
        let prospect = self.prospect(attempt, matter);
        self.limelight = Actor { beast: attempt.beast, tag: attempt.tag };
        let idea =
            self.answer(attempt, matter).map(|answer| answer.idea.clone()).unwrap_or_default();
        self.tell(Event::Tried { beast: attempt.beast, tag: attempt.tag, idea });
        if let Some(tag) = attempt.tag.filter(|_| !self.is_led_by_a_person() && !prospect.is_helped)
        {
            self.wear[tag.owner][tag.slot] = Wear::Spent;
        }
        self.mark(prospect.ticks, Cause::Effort);
        if prospect.trips {
            self.tell(Event::Tripped);
            self.mark(1, Cause::Mishap);
        }
        match (prospect.dice, attempt.tag) {
            (Dice::Rolls(rolls), _) => {
                self.stage = Stage::Roll(Conflict { attempt, matter, rolls, is_fresh_roll: false });
                return Ok(());
            }
            (Dice::Skill, Some(skill)) => {
                self.has_fresh_skill[skill.owner] = false;
                self.tell(Event::SkillTold(skill));
            }
            _ => self.tell(Event::WasLikely(attempt.beast)),
        }
        self.succeed(attempt, matter, Outcome::Success);
        Ok(())
    }

    pub(super) fn show_guts(&mut self, beast: usize) -> Result<(), Refusal> {
        self.check_beast(beast)?;
        let matter = self.matter()?;
        let text = match (matter, self.body(), &self.struggle) {
            _ if self.is_led_by_a_person() => String::new(),
            (Matter::Threat(facing), ..) if facing.beast != beast => {
                return Err(Refusal::Unplanned);
            }
            (Matter::Threat(_), _, Some(struggle)) => struggle.challenge.guts.clone(),
            (_, Some(Body::Obstacle(obstacle)), _) => obstacle.guts.clone(),
            _ => String::new(),
        };
        self.limelight = Actor::without_tag(beast);
        self.tell(Event::ShowedGuts(beast));
        self.narrate(&text);
        self.mark(2, Cause::Guts);
        self.succeed(Attempt { beast, tag: None, answer: None }, matter, Outcome::Success);
        Ok(())
    }

    pub(super) fn roll_conflict(&mut self, conflict: Conflict, faces: &[u8]) {
        let beast = conflict.attempt.beast;
        let die = self.clock.die;
        let outcome = die.outcome(faces.iter().copied().max().unwrap_or(1));
        self.tell(Event::Rolled { beast, die, faces: faces.into(), outcome });
        let may_reroll = !conflict.is_fresh_roll && self.helpers(beast).next().is_some();
        if outcome < Outcome::Success && may_reroll {
            self.stage = Stage::Verdict(conflict, outcome);
        } else {
            self.resolve(conflict, outcome);
        }
    }

    /// A fresh roll stands, even if it is worse.
    pub(super) fn judge(&mut self, helper: Option<usize>) -> Result<(), Refusal> {
        let Stage::Verdict(conflict, outcome) = self.stage else { return Err(Refusal::NotNow) };
        let friend = conflict.attempt.beast;
        match helper {
            Some(helper) => {
                self.spend_bond(helper, friend)?;
                self.tell(Event::Encouraged { helper, friend });
                self.stage = Stage::Roll(Conflict { is_fresh_roll: true, ..conflict });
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
                self.mark(1, Cause::Hijinx);
                self.fail(matter);
                return;
            }
            Outcome::Complication => self.mark(1, Cause::Complication),
            Outcome::Critical if self.clock.ticks > 0 => {
                self.clock.ticks -= 1;
                self.tell(Event::Eased(self.clock));
            }
            Outcome::Success | Outcome::Critical => {}
        }
        self.succeed(attempt, matter, outcome);
    }

    pub(super) fn succeed(&mut self, attempt: Attempt, matter: Matter, outcome: Outcome) {
        let answer = self.answer(attempt, matter).cloned();
        if let Some(answer) = &answer {
            self.narrate(&answer.text);
            self.gain(answer.gain.as_ref());
        }
        let turn = answer.and_then(|answer| answer.to);
        match (matter, self.script()) {
            (Matter::Threat(facing), _) => self.triumph(facing),
            (Matter::Retreat(_), _) => self.get_out(turn),
            (Matter::Scene, Some((tale, scene))) => {
                let Body::Obstacle(obstacle) = &tale.scenes[scene].body else { return };
                match outcome {
                    Outcome::Critical => self.narrate(&obstacle.critical),
                    Outcome::Complication => self.narrate(&obstacle.complication),
                    _ => {}
                }
                self.carry_on();
                self.agenda.push_back(Step::Enter(turn.unwrap_or(obstacle.to)));
            }
            (Matter::Scene, None) => self.carry_on(),
        }
    }

    /// Unless it turns the story, an obstacle is still there to be tried again.
    pub(super) fn fail(&mut self, matter: Matter) {
        self.carry_on();
        match (matter, self.script()) {
            (Matter::Threat(facing), _) => self.suffer(facing, Severity::Full),
            (Matter::Retreat(facing), _) => {
                self.suffer(Facing { beast: self.limelight.beast, ..facing }, Severity::Full)
            }
            (Matter::Scene, Some((tale, scene))) => {
                if let Body::Obstacle(obstacle) = &tale.scenes[scene].body {
                    self.pay(&obstacle.hijinx);
                }
            }
            (Matter::Scene, None) => {}
        }
    }

    /// The tale and its scene, where the computer follows them.
    fn script(&self) -> Option<(Arc<Tale>, usize)> {
        self.outset.tale.clone().zip(self.scene).filter(|_| !self.is_led_by_a_person())
    }
}
