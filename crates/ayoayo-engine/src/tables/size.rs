//! Estimates the size of tables before they are built, leaning to the high side.

use ayoayo::Rules;

use super::index;

/// Covers the header, which outweighs the boards of a small table.
const OVERHEAD_BYTES: u64 = 4096;

/// The bytes of the table for this many seeds.
pub(super) fn of_layer(rules: Rules, seeds: u8) -> u64 {
    index::count(seeds) * bits_for_board(rules, seeds) / 8 + OVERHEAD_BYTES
}

/// The bytes of all the tables up to this many seeds.
pub(super) fn up_to(rules: Rules, seeds: u8) -> u64 {
    (1..=seeds).map(|seeds| of_layer(rules, seeds)).sum()
}

/// The measured figures of docs/tables.md, rounded up.
fn bits_for_board(rules: Rules, seeds: u8) -> u64 {
    // The relay games level off just under 4 bits. Past the largest tables that have been built, a
    // bit is added for safety.
    const LARGEST_RELAY_TABLE_BUILT: u8 = 24;
    // The games of one lap keep growing, and the largest of them passes 5 bits after this.
    const LAST_ONE_LAP_TABLE_UNDER_5_BITS: u8 = 19;

    if rules.has_relays() {
        return if seeds <= LARGEST_RELAY_TABLE_BUILT { 4 } else { 5 };
    }
    if seeds <= LAST_ONE_LAP_TABLE_UNDER_5_BITS { 5 } else { 6 }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// These are the lengths of real files, which take too long to build in a test.
    #[test]
    fn the_estimate_is_a_little_above_the_tables_that_come_nearest_to_it() {
        let measured =
            [("endodoi", 20, 42_075_416), ("awari", 19, 34_023_535), ("awari", 20, 53_397_616)];
        for (name, seeds, bytes) in measured {
            let estimate = of_layer(name.parse().unwrap(), seeds);
            assert!((bytes..bytes * 6 / 5).contains(&estimate), "{name}, {seeds}: {estimate}");
        }
    }
}
