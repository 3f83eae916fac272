//! The three texts of the prompt bar.

/// What the prompt bar says.
pub struct PromptText {
    pub headline: String,
    pub detail: String,
    /// The label of the button that confirms or goes on.
    pub action: &'static str,
}

impl PromptText {
    pub fn new(
        headline: impl Into<String>,
        detail: impl Into<String>,
        action: &'static str,
    ) -> Self {
        Self { headline: headline.into(), detail: detail.into(), action }
    }
}
