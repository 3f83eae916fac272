//! Drawings to pixels.

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder, ImageResult};
use resvg::tiny_skia::{Pixmap, Transform};

use super::Drawing;
use super::lettering::typeset;

/// Every graphics driver takes a texture this large.
const LARGEST_SIDE: f32 = 8192.0;

/// A painted drawing: RGBA rows from the top, premultiplied by alpha.
pub struct Pixels {
    pub width: usize,
    pub height: usize,
    pub rgba: Vec<u8>,
}

impl Drawing {
    /// The whole pixels that it fills at `scale` pixels to a unit.
    pub fn pixel_size(&self, scale: f32) -> [f32; 2] {
        self.size().map(|length| (length * scale).round().clamp(1.0, LARGEST_SIDE))
    }

    /// Paints at `scale` pixels to a unit, stretched by a hair so that it fills whole pixels.
    pub fn paint(&self, scale: f32) -> Pixels {
        let [width, height] = self.pixel_size(scale);
        let mut pixmap = Pixmap::new(width as u32, height as u32).expect("its size is clamped");
        // An empty drawing is not valid SVG, and paints nothing.
        if let Some(tree) = typeset(&self.to_svg()) {
            let stretch = Transform::from_scale(width / self.size()[0], height / self.size()[1]);
            resvg::render(&tree, stretch, &mut pixmap.as_mut());
        }
        Pixels { width: width as usize, height: height as usize, rgba: pixmap.take() }
    }
}

impl Pixels {
    /// The pixels with straight alpha, as sprites want them. A clear pixel keeps the colour last
    /// seen, since black would be filtered into a dark fringe.
    pub fn demultiplied(mut self) -> Vec<u8> {
        let mut colour = [0xff; 3];
        for [rgb @ .., alpha] in self.rgba.as_chunks_mut::<4>().0 {
            let straighten = |value| (u32::from(value) * 255 / u32::from(*alpha)).min(255) as u8;
            match *alpha {
                0 => {}
                255 => colour = *rgb,
                _ => colour = rgb.map(straighten),
            }
            *rgb = colour;
        }
        self.rgba
    }

    pub fn into_png(self) -> ImageResult<Vec<u8>> {
        let [width, height] = [self.width, self.height].map(|length| length as u32);
        let mut png = Vec::new();
        let encoder =
            PngEncoder::new_with_quality(&mut png, CompressionType::Default, FilterType::Adaptive);
        encoder.write_image(&self.demultiplied(), width, height, ExtendedColorType::Rgba8)?;
        Ok(png)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::media::art::Label;
    use crate::media::art::Part;

    /// The columns that hold any paint.
    fn inked_columns(pixels: &Pixels) -> Vec<usize> {
        let alphas = pixels.rgba.iter().skip(3).step_by(4).enumerate();
        alphas.filter(|(_, alpha)| **alpha > 0).map(|(index, _)| index % pixels.width).collect()
    }

    #[test]
    fn every_part_paints() {
        for &part in Part::ALL {
            assert!(inked_columns(&Drawing::from(part).paint(0.25)).len() > 20, "{part:?}");
        }
    }

    #[test]
    fn any_name_stays_text_and_within_its_room() {
        for name in [
            "</text><rect width='999' height='99'/>",
            "A & B ]]> \u{ffff}",
            "WWWWWWWWWWWWWWWWWWWW",
            "Жанна",
        ] {
            let drawing =
                Drawing::new(400.0, 40.0).label(Label::bold(name, 24).fit(100.0), [0.0, 30.0]);
            let last = inked_columns(&drawing.paint(1.0)).into_iter().max();
            assert!(matches!(last, Some(50..=101)), "{name}: {last:?}");
        }
    }
}
