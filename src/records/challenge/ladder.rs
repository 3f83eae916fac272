//! The ladder: short set games that climb from easy bots to a table of experts.

use std::sync::LazyLock;

use super::ladder_file::{self, Goal, Rung};
use crate::bots::give_own_colours;
use crate::records::history::{Career, GameSummary};
use crate::rules::{Mode, Player, Record, Rules, Setup, Treat};

/// So that nobody is held up for good by one rung.
const OPEN_AT_ONCE: usize = 2;
pub const STAR_LEADS: [i64; 2] = [5, 12];
pub const MOST_STARS: usize = 1 + STAR_LEADS.len();

/// From the bottom.
pub static RUNGS: LazyLock<Vec<Rung>> = LazyLock::new(|| {
    ladder_file::parse("ladder.ron", include_bytes!("../../../assets/ladder.ron"))
        .expect("a test climbs the ladder")
});

/// The player's progress on one rung.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RungStatus {
    Locked,
    Open { tries: usize },
    Cleared,
}

/// The index of the rung that a game is on.
pub fn rung_of(mode: Option<&Mode>) -> Option<usize> {
    let Mode::Ladder(id) = mode? else { return None };
    RUNGS.iter().position(|rung| rung.ids().any(|own| own == id))
}

/// On each rung.
pub fn standings(career: Option<&Career>) -> Vec<RungStatus> {
    let mut open = 0;
    let standing = |rung: &Rung| {
        let tries = Vec::from_iter(rung.ids().filter_map(|id| career?.rungs.get(id)).flatten());
        if tries.iter().any(|(game, seat)| rung.is_cleared(&game.summary, *seat)) {
            return RungStatus::Cleared;
        }
        open += 1;
        if open <= OPEN_AT_ONCE {
            RungStatus::Open { tries: tries.len() }
        } else {
            RungStatus::Locked
        }
    };
    RUNGS.iter().map(standing).collect()
}

/// The best that a career has done on a rung, from 0 to [`MOST_STARS`].
pub fn stars(career: Option<&Career>, rung: &Rung) -> usize {
    let tries = rung.ids().filter_map(|id| career?.rungs.get(id)).flatten();
    tries.map(|(game, seat)| rung.stars(&game.summary, *seat)).max().unwrap_or(0)
}

impl Rung {
    pub fn table(&self, name: &str) -> Vec<Player> {
        let mut players = super::table(name, &self.rivals);
        give_own_colours(&mut players);
        players
    }

    /// One for clearing it, and one more for each of the [`STAR_LEADS`] that the game was won by.
    pub fn stars(&self, game: &GameSummary, seat: usize) -> usize {
        let leads = STAR_LEADS.iter().filter(|&&lead| game.lead(seat) >= lead).count();
        if self.is_cleared(game, seat) { 1 + leads } else { 0 }
    }

    pub fn record(&self, name: &str, seed: u64) -> Record {
        let players = self.table(name);
        let setup = Setup::deal(self.deck.clone(), players.len(), self.deal).with_talk(self.talk);
        let mut record = Record::unplayed(setup, players, seed);
        record.mode = Some(Mode::Ladder(self.id.clone()));
        record
    }

    pub fn is_cleared(&self, game: &GameSummary, seat: usize) -> bool {
        self.goals_in(game.mode.as_ref()).iter().all(|goal| goal.is_met(game, seat))
    }

    /// The goals that a game on this rung was begun with.
    pub fn goals_in(&self, mode: Option<&Mode>) -> &[Goal] {
        match (&self.replaced, mode) {
            (Some(replaced), Some(Mode::Ladder(id))) if replaced.id == *id => &replaced.goals,
            _ => &self.goals,
        }
    }

    fn ids(&self) -> impl Iterator<Item = &String> {
        self.replaced.iter().map(|replaced| &replaced.id).chain([&self.id])
    }

    /// Its goals in a sentence, with no full stop. `mode` is that of a game in play, if there is one.
    pub fn task(&self, mode: Option<&Mode>) -> String {
        let task =
            self.goals_in(mode).iter().map(|goal| goal.words()).collect::<Vec<_>>().join(", and ");
        task[..1].to_uppercase() + &task[1..]
    }
}

impl Goal {
    pub fn is_met(self, game: &GameSummary, seat: usize) -> bool {
        let own = &game.seats[seat];
        match self {
            Self::Win => own.has_won,
            Self::WinBy(points) => game.lead(seat) >= points.into(),
            Self::Place(place) => game.place(seat) <= place as usize,
            Self::Most(what) => {
                own.count(what) > 0
                    && game.seats.iter().all(|rival| rival.count(what) <= own.count(what))
            }
            Self::AtLeast(what, count) => own.count(what) >= count,
            Self::AtMost(what, count) => own.count(what) <= count,
            Self::Deals(count) => own.deals >= count,
            Self::KeepWord(count) => {
                own.promises.kept >= count && own.promises.kept == own.promises.made
            }
        }
    }

    pub fn words(self) -> String {
        let rules = Rules::default();
        let plural = |what: Treat| &rules[what].many;
        match self {
            Self::Win => "win".into(),
            Self::WinBy(points) => format!("win by {points} points or more"),
            Self::Place(place) => format!("finish in the top {place}"),
            Self::Most(what) => format!("have the most {}", plural(what)),
            Self::AtLeast(what, count) => format!("gather {count} {} or more", plural(what)),
            Self::AtMost(what, count) => format!("get {count} {} at most", plural(what)),
            Self::Deals(count) => format!("make {count} deals"),
            Self::KeepWord(count) => format!("make {count} promises with none broken"),
        }
    }
}
