//! A picture described but not yet painted. It is cheap to build and to compare, so it serves as
//! its own key in a cache of pixels.

use std::sync::Arc;

use super::lettering::typeset;
use super::palette::{INK, Rgb};
use super::{Label, Part, seasons};
use crate::rules::Image;

/// A rectangle: left, top, width and height.
pub type Bounds = [f32; 4];

/// A picture as layers of SVG. Its origin is the top left corner, and y runs down.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Drawing {
    size: [u32; 2],
    layers: Vec<Layer>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Layer {
    Markup(String),
    Part(Part),
    /// A part whose greens are turned to this colour.
    Foliage(Part, Rgb),
    /// A modder's picture, fitted into this size.
    Image(Arc<Image>, [u32; 2]),
    Label(Label),
}

/// A drawing at a place in another.
#[derive(Clone)]
pub struct Piece {
    pub drawing: Drawing,
    pub centre: [f32; 2],
    pub height: f32,
}

impl Piece {
    pub fn new(drawing: impl Into<Drawing>, centre: [f32; 2], height: f32) -> Self {
        Self { drawing: drawing.into(), centre, height }
    }

    /// A drawing at its own size, by its top left corner.
    pub fn at(drawing: Drawing, [left, top]: [f32; 2]) -> Self {
        let [width, height] = drawing.size();
        Self { drawing, centre: [left + width / 2.0, top + height / 2.0], height }
    }

    pub fn shifted(self, [right, down]: [f32; 2]) -> Self {
        Self { centre: [self.centre[0] + right, self.centre[1] + down], ..self }
    }
}

impl Drawing {
    pub fn new(width: f32, height: f32) -> Self {
        Self { size: [width, height].map(|length| length.ceil() as u32), layers: Vec::new() }
    }

    /// A part whose `currentColor` is `tint`.
    pub fn tinted(part: Part, tint: Rgb) -> Self {
        let [width, height] = part.size();
        let mut drawing = Self::new(width, height).markup(format!(r#"<g color="{tint}">"#));
        drawing.layers.push(Layer::Part(part));
        drawing.markup("</g>")
    }

    /// A part of the scenery, with its greens turned to the colour of other `leaves`.
    pub fn with_leaves(part: Part, leaves: Rgb) -> Self {
        let [width, height] = part.size();
        Self { layers: vec![Layer::Foliage(part, leaves)], ..Self::new(width, height) }
    }

    /// A modder's picture, as large as fits and in the middle.
    pub fn image(image: &Arc<Image>, width: f32, height: f32) -> Self {
        let empty = Self::new(width, height);
        Self { layers: vec![Layer::Image(image.clone(), empty.size)], ..empty }
    }

    /// With one colour in place of another, in all but its parts and pictures.
    pub fn recoloured(mut self, from: Rgb, to: Rgb) -> Self {
        for layer in &mut self.layers {
            if let Layer::Markup(markup) = layer {
                *markup = markup.replace(&from.to_string(), &to.to_string());
            }
        }
        self
    }

    /// Lines of text from the first one's baseline down.
    pub fn lines(self, lines: Vec<Label>, [x, baseline]: [f32; 2], step: f32) -> Self {
        let lines = lines.into_iter().enumerate();
        lines.fold(self, |all, (index, line)| all.label(line, [x, baseline + index as f32 * step]))
    }

    /// The same, seen through.
    pub fn faded(self) -> Self {
        let [width, height] = self.size();
        Self::new(width, height)
            .markup(r#"<g opacity=".35">"#)
            .with([Piece::at(self, [0.0; 2])])
            .markup("</g>")
    }

    pub fn size(&self) -> [f32; 2] {
        self.size.map(|length| length as f32)
    }

    /// Our own SVG. Anything that a user wrote goes through [`Self::label`].
    pub fn markup(mut self, svg: impl Into<String>) -> Self {
        self.layers.push(Layer::Markup(svg.into()));
        self
    }

    /// Another drawing, scaled to `height` and centred on a point.
    pub fn inset(self, other: impl Into<Self>, [x, y]: [f32; 2], height: f32) -> Self {
        let other = other.into();
        let scale = height / other.size()[1];
        let left = x - other.size()[0] * scale / 2.0;
        let top = y - height / 2.0;
        let mut drawing =
            self.markup(format!(r#"<g transform="translate({left} {top}) scale({scale})">"#));
        drawing.layers.extend(other.layers);
        drawing.markup("</g>")
    }

    pub fn with(self, pieces: impl IntoIterator<Item = Piece>) -> Self {
        pieces
            .into_iter()
            .fold(self, |all, piece| all.inset(piece.drawing, piece.centre, piece.height))
    }

    pub fn label(mut self, label: Label, [x, baseline]: [f32; 2]) -> Self {
        self = self.markup(format!(r#"<g transform="translate({x} {baseline})">"#));
        self.layers.push(Layer::Label(label));
        self.markup("</g>")
    }

    /// A rounded patch of colour.
    pub fn patch(self, bounds: Bounds, radius: f32, fill: Rgb) -> Self {
        self.rectangle(bounds, radius, &format!(r#"fill="{fill}""#))
    }

    pub fn outline(self, bounds: Bounds, radius: f32, colour: Rgb, width: f32) -> Self {
        let paint = format!(r#"fill="none" stroke="{colour}" stroke-width="{width}""#);
        self.rectangle(bounds, radius, &paint)
    }

    /// A patch with an ink outline.
    pub fn plate(self, bounds: Bounds, radius: f32, fill: Rgb) -> Self {
        self.patch(bounds, radius, fill).outline(bounds, radius, INK, 3.0)
    }

    /// A drawing that is one plate, with its shadow.
    pub fn panel(width: f32, height: f32, fill: Rgb) -> Self {
        let shadow = format!(r#"fill="{INK}" opacity=".25""#);
        Self::new(width, height)
            .rectangle([2.0, 8.0, width - 4.0, height - 8.0], 20.0, &shadow)
            .plate(Self::panel_bounds(width, height), 18.0, fill)
    }

    pub fn panel_bounds(width: f32, height: f32) -> Bounds {
        [3.0, 3.0, width - 6.0, height - 9.0]
    }

    fn rectangle(self, [x, y, width, height]: Bounds, radius: f32, paint: &str) -> Self {
        self.markup(format!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {paint}/>"#
        ))
    }

    /// SVG whose letters are outlines, so that it needs no fonts. `None` for a drawing with no size.
    pub fn to_outlines(&self) -> Option<String> {
        typeset(&self.to_svg()).map(|tree| tree.to_string(&usvg::WriteOptions::default()))
    }

    pub(super) fn to_svg(&self) -> String {
        let [width, height] = self.size;
        let mut svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">"#
        );
        for layer in &self.layers {
            match layer {
                Layer::Markup(markup) => svg.push_str(markup),
                Layer::Part(part) => svg.push_str(part.svg()),
                Layer::Foliage(part, leaves) => {
                    svg.push_str(&seasons::with_leaves(part.svg(), *leaves));
                }
                Layer::Image(image, [width, height]) => svg.push_str(&format!(
                    r#"<image width="{width}" height="{height}" href="{}"/>"#,
                    image.data_url()
                )),
                Layer::Label(label) => svg.push_str(&label.to_svg()),
            }
        }
        svg + "</svg>"
    }
}

impl From<Part> for Drawing {
    fn from(part: Part) -> Self {
        Self::tinted(part, INK)
    }
}
