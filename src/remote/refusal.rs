//! Why a request is refused. Each message is a sentence for the guest to read.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::json;

use crate::rules::LONGEST_NAME;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("That request makes no sense here: {0}.")]
    Malformed(String),
    #[error("Type a name of 1 to {LONGEST_NAME} letters.")]
    BadName,
    #[error("You have no seat at this table. The host may have freed it.")]
    BadToken,
    #[error("There is no table at this address. Check the code at its end, or scan it again.")]
    BadCode,
    #[error("This address does not take that method.")]
    WrongMethod,
    #[error("The request took too long to arrive.")]
    TooSlow,
    #[error("That move is not open to you now.")]
    NotOpen,
    #[error("Wait a moment before you react again.")]
    GestureTooSoon,
    #[error("Every seat is taken. The host can free one for you.")]
    TableFull,
    #[error("A request may be no larger than 4 KiB.")]
    TooLarge,
    #[error("Too many wrong codes have come from your address. Try again in a minute.")]
    TooManyGuesses,
    /// The cause names a file, which is the host's business.
    #[error("The host's computer cannot save the game. Tell the host, and try again.")]
    NotSaved,
}

impl Refusal {
    pub fn status(&self) -> StatusCode {
        match self {
            Self::Malformed(_) | Self::BadName => StatusCode::BAD_REQUEST,
            Self::BadToken => StatusCode::UNAUTHORIZED,
            Self::BadCode => StatusCode::NOT_FOUND,
            Self::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Self::TooSlow => StatusCode::REQUEST_TIMEOUT,
            Self::NotOpen | Self::GestureTooSoon | Self::TableFull => StatusCode::CONFLICT,
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::TooManyGuesses => StatusCode::TOO_MANY_REQUESTS,
            Self::NotSaved => StatusCode::SERVICE_UNAVAILABLE,
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status(), Json(json!({ "error": self.to_string() }))).into_response()
    }
}
