//! `window.ron`: how large the window was, and where.

use super::{FileFormat, FileKind, Home, WriteError, field_lines, write_whole};
use crate::ron_file::Node;

const FORMAT: u64 = 1;
const WINDOW_FILE: FileFormat<WindowPlace> = FileFormat::new(FileKind::WindowPlace, 1, place_from);
/// Far more than any desktop spans, and small enough to add up safely.
const FARTHEST: i32 = 1 << 20;

/// The window's size and position while it is neither maximised nor full screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowPlace {
    /// In logical pixels, so that it holds at another display scale.
    pub size: [u32; 2],
    /// Of its frame's top left corner, in physical pixels. Wayland does not tell it.
    pub position: Option<[i32; 2]>,
    pub is_maximised: bool,
}

impl WindowPlace {
    /// `None` where it is missing or damaged, which costs no more than the usual window.
    pub fn load(home: &Home) -> Option<Self> {
        WINDOW_FILE.open(&home.window_place()).ok()
    }

    pub fn save(self, home: &Home) -> Result<(), WriteError> {
        let [width, height] = self.size;
        let mut fields = vec![format!("format: {FORMAT}"), format!("size: ({width}, {height})")];
        fields.extend(self.position.map(|[x, y]| format!("position: ({x}, {y})")));
        fields.push(format!("maximised: {}", self.is_maximised));
        write_whole(&home.window_place(), field_lines(&fields) + "\n")
    }
}

fn place_from(node: Node) -> Option<WindowPlace> {
    let known = ["format", "size", "position", "maximised"];
    let fields = node.fields("window")?.format(FORMAT)?.only(&known);
    let size = fields.require("size")?.tuple("(1280, 720)")?;
    let [width, height] = size.map(|length| length.number("a length", 1..=FARTHEST as u64));
    let position = fields.optional("position", |node| node.parse::<[i32; 2]>("a position"));
    Some(WindowPlace {
        size: [width?, height?],
        position: position.map(|corner| corner.map(|pixels| pixels.clamp(-FARTHEST, FARTHEST))),
        is_maximised: fields
            .optional("maximised", |flag| flag.flag("maximised"))
            .unwrap_or_default(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn format_1_opens_whole_and_survives_saving() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home(folder.path().into());
        let sample = WINDOW_FILE.parse("", include_bytes!("../../tests/samples/window-1.ron"));
        let place =
            WindowPlace { size: [1000, 600], position: Some([-1900, 40]), is_maximised: true };
        assert_eq!(sample, Ok(place));
        place.save(&home).unwrap();
        assert_eq!(WindowPlace::load(&home), Some(place));
    }
}
