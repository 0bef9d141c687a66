//! How a request's budget is divided among its steps, in the order in which they run.
//!
//! 1. A [first try](first_try) at the answer, if a table is about to be built.
//! 2. [Building tables](table_building), for as long as [the next is affordable](can_afford_table).
//! 3. The solver, [before the search](solver_head_start) if the position is in the tables.
//! 4. The search, which has whatever the others leave. The solver gets [a turn](solver_turn) after
//!    each depth, and [the rest](solver_last_turn) if the search ends early.
//! 5. For the top level, a [search for equal moves](equal_moves).

use std::time::Duration;

use ayoayo::Game;

use super::{Budget, Memory, Share};
use crate::Host;

/// With this many seeds on the board or fewer, a game is near its end.
const ENDGAME_SEEDS: u8 = 20;

#[derive(Clone, Copy)]
struct Fraction {
    numerator: u32,
    denominator: u32,
}

const fn fraction(numerator: u32, denominator: u32) -> Fraction {
    Fraction { numerator, denominator }
}

// Both divide first, since an amount may be too large to multiply.
impl Fraction {
    fn of_nodes(self, nodes: u64) -> u64 {
        nodes / u64::from(self.denominator) * u64::from(self.numerator)
    }

    fn of_time(self, time: Duration) -> Duration {
        time / self.denominator * self.numerator
    }
}

/// The memory of a request to an engine whose transposition table has so many bytes.
pub(crate) fn memory(transposition_bytes: u64) -> Memory {
    /// Enough to build every table up to [`MOST_TABLE_SEEDS`] in its quickest way.
    const TABLE_BYTES: u64 = 256 << 20;

    Memory { solver_bytes: transposition_bytes, table_bytes: TABLE_BYTES }
}

/// For a short search before tables are built. It is silent, since the search after it starts again
/// from depth 1.
pub(crate) fn first_try<'a>(share: Share<'a>, game: &Game) -> Share<'a> {
    const PART: Fraction = fraction(1, 32);
    const MOST_NODES: u64 = 50_000;

    let nodes = PART.of_nodes(share.nodes.unwrap_or(u64::MAX)).min(MOST_NODES);
    let part = share.with_nodes(nodes).with_deadline(|time| PART.of_time(time)).silent();
    // The full depth is worth trying only for a proof that would spare a long build.
    if game.position().seeds_on_board() <= ENDGAME_SEEDS && share.bounds_work() {
        return part;
    }
    // After a try at full depth, the transposition table would answer the real search, and the new
    // tables would go unread.
    Share { depth: share.depth.map(|depth| depth.div_ceil(2)), ..part }
}

/// The largest table that an engine builds. The tables up to it take 13 MB, and only a search of
/// many seconds can afford them.
const MOST_TABLE_SEEDS: u8 = 16;

/// What it would take to build one table.
#[derive(Clone, Copy)]
pub(crate) struct TableCost {
    pub seeds: u8,
    /// A board is priced as one node, though it is not counted among a search's nodes.
    pub boards: u64,
    pub time: Duration,
    /// The least memory that the build needs, with the smaller tables.
    pub bytes: u64,
}

/// Whether a table can be built within a share's memory.
pub(crate) fn has_memory_for(share: Share<'_>, table: TableCost) -> bool {
    table.bytes <= share.memory().table_bytes
}

/// Whether a search should build this table before it starts.
pub(crate) fn can_afford_table(share: Share<'_>, game: &Game, table: TableCost) -> bool {
    /// Near the end, most errors come from misjudging long endings with few seeds.
    const PART_NEAR_THE_END: Fraction = fraction(11, 16);
    const PART_OTHERWISE: Fraction = fraction(1, 16);
    /// A search that is no deeper than this will not use up its nodes or time.
    const SHALLOW_DEPTH: u32 = 16;
    /// Tables up to this size are built in a moment, so they need no limit to pay for them.
    const MOST_QUICK_SEEDS: u8 = 10;

    let is_shallow = share.depth.is_some_and(|depth| depth <= SHALLOW_DEPTH);
    let is_long_search = share.bounds_work() && !is_shallow;
    let most_seeds = if is_long_search { MOST_TABLE_SEEDS } else { MOST_QUICK_SEEDS };
    if table.seeds > most_seeds || !has_memory_for(share, table) {
        return false;
    }
    // A game with relays gets near its end within a few moves.
    let is_near_the_end =
        game.rules().has_relays() || game.position().seeds_on_board() <= ENDGAME_SEEDS;
    let part = if is_near_the_end { PART_NEAR_THE_END } else { PART_OTHERWISE };
    // The smaller tables together have about as many boards again.
    let has_nodes = |nodes| 2 * table.boards <= part.of_nodes(nodes);
    let has_time = |deadline| share.elapsed().saturating_add(table.time) <= part.of_time(deadline);
    share.nodes.is_none_or(has_nodes) && share.deadline.is_none_or(has_time)
}

/// For building a table. One that takes longer than expected is given up, to leave time to search.
pub(crate) fn table_building(share: Share<'_>) -> Share<'_> {
    const PART: Fraction = fraction(13, 16);

    share.with_deadline(|deadline| PART.of_time(deadline))
}

/// One spell of work for the solver.
pub(crate) struct SolverTurn<'a> {
    pub most_nodes: u64,
    /// The share that its nodes are drawn from.
    pub share: Share<'a>,
}

/// For a position in the tables, where only the solver is sure to turn a gain into a capture.
pub(crate) fn solver_head_start(share: Share<'_>) -> SolverTurn<'_> {
    /// Kept for the search, in case the solver cannot finish.
    const KEPT: Fraction = fraction(1, 4);

    let nodes_left = share.nodes_left();
    SolverTurn {
        most_nodes: nodes_left - KEPT.of_nodes(nodes_left),
        share: share.with_deadline(|deadline| deadline - KEPT.of_time(deadline)),
    }
}

/// What decides the length of the solver's next turn.
pub(crate) struct SolverStanding {
    pub has_relays: bool,
    pub board_seeds: u8,
    pub table_seeds: u8,
    /// The nodes of the main thread, the solver's included.
    pub thread_nodes: u64,
    /// The nodes that the solver has had for proving the position.
    pub proof_nodes: u64,
}

impl SolverStanding {
    /// A proof is unlikely to end in time unless the tables are ample, or it starts near them. Relays
    /// bring captures so quickly that they need less of both.
    fn is_promising(&self) -> bool {
        let ample_seeds = if self.has_relays { 12 } else { 14 };
        let near_seeds = if self.has_relays { 14 } else { 3 };
        self.table_seeds >= ample_seeds || self.board_seeds <= self.table_seeds + near_seeds
    }
}

/// For the solver to catch up with its part of the main thread's nodes.
pub(crate) fn solver_turn(share: Share<'_>, standing: SolverStanding) -> Option<SolverTurn<'_>> {
    const PART_IF_PROMISING: Fraction = fraction(1, 2);
    const PART_OTHERWISE: Fraction = fraction(1, 32);

    let part = if standing.is_promising() { PART_IF_PROMISING } else { PART_OTHERWISE };
    let nodes_due = part.of_nodes(standing.thread_nodes).saturating_sub(standing.proof_nodes);
    worthwhile_turn(share, nodes_due)
}

/// For the solver to use what the search has left. A caller who set a depth wants the answer as
/// soon as that is reached.
pub(crate) fn solver_last_turn(share: Share<'_>) -> Option<SolverTurn<'_>> {
    if share.depth.is_some() {
        return None;
    }
    worthwhile_turn(share, u64::MAX)
}

fn worthwhile_turn(share: Share<'_>, most_nodes: u64) -> Option<SolverTurn<'_>> {
    /// A shorter turn is not worth starting on.
    const FEWEST_NODES: u64 = 2048;

    if most_nodes.min(share.nodes_left()) < FEWEST_NODES {
        return None;
    }
    Some(SolverTurn { most_nodes, share })
}

/// For the solver to find one more move of a proved line, which is only for show.
pub(crate) fn solver_line_move(share: Share<'_>) -> SolverTurn<'_> {
    const PART: Fraction = fraction(1, 64);
    const MOST_NODES: u64 = 1024;

    SolverTurn { most_nodes: PART.of_nodes(share.nodes_left()).min(MOST_NODES), share }
}

/// The most nodes for each helper thread: an even part. Otherwise the helpers could spend the nodes
/// of the main thread, which gives the answer, while that waits for a core.
pub(crate) fn helper_nodes(share: Share<'_>) -> u64 {
    share.nodes_left() / share.threads().get() as u64
}

/// For finding the moves that are as good as a proved one. It is silent, since it starts again from
/// depth 1, and its first move is not the one that will be played.
pub(crate) fn equal_moves(share: Share<'_>) -> Share<'_> {
    /// Variety is not worth a long wait.
    const MOST_NODES: u64 = 200_000;

    share.with_nodes(MOST_NODES).silent()
}

/// What earlier requests of a review left unspent, which pays for tables. A limit that they did not
/// have is `None`.
#[derive(Clone, Copy, Default)]
pub(crate) struct Savings {
    nodes: Option<u64>,
    time: Option<Duration>,
}

impl Savings {
    /// Adds what is left of a budget whose request is done.
    pub fn add_unspent(&mut self, budget: &Budget<'_>) {
        let whole = budget.whole();
        if whole.nodes.is_some() {
            let saved = self.nodes.unwrap_or_default();
            self.nodes = Some(saved.saturating_add(whole.nodes_left()));
        }
        if let Some(deadline) = whole.deadline {
            let saved = self.time.unwrap_or_default();
            self.time = Some(saved.saturating_add(deadline.saturating_sub(whole.elapsed())));
        }
    }

    pub fn can_afford(&self, table: TableCost) -> bool {
        let has_any = self.nodes.is_some() || self.time.is_some();
        has_any
            && table.seeds <= MOST_TABLE_SEEDS
            && self.nodes.is_none_or(|nodes| table.boards <= nodes)
            && self.time.is_none_or(|time| table.time <= time)
    }

    /// For building a table, which may take all the time that is saved. The share must have no
    /// deadline of its own.
    pub fn table_building<'a>(&self, share: Share<'a>) -> Share<'a> {
        debug_assert!(share.deadline.is_none(), "savings would widen a share");
        Share { deadline: self.time.map(|time| share.elapsed().saturating_add(time)), ..share }
    }

    pub fn pay(&mut self, table: TableCost) {
        self.nodes = self.nodes.map(|nodes| nodes.saturating_sub(table.boards));
        self.time = self.time.map(|time| time.saturating_sub(table.time));
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroUsize;

    use ayoayo::Variant;

    use super::*;
    use crate::Limits;
    use crate::host::NeverStops;
    use crate::tables::Tables;

    fn budget(limits: Limits) -> Budget<'static> {
        Budget::new(limits, NonZeroUsize::MIN, memory(0), &NeverStops)
    }

    fn table(seeds: u8, boards: u64) -> TableCost {
        TableCost { seeds, boards, time: Duration::ZERO, bytes: 0 }
    }

    #[test]
    fn a_game_with_relays_spends_more_on_tables_from_its_start() {
        let budget = budget(Limits::nodes(160_000));
        let can_afford = |variant: Variant, boards| {
            can_afford_table(budget.whole(), &Game::new(variant.into()), table(8, boards))
        };
        assert!(can_afford(Variant::Ayoayo, 55_000) && !can_afford(Variant::Ayoayo, 55_001));
        assert!(can_afford(Variant::Awari, 5_000) && !can_afford(Variant::Awari, 5_001));
    }

    #[test]
    fn without_nodes_or_time_to_pay_only_quick_tables_are_built() {
        let can_afford = |limits, seeds| {
            can_afford_table(budget(limits).whole(), &Game::default(), table(seeds, 1))
        };
        assert!(can_afford(Limits::depth(40), 10) && !can_afford(Limits::depth(40), 11));
        assert!(can_afford(Limits::nodes(100), 16) && !can_afford(Limits::nodes(100), 17));
    }

    #[test]
    fn a_table_that_does_not_fit_in_memory_is_not_built() {
        let budget = budget(Limits::nodes(1_000));
        let can_afford = |bytes| {
            can_afford_table(budget.whole(), &Game::default(), TableCost { bytes, ..table(1, 1) })
        };
        let most_bytes = budget.whole().memory().table_bytes;
        assert!(can_afford(most_bytes) && !can_afford(most_bytes + 1));
    }

    #[test]
    fn memory_slows_no_table_that_an_engine_builds() {
        for variant in [Variant::Ayoayo, Variant::Awari] {
            let tables = Tables::new(variant.into()).unwrap();
            for seeds in 1..=MOST_TABLE_SEEDS {
                let bytes = tables.memory_to_build_quickly(seeds);
                assert!(bytes <= memory(0).table_bytes, "{variant}, {seeds} seeds: {bytes}");
            }
        }
    }

    #[test]
    fn savings_add_up_and_are_used_up() {
        let mut savings = Savings::default();
        savings.add_unspent(&budget(Limits::depth(5)));
        assert!(!savings.can_afford(table(1, 1)), "a depth saves nothing");
        savings.add_unspent(&budget(Limits::nodes(100)));
        savings.add_unspent(&budget(Limits::nodes(100)));
        savings.pay(table(1, 50));
        assert!(savings.can_afford(table(2, 150)) && !savings.can_afford(table(2, 151)));
    }
}
