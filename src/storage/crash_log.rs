//! A panic leaves a log in the player's folder, to send with a bug report.

use std::backtrace::Backtrace;
use std::fs::{self, File};
use std::io::{self, Write};
use std::panic::{self, PanicHookInfo};
use std::path::Path;
use std::{env, thread};

use super::Home;

pub fn log_panics(home: &Home) {
    let folder = home.0.clone();
    let usual_hook = panic::take_hook();
    let name = format!("crash-{}.log", jiff::Timestamp::now().strftime("%Y%m%dT%H%M%SZ"));
    panic::set_hook(Box::new(move |info| {
        usual_hook(info);
        let path = folder.join(&name);
        if append(&path, info).is_ok() {
            let path = path.display();
            let news = format!("Scurry Up! has crashed, and {path} says where.");
            // `eprintln` would panic again on a closed pipe.
            writeln!(io::stderr(), "{news} Your saved games are unharmed.").ok();
        }
    }));
}

/// One panic often sets off others, and the first is the one that matters.
fn append(path: &Path, info: &PanicHookInfo) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let report = format!(
        "Scurry Up! {} on {} {}\n{}\narguments: {:?}\nthread '{}' {info}\n\n{}\n",
        env!("CARGO_PKG_VERSION"),
        env::consts::OS,
        env::consts::ARCH,
        jiff::Timestamp::now(),
        env::args_os().skip(1).collect::<Vec<_>>(),
        thread::current().name().unwrap_or("unnamed"),
        Backtrace::force_capture(),
    );
    File::options().create(true).append(true).open(path)?.write_all(report.as_bytes())
}
