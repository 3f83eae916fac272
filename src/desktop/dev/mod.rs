//! Drives the game from code, for tests, screenshots and benchmarks. Players get none of it.

#[cfg(feature = "rig")]
pub mod rig;
#[cfg(any(test, feature = "rig"))]
mod test_driver;
#[cfg(test)]
mod tests;

#[cfg(any(test, feature = "rig"))]
const FULLEST_MOD: &str = include_str!("../../../assets/fullest-mod.ron");
