//! The flower and Oops tracks, with the tiny and small squirrels on them. They stay in sight
//! during the climb, and go to the crown and the roots when the whole tree is shown.

use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::framing::Framing;
use super::topics::Explainable;
use super::{SpawnSet, layout};
use crate::desktop::game::GameView;
use crate::desktop::game::cues::EventShown;
use crate::desktop::game::topic::Topic;
use crate::desktop::navigation::Screen;
use crate::desktop::platform::{FrameSet, Picture};
use crate::desktop::scene::motion::{Animator, Glide, MotionEffect, MotionStyle};
use crate::desktop::scene::{Drawn, at, depth, spread};
use crate::media::art::{Drawing, Label, palette, tokens};
use crate::media::sound::Effect;
use crate::rules::{Category, Event, Seat};

const SIZE: Vec2 = Vec2::new(424.0, 140.0);
/// Where a squirrel's feet are in its picture.
const FEET: Anchor = Anchor(Vec2::new(0.0, -0.455));
/// A longer way is covered by hops of several spaces.
const MOST_HOPS: u32 = 4;
const MARGIN: f32 = 13.0;
/// As many as there can be seats, so that every count has a space.
const SPACES: usize = 6;
/// How much wider a space grows for each squirrel after its first.
const CROWDING: f32 = 0.7;

pub fn plugin(app: &mut App) {
    app.add_plugins(Track::redraw_when_changed).add_observer(count_oops);
    app.add_systems(OnEnter(Screen::Table), spawn_tracks.in_set(SpawnSet::Pieces));
    let systems = (place_tracks, hop_markers, place_markers);
    app.add_systems(Update, systems.chain().in_set(FrameSet::Arrange));
}

#[derive(Component)]
#[require(Name::new("Track"), Picture, Glide::taking(0.7))]
struct Track {
    category: Category,
    prizes: Vec<u32>,
    spaces: Vec<Space>,
}

#[derive(Clone, Copy, PartialEq)]
struct Space {
    count: u32,
    /// From the track's left edge.
    centre: f32,
    width: f32,
}

/// A seat's tiny squirrel on the flower track, or its small one on the Oops track.
#[derive(Component, Clone, Copy)]
#[require(Name::new("Track marker"), Glide::taking(0.22))]
pub struct TrackMarker {
    pub seat: Seat,
    pub track: Category,
    pub count: u32,
    /// The steps that it has yet to hop.
    pub(super) steps_due: u32,
}

impl TrackMarker {
    pub(super) fn is(&self, seat: Seat, track: Category) -> bool {
        self.seat == seat && self.track == track
    }
}

impl Drawn for Track {
    fn drawing(&self) -> Drawing {
        let prizes: Vec<String> = self.prizes.iter().map(u32::to_string).collect();
        let pays = if prizes.is_empty() {
            "no prizes".into()
        } else {
            format!("prizes {}", prizes.join(" · "))
        };
        let mut panel = Drawing::panel(SIZE.x, SIZE.y, palette::CREAM)
            .inset(tokens::icon(self.category), [33.0, 27.0], 34.0)
            .label(Label::bold(self.category.name(), 24), [56.0, 36.0])
            .label(Label::new(pays, 19).ending().fit(245.0), [SIZE.x - 18.0, 35.0]);
        let mut breaks = String::new();
        for pair in self.spaces.windows(2).filter(|pair| pair[0].count + 1 < pair[1].count) {
            // A zigzag, as on a broken axis, where counts are left out.
            let x = pair[1].centre - pair[1].width / 2.0;
            let ink = palette::SOFT_INK;
            let zigzag = "l-4 6 8 12-8 12 8 12-8 12 8 12-4 6";
            breaks += &format!(
                r#"<path d="M{x} 51{zigzag}" fill="none" stroke="{ink}" stroke-width="2.5" stroke-linejoin="round"/>"#
            );
        }
        for &Space { count, centre, width } in &self.spaces {
            let bounds = [centre - width / 2.0 + 2.0, 49.0, width - 4.0, 76.0];
            let label = Label::bold(count, 19).centred().fit(width - 8.0);
            panel = panel.patch(bounds, 12.0, palette::SAND).label(label, [centre, 119.0]);
        }
        panel.markup(breaks)
    }
}

fn spawn_tracks(mut commands: Commands, view: Res<GameView>) {
    let rules = view.public.rules.clone();
    for (category, prizes, size) in
        [(Category::Flowers, rules.flower_prizes, 50.0), (Category::Oops, rules.oops_prizes, 54.0)]
    {
        let track = Track { category, prizes, spaces: Vec::new() };
        let explained = Explainable::focusable(Topic::Track(category), SIZE);
        let mut track = commands.spawn((track, explained, DespawnOnExit(Screen::Table)));
        for (seat, player) in Seat::first(usize::MAX).zip(&view.players) {
            let marker = TrackMarker { seat, track: category, count: 0, steps_due: 0 };
            track.with_child((marker, Picture(tokens::marker(player.colour, size)), FEET));
        }
    }
}

fn count_oops(shown: On<EventShown>, mut markers: Query<&mut TrackMarker>) {
    let Event::Oops { seat, .. } = shown.event else { return };
    for mut marker in markers.iter_mut().filter(|marker| marker.is(seat, Category::Oops)) {
        marker.steps_due += 1;
    }
}

fn hop_markers(
    mut markers: Query<(Entity, &mut TrackMarker, Has<MotionEffect>)>,
    mut animator: Animator,
) {
    let is_hurried = animator.clock.is_instant() || animator.clock.reduced;
    for (entity, mut marker, is_hopping) in &mut markers {
        if marker.steps_due > 0 && (is_hurried || !is_hopping) {
            let steps = marker.steps_due.div_ceil(if is_hurried { 1 } else { MOST_HOPS });
            marker.count += steps;
            marker.steps_due -= steps;
            animator.play(entity, MotionStyle::Hop);
            animator.sound(Effect::Hop);
        }
    }
}

fn place_tracks(framing: Framing, mut tracks: Query<(&Track, &mut Glide)>) {
    let tree = framing.tree();
    let crown =
        tree.transform_point(Vec3::Y * (layout::trunk_height(framing.progress.rounds) + 400.0));
    let crown_y = crown.y.min(framing.canvas.top() - 60.0);
    for (track, mut glide) in &mut tracks {
        let is_flowers = track.category == Category::Flowers;
        let side = if is_flowers { -578.0 } else { 578.0 };
        let (x, y, scale) = match framing.shows_whole_tree() {
            // The score sheet takes over from them.
            _ if framing.is_scoring() => (side, framing.canvas.top() + SIZE.y, 1.0),
            false => (side, framing.canvas.top() - SIZE.y / 2.0 - 8.0, 1.0),
            true if is_flowers => (crown.x, crown_y, 0.75),
            true => (tree.translation.x + 440.0, tree.translation.y + 50.0, 0.75),
        };
        glide.aim(at(x, y, depth::PANEL, scale));
    }
}

fn place_markers(
    mut tracks: Query<&mut Track>,
    mut markers: Query<(Ref<TrackMarker>, &mut Glide)>,
) {
    if !markers.iter().any(|(marker, _)| marker.is_changed()) {
        return;
    }
    for mut track in &mut tracks {
        let category = track.category;
        let all = markers.iter().map(|(marker, _)| *marker);
        let all: Vec<TrackMarker> = all.filter(|marker| marker.track == category).collect();
        let spaces = lay_spaces(&all.iter().map(|marker| marker.count).collect::<Vec<_>>());
        for (marker, mut glide) in markers.iter_mut().filter(|(marker, _)| marker.track == category)
        {
            let space = spaces.iter().find(|space| space.count == marker.count);
            let Some(space) = space else { continue };
            let company = all.iter().filter(|other| other.count == marker.count);
            let count = company.clone().count();
            let index = company.filter(|other| other.seat < marker.seat).count();
            let x = space.centre + spread(index, count, (space.width - 14.0) / count as f32);
            glide.aim(at(x - SIZE.x / 2.0, -29.0, 1.0 + index as f32, 1.0));
        }
        if track.spaces != spaces {
            track.spaces = spaces;
        }
    }
}

/// A track has no end, so it shows every count that is held, and then those nearest the lead.
fn lay_spaces(held: &[u32]) -> Vec<Space> {
    let lead = held.iter().copied().max().unwrap_or(0);
    let mut counts = std::collections::BTreeSet::from_iter(held.iter().copied());
    for count in (0..=lead).rev().chain(lead + 1..) {
        if counts.len() >= SPACES {
            break;
        }
        counts.insert(count);
    }
    let holders = |count: u32| held.iter().filter(|&&other| other == count).count();
    let weight = |count: u32| 1.0 + CROWDING * holders(count).saturating_sub(1) as f32;
    let unit = (SIZE.x - 2.0 * MARGIN) / counts.iter().map(|&count| weight(count)).sum::<f32>();
    let mut right = MARGIN;
    let spaces = counts.into_iter().map(|count| {
        let width = unit * weight(count);
        right += width;
        Space { count, centre: right - width / 2.0, width }
    });
    spaces.collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_track_holds_any_count() {
        let counts =
            |held| super::lay_spaces(held).iter().map(|space| space.count).collect::<Vec<_>>();
        assert_eq!(counts(&[0, 2, 2]), [0, 1, 2, 3, 4, 5]);
        assert_eq!(counts(&[0, 9, 12]), [0, 8, 9, 10, 11, 12]);
        assert_eq!(counts(&[17820, 1, 500, 40, 7, 99]), [1, 7, 40, 99, 500, 17820]);
    }
}
