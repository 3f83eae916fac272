//! A person's rulings. The dice, the clock and the Threats still follow the same rules.

use std::sync::Arc;

use super::adventure::{Actor, Effect};
use crate::tales::{
    ActiveChallenge, ActiveThreat, Adventure, Attempt, AttemptTarget, Challenge, Cost, Event,
    FacedThreat, Outcome, Quality, Refusal, Ruling, Sketch, SketchedThreat, TagKind, TagState,
    Threat, ThreatStatus,
};

impl Adventure {
    pub(super) fn rule(&mut self, ruling: &Ruling) -> Result<(), Refusal> {
        match *ruling {
            Ruling::Note(ref text) => self.emit(Event::Told(text.clone())),
            Ruling::Scene(ref setting) => self.emit(Event::Entered(setting.clone())),
            Ruling::TurnTo(scene) => {
                let tale = self.setup.tale.as_ref();
                tale.and_then(|tale| tale.scenes.get(scene)).ok_or(Refusal::NoSuch("scene"))?;
                self.effects.push_back(Effect::EnterScene(scene));
            }
            Ruling::Likely(beast) => {
                let matter = self.set_actor(beast)?;
                self.emit(Event::WasLikely(beast));
                self.succeed(Attempt { beast, tag: None, answer: None }, matter, Outcome::Success);
            }
            Ruling::Fails(beast) => {
                let matter = self.set_actor(beast)?;
                self.emit(Event::Failed(beast));
                self.fail(matter);
            }
            Ruling::Tick(cause) => self.add_ticks(1, cause),
            Ruling::CrossOut(tool, loss) => {
                if self.tag(tool).is_none() || tool.kind() != TagKind::Tool {
                    return Err(Refusal::NoSuch("tool"));
                }
                self.cross_out(tool, loss);
            }
            Ruling::Restore(tool) => {
                self.tag(tool).ok_or(Refusal::NoSuch("tool"))?;
                self.wear[tool.owner][tool.slot] = TagState::Ready;
                self.emit(Event::Restored(tool));
            }
            Ruling::Challenge(ref sketch) => self.sketch_challenge(sketch)?,
            Ruling::Hit | Ruling::Drop | Ruling::Retreat if self.active_challenge.is_none() => {
                return Err(Refusal::NotNow);
            }
            Ruling::Hit => self.hit(),
            Ruling::Retreat => self.retreat(None),
            Ruling::Drop => {
                self.active_challenge = None;
                self.emit(Event::Dropped);
                self.resume();
            }
            Ruling::End { is_won } => self.effects.push_back(Effect::End { is_won }),
        }
        Ok(())
    }

    fn set_actor(&mut self, beast: usize) -> Result<AttemptTarget, Refusal> {
        self.check_beast(beast)?;
        self.last_actor = Actor::without_tag(beast);
        Ok(match self.target()? {
            AttemptTarget::Threat(facing) => AttemptTarget::Threat(FacedThreat { beast, ..facing }),
            matter => matter,
        })
    }

    /// A rewriting keeps the Hits, which may now be enough, and the prose of each Threat that is as it was.
    fn sketch_challenge(&mut self, sketch: &Sketch) -> Result<(), Refusal> {
        sketch.check()?;
        let old = self.active_challenge.take();
        let list = |sketched: &SketchedThreat| {
            let same =
                old.iter().flat_map(|old| &old.threats).find(|listed| listed.sketch() == *sketched);
            same.cloned().unwrap_or_else(|| sketched.listed())
        };
        let quality = |text: &String| Quality { text: text.clone(), helps: None, trips: None };
        let challenge = Challenge {
            goal: sketch.goal.clone(),
            qualities: sketch.qualities.iter().map(quality).collect(),
            ..Challenge::default()
        };
        self.active_challenge = Some(ActiveChallenge {
            challenge: challenge.into(),
            threats: sketch.threats.iter().map(list).collect(),
            hits: old.as_ref().map_or(0, |old| old.hits.min(sketch.hits - 1)),
            needed: sketch.hits,
            round: old.as_ref().map_or(0, |old| old.round),
            seen: Vec::new(),
        });
        match old {
            Some(_) => self.emit(Event::Rewritten),
            None => self.emit(Event::Challenged(sketch.goal.clone())),
        }
        self.resume();
        if old.is_some_and(|old| old.hits >= sketch.hits) {
            self.hit();
        }
        Ok(())
    }
}

impl Sketch {
    pub fn check(&self) -> Result<(), Refusal> {
        let lacking = if self.goal.trim().is_empty() {
            "a goal"
        } else if !(1..=Challenge::MOST_HITS).contains(&self.hits) {
            "1 to 12 Hits"
        } else if !(1..=Challenge::MOST_THREATS).contains(&self.threats.len()) {
            "1 to 12 Threats"
        } else if self.threats.iter().any(|threat| threat.name.trim().is_empty()) {
            "a name for each Threat"
        } else if self.threats.iter().any(|threat| threat.ticks > Cost::MOST_TICKS) {
            "Threats of at most 4 ticks"
        } else if self.qualities.len() > Challenge::MOST_QUALITIES {
            "at most 4 Qualities"
        } else {
            return Ok(());
        };
        Err(Refusal::BadSketch(lacking))
    }
}

impl SketchedThreat {
    fn listed(&self) -> ActiveThreat {
        let cost = |ticks| Cost { ticks, ..Cost::default() };
        let mut listed = ActiveThreat::of(Arc::new(Threat {
            name: self.name.clone(),
            hint: self.hint.clone(),
            full: cost(self.ticks),
            mild: cost(self.ticks.saturating_sub(1)),
            ..Threat::default()
        }));
        if self.is_triumph {
            listed.standing = ThreatStatus::Triumph;
        }
        listed
    }
}

impl ActiveThreat {
    fn sketch(&self) -> SketchedThreat {
        SketchedThreat {
            name: self.threat.name.clone(),
            hint: self.threat.hint.clone().filter(|_| self.standing == ThreatStatus::Hidden),
            ticks: self.threat.full.ticks,
            is_triumph: self.standing == ThreatStatus::Triumph,
        }
    }
}

impl ActiveChallenge {
    /// As it stands, to be rewritten.
    pub fn sketch(&self) -> Sketch {
        Sketch {
            goal: self.goal().into(),
            hits: self.needed,
            qualities: self.qualities().iter().map(|quality| quality.text.clone()).collect(),
            threats: self.threats.iter().map(ActiveThreat::sketch).collect(),
        }
    }
}
