//! The tracks: one for each treat that is raced for, and one for the points.

use super::{BLOCK, Page, flowed};
use crate::media::art::palette::{self, Rgb};
use crate::media::art::{Drawing, Label, Part, tokens};
use crate::rules::{Deck, Treat, descriptions};

const SPACES_A_ROW: usize = 12;
const SPACE: [f32; 2] = [BLOCK[0] / SPACES_A_ROW as f32, 96.0];
const GAP: f32 = 18.0;
const HEADING: f32 = 56.0;

pub fn pages(deck: &Deck) -> Vec<Page> {
    let rules = &deck.rules;
    let raced_for = deck.treats_in_play().into_iter().filter(|&it| rules[it].scoring.is_on_track());
    let tracks = raced_for.map(|treat| {
        let (rows, fill) =
            if treat == Treat::OOPS { (1, palette::BLUSH) } else { (2, palette::HAZE) };
        let words = descriptions::scoring(treat, rules);
        track(tokens::icon(&rules[treat]), &rules[treat].title(), &words, rows, fill)
    });
    let overflow = "Past the end of any track, keep what you have and go round again from 1.";
    flowed(tracks.chain([track(Part::Star.into(), "Points", overflow, 6, palette::CREAM)]))
}

/// It winds to and fro, and an arrow leads from each space to the next.
fn track(icon: Drawing, name: &str, words: &str, rows: usize, fill: Rgb) -> Drawing {
    let middle = |index: usize| {
        let (row, step) = (index / SPACES_A_ROW, index % SPACES_A_ROW);
        let column = if row.is_multiple_of(2) { step } else { SPACES_A_ROW - 1 - step };
        [(column as f32 + 0.5) * SPACE[0], HEADING + (row as f32 + 0.5) * SPACE[1]]
    };
    let mut track = Drawing::new(BLOCK[0], HEADING + rows as f32 * SPACE[1] + 12.0)
        .inset(icon, [28.0, 28.0], 40.0)
        .label(Label::bold(name, 28).fit(200.0), [56.0, 39.0])
        .label(Label::new(words, 22).fit(BLOCK[0] - 280.0), [270.0, 39.0]);
    let [width, height] = SPACE.map(|length| length - GAP);
    for index in 0..rows * SPACES_A_ROW {
        let [x, y] = middle(index);
        let (label, fill) = match index {
            0 => (Label::bold("Start", 30), palette::GO),
            _ => (Label::bold(index, 34), if index % 5 == 0 { palette::SAND } else { fill }),
        };
        track = track
            .plate([x - width / 2.0, y - height / 2.0, width, height], 20.0, fill)
            .label(label.centred(), [x, y + 12.0]);
        if let Some(before) = index.checked_sub(1) {
            track = track.markup(arrow(middle(before), [x, y]));
        }
    }
    track
}

fn arrow(from: [f32; 2], to: [f32; 2]) -> String {
    let [x, y] = [0, 1].map(|axis| (from[axis] + to[axis]) / 2.0);
    let angle = (to[1] - from[1]).atan2(to[0] - from[0]).to_degrees();
    let ink = palette::INK;
    format!(
        r#"<path d="M-6-10 7 0-6 10z" fill="{ink}" transform="translate({x} {y}) rotate({angle})"/>"#
    )
}
