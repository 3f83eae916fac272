//! The end: the score is told category by category, the bugs last and one by one.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::flow::Flow;
use crate::{
    desktop::state::{
        Awarded, Crowned, Page, Pages, Phase, Playing, Reckoning, ScoreLine, Sound, Step, Tally,
        Turn, seconds,
    },
    rules::{Category, Score, Seat, winners},
    session::Session,
    sound::Effect,
};

/// A modded deck can give a seat thousands of bugs. Past this many, they flip by the handful.
const MOST_FLIPS: usize = 30;
const FLIP_SECONDS: f32 = 0.45;
const ALL_FLIPS_SECONDS: f32 = 9.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Scoring), score_game);
    app.add_systems(Update, perform.in_set(Turn::Play).run_if(in_state(Phase::Scoring)));
}

/// What is still to come, each act with the seconds that it takes.
#[derive(Resource)]
struct Programme(VecDeque<(Act, f32)>);

enum Act {
    Announce(Category),
    /// Each seat's points.
    Award(Category, Vec<u32>),
    Flip {
        seat: Seat,
        ladybugs: u32,
        dark: u32,
        points: u32,
    },
    Crown(Vec<Seat>),
}

fn score_game(
    mut commands: Commands,
    mut playing: ResMut<Playing>,
    mut tally: ResMut<Tally>,
    mut flow: Flow,
) -> Result {
    while let Some(flip) = playing.automatic_command() {
        playing.play(flip)?;
    }
    let scores = playing.public().scores.ok_or("the game is not over")?;
    for seat in winners(&scores).into_iter().filter(|_| !playing.is_guided()) {
        *tally.0.entry(playing.player(seat).name.clone()).or_default() += 1;
    }
    commands.insert_resource(programme(&playing, &scores));
    commands.insert_resource(Reckoning {
        lines: vec![ScoreLine::default(); scores.len()],
        ..default()
    });
    flow.pause_for(1.4);
    Ok(())
}

fn programme(session: &Session, scores: &[Score]) -> Programme {
    // The guide explains each category as it comes.
    let reading = if session.is_guided() { 3.0 } else { 0.7 };
    let mut acts = VecDeque::new();
    for category in Category::ALL {
        acts.push_back((Act::Announce(category), reading));
        if category == Category::Bugs {
            acts.push_back((Act::Award(category, vec![0; scores.len()]), 0.0));
            let flips = flips(session);
            let each = FLIP_SECONDS.min(ALL_FLIPS_SECONDS / flips.len() as f32);
            acts.extend(flips.into_iter().map(|flip| (flip, each)));
        } else {
            let points: Vec<u32> = scores.iter().map(|score| score.points(category)).collect();
            let race = if points.iter().any(|&points| points > 0) { seconds::RACE } else { 0.5 };
            acts.push_back((Act::Award(category, points), race));
        }
    }
    if let Some((_, seconds)) = acts.back_mut() {
        *seconds += 0.6;
    }
    acts.push_back((Act::Crown(winners(scores)), 3.0));
    Programme(acts)
}

/// The seats flip in turn, so that the race stays open for as long as it can.
fn flips(session: &Session) -> Vec<Act> {
    let rules = session.public().rules;
    let mut flips = Vec::new();
    for seat in Seat::first(session.players().len()) {
        let faces = session.bug_faces(seat);
        for (turn, handful) in faces.chunks(faces.len().div_ceil(MOST_FLIPS).max(1)).enumerate() {
            let ladybugs = handful.iter().filter(|&&is_ladybug| is_ladybug).count() as u32;
            let dark = handful.len() as u32 - ladybugs;
            let points = rules.bug_points(ladybugs, dark);
            flips.push((turn, Act::Flip { seat, ladybugs, dark, points }));
        }
    }
    flips.sort_by_key(|&(turn, _)| turn);
    flips.into_iter().map(|(_, flip)| flip).collect()
}

fn perform(
    mut commands: Commands,
    mut programme: ResMut<Programme>,
    mut reckoning: ResMut<Reckoning>,
    mut pages: ResMut<Pages>,
    mut flow: Flow,
) {
    flow.wait();
    while !flow.is_paused() {
        let Some((act, seconds)) = programme.0.pop_front() else {
            *flow.prompt = Step::Over.into();
            return pages.open(Page::Results);
        };
        flow.pause_for(seconds);
        let effect = act.play(&mut commands, &mut reckoning);
        if let Some(effect) = effect.filter(|&effect| effect == Effect::Fanfare || flow.is_paused())
        {
            commands.trigger(Sound(effect));
        }
    }
}

impl Act {
    fn play(self, commands: &mut Commands, reckoning: &mut Reckoning) -> Option<Effect> {
        match self {
            Self::Announce(category) => {
                reckoning.category = Some(category);
                Some(Effect::Category)
            }
            Self::Award(category, points) => {
                for (seat, points) in Seat::first(points.len()).zip(points) {
                    reckoning.lines[seat.index()].points[category as usize] = Some(points);
                    if points > 0 {
                        commands.trigger(Awarded { seat, points, ladybug: None });
                    }
                }
                None
            }
            Self::Flip { seat, ladybugs, dark, points } => {
                let line = &mut reckoning.lines[seat.index()];
                *line.points[Category::Bugs as usize].get_or_insert(0) += points;
                line.ladybugs += ladybugs;
                line.dark_bugs += dark;
                let is_bright = ladybugs >= dark;
                commands.trigger(Awarded { seat, points, ladybug: Some(is_bright) });
                Some(if is_bright { Effect::Ladybug } else { Effect::DarkBug })
            }
            Self::Crown(winners) => {
                reckoning.category = None;
                reckoning.winners = winners;
                commands.trigger(Crowned);
                Some(Effect::Fanfare)
            }
        }
    }
}
