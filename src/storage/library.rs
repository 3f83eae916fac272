//! FILL

pub struct BuiltIn {
    pub file: &'static str,
    pub bytes: &'static [u8],
}
