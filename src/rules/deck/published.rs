//! The published game, in the terms that any deck uses.

use crate::rules::{ByTier, Faces, Icon, Rules, Scoring, Set, Symbol, Treat, TreatRules};

impl Treat {
    pub const NUTS: Self = Self(0);
    pub const BERRIES: Self = Self(1);
    pub const BUGS: Self = Self(2);
    pub const FLOWERS: Self = Self(3);
    pub const OOPS: Self = Self(4);
    /// In the order that they are scored. A deck's own treats come before the last.
    pub const PUBLISHED: [Self; 5] =
        [Self::OOPS, Self::FLOWERS, Self::BERRIES, Self::NUTS, Self::BUGS];
}

impl Rules {
    pub const USUAL_CLIMB: ByTier<usize> = ByTier([4, 2, 1]);
    pub const LONG_CLIMB: ByTier<usize> = ByTier([6, 3, 1]);
}

impl Default for Rules {
    fn default() -> Self {
        let treat = |word, one: &str, many: &str, symbol, scoring| TreatRules {
            one: one.into(),
            many: many.into(),
            icon: Some(Icon::BuiltIn(symbol)),
            ..TreatRules::new(word, scoring)
        };
        let sets = [(3, 7), (5, 15), (7, 20)].map(|(size, points)| Set { size, points });
        let faces = Faces { ladybug: 3, dark: 1 };
        let treats = vec![
            treat("Nuts", "nut", "nuts", Symbol::Nut, Scoring::Each(1)),
            treat("Berries", "berry", "berries", Symbol::Berry, Scoring::Sets(sets.into())),
            treat("Bugs", "bug", "bugs", Symbol::Bug, Scoring::Flipped(faces)),
            treat("Flowers", "flower", "flowers", Symbol::Flower, Scoring::Most(vec![20, 10, 5])),
            treat("Oops", "Oops", "Oops", Symbol::Oops, Scoring::Most(vec![10, 5])),
        ];
        Self { branches: Self::USUAL_CLIMB, treats, ties_skip_places: false }
    }
}
