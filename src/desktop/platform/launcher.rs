//! Shows a folder or a document in the system's own program for it.

use bevy::prelude::*;

use super::clock::Alarm;
use super::job::Job;
use crate::desktop::navigation::Notice;
use crate::desktop::workshop::state::Launch;

pub fn plugin(app: &mut App) {
    app.add_observer(launch);
    app.add_systems(Update, tell_of_failure.run_if(resource_exists::<Launching>));
}

/// On a thread, since some launchers wait for their program to close. It hands over only a failure.
#[derive(Resource)]
struct Launching(Job<String>);

fn launch(asked: On<Launch>, mut commands: Commands, alarm: Res<Alarm>) {
    let (path, alarm) = (asked.0.clone(), alarm.clone());
    commands.insert_resource(Launching(Job::spawn(move |hand_over| {
        if open::that(&path).is_err() {
            _ = hand_over(format!(
                "This computer has no program set up to open it. You will find it at\n{}",
                path.display()
            ));
            alarm.ring();
        }
    })));
}

fn tell_of_failure(launching: Res<Launching>, mut notice: ResMut<Notice>) {
    if let (Some(failure), _) = launching.0.poll() {
        notice.tell(failure);
    }
}
