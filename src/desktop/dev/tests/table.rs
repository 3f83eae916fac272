//! The table's entities agree with the rules, and keep their secrets.

use super::*;
use crate::desktop::game::table::cards::{BranchCard, CardSide};
use crate::desktop::game::table::locations::LocationTile;
use crate::desktop::game::table::seats::dice::{Die, Face};
use crate::desktop::game::table::squirrels::{LargeSquirrel, SquirrelPlace};
use crate::desktop::game::table::tracks::TrackMarker;
use crate::desktop::game::table::treats::{Pile, TreatOnCard};
use crate::desktop::game::table::tree::PointTrack;
use crate::desktop::game::view::SessionWins;
use crate::desktop::game::{Intent, PromptStep};
use crate::desktop::platform::Device;
use crate::desktop::scene::tree::Board;
use crate::media::art::tokens;
use crate::rules::{Source, winners};

impl Table {
    pub(super) fn assert_stashes_agree(&mut self) {
        // Until the last treats have landed, and the last markers hopped.
        self.frames(25);
        let stashes = self.view().public.stashes.clone();
        let counters = self.all::<Pile>().len() + self.all::<TrackMarker>().len();
        assert_eq!(counters, self.view().public.treats.len() * stashes.len());
        for pile in self.all::<Pile>() {
            assert_eq!(pile.count, stashes[pile.seat.index()].count(pile.treat) as i32);
        }
        for marker in self.all::<TrackMarker>() {
            assert_eq!(marker.count, stashes[marker.seat.index()].count(marker.track));
        }
    }

    pub(super) fn assert_round_agrees(&mut self, round: usize) {
        self.assert_stashes_agree();
        let locations = self.view().branches[round].locations.clone();
        let tiers = self.view().public.tiers();
        let rules = self.view().public.rules.clone();
        let events = self
            .view()
            .events
            .split(|event| *event == Event::RoundEnded)
            .nth(round)
            .unwrap()
            .to_vec();

        assert_eq!(self.all::<BranchCard>().len(), 2 * tiers.len());
        for card in self.all::<BranchCard>() {
            let in_play = card.side == CardSide::Left || locations.len() > 3;
            assert_eq!(
                (card.tier, card.face_up),
                (tiers[card.branch], card.branch <= round && in_play)
            );
        }
        assert_eq!(self.all::<LocationTile>().len(), (round + 1) * locations.len());
        for tile in self.all::<LocationTile>().into_iter().filter(|tile| tile.branch == round) {
            assert_eq!(tile.kind, locations[tile.spot.index()].kind);
        }

        let colours: Vec<_> = self.view().players.iter().map(|player| player.colour).collect();
        let treats: Vec<_> =
            self.all::<TreatOnCard>().into_iter().filter(|treat| treat.branch == round).collect();
        assert_eq!(
            treats.len(),
            locations.iter().map(|location| location.rewards.len()).sum::<usize>()
        );
        for treat in treats {
            let taker = events.iter().rev().find_map(|event| match *event {
                Event::Paid(paid) if paid.source == Source::Location(treat.spot, treat.slot) => {
                    Some(colours[paid.seat.index()])
                }
                _ => None,
            });
            let location = &locations[treat.spot.index()];
            assert_eq!(treat.token, tokens::reward(location.rewards[treat.slot.index()], &rules));
            assert_eq!(treat.taken_by, taker);
        }

        let is_before_dice = |event: &&Event| matches!(event, Event::Paid(_));
        for &event in events.iter().skip_while(is_before_dice).take(locations.len()) {
            let Event::Revealed { seat, spot } = event else {
                panic!("{event:?} comes before the dice")
            };
            assert!(
                self.all::<Die>()
                    .iter()
                    .any(|die| (die.seat, die.face) == (seat, Face::Shown(spot)))
            );
            assert!(self.all::<LargeSquirrel>().iter().any(|squirrel| (
                squirrel.seat,
                squirrel.place
            ) == (
                seat,
                SquirrelPlace::At(spot)
            )));
        }
    }
}

#[test]
fn the_entities_agree_with_the_rules_after_every_round() {
    let mut asked_for = std::collections::HashSet::new();
    for (people, seats, speed) in [
        (1, 3, Speed::Normal),
        (2, 4, Speed::Instant),
        (0, 5, Speed::Fast),
        (2, 6, Speed::Instant),
        (3, 3, Speed::Instant),
    ] {
        let mut table = Table::new(people, seats, seats as u64, speed);
        assert_eq!((table.all::<Board>().len(), table.all::<PointTrack>().len()), (3, 1));
        let mut rounds = 0;
        while table.step() != PromptStep::Over {
            match table.step() {
                PromptStep::Summary => {
                    table.assert_round_agrees(rounds);
                    rounds += 1;
                }
                PromptStep::Share { sides, .. } => drop(asked_for.insert(sides)),
                _ => {}
            }
            table.answer();
        }
        assert_eq!(rounds, 7);
        let scores = table.view().public.scores.clone().unwrap();
        for squirrel in table.all::<LargeSquirrel>() {
            let SquirrelPlace::Points { space, laps } = squirrel.place else {
                panic!("a squirrel is off the point track")
            };
            assert_eq!((70 * laps + space) as i32, scores[squirrel.seat.index()].total());
        }
        assert_eq!(table.app.world().resource::<SessionWins>().0.len(), winners(&scores).len());
    }
    assert_eq!(asked_for.len(), 2, "people chose both a reward and a side");
}

#[test]
fn the_table_looks_the_same_whatever_was_picked() {
    let looks = |spot| {
        let mut table = Table::new(2, 4, 1, Speed::Instant);
        let go_on = Intent::Confirm(Device::Mouse);
        [(); 2].map(|()| {
            [go_on, Intent::Point(Spot(spot), None)]
                .into_iter()
                .for_each(|intent| table.intend(intent));
            table.settle();
            assert_eq!(table.view().events, [], "no pick is in the game before the reveal");
            (table.step(), table.look())
        })
    };
    assert_eq!(looks(0)[1].0, PromptStep::LookAgain);
    assert!(looks(0) == looks(3));
}

#[test]
fn a_pause_hides_a_private_pick() {
    let mut table = Table::new(2, 3, 1, Speed::Instant);
    let enter = Intent::Confirm(Device::Keys);
    [enter, Intent::Cycle(1, Device::Keys)].into_iter().for_each(|intent| table.intend(intent));
    table.settle();
    assert_eq!(table.step(), PromptStep::Pick { seat: Seat(0), chosen: Some(Spot(0)) });
    table.app.world_mut().resource_mut::<Pages>().open(PAUSE_PAGE);
    table.app.update();
    assert_eq!(table.step(), PromptStep::HandOver { seat: Seat(0), may_cancel: false });
}

#[test]
fn a_rematch_leaves_no_entity_behind_and_keeps_the_tally() {
    let mut table = Table::new(1, 3, 1, Speed::Fast);
    let entities = table.all::<Transform>().len();
    while table.step() != PromptStep::Over {
        table.answer();
    }
    table.start(deal(old_oak(), 1, 3, 1));
    table.assert_stashes_agree();
    assert_eq!(table.all::<Transform>().len(), entities);
    assert!(!table.world().resource::<SessionWins>().0.is_empty());
}
