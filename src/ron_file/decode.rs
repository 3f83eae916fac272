//! Bytes to text, whichever editor saved them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// With no hint, a few Western accents are taken for Baltic or Polish ones.
const WESTERN_DOMAIN: &[u8] = b"fr";

/// A file's text. Every line of it ends in `\n`, the last one too.
pub fn decode(bytes: &[u8]) -> String {
    // `decode` lets a byte-order mark overrule the encoding, and drops the mark.
    let (text, ..) = encoding_of(bytes).decode(bytes);
    let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
    if !text.ends_with('\n') {
        text.push('\n');
    }
    text
}

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        // Format 1 allows UTF-16 with no byte-order mark, which chardetng does not detect.
        [0, 1..=127, ..] => UTF_16BE,
        [1..=127, 0, ..] => UTF_16LE,
        _ => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Allow)
        }
    }
}
