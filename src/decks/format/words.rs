//! The words by which a deck's file names treats.

use crate::rules::{Rules, Treat};

/// The published treats may be written in the singular too.
const SINGULARS: [(&str, Treat); 4] = [
    ("Nut", Treat::NUTS),
    ("Berry", Treat::BERRIES),
    ("Bug", Treat::BUGS),
    ("Flower", Treat::FLOWERS),
];
/// The format's words for rewards that are not treats, and then RON's own values.
const RESERVED: [&str; 5] = ["Lose", "Steal", "True", "False", "Inf"];

/// Every word that names a treat of these rules.
pub fn treat_words(rules: &Rules) -> Vec<(&str, Treat)> {
    let declared = rules.all_treats().map(|treat| (rules[treat].word.as_str(), treat));
    declared.chain(SINGULARS).collect()
}

/// Whether a deck's own treat may not have this word.
pub fn is_reserved(word: &str) -> bool {
    let published = Rules::default();
    let treats = treat_words(&published).into_iter().map(|(word, _)| word);
    treats.chain(RESERVED).any(|reserved| reserved.eq_ignore_ascii_case(word))
}
