//! All the games of one name. Practice counts for nothing, and neither does a bot of that name.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use jiff::civil::Date;

use super::{GameFile, SeatSummary};
use crate::bots::Level;
use crate::rules::{Character, Colour, Hat, Mode, Treat};
use crate::text::names::name_key;

const BEST_SCORES: usize = 5;

/// How often something happened, out of how many tries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Count {
    pub hits: u64,
    pub tries: u64,
}

/// A game, and the player's seat in it.
pub type PlayedSeat = (Arc<GameFile>, usize);

/// One player's statistics over all their finished games.
#[derive(Clone, Debug)]
pub struct Career {
    /// As it was last written, and the colour that it last wore.
    pub name: String,
    pub colour: Colour,
    /// A shared win counts in full.
    pub wins: Count,
    /// By the toughest bot at the table, and by the number of seats.
    pub wins_by_table: BTreeMap<(Option<Level>, usize), Count>,
    pub best: Vec<PlayedSeat>,
    pub hats: BTreeSet<Hat>,
    /// How often it finished above each character.
    pub against: BTreeMap<Character, Count>,
    pub promises_kept: Count,
    pub faces: [u64; 6],
    pub roll_offs_won: Count,
    pub ladybugs: Count,
    /// The first try at each day's tree.
    pub dailies: BTreeMap<Date, PlayedSeat>,
    /// Every try at each rung, by its id.
    pub rungs: HashMap<String, Vec<PlayedSeat>>,
}

impl Count {
    fn add(&mut self, hits: impl Into<u64>, tries: u32) {
        self.hits += hits.into();
        self.tries += u64::from(tries);
    }

    /// Where the hits fall about 19 times in 20, if each try has this chance.
    pub fn usual_range(self, chance: f64) -> [u64; 2] {
        let tries = self.tries as f64;
        let reach = 1.96 * (tries * chance * (1.0 - chance)).sqrt();
        [-reach, reach].map(|reach| (tries * chance + reach).round().clamp(0.0, tries) as u64)
    }
}

impl Career {
    /// From games that are in order, the latest first.
    pub(super) fn all(games: &[Arc<GameFile>]) -> Vec<Self> {
        let mut careers: BTreeMap<String, Self> = BTreeMap::new();
        let counts = |game: &&Arc<GameFile>| {
            game.summary.is_finished && game.summary.mode != Some(Mode::Practice)
        };
        for game in games.iter().filter(counts) {
            let seats = game.summary.seats.iter().enumerate();
            // An old or edited record may seat one name twice. The first of them stands for it.
            let mut counted = HashSet::new();
            for (seat, player) in seats.filter(|(_, player)| player.is_human) {
                let key = name_key(&player.name);
                if counted.insert(key.clone()) {
                    careers.entry(key).or_insert_with(|| Self::new(player)).add(game, seat);
                }
            }
        }
        let mut careers: Vec<Self> = careers.into_values().collect();
        careers.sort_by_key(|career| std::cmp::Reverse(career.wins.tries));
        careers
    }

    /// The days in a row with a daily tree finished. Today's is not missed until the day is over.
    pub fn streak(&self, today: Date) -> usize {
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        let is_played = |day: &Date| self.dailies.contains_key(day);
        days.skip(usize::from(!is_played(&today))).take_while(is_played).count()
    }

    pub fn longest_streak(&self) -> usize {
        let days: Vec<Date> = self.dailies.keys().copied().collect();
        let runs = days.chunk_by(|day, next| day.tomorrow().is_ok_and(|morrow| morrow == *next));
        runs.map(<[Date]>::len).max().unwrap_or(0)
    }

    fn new(player: &SeatSummary) -> Self {
        Self {
            name: player.name.clone(),
            colour: player.colour,
            wins: Count::default(),
            wins_by_table: BTreeMap::new(),
            best: Vec::new(),
            hats: BTreeSet::new(),
            against: BTreeMap::new(),
            promises_kept: Count::default(),
            faces: [0; 6],
            roll_offs_won: Count::default(),
            ladybugs: Count::default(),
            dailies: BTreeMap::new(),
            rungs: HashMap::new(),
        }
    }

    fn add(&mut self, game: &Arc<GameFile>, seat: usize) {
        let summary = &game.summary;
        let own = &summary.seats[seat];
        let table = (summary.toughest_bot, summary.seats.len());
        self.wins.add(own.has_won, 1);
        self.wins_by_table.entry(table).or_default().add(own.has_won, 1);
        self.hats.extend(&own.hats);
        for rival in &summary.seats {
            if let Some(character) = rival.character {
                self.against.entry(character).or_default().add(own.total > rival.total, 1);
            }
        }
        self.promises_kept.add(own.promises.kept, own.promises.made);
        self.roll_offs_won.add(own.roll_offs_won, own.roll_offs);
        self.ladybugs.add(own.ladybugs, own.count(Treat::BUGS));
        self.faces.iter_mut().zip(own.faces).for_each(|(sum, more)| *sum += u64::from(more));
        let place =
            self.best.partition_point(|(game, seat)| game.summary.seats[*seat].total >= own.total);
        self.best.insert(place, (game.clone(), seat));
        self.best.truncate(BEST_SCORES);
        match &summary.mode {
            Some(Mode::Daily(day)) => {
                self.dailies.insert(*day, (game.clone(), seat));
            }
            Some(Mode::Ladder(rung)) => {
                self.rungs.entry(rung.clone()).or_default().push((game.clone(), seat))
            }
            Some(Mode::Practice) | None => {}
        }
    }
}
