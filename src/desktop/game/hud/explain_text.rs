//! What each thing on the table is, and what it is worth to this player now.

use super::context::HudContext;
use super::tooltip::Explanation;
use crate::desktop::game::topic::Topic;
use crate::media::art::tokens::{icon, promise_mark};
use crate::rules::descriptions::{self, points};
use crate::rules::{
    Category, Location, Player, Promises, Reward, Rules, Seat, Side, Stash, Treat, berry_points,
    standings,
};

/// The writer of explanations, for the game as far as it is shown.
pub struct Explainer<'a> {
    rules: &'a Rules,
    stashes: Vec<Stash>,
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
            stashes: progress.stashes(view),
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
                let (name, rule) = descriptions::location(location.kind);
                let mut note = Explanation::new(format!("Spot {spot}: {name}")).line(None, rule);
                for (side, label) in Side::first(2).zip(["Left: ", "Right: "]) {
                    let label = if location.is_coop() { label } else { "" };
                    for reward in location.side_total(side).totals() {
                        note = note.line(Some(icon(reward.treat)), format!("{label}{}", self.worth(reward)));
                    }
                }
                note
            }
            Topic::Reward(spot, slot) => {
                let Some(&reward) = self.locations[spot.index()].rewards.get(slot.index()) else {
                    return self.explain(Topic::Location(spot));
                };
                let note = self.about(reward.treat.into());
                if self.reader.is_some() { note.line(Some(icon(reward.treat)), self.worth(reward)) } else { note }
            }
            Topic::Track(category) => match self.reader {
                Some(seat) => self.about(category).line(Some(icon(category)), format!("You have {}", self.holding(seat, category))),
                None => self.about(category),
            },
            Topic::Pile(seat, treat) => {
                let has = format!("{} has {}", self.players[seat.index()].name, self.holding(seat, treat.into()));
                self.about(treat.into()).line(Some(icon(treat)), has)
            }
            Topic::Seat(seat) => {
                let total = standings(self.rules, &self.stashes)[seat.index()].total();
                let note = self.introduce(seat).line(None, format!("{} if the game ended now.", points(total)));
                Category::ALL.into_iter().fold(note, |note, category| {
                    note.line(Some(icon(category)), self.holding(seat, category))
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
        note.line(Some(mark), format!("Has kept {kept} of {made} {noun}."))
    }

    fn about(&self, category: Category) -> Explanation {
        Explanation::new(category.name()).line(None, descriptions::scoring(category, self.rules))
    }

    /// What a seat would score in a category if it had so many more, and no rival moved.
    fn score_with(&self, seat: Seat, category: Category, more: u32) -> u32 {
        let mut stashes = self.stashes.clone();
        let stash = &mut stashes[seat.index()];
        match treat_of(category) {
            Some(treat) => stash.add(Reward { treat, amount: more }),
            None => stash.oops += more,
        }
        standings(self.rules, &stashes)[seat.index()].points(category)
    }

    /// What taking a reward would add.
    fn worth(&self, reward: Reward) -> String {
        let category = reward.treat.into();
        let amount = reward.amount;
        match (reward.treat, self.reader) {
            (Treat::Nuts, _) => format!("{reward}: {}.", points(amount * self.rules.nut)),
            (Treat::Bugs, _) => format!("{reward}: {}.", self.bug_range(amount)),
            (Treat::Berries, None) => format!("{reward}, which score in sets."),
            (Treat::Flowers, None) => format!("{reward}, for the race on the flower track."),
            (treat, Some(seat)) => {
                let gain = i64::from(self.score_with(seat, category, amount))
                    - i64::from(self.score_with(seat, category, 0));
                let now =
                    if gain == 0 { "no points yet".into() } else { format!("{gain:+} for you") };
                let caveat =
                    if treat == Treat::Flowers && gain != 0 { " as the track stands" } else { "" };
                format!("{reward}: {now}{caveat}.{}", self.next_step(seat, category, amount))
            }
        }
    }

    /// What a seat holds of a category, and what that is worth.
    fn holding(&self, seat: Seat, category: Category) -> String {
        let count = category.count(&self.stashes[seat.index()]);
        let worth = match category {
            Category::Bugs => self.bug_range(count),
            _ => points(self.score_with(seat, category, 0)),
        };
        format!("{count} {}: {worth}.{}", noun(category, count), self.next_step(seat, category, 0))
    }

    fn bug_range(&self, bugs: u32) -> String {
        let [low, high] =
            [u32::min, u32::max].map(|pick| bugs * pick(self.rules.ladybug, self.rules.dark_bug));
        if low == high { points(low) } else { format!("{low} to {high} points") }
    }

    /// " 2 more berries make 15.", for a seat that is first given `given` of them.
    fn next_step(&self, seat: Seat, category: Category, given: u32) -> String {
        let count = category.count(&self.stashes[seat.index()]) + given;
        let mut steps: Vec<u32> = match category {
            Category::Nuts | Category::Bugs => Vec::new(),
            Category::Berries => {
                let sets = &self.rules.berry_sets;
                (1..=sets.last().map_or(0, |set| set.berries))
                    .filter(|more| berry_points(sets, count + more) > berry_points(sets, count))
                    .take(1)
                    .collect()
            }
            Category::Oops | Category::Flowers => {
                let rivals = self.stashes.iter().map(|rival| category.count(rival));
                rivals.filter_map(|rival| rival.checked_sub(count)).chain([1]).collect()
            }
        };
        steps.sort_unstable();
        let now = self.score_with(seat, category, given);
        let score_after = |more| self.score_with(seat, category, given + more);
        let Some(more) = steps.into_iter().find(|&more| score_after(more) > now) else {
            return String::new();
        };
        let opening = if given > 0 { "After that, " } else { "" };
        let verb = if more == 1 { "makes" } else { "make" };
        format!(" {opening}{more} more {} {verb} {}.", noun(category, more), score_after(more))
    }
}

fn treat_of(category: Category) -> Option<Treat> {
    Treat::ALL.into_iter().find(|&treat| Category::from(treat) == category)
}

fn noun(category: Category, count: u32) -> &'static str {
    treat_of(category).map_or("Oops", |treat| treat.noun(count))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tests::berries;
    use crate::rules::tests::bugs;
    use crate::rules::tests::flowers;
    use crate::rules::tests::nuts;

    fn explainer(rules: &Rules) -> Explainer<'_> {
        let stashes = [vec![berries(3), flowers(1)], vec![flowers(4)], vec![flowers(2)]];
        Explainer {
            rules,
            stashes: stashes.map(Stash::from_iter).into(),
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
            Category::ALL.map(|category| explainer(&Rules::default()).holding(Seat(0), category)),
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
            [nuts(1), bugs(2), berries(1), berries(4), flowers(3)]
                .map(|reward| explainer(&Rules::default()).worth(reward)),
            [
                "1 nut: 1 point.",
                "2 bugs: 2 to 6 points.",
                "1 berry: no points yet. After that, 1 more berry makes 15.",
                "4 berries: +13 for you. After that, 3 more berries make 27.",
                "3 flowers: +15 for you as the track stands.",
            ]
        );
    }
}
