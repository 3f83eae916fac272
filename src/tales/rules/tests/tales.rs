//! The tales and the lists that we ship.

use std::collections::BTreeSet;

use super::*;
use crate::storage::LibraryItem;
use crate::tales::WOODLAND;
use crate::tales::simulator::orders::orders;
use crate::tales::simulator::party::PlayStyle;
use crate::tales::simulator::runs::RunTotals;

/// `tale simulate` plays 2,000.
const RUNS: u64 = 400;

fn built_in() -> impl Iterator<Item = Arc<Tale>> {
    Tale::BUILT_IN.iter().map(|tale| Tale::FILE.parse(tale.file, tale.bytes).unwrap().into())
}

#[test]
fn planning_pays_no_repeated_move_does_and_every_ending_can_happen() {
    for tale in built_in() {
        let mut endings = BTreeSet::new();
        for (beasts, style) in
            PARTY_SIZES.flat_map(|beasts| PlayStyle::USUAL.map(|it| (beasts, it)))
        {
            let totals = RunTotals::of(&tale, beasts, style, RUNS, 2026);
            let allowed = if style == PlayStyle::Planner { 0.7..=1.0 } else { 0.0..=0.35 };
            let good = totals.good();
            assert!(allowed.contains(&good), "{}: {beasts} {style:?} beasts: {good}", tale.name);
            assert_eq!(totals.unfinished(), 0.0);
            endings.extend(totals.endings.into_keys());
        }
        // The best ending is rare.
        endings.extend(RunTotals::of(&tale, 3, PlayStyle::Planner, 2000, 2026).endings.into_keys());
        assert_eq!(endings, Ending::all().collect(), "{}", tale.name);
    }
}

#[test]
fn taking_the_first_answer_does_badly_even_with_the_cheapest_listed_first() {
    for tale in built_in().flat_map(|tale| orders(&tale, 2, 2026)) {
        for (beasts, style) in PARTY_SIZES.zip([PlayStyle::First, PlayStyle::Hasty].repeat(3)) {
            let good = RunTotals::of(&tale, beasts, style, RUNS, 2026).good();
            assert!(good <= 0.35, "{}: {beasts} {style:?} beasts: {good}", tale.name);
        }
    }
}

#[test]
fn none_has_a_warning_every_threat_has_a_picture_and_the_first_challenge_is_plain() {
    for tale in Tale::BUILT_IN {
        assert_eq!(Tale::FILE.parse_with_warnings(tale.file, tale.bytes).unwrap().warnings, None);
    }
    let bodies = built_in().flat_map(|tale| tale.scenes.clone()).map(|scene| scene.body);
    let challenges = Vec::from_iter(bodies.filter_map(|body| match body {
        SceneBody::Challenge(challenge) => Some(challenge),
        _ => None,
    }));
    assert!(challenges.iter().flat_map(|it| &it.threats).all(|threat| threat.picture.is_some()));
    let first = &challenges[0];
    assert_eq!((first.threats.len(), first.qualities.len(), first.tips.len()), (2, 0, 4));
    assert!(first.threats.iter().all(|threat| threat.hint.is_none()));
}

#[test]
fn each_has_branches_two_challenges_and_endings_of_its_own_and_the_first_teaches() {
    for (index, tale) in built_in().enumerate() {
        let count = |is_it: fn(&SceneBody) -> bool| {
            tale.scenes.iter().filter(|scene| is_it(&scene.body)).count()
        };
        assert!(
            tale.scenes.len() >= 8 && count(|body| matches!(body, SceneBody::Challenge(_))) >= 2
        );
        assert!(count(|body| matches!(body, SceneBody::Choices(_)) && body.exits().len() > 1) >= 2);
        assert!(count(|body| matches!(body, SceneBody::Ending { is_won: true })) >= 2);
        assert_eq!(tale.scenes[0].tip.is_some(), index == 0);
    }
}

#[test]
fn the_lists_are_long_enough_and_no_knack_is_ever_taken_away() {
    assert!(WOODLAND.species.len() >= 6 && WOODLAND.guilds.len() >= 6);
    assert!(
        WOODLAND.guilds.iter().all(|guild| guild.skills.len() == 2)
            && WOODLAND.tags.iter().all(|list| list.len() >= 15)
    );
    let promised = [
        "charm", "climb", "dash", "dig", "heave", "mend", "notice", "scare", "sneak", "soothe",
        "swim", "trick",
    ];
    assert!(promised.iter().all(|knack| WOODLAND.knacks().contains(knack)));
}
