//! Why a competition refuses a change.

use ayoayo::Message;

use crate::catalogue::competitions as say;
use crate::referee::RefereeError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum CompetitionError {
    // The terms.
    OutOfRange {
        field: &'static str,
        least: u32,
        most: u32,
    },
    OnlyForSwiss,
    OnlyForKnockout,
    TermsAreFixed,
    RoundsAlreadyBegun(usize),

    // The roster.
    NoName,
    BadName(#[from] RefereeError),
    /// `number` counts a roster's entries from 1.
    BadEntry {
        number: usize,
        cause: Box<CompetitionError>,
    },
    EntriesClosed,
    DrawIsMade,
    TooManyPlayers(usize),
    NoSuchPlayer,
    NoSuchPass,
    KeyInUse,
    AlreadyPaired,
    NotTheRoster,

    // Rounds and results.
    TooFewPlayers,
    Over,
    RoundUnfinished(usize),
    NoPairing,
    NoSuchMatch,
    NotLatestRound,
    StaleResult,
    ResultForBye,
    TooManySeeds {
        game: usize,
        total: u8,
    },
    TooManyGames(u32),
    EarlierMatchUndecided,
    LaterMatchPlayed {
        round: usize,
    },
    TakeBackRoundsFirst {
        round: usize,
    },
}

impl CompetitionError {
    pub fn message(&self) -> Message {
        use CompetitionError::*;

        match self {
            OutOfRange { field, least, most } => say::out_of_range(*field, *least, *most),
            OnlyForSwiss => say::only_for_swiss(),
            OnlyForKnockout => say::only_for_knockout(),
            TermsAreFixed => say::terms_are_fixed(),
            RoundsAlreadyBegun(rounds) => say::rounds_already_begun(*rounds),
            NoName => say::no_name(),
            BadName(error) => error.message(),
            BadEntry { number, cause } => say::bad_entry(*number, cause.message()),
            EntriesClosed => say::entries_closed(),
            DrawIsMade => say::draw_is_made(),
            TooManyPlayers(limit) => say::too_many_players(*limit),
            NoSuchPlayer => say::no_such_player(),
            NoSuchPass => say::no_such_pass(),
            KeyInUse => say::key_in_use(),
            AlreadyPaired => say::already_paired(),
            NotTheRoster => say::not_the_roster(),
            TooFewPlayers => say::too_few_players(),
            Over => say::over(),
            RoundUnfinished(round) => say::round_unfinished(*round),
            NoPairing => say::no_pairing(),
            NoSuchMatch => say::no_such_match(),
            NotLatestRound => say::not_latest_round(),
            StaleResult => say::stale_result(),
            ResultForBye => say::result_for_bye(),
            TooManySeeds { game, total } => say::too_many_seeds(*game, *total),
            TooManyGames(limit) => say::too_many_games(*limit),
            EarlierMatchUndecided => say::earlier_match_undecided(),
            LaterMatchPlayed { round } => say::later_match_played(*round),
            TakeBackRoundsFirst { round } => say::take_back_rounds_first(*round),
        }
    }
}
