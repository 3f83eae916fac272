//! Reading RON as people save it, and saying what is wrong with it. Knows no game.

mod decode;
mod document;
mod fields;
mod layout;
mod node;
mod parts;
mod problem;
mod revise;
mod rewrite;
mod syntax;
#[cfg(test)]
pub mod testing;
mod tokens;

pub use self::decode::decode;
pub use self::document::{Reading, read};
pub use self::fields::Fields;
pub use self::node::Node;
pub use self::parts::outer_field_names;
pub use self::problem::{Excerpt, FileError, Problem};
#[cfg(test)]
pub use self::revise::revise;
pub use self::rewrite::rewrite;
#[cfg(test)]
pub use self::tokens::comments;

/// Text as a RON string, so that whatever it holds stays text.
pub fn quoted(text: &str) -> String {
    let escaped = text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
    format!("\"{escaped}\"")
}

/// One item a line, in square brackets, for a field that is indented by four spaces.
pub fn list_lines(items: impl IntoIterator<Item = String>) -> String {
    let lines: String = items.into_iter().map(|item| format!("        {item},\n")).collect();
    format!("[\n{lines}    ]")
}
