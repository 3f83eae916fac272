//! The tales and the lists that we ship.

use std::collections::BTreeSet;

use super::*;
use crate::storage::LibraryItem;
use crate::tales::WOODLAND;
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
            [2, 3, 6].into_iter().flat_map(|beasts| PlayStyle::ALL.map(|style| (beasts, style)))
        {
            let totals = RunTotals::of(&tale, beasts, style, RUNS, 2026);
            let allowed = match style {
                PlayStyle::Planner => 0.7..=1.0,
                PlayStyle::Hasty | PlayStyle::Random => 0.0..=0.45,
                PlayStyle::Gutsy | PlayStyle::Idle => 0.0..=0.0,
            };
            let good = totals.share(Ending::is_exerted_or_better);
            assert!(
                allowed.contains(&good),
                "{}: {beasts} {style:?} beasts end well in {good}",
                tale.name
            );
            assert_eq!(totals.share(|_| true), 1.0, "every run ends");
            endings.extend(totals.endings.into_keys());
        }
        assert_eq!(endings, Ending::all().collect(), "{}", tale.name);
    }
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
