//! What the party can see of an adventure, and what it can do next.

use std::collections::HashSet;

use crate::tales::{
    ActiveChallenge, Adventure, AdventureSetup, Answer, Attempt, AttemptTarget, Beast, Choice,
    Clock, FacedThreat, Loss, Master, Refusal, Scene, SceneBody, Tag, TagId, TagState,
    ThreatStatus,
};

impl Adventure {
    pub fn setup(&self) -> &AdventureSetup {
        &self.setup
    }

    pub fn party(&self) -> &[Beast] {
        &self.setup.party
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    pub fn active_challenge(&self) -> Option<&ActiveChallenge> {
        self.active_challenge.as_ref()
    }

    pub fn gains(&self) -> &[String] {
        &self.gains
    }

    pub fn is_led_by_a_person(&self) -> bool {
        self.setup.master == Master::Person
    }

    /// The written scene that was entered last.
    pub fn scene(&self) -> Option<&Scene> {
        self.setup.tale.as_ref()?.scenes.get(self.scene?)
    }

    pub(super) fn body(&self) -> Option<&SceneBody> {
        self.scene().map(|scene| &scene.body)
    }

    pub fn tag(&self, tag: TagId) -> Option<&Tag> {
        self.party().get(tag.owner)?.tags.get(tag.slot)
    }

    pub fn tag_state(&self, tag: TagId) -> TagState {
        self.wear[tag.owner][tag.slot]
    }

    pub fn has_fresh_skill(&self, beast: usize) -> bool {
        self.has_fresh_skill[beast]
    }

    pub fn has_bond_left(&self, beast: usize) -> bool {
        self.has_bond_left[beast] && self.setup.bonds.iter().any(|bond| bond.other(beast).is_some())
    }

    pub(super) fn check_beast(&self, beast: usize) -> Result<(), Refusal> {
        if beast < self.party().len() { Ok(()) } else { Err(Refusal::NoSuch("beast")) }
    }

    pub(super) fn ready_tag(&self, id: TagId) -> Result<&Tag, Refusal> {
        let tag = self.tag(id).ok_or(Refusal::NoSuch("tag"))?;
        (self.tag_state(id) == TagState::Ready).then_some(tag).ok_or(Refusal::TagUnready)
    }

    /// Beast by beast.
    pub fn ready_tags(&self) -> impl Iterator<Item = (TagId, &Tag)> {
        let all = (0..self.party().len())
            .flat_map(|owner| (0..Beast::TAGS).map(move |slot| TagId { owner, slot }));
        all.filter_map(|id| Some((id, self.ready_tag(id).ok()?)))
    }

    /// Those that have a bond with this beast, and have not spent theirs.
    pub fn helpers(&self, friend: usize) -> impl Iterator<Item = usize> {
        let is_bonded =
            move |helper| self.setup.bonds.iter().any(|bond| bond.other(friend) == Some(helper));
        (0..self.party().len())
            .filter(move |&helper| self.has_bond_left[helper] && is_bonded(helper))
    }

    /// Those that could take this Threat instead. It changes hands only once.
    pub fn stand_ins(&self, facing: FacedThreat) -> impl Iterator<Item = usize> {
        self.helpers(facing.beast).filter(move |_| !facing.has_stepped_in)
    }

    /// How often the party has left this scene by its choice or answer with that index.
    pub fn times_taken(&self, way: usize) -> u32 {
        self.times_taken.get(&(self.scene.unwrap_or(0), way)).copied().unwrap_or(0)
    }

    /// Those that hold no plan, or only one against this Threat.
    pub fn free_beasts(&self, threat: usize) -> impl Iterator<Item = usize> {
        let planned = |beast| self.active_challenge.as_ref()?.planned_by(beast);
        (0..self.party().len()).filter(move |&beast| planned(beast).is_none_or(|own| own == threat))
    }

    /// Whether a rest would bring anything back.
    pub fn can_rest(&self) -> bool {
        let is_mendable =
            |wear: &TagState| matches!(wear, TagState::Spent | TagState::CrossedOut(Loss::Mislaid));
        self.active_challenge.is_none() && self.wear.iter().flatten().any(is_mendable)
    }

    /// Whether any obstacle or Challenge is here or still to come, where a tag could be of use.
    pub fn has_rolls_ahead(&self) -> bool {
        let Some(tale) = &self.setup.tale else { return true };
        let mut ahead = Vec::from_iter(self.scene);
        let mut seen = HashSet::new();
        while let Some(scene) = ahead.pop() {
            match &tale.scenes[scene].body {
                SceneBody::Obstacle(_) | SceneBody::Challenge(_) => return true,
                body => ahead.extend(body.exits().into_iter().filter(|&next| seen.insert(next))),
            }
        }
        false
    }

    fn has(&self, thing: &String) -> bool {
        self.gains.contains(thing)
    }

    /// Those that are open, each with its place among the scene's.
    pub fn choices(&self) -> impl Iterator<Item = (usize, &Choice)> {
        let choices = match self.body() {
            Some(SceneBody::Choices(choices)) => &choices[..],
            _ => &[],
        };
        choices.iter().enumerate().filter(|(_, choice)| {
            choice.needs.iter().all(|thing| self.has(thing))
                && !choice.unless.iter().any(|thing| self.has(thing))
        })
    }

    /// Those that are open, each with its place. A hidden Threat gives none away.
    pub fn answers(&self, matter: AttemptTarget) -> impl Iterator<Item = (usize, &Answer)> {
        let answers = match (matter, self.body(), &self.active_challenge) {
            _ if self.is_led_by_a_person() => None,
            (AttemptTarget::Scene, Some(SceneBody::Obstacle(obstacle)), _) => {
                Some(&obstacle.answers)
            }
            (AttemptTarget::Threat(facing), _, Some(active_challenge)) => active_challenge
                .threats
                .get(facing.threat)
                .and_then(|listed| Some(&listed.known()?.answers)),
            (AttemptTarget::Retreat(_), _, Some(active_challenge)) => {
                Some(&active_challenge.challenge.exits)
            }
            _ => None,
        };
        let answers = answers.into_iter().flatten().enumerate();
        answers.filter(|(_, answer)| answer.needs.iter().all(|thing| self.has(thing)))
    }

    /// Each way to try an answer: with every tag that fits, and last with none. A tag's owner acts,
    /// unless there is an `actor`.
    pub fn ways(&self, matter: AttemptTarget, answer: usize, actor: Option<usize>) -> Vec<Attempt> {
        let bare =
            Attempt { beast: actor.unwrap_or(self.whose_turn()), tag: None, answer: Some(answer) };
        let tagged = self.ready_tags().map(|(tag, _)| Attempt {
            beast: actor.unwrap_or(tag.owner),
            tag: Some(tag),
            ..bare
        });
        tagged.chain([bare]).filter(|&attempt| self.check(attempt, matter).is_ok()).collect()
    }

    /// For what anyone could do, so that everyone gets a go.
    pub fn whose_turn(&self) -> usize {
        (self.last_actor.beast + 1) % self.party().len()
    }

    /// The plans that could be made for one answer to a Threat, or with no answer for a hidden one.
    /// Where a tag's owner has a plan already, it lends the tag to a beast that has none.
    pub fn plans(
        &self,
        threat: usize,
        answer: Option<usize>,
        actor: Option<usize>,
    ) -> Vec<Attempt> {
        let Some(active_challenge) = &self.active_challenge else { return Vec::new() };
        let is_free = |beast: &usize| self.free_beasts(threat).any(|free| free == *beast);
        let ways =
            match (answer, active_challenge.threats.get(threat).map(|listed| listed.standing)) {
                (Some(answer), Some(ThreatStatus::Open)) => {
                    self.ways(AttemptTarget::against(threat), answer, None)
                }
                (None, Some(ThreatStatus::Hidden)) => self
                    .ready_tags()
                    .map(|(tag, _)| Attempt { beast: tag.owner, tag: Some(tag), answer: None })
                    .collect(),
                _ => Vec::new(),
            };
        let planned = ways.into_iter().map(|way| {
            let free = [way.beast].into_iter().chain(0..self.party().len()).find(is_free);
            Attempt { beast: actor.or(free).unwrap_or(way.beast), ..way }
        });
        let is_promised = |plan: &Attempt| {
            let others =
                active_challenge.threats.iter().enumerate().filter(|&(other, _)| other != threat);
            let mut others = others.filter_map(|(_, listed)| listed.plan);
            plan.tag.is_some()
                && others.any(|other| other.tag == plan.tag && other.beast != plan.beast)
        };
        planned.filter(|plan| !is_promised(plan)).collect()
    }
}
