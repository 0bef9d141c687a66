//! The results of a match, for people and for programs.

use std::io::Write;

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use super::standing::Standing;
use super::statistics::{Sprt, Verdict, elo};
use crate::json;
use crate::terminal::{self, words::counted};

pub struct Report<'a> {
    first: String,
    second: String,
    standing: &'a Standing,
    sprt: Option<Sprt>,
    /// The mean of the games' final margins, in seeds.
    mean_margin: f64,
    elo: f64,
    /// The ends of the 95% interval.
    elo_low: f64,
    elo_high: f64,
}

impl<'a> Report<'a> {
    /// Takes the names of the first player and the second.
    pub fn new(
        names: [String; 2],
        standing: &'a Standing,
        sprt: Option<Sprt>,
    ) -> Result<Report<'a>> {
        ensure!(standing.games() > 0, "no pair of games was finished");
        let [first, second] = names;
        let score = standing.pairs.score();
        let error = standing.pairs.margin_of_error();
        Ok(Report {
            first,
            second,
            standing,
            sprt,
            mean_margin: standing.total_margin as f64 / f64::from(standing.games()),
            elo: elo(score),
            elo_low: elo(score - error),
            elo_high: elo(score + error),
        })
    }

    /// JSON has no infinity, so an infinite Elo difference is null.
    pub fn print_json(&self) -> Result<()> {
        let standing = self.standing;
        json::print(&json!({
            "first": self.first,
            "second": self.second,
            "games": standing.games(),
            "wins": standing.wins,
            "draws": standing.draws,
            "losses": standing.losses,
            "forfeits": [standing.forfeits_by_first, standing.forfeits_by_second],
            "pairs": standing.pairs.counts,
            "score": standing.pairs.score(),
            "error": standing.pairs.margin_of_error(),
            "margin": self.mean_margin,
            "elo": self.elo,
            "elo_low": self.elo_low,
            "elo_high": self.elo_high,
            "sprt": self.sprt.map(|sprt| self.sprt_json(sprt)),
        }))
    }

    fn sprt_json(&self, sprt: Sprt) -> Value {
        let result = match sprt.verdict(self.standing.pairs) {
            Verdict::Low => "low",
            Verdict::High => "high",
            Verdict::Undecided => "undecided",
        };
        json!({ "llr": sprt.llr(self.standing.pairs), "result": result })
    }

    pub fn print_text(&self) -> Result<()> {
        let Report { first, second, standing, mean_margin, elo, elo_low, elo_high, .. } = self;
        let mut out = terminal::stdout();
        writeln!(out, "{first} against {second}, {}", counted(standing.games(), "game"))?;
        writeln!(out, "Score: {standing} (95% interval)")?;
        writeln!(out, "Elo: {elo:+.0}, from {elo_low:+.0} to {elo_high:+.0}")?;
        writeln!(out, "Mean margin: {mean_margin:+.2} seeds")?;

        let by_first = standing.forfeits_by_first;
        let by_second = standing.forfeits_by_second;
        if by_first + by_second > 0 {
            writeln!(out, "Forfeits: {by_first} by the first, {by_second} by the second")?;
        }
        if let Some(sprt) = self.sprt {
            writeln!(out, "Sequential test: {}", self.sprt_text(sprt))?;
        }
        Ok(())
    }

    fn sprt_text(&self, sprt: Sprt) -> String {
        let Sprt { low_elo, high_elo } = sprt;
        let verdict = match sprt.verdict(self.standing.pairs) {
            Verdict::Low => format!("{low_elo:+} Elo fits better than {high_elo:+}"),
            Verdict::High => format!("{high_elo:+} Elo fits better than {low_elo:+}"),
            Verdict::Undecided => "undecided".to_owned(),
        };
        let llr = sprt.llr(self.standing.pairs);
        format!("{verdict} (LLR {llr:.2}, bounds ±{:.2})", Sprt::LLR_BOUND)
    }
}
