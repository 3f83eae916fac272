//! What a reward or a pile of treats is worth to a player now, in words.

use crate::rules::descriptions::points;
use crate::rules::{
    Action, Player, Reward, Rules, Scoring, Seat, Stash, Treat, richest_rival, set_points,
    standings,
};
use crate::text::capitalised;

/// A game's stashes, as one player weighs them.
pub struct Worth<'a> {
    pub rules: &'a Rules,
    pub stashes: Vec<Stash>,
    pub players: &'a [Player],
    /// Who is asking, if that is one player.
    pub reader: Option<Seat>,
}

impl Worth<'_> {
    /// What a seat would score for a reward's treat if it took that, and no rival moved.
    fn score_after(&self, seat: Seat, reward: Reward) -> i32 {
        let mut stashes = self.stashes.clone();
        reward.pay(seat, &mut stashes);
        standings(self.rules, &stashes)[seat.index()].points(reward.treat)
    }

    /// The same, if it had so many more.
    fn score_with(&self, seat: Seat, treat: Treat, more: u32) -> i32 {
        self.score_after(seat, Reward::gain(treat, more))
    }

    /// What taking a reward would add.
    pub fn of_reward(&self, reward: Reward) -> String {
        let Reward { action, treat, amount } = reward;
        let words = reward.words(self.rules);
        let scoring = &self.rules[treat].scoring;
        let seat = match (action, scoring, self.reader) {
            (Action::Gain, Scoring::Each(each), _) => {
                return format!("{words}: {}.", points(amount as i32 * each));
            }
            (Action::Gain, Scoring::Flipped(_), _) => {
                return format!("{words}: {}.", self.bug_range(amount));
            }
            (_, _, Some(seat)) => seat,
            (Action::Gain, Scoring::Sets(_), None) => {
                return format!("{words}, which score in sets.");
            }
            (Action::Gain, _, None) => {
                return format!("{words}, for the race on the {} track.", self.rules[treat].one);
            }
            (_, _, None) => return format!("{}.", capitalised(&words)),
        };
        let gain = self.score_after(seat, reward) - self.score_with(seat, treat, 0);
        let caveat = if scoring.is_on_track() { " as the track stands" } else { "" };
        let now = match (gain, action) {
            (0, Action::Gain) => "no points yet".into(),
            (0, _) => "no change for you now".into(),
            _ => format!("{gain:+} for you{caveat}").replace('-', "−"),
        };
        let after = match (action, richest_rival(seat, treat, &self.stashes)) {
            (Action::Gain, _) => self.next_step(seat, treat, amount),
            (Action::Lose, _) => String::new(),
            (Action::Steal, Some(rival)) => {
                format!(" {} has the most.", self.players[rival.index()].name)
            }
            (Action::Steal, None) => " No rival has any.".into(),
        };
        format!("{}: {now}.{after}", capitalised(&words))
    }

    /// What a seat holds of a treat, and what that is worth.
    pub fn of_holding(&self, seat: Seat, treat: Treat) -> String {
        let count = self.stashes[seat.index()].count(treat);
        let worth = match self.rules[treat].scoring {
            Scoring::Flipped(_) => self.bug_range(count),
            _ => points(self.score_with(seat, treat, 0)),
        };
        format!("{}: {worth}.{}", self.rules[treat].counted(count), self.next_step(seat, treat, 0))
    }

    fn bug_range(&self, bugs: u32) -> String {
        let (_, faces) = self.rules.flipped();
        let [low, high] =
            [i32::min, i32::max].map(|pick| bugs as i32 * pick(faces.ladybug, faces.dark));
        if low == high { points(low) } else { format!("{low} to {high} points") }
    }

    /// " 2 more berries make 15.", for a seat that is first given `given` of them.
    fn next_step(&self, seat: Seat, treat: Treat, given: u32) -> String {
        let count = self.stashes[seat.index()].count(treat) + given;
        let mut steps: Vec<u32> = match &self.rules[treat].scoring {
            Scoring::Sets(sets) => (1..=sets.last().map_or(0, |set| set.size))
                .filter(|more| set_points(sets, count + more) > set_points(sets, count))
                .take(1)
                .collect(),
            scoring @ Scoring::Most(_) if !scoring.is_hazard() => {
                let rivals = self.stashes.iter().map(|rival| rival.count(treat));
                rivals.filter_map(|rival| rival.checked_sub(count)).chain([1]).collect()
            }
            _ => Vec::new(),
        };
        steps.sort_unstable();
        let now = self.score_with(seat, treat, given);
        let score_after = |more| self.score_with(seat, treat, given + more);
        let Some(more) = steps.into_iter().find(|&more| score_after(more) > now) else {
            return String::new();
        };
        let opening = if given > 0 { "After that, " } else { "" };
        let verb = if more == 1 { "makes" } else { "make" };
        format!(
            " {opening}{more} more {} {verb} {}.",
            self.rules[treat].noun(more),
            score_after(more)
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tests::berries;
    use crate::rules::tests::bugs;
    use crate::rules::tests::flowers;
    use crate::rules::tests::{lose, nuts, stash_of};

    fn worth(rules: &Rules) -> Worth<'_> {
        let stashes = [vec![berries(3), flowers(1)], vec![flowers(4)], vec![flowers(2)]];
        Worth { rules, stashes: stashes.map(stash_of).into(), players: &[], reader: Some(Seat(0)) }
    }

    #[test]
    fn a_holding_says_what_it_is_worth_and_what_would_raise_it() {
        assert_eq!(
            Treat::PUBLISHED.map(|treat| worth(&Rules::default()).of_holding(Seat(0), treat)),
            [
                "0 Oops: 0 points. 1 more Oops makes 10.",
                "1 flower: 5 points. 1 more flower makes 10.",
                "3 berries: 7 points. 2 more berries make 15.",
                "0 nuts: 0 points.",
                "0 bugs: 0 points.",
            ]
        );
    }

    #[test]
    fn a_reward_says_what_it_would_add_for_this_player() {
        assert_eq!(
            [nuts(1), bugs(2), berries(1), berries(4), flowers(3), lose(berries(1)), lose(nuts(2))]
                .map(|reward| worth(&Rules::default()).of_reward(reward)),
            [
                "1 nut: 1 point.",
                "2 bugs: 2 to 6 points.",
                "1 berry: no points yet. After that, 1 more berry makes 15.",
                "4 berries: +13 for you. After that, 3 more berries make 27.",
                "3 flowers: +15 for you as the track stands.",
                "Lose 1 berry: −7 for you.",
                "Lose 2 nuts: no change for you now.",
            ]
        );
    }
}
