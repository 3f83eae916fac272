//! What follows from a command: prose, ticks, costs, new scenes and the end.

use super::adventure::{Actor, Effect, PlayState};
use crate::tales::{
    Adventure, Cause, Cost, Ending, Event, Loss, Scene, SceneBody, Setting, TagId, TagKind,
    TagState, narration,
};

impl Adventure {
    pub(super) fn emit(&mut self, event: Event) {
        self.effects.push_back(Effect::Emit(event));
    }

    pub(super) fn narrate(&mut self, text: &str) {
        if !text.is_empty() {
            self.emit(Event::Told(self.filled(text)));
        }
    }

    pub fn filled(&self, text: &str) -> String {
        narration::fill(text, &self.setup, self.last_actor)
    }

    pub(super) fn add_ticks(&mut self, ticks: u8, cause: Cause) {
        self.effects.extend((0..ticks).map(|_| Effect::Tick(cause)));
    }

    pub(super) fn gain(&mut self, thing: Option<&String>) {
        if let Some(thing) = thing.filter(|thing| !self.gains.contains(thing)) {
            self.gains.push(thing.clone());
            self.emit(Event::Gained(thing.clone()));
        }
    }

    /// The tool that it takes is the one just used, or else the first that the beast has.
    pub(super) fn pay(&mut self, cost: &Cost) {
        self.narrate(&cost.text);
        let Actor { beast: owner, tag: used } = self.last_actor;
        let own = TagKind::Tool.slots().map(|slot| TagId { owner, slot });
        let is_there = |tag: &TagId| {
            tag.kind() == TagKind::Tool && !matches!(self.tag_state(*tag), TagState::CrossedOut(_))
        };
        if let (Some(loss), Some(tool)) = (cost.tool, used.into_iter().chain(own).find(is_there)) {
            self.cross_out(tool, loss);
        }
        self.add_ticks(cost.ticks, Cause::Mishap);
        // A person decides for themselves where the story goes.
        let next_scene = cost.to.filter(|_| !self.is_led_by_a_person());
        self.effects.extend(next_scene.map(Effect::EnterScene));
    }

    pub(super) fn cross_out(&mut self, tool: TagId, loss: Loss) {
        self.wear[tool.owner][tool.slot] = TagState::CrossedOut(loss);
        self.emit(Event::CrossedOut(tool, loss));
    }

    pub(super) fn apply_effects(&mut self, events: &mut Vec<Event>) {
        while !self.clock.is_full()
            && let Some(effect) = self.effects.pop_front()
        {
            match effect {
                Effect::Emit(event) => events.push(event),
                Effect::Tick(cause) => self.tick(cause, events),
                Effect::EnterScene(scene) => self.enter(scene),
                Effect::End { is_won: true } => self.end(Ending::Reached(self.clock.die), events),
                Effect::End { is_won: false } => self.end(Ending::Failed, events),
            }
        }
    }

    fn tick(&mut self, cause: Cause, events: &mut Vec<Event>) {
        self.clock.ticks += 1;
        events.push(Event::Ticked(cause, self.clock));
        if let Some(shrunk) = self.clock.shrunk().filter(|_| self.clock.is_full()) {
            self.clock = shrunk;
            events.push(Event::Shrank(shrunk));
        }
    }

    /// With a full clock at d4, a 1 ends the tale and any other face takes a tick off.
    pub(super) fn roll_last_chance(&mut self, face: u8, events: &mut Vec<Event>) {
        events.push(Event::Teetered(face));
        if face == 1 {
            self.end(Ending::Awful, events);
        } else {
            self.clock.ticks -= 1;
            events.push(Event::Eased(self.clock));
        }
    }

    fn enter(&mut self, index: usize) {
        let Some(tale) = self.setup.tale.clone() else { return };
        let Scene { setting, tip, is_milestone, gain, body } = &tale.scenes[index];
        self.scene = Some(index);
        self.state = PlayState::Scene;
        self.active_challenge = None;
        self.emit(Event::Entered(Setting { text: self.filled(&setting.text), ..setting.clone() }));
        self.gain(gain.as_ref());
        self.add_ticks(u8::from(*is_milestone), Cause::Milestone);
        // Tips are about buttons that only the computer as Master shows.
        if let Some(tip) = tip.clone().filter(|_| !self.is_led_by_a_person()) {
            self.emit(Event::Tip(self.filled(&tip)));
        }
        match body {
            SceneBody::Challenge(challenge) => self.start_challenge(challenge.clone()),
            &SceneBody::Ending { is_won } => self.effects.push_back(Effect::End { is_won }),
            SceneBody::Choices(_) | SceneBody::Obstacle(_) => {}
        }
    }

    fn end(&mut self, ending: Ending, events: &mut Vec<Event>) {
        self.effects.clear();
        self.state = PlayState::Over(ending);
        self.active_challenge = None;
        events.push(Event::Ended(ending));
        let epilogue = narration::epilogue(self.setup.tale.as_deref(), ending);
        events.push(Event::Told(self.filled(epilogue)));
    }
}
