//! Every way in which a request can fail, and the one place where each gets its status.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use ayoayo::{Message, MoveListError, PositionError, Quoted, Rules, RulesError};
use ayoayo_engine::tables::TableError;
use tokio::task::JoinError;

use super::limits::LimitError;
use crate::catalogue as say;
use crate::competition::CompetitionError;
use crate::presence::TIME_BETWEEN_GREETINGS;
use crate::referee::{RefereeError, TimeControl};
use crate::registry::RegistryError;
use crate::storage::StorageError;
use crate::wire::ErrorBody;

/// Why a request was not carried out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum ApiError {
    Referee(#[from] RefereeError),
    Competition(#[from] CompetitionError),
    Rules(#[from] RulesError),
    Position(#[from] PositionError),
    Moves(#[from] MoveListError),
    Limit(#[from] LimitError),
    Storage(#[from] StorageError),

    NoSuchGame,
    NoSuchCompetition,
    NoSuchCode,
    NoChallenges,
    NoSolving,
    NoTablesFor(Rules),
    NoSuchAddress,
    WrongMethod,
    NoToken,
    NotOrganiser,
    NotAPlayer,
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
    StartIsOver,
    GreetedTooSoon,
    NotAWebSocket,
    /// An error that a misspelt field may have caused.
    WithWarning {
        error: Box<ApiError>,
        warning: Message,
    },

    StorageNotAnswering,
    DamagedTables,
    SolverBusy,
    Stopping,
    /// The cause has been logged.
    Internal,
}

impl ApiError {
    /// Logs a failure that is the server's own.
    pub fn internal(error: impl std::fmt::Display) -> ApiError {
        tracing::error!(%error, "a request has failed");
        ApiError::Internal
    }

    /// Logs the file's name, which is for the server's owner and not for its visitors.
    pub fn damaged_tables(error: &TableError) -> ApiError {
        tracing::error!(%error, "cannot read the tables");
        ApiError::DamagedTables
    }

    pub fn status(&self) -> StatusCode {
        use ApiError::*;

        match self {
            Referee(error) => referee_status(*error),
            Competition(error) => competition_status(error),
            WithWarning { error, .. } => error.status(),
            Rules(_)
            | Position(_)
            | Moves(_)
            | BodyBroken
            | BodyNotAnObject
            | BadBody { .. }
            | BadQuery { .. }
            | BadTimeControl
            | EmptyRetryKey
            | NotAHole
            | StartIsOver
            | NotAWebSocket => StatusCode::BAD_REQUEST,
            NoToken => StatusCode::UNAUTHORIZED,
            NotOrganiser | NotAPlayer | NoChallenges | OtherSite | UnknownOrigin(_) => {
                StatusCode::FORBIDDEN
            }
            NoSuchGame | NoSuchCompetition | NoSuchCode | NoSuchAddress | NoSolving
            | NoTablesFor(_) => StatusCode::NOT_FOUND,
            WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            BodyTooSlow => StatusCode::REQUEST_TIMEOUT,
            BodyTooLarge { .. } => StatusCode::PAYLOAD_TOO_LARGE,
            Limit(_) | GreetedTooSoon => StatusCode::TOO_MANY_REQUESTS,
            Storage(_) | StorageNotAnswering | DamagedTables | SolverBusy | Stopping | Internal => {
                StatusCode::SERVICE_UNAVAILABLE
            }
        }
    }

    pub fn message(&self) -> Message {
        use ApiError::*;

        match self {
            Referee(error) => error.message(),
            Competition(error) => error.message(),
            Rules(error) => error.message(),
            Position(error) => error.message(),
            Moves(error) => error.message(),
            Limit(error) => error.message(),
            Storage(error) => error.message(),
            NoSuchGame => say::no_such_game(),
            NoSuchCompetition => say::competitions::no_such_competition(),
            NoSuchCode => say::competitions::no_such_code(),
            NoChallenges => say::no_challenges(),
            NoSolving => say::no_solving(),
            NoTablesFor(rules) => say::no_tables_for(rules.to_string()),
            SolverBusy => say::solver_busy(),
            NotOrganiser => say::competitions::not_organiser(),
            NotAPlayer => say::competitions::not_a_player(),
            StartIsOver => say::start_is_over(),
            GreetedTooSoon => say::greeted_too_soon(TIME_BETWEEN_GREETINGS.as_secs()),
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
        | StaleAction | NothingToTakeBack | NoTakebacks | NoRematches | AlreadyJoined => {
            StatusCode::CONFLICT
        }
    }
}

fn competition_status(error: &CompetitionError) -> StatusCode {
    use CompetitionError::*;

    match error {
        OutOfRange { .. }
        | OnlyForSwiss
        | OnlyForKnockout
        | NoName
        | BadName(_)
        | BadEntry { .. }
        | NotTheRoster
        | NoSuchMatch
        | ResultForBye
        | TooManySeeds { .. }
        | TooManyGames(_) => StatusCode::BAD_REQUEST,
        NoSuchPass => StatusCode::FORBIDDEN,
        NoSuchPlayer => StatusCode::NOT_FOUND,
        TooManyPlayers(_) => StatusCode::TOO_MANY_REQUESTS,
        TermsAreFixed
        | RoundsAlreadyBegun(_)
        | EntriesClosed
        | DrawIsMade
        | KeyInUse
        | StaleResult
        | AlreadyPaired
        | TooFewPlayers
        | Over
        | RoundUnfinished(_)
        | NoPairing
        | NotLatestRound
        | EarlierMatchUndecided
        | LaterMatchPlayed { .. }
        | TakeBackRoundsFirst { .. } => StatusCode::CONFLICT,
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
            RegistryError::NoSuchCompetition => ApiError::NoSuchCompetition,
            RegistryError::TooManyCompetitions { limit } => {
                LimitError::Competitions { limit }.into()
            }
            RegistryError::Random(error) => error.into(),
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
