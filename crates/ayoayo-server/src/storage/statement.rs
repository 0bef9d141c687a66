//! What the writer can be asked to do to the tables, and how a change becomes those statements.

use rusqlite::{Connection, params};

use super::error::RowError;
use super::row::{CompetitionRow, Row, encode_round};
use crate::competition::Competition;
use crate::referee::OnlineGame;

pub enum Statement {
    PutGame(Row),
    DeleteGame {
        id: String,
    },
    PutCompetition(CompetitionRow),
    /// Rounds are numbered from 1.
    PutRound {
        competition: String,
        number: u32,
        matches: String,
    },
    DeleteRoundsAfter {
        competition: String,
        number: u32,
    },
    DeleteCompetition {
        id: String,
    },
}

impl Statement {
    pub fn for_game(game: &OnlineGame) -> Result<Statement, RowError> {
        if game.is_erased() {
            return Ok(Statement::DeleteGame { id: game.id.to_string() });
        }
        Row::encode(game).map(Statement::PutGame)
    }

    /// Only what differs is written, since a result changes one round of many.
    pub fn for_competition(
        before: Option<&Competition>,
        after: &Competition,
    ) -> Result<Vec<Statement>, RowError> {
        let mut statements = Vec::new();
        let row = CompetitionRow::encode(after)?;
        if before.map(CompetitionRow::encode).transpose()?.as_ref() != Some(&row) {
            statements.push(Statement::PutCompetition(row));
        }

        let competition = after.id.to_string();
        let earlier_rounds = before.map_or(&[][..], |before| &before.rounds);
        for (index, round) in after.rounds.iter().enumerate() {
            if earlier_rounds.get(index) != Some(round) {
                statements.push(Statement::PutRound {
                    competition: competition.clone(),
                    number: index as u32 + 1,
                    matches: encode_round(round)?,
                });
            }
        }
        if earlier_rounds.len() > after.rounds.len() {
            let number = after.rounds.len() as u32;
            statements.push(Statement::DeleteRoundsAfter { competition, number });
        }
        Ok(statements)
    }

    pub fn for_deleting(competition: &Competition) -> Vec<Statement> {
        let id = competition.id.to_string();
        vec![
            Statement::DeleteRoundsAfter { competition: id.clone(), number: 0 },
            Statement::DeleteCompetition { id },
        ]
    }

    pub fn execute(&self, database: &Connection) -> rusqlite::Result<()> {
        let run = |sql: &str, values: &[&dyn rusqlite::ToSql]| {
            database.prepare_cached(sql)?.execute(values).map(|_rows_changed| ())
        };
        match self {
            Statement::PutGame(Row { id, rules, moves, expires, details, due, listed }) => run(
                "INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT (id)
                DO UPDATE SET moves = ?3, expires = ?4, details = ?5, due = ?6, listed = ?7",
                params![id, rules, moves, expires, details, due, listed],
            ),
            Statement::DeleteGame { id } => run("DELETE FROM games WHERE id = ?1", params![id]),
            Statement::PutCompetition(CompetitionRow { id, code, details }) => run(
                "INSERT INTO competitions VALUES (?1, ?2, ?3)
                ON CONFLICT (id) DO UPDATE SET details = ?3",
                params![id, code, details],
            ),
            Statement::PutRound { competition, number, matches } => run(
                "INSERT INTO rounds VALUES (?1, ?2, ?3)
                ON CONFLICT (competition, number) DO UPDATE SET matches = ?3",
                params![competition, number, matches],
            ),
            Statement::DeleteRoundsAfter { competition, number } => run(
                "DELETE FROM rounds WHERE competition = ?1 AND number > ?2",
                params![competition, number],
            ),
            Statement::DeleteCompetition { id } => {
                run("DELETE FROM competitions WHERE id = ?1", params![id])
            }
        }
    }
}
