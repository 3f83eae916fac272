//! Scurry Up!: an unofficial adaptation of the board game. `docs/architecture.md` is the map.

#![cfg_attr(
    not(feature = "desktop"),
    allow(
        unused,
        reason = "parts serve only the window; the default build finds what is truly unused"
    )
)]

mod bots;
mod cli;
mod decks;
#[cfg(feature = "desktop")]
mod desktop;
mod host;
mod media;
mod records;
mod remote;
mod ron_file;
mod rules;
mod storage;
mod tales;
mod text;

fn main() -> std::process::ExitCode {
    cli::run()
}
