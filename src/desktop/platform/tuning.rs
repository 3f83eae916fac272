//! Two requests to Linux and its C library that keep painting from costing memory and frames.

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
