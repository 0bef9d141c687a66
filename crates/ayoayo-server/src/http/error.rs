//! Every way in which a request can fail, and the one place where each gets its status.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use ayoayo::{Message, PositionError, Quoted, RulesError};
use tokio::task::JoinError;

use super::limits::LimitError;
use crate::catalogue as say;
use crate::referee::{RefereeError, TimeControl};
use crate::registry::RegistryError;
use crate::storage::StorageError;
use crate::wire::ErrorBody;

/// Why a request was not carried out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum ApiError {
    Referee(#[from] RefereeError),
    Rules(#[from] RulesError),
    Position(#[from] PositionError),
    Limit(#[from] LimitError),
    Storage(#[from] StorageError),

    NoSuchGame,
    NoSuchAddress,
    WrongMethod,
    NoToken,
    /// The browser says that another site's page sent it.
    OtherSite,
    /// It came from a page at an address that the server does not know as its own.
    UnknownOrigin(Quoted),
    BodyTooLarge {
        limit: usize,
    },
    BodyTooSlow,
    BodyBroken,
    BodyNotAnObject,
    BadBody {
        cause: String,
    },
    BadQuery {
        cause: String,
    },
    BadTimeControl,
    EmptyRetryKey,
    NotAHole,
    NotAWebSocket,
    /// An error that a misspelt field may have caused.
    WithWarning {
        error: Box<ApiError>,
        warning: Message,
    },

    StorageNotAnswering,
    DamagedTables,
    Stopping,
    /// The cause has been logged.
    Internal,
}

impl ApiError {
    pub fn status(&self) -> StatusCode {
        use ApiError::*;

        match self {
            Referee(error) => referee_status(*error),
            WithWarning { error, .. } => error.status(),
            Rules(_)
            | Position(_)
            | BodyBroken
            | BodyNotAnObject
            | BadBody { .. }
            | BadQuery { .. }
            | BadTimeControl
            | EmptyRetryKey
            | NotAHole
            | NotAWebSocket => StatusCode::BAD_REQUEST,
            NoToken => StatusCode::UNAUTHORIZED,
            OtherSite | UnknownOrigin(_) => StatusCode::FORBIDDEN,
            NoSuchGame | NoSuchAddress => StatusCode::NOT_FOUND,
            WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            BodyTooSlow => StatusCode::REQUEST_TIMEOUT,
            BodyTooLarge { .. } => StatusCode::PAYLOAD_TOO_LARGE,
            Limit(_) => StatusCode::TOO_MANY_REQUESTS,
            Storage(_) | StorageNotAnswering | DamagedTables | Stopping | Internal => {
                StatusCode::SERVICE_UNAVAILABLE
            }
        }
    }

    pub fn message(&self) -> Message {
        use ApiError::*;

        match self {
            Referee(error) => error.message(),
            Rules(error) => error.message(),
            Position(error) => error.message(),
            Limit(error) => error.message(),
            Storage(error) => error.message(),
            NoSuchGame => say::no_such_game(),
            NoSuchAddress => say::no_such_address(),
            WrongMethod => say::wrong_method(),
            NoToken => say::no_token(),
            OtherSite => say::other_site(),
            UnknownOrigin(origin) => say::unknown_origin(origin),
            BodyTooLarge { limit } => say::body_too_large(say::size(*limit)),
            BodyTooSlow => say::body_too_slow(),
            BodyBroken => say::body_broken(),
            BodyNotAnObject => say::body_not_an_object(),
            BadBody { cause } => say::bad_body(cause.as_str()),
            BadQuery { cause } => say::bad_query(cause.as_str()),
            BadTimeControl => say::bad_time_control(
                TimeControl::MAX_PER_MOVE,
                TimeControl::MAX_TOTAL,
                TimeControl::MAX_INCREMENT,
            ),
            EmptyRetryKey => say::empty_retry_key(),
            NotAHole => say::not_a_hole(),
            NotAWebSocket => say::not_a_websocket(),
            WithWarning { error, warning } => say::with_warning(error.message(), warning.clone()),
            StorageNotAnswering => say::storage_not_answering(),
            DamagedTables => say::damaged_tables(),
            Stopping => say::stopping(),
            Internal => say::internal_error(),
        }
    }
}

/// A conflict is a request that is sound, but does not fit the game as it stands.
fn referee_status(error: RefereeError) -> StatusCode {
    use RefereeError::*;

    match error {
        NameTooLong
        | ControlInName
        | LayoutControlInName(_)
        | IllegalMove { .. }
        | TooManyMoves => StatusCode::BAD_REQUEST,
        UnknownToken => StatusCode::FORBIDDEN,
        SeatsTaken | NoOpponent | GameOver | GameNotOver | NotYourTurn | StaleMove
        | StaleAction | NothingToTakeBack => StatusCode::CONFLICT,
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        (self.status(), Json(ErrorBody::from(self.message()))).into_response()
    }
}

impl From<RegistryError> for ApiError {
    fn from(error: RegistryError) -> ApiError {
        match error {
            RegistryError::NoSuchGame => ApiError::NoSuchGame,
            RegistryError::Storage(error) => error.into(),
            RegistryError::Task(error) => error.into(),
        }
    }
}

impl From<JoinError> for ApiError {
    fn from(error: JoinError) -> ApiError {
        if error.is_cancelled() {
            return ApiError::Stopping;
        }
        tracing::error!(%error, "a task has failed");
        ApiError::Internal
    }
}

impl From<getrandom::Error> for ApiError {
    fn from(error: getrandom::Error) -> ApiError {
        tracing::error!(%error, "the system gives no random numbers");
        ApiError::Internal
    }
}
