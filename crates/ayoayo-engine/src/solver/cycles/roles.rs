//! The attacker and the defender.
//!
//! Endless play gains 0, so in any question exactly one side is content with it. Asked whether the
//! mover gains at least 3, the mover is the attacker and needs 3. Asked whether the mover gains at
//! least -2, the opponent is the attacker, and needs 3 to refute that. The roles belong to the
//! players, and stay the same until the next capture.

use std::ops::Not;

use crate::bounds::Bounds;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// Needs to gain at least one seed, and so loses by endless play or a repetition.
    Attacker,
    /// Needs only to keep the attacker from that.
    Defender,
}

impl Role {
    /// The role of a player who is to reach this target.
    pub fn for_target(target: i32) -> Role {
        if target > 0 { Role::Attacker } else { Role::Defender }
    }

    /// What a player in this role must gain to win, if the attacker needs so many seeds.
    pub fn target(self, need: i32) -> i32 {
        debug_assert!(need > 0, "an attacker needs seeds");
        match self {
            Role::Attacker => need,
            Role::Defender => 1 - need,
        }
    }

    /// Turns bounds on the attacker's gain into bounds on this player's, or the reverse.
    pub fn orient(self, bounds: Bounds) -> Bounds {
        match self {
            Role::Attacker => bounds,
            Role::Defender => bounds.negated(),
        }
    }
}

impl Not for Role {
    type Output = Role;

    fn not(self) -> Role {
        match self {
            Role::Attacker => Role::Defender,
            Role::Defender => Role::Attacker,
        }
    }
}

/// The seeds that the attacker needs, when either player is to reach this target.
pub(super) fn attacker_need(target: i32) -> i32 {
    match Role::for_target(target) {
        Role::Attacker => target,
        Role::Defender => 1 - target,
    }
}

/// The fail-soft bound for the player who was to reach `target`, once the winner is known.
pub(super) fn fail_soft_bound(target: i32, winner: Role) -> i32 {
    if winner == Role::for_target(target) { target } else { target - 1 }
}
