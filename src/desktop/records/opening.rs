//! Opens a record, and works out its review.

use std::sync::Arc;

use bevy::prelude::*;

use super::state::{OpenRecord, OpenReview, OpenedReview};
use crate::desktop::game::playback::Playback;
use crate::desktop::game::view::StartGame;
use crate::desktop::navigation::{FrameSet, Notices, Page, Pages};
use crate::desktop::platform::clock::Redraw;
use crate::desktop::platform::job::Job;
use crate::host::{Session, Stop};
use crate::records::review::Review;
use crate::ron_file::FileError;
use crate::rules::Record;

pub fn plugin(app: &mut App) {
    app.add_observer(open_record).add_observer(open_review);
    app.add_systems(Update, collect.in_set(FrameSet::Draw).run_if(resource_exists::<Analysing>));
}

#[derive(Resource)]
struct Analysing(Job<Review>);

fn open_record(asked: On<OpenRecord>, mut commands: Commands, mut notice: ResMut<Notices>) {
    let (OpenRecord::Replay(path) | OpenRecord::Review(path)) = asked.event();
    // A pipe or a device would never end.
    let is_other = path.exists() && !path.is_file();
    let record = if is_other {
        Err(FileError::whole(path.display(), "is not a file"))
    } else {
        Record::open(path)
    };
    match (record.map(Arc::new), asked.event()) {
        (Ok(record), OpenRecord::Review(_)) if record.game().scores().is_some() => {
            commands.trigger(OpenReview(record))
        }
        (Ok(record), _) => commands.queue(StartGame(Session::replay(record, Stop::FIRST))),
        (Err(error), _) => notice.cannot_open(&error),
    }
}

fn open_review(asked: On<OpenReview>, mut commands: Commands, mut pages: ResMut<Pages>) {
    let record = asked.0.clone();
    commands.insert_resource(OpenedReview { record: record.clone(), review: None });
    commands.insert_resource(Analysing(Job::spawn(move |report| {
        let Some(mut review) = Review::of(&record) else { return };
        while report(review.clone()).is_continue() && !review.chances.is_sharp() {
            review.chances.sharpen();
        }
    })));
    pages.open(Page::Review);
}

fn collect(
    mut commands: Commands,
    (analysing, pages, playback): (Res<Analysing>, Res<Pages>, Option<Res<Playback>>),
    mut reviewing: ResMut<OpenedReview>,
    mut redraw: ResMut<Redraw>,
) {
    redraw.request();
    let (review, is_finished) = analysing.0.poll();
    if review.is_some() {
        reviewing.review = review;
    }
    // A replay leads back to the review.
    if is_finished || !pages.0.contains(&Page::Review) && playback.is_none() {
        commands.remove_resource::<Analysing>();
    }
}
