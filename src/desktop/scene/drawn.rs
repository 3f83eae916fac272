//! Components that decide how their entities look.

use bevy::prelude::*;

use crate::desktop::platform::{FrameSet, Picture};
use crate::media::art::Drawing;

/// A component that decides how its entity looks.
pub trait Drawn: Component + Sized {
    fn drawing(&self) -> Drawing;

    fn redraw_when_changed(app: &mut App) {
        app.add_systems(Update, redraw::<Self>.in_set(FrameSet::Draw));
    }
}

fn redraw<T: Drawn>(mut pieces: Query<(&T, &mut Picture), Changed<T>>) {
    for (piece, mut picture) in &mut pieces {
        picture.set_if_neq(Picture(piece.drawing()));
    }
}

pub fn visible_if(shown: bool) -> Visibility {
    if shown { Visibility::Inherited } else { Visibility::Hidden }
}
