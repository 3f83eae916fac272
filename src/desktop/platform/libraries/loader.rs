//! Bevy's way into the very function that the commands read a file with.

use std::marker::PhantomData;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, AsyncReadExt, LoadContext};
use bevy::prelude::*;

use super::kinds::{Kind, Loaded};
use crate::desktop::platform::clock::Waker;

/// A broken file is an asset too, since a reload that failed would leave the old one in place.
#[derive(Asset, TypePath)]
pub struct Parsed<K: Kind>(pub Loaded<K::Item>);

#[derive(TypePath)]
pub struct Loader<K: Kind> {
    pub waker: Waker,
    /// Set as a load ends. Its asset lands a few frames later, so the window must not sleep yet.
    pub has_loaded: Arc<AtomicBool>,
    pub kind: PhantomData<K>,
}

impl<K: Kind> AssetLoader for Loader<K> {
    type Asset = Parsed<K>;
    type Settings = ();
    type Error = std::io::Error;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        (): &(),
        context: &mut LoadContext<'_>,
    ) -> std::io::Result<Parsed<K>> {
        let mut bytes = Vec::new();
        reader.take(K::SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes).await?;
        let item = K::parse(&format!("{}/{}", K::FOLDER, context.path().path().display()), &bytes);
        self.has_loaded.store(true, Ordering::Relaxed);
        self.waker.wake();
        Ok(Parsed(item.map(Arc::new)))
    }
}
