//! Saves a changed value over the file that it was read from.

use super::revise::{replace, revise};
use super::{FileError, decode};

/// The text of a file that holds `before`, changed to hold `after`. It keeps its comments, its
/// CRLF line endings if it has them, and as far as can be its layout.
pub fn rewrite<T: PartialEq>(
    bytes: &[u8],
    before: &T,
    after: &T,
    to_ron: impl Fn(&T) -> String,
    parse: impl Fn(&[u8]) -> Result<T, FileError>,
) -> String {
    let own = decode(bytes);
    let clean = to_ron(after);
    let text = revise(&own, &to_ron(before), &clean)
        .filter(|revised| parse(revised.as_bytes()).as_ref() == Ok(after))
        .unwrap_or_else(|| replace(&own, &clean, "") + "\n");
    if bytes.contains(&b'\r') { text.replace('\n', "\r\n") } else { text }
}
