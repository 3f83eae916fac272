//! Scurry Up!: an unofficial adaptation of the board game. `docs/architecture.md` is the map.

#![cfg_attr(
    not(feature = "desktop"),
    allow(
        unused,
        reason = "parts serve only the window; the default build finds what is truly unused"
    )
)]

mod analysis;
mod art;
mod bots;
mod challenge;
mod cli;
mod crash;
#[cfg(feature = "desktop")]
mod desktop;
mod files;
mod history;
mod lesson;
mod print;
mod rule_words;
mod rules;
mod session;
#[cfg(feature = "desktop")]
mod sound;
mod story;
mod tales;
mod text;
mod workshop;

fn main() -> std::process::ExitCode {
    cli::run()
}
