//! Hears of changes to a folder, through Bevy's file watcher.
//!
//! An asset source's own watcher would neither wake a sleeping window, nor tell of a new file, nor
//! reload one that an editor saved by renaming another over it.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use async_channel::Receiver;
use bevy::asset::io::AssetSourceEvent;
use bevy::asset::io::file::FileWatcher;
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use crate::desktop::platform::Waker;

/// Long enough for an editor to finish a save that takes it several steps.
const SETTLING: Duration = Duration::from_millis(150);

/// A watch on one folder, which lasts until it is dropped.
pub struct Watch {
    _watcher: FileWatcher,
    touched: Receiver<PathBuf>,
}

impl Watch {
    pub fn over(folder: &Path, waker: Waker) -> Option<Self> {
        let (tell, events) = async_channel::unbounded();
        let (pass_on, touched) = async_channel::unbounded();
        let _watcher = FileWatcher::new(folder.canonicalize().ok()?, tell, SETTLING).ok()?;
        // It ends when the watcher does, which panics if nobody listens.
        thread::spawn(move || {
            while let Ok(event) = events.recv_blocking() {
                pass_on.try_send(touched_by(event)).ok();
                waker.wake();
            }
        });
        Some(Self { _watcher, touched })
    }

    /// The files that have changed since the last call, by their paths within the folder.
    pub fn take_touched(&self) -> Vec<PathBuf> {
        std::iter::from_fn(|| self.touched.try_recv().ok()).collect()
    }
}

/// A watch for a folder itself being moved away, removed or put back, which a [`Watch`] never hears of.
pub struct SwapWatch {
    _watcher: RecommendedWatcher,
    is_swapped: Arc<AtomicBool>,
}

impl SwapWatch {
    pub fn over(folder: &Path, waker: Waker) -> Option<Self> {
        let name = folder.file_name()?.to_owned();
        let is_swapped = Arc::new(AtomicBool::new(false));
        let flag = is_swapped.clone();
        let hear = move |event: notify::Result<notify::Event>| {
            // Reading the folder is an event too, and must not lead to reading it again.
            let mut paths = event
                .into_iter()
                .filter(|event| !event.kind.is_access())
                .flat_map(|event| event.paths);
            if paths.any(|path| path.ends_with(&name)) {
                flag.store(true, Ordering::Relaxed);
                waker.wake();
            }
        };
        let mut _watcher = notify::recommended_watcher(hear).ok()?;
        _watcher.watch(folder.parent()?, RecursiveMode::NonRecursive).ok()?;
        Some(Self { _watcher, is_swapped })
    }

    /// Whether that has happened since the last call.
    pub fn take_swapped(&self) -> bool {
        self.is_swapped.swap(false, Ordering::Relaxed)
    }
}

/// Any other event only changes which files there are.
fn touched_by(event: AssetSourceEvent) -> PathBuf {
    match event {
        AssetSourceEvent::AddedAsset(path)
        | AssetSourceEvent::ModifiedAsset(path)
        | AssetSourceEvent::RemovedAsset(path)
        | AssetSourceEvent::RemovedUnknown { path, .. }
        | AssetSourceEvent::RenamedAsset { new: path, .. } => path,
        _ => PathBuf::new(),
    }
}
