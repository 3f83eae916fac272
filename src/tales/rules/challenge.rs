//! A Challenge in play: its plans, its Threats and its Hits.

use std::sync::Arc;

use super::active_challenge::{ActiveChallenge, ActiveThreat, FacedThreat, Severity, ThreatStatus};
use super::adventure::{Actor, Effect, PlayState};
use crate::tales::{
    Adventure, Attempt, AttemptTarget, Challenge, Event, FirstTime, Refusal, TagState,
};

impl Adventure {
    pub(super) fn start_challenge(&mut self, challenge: Arc<Challenge>) {
        let size = self.setup.party.len();
        let met = challenge.threats.iter().filter(|threat| threat.from <= size);
        let threats = met.cloned().map(ActiveThreat::of).collect();
        self.emit(Event::Challenged(challenge.goal.clone()));
        let needed = challenge.hits[size - 1];
        self.active_challenge = Some(ActiveChallenge {
            challenge,
            threats,
            hits: 0,
            needed,
            round: 0,
            seen: Vec::new(),
        });
        self.resume();
    }

    /// Back to the scene, or to planning.
    pub(super) fn resume(&mut self) {
        self.state =
            if self.active_challenge.is_some() { PlayState::Plans } else { PlayState::Scene };
        let wear = &self.wear;
        for listed in self
            .active_challenge
            .iter_mut()
            .flat_map(|active_challenge| &mut active_challenge.threats)
        {
            listed.plan.take_if(|plan| {
                plan.tag.is_some_and(|tag| wear[tag.owner][tag.slot] != TagState::Ready)
            });
        }
    }

    /// Against a hidden Threat, a plan is a guess at a tag.
    pub(super) fn plan(&mut self, threat: usize, plan: Attempt) -> Result<(), Refusal> {
        let listed = self
            .active_challenge
            .as_ref()
            .and_then(|active_challenge| active_challenge.threats.get(threat));
        match (listed.map(|listed| listed.standing), plan) {
            _ if self.is_led_by_a_person() => return Err(Refusal::NotNow),
            (None | Some(ThreatStatus::Triumph), _) => return Err(Refusal::NoSuch("Threat")),
            (Some(ThreatStatus::Hidden), Attempt { beast, tag: Some(tag), answer: None }) => {
                self.check_beast(beast)?;
                self.ready_tag(tag)?;
            }
            _ => self.check(plan, AttemptTarget::against(threat))?,
        }
        let threats = &mut self.active_challenge.as_mut().ok_or(Refusal::NotNow)?.threats;
        threats[threat].plan = None;
        for listed in threats.iter_mut() {
            listed.plan.take_if(|other| other.beast == plan.beast);
        }
        if plan.tag.is_some()
            && threats.iter().any(|listed| listed.plan.is_some_and(|other| other.tag == plan.tag))
        {
            return Err(Refusal::TagUnready);
        }
        threats[threat].plan = Some(plan);
        Ok(())
    }

    /// A Threat that nobody planned for falls on each beast in turn.
    pub(super) fn roll_threat(&mut self, face: u8) {
        let Some(active_challenge) = &mut self.active_challenge else { return };
        let threat = usize::from(face) - 1;
        let die = active_challenge.die();
        let round = active_challenge.round;
        active_challenge.round += 1;
        let was_hidden = active_challenge
            .threats
            .get(threat)
            .is_some_and(|listed| listed.standing == ThreatStatus::Hidden);
        let misguessed = if was_hidden { self.reveal(threat) } else { None };
        let listed = self.listed_mut(threat).cloned();
        let name = listed.as_ref().map(|listed| listed.label().into());
        self.emit(Event::MasterRolled { die, face, name });
        if let Some(beast) = misguessed {
            self.emit(Event::Misguessed(beast));
        }
        match listed {
            Some(listed) if listed.standing == ThreatStatus::Open => {
                let beast = listed.plan.map_or(round % self.setup.party.len(), |plan| plan.beast);
                self.state =
                    PlayState::Threat(FacedThreat { threat, beast, has_stepped_in: false });
                self.emit(Event::Faced(beast));
                self.give_tip(FirstTime::Threat);
            }
            spared => {
                self.hit();
                self.give_tip(spared.map_or(FirstTime::Hit, |_| FirstTime::TriumphRolled));
            }
        }
    }

    /// Tips are about buttons that only the computer as Master shows.
    fn give_tip(&mut self, on: FirstTime) {
        let is_shown = !self.is_led_by_a_person();
        let active = self.active_challenge.as_mut();
        let Some(active) = active.filter(|active| is_shown && !active.seen.contains(&on)) else {
            return;
        };
        active.seen.push(on);
        let challenge = active.challenge.clone();
        for tip in challenge.tips.iter().filter(|tip| tip.on == on) {
            self.emit(Event::Tip(self.filled(&tip.text)));
        }
    }

    /// A guess becomes a plan for the easiest answer that its tag fits, or else no plan. Returns
    /// the beast whose guess was wrong.
    fn reveal(&mut self, threat: usize) -> Option<usize> {
        let listed = self.listed_mut(threat)?;
        listed.standing = ThreatStatus::Open;
        let guess = listed.plan.take();
        let matter = AttemptTarget::against(threat);
        let fitting = self
            .answers(matter)
            .filter_map(|(answer, _)| Some(Attempt { answer: Some(answer), ..guess? }));
        let plan = fitting
            .filter(|&plan| self.check(plan, matter).is_ok())
            .min_by_key(|&plan| self.preview(plan, matter).sure_ticks());
        self.listed_mut(threat)?.plan = plan;
        guess.filter(|_| plan.is_none()).map(|guess| guess.beast)
    }

    fn listed_mut(&mut self, threat: usize) -> Option<&mut ActiveThreat> {
        self.active_challenge.as_mut()?.threats.get_mut(threat)
    }

    /// Under a person plans are spoken, so any beast may have had one.
    pub(super) fn take_up_plan(
        &mut self,
        attempt: Attempt,
        facing: &mut FacedThreat,
    ) -> Result<(), Refusal> {
        let is_free =
            self.is_led_by_a_person() || facing.has_stepped_in && facing.beast == attempt.beast;
        let listed = self.listed_mut(facing.threat);
        let plan = listed.and_then(|listed| listed.plan.take_if(|plan| *plan == attempt));
        facing.beast = attempt.beast;
        let is_planned = plan.is_some() && !facing.has_stepped_in;
        if is_free || is_planned { Ok(()) } else { Err(Refusal::Unplanned) }
    }

    pub(super) fn step_in(&mut self, helper: usize, facing: FacedThreat) -> Result<(), Refusal> {
        self.stand_ins(facing).find(|&own| own == helper).ok_or(Refusal::NoBond)?;
        self.spend_bond(helper, facing.beast)?;
        self.emit(Event::SteppedIn { helper, friend: facing.beast });
        self.state =
            PlayState::Threat(FacedThreat { beast: helper, has_stepped_in: true, ..facing });
        Ok(())
    }

    pub(super) fn hit(&mut self) {
        let Some(active_challenge) = &mut self.active_challenge else { return };
        active_challenge.hits += 1;
        let marked = active_challenge.hits;
        let needed = active_challenge.needed;
        let challenge = active_challenge.challenge.clone();
        self.emit(Event::Hit { marked, needed });
        if marked < needed {
            let line = challenge.progress.iter().cycle().nth(usize::from(marked) - 1);
            self.narrate(line.map_or("", String::as_str));
            self.resume();
        } else {
            self.narrate(&challenge.won);
            self.leave_challenge(challenge.to);
        }
    }

    pub(super) fn triumph(&mut self, facing: FacedThreat) {
        let Some(listed) = self.listed_mut(facing.threat) else { return };
        listed.standing = ThreatStatus::Triumph;
        listed.plan = None;
        let label = listed.label().into();
        self.emit(Event::Triumphed(self.last_actor.beast, label));
        self.give_tip(FirstTime::Triumph);
        self.resume();
    }

    pub(super) fn suffer(&mut self, facing: FacedThreat, severity: Severity) {
        let Some(listed) = self.listed_mut(facing.threat) else { return };
        let threat = listed.threat.clone();
        let is_mild = severity == Severity::Mild;
        if is_mild {
            self.last_actor = Actor::without_tag(facing.beast);
        }
        self.emit(Event::Suffered { beast: facing.beast, is_mild });
        self.pay(if is_mild { &threat.mild } else { &threat.full });
        self.resume();
    }

    pub(super) fn retreat(&mut self, next_scene: Option<usize>) {
        self.emit(Event::Retreated);
        let usual = self
            .active_challenge
            .as_ref()
            .map_or(0, |active_challenge| active_challenge.challenge.retreat_to);
        self.leave_challenge(next_scene.unwrap_or(usual));
    }

    fn leave_challenge(&mut self, to: usize) {
        self.active_challenge = None;
        self.resume();
        if !self.is_led_by_a_person() {
            self.effects.push_back(Effect::EnterScene(to));
        }
    }
}

impl AttemptTarget {
    /// A Threat that is only being planned for.
    pub fn against(threat: usize) -> Self {
        Self::Threat(FacedThreat { threat, beast: 0, has_stepped_in: false })
    }
}
