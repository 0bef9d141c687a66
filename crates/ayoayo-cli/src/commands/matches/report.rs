//! The results of a match, for people and for programs.

use std::io::Write;

use anyhow::{Result, ensure};
use serde_json::json;

use super::player::Entrant;
use super::referee::Played;
use super::statistics::{Hypotheses, LLR_BOUND, Pairs, elo};
use crate::terminal::{self, counted};

/// Everything is from the first player's side.
pub struct Standing {
    names: [String; 2],
    test: Option<Hypotheses>,
    pairs: Pairs,
    losses_draws_wins: [u32; 3],
    forfeits: [u32; 2],
    seeds_ahead: i64,
}

impl Standing {
    pub fn new(entrants: &[Entrant; 2], test: Option<Hypotheses>) -> Standing {
        let (names, pairs) = (entrants.each_ref().map(Entrant::to_string), Pairs::default());
        Standing { names, test, pairs, losses_draws_wins: [0; 3], forfeits: [0; 2], seeds_ahead: 0 }
    }

    pub fn add(&mut self, pair: &[Played; 2]) {
        let mut pair_half_points = 0;
        for Played { game, first, forfeit, .. } in pair {
            let winner = game.outcome().and_then(|outcome| outcome.winner);
            let half_points = winner.map_or(1, |winner| if winner == *first { 2 } else { 0 });
            self.losses_draws_wins[half_points] += 1;
            self.forfeits[half_points / 2] += u32::from(forfeit.is_some());
            self.seeds_ahead += i64::from(game.score().lead(*first));
            pair_half_points += half_points;
        }
        self.pairs.0[pair_half_points] += 1;
    }

    pub fn is_decided(&self) -> bool {
        self.test.is_some_and(|test| self.pairs.llr(test).abs() >= LLR_BOUND)
    }

    pub fn brief(&self) -> String {
        let [losses, draws, wins] = self.losses_draws_wins;
        let (score, error) = (100.0 * self.pairs.score(), 100.0 * self.pairs.error());
        format!("+{wins} ={draws} -{losses}, {score:.1}% ± {error:.1}%")
    }

    pub fn print(&self, json: bool) -> Result<()> {
        let [losses, draws, wins] = self.losses_draws_wins;
        let games = losses + draws + wins;
        ensure!(games > 0, "no pair of games was finished");
        let (score, error) = (self.pairs.score(), self.pairs.error());
        let [low, middle, high] = [score - error, score, score + error].map(elo);
        let margin = self.seeds_ahead as f64 / f64::from(games);
        let [first, second] = &self.names;
        let verdict = self.test.map(|test| match self.pairs.llr(test) {
            llr if llr >= LLR_BOUND => {
                (llr, "high", format!("{:+} Elo fits better than {:+}", test.high, test.low))
            }
            llr if llr <= -LLR_BOUND => {
                (llr, "low", format!("{:+} Elo fits better than {:+}", test.low, test.high))
            }
            llr => (llr, "undecided", "undecided".to_owned()),
        });
        if json {
            return terminal::print_json(&json!({
                "first": first, "second": second, "games": games,
                "wins": wins, "draws": draws, "losses": losses, "forfeits": self.forfeits,
                "pairs": self.pairs.0, "score": score, "error": error, "margin": margin,
                "elo": middle, "elo_low": low, "elo_high": high,
                "sprt": verdict.map(|(llr, result, _)| json!({ "llr": llr, "result": result })),
            }));
        }
        let mut out = terminal::stdout();
        writeln!(out, "{first} against {second}, {}", counted(games, "game"))?;
        writeln!(out, "Score: {} (95% interval)", self.brief())?;
        writeln!(out, "Elo: {middle:+.0}, from {low:+.0} to {high:+.0}")?;
        writeln!(out, "Mean margin: {margin:+.2} seeds")?;
        if self.forfeits != [0; 2] {
            writeln!(
                out,
                "Forfeits: {} by the first, {} by the second",
                self.forfeits[0], self.forfeits[1]
            )?;
        }
        if let Some((llr, _, words)) = verdict {
            writeln!(out, "Sequential test: {words} (LLR {llr:.2}, bounds ±{LLR_BOUND:.2})")?;
        }
        Ok(())
    }
}
