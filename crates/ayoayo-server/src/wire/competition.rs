//! A competition as anyone may see it, and as one player's phone does. No secret has a field here.

use ayoayo::Side;
use serde::Serialize;

use super::ClockSettings;
use crate::competition::{
    Boards, Competition, Format, Match, Player, PlayerId, Points, Stage, Standing, Summary, Terms,
    as_pair,
};

/// A competition, as anyone who knows its id may see it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CompetitionView {
    id: String,
    /// The join code.
    code: String,
    /// In seconds of Unix time.
    #[cfg_attr(test, ts(type = "number"))]
    created: i64,
    terms: TermsView,
    /// Until the first round, this follows the number of players.
    planned_rounds: usize,
    /// The seeds in one game.
    total_seeds: u8,
    /// Whether a player can enter now.
    open: bool,
    /// Whether the organiser has ended it.
    ended: bool,
    over: bool,
    /// In the order of seeding.
    players: Vec<EntrantView>,
    rounds: Vec<Vec<MatchView>>,
    /// Best first.
    standings: Vec<Standing>,
}

/// What the organiser chose. It can be sent back as a `TermsRequest`.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TermsView {
    name: String,
    format: Format,
    rules: String,
    clock: Option<ClockSettings>,
    boards: Boards,
    games: u32,
    late_games: Option<u32>,
    third_place: bool,
    rounds: Option<u32>,
    wait: u32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct EntrantView {
    player: PlayerId,
    name: String,
    /// The name, with the player's number if someone else has it too.
    label: String,
    team: Option<String>,
    withdrawn: bool,
    /// Whether their matches are put on wooden boards.
    wooden: bool,
    /// Whether they have taken their seat on a device.
    seated: bool,
}

/// Each pair of values is in the order of `players`.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PairingView"))]
struct MatchView {
    /// The first is South in the first game. The second is null for a bye.
    players: (PlayerId, Option<PlayerId>),
    /// Null until it is decided.
    #[cfg_attr(test, ts(type = "[number, number] | null"))]
    points: Option<[Points; 2]>,
    /// The online games begun so far.
    games: Vec<String>,
    /// Whether the last of those is still being played.
    playing: bool,
    board: Option<u32>,
    boards: Boards,
    /// Its games, with any that have been added to break a tie.
    length: u32,
    /// The seeds of each game that counts.
    scores: Vec<[u8; 2]>,
    /// These two include the games that an absentee forfeits.
    wins: [u32; 2],
    seeds: [u32; 2],
    absent: [bool; 2],
    /// Its place in a knockout's bracket, from the top.
    slot: Option<usize>,
    third_place: bool,
}

/// What is next for one player.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NextView {
    terms: TermsView,
    /// The latest to have begun, from 1. It is 0 before the first.
    round: usize,
    planned_rounds: usize,
    over: bool,
    /// How many have entered.
    players: usize,
    you: EntrantView,
    standing: Standing,
    /// Theirs in that round, if they have one.
    #[serde(rename = "match")]
    pairing: Option<MatchView>,
    opponent: Option<EntrantView>,
    /// The game that they are to play now.
    game: Option<NextGame>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct NextGame {
    id: String,
    side: Side,
}

impl CompetitionView {
    pub fn new(competition: &Competition, summary: &Summary) -> CompetitionView {
        let Summary { standings, labels } = summary;
        let entrant = |player: &Player| EntrantView::new(player, labels[&player.id].clone());
        let rounds = competition.rounds.iter();
        CompetitionView {
            id: competition.id.to_string(),
            code: competition.code.0.clone(),
            created: competition.created.as_seconds(),
            terms: TermsView::new(&competition.terms),
            planned_rounds: competition.planned_rounds(),
            total_seeds: competition.terms.total_seeds(),
            open: competition.is_open && competition.require_entries_possible().is_ok(),
            ended: competition.was_ended_early,
            over: competition.is_over(),
            players: competition.players.iter().map(entrant).collect(),
            rounds: rounds.map(|round| round.iter().map(MatchView::new).collect()).collect(),
            standings: standings.clone(),
        }
    }
}

impl TermsView {
    fn new(terms: &Terms) -> TermsView {
        TermsView {
            name: terms.name.clone(),
            format: terms.format,
            rules: terms.rules.to_string(),
            clock: terms.time_control.map(ClockSettings::from),
            boards: terms.boards,
            games: terms.games,
            late_games: terms.late_games,
            third_place: terms.has_third_place,
            rounds: terms.rounds,
            wait: terms.wait,
        }
    }
}

impl EntrantView {
    fn new(player: &Player, label: String) -> EntrantView {
        EntrantView {
            player: player.id,
            name: player.name.clone(),
            label,
            team: player.team.clone(),
            withdrawn: player.is_withdrawn,
            wooden: player.needs_wooden_board,
            seated: player.token_hash.is_some(),
        }
    }
}

impl MatchView {
    fn new(pairing: &Match) -> MatchView {
        let tally = pairing.tally();
        MatchView {
            players: (pairing.first, pairing.second),
            points: pairing.result.map(|result| result.points),
            games: pairing.games.iter().map(|game| game.id.to_string()).collect(),
            playing: pairing.is_playing,
            board: pairing.board,
            boards: pairing.venue,
            length: tally.length,
            scores: pairing.scores.iter().map(|game| game.seeds).collect(),
            wins: pairing.result.map_or(as_pair(tally.wins), |result| result.wins),
            seeds: pairing.result.map_or(as_pair(tally.seeds), |result| result.seeds),
            absent: pairing.absence.map(|absence| absence.is_absent).unwrap_or_default(),
            slot: match pairing.stage {
                Stage::Bracket { slot } => Some(slot),
                Stage::League | Stage::ThirdPlace => None,
            },
            third_place: pairing.stage == Stage::ThirdPlace,
        }
    }
}

impl NextView {
    pub fn new(competition: &Competition, summary: &Summary, player: &Player) -> NextView {
        let Summary { standings, labels } = summary;
        let entrant = |player: &Player| EntrantView::new(player, labels[&player.id].clone());
        let standing = standings.iter().find(|standing| standing.player == player.id);
        let pairing = competition.match_of(player.id);
        let opponent = pairing.and_then(|pairing| pairing.opponent_of(player.id));
        NextView {
            terms: TermsView::new(&competition.terms),
            round: competition.rounds.len(),
            planned_rounds: competition.planned_rounds(),
            over: competition.is_over(),
            players: competition.players.len(),
            you: entrant(player),
            standing: standing.expect("every player has a standing").clone(),
            pairing: pairing.map(MatchView::new),
            opponent: opponent.and_then(|id| competition.player(id).ok()).map(entrant),
            game: pairing.and_then(|pairing| NextGame::new(pairing, player.id)),
        }
    }
}

impl NextGame {
    fn new(pairing: &Match, player: PlayerId) -> Option<NextGame> {
        let (id, side) = pairing.live_seat_of(player)?;
        Some(NextGame { id: id.to_string(), side })
    }
}
