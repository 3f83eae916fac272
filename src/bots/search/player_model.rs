//! What a bot makes of each seat from this game so far: whose word is good, and who is
//! predictable. Each is a mix of a few types of player, weighed by Bayes' rule.

use super::branch::BranchInfo;
use super::pick_types::{HABITS, Habit, with_noise};
use super::supply::Rates;
use crate::bots::odds::{Row, ZEROS, add_scaled, normalised};
use crate::rules::{MAX_SEATS, PastRound, Remark, Seat, Talk, View};

/// A type of player, by how it treats its word.
struct PromiseType {
    prior: f32,
    /// The chance that it keeps a promise, and the chance where that looks sure to end in an Oops.
    keeps: [f32; 2],
}

const PROMISE_TYPES: [PromiseType; 4] = [
    PromiseType { prior: 0.55, keeps: [0.88, 0.55] },
    PromiseType { prior: 0.33, keeps: [0.98, 0.95] },
    PromiseType { prior: 0.08, keeps: [0.55, 0.35] },
    PromiseType { prior: 0.04, keeps: [0.05, 0.05] },
];
/// The type that keeps its word only for its own good, and so follows the round's equilibrium.
const CALCULATING: usize = 0;

/// The chance that a stranger thinks about its rivals, and so has none of the [`HABITS`].
const THINKER_PRIOR: f32 = 0.81;
/// Of the thinkers, the share who prefer to keep quiet.
const QUIET_SHARE: f32 = 0.01;
/// The chance that a player gives its word in a round: a talker, and anyone else.
const SPEAKS: [f32; 2] = [0.9, 0.25];

/// A bot's beliefs about one seat: the probability of each type of player.
#[derive(Clone, Copy)]
pub struct PlayerModel {
    promise_types: [f32; PROMISE_TYPES.len()],
    /// A thinker who talks, one who does not, and then each of the [`HABITS`].
    pick_types: [f32; 2 + HABITS.len()],
    /// Where each habit would take it on this branch.
    habit_odds: [Row; HABITS.len()],
    /// Invitations that it accepted.
    deals: Tally,
    /// Last words in which it stood firm.
    firmness: Tally,
    /// Turns in which it claimed a spot that was full.
    barging: Tally,
}

/// How often something happened, of the times that it could have.
#[derive(Clone, Copy, Default)]
struct Tally {
    times: f32,
    chances: f32,
}

impl Tally {
    fn add(&mut self, has_happened: bool) {
        self.times += f32::from(has_happened);
        self.chances += 1.0;
    }

    /// The chance that it happens next time, as if two more times had gone at the `usual` rate.
    fn rate(self, usual: f32) -> f32 {
        (self.times + 2.0 * usual) / (self.chances + 2.0)
    }
}

impl PlayerModel {
    /// A model of each seat. `learning_rate` is how much each pick counts, from 0 to 1.
    pub fn of_table(
        view: View,
        rates: Rates,
        branch: &BranchInfo,
        learning_rate: f32,
    ) -> [Self; MAX_SEATS] {
        let mut models = [Self::stranger(); MAX_SEATS];
        let mut before: Option<&PastRound> = None;
        for (round, past) in view.past().iter().enumerate() {
            let branch = BranchInfo::at(view, round, rates);
            Self::set_habit_odds(&mut models, &branch, before);
            for seat in view.seats() {
                let model = &mut models[seat.index()];
                model.learn_pick(seat, past, &branch, learning_rate);
                model.learn_talk(seat, past, &branch);
            }
            before = Some(past);
        }
        Self::set_habit_odds(&mut models, branch, before);
        models
    }

    fn stranger() -> Self {
        let pick_types = std::array::from_fn(|kind| match kind {
            0 => THINKER_PRIOR * (1.0 - QUIET_SHARE),
            1 => THINKER_PRIOR * QUIET_SHARE,
            _ => HABITS[kind - 2].1,
        });
        Self {
            promise_types: PROMISE_TYPES.map(|kind| kind.prior),
            pick_types,
            habit_odds: [ZEROS; HABITS.len()],
            deals: Tally::default(),
            firmness: Tally::default(),
            barging: Tally::default(),
        }
    }

    fn set_habit_odds(models: &mut [Self], branch: &BranchInfo, before: Option<&PastRound>) {
        let shared = HABITS.map(|(habit, _)| habit.odds(branch, None));
        for (seat, model) in Seat::first(branch.seats).zip(models) {
            model.habit_odds = shared;
            // Only the last habit differs from seat to seat.
            model.habit_odds[HABITS.len() - 1] =
                Habit::Repeating.odds(branch, before.map(|past| past.pick(seat)));
        }
    }

    fn learn_talk(&mut self, seat: Seat, past: &PastRound, branch: &BranchInfo) {
        let talk = &past.talk;
        if talk.has_deal(seat) {
            self.deals.add(true);
        }
        for inviter in Seat::first(branch.seats) {
            if talk.declined_by(inviter) == Some(seat) {
                self.deals.add(false);
            }
        }
        if let Some(last_word) = talk.last_word(seat) {
            self.firmness.add(last_word == Remark::Insist);
        }
        let Some(promise) = talk.promise(seat) else { return };
        self.barging.add(talk.promises_before(seat) >= branch.kinds[promise.spot.index()].room());
        let is_kept = past.pick(seat) == promise.spot;
        let is_doomed = branch.is_doomed(talk, seat, promise.spot);
        for (weight, kind) in self.promise_types.iter_mut().zip(PROMISE_TYPES) {
            let keeps = kind.keeps[usize::from(is_doomed)];
            *weight *= if is_kept { keeps } else { 1.0 - keeps };
        }
        rescale(&mut self.promise_types);
    }

    fn learn_pick(
        &mut self,
        seat: Seat,
        past: &PastRound,
        branch: &BranchInfo,
        learning_rate: f32,
    ) {
        let is_talk_on = past.talk.is_on();
        let pick = past.pick(seat);
        let promised = past.talk.promise(seat).map(|promise| promise.spot);
        let shunned = promised.filter(|&spot| spot != pick);
        let thinker = if is_talk_on { branch.appeal(&past.talk, seat) } else { branch.even_odds };
        let thinker = with_noise(branch.seats, thinker);
        let all_odds = [&thinker; 2].into_iter().chain(&self.habit_odds);
        for (weight, odds) in self.pick_types.iter_mut().zip(all_odds) {
            let fit = odds[pick.index()] / (1.0 - shunned.map_or(0.0, |spot| odds[spot.index()]));
            *weight *= learning_rate * fit + (1.0 - learning_rate) / branch.seats as f32;
        }
        if is_talk_on {
            let has_spoken = promised.is_some() || past.talk.last_word(seat).is_some();
            weigh_speech(&mut self.pick_types, has_spoken);
        }
        rescale(&mut self.pick_types);
    }

    /// The chance that it keeps a promise which nobody contests.
    pub fn trust(&self) -> f32 {
        let types = self.promise_types.iter().zip(PROMISE_TYPES);
        types.map(|(weight, kind)| weight * kind.keeps[0]).sum()
    }

    /// How much more than most it barges in and refuses to give way, from 0 to 1.
    pub fn pushiness(&self) -> f32 {
        (self.barging.rate(0.1) - 0.1).max(0.0) * self.firmness.rate(0.5)
    }

    /// The chance that it accepts an invitation which suits it.
    pub fn willingness(&self) -> f32 {
        self.deals.rate(0.8)
    }

    /// The part of a seat's odds that no reasoning moves. The rest follows the equilibrium.
    /// `is_heard` is false if whatever it said in this talk was missed, or there is no talk.
    pub fn fixed_odds(&self, seat: Seat, talk: &Talk, is_heard: bool, branch: &BranchInfo) -> Row {
        let Some(promise) = talk.promise(seat).filter(|_| is_heard) else {
            let kept_quiet =
                is_heard && !talk.has_turn_left(seat) && talk.last_word(seat).is_none();
            return self.odds_by_habit(kept_quiet);
        };
        let spot = promise.spot.index();
        let is_doomed = branch.is_doomed(talk, seat, promise.spot);
        let mut elsewhere = branch.appeal(talk, seat);
        elsewhere[spot] = 0.0;
        let elsewhere = normalised(elsewhere);
        // With a last word to come, even an honest player may think again.
        let stays = if talk.dispute(seat).is_some() { self.firmness.rate(0.5) } else { 1.0 };
        let mut odds = ZEROS;
        for (index, kind) in PROMISE_TYPES.iter().enumerate().filter(|kind| kind.0 != CALCULATING) {
            let weight = stays * self.promise_types[index];
            let keeps = kind.keeps[usize::from(is_doomed)];
            odds[spot] += weight * keeps;
            add_scaled(&mut odds, &elsewhere, weight * (1.0 - keeps));
        }
        odds
    }

    /// Habits count only as far as they have become likelier than in a stranger, so that a bot
    /// with no evidence plays the equilibrium itself.
    fn odds_by_habit(&self, kept_quiet: bool) -> Row {
        let mut weights = self.pick_types;
        if kept_quiet {
            weigh_speech(&mut weights, false);
        }
        let habits: f32 = weights[2..].iter().sum();
        let thinker = 1.0 - habits / weights.iter().sum::<f32>();
        // Cubed, since a game is too short to wait for certainty.
        let doubt = thinker / THINKER_PRIOR;
        let share = (1.0 - doubt * doubt * doubt).max(0.0);
        let mut odds = ZEROS;
        for (weight, habit_odds) in weights[2..].iter().zip(&self.habit_odds) {
            add_scaled(&mut odds, habit_odds, share * weight / habits);
        }
        odds
    }
}

fn weigh_speech(pick_types: &mut [f32], has_spoken: bool) {
    for (kind, weight) in pick_types.iter_mut().enumerate() {
        let speaks = SPEAKS[usize::from(kind > 0)];
        *weight *= if has_spoken { speaks } else { 1.0 - speaks };
    }
}

/// Keeps every type possible, since people change their ways.
fn rescale(weights: &mut [f32]) {
    const LEAST: f32 = 0.002;
    let scale = (1.0 - LEAST * weights.len() as f32) / weights.iter().sum::<f32>();
    weights.iter_mut().for_each(|weight| *weight = scale * *weight + LEAST);
}
