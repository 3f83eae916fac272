//! Opens a record, and works out its review.

use std::sync::Arc;

use bevy::prelude::*;

use super::REVIEW_PAGE;
use crate::desktop::navigation::requests::{OpenRecord, OpenReview, ReplayLeft, StartGame};
use crate::desktop::navigation::{GameStatus, Pages};
use crate::desktop::platform::{FrameSet, Job, Notices, Redraw};
use crate::host::{PreparedGame, Stop};
use crate::records::review::Review;
use crate::ron_file::FileError;
use crate::rules::Record;

pub fn plugin(app: &mut App) {
    app.add_observer(open_record).add_observer(open_review).add_observer(return_to_review);
    app.add_systems(Update, poll_job.in_set(FrameSet::Draw).run_if(resource_exists::<ReviewJob>));
}

/// The job that works out the open review.
#[derive(Resource)]
struct ReviewJob(Job<Review>);

fn open_record(asked: On<OpenRecord>, mut commands: Commands, mut notices: ResMut<Notices>) {
    let (OpenRecord::Replay(path) | OpenRecord::Review(path)) = asked.event();
    // A pipe or a device would never end.
    let record = if path.exists() && !path.is_file() {
        Err(FileError::whole(path.display(), "is not a file"))
    } else {
        Record::open(path)
    };
    match (record.map(Arc::new), asked.event()) {
        (Ok(record), OpenRecord::Review(_)) if record.game().scores().is_some() => {
            commands.trigger(OpenReview(record))
        }
        (Ok(record), _) => commands.queue(StartGame(PreparedGame::replay(record, Stop::FIRST))),
        (Err(error), _) => notices.cannot_open(&error),
    }
}

fn open_review(asked: On<OpenReview>, mut commands: Commands, mut pages: ResMut<Pages>) {
    let record = asked.0.clone();
    commands.insert_resource(OpenedReview { record: record.clone(), review: None });
    commands.insert_resource(ReviewJob(Job::spawn(move |report| {
        let Some(mut review) = Review::of(&record) else { return };
        while report(review.clone()).is_continue() && !review.chances.is_complete() {
            review.chances.play_more();
        }
    })));
    pages.open(REVIEW_PAGE);
}

fn return_to_review(
    left: On<ReplayLeft>,
    opened: Option<Res<OpenedReview>>,
    mut pages: ResMut<Pages>,
) {
    if opened.is_some_and(|opened| opened.record == left.0) {
        pages.open(REVIEW_PAGE);
    }
}

fn poll_job(
    mut commands: Commands,
    job: Res<ReviewJob>,
    pages: Res<Pages>,
    game: Res<GameStatus>,
    mut opened: ResMut<OpenedReview>,
    mut redraw: ResMut<Redraw>,
) {
    redraw.request();
    let (review, is_finished) = job.0.poll();
    if review.is_some() {
        opened.review = review;
    }
    // A replay leads back to the review.
    if is_finished || !pages.is_open(REVIEW_PAGE) && !game.is_replay {
        commands.remove_resource::<ReviewJob>();
    }
}

/// The game on the review page.
#[derive(Resource)]
pub struct OpenedReview {
    pub record: Arc<Record>,
    /// `None` until the job's first rough answer is in.
    pub review: Option<Review>,
}
