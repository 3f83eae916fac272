//! Everything that is drawn, as SVG: the parts in `assets/art`, and what is composed from them.
//! No Bevy.

pub mod branch;
pub mod card;
mod drawing;
pub mod fonts;
mod lettering;
pub mod palette;
mod parts;
#[cfg(feature = "desktop")]
mod raster;
pub mod tales;
pub mod tokens;

pub use drawing::{Drawing, Piece};
pub use lettering::Label;
pub use parts::Part;
