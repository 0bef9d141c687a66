//! What a match shows: the score with its confidence interval, the Elo difference, and a
//! sequential probability ratio test (SPRT).
//!
//! The two games of an opening are not independent, so a pair is the unit throughout. A pair has
//! five possible scores, and this is known as the pentanomial model.

/// The two-sided 95% point of the normal distribution.
const Z_95: f64 = 1.959_964;
/// The Elo difference at which the odds of winning are ten to one.
const ELO_PER_TENFOLD_ODDS: f64 = 400.0;
/// The variance counts one imagined pair, spread evenly over the five scores, so that a short
/// match with equal results does not pass for certainty.
const PSEUDOCOUNT: f64 = 0.2;

/// The results of a match's pairs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pentanomial {
    /// How many pairs gave the first player 0, ½, 1, 1½ and 2 points.
    pub counts: [u32; 5],
}

impl Pentanomial {
    /// The first player's share of the points, in a pair of each kind.
    const SCORES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];

    /// Counts a pair in which the first player scored 0 to 4 half points.
    pub fn add(&mut self, half_points: usize) {
        self.counts[half_points] += 1;
    }

    /// The first player's share of all the points.
    pub fn score(self) -> f64 {
        let mut total = 0.0;
        for (score, count) in Self::SCORES.into_iter().zip(self.counts) {
            total += score * f64::from(count);
        }
        total / self.pairs()
    }

    /// Half the width of the 95% confidence interval around the score.
    pub fn margin_of_error(self) -> f64 {
        Z_95 * (self.variance() / self.pairs()).sqrt()
    }

    fn pairs(self) -> f64 {
        self.counts.into_iter().map(f64::from).sum()
    }

    /// Of one pair's score.
    fn variance(self) -> f64 {
        let mean = self.score();
        let mut squares = 0.0;
        for (score, count) in Self::SCORES.into_iter().zip(self.counts) {
            squares += (score - mean).powi(2) * (f64::from(count) + PSEUDOCOUNT);
        }
        squares / (self.pairs() + 1.0)
    }
}

/// The Elo difference that predicts a score, in the logistic model. It is infinite at 0 and 1.
pub fn elo(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    ELO_PER_TENFOLD_ODDS * (score / (1.0 - score)).log10()
}

/// The inverse of [`elo`].
fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / ELO_PER_TENFOLD_ODDS))
}

/// Wald's sequential test between two Elo differences. The match goes on until the log-likelihood
/// ratio (LLR) of the two leaves its bounds, which on average takes far fewer games than a match
/// of fixed length with the same chances of error.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    pub low_elo: f64,
    pub high_elo: f64,
}

/// Which of its two Elo differences a test has accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Low,
    High,
    Undecided,
}

impl Sprt {
    /// ln(0.95 / 0.05): a test that errs 5% of the time either way stops at plus or minus this.
    pub const LLR_BOUND: f64 = 2.944_439;

    /// Reads `LOW,HIGH`.
    pub fn parse(text: &str) -> Result<Sprt, &'static str> {
        const ADVICE: &str = "give two Elo differences, the lower first, as in 0,10";

        let (low, high) = text.split_once(',').ok_or(ADVICE)?;
        let low_elo: f64 = low.trim().parse().map_err(|_| ADVICE)?;
        let high_elo: f64 = high.trim().parse().map_err(|_| ADVICE)?;
        let is_valid = low_elo.is_finite() && high_elo.is_finite() && low_elo < high_elo;
        if is_valid { Ok(Sprt { low_elo, high_elo }) } else { Err(ADVICE) }
    }

    /// The log-likelihood ratio of the high difference to the low, in the normal approximation.
    pub fn llr(self, results: Pentanomial) -> f64 {
        let low = expected_score(self.low_elo);
        let high = expected_score(self.high_elo);
        results.pairs() * (high - low) * (2.0 * results.score() - low - high)
            / (2.0 * results.variance())
    }

    pub fn verdict(self, results: Pentanomial) -> Verdict {
        let llr = self.llr(results);
        if llr >= Sprt::LLR_BOUND {
            Verdict::High
        } else if llr <= -Sprt::LLR_BOUND {
            Verdict::Low
        } else {
            Verdict::Undecided
        }
    }

    pub fn is_decided(self, results: Pentanomial) -> bool {
        self.verdict(results) != Verdict::Undecided
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    /// Adds a pair of independent games, each won with this chance and otherwise lost.
    fn add_pair(results: &mut Pentanomial, chance: f64, rng: &mut Rng) {
        let wins = usize::from(rng.f64() < chance) + usize::from(rng.f64() < chance);
        results.add(2 * wins);
    }

    #[test]
    fn elo_matches_the_logistic_table() {
        let rounded = [0.5, 0.64, 0.76, 10.0 / 11.0].map(|score| elo(score).round());
        assert_eq!(rounded, [0.0, 100.0, 200.0, 400.0]);
    }

    #[test]
    fn equal_results_leave_some_doubt() {
        // The imagined pair's squares come to 0.2 × 0.625, shared among 5 pairs.
        let results = Pentanomial { counts: [0, 0, 4, 0, 0] };
        assert_eq!(results.score(), 0.5);
        assert!((results.variance() - 0.025).abs() < 1e-12);
        assert!((results.margin_of_error() - 0.154_949).abs() < 1e-6);
    }

    #[test]
    fn a_test_needs_two_finite_differences_in_order() {
        assert_eq!(Sprt::parse("-2.5, 10"), Ok(Sprt { low_elo: -2.5, high_elo: 10.0 }));
        for text in ["10", "10,0", "5,5", "0,inf", "nan,1", "0,1,2"] {
            assert!(Sprt::parse(text).is_err(), "{text}");
        }
    }

    #[test]
    fn the_interval_holds_the_true_score_95_times_in_100() {
        let mut rng = Rng::with_seed(1);
        let mut covered = 0;
        for _ in 0..4000 {
            let mut results = Pentanomial::default();
            for _ in 0..200 {
                add_pair(&mut results, 0.6, &mut rng);
            }
            if (results.score() - 0.6).abs() <= results.margin_of_error() {
                covered += 1;
            }
        }
        assert!((3740..3860).contains(&covered), "{covered}");
    }

    #[test]
    fn the_sequential_test_errs_about_5_times_in_100() {
        let mut rng = Rng::with_seed(2);
        let sprt = Sprt { low_elo: 0.0, high_elo: 30.0 };
        for (true_elo, right) in [(sprt.low_elo, Verdict::Low), (sprt.high_elo, Verdict::High)] {
            let mut errors = 0;
            for _ in 0..1000 {
                let mut results = Pentanomial::default();
                while !sprt.is_decided(results) {
                    add_pair(&mut results, expected_score(true_elo), &mut rng);
                }
                if sprt.verdict(results) != right {
                    errors += 1;
                }
            }
            assert!((25..75).contains(&errors), "{errors}");
        }
    }
}
