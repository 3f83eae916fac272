//! The console that Windows opens for a double click. Elsewhere, these functions do nothing.
//!
//! The binary stays a console program, since no shell waits for any other kind or hears its output.

#[cfg(windows)]
pub use self::windows::{close_if_own, show_if_closed};

#[cfg(not(windows))]
pub fn close_if_own() {}

#[cfg(not(windows))]
pub fn show_if_closed(_error: &str) {}

#[cfg(windows)]
mod windows {
    use std::io::{self, IsTerminal};
    use std::ptr::null_mut;
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::thread;

    use windows_sys::Win32::System::Console::{
        FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
    };
    use windows_sys::Win32::UI::WindowsAndMessaging::{
        MB_ICONERROR, MB_SETFOREGROUND, MessageBoxW,
    };

    /// Whether the next error needs a message box.
    static IS_UNHEARD: AtomicBool = AtomicBool::new(false);

    /// Closes a console that no shell shares, and so was opened for this program alone.
    pub fn close_if_own() {
        let mut processes = [0; 2];
        // SAFETY: the length is the buffer's.
        let count = unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) };
        if count != 1 || !io::stdout().is_terminal() || !io::stderr().is_terminal() {
            return;
        }
        // SAFETY: none takes a pointer to memory. The handles are cleared since their numbers may
        // be used again, and Rust drops what is written to a null one.
        unsafe {
            SetStdHandle(STD_OUTPUT_HANDLE, null_mut());
            SetStdHandle(STD_ERROR_HANDLE, null_mut());
            FreeConsole();
        }
        IS_UNHEARD.store(true, Ordering::Relaxed);
    }

    /// Shows an error in a message box, if the console is closed. One failure often sets off
    /// others, so only the first is shown.
    pub fn show_if_closed(error: &str) {
        if !IS_UNHEARD.swap(false, Ordering::Relaxed) {
            return;
        }
        let [text, title] =
            [error, "Scurry Up!"].map(|text| Vec::from_iter(text.encode_utf16().chain([0])));
        // On the window's own thread, the box would run the event loop of a game that has failed.
        let message_box = thread::spawn(move || {
            // SAFETY: both strings end in a zero, and outlive the call.
            unsafe {
                MessageBoxW(
                    null_mut(),
                    text.as_ptr(),
                    title.as_ptr(),
                    MB_ICONERROR | MB_SETFOREGROUND,
                )
            }
        });
        message_box.join().ok();
    }
}
