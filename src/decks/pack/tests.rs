//! Packs as people make them, and packs that must be refused.

use std::fs;

use image::{ImageFormat, RgbaImage};
use tempfile::TempDir;

use super::*;
use crate::decks::library::starter;
use crate::storage::LibraryItem;

const SQUARE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9" fill="red"/></svg>"#;

type Entries = Vec<(String, Vec<u8>)>;

fn png(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    RgbaImage::from_pixel(width, height, [0, 0, 255, 255].into())
        .write_to(&mut bytes, ImageFormat::Png)
        .unwrap();
    bytes.into_inner()
}

/// A deck whose cover is at this path, and one picture.
fn entries(cover: &str, picture: (&str, impl Into<Vec<u8>>)) -> Entries {
    let deck =
        starter("Pack").replace("format: 1,", &format!("format: 2, look: (cover: {cover:?}),"));
    vec![(MAIN_FILE.into(), deck.into()), (picture.0.into(), picture.1.into())]
}

fn open_zip(entries: &Entries) -> Result<Opened<Deck>, FileError> {
    open_zip_with(entries, |_| ())
}

fn open_zip_with(
    entries: &Entries,
    more: fn(&mut ZipWriter<fs::File>),
) -> Result<Opened<Deck>, FileError> {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("pack.ZIP");
    let mut zip = ZipWriter::new(fs::File::create(&path).unwrap());
    for (name, bytes) in entries {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    more(&mut zip);
    zip.finish().unwrap();
    Deck::open(&path)
}

fn folder_of(entries: &Entries) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in entries {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

fn open_both(entries: &Entries) -> [Result<Opened<Deck>, FileError>; 2] {
    [open_zip(entries), Deck::open(folder_of(entries).path())]
}

fn has_cover(opened: &Opened<Deck>) -> bool {
    opened.value.look.cover.as_ref().unwrap().image.is_some()
}

#[test]
fn a_picture_loads_from_a_folder_or_a_zip_however_its_path_is_spelt() {
    for entries in [
        entries("cover.svg", ("cover.svg", SQUARE)),
        entries("./Art\\Cover.PNG", ("art/cover.png", png(4096, 2))),
    ] {
        for opened in open_both(&entries).map(Result::unwrap) {
            assert!(has_cover(&opened) && opened.warnings.is_none(), "{:?}", opened.warnings);
        }
    }
}

#[test]
fn a_zip_of_a_folder_opens_with_a_mac_s_litter_in_it() {
    let mut entries = entries("cover.svg", ("cover.svg", SQUARE));
    entries.iter_mut().for_each(|(name, _)| name.insert_str(0, "Winter/"));
    entries.extend(["__MACOSX/deck.ron", "Winter/.DS_Store"].map(|name| (name.into(), vec![0])));
    assert!(has_cover(&open_zip(&entries).unwrap()));
}

#[test]
fn a_deck_ron_stands_for_its_folder_only_if_it_names_pictures() {
    let folder = folder_of(&entries("cover.svg", ("cover.svg", SQUARE)));
    let main = folder.path().join(MAIN_FILE);
    assert!(has_cover(&Deck::open_chosen(&main).unwrap()));
    fs::write(&main, starter("Plain")).unwrap();
    assert_eq!(whole_of(&main), main);
}

#[test]
fn a_picture_that_is_missing_broken_or_costly_is_a_warning_and_a_stand_in() {
    let outside = folder_of(&vec![("secret.png".into(), png(2, 2))]);
    let link = format!(
        "<image width='9' height='9' href='{}'/>",
        outside.path().join("secret.png").display()
    );
    let svg = |inner: &str| {
        format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>{inner}</svg>")
    };
    let deep = |depth| {
        format!(
            "{}<rect width='9' height='9'/>{}",
            "<g opacity='.99'>".repeat(depth),
            "</g>".repeat(depth)
        )
    };
    let pattern = "<pattern id='p' width='90000' height='90000'><rect width='1' height='1'/></pattern><rect width='9' height='9' fill='url(#p)'/>";
    for (name, bytes, warning) in [
        ("other.svg", SQUARE.into(), "is not in the deck's pack"),
        ("cover", png(64, 64)[..60].to_vec(), "is a broken PNG"),
        ("cover", b"\xff\xd8\xff\xe0 a JPEG".to_vec(), "neither a PNG nor an SVG"),
        ("cover", svg(&link).into(), "shows nothing"),
        ("cover", svg(&deep(200)).into(), "too costly"),
        ("cover", svg(&"<g>".repeat(300_000)).into(), "stand-in"),
        ("cover", svg(pattern).into(), "too costly"),
    ] {
        let opened = open_zip(&entries("cover", (name, bytes))).unwrap();
        assert!(!has_cover(&opened));
        let found = opened.warnings.unwrap().brief();
        assert!(found.contains(warning), "{found}");
    }
}

#[test]
fn a_pack_past_a_limit_is_refused() {
    let with_files = |count: usize| {
        let mut entries = entries("cover.svg", ("cover.svg", SQUARE));
        entries.extend((2..count).map(|number| (format!("{number}.txt"), Vec::new())));
        entries
    };
    assert!(open_both(&with_files(200)).iter().all(Result::is_ok));
    for (entries, cause) in [
        (with_files(201), "limit of 200 files"),
        (entries("a.png", ("unused.txt", vec![0; MOST_BYTES as usize])), "limit of 20 MiB"),
        (entries("a.png", ("unused.png", png(2, 4097))), "unused.png is 2 by 4097 pixels"),
    ] {
        for found in open_both(&entries).map(|opened| opened.unwrap_err().brief()) {
            assert!(found.contains(cause), "{found}");
        }
    }
}

#[test]
fn a_path_that_leads_outside_and_a_link_are_refused() {
    for name in ["../x.svg", "a/../../x.svg", "/tmp/x.svg", "..\\x.svg", "C:\\x.svg"] {
        let found = open_zip(&entries("x.svg", (name, SQUARE))).unwrap_err().brief();
        assert!(found.contains("leads outside the pack"), "{found}");
    }
    let entries = entries("x.svg", ("y.svg", SQUARE));
    let linked = open_zip_with(&entries, |zip| {
        zip.add_symlink("x.svg", "y.svg", SimpleFileOptions::default()).unwrap()
    });
    assert!(linked.unwrap_err().brief().contains("x.svg is a link"));
    #[cfg(unix)]
    {
        let folder = folder_of(&entries);
        std::os::unix::fs::symlink("y.svg", folder.path().join("x.svg")).unwrap();
        assert!(Deck::open(folder.path()).unwrap_err().brief().contains("x.svg is a link"));
    }
}

#[test]
fn a_modder_s_picture_is_what_gets_painted() {
    for (picture, colour) in
        [(SQUARE.into(), [255, 0, 0, 255]), (png(2000, 2000), [0, 0, 255, 255])]
    {
        let deck = open_zip(&entries("cover", ("cover", picture))).unwrap().value;
        let pixels = crate::media::art::cover::cover(&deck).paint(0.1);
        let middle = 4 * (pixels.height / 2 * pixels.width + pixels.width / 2);
        assert_eq!(pixels.rgba[middle..middle + 4], colour);
    }
}
