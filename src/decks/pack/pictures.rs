//! Turns a modder's PNG and SVG files into [`Image`]s that are safe and quick to draw.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use image::imageops::FilterType;
use image::{ImageFormat, ImageReader};
use resvg::tiny_skia::{Pixmap, Transform};
use usvg::{Group, ImageHrefResolver, Node, Options, Resolvers, Tree};

use crate::media::art::fonts::Fonts;
use crate::ron_file::decode;
use crate::rules::{Deck, Image, PictureUse};

const LONGEST_SIDE: u32 = 4096;
const MOST_SVG_BYTES: usize = 1 << 20;
/// Drawing goes down one call for each level of groups.
const DEEPEST_SVG: usize = 50;
/// No count of an SVG's parts bounds its cost, so it is drawn once against the clock.
const TRIAL_TIME: Duration = Duration::from_millis(400);
const TRIAL_SIDE: u32 = 256;
/// The XML parser goes down one call for each level of a file's nesting.
const TRIAL_STACK: usize = 512 << 20;

/// Who drew some pictures. Our own need no trial.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    BuiltIn,
    Modder,
}

/// What is wrong with a picture, to follow its name.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Fault {
    #[error("is not in the deck's pack")]
    Missing,
    #[error("is {0} by {1} pixels, and the limit is {LONGEST_SIDE} on a side")]
    TooLarge(u32, u32),
    #[error("is a broken PNG ({0})")]
    BrokenPng(String),
    #[error("is neither a PNG nor an SVG that can be read ({0})")]
    Unreadable(String),
    #[error("is too costly to draw")]
    TooCostly,
    #[error("was not tried, after another that is too costly to draw")]
    NotTried,
    #[error("shows nothing; a picture within an SVG is never loaded")]
    Empty,
}

fn png_reader(bytes: &[u8]) -> Option<ImageReader<Cursor<&[u8]>>> {
    let is_png = image::guess_format(bytes).is_ok_and(|format| format == ImageFormat::Png);
    is_png.then(|| ImageReader::with_format(Cursor::new(bytes), ImageFormat::Png))
}

/// It reads only a PNG's header. Any other file passes.
pub fn check_sides(bytes: &[u8]) -> Result<(), Fault> {
    match infer_sides(bytes) {
        Some([width, height]) if width.max(height) > LONGEST_SIDE => {
            Err(Fault::TooLarge(width, height))
        }
        _ => Ok(()),
    }
}

/// The sides stand at a fixed place in a PNG, so even one that no decoder would start on has them.
fn infer_sides(bytes: &[u8]) -> Option<[u32; 2]> {
    png_reader(bytes)?;
    let (sides, _) = bytes.get(16..24)?.as_chunks();
    Some([sides[0], sides[1]].map(u32::from_be_bytes))
}

/// Loads each picture that a deck names and lacks. Returns the faulty ones, with their paths.
pub fn load_all(
    deck: &mut Deck,
    find: impl Fn(&str) -> Option<Arc<[u8]>>,
    origin: Origin,
) -> BTreeMap<String, Fault> {
    let mut loaded: BTreeMap<_, Result<Arc<Image>, Fault>> = BTreeMap::new();
    let mut faults = BTreeMap::new();
    let mut trials_lost = 0;
    for (usage, file) in deck.pictures_mut().filter(|(_, file)| file.image.is_none()) {
        let outcome = loaded.entry((usage, file.path.clone())).or_insert_with(|| {
            let bytes = find(&file.path).ok_or(Fault::Missing)?;
            // Each of them may leave a thread at work.
            if trials_lost == 2 && png_reader(&bytes).is_none() {
                return Err(Fault::NotTried);
            }
            load(bytes, usage, origin)
                .inspect_err(|it| trials_lost += u32::from(*it == Fault::TooCostly))
        });
        match outcome {
            Ok(image) => file.image = Some(image.clone()),
            Err(fault) => _ = faults.insert(file.path.clone(), fault.clone()),
        }
    }
    faults
}

pub fn load(bytes: Arc<[u8]>, usage: PictureUse, origin: Origin) -> Result<Arc<Image>, Fault> {
    check_sides(&bytes)?;
    let (kind, data) = match png_reader(&bytes) {
        Some(reader) => {
            let png = shrunk(reader, usage).map_err(|cause| Fault::BrokenPng(cause.to_string()))?;
            ("png", png)
        }
        None if origin == Origin::BuiltIn => ("svg+xml", bytes.to_vec()),
        None => ("svg+xml", tried_svg(bytes)?.into()),
    };
    Ok(Arc::new(Image::new(format!("data:image/{kind};base64,{}", BASE64_STANDARD.encode(data)))))
}

/// No larger than it is ever shown, since it is decoded again for each drawing that it is in.
fn shrunk(reader: ImageReader<Cursor<&[u8]>>, usage: PictureUse) -> image::ImageResult<Vec<u8>> {
    let side = if usage == PictureUse::Small { 160 } else { 1000 };
    let mut picture = reader.decode()?;
    if picture.width().max(picture.height()) > 4 * side {
        picture = picture.thumbnail(2 * side, 2 * side);
    }
    if picture.width().max(picture.height()) > side {
        picture = picture.resize(side, side, FilterType::Triangle);
    }
    let mut png = Cursor::new(Vec::new());
    picture.into_rgba8().write_to(&mut png, ImageFormat::Png)?;
    Ok(png.into_inner())
}

fn tried_svg(bytes: Arc<[u8]>) -> Result<String, Fault> {
    if bytes.len() > MOST_SVG_BYTES {
        return Err(Fault::TooCostly);
    }
    let (report, outcome) = mpsc::channel();
    let trial = move || _ = report.send(simplified_svg(&bytes));
    thread::Builder::new().stack_size(TRIAL_STACK).spawn(trial).or(Err(Fault::TooCostly))?;
    outcome.recv_timeout(TRIAL_TIME).unwrap_or(Err(Fault::TooCostly))
}

/// Plain shapes, with no text, script, style sheet or link to another file left in it.
fn simplified_svg(bytes: &[u8]) -> Result<String, Fault> {
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| None),
        resolve_string: Box::new(|_, _, _| None),
    };
    let tree = Tree::from_str(
        &decode(bytes),
        &Options::default(),
        &Resolvers { image_href, font: &Fonts },
    )
    .map_err(|cause| Fault::Unreadable(cause.to_string()))?;
    // A pattern's tile may ask for more memory than there is.
    if !tree.patterns().is_empty() || depth(tree.root()) > DEEPEST_SVG {
        return Err(Fault::TooCostly);
    }
    let mut pixmap = Pixmap::new(TRIAL_SIDE, TRIAL_SIDE).ok_or(Fault::TooCostly)?;
    let scale = TRIAL_SIDE as f32 / tree.size().width().max(tree.size().height());
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    if pixmap.pixels().iter().all(|pixel| pixel.alpha() == 0) {
        return Err(Fault::Empty);
    }
    Some(tree.to_string(&Default::default()))
        .filter(|svg| svg.len() <= 2 * MOST_SVG_BYTES)
        .ok_or(Fault::TooCostly)
}

fn depth(group: &Group) -> usize {
    let of_child = |child: &Node| {
        let mut deepest = if let Node::Group(group) = child { depth(group) } else { 0 };
        child.subroots(|root| deepest = deepest.max(depth(root)));
        deepest
    };
    1 + group.children().iter().map(of_child).max().unwrap_or(0)
}
