//! Random decks and games for property tests.

use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;

/// Seeded, so that a failure repeats.
pub fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn rewards(most: usize) -> impl Strategy<Value = Vec<Reward>> {
    // Small amounts make ties and even co-ops common.
    let amount = prop_oneof![4 => 1..=3u32, 1 => 1..=99u32];
    vec(
        (select(&Treat::ALL[..]), amount).prop_map(|(treat, amount)| reward(treat, amount)),
        1..=most,
    )
}

fn card() -> impl Strategy<Value = Card> {
    let location = prop_oneof![
        rewards(6).prop_map(Location::single),
        rewards(6).prop_map(Location::double),
        (rewards(3), rewards(3)).prop_map(|(first, second)| Location::coop(&first, &second)),
    ];
    (option::weighted(0.2, name()), prop::array::uniform3(location))
        .prop_map(|(name, locations)| Card { name, locations })
}

/// Text with the characters that a careless writer would fail to escape.
pub fn name() -> impl Strategy<Value = String> {
    "[A-Zé][a-zA-Z \"'\\\\/<>&#(),:“”Жλ🐿]{0,18}[a-z]"
}

fn rules() -> impl Strategy<Value = Rules> {
    let branches =
        [0..=4usize, 0..=2, 0..=2].prop_filter("a tree has a branch", |counts| counts != &[0; 3]);
    let prizes = || vec(0..=999u32, 0..=6);
    let sets = prop::collection::btree_map(1..=12u32, 0..=999u32, 1..=4);
    (branches, prizes(), prizes(), sets, [0..=999u32, 0..=999, 0..=999], any::<bool>()).prop_map(
        |(
            branches,
            oops_prizes,
            flower_prizes,
            sets,
            [nut, ladybug, dark_bug],
            ties_skip_places,
        )| Rules {
            branches: ByTier(branches),
            oops_prizes,
            flower_prizes,
            berry_sets: sets
                .into_iter()
                .map(|(berries, points)| BerrySet { berries, points })
                .collect(),
            nut,
            ladybug,
            dark_bug,
            ties_skip_places,
        },
    )
}

pub fn deck() -> impl Strategy<Value = Deck> {
    rules().prop_flat_map(|rules| {
        let cards = rules.branches.0.map(|branches| vec(card(), 2 * branches..2 * branches + 3));
        (name(), option::of(name()), option::of("[a-z]{1,9}\n[A-Z]{1,9}"), cards).prop_map(
            move |(name, author, about, cards)| Deck {
                name,
                author,
                about,
                rules: rules.clone(),
                cards: ByTier(cards),
            },
        )
    })
}

/// A dealt game at 3 to 6 seats, with either kind of talk or none, and its seed.
pub fn game() -> impl Strategy<Value = (Game, u64)> {
    (deck(), SEAT_COUNTS, any::<u64>(), any::<[bool; 2]>()).prop_map(
        |(deck, seats, seed, [talk, last_word])| {
            (Game::new(Arc::new(Setup { talk, last_word, ..Setup::deal(deck, seats, seed) })), seed)
        },
    )
}

/// Plays at random to the end, and returns each command with the game as it stood before it.
pub fn play_out(game: &mut Game, seed: u64) -> Vec<(Game, Command)> {
    let mut chance = Chance::new(seed, RandomStream::Series(0));
    let mut steps = Vec::new();
    while game.awaiting() != Awaiting::Nothing {
        assert!(steps.len() < 1000, "the game never ends");
        let mut legal: Vec<Command> = match game.awaiting() {
            Awaiting::Remark { seat } => {
                let view = game.view(seat);
                let shared = view.spots().filter(|&spot| view.location(spot).room() > 1);
                let invitations = shared.flat_map(|spot| {
                    game.talk.invitees(seat).map(move |invitee| Remark::Invite { invitee, spot })
                });
                let remarks =
                    view.spots().map(Remark::Claim).chain(invitations).chain([Remark::Quiet]);
                remarks.map(|remark| Command::Say { seat, remark }).collect()
            }
            Awaiting::Answer(Invitation { invitee: seat, .. }) => {
                [Remark::Accept, Remark::Decline].map(|remark| Command::Say { seat, remark }).into()
            }
            Awaiting::LastWord { seat, .. } => game
                .talk
                .last_word_options(seat)
                .map(|remark| Command::Say { seat, remark })
                .collect(),
            Awaiting::Picks => (game.seats().filter(|&seat| game.pick_of(seat).is_none()))
                .flat_map(|seat| {
                    Spot::first(game.setup().seats).map(move |spot| Command::Pick { seat, spot })
                })
                .collect(),
            Awaiting::Take { seat, left, .. } => {
                left.iter().map(|slot| Command::Take { seat, slot }).collect()
            }
            Awaiting::Side { seat, .. } => {
                Side::first(2).map(|side| Command::Side { seat, side }).collect()
            }
            _ => game.chance_command(seed).into_iter().collect(),
        };
        let command = legal.swap_remove(chance.below(legal.len()));
        steps.push((game.clone(), command));
        apply(game, command);
    }
    steps
}
