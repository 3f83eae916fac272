//! Everything that is drawn, as SVG: the parts in `assets/art`, and what is composed from them.
//! No Bevy.

pub mod branch;
pub mod card;
pub mod cover;
mod drawing;
pub mod fonts;
pub mod gesture;
pub mod heading;
mod lettering;
pub mod palette;
mod parts;
mod raster;
pub mod seasons;
mod tale_cast;
mod tale_props;
pub mod tales;
pub mod text_runs;
pub mod tokens;

pub use self::drawing::{Drawing, Piece};
pub use self::lettering::Label;
pub use self::parts::Part;
