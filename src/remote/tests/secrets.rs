//! Nothing that a device is sent depends on a secret, and no user's text becomes markup.

use std::sync::Arc;

use super::*;
use crate::rules::Awaiting;

impl Hosted {
    /// Every answer that Ada or a stranger can get. A picture's name is a hash of all that it shows.
    fn all_answers(&self) -> String {
        let update = self.table.view(Some(ADA)).update;
        let hint = self.table.host.hint(ADA)().map(|advice| page::hint(&advice, &update));
        let pages =
            [self.page(None, None), self.page(Some(ADA), None), self.page(Some(ADA), Some(0))];
        format!("{} {pages:?} {hint:?}", self.json(ADA))
    }
}

#[test]
fn every_byte_that_a_seat_is_sent_is_the_same_with_other_hidden_cards_and_another_rival_die() {
    for round in 0..7 {
        let seed = round as u64;
        let setup = Setup::deal(default_deck(), 3, seed).with_talk(true);
        let mut other = setup.redealt(round + 1, !seed);
        // Three seats never turn up the right card.
        other.tree.iter_mut().for_each(|branch| branch.right = branch.left);
        let mut tables = [setup, other].map(|setup| Hosted::full(setup, seed));
        let assert_same =
            |[one, other]: &[Hosted; 2]| assert_eq!(one.all_answers(), other.all_answers());
        loop {
            assert_same(&tables);
            let public = tables[0].table.view(None).update.public;
            if (public.round, public.awaiting) == (round, Awaiting::Picks) {
                break;
            }
            tables.iter_mut().for_each(Hosted::play_on);
        }
        for (table, location) in tables.iter_mut().zip(1..) {
            table.play(BEN, Move::Pick { location });
        }
        assert_same(&tables);
        for (table, location) in tables.iter_mut().zip([3, 1]) {
            table.play(BEN, Move::Change { location });
        }
        assert_same(&tables);
        assert_ne!(tables[0].json(BEN), tables[1].json(BEN));
    }
}

#[test]
fn a_name_or_a_decks_text_stays_text_on_every_state_of_the_page() {
    const MARKUP: &str = "\"><script>&";
    let mut deck = default_deck();
    deck.name = MARKUP.into();
    deck.about = Some(MARKUP.into());
    for card in deck.cards.0.iter_mut().flatten() {
        card.heading.name = Some(MARKUP.into());
        card.heading.text = Some(MARKUP.into());
    }
    let mut hosted = Hosted::empty(Setup::deal(Arc::new(deck), 3, 5).with_talk(true), 5);
    let check = |hosted: &Hosted| {
        for (seat, reading) in [(None, None), (Some(ADA), None), (Some(BEN), Some(0))] {
            let html = hosted.page(seat, reading)["regions"].to_string();
            assert!(
                html.contains("&quot;&gt;&lt;script&gt;&amp;") && !html.contains("<script"),
                "{html}"
            );
        }
    };
    for _ in 0..2 {
        hosted.join(MARKUP).unwrap();
        check(&hosted);
    }
    assert_eq!(hosted.json(ADA)["seats"][0]["name"], MARKUP);
    while !hosted.table.host.is_over() {
        hosted.play_on();
        check(&hosted);
    }
}

#[test]
fn the_code_and_the_tokens_are_in_a_private_file_and_not_in_the_record() {
    let hosted = Hosted::without_talk();
    let list = GuestList::latest(&hosted.home()).unwrap().unwrap();
    let record = std::fs::read_to_string(&hosted.home().latest_saves()[0]).unwrap();
    assert!(!record.contains(&list.code.0) && !record.contains(&list.guest(ADA).unwrap().token.0));
    #[cfg(unix)]
    for file in std::fs::read_dir(hosted.home().hosted()).unwrap() {
        use std::os::unix::fs::PermissionsExt;
        assert_eq!(file.unwrap().metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
}
