//! A game that belongs to a competition, which opens it, names its players and takes its result.

use ayoayo::{BySide, EarlyEnd, MatchScore, Side};

use super::{GameTerms, NewGame, OnlineGame, Seat};
use crate::ids::CompetitionId;
use crate::time::Uptime;

/// A game's place in a competition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fixture {
    pub competition: CompetitionId,
    /// From 1.
    pub round: usize,
    /// Who has shown their token to this game.
    pub arrived: BySide<bool>,
    /// Whether the competition is done with it: it has the result, or wants none.
    pub is_closed: bool,
    /// Whether the competition ended it, so that it does not count.
    pub is_stopped: bool,
}

impl Fixture {
    pub fn new(competition: CompetitionId, round: usize) -> Fixture {
        Fixture {
            competition,
            round,
            arrived: BySide::default(),
            is_closed: false,
            is_stopped: false,
        }
    }
}

impl OnlineGame {
    /// A game with both seats taken, whose wait for the first move begins now.
    pub fn for_fixture(
        new: NewGame,
        terms: GameTerms,
        fixture: Fixture,
        seats: BySide<Seat>,
        earlier_in_match: MatchScore,
        now: Uptime,
    ) -> OnlineGame {
        let mut game = OnlineGame::new(new, terms);
        game.fixture = Some(fixture);
        game.seats = BySide { south: Some(seats.south), north: Some(seats.north) };
        game.earlier_in_match = Some(earlier_in_match);
        game.earlier_games.wins = earlier_in_match.wins;
        game.start_turn(now);
        game
    }

    /// The competition that has yet to take this game's result.
    pub fn owes_result_to(&self) -> Option<&CompetitionId> {
        let fixture = self.fixture.as_ref()?;
        (self.is_over() && !fixture.is_closed).then_some(&fixture.competition)
    }

    /// Whether the competition would take this side's player for absent.
    pub fn awaits_arrival_of(&self, side: Side) -> bool {
        let has_arrived = self.fixture.as_ref().is_none_or(|fixture| fixture.arrived[side]);
        !has_arrived && !self.has_moved(side)
    }

    /// The second player cannot move until the first has, so this is how they turn up.
    pub fn note_arrival(&mut self, side: Side) {
        if self.awaits_arrival_of(side)
            && !self.is_over()
            && let Some(fixture) = &mut self.fixture
        {
            fixture.arrived[side] = true;
            self.raise_revision();
        }
    }

    /// Who did not turn up, if the game was forfeited.
    pub fn absentees(&self) -> Option<BySide<bool>> {
        let EarlyEnd::Forfeit(loser) = self.game.early_end()? else { return None };
        Some(BySide::from_fn(|side| side == loser || self.awaits_arrival_of(side)))
    }

    /// Follows a player's new name or token.
    pub fn reseat(&mut self, seats: BySide<Seat>) {
        let seats = BySide { south: Some(seats.south), north: Some(seats.north) };
        if seats != self.seats {
            self.seats = seats;
            self.raise_revision();
        }
    }

    /// Notes that the competition is done with it. One that is still going is stopped.
    pub fn close(&mut self, now: Uptime) {
        let is_over = self.is_over();
        let Some(fixture) = &mut self.fixture else { return };
        if fixture.is_closed {
            return;
        }
        fixture.is_closed = true;
        fixture.is_stopped = !is_over;
        if !is_over {
            self.end_early(EarlyEnd::Agreement(None), now);
        }
        self.raise_revision();
    }
}
