//! The controls round the table, in egui: the prompt bar, its tools and the explanations.

mod bar_layout;
mod blind_entry;
mod context;
pub mod explain;
mod explain_words;
pub mod guide;
pub mod hand_over;
pub mod hint;
pub mod key_names;
pub mod prompt_bar;
mod prompt_options;
mod prompt_words;
pub mod replay_bar;
mod talk_words;
pub mod tool_bar;
mod tooltip;
