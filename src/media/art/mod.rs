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
pub mod text_runs;
pub mod tokens;

pub use self::drawing::{Drawing, Piece};
pub use self::lettering::Label;
pub use self::parts::Part;
