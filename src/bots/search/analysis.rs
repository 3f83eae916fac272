//! All that a bot has worked out for one decision.

use super::equilibrium::Forecast;
use super::evaluator::Evaluator;
use super::payoffs::Payoffs;
use super::player_model::{Anchor, BranchInfo, PlayerModel};
use super::supply::Survey;
use crate::bots::Level;
use crate::bots::level::Skill;
use crate::bots::odds::{best, row};
use crate::bots::temper::Temper;
use crate::rules::{Chance, Character, MAX_SEATS, Seat, Spot, Stash, Talk, View};

/// The edge that multiplies a thoughtful rival's odds of a location by e.
const RIVAL_TEMPERATURE: f32 = 0.2;
/// What a broken promise costs in later rounds.
const REPUTATION: f32 = 0.25;
/// What a seat that never gives way gains in each round. Counting this makes it the one to block.
const PUSHY_GAIN: f32 = 0.6;

/// Each seat's stash, with empty ones for seats that are not at the table.
pub type Stashes = [Stash; MAX_SEATS];

/// The spot that a bot likes most, and its value in points.
pub struct BestPick {
    pub spot: Spot,
    pub value: f32,
}

/// All that a bot has worked out for one decision.
pub struct Analysis<'a> {
    pub view: View<'a>,
    pub skill: Skill,
    pub temper: Temper,
    /// Judges stashes as they will be at the end of this round.
    pub evaluator: Evaluator<'a>,
    pub payoffs: Payoffs,
    pub branch: BranchInfo,
    /// A model of each seat. Its own is how rivals see it.
    pub models: [PlayerModel; MAX_SEATS],
    /// The worth of a usual location on this branch. Every other constant is a share of it, so that
    /// they hold for decks of any size of prize.
    pub unit: f32,
    /// How many points change its odds of winning by a factor of e.
    pub lead_scale: f32,
    /// Whoever last wronged it, if it bears grudges.
    pub foe: Option<Seat>,
    missed: [bool; MAX_SEATS],
}

impl<'a> Analysis<'a> {
    pub fn new(
        view: View<'a>,
        level: Level,
        character: Option<Character>,
        chance: &mut Chance,
    ) -> Self {
        let skill = level.skill();
        let temper = character.map(Character::temper).unwrap_or_default();
        let Survey { rates, this_branch, branches_above } = Survey::new(view);
        let branch = BranchInfo::at(view, view.round(), rates);
        let models = PlayerModel::of_table(view, rates, skill.learning_rate);
        let unit = branch.worths.iter().sum::<f32>() / view.seat_count() as f32;
        let pushy_gain = PUSHY_GAIN * unit * view.rounds_left() as f32;
        let future_gains = models.map(|model| pushy_gain * model.pushiness());
        let evaluator =
            Evaluator { rules: view.rules(), rates, to_come: branches_above, future_gains };
        let open = Evaluator { to_come: branches_above.and(this_branch), ..evaluator };
        Self {
            view,
            skill,
            temper,
            evaluator,
            payoffs: Payoffs::new(view, evaluator, open),
            models,
            unit,
            lead_scale: open.lead_scale([view.stashes()[view.seat().index()]; 2]),
            branch,
            foe: last_to_wrong(view).filter(|_| temper.spite > 0.0),
            missed: std::array::from_fn(|_| chance.fraction() < skill.inattention),
        }
    }

    pub fn stashes(&self) -> Stashes {
        std::array::from_fn(|seat| self.view.stashes().get(seat).copied().unwrap_or_default())
    }

    pub fn temperature(&self) -> f32 {
        self.skill.temperature * self.unit
    }

    /// How the round goes, if this is all that gets said.
    pub fn forecast(&self, talk: &Talk) -> Forecast {
        let view = self.view;
        let me = view.seat();
        let partner = talk.promise(me).and_then(|promise| promise.partner);
        let mut anchors = [Anchor::default(); MAX_SEATS];
        for seat in view.seats() {
            let is_missed = self.missed[seat.index()] && seat != me && Some(seat) != partner;
            let is_heard = view.is_talk_on() && !is_missed;
            let model = &self.models[seat.index()];
            anchors[seat.index()] = model.anchor(seat, talk, is_heard, &self.branch);
        }
        let anchors = &anchors[..view.seat_count()];
        let temperature = RIVAL_TEMPERATURE * self.unit;
        Forecast::solve(&self.payoffs, anchors, self.skill.iterations, temperature)
    }

    /// Its best pick and the value of that, if this is all that gets said.
    pub fn best_pick(&self, talk: &Talk, forecast: &Forecast) -> BestPick {
        let edges = forecast.edges[self.view.seat().index()];
        let count = self.view.seat_count();
        let values = row(count, |spot| edges[spot] + self.bias(talk, forecast, Spot(spot as u8)));
        let best = best(&values[..count]);
        BestPick { spot: Spot(best as u8), value: values[best] }
    }

    /// What its reputation and its temper add to a pick, in points.
    pub fn bias(&self, talk: &Talk, forecast: &Forecast, spot: Spot) -> f32 {
        let me = self.view.seat();
        let mut bias = self.spite_at(forecast, spot);
        if talk.promise(me).is_some_and(|promise| promise.spot != spot) {
            bias -= self.promise_cost();
        }
        if self.temper.shyness > 0.0 {
            bias -= self.temper.shyness * self.oops_chance(forecast, spot);
        }
        bias * self.unit
    }

    /// What breaking its word costs. A reputation is worth less as the rounds run out.
    fn promise_cost(&self) -> f32 {
        let reputation = REPUTATION * self.view.rounds_left().min(3) as f32 / 3.0;
        self.temper.promise_cost.unwrap_or(reputation.max(self.skill.least_promise_cost))
    }

    /// Turning up where the foe goes spoils things for them, unless they need a partner.
    pub fn spite_at(&self, forecast: &Forecast, spot: Spot) -> f32 {
        let Some(foe) = self.foe else { return 0.0 };
        let lacks_partner = self.view.location(spot).is_coop() && !self.view.talk().has_deal(foe);
        let spite = self.temper.spite * forecast.picks[foe.index()][spot.index()];
        if lacks_partner { -spite } else { spite }
    }

    pub fn oops_chance(&self, forecast: &Forecast, spot: Spot) -> f32 {
        let location = self.view.location(spot);
        let [none, one] = forecast.company(self.view.seat(), spot.index());
        let safe_alone = if location.is_coop() { 0.0 } else { none };
        let safe_in_pair = if location.room() > 1 { one } else { 0.0 };
        1.0 - safe_alone - safe_in_pair
    }
}

/// In the last two rounds: a partner who stood it up, or a rival who crowded the spot it had named.
fn last_to_wrong(view: View) -> Option<Seat> {
    let me = view.seat();
    view.past().iter().enumerate().rev().take(2).find_map(|(round, past)| {
        let spot = past.pick(me);
        let kept_promise = past.talk.promise(me).filter(|promise| promise.spot == spot);
        let partner = kept_promise.and_then(|promise| promise.partner);
        if partner.is_some_and(|partner| past.pick(partner) != spot) {
            return partner;
        }
        let is_crowded = past.company(me).count() >= view.scouted(round).nth(spot.index())?.room();
        let is_invited = |rival| Some(rival) == partner;
        let barged_in = kept_promise.is_none() && view.is_talk_on();
        past.company(me).find(|&rival| is_crowded && !barged_in && !is_invited(rival))
    })
}
