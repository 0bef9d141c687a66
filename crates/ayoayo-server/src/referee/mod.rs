//! One online game, and what its players may do. Nothing here reads a clock for play or touches a disk.

mod actions;
mod clock;
mod names;
pub mod secrets;
#[cfg(test)]
mod tests;
mod view;

use std::time::{Duration, SystemTime};

use axum::http::StatusCode;
use ayoayo::record::MAX_MOVES;
use ayoayo::{BySide, EarlyEnd, Game, Hole, Rules, Side};
use serde::{Deserialize, Serialize};

use crate::refusal::{Answer, Refusal};
pub use actions::Action;
use actions::Offer;
use clock::Clock;
pub use clock::Control;

#[derive(Clone, Debug)]
pub struct Match {
    pub id: String,
    pub game: Game,
    /// When the game lapses, in seconds of Unix time. Its first move or its ending clears this for good.
    pub expires: Option<i64>,
    pub details: Details,
}

/// It is stored as JSON, so a change to it needs a migration.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Details {
    /// It rises with every change.
    revision: u64,
    /// The revision at which the board last changed.
    board_revision: u64,
    created: i64,
    salt: String,
    seats: BySide<Option<Seat>>,
    clock: Option<Clock>,
    pub ending: Option<Ending>,
    offer: Option<Offer>,
    rematch: Option<String>,
    /// The wins of each seat's player in the games that led to this one.
    series: BySide<u32>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
struct Seat {
    token_hash: String,
    name: Option<String>,
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Resignation(Side),
    Time(Side),
    Draw,
}

impl From<Ending> for EarlyEnd {
    fn from(ending: Ending) -> EarlyEnd {
        match ending {
            Ending::Resignation(side) => EarlyEnd::Resignation(side),
            Ending::Time(side) => EarlyEnd::Time(side),
            Ending::Draw => EarlyEnd::Agreement(None),
        }
    }
}

#[derive(Deserialize)]
pub struct Move {
    ply: usize,
    #[serde(rename = "move")]
    letter: String,
    revision: Option<u64>,
}

pub fn unix_time() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |it| it.as_secs() as i64)
}

/// The Unix time at which a wait that starts now runs out.
pub fn expiry_after(life: Duration) -> i64 {
    unix_time().saturating_add_unsigned(life.as_secs())
}

pub fn no_such_game() -> Refusal {
    Refusal::missing(
        "there is no such game; an invitation that nobody takes expires, as does a game with no move",
    )
}

impl Match {
    /// A game with no players yet.
    pub fn new(rules: Rules, control: Option<Control>, life: Duration) -> Answer<Match> {
        let created = unix_time();
        let clock = control.map(Clock::new).transpose()?;
        let details =
            Details { created, salt: secrets::new_secret()?, clock, ..Details::default() };
        let expires = Some(expiry_after(life));
        Ok(Match { id: secrets::new_id()?, game: Game::new(rules), expires, details })
    }

    pub fn revision(&self) -> u64 {
        self.details.revision
    }

    pub fn deadline(&self) -> Option<u64> {
        Some(self.details.clock.as_ref()?.deadline()?.1)
    }

    pub fn is_out_of_time(&self, now: u64) -> bool {
        self.deadline().is_some_and(|deadline| now >= deadline)
    }

    pub fn end_on_time(&mut self, now: u64) -> Answer<()> {
        self.end(Ending::Time(self.game.position().turn()), now)
    }

    pub fn require_unexpired(&self) -> Answer<()> {
        if self.expires.is_some_and(|expires| expires < unix_time()) {
            Err(no_such_game())
        } else {
            Ok(())
        }
    }

    pub fn token_for_key(&self, key: &str) -> String {
        secrets::token_for_key(&self.details.salt, key)
    }

    pub fn side_of(&self, token: &str) -> Answer<Side> {
        let hash = secrets::hash(token);
        let is_theirs = |side: &Side| {
            self.details.seats[*side].as_ref().is_some_and(|it| it.token_hash == hash)
        };
        let refusal =
            || Refusal(StatusCode::FORBIDDEN, "that token is for no seat of this game".into());
        Side::ALL.into_iter().find(is_theirs).ok_or_else(refusal)
    }

    /// Seats a token on the side that it wants, or else on the free one. It may be seated already.
    /// Once both seats are taken, the game has `life` for its first move.
    pub fn seat(
        &mut self,
        wanted: Side,
        token: &str,
        name: Option<&str>,
        life: Duration,
    ) -> Answer<()> {
        if self.side_of(token).is_ok() {
            return Ok(());
        }
        let seats = &mut self.details.seats;
        let side = [wanted, !wanted].into_iter().find(|&side| seats[side].is_none());
        let side = side.ok_or_else(|| Refusal::conflict("both seats are taken"))?;
        seats[side] = Some(Seat { token_hash: secrets::hash(token), name: names::tidy(name)? });
        if seats[!side].is_some() {
            self.expires = Some(expiry_after(life));
            self.details.revision += 1;
        }
        Ok(())
    }

    pub fn play(&mut self, side: Side, it: &Move, now: u64) -> Answer<()> {
        let hole = it.letter.parse().ok().and_then(Hole::from_letter);
        let hole =
            hole.ok_or_else(|| Refusal::bad("a move is a hole's letter, A to F or a to f"))?;
        let (moves, Details { board_revision, revision, .. }) = (self.game.moves(), &self.details);
        if moves.get(it.ply) == Some(&hole) && hole.side() == side {
            return Ok(());
        } else if it.ply != moves.len()
            || it.revision.is_some_and(|it| it < *board_revision || it > *revision)
        {
            return Err(Refusal::conflict("that move is stale: the game is not where it was"));
        }
        self.require_live()?;
        if self.game.position().turn() != side {
            return Err(Refusal::conflict("it is not your turn"));
        } else if moves.len() >= MAX_MOVES {
            return Err(Refusal::bad(format!("the game is at the limit of {MAX_MOVES} moves")));
        }
        let mut events = Vec::new();
        let played = self.game.play_with(hole, |event| events.push(event));
        played.map_err(|why| Refusal::bad(format!("{hole} cannot be played: {why}")))?;
        self.details.offer.take_if(|offer| !offer.survives_move_by(side));
        self.details.clock.iter_mut().for_each(|clock| clock.press(now));
        self.after_board_change(now + clock::watching_time(&events));
        Ok(())
    }

    /// Clocks wait until both players have moved, since either may be away when the other joins.
    fn after_board_change(&mut self, clock_starts: u64) {
        self.details.revision += 1;
        self.details.board_revision = self.details.revision;
        self.expires = None;
        if self.game.outcome().is_some() {
            self.details.offer = None;
        } else if self.both_have_moved()
            && let Some(clock) = &mut self.details.clock
        {
            clock.start(self.game.position().turn(), clock_starts);
        }
    }

    fn both_have_moved(&self) -> bool {
        // South always begins.
        self.game.moves().iter().any(|hole| hole.side() == Side::North)
    }

    fn require_live(&self) -> Answer<()> {
        if Side::ALL.into_iter().any(|side| self.details.seats[side].is_none()) {
            return Err(Refusal::conflict("the other player has not joined yet"));
        }
        if self.game.outcome().is_some() {
            return Err(Refusal::conflict("the game is over"));
        }
        Ok(())
    }

    fn end(&mut self, ending: Ending, now: u64) -> Answer<()> {
        self.game.end_early(ending.into()).map_err(|_| Refusal::conflict("the game is over"))?;
        self.details.ending = Some(ending);
        self.details.clock.iter_mut().for_each(|clock| clock.stop(now));
        self.after_board_change(now);
        Ok(())
    }
}
