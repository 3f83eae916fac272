//! Bevy's way into the very function that the commands read a file with.

use std::marker::PhantomData;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, AsyncReadExt, LoadContext};
use bevy::prelude::*;

use crate::desktop::platform::Waker;
use crate::ron_file::FileError;
use crate::storage::LibraryItem;

/// A file as an asset. A broken one is too, since a failed reload would leave the old one in place.
#[derive(Asset)]
pub struct Parsed<K: LibraryItem>(pub Result<Arc<K>, FileError>);

/// The asset loader for one kind of file.
pub struct Loader<K> {
    waker: Waker,
    /// Set as a load ends. Its asset lands a few frames later, so the window must not sleep yet.
    pub has_loaded: Arc<AtomicBool>,
    kind: PhantomData<K>,
}

/// Deriving `TypePath` would ask it of `Deck` and `Tale`, which know nothing of Bevy.
macro_rules! type_path {
    ($($name:ident),*) => {$(
        impl<K: LibraryItem> TypePath for $name<K> {
            fn type_path() -> &'static str {
                std::any::type_name::<Self>()
            }

            fn short_type_path() -> &'static str {
                Self::type_path()
            }
        }
    )*};
}
type_path!(Parsed, Loader);

impl<K> Loader<K> {
    pub fn new(waker: Waker) -> Self {
        Self { waker, has_loaded: default(), kind: PhantomData }
    }
}

impl<K: LibraryItem> AssetLoader for Loader<K> {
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
