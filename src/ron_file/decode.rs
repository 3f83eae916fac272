//! Bytes to text, whichever editor saved them.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Every line of the result ends in `\n`, the last one too.
pub fn decode(bytes: &[u8]) -> String {
    // `decode` lets a byte-order mark overrule the guess, and drops the mark.
    let (text, ..) = guess(bytes).decode(bytes);
    let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
    if !text.ends_with('\n') {
        text.push('\n');
    }
    text
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        // RON starts with an ASCII character, which has a zero byte in UTF-16.
        [0, 1..=127, ..] => UTF_16BE,
        [1..=127, 0, ..] => UTF_16LE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}
