//! The tree, which the title screen and the table both stand in the wood: three boards that join.

use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::sunlit::scenery;
use super::{at, depth};
use crate::media::art::Part;

/// How far the roots' picture reaches above the ground.
const ROOTS_ABOVE_GROUND: f32 = 170.0;

/// Pictures that join overlap by this much, so that no gap shows between them.
const OVERLAP: f32 = 8.0;

/// The parent of all that moves as the view climbs.
#[derive(Component)]
#[require(Name::new("Tree"), Transform, Visibility)]
pub struct Tree;

/// One of the three boards that the tree is made of.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Name::new("Board"), Transform, Visibility)]
pub enum Board {
    Roots,
    Trunk,
    Crown,
}

/// The half of a branch on one side of the trunk.
#[derive(Component)]
pub struct Bough;

pub fn spawn_boards(commands: &mut Commands, tree: Entity, trunk_height: f32) {
    let [roots, trunk, crown] = [Board::Roots, Board::Trunk, Board::Crown]
        .map(|board| commands.spawn((board, ChildOf(tree))).id());
    let seams = [trunk_height * 0.36, trunk_height * 0.76];
    let board_at =
        |height: f32| [roots, trunk, crown][seams.iter().filter(|&&seam| height >= seam).count()];
    let mut place = |board, part: Part, anchor: Anchor, y, z| {
        commands.spawn((scenery(part), anchor, at(0.0, y, z, 1.0), ChildOf(board)));
    };

    place(roots, Part::Roots, Anchor::TOP_CENTER, ROOTS_ABOVE_GROUND, 0.5);
    place(crown, Part::Crown, Anchor::BOTTOM_CENTER, trunk_height, 0.5);
    let tile = Part::Trunk.size()[1];
    let last_foot = trunk_height + OVERLAP - tile;
    let mut foot = ROOTS_ABOVE_GROUND - OVERLAP;
    while foot < last_foot {
        place(board_at(foot), Part::Trunk, Anchor::BOTTOM_CENTER, foot, depth::TRUNK);
        foot += tile - OVERLAP;
    }
    place(crown, Part::Trunk, Anchor::BOTTOM_CENTER, last_foot, depth::TRUNK - 0.5);
    for seam in seams {
        place(board_at(seam), Part::Seam, Anchor::CENTER, seam, depth::TRUNK + 1.0);
    }
}

/// The two boughs of a branch, whose top is at its parent's origin.
pub fn boughs(index: usize) -> impl Bundle {
    let bough = |variant: usize, side: f32| {
        let part = [Part::BranchA, Part::BranchB, Part::BranchC][variant % 3];
        let [width, height] = part.size();
        let sprite = Sprite { flip_x: side < 0.0, ..default() };
        let place = Transform::from_xyz(side * width / 2.0, 80.0 - height / 2.0, 0.0);
        (Name::new("Bough"), Bough, scenery(part), sprite, place)
    };
    children![bough(index, -1.0), bough(index + 1, 1.0)]
}
