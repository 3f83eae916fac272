//! What each thing on the table is, and what it is worth to this player now.

use super::context::HudContext;
use super::tooltip::Explanation;
use crate::desktop::game::topic::Topic;
use crate::media::art::tokens::{self, promise_mark};
use crate::media::art::{Drawing, heading};
use crate::rules::descriptions::{self, points};
use crate::rules::{
    Action, CardHeading, Location, Player, Promises, Reward, Rules, Scoring, Seat, Side, Stash,
    Treat, richest_rival, set_points, standings,
};
use crate::text::capitalised;

/// The writer of explanations, for the game as far as it is shown.
pub struct Explainer<'a> {
    rules: &'a Rules,
    treats: &'a [Treat],
    stashes: Vec<Stash>,
    headings: &'a [CardHeading],
    locations: &'a [Location],
    players: &'a [Player],
    promises: Vec<Promises>,
    round: usize,
    /// Who is asking: the person whose choice it is, or the only one at the table.
    reader: Option<Seat>,
}

impl<'a> Explainer<'a> {
    pub fn new(HudContext { prompt, view, progress, .. }: &'a HudContext) -> Self {
        let seats = Seat::first(view.players.len());
        Self {
            rules: &view.public.rules,
            treats: &view.public.treats,
            stashes: progress.stashes(view),
            headings: &view.branches[progress.round].headings,
            locations: &view.branches[progress.round].locations,
            players: &view.players,
            promises: seats.map(|seat| Promises::of(seat, progress.shown(view))).collect(),
            round: progress.round,
            reader: prompt.step.seat().or(view.lone_player()),
        }
    }

    pub fn explain(&self, topic: Topic) -> Explanation {
        match topic {
            Topic::Location(spot) => {
                let location = &self.locations[spot.index()];
                let name = descriptions::location_name(location.kind);
                let rule = descriptions::location(location.kind);
                let mut note = Explanation::new(format!("Spot {spot}: {name}")).line(None, rule);
                for (side, label) in Side::first(2).zip(["Left: ", "Right: "]) {
                    let label = if location.has_sides() { label } else { "" };
                    for reward in location.side_totals(side) {
                        note = note.line(self.icon(reward.treat), format!("{label}{}", self.worth(reward)));
                    }
                }
                note
            }
            Topic::Reward(spot, slot) => {
                let Some(&reward) = self.locations[spot.index()].rewards.get(slot.index()) else {
                    return self.explain(Topic::Location(spot));
                };
                let note = descriptions::action(reward.action).into_iter().fold(self.about(reward.treat), |note, rule| note.line(None, rule));
                if self.reader.is_some() { note.line(self.icon(reward.treat), self.worth(reward)) } else { note }
            }
            Topic::Track(treat) => match self.reader {
                Some(seat) => self.about(treat).line(self.icon(treat), format!("You have {}", self.holding(seat, treat))),
                None => self.about(treat),
            },
            Topic::Pile(seat, treat) => {
                let has = format!("{} has {}", self.players[seat.index()].name, self.holding(seat, treat));
                self.about(treat).line(self.icon(treat), has)
            }
            Topic::Cards => self.cards(),
            Topic::Seat(seat) => {
                let total = standings(self.rules, &self.stashes)[seat.index()].total();
                let note = self.introduce(seat).line(None, format!("{} if the game ended now.", points(total)));
                self.treats.iter().fold(note, |note, &treat| {
                    note.line(self.icon(treat), self.holding(seat, treat))
                })
            }
            Topic::Promise(seat) => self.introduce(seat).line(None, "This is where they said they would go. Nothing said is binding.").line(None, "A ? is a claim, and an & is a deal. It turns to a tick if it is kept, and cracks if not."),
            Topic::Die(seat) => Explanation::new(format!("{}'s die", self.players[seat.index()].name))
                .line(None, "It is set in secret to the number of a spot, and hidden under a leaf until all the dice turn over."),
            Topic::Minimap => {
                let left = self.rules.branches.climb().count() - self.round - 1;
                let ahead = if left == 0 { "This is the last branch.".into() } else { format!("{left} more to come after this branch.") };
                Explanation::new("The climb").line(None, format!("{ahead} More dots mean a higher part of the tree."))
            }
            Topic::Steps => Explanation::new("A round has three steps")
                .line(None, "Scout: the branch's cards turn up.")
                .line(None, "Scurry: everyone secretly picks a spot.")
                .line(None, "Stash: what you get depends on who else came."),
            Topic::PointTrack => Explanation::new("The point track")
                .line(None, "At the end, the squirrels race up these numbers to show their points. Past 70 they go round again."),
            Topic::FaceDown(tier) => Explanation::new(format!("A face-down {tier} card"))
                .line(None, "It turns up when the squirrels reach its branch. Three squirrels need only the left card."),
        }
    }

    /// Who a seat is, and how many promises it has kept.
    fn introduce(&self, seat: Seat) -> Explanation {
        let player = &self.players[seat.index()];
        let promises @ Promises { made, kept } = self.promises[seat.index()];
        let note = Explanation::new(match player.character() {
            Some(character) => format!("{} {}", player.name, character.nature()),
            None => player.name.clone(),
        });
        if made == 0 {
            return note;
        }
        let noun = if made == 1 { "promise" } else { "promises" };
        let mark = promise_mark(!promises.is_poor());
        note.line(Some(mark.into()), format!("Has kept {kept} of {made} {noun}."))
    }

    fn cards(&self) -> Explanation {
        let mut note = Explanation::new("The cards on this branch");
        for (index, card) in self.headings.iter().enumerate() {
            let name = card.name.as_deref().unwrap_or(["Left", "Right"][index]);
            if let Some(text) = &card.text {
                note = note.line(heading::picture(card), format!("{name}: {text}"));
            }
            if let Some(event) = &card.event {
                let words = match index {
                    0 => descriptions::event(event, self.rules),
                    _ => "The right card's event does not count.".into(),
                };
                note = note.line(Some(heading::event_icon(event).into()), words);
            }
        }
        note
    }

    fn icon(&self, treat: Treat) -> Option<Drawing> {
        Some(tokens::icon(&self.rules[treat]))
    }

    fn about(&self, treat: Treat) -> Explanation {
        Explanation::new(self.rules[treat].title())
            .line(None, descriptions::scoring(treat, self.rules))
    }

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
    fn worth(&self, reward: Reward) -> String {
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
    fn holding(&self, seat: Seat, treat: Treat) -> String {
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

    fn explainer(rules: &Rules) -> Explainer<'_> {
        let stashes = [vec![berries(3), flowers(1)], vec![flowers(4)], vec![flowers(2)]];
        Explainer {
            rules,
            treats: &[],
            stashes: stashes.map(stash_of).into(),
            headings: &[],
            locations: &[],
            players: &[],
            promises: Vec::new(),
            round: 0,
            reader: Some(Seat(0)),
        }
    }

    #[test]
    fn a_holding_says_what_it_is_worth_and_what_would_raise_it() {
        assert_eq!(
            Treat::PUBLISHED.map(|treat| explainer(&Rules::default()).holding(Seat(0), treat)),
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
                .map(|reward| explainer(&Rules::default()).worth(reward)),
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
