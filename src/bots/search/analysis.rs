//! All that a bot has worked out for one decision.

use super::branch::BranchInfo;
use super::equilibrium::{Anchor, Forecast};
use super::evaluator::Evaluator;
use super::payoffs::Payoffs;
use super::player_model::PlayerModel;
use super::supply::Survey;
use crate::bots::Level;
use crate::bots::level::Skill;
use crate::bots::odds::{Row, ZEROS, add_scaled, best, normalised, row};
use crate::bots::temper::Temper;
use crate::rules::{Chance, Character, MAX_SEATS, Seat, Spot, Talk, View};

// The costs here are shares of a usual location's worth. They were tuned on Old Oak, at four seats.

/// What a broken promise costs in later rounds, while several are left, at 3, 4, 5 and 6 seats.
/// A large table has spots and partners to spare, so there a good name is worth little.
const REPUTATION: [f32; 4] = [0.25, 0.25, 0.05, 0.01];
/// The spots a round that a rival would gain by barging in and never giving way, if nobody stood
/// up to it. It is treated as that much further ahead.
const PUSHINESS_GAIN: f32 = 1.5;
/// What it costs to go elsewhere, for a seat whose last word is still to come.
const COST_OF_MOVING: f32 = 0.05;
/// What it is worth in later rounds to be known not to give way to a gate-crasher.
const HOLDING_GROUND: f32 = 0.4;
/// A habit books a spot only if it goes there at least this often.
const BOOKING_SHARE: f32 = 0.45;
/// The chance that a thinking seat keeps its promise, before the round is solved: where that looks
/// safe, and where it looks sure to end in an Oops.
const FIRST_GUESS_KEEPS: [f32; 2] = [0.85, 0.5];

/// The spot that a bot likes most, and its value as an edge.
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
    /// The points that a usual location on this branch is worth.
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
        let mut temper = character.map(Character::temper).unwrap_or_default();
        temper.shyness *= skill.shyness_scale;
        let Survey { rates, this_branch, branches_above } = Survey::new(view);
        let branch = BranchInfo::at(view, view.round(), rates);
        let models = PlayerModel::of_table(view, rates, &branch, skill.learning_rate);
        let unit = branch.worths.iter().sum::<f32>() / view.seat_count() as f32;
        let pushy_gain = PUSHINESS_GAIN * unit * view.rounds_left() as f32;
        let future_gains = models.map(|model| pushy_gain * model.pushiness());
        let rules = view.rules();
        let bugs = rules.flipped();
        let evaluator = Evaluator { rules, bugs, rates, to_come: branches_above, future_gains };
        let open = Evaluator { to_come: branches_above.and(this_branch), ..evaluator };
        Self {
            view,
            skill,
            temper,
            evaluator,
            payoffs: Payoffs::new(view, evaluator, open, unit),
            models,
            unit,
            lead_scale: open.lead_scale([view.stashes()[view.seat().index()]; 2]),
            branch,
            foe: last_to_wrong(view).filter(|_| temper.spite > 0.0),
            missed: std::array::from_fn(|_| chance.fraction() < skill.inattention),
        }
    }

    /// How the round goes, if this is all that gets said.
    pub fn forecast(&self, talk: &Talk) -> Forecast {
        let mut anchors = self.anchors(talk);
        let forecast = self.solve(&anchors, self.skill.steps);
        let mut is_any_rewarded = false;
        for (seat, anchor) in self.view.seats().zip(&mut anchors) {
            if !anchor.has_promised && self.rewards_habit(&forecast, seat, &anchor.fixed) {
                anchor.fixed = ZEROS;
                is_any_rewarded = true;
            }
        }
        if is_any_rewarded { self.solve(&anchors, self.skill.steps) } else { forecast }
    }

    /// The quicker forecast by which each possible remark is judged.
    pub fn rough_forecast(&self, talk: &Talk) -> Forecast {
        self.solve(&self.anchors(talk), self.skill.talk_steps)
    }

    fn solve(&self, anchors: &[Anchor; MAX_SEATS], steps: u32) -> Forecast {
        let magnet = if self.view.is_talk_on() {
            normalised(self.branch.worths)
        } else {
            self.branch.even_odds
        };
        Forecast::solve(&self.payoffs, &anchors[..self.view.seat_count()], magnet, steps)
    }

    /// Whether making way for a seat's habit would earn it more than thinking earns anyone.
    /// A bot then plays as if it had not noticed, or being predictable would book a seat.
    fn rewards_habit(&self, forecast: &Forecast, seat: Seat, habit: &Row) -> bool {
        let points = |seat: Seat, odds: &Row| {
            let at = |spot: usize| {
                odds[spot] * self.branch.expected_points(spot, forecast.company(seat, spot))
            };
            (0..self.branch.seats).map(at).sum::<f32>() / odds.iter().sum::<f32>()
        };
        let me = self.view.seat();
        habit[best(habit)] > BOOKING_SHARE * habit.iter().sum::<f32>()
            && points(seat, habit) > points(me, &forecast.picks[me.index()])
    }

    fn anchors(&self, talk: &Talk) -> [Anchor; MAX_SEATS] {
        let mut anchors = [Anchor::default(); MAX_SEATS];
        for seat in self.view.seats() {
            anchors[seat.index()] = self.anchor(seat, talk);
        }
        anchors
    }

    fn anchor(&self, seat: Seat, talk: &Talk) -> Anchor {
        let me = self.view.seat();
        let partner = talk.promise(me).and_then(|promise| promise.partner);
        let is_watched = [Some(me), partner, self.foe].contains(&Some(seat));
        let is_missed = self.missed[seat.index()] && !is_watched;
        let is_heard = self.view.is_talk_on() && !is_missed;
        let fixed = self.models[seat.index()].fixed_odds(seat, talk, is_heard, &self.branch);
        let mut anchor = Anchor { fixed, start: self.branch.even_odds, ..Anchor::default() };
        if self.view.is_talk_on() {
            anchor.start = normalised(self.branch.appeal(talk, seat));
        }
        if let Some(promise) = talk.promise(seat).filter(|_| is_heard) {
            let keeps =
                FIRST_GUESS_KEEPS[usize::from(self.branch.is_doomed(talk, seat, promise.spot))];
            anchor.start = anchor.start.map(|odds| odds * (1.0 - keeps));
            anchor.start[promise.spot.index()] += keeps;
            anchor.bias = self.promise_bias(seat, talk, self.reputation());
            anchor.has_promised = true;
        }
        anchor
    }

    /// What its promise adds to a seat's edge at each spot, if breaking it has this `cost`.
    fn promise_bias(&self, seat: Seat, talk: &Talk, cost: f32) -> Row {
        let Some(promise) = talk.promise(seat) else { return ZEROS };
        // With a last word to come, it can still go elsewhere with honour.
        let cost = if talk.dispute(seat).is_some() { cost.min(COST_OF_MOVING) } else { cost };
        let is_gate_crashed = self.branch.is_gate_crashed(talk, seat);
        let ground = if is_gate_crashed { HOLDING_GROUND * self.future() } else { 0.0 };
        row(self.branch.seats, |spot| if spot == promise.spot.index() { ground } else { -cost })
    }

    /// Its best pick and the value of that, if this is all that gets said.
    pub fn best_pick(&self, talk: &Talk, forecast: &Forecast) -> BestPick {
        let values = self.values(talk, forecast);
        let best = best(&values[..self.view.seat_count()]);
        BestPick { spot: Spot(best as u8), value: values[best] }
    }

    /// Its edge at each spot, with what its reputation and its temper add.
    pub fn values(&self, talk: &Talk, forecast: &Forecast) -> Row {
        let me = self.view.seat();
        let cost = self.reputation().max(self.skill.least_promise_cost);
        let mut values = self.promise_bias(me, talk, self.temper.promise_cost.unwrap_or(cost));
        add_scaled(&mut values, &forecast.edges[me.index()], 1.0);
        for spot in self.view.spots() {
            values[spot.index()] += self.spite_at(forecast, spot);
            if self.skill.lonely_coop_cost > 0.0 && self.is_lonely_coop(talk, spot) {
                values[spot.index()] -= self.skill.lonely_coop_cost;
            }
            if self.temper.shyness > 0.0 {
                values[spot.index()] -= self.temper.shyness * self.oops_chance(forecast, spot);
            }
        }
        values
    }

    /// Whether it needs company and no rival has named it, or with no talk, it stands out to nobody.
    fn is_lonely_coop(&self, talk: &Talk, spot: Spot) -> bool {
        let has_hope = if self.view.is_talk_on() {
            talk.bound_for(spot).any(|seat| seat != self.view.seat())
        } else {
            best(&self.branch.worths) == spot.index()
        };
        self.branch.needs_company(spot.index()) && !has_hope
    }

    /// Whether it is a trickster that is halfway up the tree, and has yet to tell a lie.
    pub fn is_bluff_overdue(&self) -> bool {
        let me = self.view.seat();
        self.temper.bluff_chance > 0.0
            && self.view.round() >= self.view.rounds_left()
            && !self.view.past().iter().any(|past| past.has_lied(me))
    }

    fn reputation(&self) -> f32 {
        REPUTATION[self.view.seat_count() - 3] * self.future()
    }

    /// How much the rounds to come matter, from 0 to 1.
    fn future(&self) -> f32 {
        self.view.rounds_left().min(3) as f32 / 3.0
    }

    /// Turning up where the foe goes spoils things for them, unless they need a partner.
    pub fn spite_at(&self, forecast: &Forecast, spot: Spot) -> f32 {
        let Some(foe) = self.foe else { return 0.0 };
        let lacks_partner =
            self.view.location(spot).needs_company() && !self.view.talk().has_deal(foe);
        let spite = self.temper.spite * forecast.picks[foe.index()][spot.index()];
        if lacks_partner { -spite } else { spite }
    }

    pub fn oops_chance(&self, forecast: &Forecast, spot: Spot) -> f32 {
        let kind = self.branch.kinds[spot.index()];
        let company = forecast.company(self.view.seat(), spot.index());
        company[kind.least() - 1..kind.room()].iter().fold(1.0, |rest, safe| rest - safe)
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
