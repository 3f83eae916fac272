//! Lets a script be written straight through, although the window's event loop owns the frames:
//! before each frame, the world is lent to the script's thread.

use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::Duration;

use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::time::TimeUpdateStrategy;
use bevy::winit::WinitSettings;
use resvg::tiny_skia::{IntSize, Pixmap};

use crate::desktop::dev::test_driver::TestDriver;
use crate::desktop::platform::paint::cache::SharedPaintCache;

/// A [`TestDriver`] for the real window, which runs on a thread of its own.
pub struct Remote {
    world: World,
    lent: Receiver<World>,
    returned: Sender<World>,
}

impl TestDriver for Remote {
    fn world(&mut self) -> &mut World {
        &mut self.world
    }

    fn frame(&mut self) {
        self.returned.send(std::mem::take(&mut self.world)).expect("the window is open");
        self.world = self.lent.recv().expect("the window is open");
        // Xvfb gives no window the focus, and without it the script's gamepad would be ignored.
        for mut window in self.world.query::<&mut Window>().iter_mut(&mut self.world) {
            if !window.focused {
                window.focused = true;
            }
        }
    }
}

impl Remote {
    pub fn attach(app: &mut App, script: impl FnOnce(&mut Self) + Send + 'static) {
        let (lend, lent) = channel();
        let (returned, take_back) = channel();
        thread::spawn(move || {
            let mut remote = Self { world: lent.recv().expect("the window opens"), lent, returned };
            script(&mut remote);
            while remote.world.query::<&Screenshot>().iter(&remote.world).len() > 0 {
                remote.frame();
            }
            remote.world.write_message(AppExit::Success);
            remote.returned.send(remote.world).ok();
        });
        let take_back = Mutex::new(take_back);
        app.insert_resource(WinitSettings::continuous()).add_systems(
            First,
            move |world: &mut World| {
                lend.send(std::mem::take(world)).expect("the script runs");
                *world = take_back.lock().unwrap().recv().expect("the script runs");
            },
        );
    }

    /// Makes each frame last this long for the game, however long it takes to draw.
    pub fn fix_frame(&mut self, seconds: f32) {
        self.world
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(seconds)));
    }

    /// Frames that nobody looks at go far faster undrawn.
    pub fn set_drawing(&mut self, is_on: bool) {
        for mut camera in self.world.query::<&mut Camera>().iter_mut(&mut self.world) {
            camera.is_active = is_on;
        }
    }

    pub fn is_painting(&mut self) -> bool {
        self.world.resource::<SharedPaintCache>().lock().is_busy()
    }

    /// Stops the game's clock until everything is painted.
    pub fn await_paint(&mut self, then_seconds: f32) {
        self.fix_frame(0.0);
        while self.is_painting() {
            self.frame();
        }
        self.fix_frame(then_seconds);
    }

    /// Draws a frame, and writes it as a PNG.
    pub fn photograph(&mut self, path: PathBuf) {
        self.set_drawing(true);
        self.world.spawn(Screenshot::primary_window()).observe(
            move |shot: On<ScreenshotCaptured>| -> Result {
                let image = shot.image.clone().try_into_dynamic()?.to_rgb8();
                let size = IntSize::from_wh(image.width(), image.height()).ok_or("no size")?;
                let opaque =
                    image.pixels().flat_map(|&pixel| [pixel[0], pixel[1], pixel[2], 255]).collect();
                Ok(Pixmap::from_vec(opaque, size).ok_or("wrong size")?.save_png(&path)?)
            },
        );
        self.frame();
        self.set_drawing(false);
    }
}
