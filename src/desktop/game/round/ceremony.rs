//! The end: the score is told treat by treat, the bugs last and one by one.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::flow::Flow;
use super::host_link::{BackFromReplay, ShownMoment};
use super::playback;
use crate::desktop::game::cues::{PointsAwarded, WinnersShown, seconds};
use crate::desktop::game::pages::RESULTS_PAGE;
use crate::desktop::game::score_reveal::{ScoreLine, ScoreReveal};
use crate::desktop::game::view::SessionWins;
use crate::desktop::game::{GameView, Phase, PromptStep};
use crate::desktop::navigation::Pages;
use crate::desktop::navigation::requests::OpenReview;
use crate::desktop::platform::{FrameSet, PlaySound};
use crate::host::GameUpdate;
use crate::media::sound::Effect;
use crate::rules::{Moment, Score, Seat, Treat, winners};

/// A modded deck can give a seat thousands of bugs. Past this many, they flip by the handful.
const MOST_FLIPS: usize = 30;
const FLIP_SECONDS: f32 = 0.45;
const ALL_FLIPS_SECONDS: f32 = 9.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Scoring), begin);
    app.add_systems(
        Update,
        show_steps
            .run_if(not(playback::is_paused))
            .in_set(FrameSet::Play)
            .run_if(in_state(Phase::Scoring)),
    );
}

#[derive(Resource)]
struct Ceremony {
    /// Each with the seconds that it takes.
    to_come: VecDeque<(CeremonyStep, f32)>,
    done: usize,
}

enum CeremonyStep {
    Announce {
        treat: Treat,
        is_flipped: bool,
    },
    /// Each seat's points.
    Award(Treat, Vec<i32>),
    Flip {
        treat: Treat,
        seat: Seat,
        ladybugs: u32,
        dark: u32,
        points: i32,
    },
    Crown(Vec<Seat>),
}

fn begin(
    mut commands: Commands,
    view: Res<GameView>,
    mut moment: ResMut<ShownMoment>,
    mut flow: Flow,
) -> Result {
    let scores = view.public.scores.as_ref().ok_or("the game is not over")?;
    let mut to_come = steps(&view, scores);
    let mut score_reveal =
        ScoreReveal { lines: vec![ScoreLine::default(); scores.len()], ..default() };
    let done = if let Moment::Ceremony(done) = moment.0 { done.min(to_come.len()) } else { 0 };
    for (step, _) in to_come.drain(..done) {
        step.write_on_sheet(&mut score_reveal);
    }
    moment.0 = Moment::Ceremony(done);
    let is_crowned = !score_reveal.winners.is_empty();
    commands.insert_resource(score_reveal);
    commands.insert_resource(Ceremony { to_come, done });
    if is_crowned {
        commands.trigger(WinnersShown);
    }
    flow.pause_for(1.4);
    Ok(())
}

fn steps(view: &GameUpdate, scores: &[Score]) -> VecDeque<(CeremonyStep, f32)> {
    // The guide explains each treat as it comes.
    let reading = if view.is_guided() { 3.0 } else { 0.7 };
    let mut steps = VecDeque::new();
    for &treat in &view.public.treats {
        let is_flipped = view.public.rules[treat].scoring.is_flipped();
        steps.push_back((CeremonyStep::Announce { treat, is_flipped }, reading));
        if is_flipped {
            steps.push_back((CeremonyStep::Award(treat, vec![0; scores.len()]), 0.0));
            let flips = flips(view);
            let each = FLIP_SECONDS.min(ALL_FLIPS_SECONDS / flips.len() as f32);
            steps.extend(flips.into_iter().map(|flip| (flip, each)));
        } else {
            let points: Vec<i32> = scores.iter().map(|score| score.points(treat)).collect();
            let race = if points.iter().any(|&points| points != 0) { seconds::RACE } else { 0.5 };
            steps.push_back((CeremonyStep::Award(treat, points), race));
        }
    }
    if let Some((_, seconds)) = steps.back_mut() {
        *seconds += 0.6;
    }
    steps.push_back((CeremonyStep::Crown(winners(scores)), 3.0));
    steps
}

/// The seats flip in turn, so that the race stays open for as long as it can.
fn flips(view: &GameUpdate) -> Vec<CeremonyStep> {
    let (treat, faces) = view.public.rules.flipped();
    let mut flips = Vec::new();
    for seat in Seat::first(view.players.len()) {
        let shown = &view.bug_faces[seat.index()];
        for (turn, handful) in shown.chunks(shown.len().div_ceil(MOST_FLIPS).max(1)).enumerate() {
            let ladybugs = handful.iter().filter(|&&is_ladybug| is_ladybug).count() as u32;
            let dark = handful.len() as u32 - ladybugs;
            let points = faces.points(ladybugs, dark);
            flips.push((turn, CeremonyStep::Flip { treat, seat, ladybugs, dark, points }));
        }
    }
    flips.sort_by_key(|&(turn, _)| turn);
    flips.into_iter().map(|(_, flip)| flip).collect()
}

fn show_steps(
    mut commands: Commands,
    mut ceremony: ResMut<Ceremony>,
    mut moment: ResMut<ShownMoment>,
    mut score_reveal: ResMut<ScoreReveal>,
    mut flow: Flow,
) {
    flow.wait();
    while !flow.is_waiting() && flow.prompt.step != PromptStep::Over {
        let Some((step, seconds)) = ceremony.to_come.pop_front() else {
            *flow.prompt = PromptStep::Over.into();
            commands.run_system_cached(show_results);
            return;
        };
        ceremony.done += 1;
        moment.0 = Moment::Ceremony(ceremony.done);
        flow.pause_for(seconds);
        step.write_on_sheet(&mut score_reveal);
        let effect = step.cue(&mut commands);
        if let Some(effect) =
            effect.filter(|&effect| effect == Effect::Fanfare || flow.is_waiting())
        {
            commands.trigger(PlaySound(effect));
        }
    }
}

/// A replay stays on its last picture, where its scrubber can still be reached.
fn show_results(
    view: Res<GameView>,
    score_reveal: Res<ScoreReveal>,
    mut wins: ResMut<SessionWins>,
    mut pages: ResMut<Pages>,
    back_from_replay: Option<Res<BackFromReplay>>,
    mut commands: Commands,
) {
    if !view.is_replay() {
        pages.open(RESULTS_PAGE);
    }
    // Only the review leads from the results to a replay, and the win is counted already.
    if let Some(record) = view.finished.clone().filter(|_| back_from_replay.is_some()) {
        return commands.trigger(OpenReview(record));
    }
    for &seat in score_reveal.winners.iter().filter(|_| view.is_tallied()) {
        *wins.0.entry(view.player(seat).name.clone()).or_default() += 1;
    }
}

impl CeremonyStep {
    /// Writes it on the score sheet.
    fn write_on_sheet(&self, score_reveal: &mut ScoreReveal) {
        match *self {
            Self::Announce { treat, is_flipped } => {
                score_reveal.counting = Some(treat);
                score_reveal.is_flipping = is_flipped;
            }
            Self::Award(treat, ref points) => {
                for (line, &points) in score_reveal.lines.iter_mut().zip(points) {
                    line.points[treat.index()] = Some(points);
                }
            }
            Self::Flip { treat, seat, ladybugs, dark, points } => {
                let line = &mut score_reveal.lines[seat.index()];
                *line.points[treat.index()].get_or_insert(0) += points;
                line.ladybugs += ladybugs;
                line.dark_bugs += dark;
            }
            Self::Crown(ref winners) => {
                score_reveal.counting = None;
                score_reveal.is_flipping = false;
                score_reveal.winners = winners.clone();
            }
        }
    }

    /// Has the table show it, and returns its sound.
    fn cue(self, commands: &mut Commands) -> Option<Effect> {
        match self {
            Self::Announce { .. } => Some(Effect::Category),
            Self::Award(_, points) => {
                for (seat, points) in
                    Seat::first(points.len()).zip(points).filter(|award| award.1 != 0)
                {
                    commands.trigger(PointsAwarded { seat, points, ladybug: None });
                }
                None
            }
            Self::Flip { seat, ladybugs, dark, points, .. } => {
                let is_bright = ladybugs >= dark;
                commands.trigger(PointsAwarded { seat, points, ladybug: Some(is_bright) });
                Some(if is_bright { Effect::Ladybug } else { Effect::DarkBug })
            }
            Self::Crown(_) => {
                commands.trigger(WinnersShown);
                Some(Effect::Fanfare)
            }
        }
    }
}
