//! What a rule set says about itself. Each answer comes from its parts, never from its name, so it
//! stays true whatever options are chosen.

use super::Rules;
use super::parts::{Capture, Leftovers, Sowing, Stop};

impl Rules {
    /// Whether a move can be a relay of several laps.
    ///
    /// ```
    /// use ayoayo::{Rules, Variant};
    ///
    /// assert!(Rules::from(Variant::Ayoayo).has_relays());
    /// assert!(!Rules::from(Variant::Oware).has_relays());
    /// ```
    pub fn has_relays(self) -> bool {
        match self.parts.sowing {
            Sowing::Relay(_) => true,
            Sowing::OneLap | Sowing::ThroughStore => false,
        }
    }

    /// Whether a lap drops a seed in the mover's store as it passes.
    pub fn sows_into_store(self) -> bool {
        match self.parts.sowing {
            Sowing::ThroughStore => true,
            Sowing::Relay(_) | Sowing::OneLap => false,
        }
    }

    /// Whether every move that stores no seed passes the turn. No rule set so far has one that does
    /// not, and [`fast`](crate::fast)'s users may ask before they rely on it.
    pub fn quiet_moves_pass_the_turn(self) -> bool {
        match self.parts.sowing {
            Sowing::Relay(_) | Sowing::OneLap => true,
            // Only a last seed in the store earns another move.
            Sowing::ThroughStore => true,
        }
    }

    /// Whether a position can occur twice in a game. It cannot if seeds are sown into the stores,
    /// since no seed gets round the board without one being stored.
    pub fn can_repeat(self) -> bool {
        !self.sows_into_store()
    }

    /// Whether a hole can become an uur.
    pub fn has_uurs(self) -> bool {
        match self.parts.capture {
            Capture::FacingOrUur => true,
            Capture::Facing(_) | Capture::Fours | Capture::TwosAndThrees { .. } => false,
        }
    }

    /// Whether a move can put seeds into the store of the player who did not make it.
    pub fn can_capture_for_opponent(self) -> bool {
        match self.parts.capture {
            Capture::Fours => true,
            Capture::Facing(_) | Capture::FacingOrUur | Capture::TwosAndThrees { .. } => false,
        }
    }

    /// Whether the stores can end the game, so that the same holes may play differently beside
    /// different stores.
    pub fn can_end_on_stores(self) -> bool {
        match self.parts.ending.also_when {
            Stop::OverHalf => true,
            Stop::Never | Stop::EmptyRow => false,
        }
    }

    /// Whether the seeds on the board go to the players when a repetition ends the game. If not,
    /// they count for neither.
    pub fn awards_seeds_on_repetition(self) -> bool {
        match self.parts.ending.on_repetition {
            Leftovers::Opponent | Leftovers::Owners => true,
            Leftovers::Neither => false,
        }
    }
}
