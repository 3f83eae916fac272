//! What follows from a command: prose, ticks, costs, new scenes and the end.

use super::adventure::{Actor, Stage, Step};
use crate::tales::{
    Adventure, Body, Cause, Cost, Ending, Event, Loss, Scene, Setting, TagId, TagKind, Wear,
    narration,
};

impl Adventure {
    pub(super) fn tell(&mut self, event: Event) {
        self.agenda.push_back(Step::Tell(event));
    }

    pub(super) fn narrate(&mut self, text: &str) {
        if !text.is_empty() {
            self.tell(Event::Told(self.filled(text)));
        }
    }

    pub fn filled(&self, text: &str) -> String {
        narration::fill(text, &self.outset, self.limelight)
    }

    pub(super) fn mark(&mut self, ticks: u8, cause: Cause) {
        self.agenda.extend((0..ticks).map(|_| Step::Tick(cause)));
    }

    pub(super) fn gain(&mut self, thing: Option<&String>) {
        if let Some(thing) = thing.filter(|thing| !self.gains.contains(thing)) {
            self.gains.push(thing.clone());
            self.tell(Event::Gained(thing.clone()));
        }
    }

    /// The tool that it takes is the one just used, or else the first that the beast has.
    pub(super) fn pay(&mut self, cost: &Cost) {
        self.narrate(&cost.text);
        let Actor { beast: owner, tag: used } = self.limelight;
        let own = TagKind::Tool.slots().map(|slot| TagId { owner, slot });
        let is_there = |tag: &TagId| {
            tag.kind() == TagKind::Tool && !matches!(self.wear(*tag), Wear::CrossedOut(_))
        };
        if let (Some(loss), Some(tool)) = (cost.tool, used.into_iter().chain(own).find(is_there)) {
            self.cross_out(tool, loss);
        }
        self.mark(cost.ticks, Cause::Mishap);
        // A person decides for themselves where the story goes.
        let turn = cost.to.filter(|_| !self.is_led_by_a_person());
        self.agenda.extend(turn.map(Step::Enter));
    }

    pub(super) fn cross_out(&mut self, tool: TagId, loss: Loss) {
        self.wear[tool.owner][tool.slot] = Wear::CrossedOut(loss);
        self.tell(Event::CrossedOut(tool, loss));
    }

    pub(super) fn follow_agenda(&mut self, events: &mut Vec<Event>) {
        while !self.clock.is_full()
            && let Some(step) = self.agenda.pop_front()
        {
            match step {
                Step::Tell(event) => events.push(event),
                Step::Tick(cause) => self.tick(cause, events),
                Step::Enter(scene) => self.enter(scene),
                Step::End { is_won: true } => self.end(Ending::Reached(self.clock.die), events),
                Step::End { is_won: false } => self.end(Ending::Failed, events),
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
    pub(super) fn teeter(&mut self, face: u8, events: &mut Vec<Event>) {
        events.push(Event::Teetered(face));
        if face == 1 {
            self.end(Ending::Awful, events);
        } else {
            self.clock.ticks -= 1;
            events.push(Event::Eased(self.clock));
        }
    }

    fn enter(&mut self, index: usize) {
        let Some(tale) = self.outset.tale.clone() else { return };
        let Scene { setting, tip, is_milestone, gain, body } = &tale.scenes[index];
        self.scene = Some(index);
        self.stage = Stage::Scene;
        self.struggle = None;
        self.tell(Event::Entered(Setting { text: self.filled(&setting.text), ..setting.clone() }));
        self.gain(gain.as_ref());
        self.mark(u8::from(*is_milestone), Cause::Milestone);
        // Tips are about buttons that only the computer as Master shows.
        if let Some(tip) = tip.clone().filter(|_| !self.is_led_by_a_person()) {
            self.tell(Event::Tip(tip));
        }
        match body {
            Body::Challenge(challenge) => self.start_challenge(challenge.clone()),
            &Body::Ending { is_won } => self.agenda.push_back(Step::End { is_won }),
            Body::Choices(_) | Body::Obstacle(_) => {}
        }
    }

    fn end(&mut self, ending: Ending, events: &mut Vec<Event>) {
        self.agenda.clear();
        self.stage = Stage::Over(ending);
        self.struggle = None;
        events.push(Event::Ended(ending));
        let epilogue = narration::epilogue(self.outset.tale.as_deref(), ending);
        events.push(Event::Told(self.filled(epilogue)));
    }
}
