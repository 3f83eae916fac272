//! What a seat is sent does not depend on anything hidden.

use super::*;

fn as_sent(host: &Host, viewer: Viewer) -> String {
    serde_json::to_string(&host.update(viewer)).unwrap()
}

fn viewers(host: &Host) -> Vec<Viewer> {
    host.record.game().seats().map(Viewer::Seat).chain([Viewer::Screen]).collect()
}

/// Hosts the same moves on another setup or seed, and holds the same dice.
fn twin(host: &Host, setup: Setup, seed: u64) -> Host {
    let mut record = Record::unplayed(setup, host.record.players.clone(), seed);
    host.record.log().iter().for_each(|&command| record.play(command).unwrap());
    let twin = Host::unsaved(PreparedGame::new(record, host.kind));
    // The words that were spoken aloud are no secret.
    let speech = host.speech.clone();
    Host { speech, dice: host.dice, skipped_talk: host.skipped_talk, version: host.version, ..twin }
}

/// The same tree as far as it has been seen, and other cards everywhere else.
fn with_other_hidden_cards(game: &Game, seed: u64) -> Setup {
    let mut setup = game.setup().redealt(game.round() + 1, seed);
    if setup.seats == 3 {
        // Three seats never turn up the right card.
        setup.tree.iter_mut().for_each(|branch| branch.right = branch.left);
    }
    setup
}

proptest! {
    #![proptest_config(strategies::config(16))]

    #[test]
    fn at_every_move_no_update_depends_on_a_hidden_card_a_rivals_die_or_the_seed(
        (game, seed) in strategies::game()
    ) {
        let setup = game.setup();
        let record = Record::unplayed(setup.clone(), table(setup.seats, seed), seed);
        let mut host = hosted(PreparedGame::begin(record));
        while host.awaiting() != Awaiting::Nothing {
            for viewer in viewers(&host) {
                let mut other = twin(&host, with_other_hidden_cards(host.record.game(), !seed), !seed);
                for seat in game.seats().filter(|&seat| Viewer::Seat(seat) != viewer) {
                    let die = &mut other.dice[seat.index()];
                    *die = die.map(|spot| Spot((spot.0 + 1) % setup.seats as u8));
                }
                prop_assert_eq!(as_sent(&host, viewer), as_sent(&other, viewer));
            }
            play_on(&mut host, PERSON);
        }
    }
}

#[test]
fn two_tables_that_set_other_dice_are_sent_the_same_until_the_reveal() {
    let sent_with_die = |spot| {
        let players = Player::table(vec![PlayerKind::Human, PlayerKind::Human, PERSON.into()]);
        let mut host = hosted(PreparedGame::deal(default_deck(), players, true, 7));
        host.submit(Seat(0), SeatMove::SetDie(Spot(spot))).unwrap();
        host.submit(Seat(1), SeatMove::SetDie(Spot(0))).unwrap();
        host.settle();
        let sent = [Viewer::Screen, Viewer::Seat(Seat(1)), Viewer::Seat(Seat(0))];
        let before = sent.map(|viewer| as_sent(&host, viewer));
        host.reveal_when_ready();
        (before, as_sent(&host, Viewer::Screen))
    };
    let ([screen, rival, own], revealed) = sent_with_die(1);
    let ([other_screen, other_rival, other_own], other_revealed) = sent_with_die(2);
    assert_eq!([screen, rival], [other_screen, other_rival]);
    assert_ne!(own, other_own, "a seat is told its own die");
    assert_ne!(revealed, other_revealed);
}

#[test]
fn the_record_is_given_out_only_once_the_game_is_over() {
    let mut host = hosted(PreparedGame::begin(old_oak_game(987_654_321)));
    while host.awaiting() != Awaiting::Nothing {
        assert!(host.finished_record().is_none());
        assert!(!as_sent(&host, Viewer::Seat(Seat(0))).contains("987654321"));
        play_on(&mut host, PERSON);
    }
    assert_eq!(host.finished_record().as_deref(), Some(&host.record));
}
