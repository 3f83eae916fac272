//! The game's drawings for a browser. Each goes as a PNG, since an SVG can carry a script.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use maud::{Markup, html};

use crate::media::art::Drawing;

/// Pixels to a unit. A card is then sharp on a phone, and a first load is still small.
const SCALE: f32 = 1.5;

/// The drawings that some page has shown. No other can be asked for, so no face-down card can.
#[derive(Default)]
pub struct Pictures(Mutex<HashMap<String, Arc<Picture>>>);

struct Picture {
    drawing: Drawing,
    png: OnceLock<Option<Vec<u8>>>,
}

impl Pictures {
    /// Relative to the page. It depends on the drawing alone.
    pub(super) fn url(&self, drawing: impl Into<Drawing>) -> String {
        let drawing = drawing.into();
        let mut hasher = DefaultHasher::new();
        drawing.hash(&mut hasher);
        let name = format!("{:016x}.png", hasher.finish());
        let picture = || Arc::new(Picture { drawing, png: OnceLock::new() });
        self.lock().entry(name.clone()).or_insert_with(picture);
        format!("pictures/{name}")
    }

    /// With an empty `alt`, it is only for the eye.
    pub(super) fn image(&self, drawing: impl Into<Drawing>, class: &str, alt: &str) -> Markup {
        let drawing = drawing.into();
        let [width, height] = drawing.size();
        html! { img class=(class) src=(self.url(drawing)) alt=(alt) width=(width) height=(height); }
    }

    /// It is painted when it is first asked for.
    pub fn png(&self, name: &str) -> Option<Vec<u8>> {
        let picture = self.lock().get(name)?.clone();
        picture.png.get_or_init(|| picture.drawing.paint(SCALE).into_png().ok()).clone()
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<String, Arc<Picture>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
