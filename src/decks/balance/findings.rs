//! What a modder should look at. A finding needs its whole interval past the line, so that chance
//! alone seldom raises one.

use super::{DEFAULT_GAMES, Estimate, LocationTally, Mean, Report, TableTally};
use crate::rules::{Deck, LocationId, Reward, Tier, Treat, descriptions};

pub const NO_FINDINGS: &str =
    "No location is far too poor or too rich, and no treat decides most games.";

/// A mean of fewer values has no interval to trust, so nothing is judged by it.
pub const LEAST_SAMPLES: u64 = 30;
/// In visitors, where 1 is usual. Some come to any location for an Oops, so a poor one is dead sooner.
const DEAD_BELOW: f64 = 0.04;
const POOR_AND_DEAD_BELOW: f64 = 0.5;
/// A prize, as a multiple of the middling one of its colour.
const POOR_BELOW: f64 = 0.35;
const DOMINANT_ABOVE: f64 = 2.5;
/// In visitors. So many block each other so often that the prize is too seldom won to be sure of.
const MOBBED_ABOVE: f64 = 2.2;
/// The suggested prize of a location that needs company, as a multiple of the middling one.
const COMPANY_BONUS: f64 = 1.3;
const DECISIVE_ABOVE: f64 = 0.55;
/// As a share of games. No deck that we ship ties in one game of ten.
const TIED_ABOVE: f64 = 0.5;

/// A fault in a deck's balance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finding {
    /// A location that hardly anybody picks.
    Dead(Outlier),
    /// A location that is too rich.
    Dominant(Outlier),
    /// A treat that decides too many games, with the share that it decides at the worst table size.
    Decisive(Treat, f64),
    /// Too many games end in a tie, with their share at the worst table size.
    Tied(f64),
    /// A colour whose middling location pays nothing, so that none of its others can be weighed.
    Worthless(Tier),
}

/// A location that is out of line with the others of its colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outlier {
    pub place: LocationId,
    /// The mean number, where 1 is usual.
    pub visitors: f64,
    /// The points that it pays a visitor who gets no Oops, if any ever did.
    pub prize: Option<f64>,
    /// What it would pay by its card, for when it never has.
    pub offer: f64,
    /// The prize of the middling location of its colour.
    pub usual_prize: f64,
}

/// What a report can say of its deck as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Findings,
    /// Nothing is found, but the games are too few to have found it.
    TooEarly,
    Clear,
}

impl Report {
    /// Finding nothing is an all-clear only once every location has been judged, over enough games.
    pub fn verdict(&self) -> Verdict {
        if !self.findings().is_empty() {
            Verdict::Findings
        } else if self.games() < DEFAULT_GAMES || self.unjudged() > 0 {
            Verdict::TooEarly
        } else {
            Verdict::Clear
        }
    }

    /// The gravest first.
    pub fn findings(&self) -> Vec<Finding> {
        let tied =
            self.worst_share(TIED_ABOVE, |table| table.margins.share(0..1)).map(Finding::Tied);
        let decisive = self.deck.rules.scoring_order().filter_map(|treat| {
            let share = self.worst_share(DECISIVE_ABOVE, |table| table.decided_by[treat.index()]);
            share.map(|share| Finding::Decisive(treat, share))
        });
        let judged = self.judged();
        let usual = Tier::ALL.map(|tier| {
            let mut prizes: Vec<f64> = judged
                .iter()
                .filter(|(place, ..)| place.tier == tier)
                .filter_map(|&(.., prize)| Some(prize?.mean))
                .collect();
            prizes.sort_by(f64::total_cmp);
            prizes.get(prizes.len() / 2).copied().unwrap_or(0.0)
        });
        let is_judged = |tier| judged.iter().any(|(place, ..)| place.tier == tier);
        let worthless =
            Tier::ALL.into_iter().filter(|&tier| is_judged(tier) && usual[tier as usize] <= 0.0);
        let worthless = Vec::from_iter(worthless.map(Finding::Worthless));
        let tallies = self.locations();
        let mut dominant = Vec::new();
        let mut dead = Vec::new();
        for (place, visitors, prize) in judged {
            let usual = usual[place.tier as usize];
            let is_poor = prize.is_none_or(|prize| prize.ci95[1] < POOR_BELOW * usual);
            let dead_below = if is_poor { POOR_AND_DEAD_BELOW } else { DEAD_BELOW };
            let outlier = Outlier {
                place,
                visitors: visitors.mean,
                prize: prize.map(|prize| prize.mean),
                offer: tallies[&place].offer.estimate().map_or(0.0, |offer| offer.mean),
                usual_prize: usual,
            };
            let room = self.deck.location(place).room();
            if visitors.ci95[1] < dead_below {
                dead.push(Finding::Dead(outlier));
            } else if usual > 0.0 && is_dominant(visitors, prize, usual, room) {
                dominant.push(Finding::Dominant(outlier));
            }
        }
        worthless.into_iter().chain(tied).chain(decisive).chain(dominant).chain(dead).collect()
    }

    /// The largest share of games at any table size, if it is surely above `line`. It goes by table
    /// size, since a small table may block each other until nobody scores a treat.
    fn worst_share(&self, line: f64, share: impl Fn(&TableTally) -> Mean) -> Option<f64> {
        let shares = self.tables.values().map(share).filter(|share| share.count >= LEAST_SAMPLES);
        let worst = shares.filter_map(Mean::estimate).max_by(|a, b| a.mean.total_cmp(&b.mean))?;
        (worst.ci95[0] > line).then_some(worst.mean)
    }

    /// How many of the locations that can be dealt have been in play too seldom to judge.
    pub fn unjudged(&self) -> usize {
        let dealt = Tier::ALL.into_iter().filter(|&tier| self.deck.rules.branches[tier] > 0);
        3 * dealt.map(|tier| self.deck.cards[tier].len()).sum::<usize>() - self.judged().len()
    }

    /// Each with its visitors and its prize.
    fn judged(&self) -> Vec<(LocationId, Estimate, Option<Estimate>)> {
        let row = |(place, LocationTally { visitors, prize, .. })| {
            let visitors = visitors.estimate().filter(|_| visitors.count >= LEAST_SAMPLES)?;
            Some((place, visitors, prize.estimate()))
        };
        self.locations().into_iter().filter_map(row).collect()
    }
}

fn is_dominant(visitors: Estimate, prize: Option<Estimate>, usual: f64, room: usize) -> bool {
    if visitors.ci95[0] > MOBBED_ABOVE + room.saturating_sub(2) as f64 {
        prize.is_none_or(|prize| prize.mean > DOMINANT_ABOVE * usual)
    } else {
        prize.is_some_and(|prize| prize.ci95[0] > DOMINANT_ABOVE * usual)
    }
}

impl Finding {
    pub fn place(self) -> Option<LocationId> {
        match self {
            Self::Dead(outlier) | Self::Dominant(outlier) => Some(outlier.place),
            Self::Decisive(..) | Self::Tied(_) | Self::Worthless(_) => None,
        }
    }

    pub fn words(self, deck: &Deck) -> String {
        match self {
            Self::Dead(outlier) => {
                let advice = outlier.advice(deck, "Make it richer.");
                format!("Hardly anybody picks {}. {advice}", outlier.words(deck))
            }
            Self::Dominant(outlier) => {
                let advice = outlier.advice(deck, "Make it poorer.");
                format!("Nothing can compete with {}. {advice}", outlier.words(deck))
            }
            Self::Decisive(treat, share) => format!(
                "{} decide up to {:.0}% of games. Lower what they score by about {:.0}%, or raise the rest.",
                deck.rules[treat].title(),
                100.0 * share,
                // To the nearest ten, what would bring it to two games in five if it fell in step.
                10.0 * (10.0 * (1.0 - 0.4 / share)).round()
            ),
            Self::Tied(share) => format!(
                "Up to {:.0}% of games end in a tie. Make the treats score more, or differ more.",
                100.0 * share
            ),
            Self::Worthless(tier) => format!(
                "Most locations on the {tier} cards pay no points at all. Give their treats a score in the rules."
            ),
        }
    }
}

impl Outlier {
    /// Which location it is, and its figures as the page of locations shows them.
    fn words(self, deck: &Deck) -> String {
        let Self { place, visitors, prize, usual_prize, .. } = self;
        let name = deck.cards[place.tier][place.card].heading.name.as_ref();
        let name = name.map_or(String::new(), |name| format!(", “{}”", name));
        let pay = match prize {
            Some(prize) => {
                format!("gives {prize:.1} points if paid, where {usual_prize:.1} is usual")
            }
            None => "has never paid anybody".into(),
        };
        format!("{place}{name}: it draws {visitors:.2} squirrels where 1 is usual, and {pay}")
    }

    /// The amounts that would bring its prize to the usual one, where scaling them can do that.
    fn advice(self, deck: &Deck, otherwise: &str) -> String {
        let location = deck.location(self.place);
        // One that needs company must beat the usual prize, to be worth the risk of going alone.
        let aim = self.usual_prize * if location.needs_company() { COMPANY_BONUS } else { 1.0 };
        let prize = Some(self.prize.unwrap_or(self.offer)).filter(|&prize| prize > 0.0);
        let factor = prize.map(|prize| aim / prize);
        let scaled = |reward: Reward| match factor {
            Some(factor) if !reward.is_harmful(&deck.rules) => Reward {
                amount: (f64::from(reward.amount) * factor).round().clamp(1.0, 99.0) as u32,
                ..reward
            },
            _ => reward,
        };
        let rewards = Vec::from_iter(location.rewards.iter().copied().map(scaled));
        let is_richer = factor.is_some_and(|factor| factor > 1.0);
        if rewards == location.rewards || is_richer != (self.visitors < 1.0) {
            return otherwise.into();
        }
        format!("{otherwise} Try {}.", descriptions::rewards(rewards, &deck.rules))
    }
}
