//! What each thing on the table is, and what it is worth to this player now.

use super::context::HudContext;
use super::tooltip::Explanation;
use crate::desktop::game::topic::Topic;
use crate::media::art::tokens::{self, promise_mark};
use crate::media::art::{Drawing, heading};
use crate::records::worth::Worth;
use crate::rules::descriptions::{self, points};
use crate::rules::{CardHeading, Location, Player, Promises, Rules, Seat, Side, Treat, standings};

/// The writer of explanations, for the game as far as it is shown.
pub struct Explainer<'a> {
    rules: &'a Rules,
    treats: &'a [Treat],
    /// Its reader is the person whose choice it is, or the only one at the table.
    worth: Worth<'a>,
    headings: &'a [CardHeading],
    locations: &'a [Location],
    players: &'a [Player],
    promises: Vec<Promises>,
    round: usize,
}

impl<'a> Explainer<'a> {
    pub fn new(HudContext { prompt, view, progress, .. }: &'a HudContext) -> Self {
        let seats = Seat::first(view.players.len());
        Self {
            rules: &view.public.rules,
            treats: &view.public.treats,
            worth: Worth {
                rules: &view.public.rules,
                stashes: progress.stashes(view),
                players: &view.players,
                reader: prompt.step.seat().or(view.lone_player()),
            },
            headings: &view.branches[progress.round].headings,
            locations: &view.branches[progress.round].locations,
            players: &view.players,
            promises: seats.map(|seat| Promises::of(seat, progress.shown(view))).collect(),
            round: progress.round,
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
                        note = note.line(self.icon(reward.treat), format!("{label}{}", self.worth.of_reward(reward)));
                    }
                }
                note
            }
            Topic::Reward(spot, slot) => {
                let Some(&reward) = self.locations[spot.index()].rewards.get(slot.index()) else {
                    return self.explain(Topic::Location(spot));
                };
                let note = descriptions::action(reward.action).into_iter().fold(self.about(reward.treat), |note, rule| note.line(None, rule));
                if self.worth.reader.is_some() { note.line(self.icon(reward.treat), self.worth.of_reward(reward)) } else { note }
            }
            Topic::Track(treat) => match self.worth.reader {
                Some(seat) => self.about(treat).line(self.icon(treat), format!("You have {}", self.worth.of_holding(seat, treat))),
                None => self.about(treat),
            },
            Topic::Pile(seat, treat) => {
                let has = format!("{} has {}", self.players[seat.index()].name, self.worth.of_holding(seat, treat));
                self.about(treat).line(self.icon(treat), has)
            }
            Topic::Cards => self.cards(),
            Topic::Seat(seat) => {
                let total = standings(self.rules, &self.worth.stashes)[seat.index()].total();
                let note = self.introduce(seat).line(None, format!("{} if the game ended now.", points(total)));
                self.treats.iter().fold(note, |note, &treat| {
                    note.line(self.icon(treat), self.worth.of_holding(seat, treat))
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
}
