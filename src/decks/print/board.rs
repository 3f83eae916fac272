//! The rest of the box: the tracks, the rules and the tokens.

use std::iter::repeat_n;

use super::{Page, cut_marks};
use crate::media::art::palette::{self, Rgb};
use crate::media::art::{Drawing, Label, Part, Piece, tokens};
use crate::rules::{Category, Colour, Deck, LocationKind, Reward, Treat, descriptions};
use crate::text::direction::isolated;

const BLOCK: [f32; 2] = [1500.0, 1140.0];
const SPACES_A_ROW: u32 = 14;
const SPACE: [f32; 2] = [BLOCK[0] / SPACES_A_ROW as f32, 96.0];
const HEADING: f32 = 52.0;
const TOKEN: f32 = 90.0;
const TOKEN_GRID: [usize; 2] = [16, 11];

pub fn tracks(deck: &Deck) -> Page {
    let mut page = Drawing::new(BLOCK[0], BLOCK[1]);
    let mut top = 0.0;
    for (category, rows, fill) in [
        (Category::Flowers, 2, palette::HAZE),
        (Category::Oops, 2, palette::BLUSH),
        (Category::Berries, 0, palette::WHITE),
        (Category::Nuts, 0, palette::WHITE),
        (Category::Bugs, 0, palette::WHITE),
    ] {
        let words = descriptions::scoring(category, &deck.rules);
        page = heading(page, top, tokens::icon(category), category.name(), &words);
        page = track(page, top + HEADING, rows, fill);
        top += rows as f32 * SPACE[1] + if rows > 0 { HEADING } else { 38.0 };
    }
    let overflow = "Past the end of any track, keep what you have and start again at 1.";
    page = heading(page, top, Part::Star, "Points", overflow);
    page = track(page, top + HEADING, 5, palette::CREAM);
    Page::centred(BLOCK, [Piece::at(page, [0.0; 2])])
}

fn heading(page: Drawing, top: f32, icon: Part, name: &str, words: &str) -> Drawing {
    page.inset(icon, [22.0, top + 26.0], 36.0)
        .label(Label::bold(name, 28), [50.0, top + 37.0])
        .label(Label::new(words, 22).fit(BLOCK[0] - 190.0), [180.0, top + 37.0])
}

/// It winds to and fro, so that each space touches the next.
fn track(page: Drawing, top: f32, rows: u32, fill: Rgb) -> Drawing {
    (0..rows * SPACES_A_ROW).fold(page, |page, index| {
        let row = index / SPACES_A_ROW;
        let step = index % SPACES_A_ROW;
        let column = if row.is_multiple_of(2) { step } else { SPACES_A_ROW - 1 - step };
        let x = column as f32 * SPACE[0];
        let y = top + row as f32 * SPACE[1];
        let fill = if (index + 1) % 5 == 0 { palette::SAND } else { fill };
        page.plate([x + 3.0, y + 3.0, SPACE[0] - 6.0, SPACE[1] - 6.0], 20.0, fill)
            .label(Label::bold(index + 1, 34).centred(), [x + SPACE[0] / 2.0, y + 60.0])
    })
}

pub fn rules(deck: &Deck) -> Page {
    let kinds = [LocationKind::Single, LocationKind::Double, LocationKind::Coop { split: 1 }];
    let [single, double, coop] =
        kinds.map(descriptions::location).map(|(name, rule)| format!("{name}: {rule}"));
    let sections: [(&str, &[&str]); 5] = [
        (
            "Set up",
            &[
                "3 to 6 players each take a die and four squirrels: one to climb, and one for each track. You also need a coin.",
                &format!(
                    "Shuffle each colour apart. Deal rows of two cards, face down, from the bottom up: {}.",
                    descriptions::climb(&deck.rules)
                ),
                "Each row is a branch. Play them in turn, from the lowest.",
            ],
        ),
        (
            "Scout",
            &[
                "Turn up the left card. Its locations are 1, 2 and 3.",
                "With more than three players, turn up the right card too, and cover its left end until there is a location for each player.",
                "Those that still show count on from 4.",
            ],
        ),
        (
            "Scurry",
            &[
                "Talk, bargain and fib as you like. Then set your die to a location in secret. Show the dice at once, and move your climbers.",
            ],
        ),
        (
            "Stash",
            &[
                &single,
                &double,
                &coop,
                "When two meet at a double or a co-op, both roll. The higher roller chooses first: rewards in turn, or a side.",
                "Flowers and Oops are steps on their tracks. Nuts, berries and bugs are tokens, each worth as many as its number.",
            ],
        ),
        (
            "Score",
            &[
                "After the top branch, score as the tracks say. Toss the coin for each bug: heads is a ladybug. The most points wins.",
                descriptions::ties(&deck.rules),
                "With no step on a track, you get nothing from it.",
            ],
        ),
    ];
    let author = deck
        .author
        .as_ref()
        .map_or(String::new(), |author| format!("A deck by {}", isolated(author)));
    let mut page = Drawing::new(BLOCK[0], BLOCK[1])
        .label(Label::bold(&deck.name, 56).fit(BLOCK[0] - 20.0), [0.0, 56.0])
        .label(Label::new(author, 24).fit(BLOCK[0] - 20.0), [0.0, 96.0]);
    let mut baseline = 110.0;
    for (name, lines) in sections {
        baseline += 70.0;
        page = page.label(Label::bold(name, 32), [0.0, baseline]);
        for line in lines {
            baseline += 39.0;
            page = page.label(Label::new(line, 24).fit(BLOCK[0] - 20.0), [0.0, baseline]);
        }
    }
    let credit = "Scurry Up! is a board game by David Gordon and TAM, published by UP Games. These are unofficial cards.";
    page = page.label(Label::new(credit, 20).colour(palette::SOFT_INK), [0.0, BLOCK[1] - 12.0]);
    Page::centred(BLOCK, [Piece::at(page, [0.0; 2])])
}

pub fn tokens() -> Page {
    let squirrels =
        Colour::ALL.into_iter().flat_map(|colour| repeat_n(tokens::marker(colour, TOKEN), 4));
    let supply = [
        (Treat::Nuts, 1, 32),
        (Treat::Nuts, 5, 32),
        (Treat::Berries, 1, 24),
        (Treat::Berries, 3, 20),
        (Treat::Bugs, 1, 24),
        (Treat::Bugs, 3, 20),
    ];
    let treats = supply.into_iter().flat_map(|(treat, amount, count)| {
        repeat_n(tokens::reward(Reward { treat, amount }), count)
    });
    let pieces = squirrels.chain(treats).enumerate().map(|(index, token)| {
        let cell = [index % TOKEN_GRID[0], index / TOKEN_GRID[0]];
        Piece::new(token, cell.map(|cell| (cell as f32 + 0.5) * TOKEN), TOKEN - 14.0)
    });
    let block = TOKEN_GRID.map(|cells| cells as f32 * TOKEN);
    Page::centred(block, pieces.chain([cut_marks(TOKEN_GRID, [TOKEN; 2])]))
}
