//! Games through the host alone. Saving and loading changes nothing, and no two games or copies of
//! the program share a file.

mod last_word;
mod seats;
mod secrets;

use std::fs;
use std::path::PathBuf;

use proptest::prelude::*;
use tempfile::TempDir;

use super::*;
use crate::bots::{Bot, Level};
use crate::decks::default_deck;
use crate::rules::tests::strategies;
use crate::rules::{
    Bookmark, Event, Game, Mode, Moment, Player, PlayerKind, Remark, ResumePoint, Seat, Setup, Slot,
};
use crate::storage::{Home, SaveFile, ron_files};

const SAVE: &str = include_str!("../../../tests/samples/record-1-save.ron");
const PERSON: Bot = Bot::Player(Level::Easy, None);

impl Host {
    /// Waits until only a person can move.
    pub fn settle(&mut self) {
        self.advance();
        while self.is_thinking() {
            self.wait_for_bots();
            self.advance();
        }
    }
}

/// With no file.
pub fn hosted(game: PreparedGame) -> Host {
    let mut host = Host::unsaved(game);
    host.settle();
    host
}

/// The next move that `person` would send from a seat, if the game waits for one.
fn next_move(host: &Host, person: Bot) -> Option<(Seat, SeatMove)> {
    let update = host.update(Viewer::Screen);
    let mut unready = host.record.game().seats().filter(|seat| !update.ready.contains(seat));
    let seat = update.asked.or_else(|| unready.next())?;
    let sent = match person.play(host.record.game(), seat, host.record.seed)? {
        Command::Say { remark, .. } => SeatMove::Say(remark),
        Command::Pick { spot, .. } => SeatMove::SetDie(spot),
        Command::Take { slot, .. } => SeatMove::Take(slot),
        Command::Side { side, .. } => SeatMove::ChooseSide(side),
        Command::Roll { .. } | Command::Draw { .. } | Command::Flip { .. } => return None,
    };
    Some((seat, sent))
}

/// Makes the next move as a table would, with `person` in people's seats. Returns whether there was one.
pub(super) fn play_on(host: &mut Host, person: Bot) -> bool {
    host.settle();
    if host.awaiting() == Awaiting::Nothing {
        return false;
    }
    host.set_shown(ShownPlace { events_shown: host.record.events().len(), ..host.shown() });
    match next_move(host, person) {
        Some((seat, sent)) => host.submit(seat, sent).unwrap(),
        None => host.reveal_when_ready(),
    }
    host.settle();
    true
}

/// Plays a record to its end, with `person` in people's seats.
pub fn finish(record: Record, person: Bot) -> Record {
    let mut host = hosted(PreparedGame::new(record, GameKind::Saved));
    while play_on(&mut host, person) {}
    host.record
}

/// Plays a record with no talk to its end. The first seat always sets its die to `spot`.
pub fn finish_with_one_key(record: Record, spot: Spot) -> Record {
    let mut host = hosted(PreparedGame::begin(record));
    while host.awaiting() != Awaiting::Nothing {
        if host.awaiting() == Awaiting::Picks {
            host.submit(Seat(0), SeatMove::SetDie(spot)).unwrap();
        }
        play_on(&mut host, PERSON);
    }
    host.record
}

/// Starts a new game, and leaves it once it is saved.
fn save_new_game(home: &Home) {
    let mut host = Host::start(PreparedGame::begin(old_oak_game(1)), home);
    host.advance();
    host.wait_for_save().unwrap().unwrap();
}

fn home() -> (TempDir, Home) {
    let folder = TempDir::new().unwrap();
    let home = Home(folder.path().into());
    (folder, home)
}

fn home_with_save(text: &str) -> (TempDir, Home, PathBuf) {
    let (folder, home) = home();
    let path = home.saves().join("a.ron");
    crate::storage::write_whole(&path, text).unwrap();
    (folder, home, path)
}

fn table(seats: usize, seed: u64) -> Vec<Player> {
    let kind = |seat: usize| match (seed >> (2 * seat)) % 4 {
        0 => PlayerKind::Human,
        1 => Bot::Player(Level::Normal, None).into(),
        _ => PERSON.into(),
    };
    Player::table((0..seats).map(kind).collect())
}

pub fn old_oak_game(seed: u64) -> Record {
    let deck = default_deck();
    let players =
        Player::table(vec![PlayerKind::Human, PERSON.into(), PERSON.into(), PERSON.into()]);
    PreparedGame::deal(deck, players, true, seed).record
}

proptest! {
    #![proptest_config(strategies::config(24))]

    #[test]
    fn saving_and_loading_at_any_points_changes_nothing_that_follows(
        (game, seed) in strategies::game(), reloads in prop::collection::vec(prop::bool::weighted(0.2), 1..20)
    ) {
        let ((_folder, home), setup) = (home(), game.setup());
        let game = PreparedGame::begin(Record::unplayed(setup.clone(), table(setup.seats, seed), seed));
        let unbroken = finish(game.record.clone(), PERSON);
        let mut host = Host::start(game, &home);
        host.settle();
        for &reloads in reloads.iter().cycle() {
            if reloads {
                drop(host);
                host = Host::start(PreparedGame::resume_latest(&home).0.unwrap(), &home);
            }
            if !play_on(&mut host, PERSON) {
                break;
            }
        }
        prop_assert_eq!(host.record, unbroken);
    }

    #[test]
    fn a_replay_stands_where_the_game_stood_at_every_stop((game, seed) in strategies::game()) {
        let mut record = finish(Record::unplayed(game.setup().clone(), table(game.setup().seats, seed), seed), PERSON);
        // A replay must follow its log, and not the seed.
        record.seed += 1;
        let whole = Arc::new(record);
        let mut played = hosted(PreparedGame::replay(whole.clone(), Stop::FIRST));
        for stop in Stop::all(&whole) {
            played.replay_until(stop).unwrap();
            let sought = hosted(PreparedGame::replay(whole.clone(), stop));
            let opening = sought.shown();
            prop_assert_eq!((opening.round, opening.moment), (stop.round, stop.moment));
            prop_assert_eq!(sought.record.game(), played.record.game());
        }
        prop_assert_eq!(played.record.game(), whole.game());
    }
}

#[test]
fn the_sample_save_opens_where_it_was_left() {
    let (_folder, home, path) = home_with_save(SAVE);
    let game = PreparedGame::resume(&home, &path).unwrap();
    assert_eq!(game.record.to_ron(), SAVE);
    let (opening, events_shown) = (game.record.resume_point(), game.record.events().len());
    let dice = vec![(Seat(1), Spot(2))];
    assert_eq!(opening, ResumePoint { round: 1, events_shown, moment: Moment::Dice, dice });
    assert_eq!(game.record.mode, Some(Mode::Practice));
    assert_eq!(hosted(game).update(Viewer::Seat(Seat(1))).own_die, Some(Spot(2)));
}

#[test]
fn a_bookmark_that_does_not_fit_its_log_opens_at_a_place_that_does() {
    let record = finish(old_oak_game(1), PERSON);
    let (second, all) = (record.entries_before(1), record.log().len());
    for (seen, moment, round, mended) in [
        (0, Moment::Summary, 0, Moment::Branch),
        (second, Moment::Ceremony(2), 1, Moment::Branch),
        (second, Moment::Summary, 0, Moment::Summary),
        (all, Moment::Dice, 6, Moment::Summary),
    ] {
        let mut game = PreparedGame::begin(record.clone());
        game.record.bookmark = Some(Bookmark { seen, moment, dice: vec![(Seat(0), Spot(0))] });
        let opening = game.record.resume_point();
        assert_eq!((opening.round, opening.moment, opening.dice), (round, mended, Vec::new()));
    }
}

#[test]
fn a_new_game_never_takes_the_file_of_another() {
    let (_folder, home) = home();
    for _ in 0..3 {
        save_new_game(&home);
    }
    assert_eq!(home.latest_saves().len(), 3);
}

#[test]
fn a_save_is_held_by_one_copy_of_the_program_at_a_time() {
    let (_folder, home, path) = home_with_save(SAVE);
    let first = PreparedGame::resume(&home, &path).unwrap();
    let (second, refusals) = PreparedGame::resume_latest(&home);
    assert!(
        second.is_none()
            && refusals[0].brief().ends_with("a.ron: is being played in another window")
    );
    assert!(SaveFile::is_held(&home, &path) && SaveFile::claim(&home, &path).is_err());
    drop(first);
    assert!(!SaveFile::is_held(&home, &path) && PreparedGame::resume(&home, &path).is_ok());
}

#[test]
fn a_damaged_or_newer_save_is_named_passed_over_and_left_untouched() {
    for (text, cause) in [
        (SAVE[..SAVE.len() / 2].to_owned(), "line"),
        (String::new(), "line 1"),
        (
            SAVE.replacen("format: 1", "format: 3, novelty: 1", 1),
            "format 3 is newer than this game",
        ),
    ] {
        let (_folder, home, path) = home_with_save(&text);
        save_new_game(&home);
        let later = std::time::SystemTime::now() + std::time::Duration::from_secs(9);
        fs::File::options().append(true).open(&path).unwrap().set_modified(later).unwrap();
        let (game, refusals) = PreparedGame::resume_latest(&home);
        let message = refusals[0].brief();
        assert!(
            game.is_some() && message.contains("a.ron") && message.contains(cause),
            "{message}"
        );
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}

#[test]
fn archiving_twice_leaves_one_copy_and_spares_another_game_of_that_name() {
    let text = finish(old_oak_game(1), PERSON).to_ron();
    let (_folder, home, path) = home_with_save(&text);
    crate::storage::write_whole(&home.games().join("a.ron"), "another").unwrap();
    let leftover = home.saves().join(".a.ron.x7Kq2Z");
    fs::write(&leftover, "half a wri").unwrap();
    let game = PreparedGame::resume(&home, &path).unwrap();
    (0..2).for_each(|_| game.file.as_ref().unwrap().archive(&home, &text).unwrap());
    let kept: Vec<String> = ron_files(&home.games()).iter().flat_map(fs::read_to_string).collect();
    assert_eq!(kept, [text.as_str(), "another"]);
    assert!(!path.exists() && !leftover.exists());
}

#[test]
fn practice_starts_a_marked_game_of_its_own_from_any_round() {
    let record = finish(old_oak_game(2), PERSON);
    for round in 0..7 {
        let practice = PreparedGame::practice(&record, round);
        let public = practice.record.game().public();
        assert_eq!((public.round, public.talk.remarks()), (round, 0));
        assert!(practice.record.mode == Some(Mode::Practice) && practice.record.id != record.id);
        assert_eq!(
            finish(practice.record, PERSON).log(),
            record.log(),
            "the same choices meet the same luck"
        );
    }
}

#[test]
fn a_trial_opens_on_the_card_being_edited_and_deals_no_card_twice() {
    use crate::rules::LocationId;
    use crate::rules::Tier;
    let deck = std::sync::Arc::new(default_deck());
    let players = crate::storage::settings::Settings::default().players;
    for (seed, tier) in (0..24).zip(Tier::ALL.into_iter().cycle()) {
        let first = LocationId { tier, card: seed as usize % 4, location: 0 };
        let trial = Host::unsaved(PreparedGame::trial(
            deck.clone(),
            first,
            players.clone(),
            seed % 2 == 0,
            seed,
        ));
        assert_eq!(trial.record.players, players, "the stand-ins hand the seats back");
        assert_eq!(trial.shown().round, [0, 4, 6][tier as usize]);
        assert_eq!(
            trial.update(Viewer::Screen).public.locations[..3],
            deck.cards[tier][first.card].locations
        );
        assert!(trial.awaiting().is_before_reveal() && trial.kind == GameKind::Trial);
        assert_eq!(Record::parse("trial", trial.record.to_ron().as_bytes()), Ok(trial.record));
    }
}
