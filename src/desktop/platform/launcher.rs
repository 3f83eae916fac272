//! Shows a folder or a document in the system's own program for it.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{Job, Notices, Waker};

pub fn plugin(app: &mut App) {
    app.add_observer(launch);
    app.add_systems(Update, tell_of_failure.run_if(resource_exists::<Launching>));
}

/// On a thread, since some launchers wait for their program to close. It hands over only a failure.
#[derive(Resource)]
struct Launching(Job<String>);

fn launch(asked: On<OpenExternally>, mut commands: Commands, waker: Res<Waker>) {
    let path = asked.0.clone();
    let waker = waker.clone();
    commands.insert_resource(Launching(Job::spawn(move |hand_over| {
        if open::that(&path).is_err() {
            _ = hand_over(format!(
                "This computer has no program set up to open it. You will find it at\n{}",
                path.display()
            ));
            waker.wake();
        }
    })));
}

fn tell_of_failure(launching: Res<Launching>, mut notices: ResMut<Notices>) {
    if let (Some(failure), _) = launching.0.poll() {
        notices.tell(failure);
    }
}

/// A request to show a folder or a document in the system's own program for it.
#[derive(Event)]
pub struct OpenExternally(pub PathBuf);
