//! Lists where the important pieces are, so that the notes over the table can keep off them.

use bevy::prelude::*;
use bevy::sprite::Anchor;

use crate::desktop::game::topic::{Importance, KeepClear};
use crate::desktop::platform::{FrameSet, Picture};

pub fn plugin(app: &mut App) {
    app.init_resource::<KeepClear>().add_systems(Update, list_pieces.in_set(FrameSet::Draw));
}

/// The room that a piece takes, in its own space, where it has no picture of its own.
#[derive(Component)]
pub struct Footprint(pub Rect);

/// Where a picture is on the canvas.
pub fn bounds(picture: &Picture, anchor: &Anchor, place: &GlobalTransform) -> Rect {
    let axes = place.affine().matrix3;
    let size = Vec2::from(picture.0.size()) * Vec2::new(axes.x_axis.length(), axes.y_axis.length());
    Rect::from_center_size(place.translation().truncate() - anchor.as_vec() * size, size)
}

fn list_pieces(
    pictures: Query<(&Importance, &Picture, &Anchor, &GlobalTransform, &InheritedVisibility)>,
    others: Query<(&Importance, &Footprint, &GlobalTransform, &InheritedVisibility)>,
    mut keep_clear: ResMut<KeepClear>,
) {
    keep_clear.0.clear();
    for (&importance, picture, anchor, place, visibility) in &pictures {
        let bounds = bounds(picture, anchor, place);
        if visibility.get() && !bounds.is_empty() {
            keep_clear.0.push((bounds, importance));
        }
    }
    for (&importance, Footprint(room), place, visibility) in &others {
        let on_canvas = |corner: Vec2| place.transform_point(corner.extend(0.0)).truncate();
        if visibility.get() {
            let bounds = Rect::from_corners(on_canvas(room.min), on_canvas(room.max));
            keep_clear.0.push((bounds, importance));
        }
    }
}
