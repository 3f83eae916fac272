//! A rough guess at how many points some treats add to a seat's own stash.

use crate::rules::{Stash, Treat, View, berry_points, track_prize};

/// About how many flowers win the track, until the table shows that it takes more.
const WINNING_FLOWERS: u32 = 8;

pub fn worth(view: &View, gain: Stash) -> f64 {
    let rules = &view.public.rules;
    let nuts = f64::from(gain.count(Treat::Nuts) * rules.nut);
    let bugs = f64::from(gain.count(Treat::Bugs) * (rules.ladybug + rules.dark_bug)) / 2.0;
    nuts + bugs
        + berries(view, gain.count(Treat::Berries))
        + flowers(view, gain.count(Treat::Flowers))
}

fn berries(view: &View, gained: u32) -> f64 {
    let sets = &view.public.rules.berry_sets;
    let held = view.public.stashes[view.seat.index()].count(Treat::Berries);
    let now = f64::from(berry_points(sets, held + gained)) - f64::from(berry_points(sets, held));
    let each = sets.last().map_or(0.0, |set| f64::from(set.points) / f64::from(set.berries));
    blend(view, now, each * f64::from(gained))
}

fn flowers(view: &View, gained: u32) -> f64 {
    let rules = &view.public.rules;
    let mut track: Vec<u32> =
        view.public.stashes.iter().map(|stash| stash.count(Treat::Flowers)).collect();
    let held = track.remove(view.seat.index());
    let prize =
        |count| f64::from(track_prize(&rules.flower_prizes, rules.ties_skip_places, &track, count));
    let to_win =
        track.iter().fold(WINNING_FLOWERS.max(held + gained), |most, &rival| most.max(rival));
    let each = f64::from(rules.flower_prizes.first().copied().unwrap_or(0)) / f64::from(to_win);
    blend(view, prize(held + gained) - prize(held), each * f64::from(gained))
}

/// Early on a treat is worth its usual rate. On the last branch it is worth what it scores.
fn blend(view: &View, if_game_ended: f64, in_the_long_run: f64) -> f64 {
    let climbed = (view.public.round + 1) as f64 / view.public.tiers().len() as f64;
    let certainty = climbed * climbed;
    certainty * if_game_ended + (1.0 - certainty) * in_the_long_run
}
