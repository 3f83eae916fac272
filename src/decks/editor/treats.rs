//! Changes to a deck's treats, and to the deck that it extends, which keep its cards in step.

use std::sync::Arc;

use crate::decks::format::limits::WORD_LENGTH;
use crate::decks::format::words::is_reserved;
use crate::rules::{
    CardEvent, Deck, MOST_OWN_TREATS, Reward, Rules, Scoring, Tier, Treat, TreatRules,
};
use crate::text::capitalised;

/// Whether a treat may have this word. No other may reach a deck, whose cards are written with it.
pub fn is_free_word(rules: &Rules, treat: Treat, word: &str) -> bool {
    let is_taken = |other: Treat| other != treat && rules[other].word.eq_ignore_ascii_case(word);
    WORD_LENGTH.contains(&word.len()) && !is_reserved(word) && !rules.own_treats().any(is_taken)
}

/// A word for files and sheets, from what the screen calls a treat.
pub fn word_for(rules: &Rules, treat: Treat) -> String {
    let last_word = rules[treat].many.split_whitespace().next_back().unwrap_or_default();
    let letters = last_word.chars().filter(char::is_ascii_alphabetic).take(*WORD_LENGTH.end());
    let wanted = capitalised(&String::from_iter(letters));
    let spare = ["Treats", "Finds", "Tokens", "Trinkets"].map(String::from);
    let mut words = [wanted].into_iter().chain(spare);
    words.find(|word| is_free_word(rules, treat, word)).expect("a deck has only three other treats")
}

pub fn can_add(rules: &Rules) -> bool {
    rules.own_treats().count() < MOST_OWN_TREATS
}

pub fn add(rules: &mut Rules) {
    let treat = Treat(rules.treats.len() as u8);
    let plain = TreatRules::new("", Scoring::Each(2));
    rules.treats.push(plain);
    let word = word_for(rules, treat);
    let many = word.to_lowercase();
    let one = many.trim_end_matches('s').into();
    rules[treat] = TreatRules { one, many, ..TreatRules::new(&word, Scoring::Each(2)) };
}

/// One of the deck's own. Its rewards turn into nuts, so that no location is left without any.
pub fn remove(deck: &mut Deck, removed: Treat) {
    deck.rules.treats.remove(removed.index());
    renumber(deck, |treat| match treat.cmp(&removed) {
        std::cmp::Ordering::Less => treat,
        std::cmp::Ordering::Equal => Treat::NUTS,
        std::cmp::Ordering::Greater => Treat(treat.0 - 1),
    });
}

fn renumber(deck: &mut Deck, new_place: impl Fn(Treat) -> Treat) {
    for card in deck.cards.0.iter_mut().flatten() {
        let of_event: &mut [Reward] = match &mut card.heading.event {
            Some(CardEvent::Everyone(rewards) | CardEvent::OnOops(rewards)) => rewards,
            _ => &mut [],
        };
        for reward in card.locations.iter_mut().flat_map(|it| &mut it.rewards).chain(of_event) {
            reward.treat = new_place(reward.treat);
        }
    }
}

/// The deck with another's cards before its own, in place of those that it inherits now. `None` if
/// the two have too many treats between them.
pub fn extending(deck: &Deck, base: Option<&Arc<Deck>>) -> Option<Deck> {
    let mut new = Deck { base: base.cloned(), ..deck.clone() };
    for tier in Tier::ALL {
        new.cards[tier].drain(..deck.inherited(tier));
    }
    let Some(base) = base else { return Some(new) };
    // The base's treats come first, as its cards number them.
    new.rules.treats.truncate(Treat::PUBLISHED.len());
    new.rules.treats.extend(base.rules.own_treats().map(|treat| base.rules[treat].clone()));
    let mut places = Vec::from_iter(deck.rules.all_treats());
    for treat in deck.rules.own_treats() {
        let own = &deck.rules[treat];
        let is_it = |other: &Treat| new.rules[*other].word.eq_ignore_ascii_case(&own.word);
        places[treat.index()] = match new.rules.own_treats().find(is_it) {
            Some(same) => same,
            None if can_add(&new.rules) => {
                new.rules.treats.push(own.clone());
                new.rules.all_treats().next_back()?
            }
            None => return None,
        };
    }
    renumber(&mut new, |treat| places[treat.index()]);
    for tier in Tier::ALL {
        new.cards[tier].splice(..0, base.cards[tier].iter().cloned());
    }
    Some(new)
}
