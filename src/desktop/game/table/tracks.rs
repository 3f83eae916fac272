//! The tracks of the treats that are raced for, with a small squirrel of each seat on them. They
//! stay in sight during the climb, and go to the crown and the roots when the whole tree is shown.

use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::framing::Framing;
use super::topics::Explainable;
use super::{SpawnSet, layout};
use crate::desktop::game::GameView;
use crate::desktop::game::cues::EventShown;
use crate::desktop::game::topic::{Importance, Topic};
use crate::desktop::navigation::Screen;
use crate::desktop::platform::{FrameSet, Picture};
use crate::desktop::scene::motion::{Animator, Glide, MotionEffect, MotionStyle};
use crate::desktop::scene::{Drawn, at, depth, spread};
use crate::media::art::{Drawing, Label, palette, tokens};
use crate::media::sound::Effect;
use crate::rules::{Event, Scoring, Seat, Treat, descriptions};

const SIZE: Vec2 = Vec2::new(424.0, 140.0);
/// Where several share a side of the screen, each is a strip with its name at the left.
const STRIP_HEIGHT: f32 = 76.0;
const STRIP_NAME: f32 = 118.0;
/// The height of all the strips on one side.
const STRIPS_HEIGHT: f32 = 156.0;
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
#[require(Name::new("Track"), Picture, Glide::taking(0.7), Importance::Needed)]
struct Track {
    treat: Treat,
    title: String,
    icon: Drawing,
    prizes: Vec<i32>,
    is_left: bool,
    /// Its place among those on its side, from the top, and how many they are.
    row: usize,
    rows: usize,
    spaces: Vec<Space>,
}

#[derive(Clone, Copy, PartialEq)]
struct Space {
    count: u32,
    /// From the track's left edge.
    centre: f32,
    width: f32,
}

/// A seat's small squirrel on a track.
#[derive(Component, Clone, Copy)]
#[require(Name::new("Track marker"), Glide::taking(0.22))]
pub struct TrackMarker {
    pub seat: Seat,
    pub track: Treat,
    pub count: u32,
    /// The steps that it has yet to hop, which go back after a loss.
    pub(super) steps_due: i32,
}

impl TrackMarker {
    pub(super) fn is(&self, seat: Seat, track: Treat) -> bool {
        self.seat == seat && self.track == track
    }
}

impl Track {
    fn is_strip(&self) -> bool {
        self.rows > 1
    }

    fn panel(&self) -> Drawing {
        let prizes =
            Vec::from_iter(self.prizes.iter().copied().map(descriptions::signed)).join(" · ");
        if self.is_strip() {
            let pays = if prizes.is_empty() { "no prizes" } else { &prizes };
            return Drawing::panel(SIZE.x, STRIP_HEIGHT, palette::CREAM)
                .inset(self.icon.clone(), [25.0, 24.0], 28.0)
                .label(Label::bold(&self.title, 18).fit(STRIP_NAME - 44.0), [41.0, 30.0])
                .label(Label::new(pays, 17).fit(STRIP_NAME - 18.0), [14.0, 57.0]);
        }
        let pays = if prizes.is_empty() { "no prizes".into() } else { format!("prizes {prizes}") };
        Drawing::panel(SIZE.x, SIZE.y, palette::CREAM)
            .inset(self.icon.clone(), [33.0, 27.0], 34.0)
            .label(Label::bold(&self.title, 24).fit(150.0), [56.0, 36.0])
            .label(Label::new(pays, 19).ending().fit(195.0), [SIZE.x - 18.0, 35.0])
    }
}

impl Drawn for Track {
    fn drawing(&self) -> Drawing {
        let mut panel = self.panel();
        let (top, height, size) = if self.is_strip() { (9.0, 56.0, 17) } else { (49.0, 76.0, 19) };
        let mut breaks = String::new();
        for pair in self.spaces.windows(2).filter(|pair| pair[0].count + 1 < pair[1].count) {
            // A zigzag, as on a broken axis, where counts are left out.
            let x = pair[1].centre - pair[1].width / 2.0;
            let (ink, start, step) = (palette::SOFT_INK, top + 2.0, (height - 4.0) / 6.0);
            let half = step / 2.0;
            let zigzag =
                format!("l-4 {half} 8 {step}-8 {step} 8 {step}-8 {step} 8 {step}-4 {half}");
            breaks += &format!(
                r#"<path d="M{x} {start}{zigzag}" fill="none" stroke="{ink}" stroke-width="2.5" stroke-linejoin="round"/>"#
            );
        }
        for &Space { count, centre, width } in &self.spaces {
            let bounds = [centre - width / 2.0 + 2.0, top, width - 4.0, height];
            let label = Label::bold(count, size).centred().fit(width - 8.0);
            let baseline = top + height * 0.925;
            panel = panel.patch(bounds, 12.0, palette::SAND).label(label, [centre, baseline]);
        }
        panel.markup(breaks)
    }
}

/// Half are on the left. The rest are on the right, where the Oops track is the last.
fn spawn_tracks(mut commands: Commands, view: Res<GameView>) {
    let rules = &view.public.rules;
    let mut raced_for = Vec::from_iter(view.public.treats.iter().filter_map(|&treat| {
        let Scoring::Most(prizes) = &rules[treat].scoring else { return None };
        Some((treat, prizes.clone()))
    }));
    raced_for.sort_by_key(|&(treat, _)| treat == Treat::OOPS);
    let (left, right) = raced_for.split_at(raced_for.len() / 2);
    for (is_left, side) in [(true, left), (false, right)] {
        for (row, (treat, prizes)) in side.iter().cloned().enumerate() {
            let (title, icon) = (rules[treat].title(), tokens::icon(&rules[treat]));
            let rows = side.len();
            let track =
                Track { treat, title, icon, prizes, is_left, row, rows, spaces: Vec::new() };
            let (height, marker_size) =
                if track.is_strip() { (STRIP_HEIGHT, 38.0) } else { (SIZE.y, 52.0) };
            let explained = Explainable::focusable(Topic::Track(treat), SIZE.with_y(height));
            let mut track = commands.spawn((track, explained, DespawnOnExit(Screen::Table)));
            for (seat, player) in Seat::first(usize::MAX).zip(&view.players) {
                let marker = TrackMarker { seat, track: treat, count: 0, steps_due: 0 };
                track.with_child((
                    marker,
                    Picture(tokens::marker(player.colour, marker_size)),
                    FEET,
                ));
            }
        }
    }
}

fn count_oops(shown: On<EventShown>, mut markers: Query<&mut TrackMarker>) {
    let Event::Oops { seat, .. } = shown.event else { return };
    for mut marker in markers.iter_mut().filter(|marker| marker.is(seat, Treat::OOPS)) {
        marker.steps_due += 1;
    }
}

fn hop_markers(
    mut markers: Query<(Entity, &mut TrackMarker, Has<MotionEffect>)>,
    mut animator: Animator,
) {
    let is_hurried = animator.clock.is_instant() || animator.clock.reduced;
    for (entity, mut marker, is_hopping) in &mut markers {
        // A loss may be shown before the gain that it takes from has landed.
        let due = marker.steps_due.max(-(marker.count as i32));
        if due != 0 && (is_hurried || !is_hopping) {
            let hops = if is_hurried { 1 } else { MOST_HOPS };
            let steps = due.signum() * due.unsigned_abs().div_ceil(hops) as i32;
            marker.count = marker.count.saturating_add_signed(steps);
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
        let side = if track.is_left { -578.0 } else { 578.0 };
        let (x, y, scale) = match framing.shows_whole_tree() {
            // The score sheet takes over from them.
            _ if framing.is_scoring() => (side, framing.canvas.top() + SIZE.y, 1.0),
            false => (side, framing.canvas.top() - SIZE.y / 2.0 - 8.0, 1.0),
            true if track.is_left => (crown.x, crown_y, 0.75),
            true => (tree.translation.x + 440.0, tree.translation.y + 50.0, 0.75),
        };
        let step = (STRIPS_HEIGHT / track.rows as f32).min(STRIP_HEIGHT);
        let squeeze = if track.is_strip() { step / STRIP_HEIGHT } else { 1.0 };
        let y = y - scale * spread(track.row, track.rows, step);
        glide.aim(at(x, y, depth::PANEL, scale * squeeze));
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
        let treat = track.treat;
        let all = markers.iter().map(|(marker, _)| *marker);
        let all: Vec<TrackMarker> = all.filter(|marker| marker.track == treat).collect();
        let held = Vec::from_iter(all.iter().map(|marker| marker.count));
        let (left, feet) = if track.is_strip() { (STRIP_NAME, -8.0) } else { (MARGIN, -29.0) };
        let spaces = lay_spaces(&held, left);
        for (marker, mut glide) in markers.iter_mut().filter(|(marker, _)| marker.track == treat) {
            let space = spaces.iter().find(|space| space.count == marker.count);
            let Some(space) = space else { continue };
            let company = all.iter().filter(|other| other.count == marker.count);
            let count = company.clone().count();
            let index = company.filter(|other| other.seat < marker.seat).count();
            let x = space.centre + spread(index, count, (space.width - 14.0) / count as f32);
            glide.aim(at(x - SIZE.x / 2.0, feet, 1.0 + index as f32, 1.0));
        }
        if track.spaces != spaces {
            track.spaces = spaces;
        }
    }
}

/// A track has no end, so it shows every count that is held, and then those nearest the lead.
fn lay_spaces(held: &[u32], left: f32) -> Vec<Space> {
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
    let unit = (SIZE.x - left - MARGIN) / counts.iter().map(|&count| weight(count)).sum::<f32>();
    let mut right = left;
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
            |held| super::lay_spaces(held, 0.0).iter().map(|space| space.count).collect::<Vec<_>>();
        assert_eq!(counts(&[0, 2, 2]), [0, 1, 2, 3, 4, 5]);
        assert_eq!(counts(&[0, 9, 12]), [0, 8, 9, 10, 11, 12]);
        assert_eq!(counts(&[17820, 1, 500, 40, 7, 99]), [1, 7, 40, 99, 500, 17820]);
    }
}
