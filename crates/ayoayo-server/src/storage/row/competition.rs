//! A competition as a row of the table `competitions`, and one of `rounds` for each round.
//!
//! As with a game's details, no name or shape here may change without a migration.

use ayoayo::Side;
use serde::{Deserialize, Serialize};

use super::details::StoredTimeControl;
use super::name_with_every_option;
use crate::competition::{
    Absence, Boards, Competition, Format, GameScore, Match, MatchGame, MatchResult, Player,
    PlayerId, Points, Round, Stage, Terms,
};
use crate::ids::{Code, CompetitionId, GameId, Salt, TokenHash};
use crate::storage::error::RowError;
use crate::time::UnixTime;

#[derive(Debug, PartialEq, Eq)]
pub struct CompetitionRow {
    pub id: String,
    pub code: String,
    /// [`Details`], as JSON.
    pub details: String,
}

#[derive(Deserialize, Serialize)]
struct Details {
    salt: String,
    organiser_token_hash: String,
    /// In seconds of Unix time.
    created: i64,
    terms: StoredTerms,
    players: Vec<StoredPlayer>,
    players_added: u32,
    counter: u32,
    field: Vec<u32>,
    open: bool,
    ended: bool,
}

#[derive(Deserialize, Serialize)]
struct StoredTerms {
    name: String,
    format: Format,
    rules: String,
    clock: Option<StoredTimeControl>,
    boards: Boards,
    games: u32,
    late_games: Option<u32>,
    third_place: bool,
    rounds: Option<u32>,
    wait: u32,
}

#[derive(Deserialize, Serialize)]
struct StoredPlayer {
    number: u32,
    name: String,
    team: Option<String>,
    token_hash: Option<String>,
    pass: Option<String>,
    shared_phone: Option<u32>,
    withdrawn: bool,
    wooden: bool,
}

#[derive(Deserialize, Serialize)]
struct StoredMatch {
    players: (u32, Option<u32>),
    stage: StoredStage,
    board: Option<u32>,
    boards: Boards,
    length: u32,
    /// Each game's seeds, and its winner.
    scores: Vec<([u8; 2], Option<usize>)>,
    /// Who is absent, and the seeds that they had stored.
    absence: Option<([bool; 2], u8)>,
    result: Option<StoredResult>,
    /// Each game's id, and the first player's side in it.
    games: Vec<(String, Side)>,
    playing: bool,
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
enum StoredStage {
    League,
    Slot(usize),
    ThirdPlace,
}

#[derive(Deserialize, Serialize)]
struct StoredResult {
    half_points: [u32; 2],
    wins: [u32; 2],
    seeds: [u32; 2],
}

impl CompetitionRow {
    pub fn encode(competition: &Competition) -> Result<CompetitionRow, RowError> {
        let details = Details {
            salt: competition.salt.0.clone(),
            organiser_token_hash: competition.organiser.0.clone(),
            created: competition.created.as_seconds(),
            terms: StoredTerms::encode(&competition.terms),
            players: competition.players.iter().map(StoredPlayer::encode).collect(),
            players_added: competition.players_added,
            counter: competition.counter,
            field: competition.field.iter().map(|player| player.0).collect(),
            open: competition.is_open,
            ended: competition.was_ended_early,
        };
        Ok(CompetitionRow {
            id: competition.id.to_string(),
            code: competition.code.0.clone(),
            details: serde_json::to_string(&details)?,
        })
    }

    /// `rounds` has each round's JSON, in order.
    pub fn decode(self, rounds: &[String]) -> Result<Competition, RowError> {
        let details: Details = serde_json::from_str(&self.details)?;
        Ok(Competition {
            id: CompetitionId(self.id),
            code: Code(self.code),
            salt: Salt(details.salt),
            organiser: TokenHash(details.organiser_token_hash),
            created: UnixTime::from_seconds(details.created),
            terms: details.terms.decode()?,
            players: details.players.into_iter().map(StoredPlayer::decode).collect(),
            players_added: details.players_added,
            counter: details.counter,
            field: details.field.into_iter().map(PlayerId).collect(),
            rounds: rounds.iter().map(|json| decode_round(json)).collect::<Result<_, _>>()?,
            is_open: details.open,
            was_ended_early: details.ended,
        })
    }
}

pub fn encode_round(round: &Round) -> Result<String, RowError> {
    let matches: Vec<StoredMatch> = round.iter().map(StoredMatch::encode).collect();
    Ok(serde_json::to_string(&matches)?)
}

fn decode_round(json: &str) -> Result<Round, RowError> {
    let matches: Vec<StoredMatch> = serde_json::from_str(json)?;
    Ok(matches.into_iter().map(StoredMatch::decode).collect())
}

impl StoredTerms {
    fn encode(terms: &Terms) -> StoredTerms {
        StoredTerms {
            name: terms.name.clone(),
            format: terms.format,
            rules: name_with_every_option(terms.rules),
            clock: terms.time_control.map(StoredTimeControl::encode),
            boards: terms.boards,
            games: terms.games,
            late_games: terms.late_games,
            third_place: terms.has_third_place,
            rounds: terms.rounds,
            wait: terms.wait,
        }
    }

    fn decode(self) -> Result<Terms, RowError> {
        Ok(Terms {
            name: self.name,
            format: self.format,
            rules: self.rules.parse()?,
            time_control: self.clock.map(StoredTimeControl::decode).transpose()?,
            boards: self.boards,
            games: self.games,
            late_games: self.late_games,
            has_third_place: self.third_place,
            rounds: self.rounds,
            wait: self.wait,
        })
    }
}

impl StoredPlayer {
    fn encode(player: &Player) -> StoredPlayer {
        StoredPlayer {
            number: player.id.0,
            name: player.name.clone(),
            team: player.team.clone(),
            token_hash: player.token_hash.as_ref().map(|hash| hash.0.clone()),
            pass: player.pass.as_ref().map(|pass| pass.0.clone()),
            shared_phone: player.shared_phone,
            withdrawn: player.is_withdrawn,
            wooden: player.needs_wooden_board,
        }
    }

    fn decode(self) -> Player {
        Player {
            id: PlayerId(self.number),
            name: self.name,
            team: self.team,
            token_hash: self.token_hash.map(TokenHash),
            pass: self.pass.map(Code),
            shared_phone: self.shared_phone,
            is_withdrawn: self.withdrawn,
            needs_wooden_board: self.wooden,
        }
    }
}

impl StoredMatch {
    fn encode(pairing: &Match) -> StoredMatch {
        let games = pairing.games.iter().map(|game| (game.id.to_string(), game.first_players_side));
        StoredMatch {
            players: (pairing.first.0, pairing.second.map(|player| player.0)),
            stage: match pairing.stage {
                Stage::League => StoredStage::League,
                Stage::Bracket { slot } => StoredStage::Slot(slot),
                Stage::ThirdPlace => StoredStage::ThirdPlace,
            },
            board: pairing.board,
            boards: pairing.venue,
            length: pairing.length,
            scores: pairing.scores.iter().map(|game| (game.seeds, game.winner)).collect(),
            absence: pairing.absence.map(|absence| (absence.is_absent, absence.seeds_stored)),
            result: pairing.result.map(|result| StoredResult {
                half_points: result.points.map(|points| points.halves),
                wins: result.wins,
                seeds: result.seeds,
            }),
            games: games.collect(),
            playing: pairing.is_playing,
        }
    }

    fn decode(self) -> Match {
        let scores = self.scores.into_iter().map(|(seeds, winner)| GameScore { seeds, winner });
        let games = self.games.into_iter();
        Match {
            first: PlayerId(self.players.0),
            second: self.players.1.map(PlayerId),
            stage: match self.stage {
                StoredStage::League => Stage::League,
                StoredStage::Slot(slot) => Stage::Bracket { slot },
                StoredStage::ThirdPlace => Stage::ThirdPlace,
            },
            board: self.board,
            venue: self.boards,
            length: self.length,
            scores: scores.collect(),
            absence: self
                .absence
                .map(|(is_absent, seeds_stored)| Absence { is_absent, seeds_stored }),
            result: self.result.map(|result| MatchResult {
                points: result.half_points.map(|halves| Points { halves }),
                wins: result.wins,
                seeds: result.seeds,
            }),
            games: games
                .map(|(id, first_players_side)| MatchGame { id: GameId(id), first_players_side })
                .collect(),
            is_playing: self.playing,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every field, with a value that is not its default.
    #[test]
    fn rows_of_version_2_are_written_again_byte_for_byte() {
        let details = concat!(
            r#"{"salt":"s","organiser_token_hash":"a4","created":7,"terms":{"name":"Cup","#,
            r#""format":"round-robin","rules":"kalah,empty-capture=yes,seeds=3","#,
            r#""clock":{"per_move":30},"boards":"wooden","games":7,"late_games":9,"#,
            r#""third_place":true,"rounds":5,"wait":60},"players":[{"number":2,"name":"Adé","#,
            r#""team":"Ìkẹjà","token_hash":"b5","pass":"BCDFGH","#,
            r#""shared_phone":3,"withdrawn":true,"wooden":false}],"#,
            r#""players_added":3,"counter":4,"field":[2,1],"open":false,"ended":true}"#,
        );
        let rounds = [r#""league""#, r#"{"slot":3}"#, r#""third_place""#].map(|stage| {
            let rest = concat!(
                r#""board":5,"boards":"online","length":7,"scores":[[[20,16],1]],"#,
                r#""absence":[[true,false],4],"result":{"half_points":[0,2],"wins":[1,4],"#,
                r#""seeds":[24,120]},"games":[["id","north"]],"playing":true"#,
            );
            format!(r#"[{{"players":[2,1],"stage":{stage},{rest}}}]"#)
        });
        let row =
            || CompetitionRow { id: "id".into(), code: "CODE".into(), details: details.into() };

        let competition = row().decode(&rounds).unwrap();
        assert_eq!(CompetitionRow::encode(&competition).unwrap(), row());
        for (round, json) in competition.rounds.iter().zip(&rounds) {
            assert_eq!(&encode_round(round).unwrap(), json);
        }
    }
}
