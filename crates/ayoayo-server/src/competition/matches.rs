//! One match, and how its games decide it.
//!
//! Each pair of values here is in the order of the players: the first, then the second. In a
//! [`MatchScore`], the first player is always South.

use std::cmp::Ordering;

use ayoayo::{BySide, MatchScore, Side};

use super::{Boards, CompetitionError, PlayerId, Points};
use crate::ids::GameId;

/// Two players who agree one draw after another would otherwise never stop.
pub const MOST_GAMES_BEGUN: usize = 99;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    /// South in the first game.
    pub first: PlayerId,
    /// Nothing for a bye.
    pub second: Option<PlayerId>,
    pub stage: Stage,
    /// Its number in the hall, from 1. A bye has none.
    pub board: Option<u32>,
    pub venue: Boards,
    /// Its games, before any that break a tie.
    pub length: u32,
    /// The games that count.
    pub scores: Vec<GameScore>,
    /// Whoever did not turn up for the game after those.
    pub absence: Option<Absence>,
    /// Nothing until it is decided.
    pub result: Option<MatchResult>,
    /// Every online game begun, whether or not it counts.
    pub games: Vec<MatchGame>,
    /// Whether the last of those has yet to give its result.
    pub is_playing: bool,
}

/// What a match is part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// A Swiss or a round robin, in which it may be drawn.
    League,
    /// A knockout. The winners of slots `2n` and `2n + 1` meet in the next round's slot `n`.
    Bracket {
        slot: usize,
    },
    ThirdPlace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameScore {
    pub seeds: [u8; 2],
    /// 0 or 1. Someone who is ahead in seeds may still lose on time.
    pub winner: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Absence {
    pub is_absent: [bool; 2],
    /// What a lone absentee had in store: in Jerin, the opponent's move can put seeds there.
    pub seeds_stored: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchResult {
    pub points: [Points; 2],
    /// These two include the games that an absentee forfeits.
    pub wins: [u32; 2],
    pub seeds: [u32; 2],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchGame {
    pub id: GameId,
    pub first_players_side: Side,
}

impl GameScore {
    pub fn by_seeds(seeds: [u8; 2]) -> GameScore {
        let winner = match seeds[0].cmp(&seeds[1]) {
            Ordering::Greater => Some(0),
            Ordering::Less => Some(1),
            Ordering::Equal => None,
        };
        GameScore { seeds, winner }
    }
}

impl MatchResult {
    const BYE: MatchResult =
        MatchResult { points: [Points::WIN, Points::LOSS], wins: [0; 2], seeds: [0; 2] };

    fn new(tally: MatchScore, points_if_level: Points) -> MatchResult {
        let points = match tally.leader() {
            Some(Side::South) => [Points::WIN, Points::LOSS],
            Some(Side::North) => [Points::LOSS, Points::WIN],
            None => [points_if_level; 2],
        };
        MatchResult { points, wins: as_pair(tally.wins), seeds: as_pair(tally.seeds) }
    }
}

impl Match {
    /// A match on online boards, with no board's number yet.
    pub(super) fn new(first: PlayerId, second: Option<PlayerId>, stage: Stage) -> Match {
        Match {
            first,
            second,
            stage,
            board: None,
            venue: Boards::Online,
            length: 0,
            scores: Vec::new(),
            absence: None,
            result: if second.is_none() { Some(MatchResult::BYE) } else { None },
            games: Vec::new(),
            is_playing: false,
        }
    }

    /// Nothing for a bye.
    pub fn players(&self) -> Option<[PlayerId; 2]> {
        Some([self.first, self.second?])
    }

    /// 0 for the first player, and 1 for the second.
    pub fn index_of(&self, player: PlayerId) -> Option<usize> {
        [Some(self.first), self.second].iter().position(|&other| other == Some(player))
    }

    pub fn winner(&self) -> Option<PlayerId> {
        match self.result?.points {
            [Points::WIN, _] => Some(self.first),
            [_, Points::WIN] => self.second,
            _ => None,
        }
    }

    pub fn loser(&self) -> Option<PlayerId> {
        self.opponent_of(self.winner()?)
    }

    pub fn opponent_of(&self, player: PlayerId) -> Option<PlayerId> {
        self.players()?.into_iter().find(|&other| other != player)
    }

    /// The game that one of its players is to play now, and their side in it.
    pub fn live_seat_of(&self, player: PlayerId) -> Option<(&GameId, Side)> {
        let game = self.live_game()?;
        let is_first = self.index_of(player)? == 0;
        let side = if is_first { game.first_players_side } else { !game.first_players_side };
        Some((&game.id, side))
    }

    pub fn live_game(&self) -> Option<&MatchGame> {
        if self.is_playing { self.games.last() } else { None }
    }

    /// The score of the games so far. A knockout that is level has grown by a pair of games.
    pub fn tally(&self) -> MatchScore {
        let mut tally = MatchScore::new(self.length);
        for &game in &self.scores {
            self.count(game, &mut tally);
        }
        tally
    }

    fn count(&self, game: GameScore, tally: &mut MatchScore) {
        tally.played += 1;
        for (index, side) in Side::ALL.into_iter().enumerate() {
            tally.wins[side] += u32::from(game.winner == Some(index));
            tally.seeds[side] += u32::from(game.seeds[index]);
        }
        let is_drawn = tally.played == tally.length && tally.leader().is_none();
        if is_drawn && self.stage != Stage::League {
            tally.length += 2;
        }
    }

    /// In a league every game is played, since its seeds may break a tie in the standings.
    fn is_played_out(&self, tally: MatchScore) -> bool {
        match self.stage {
            Stage::League => tally.played == tally.length,
            Stage::Bracket { .. } | Stage::ThirdPlace => tally.is_decided(),
        }
    }

    /// Counts the online game that has just ended.
    pub(super) fn add_score(&mut self, game: GameScore) {
        self.scores.push(game);
        let tally = self.tally();
        if self.is_played_out(tally) {
            self.result = Some(MatchResult::new(tally, Points::DRAW));
        }
    }

    /// An absentee loses every game that is left. If both are absent, the games so far decide, and
    /// if those are level, both lose.
    pub(super) fn decide_by_absence(&mut self, absence: Absence, total_seeds: u8) {
        let mut tally = self.tally();
        if let Some(present) = absence.is_absent.iter().position(|&is_absent| !is_absent) {
            let mut absentees_seeds = absence.seeds_stored;
            while !self.is_played_out(tally) {
                let mut seeds = [absentees_seeds; 2];
                seeds[present] = total_seeds - absentees_seeds;
                self.count(GameScore { seeds, winner: Some(present) }, &mut tally);
                absentees_seeds = 0;
            }
        }
        let are_both_absent = absence.is_absent == [true; 2];
        let points_if_level = if are_both_absent { Points::LOSS } else { Points::DRAW };
        self.absence = Some(absence);
        self.result = Some(MatchResult::new(tally, points_if_level));
    }

    /// Replaces its result with the organiser's. Scores that do not decide it let it go on
    /// from there.
    pub(super) fn enter(
        &mut self,
        scores: &[[u32; 2]],
        is_absent: [bool; 2],
        total_seeds: u8,
        is_round_in_play: bool,
    ) -> Result<(), CompetitionError> {
        if self.second.is_none() {
            return Err(CompetitionError::ResultForBye);
        }
        let earlier_scores = std::mem::take(&mut self.scores);
        for (index, &seeds) in scores.iter().enumerate() {
            let tally = self.tally();
            if tally.played == tally.length || index == MOST_GAMES_BEGUN {
                return Err(CompetitionError::TooManyGames(tally.played));
            }
            let too_many = CompetitionError::TooManySeeds { game: index + 1, total: total_seeds };
            let seeds = within_total(seeds, total_seeds).ok_or(too_many)?;
            // A score that is unchanged keeps its winner, whom the seeds may not show.
            let unchanged = earlier_scores.get(index).filter(|earlier| earlier.seeds == seeds);
            self.scores.push(unchanged.copied().unwrap_or(GameScore::by_seeds(seeds)));
        }
        let has_same_scores = self.scores == earlier_scores;
        // The same absence, entered again, keeps the seeds that its absentee had stored.
        if has_same_scores && self.absence.is_some_and(|absence| absence.is_absent == is_absent) {
            return Ok(());
        }
        // The game in progress was begun for the earlier score.
        if !has_same_scores {
            self.is_playing = false;
        }

        let tally = self.tally();
        let resumes_play = is_round_in_play && self.is_resumed_from(&earlier_scores);
        let is_finished = if resumes_play { self.is_played_out(tally) } else { tally.is_decided() };
        self.absence = None;
        self.result = None;
        if is_absent.contains(&true) {
            self.decide_by_absence(Absence { is_absent, seeds_stored: 0 }, total_seeds);
        } else if is_finished {
            self.result = Some(MatchResult::new(tally, Points::DRAW));
        }
        Ok(())
    }

    /// Whether the organiser has only cleared an absence, or removed the last games. A league's
    /// online match then plays the games that it has left, even if it is already won.
    ///
    /// It expects the new scores, with the earlier result and absence.
    fn is_resumed_from(&self, earlier_scores: &[GameScore]) -> bool {
        if self.venue != Boards::Online {
            return false;
        }
        if self.scores == earlier_scores {
            let was_decided_by_scores = self.result.is_some() && self.absence.is_none();
            return !was_decided_by_scores;
        }
        earlier_scores.starts_with(&self.scores)
    }
}

pub fn as_pair<T>(values: BySide<T>) -> [T; 2] {
    [values.south, values.north]
}

/// A game that ends by repetition leaves some seeds to neither player, so the sum may be less.
fn within_total([first, second]: [u32; 2], total: u8) -> Option<[u8; 2]> {
    let seeds = [u8::try_from(first).ok()?, u8::try_from(second).ok()?];
    (first + second <= total.into()).then_some(seeds)
}
