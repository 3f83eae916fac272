//! The window, its icon, the one camera, and the size of the canvas that it shows.

pub mod placement;

use bevy::camera::ScalingMode;
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::RawHandleWrapper;
use bevy::window::{
    WindowCloseRequested, WindowCreated, WindowMode, WindowResizeConstraints, WindowResolution,
};
use bevy::winit::WINIT_WINDOWS;
use winit::raw_window_handle::RawWindowHandle;

use super::canvas::HasPromptBar;
use super::{Canvas, FrameSet, UserSettings};
use crate::media::art::{Drawing, Part};

/// In logical pixels.
const USUAL_SIZE: UVec2 = UVec2::new(1280, 720);
const LEAST_SIZE: Vec2 = Vec2::new(640.0, 360.0);

pub fn plugin(app: &mut App) {
    app.init_resource::<Canvas>().add_systems(Startup, spawn_camera);
    app.add_systems(Update, (fill_screen, measure_canvas).in_set(FrameSet::Input));
    let quit = |mut commands: Commands| commands.trigger(Quit);
    app.add_systems(
        Update,
        quit.run_if(on_message::<WindowCloseRequested>).in_set(FrameSet::Input),
    );
    app.add_systems(First, set_icon.run_if(on_message::<WindowCreated>));
}

pub fn first_window() -> Window {
    Window {
        title: "Scurry Up!".into(),
        name: Some("scurry-up".into()),
        resolution: WindowResolution::from(USUAL_SIZE),
        resize_constraints: WindowResizeConstraints {
            min_width: LEAST_SIZE.x,
            min_height: LEAST_SIZE.y,
            ..default()
        },
        ..default()
    }
}

/// egui binds to the first camera, so this one stays for good, and the tree moves in front of it.
fn spawn_camera(mut commands: Commands) {
    commands.spawn((Name::new("Camera"), Camera2d, Msaa::Off));
}

fn set_icon(_main_thread: NonSendMarker) -> Result {
    let pixels = Drawing::from(Part::Icon).paint(1.0);
    let width = pixels.width as u32;
    let height = pixels.height as u32;
    let icon = winit::window::Icon::from_rgba(pixels.demultiplied(), width, height)?;
    WINIT_WINDOWS.with_borrow(|all| {
        all.windows.values().for_each(|window| window.set_window_icon(Some(icon.clone())))
    });
    Ok(())
}

fn fill_screen(settings: Res<UserSettings>, mut window: Single<&mut Window>) {
    let mode = if settings.preferences.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
}

fn measure_canvas(
    window: Single<&Window>,
    settings: Res<UserSettings>,
    prompt_bar: Option<Res<HasPromptBar>>,
    mut canvas: ResMut<Canvas>,
    mut projection: Single<&mut Projection>,
) {
    let pixels = window.physical_size().as_vec2();
    // A minimised window may have no size at all.
    if pixels.min_element() >= 16.0 {
        let fitted = Canvas::fitting(pixels, settings.preferences.interface_scale as f32 / 100.0);
        canvas.set_if_neq(match prompt_bar {
            Some(_) => fitted,
            None => {
                Canvas { pixels_per_point: fitted.pixels_per_point, ..Canvas::fitting(pixels, 1.0) }
            }
        });
    }
    if canvas.is_changed() {
        let scaling_mode = ScalingMode::Fixed { width: canvas.size.x, height: canvas.size.y };
        **projection = Projection::Orthographic(OrthographicProjection {
            scaling_mode,
            ..OrthographicProjection::default_2d()
        });
    }
}

/// A request to end the program. `workshop` answers it, since it may first ask about unsaved edits.
#[derive(Event)]
pub struct Quit;

pub fn is_on_wayland(window: &RawHandleWrapper) -> bool {
    matches!(window.get_window_handle(), RawWindowHandle::Wayland(_))
}
