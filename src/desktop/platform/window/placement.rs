//! Opens the window where it was last time, within a monitor that is there now.

use std::time::{Duration, Instant};

use bevy::diagnostic::FrameCount;
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{Monitor, PrimaryMonitor, WindowResized};
use bevy::winit::WINIT_WINDOWS;

use super::{LEAST_SIZE, USUAL_SIZE};
use crate::desktop::platform::{HomeFolder, Redraw};
use crate::storage::window_place::WindowPlace;

/// The share of a monitor that a fitted window takes at most. The rest is for its title bar and the
/// task bar, whose sizes winit does not tell.
const USABLE_SHARE: Vec2 = Vec2::new(0.92, 0.85);
/// How long a window must stay put before its place is written.
const SETTLING: Duration = Duration::from_millis(400);

pub fn plugin(app: &mut App) {
    let stored = WindowPlace::load(app.world().resource::<HomeFolder>());
    let world = app.world_mut();
    for mut window in world.query::<&mut Window>().iter_mut(world) {
        // Bevy lists the monitors only after it has made the window.
        window.visible = false;
        // Many X11 desktops heed only the position that a window is made with.
        if let Some(place) = stored {
            window.position = place.position.map_or(default(), |at| WindowPosition::At(at.into()));
        }
    }
    app.insert_resource(Placement { stored, changed_at: None });
    app.add_systems(Startup, fit_and_show).add_systems(Last, remember);
    app.add_systems(Update, maximise_again.run_if(|frames: Res<FrameCount>| frames.0 == 1));
}

#[derive(Resource)]
struct Placement {
    /// As `window.ron` has it.
    stored: Option<WindowPlace>,
    /// When the window was last moved or resized, if that is still to be written.
    changed_at: Option<Instant>,
}

/// One monitor of the desktop.
#[derive(Clone, Copy)]
struct Screen {
    /// In physical pixels.
    bounds: Rect,
    scale: f32,
}

impl Screen {
    fn of(monitor: &Monitor) -> Self {
        let corner = monitor.physical_position.as_vec2();
        let bounds = Rect::from_corners(corner, corner + monitor.physical_size().as_vec2());
        Self { bounds, scale: monitor.scale_factor as f32 }
    }

    /// The part of a window that is on it.
    fn overlap(self, corner: Vec2, logical_size: Vec2) -> f32 {
        let window = Rect::from_corners(corner, corner + logical_size * self.scale);
        window.intersect(self.bounds).size().element_product()
    }
}

fn fit_and_show(
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    placement: Res<Placement>,
    mut window: Single<&mut Window>,
) {
    let mut monitors = Vec::from_iter(&monitors);
    monitors.sort_by_key(|&(_, is_primary)| !is_primary);
    let screens = Vec::from_iter(monitors.into_iter().map(|(monitor, _)| Screen::of(monitor)));
    let place = fitted(placement.stored, &screens);
    let size = UVec2::from(place.size).as_vec2();
    window.resolution.set(size.x, size.y);
    if let Some(corner) = place.position {
        window.position = WindowPosition::At(corner.into());
    }
    window.visible = true;
}

/// X11 ignores this for a window that is still hidden.
fn maximise_again(placement: Res<Placement>, mut window: Single<&mut Window>) {
    if placement.stored.is_some_and(|place| place.is_maximised) {
        window.set_maximized(true);
    }
}

/// Where the window should open. The primary screen comes first.
fn fitted(stored: Option<WindowPlace>, screens: &[Screen]) -> WindowPlace {
    let usual = WindowPlace { size: USUAL_SIZE.into(), position: None, is_maximised: false };
    let wanted = stored.unwrap_or(usual);
    let Some(&primary) = screens.first() else { return wanted };
    let size = UVec2::from(wanted.size).as_vec2();
    let last = wanted.position.and_then(|corner| {
        let corner = IVec2::from(corner).as_vec2();
        let overlaps = screens.iter().map(|&screen| (screen, screen.overlap(corner, size)));
        let (screen, overlap) = overlaps.max_by(|one, other| one.1.total_cmp(&other.1))?;
        (overlap > 0.0).then_some((screen, corner))
    });
    let screen = last.map_or(primary, |(screen, _)| screen);
    let room = screen.bounds.size() / screen.scale;
    let is_kept = stored.is_some() && size.cmple(room).all();
    let shrink = if is_kept { 1.0 } else { (room * USABLE_SHARE / size).min_element().min(1.0) };
    let size = (size * shrink).round().max(LEAST_SIZE);
    let slack = (screen.bounds.size() - size * screen.scale).max(Vec2::ZERO);
    let Rect { min: top_left, .. } = screen.bounds;
    let corner = match last {
        Some((_, corner)) if is_kept => Some(corner.clamp(top_left, top_left + slack)),
        // A Linux desktop finds a new window a good place by itself.
        None if cfg!(target_os = "linux") && wanted.position.is_none() => None,
        // A little above the middle, since the title bar comes on top of the size.
        _ => Some(top_left + slack * Vec2::new(0.5, 0.25)),
    };
    WindowPlace {
        size: size.as_uvec2().into(),
        position: corner.map(|corner| corner.as_ivec2().into()),
        ..wanted
    }
}

/// Soon after each change, since Quit on macOS ends the program with no last frame.
fn remember(
    _main_thread: NonSendMarker,
    mut moves: MessageReader<WindowMoved>,
    mut resizes: MessageReader<WindowResized>,
    exits: MessageReader<AppExit>,
    home: Res<HomeFolder>,
    mut placement: ResMut<Placement>,
    mut redraw: ResMut<Redraw>,
) {
    if moves.read().count() + resizes.read().count() > 0 {
        placement.changed_at = Some(Instant::now());
    }
    let Some(changed_at) = placement.changed_at else { return };
    if changed_at.elapsed() < SETTLING && exits.is_empty() {
        return redraw.request();
    }
    placement.changed_at = None;
    if let Some(place) =
        present_place(placement.stored).filter(|&place| Some(place) != placement.stored)
    {
        // A window that opens at its usual place is not worth a message.
        place.save(&home).ok();
        placement.stored = Some(place);
    }
}

/// `None` while the window is minimised or full screen. Bevy's `Window` tells neither that, nor
/// whether it is maximised.
fn present_place(last: Option<WindowPlace>) -> Option<WindowPlace> {
    WINIT_WINDOWS.with_borrow(|all| {
        let window = all.windows.values().next()?;
        let size = window.inner_size().to_logical::<u32>(window.scale_factor());
        if window.fullscreen().is_some() || window.is_minimized() == Some(true) || size.width == 0 {
            return None;
        }
        let position = window.outer_position().ok().map(Into::into);
        let present = WindowPlace { size: size.into(), position, is_maximised: false };
        let maximised = WindowPlace { is_maximised: true, ..last.unwrap_or(present) };
        Some(if window.is_maximized() { maximised } else { present })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const LAPTOP: Screen =
        Screen { bounds: Rect { min: Vec2::ZERO, max: Vec2::new(1920.0, 1080.0) }, scale: 1.5 };
    const LEFT_MONITOR: Screen = Screen {
        bounds: Rect { min: Vec2::new(-2560.0, 0.0), max: Vec2::new(0.0, 1440.0) },
        scale: 1.0,
    };

    fn place(size: [u32; 2], corner: [i32; 2]) -> WindowPlace {
        WindowPlace { size, position: Some(corner), is_maximised: false }
    }

    #[test]
    fn a_first_window_shrinks_to_fit_and_never_grows() {
        assert_eq!(fitted(None, &[LAPTOP, LEFT_MONITOR]).size, [1088, 612]);
        assert_eq!(fitted(None, &[LEFT_MONITOR]).size, [1280, 720]);
        assert_eq!(fitted(None, &[]).size, [1280, 720]);
    }

    #[test]
    fn a_window_goes_back_to_its_monitor_or_else_to_one_that_is_there() {
        let large = place([2000, 1200], [-2400, 100]);
        assert_eq!(fitted(Some(large), &[LAPTOP, LEFT_MONITOR]), large);
        assert_eq!(fitted(Some(large), &[LAPTOP]), place([1020, 612], [195, 40]));
        let half_off = place([800, 500], [1500, -200]);
        assert_eq!(fitted(Some(half_off), &[LAPTOP]), place([800, 500], [720, 0]));
    }
}
