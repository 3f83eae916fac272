//! One ink, and the colours of a warm picture book.

pub use crate::rules::Rgb;
use crate::rules::{Colour, Tier};

pub const INK: Rgb = Rgb::hex(0x3b2416);
pub const SOFT_INK: Rgb = Rgb::hex(0x6f5440);
pub const CREAM: Rgb = Rgb::hex(0xfff6e0);
pub const SAND: Rgb = Rgb::hex(0xf1e0ba);
pub const WHITE: Rgb = Rgb::hex(0xffffff);
pub const GO: Rgb = Rgb::hex(0x8cc862);
pub const GLOW: Rgb = Rgb::hex(0xffe45c);
pub const ACCENT: Rgb = Rgb::hex(0xf28c28);
pub const ALARM: Rgb = Rgb::hex(0xb02e1c);
pub const BLUSH: Rgb = Rgb::hex(0xffe0d2);
pub const PALE_WOOD: Rgb = Rgb::hex(0xc9965e);
pub const CARVED_WOOD: Rgb = Rgb::hex(0xb98751);
pub const SKY: Rgb = Rgb::hex(0x8fd0e8);
pub const HAZE: Rgb = Rgb::hex(0xe3f3e2);
/// These three continue the bottom edges of the hills and the roots in `assets/art`.
pub const FAR_WOODS: Rgb = Rgb::hex(0xb5d9b8);
pub const NEAR_WOODS: Rgb = Rgb::hex(0x8fc49a);
pub const GRASS: Rgb = Rgb::hex(0x7fb866);

pub fn fur(colour: Colour) -> Rgb {
    Rgb::hex(match colour {
        Colour::Orange => 0xf28c28,
        Colour::Pink => 0xf59ac2,
        Colour::White => 0xf4efe6,
        Colour::Teal => 0x4fb3a0,
        Colour::Violet => 0x9b90e6,
        Colour::Gold => 0xf2cf3d,
    })
}

pub fn card(tier: Tier) -> Rgb {
    Rgb::hex(match tier {
        Tier::Blue => 0x74b7e8,
        Tier::Yellow => 0xf6c945,
        Tier::Pink => 0xf59ac2,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Relative luminance, as WCAG 2 defines it.
    fn luminance(Rgb(r, g, b): Rgb) -> f32 {
        let linear = |value: u8| match f32::from(value) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        };
        0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b)
    }

    #[test]
    fn every_ink_has_a_contrast_of_4_5_on_whatever_it_is_written_on() {
        let papers = [CREAM, SAND, WHITE, BLUSH, GLOW];
        let under_ink = [&papers[..], &[GO, ACCENT, CARVED_WOOD], &Colour::ALL.map(fur)].concat();
        for (ink, grounds) in [(INK, &under_ink[..]), (SOFT_INK, &papers), (ALARM, &papers)] {
            for &ground in grounds {
                let contrast = (luminance(ground) + 0.05) / (luminance(ink) + 0.05);
                println!("{ink} on {ground}: {contrast:.1}");
                assert!(contrast >= 4.5, "{ink} on {ground}");
            }
        }
    }
}
