//! A guess at a board's value, without looking ahead.

pub mod layout;
mod network;

use std::sync::LazyLock;

use ayoayo::fast::Board;
use ayoayo::{Rules, Variant};

use crate::analysis::SEED;
pub use network::{BadNetwork, Network};

/// How an engine judges the positions where its search stops.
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

#[derive(Clone)]
pub(crate) enum Evaluator {
    /// With what a seed on one's own side is worth.
    Simple(i32),
    Learned(Network),
}

impl Evaluator {
    pub fn new(rules: Rules, evaluation: &Evaluation) -> Evaluator {
        let network = match evaluation {
            Evaluation::Learned => built_in(rules.variant()),
            Evaluation::Simple => None,
            Evaluation::Network(network) => Some(network),
        };
        match (network, rules.variant()) {
            (Some(network), _) => Evaluator::Learned(network.clone()),
            // A relay scatters both rows at every move.
            (_, Variant::Ayoayo | Variant::Endodoi | Variant::Jerin) => Evaluator::Simple(0),
            _ => Evaluator::Simple(SEED / 5),
        }
    }

    /// The mover's final margin, in hundredths of a seed.
    #[inline]
    pub fn evaluate(&self, board: Board) -> i32 {
        let gain = match self {
            Evaluator::Simple(holding) => board.holdings() * holding,
            Evaluator::Learned(network) => network.gain(board),
        };
        board.lead() * SEED + gain
    }

    /// How far off it usually is, if that has been measured.
    #[inline]
    pub fn usual_error(&self, board: Board) -> Option<i32> {
        match self {
            Evaluator::Simple(_) => None,
            Evaluator::Learned(network) => Some(network.usual_error(board.seeds())),
        }
    }
}

/// Each is read when it is first needed.
fn built_in(variant: Variant) -> Option<&'static Network> {
    macro_rules! network {
        ($name:literal) => {{
            static NETWORK: LazyLock<Network> = LazyLock::new(|| {
                let bytes = include_bytes!(concat!("../../networks/", $name, ".ayon"));
                Network::from_bytes(bytes).expect("tests read every built-in network")
            });
            Some(&*NETWORK)
        }};
    }
    match variant {
        _ if !cfg!(feature = "networks") => None,
        Variant::Ayoayo => network!("ayoayo"),
        Variant::Endodoi => network!("endodoi"),
        Variant::LayliGoobalay => network!("layli-goobalay"),
        Variant::Jerin => network!("jerin"),
        Variant::Awari => network!("awari"),
        Variant::TwosAndThrees => network!("twos-and-threes"),
        Variant::Oware => network!("oware"),
        Variant::Kalah => network!("kalah"),
        _ => None,
    }
}
