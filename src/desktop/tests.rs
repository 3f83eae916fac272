//! The game without a window: intents go in, and the table's entities must agree with the rules.

use std::time::Duration;

use bevy::{prelude::*, state::app::StatesPlugin, time::TimeUpdateStrategy};
use tempfile::TempDir;

use super::{
    game_plugins,
    state::*,
    table::{
        cards::{BranchCard, Hand},
        locations::LocationTile,
        seats::{Die, Face},
        squirrels::{LargeSquirrel, Perch},
        tracks::Marker,
        treats::{Pile, TreatOnCard},
        tree::{Board, PointTrack},
    },
};
use crate::{
    bots::Bot,
    files::{Home, Player, PlayerKind, library::DeckId, settings::Settings},
    rules::{Category, Chance, Event, LocationKind, Purpose, Seat, Slot, Spot, winners},
    session::{Session, Speed},
};

struct Table {
    app: App,
    home: Home,
    _folder: TempDir,
}

impl Table {
    fn new(people: usize, seats: usize, seed: u64, speed: Speed) -> Self {
        let folder = TempDir::new().unwrap();
        let home = Home(folder.path().into());
        let mut players = Vec::new();
        for seat in 0..seats {
            players.push(Player::joining(
                &players,
                if seat < people { PlayerKind::Human } else { Bot::Easy.into() },
            ));
        }
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, StatesPlugin, TransformPlugin, game_plugins));
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(100)));
        app.insert_resource(Folder(home.clone())).insert_resource(Preferences(Settings::default()));
        app.insert_resource(Pace::new(speed));
        let session = Session::deal(DeckId::default().open(&home).unwrap(), players, seed);
        let mut table = Self { app, home, _folder: folder };
        table.start(session);
        table
    }

    fn start(&mut self, session: Session) {
        StartGame(session).apply(self.app.world_mut());
        self.settle();
    }

    fn settle(&mut self) {
        for frame in 0..1000 {
            self.app.update();
            if frame > 4 && self.step() != Step::Watch {
                return;
            }
        }
        panic!("the table never asks for anything");
    }

    fn step(&self) -> Step {
        self.app.world().resource::<Prompt>().step.clone()
    }

    fn session(&self) -> &Session {
        self.app.world().resource::<Playing>()
    }

    fn send(&mut self, intent: Intent) {
        self.app.world_mut().resource_mut::<Inbox>().push(intent);
    }

    /// Answers whatever is asked, sending the first two seats where they must share.
    fn answer(&mut self) {
        let locations = self.session().public().locations;
        let shared = locations.iter().position(|location| location.kind != LocationKind::Single);
        let number = match self.step() {
            Step::Pick { seat, .. } => {
                (shared.unwrap_or(0) + seat.index() / 2) % locations.len() + 1
            }
            _ => 2,
        };
        self.send(Intent::Number(number, Device::Keys));
        self.send(Intent::Confirm(Device::Keys));
        self.settle();
    }

    fn all<T: Component>(&mut self) -> Vec<&T> {
        let world = self.app.world_mut();
        world.query::<&T>().iter(world).collect()
    }

    fn assert_stashes_agree(&mut self) {
        let stashes = self.session().public().stashes;
        assert_eq!(
            [self.all::<Pile>().len(), self.all::<Marker>().len()],
            [3 * stashes.len(), 2 * stashes.len()]
        );
        for pile in self.all::<Pile>() {
            assert_eq!(pile.count, stashes[pile.seat.index()].count(pile.treat));
        }
        for marker in self.all::<Marker>() {
            assert_eq!(marker.count, marker.track.count(&stashes[marker.seat.index()]));
        }
    }

    fn assert_round_agrees(&mut self, round: usize) {
        self.assert_stashes_agree();
        let locations = self.session().scouted(round);
        let tiers = self.session().public().tiers();
        let events = self
            .session()
            .events()
            .split(|event| *event == Event::RoundEnded)
            .nth(round)
            .unwrap()
            .to_vec();

        assert_eq!(self.all::<BranchCard>().len(), 2 * tiers.len());
        for card in self.all::<BranchCard>() {
            let in_play = card.hand == Hand::Left || locations.len() > 3;
            assert_eq!(
                (card.tier, card.face_up),
                (tiers[card.branch], card.branch <= round && in_play)
            );
        }
        assert_eq!(self.all::<LocationTile>().len(), (round + 1) * locations.len());
        for tile in self.all::<LocationTile>().into_iter().filter(|tile| tile.branch == round) {
            assert_eq!(tile.kind, locations[tile.spot.index()].kind);
        }

        let colours: Vec<_> = self.session().players().iter().map(|player| player.colour).collect();
        let treats: Vec<_> =
            self.all::<TreatOnCard>().into_iter().filter(|treat| treat.branch == round).collect();
        assert_eq!(
            treats.len(),
            locations.iter().map(|location| location.rewards.len()).sum::<usize>()
        );
        for treat in treats {
            let taker = events.iter().find_map(|event| match *event {
                Event::Gained { seat, spot, slot, .. }
                    if (spot, slot) == (treat.spot, treat.slot) =>
                {
                    Some(colours[seat.index()])
                }
                _ => None,
            });
            assert_eq!(
                (treat.reward, treat.taken_by),
                (locations[treat.spot.index()].rewards[treat.slot.index()], taker)
            );
        }

        for &event in &events[..locations.len()] {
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
                squirrel.perch
            ) == (
                seat,
                Perch::At(spot)
            )));
        }
    }

    /// Everything that is drawn, and where.
    fn look(&mut self) -> Vec<String> {
        let world = self.app.world_mut();
        let mut pictures = world.query::<(&Picture, &GlobalTransform, &Visibility, &Sprite)>();
        let describe = |(picture, place, visibility, sprite): (
            &Picture,
            &GlobalTransform,
            &Visibility,
            &Sprite,
        )| {
            format!("{:?} {place:?} {visibility:?} {:?}", picture.0, sprite.color)
        };
        let mut look: Vec<String> = pictures.iter(world).map(describe).collect();
        look.sort();
        look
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
        while table.step() != Step::Over {
            match table.step() {
                Step::Summary => {
                    table.assert_round_agrees(rounds);
                    rounds += 1;
                }
                Step::Share { sides, .. } => drop(asked_for.insert(sides)),
                _ => {}
            }
            table.answer();
        }
        assert_eq!(rounds, 7);
        let scores = table.session().public().scores.unwrap();
        for squirrel in table.all::<LargeSquirrel>() {
            let Perch::Points { space, laps } = squirrel.perch else {
                panic!("a squirrel is off the point track")
            };
            assert_eq!(
                70 * laps + space,
                Category::ALL
                    .iter()
                    .map(|&category| scores[squirrel.seat.index()].points(category))
                    .sum::<u32>()
            );
        }
        assert_eq!(table.app.world().resource::<Tally>().0.len(), winners(&scores).len());
    }
    assert_eq!(asked_for.len(), 2, "people chose both a reward and a side");
}

#[test]
fn the_table_looks_the_same_whatever_was_picked() {
    let looks = |spot| {
        let mut table = Table::new(2, 4, 1, Speed::Instant);
        let go_on = Intent::Confirm(Device::Mouse);
        [(); 2].map(|()| {
            if matches!(table.step(), Step::Talk { .. }) {
                table.send(go_on);
            }
            [go_on, Intent::Point(Spot(spot), None), go_on]
                .into_iter()
                .for_each(|intent| table.send(intent));
            table.settle();
            assert_eq!(table.session().events(), [], "no pick is in the game before the reveal");
            (table.step(), table.look())
        })
    };
    assert_eq!(looks(0)[1].0, Step::LookAgain);
    assert!(looks(0) == looks(3));
}

#[test]
fn a_pause_hides_a_private_pick() {
    let mut table = Table::new(2, 3, 1, Speed::Instant);
    let enter = Intent::Confirm(Device::Keys);
    [enter, enter, Intent::Shift(1)].into_iter().for_each(|intent| table.send(intent));
    table.settle();
    assert_eq!(table.step(), Step::Pick { seat: Seat(0), chosen: Some(Spot(0)) });
    table.app.world_mut().resource_mut::<Pages>().open(Page::Pause);
    table.app.update();
    assert_eq!(table.step(), Step::HandOver { seat: Seat(0), may_cancel: false });
}

#[test]
fn skipping_a_motion_chooses_nothing() {
    let mut table = Table::new(1, 3, 1, Speed::Normal);
    while table.step() != Step::Summary {
        table.answer();
    }
    table.send(Intent::Confirm(Device::Keys));
    table.app.update();
    table.app.update();
    assert_eq!(table.step(), Step::Watch);
    table.answer();
    assert!(matches!(table.step(), Step::Pick { chosen: None, .. }));
}

#[test]
fn a_save_resumes_mid_share_on_the_same_table() {
    let mut table = Table::new(2, 4, 4, Speed::Instant);
    while !matches!(table.step(), Step::Share { .. }) || table.session().public().round == 0 {
        table.answer();
    }
    let before = (table.step(), table.look());
    table.start(Session::resume(&table.home.latest_save().unwrap()).unwrap());
    table.assert_stashes_agree();
    assert!((table.step(), table.look()) == before);
}

#[test]
fn random_intents_sent_at_any_moment_still_finish_the_game() {
    for seed in 0..8 {
        let mut table = Table::new(seed as usize % 4, 3 + seed as usize / 2, seed, Speed::Fast);
        let mut chance = Chance::new(seed, Purpose::Flip(Seat(0)));
        for frame in 0.. {
            assert!(frame < 20_000, "the game is stuck at {:?}", table.step());
            for _ in 0..chance.below(4) {
                let device = [Device::Keys, Device::Mouse][chance.below(2)];
                let point =
                    Intent::Point(Spot(chance.below(3) as u8), Some(Slot(chance.below(6) as u8)));
                let number = Intent::Number(chance.below(10), device);
                let confirm = Intent::Confirm(device);
                let intents = [
                    point,
                    number,
                    confirm,
                    confirm,
                    Intent::Shift(-1),
                    Intent::SetAgain,
                    Intent::Back,
                ];
                table.send(intents[chance.below(intents.len())]);
            }
            table.app.update();
            if table.step() == Step::Over {
                break;
            }
        }
        table.assert_stashes_agree();
    }
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_once_and_play_goes_on() {
    let mut table = Table::new(1, 3, 1, Speed::Instant);
    let blocked = table.home.0.join("file");
    std::fs::write(&blocked, "").unwrap();
    table.app.insert_resource(Folder(Home(blocked)));
    let mut notices = Vec::new();
    while table.step() != Step::Over {
        table.answer();
        notices.extend(table.app.world_mut().resource_mut::<Notice>().0.take());
    }
    assert!(matches!(&notices[..], [notice] if notice.contains("not being saved")), "{notices:?}");
}

#[test]
fn a_rematch_clears_the_table_and_keeps_the_tally() {
    let mut table = Table::new(1, 3, 1, Speed::Instant);
    let pieces = table.all::<Die>().len()
        + table.all::<BranchCard>().len()
        + table.all::<LocationTile>().len();
    while table.step() != Step::Over {
        table.answer();
    }
    table.start(table.session().rematch());
    table.assert_stashes_agree();
    assert_eq!(
        table.all::<Die>().len()
            + table.all::<BranchCard>().len()
            + table.all::<LocationTile>().len(),
        pieces
    );
    assert!(!table.app.world().resource::<Tally>().0.is_empty());
}
