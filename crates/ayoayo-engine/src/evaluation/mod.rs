//! Static evaluation: a guess at a board's value, without looking ahead.

pub mod layout;
mod network;

use std::sync::LazyLock;

use ayoayo::fast::Board;
use ayoayo::{Rules, Variant};

use crate::analysis::SEED;
pub use network::{BadNetwork, Network};

/// How an engine values the positions where its search stops.
///
/// ```
/// use ayoayo::{Game, Variant};
/// use ayoayo_engine::{Engine, Evaluation, Limits, Stopwatch, Value};
///
/// let mut engine = Engine::new()?;
/// engine.set_evaluation(Evaluation::Simple);
/// engine.use_tables(false);
/// let game = Game::new(Variant::Oware.into());
/// let analysis = engine.search(&game, Limits::depth(1), &Stopwatch::start())?;
/// // No first move captures, and two of them keep all their seeds at home.
/// assert_eq!(analysis.value, Value::Estimate(0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub enum Evaluation {
    /// The rule set's built-in network, or `Simple` if the feature `networks` is off.
    #[default]
    Learned,
    /// A count of seeds. The search is then plain alpha-beta, with every line equally deep.
    Simple,
    /// This network, whatever the rules.
    Network(Network),
}

/// An [`Evaluation`] made ready for one rule set.
#[derive(Clone)]
pub(crate) enum Evaluator {
    SeedCount {
        /// What a seed on one's own side of the board is worth, in hundredths of one in store.
        held_seed: i32,
    },
    Network(Network),
}

impl Evaluator {
    pub fn new(rules: Rules, evaluation: &Evaluation) -> Evaluator {
        let network = match evaluation {
            Evaluation::Learned => built_in_network(rules.variant()),
            Evaluation::Simple => None,
            Evaluation::Network(network) => Some(network),
        };
        match network {
            Some(network) => Evaluator::Network(network.clone()),
            None => Evaluator::SeedCount { held_seed: held_seed_value(rules) },
        }
    }

    /// The mover's final margin, in hundredths of a seed.
    #[inline]
    pub fn evaluate(&self, board: Board) -> i32 {
        let gain = match self {
            Evaluator::SeedCount { held_seed } => board.holdings() * held_seed,
            Evaluator::Network(network) => network.gain(board),
        };
        board.lead() * SEED + gain
    }

    /// Its root mean square error on boards like this one, if that has been measured.
    #[inline]
    pub fn rms_error(&self, board: Board) -> Option<i32> {
        match self {
            Evaluator::SeedCount { .. } => None,
            Evaluator::Network(network) => Some(network.rms_error(board.seeds())),
        }
    }
}

fn held_seed_value(rules: Rules) -> i32 {
    // A relay scatters both rows at every move, so no seed is held for long unless it is in an uur.
    if rules.has_relays() && !rules.has_uurs() { 0 } else { SEED / 5 }
}

/// The network that was trained for a game, which also serves that game with any options. Each is
/// read when it is first needed.
fn built_in_network(variant: Variant) -> Option<&'static Network> {
    macro_rules! network {
        ($name:literal) => {{
            static NETWORK: LazyLock<Network> = LazyLock::new(|| {
                let bytes = include_bytes!(concat!("../../networks/", $name, ".ayon"));
                Network::from_bytes(bytes).expect("tests read every built-in network")
            });
            Some(&*NETWORK)
        }};
    }
    if !cfg!(feature = "networks") {
        return None;
    }
    match variant {
        Variant::Ayoayo => network!("ayoayo"),
        Variant::Endodoi => network!("endodoi"),
        Variant::LayliGoobalay => network!("layli-goobalay"),
        Variant::Jerin => network!("jerin"),
        Variant::Awari => network!("awari"),
        Variant::TwosAndThrees => network!("twos-and-threes"),
        Variant::Oware => network!("oware"),
        Variant::Kalah => network!("kalah"),
        // `Variant` is not exhaustive, so a test checks that no game comes here.
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(feature = "networks")]
    fn every_game_has_a_network() {
        for &variant in Variant::ALL {
            assert!(built_in_network(variant).is_some(), "{variant}");
        }
    }

    #[test]
    fn a_held_seed_counts_unless_relays_scatter_it() {
        let is_worthless = |variant: &&Variant| held_seed_value((**variant).into()) == 0;
        let names: Vec<_> =
            Variant::ALL.iter().filter(is_worthless).map(|variant| variant.name()).collect();
        assert_eq!(names, ["ayoayo", "jerin", "endodoi"]);
    }
}
