//! Requests to Bevy, to Linux and to its C library that save memory and frames.

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;

/// In so small a world, handing systems to other threads costs more than running them.
pub fn run_on_one_thread(app: &mut App) {
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

/// Once it has freed one large buffer, glibc stops handing such buffers back to the system, and
/// painting would leave some 40 MB behind. A fixed threshold prevents that.
pub fn return_large_buffers() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it takes two integers, and locks the allocator itself.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 128 * 1024);
    }
}

/// Keeps the calling thread from pushing the main one off its core each time it is given work.
pub fn work_in_background() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it only reads the parameters, which outlive the call.
    unsafe {
        libc::sched_setscheduler(0, libc::SCHED_BATCH, &libc::sched_param { sched_priority: 0 });
    }
}
