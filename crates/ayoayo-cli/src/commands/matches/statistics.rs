//! What a match shows.
//!
//! The two games of an opening are not independent, so a pair is the unit throughout.

/// The two-sided 95% point of the normal distribution.
const Z: f64 = 1.959_964;
/// ln(0.95 / 0.05): a sequential test that errs 5% of the time either way stops at plus or minus this.
pub const LLR_BOUND: f64 = 2.944_439;

/// How many pairs gave the first player 0, ½, 1, 1½ and 2 points.
#[derive(Clone, Copy, Default)]
pub struct Pairs(pub [u32; 5]);

impl Pairs {
    fn count(self) -> f64 {
        self.0.iter().copied().map(f64::from).sum()
    }

    fn weighted(self) -> impl Iterator<Item = (f64, f64)> + Clone {
        (0..)
            .zip(self.0)
            .map(|(half_points, count)| (f64::from(half_points) / 4.0, f64::from(count)))
    }

    /// The first player's share of the points.
    pub fn score(self) -> f64 {
        self.weighted().map(|(score, count)| score * count).sum::<f64>() / self.count()
    }

    /// Counts one imagined pair more, spread over all five results, so that a short match with
    /// equal results does not pass for certainty.
    fn variance(self) -> f64 {
        let squares =
            self.weighted().map(|(score, count)| (score - self.score()).powi(2) * (count + 0.2));
        squares.sum::<f64>() / (self.count() + 1.0)
    }

    /// Half the width of the 95% interval around the score.
    pub fn error(self) -> f64 {
        Z * (self.variance() / self.count()).sqrt()
    }

    /// The log-likelihood ratio of the high hypothesis to the low, in the normal approximation.
    pub fn llr(self, Hypotheses { low, high }: Hypotheses) -> f64 {
        let (low, high) = (expected_score(low), expected_score(high));
        self.count() * (high - low) * (2.0 * self.score() - low - high) / (2.0 * self.variance())
    }
}

/// The Elo difference that predicts a score. It is infinite at 0 and 1.
pub fn elo(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}

fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}

/// Two Elo differences to choose between.
#[derive(Clone, Copy)]
pub struct Hypotheses {
    pub low: f64,
    pub high: f64,
}

impl Hypotheses {
    pub fn read(text: &str) -> Result<Hypotheses, &'static str> {
        let number = |text: &str| text.trim().parse().ok().filter(|it: &f64| it.is_finite());
        let (low, high) =
            text.split_once(',').map_or((None, None), |it| (number(it.0), number(it.1)));
        let hypotheses = low.zip(high).map(|(low, high)| Hypotheses { low, high });
        hypotheses
            .filter(|it| it.low < it.high)
            .ok_or("give two Elo differences, the lower first, as in 0,10")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn elo_matches_the_logistic_table() {
        let rounded = [0.5, 0.64, 0.76, 10.0 / 11.0].map(|score| elo(score).round());
        assert_eq!(rounded, [0.0, 100.0, 200.0, 400.0]);
    }

    /// Adds a pair of independent games, each won with this chance.
    fn add_pair(pairs: &mut Pairs, chance: f64, rng: &mut fastrand::Rng) {
        pairs.0[2 * (0..2).filter(|_| rng.f64() < chance).count()] += 1;
    }

    #[test]
    fn the_interval_holds_the_true_score_95_times_in_100() {
        let mut rng = fastrand::Rng::with_seed(1);
        let covered = (0..4000).filter(|_| {
            let mut pairs = Pairs::default();
            (0..200).for_each(|_| add_pair(&mut pairs, 0.6, &mut rng));
            (pairs.score() - 0.6).abs() <= pairs.error()
        });
        assert!((3740..3860).contains(&covered.count()));
    }

    #[test]
    fn the_sequential_test_errs_about_5_times_in_100() {
        let (mut rng, hypotheses) =
            (fastrand::Rng::with_seed(2), Hypotheses { low: 0.0, high: 30.0 });
        for (truth, wrong_sign) in [(hypotheses.low, 1.0), (hypotheses.high, -1.0)] {
            let errors = (0..1000).filter(|_| {
                let mut pairs = Pairs::default();
                loop {
                    add_pair(&mut pairs, expected_score(truth), &mut rng);
                    if pairs.llr(hypotheses).abs() >= LLR_BOUND {
                        return pairs.llr(hypotheses).signum() == wrong_sign;
                    }
                }
            });
            assert!((25..75).contains(&errors.count()));
        }
    }
}
