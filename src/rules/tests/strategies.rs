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

/// What a deck's cards may be made of.
#[derive(Clone, Copy, Debug)]
struct Parts {
    is_modded: bool,
    treats: usize,
}

fn reward(Parts { is_modded, treats }: Parts) -> impl Strategy<Value = Reward> {
    // Small amounts make ties and even co-ops common.
    let amount = prop_oneof![4 => 1..=3u32, 1 => 1..=99u32];
    let (treats, actions) = if is_modded { (treats, 4) } else { (Treat::OOPS.index(), 1) };
    (0..treats as u8, 0..actions, amount).prop_map(|(treat, action, amount)| {
        let gain = Reward::gain(Treat(treat), amount);
        match action {
            2 if gain.treat != Treat::OOPS => lose(gain),
            3 if gain.treat != Treat::OOPS => steal(gain),
            _ => gain,
        }
    })
}

fn location(parts: Parts) -> impl Strategy<Value = Location> {
    use LocationKind::{Double, Open, Shared, Single, Team};
    let kinds = [Single, Double, Shared(3), Shared(4), Shared(6), Team(2), Team(3), Team(6), Open];
    let (kinds, least) = if parts.is_modded { (&kinds[..], 0) } else { (&kinds[..2], 1) };
    let side = || vec(reward(parts), 1..=3);
    prop_oneof![
        3 => (select(kinds.to_vec()), vec(reward(parts), least..=6))
            .prop_map(|(kind, rewards)| Location { kind, rewards }),
        1 => (side(), side()).prop_map(|(first, second)| Location::coop(&first, &second)),
    ]
}

fn card(parts: Parts) -> impl Strategy<Value = Card> {
    let given = || {
        let unstolen = |it: Reward| if it.action == Action::Steal { lose(it) } else { it };
        vec(reward(parts).prop_map(unstolen), 1..=3)
    };
    let event = prop_oneof![
        given().prop_map(CardEvent::Everyone),
        given().prop_map(CardEvent::OnOops),
        Just(CardEvent::NoTalk),
    ];
    let added = (option::weighted(0.2, name()), option::weighted(0.4, event), 1..=2u8);
    (option::weighted(0.2, name()), added, prop::array::uniform3(location(parts))).prop_map(
        move |(name, added, locations)| {
            let (text, event, copies) = if parts.is_modded { added } else { (None, None, 1) };
            Card { heading: CardHeading { name, text, picture: None, event }, copies, locations }
        },
    )
}

/// Text with the characters that a careless writer would fail to escape.
pub fn name() -> impl Strategy<Value = String> {
    "[A-Zé][a-zA-Z \"'\\\\/<>&#(),:“”Жλ🐿]{0,18}[a-z]"
}

fn sets() -> impl Strategy<Value = Scoring> {
    let set = |(size, points)| Set { size, points };
    let sets = prop::collection::btree_map(1..=12u32, 0..=999, 1..=4);
    sets.prop_map(move |sets| Scoring::Sets(sets.into_iter().map(set).collect()))
}

fn prizes(least: i32) -> impl Strategy<Value = Scoring> {
    vec(least..=999, 0..=6).prop_map(Scoring::Most)
}

fn rules(is_modded: bool) -> impl Strategy<Value = Rules> {
    let branches =
        [0..=4usize, 0..=2, 0..=2].prop_filter("a tree has a branch", |counts| counts != &[0; 3]);
    let (least, most_own) = if is_modded { (-99, MOST_OWN_TREATS) } else { (0, 0) };
    let scoring = prop_oneof![(-99..=999).prop_map(Scoring::Each), sets(), prizes(least)];
    let own = vec((scoring, option::of(name()), option::of(select(Symbol::ALL))), 0..=most_own);
    let published = (prizes(least), prizes(least), sets(), [0..=999, 0..=999, 0..=999]);
    (branches, published, own, any::<bool>()).prop_map(
        |(branches, published, own, ties_skip_places)| {
            let mut rules =
                Rules { branches: ByTier(branches), ties_skip_places, ..Rules::default() };
            let (oops, flowers, berries, [nut, ladybug, dark]) = published;
            let scorings = [
                oops,
                flowers,
                berries,
                Scoring::Each(nut),
                Scoring::Flipped(Faces { ladybug, dark }),
            ];
            for (treat, scoring) in Treat::PUBLISHED.into_iter().zip(scorings) {
                rules[treat].scoring = scoring;
            }
            // The last is a word of RON's too.
            for (word, (scoring, many, symbol)) in
                ["Cones", "snow", "X", "Some"].into_iter().zip(own)
            {
                let (many, icon) = (many.unwrap_or(word.into()), symbol.map(Icon::BuiltIn));
                rules.treats.push(TreatRules { many, icon, ..TreatRules::new(word, scoring) });
            }
            rules
        },
    )
}

/// Of format 1 as often as of format 2.
pub fn deck() -> impl Strategy<Value = Deck> {
    any::<bool>().prop_flat_map(|is_modded| (Just(is_modded), rules(is_modded))).prop_flat_map(
        |(is_modded, rules)| {
            let parts = Parts { is_modded, treats: rules.treats.len() };
            let cards =
                rules.branches.0.map(|branches| vec(card(parts), 2 * branches..2 * branches + 3));
            (name(), option::of(name()), option::of("[a-z]{1,9}\n[A-Z]{1,9}"), cards).prop_map(
                move |(name, author, about, cards)| Deck {
                    author,
                    about,
                    ..Deck::new(name, rules.clone(), ByTier(cards))
                },
            )
        },
    )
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
