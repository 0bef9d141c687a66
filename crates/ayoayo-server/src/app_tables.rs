//! The endgame tables that the web app downloads, at `tables/RULES/NN.ayot`.
//!
//! They are too large to be built into the program, and take only seconds to make. So a server makes
//! each set when it is first asked for, and an export makes them all.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::path::Path;
use std::{fs, io};

use ayoayo::{Rules, Variant};
use ayoayo_engine::tables::{TableError, Tables};
use ayoayo_engine::{Host, Stopwatch};

const FOLDER: &str = "tables";
// The web app has these two numbers too, in `proving/device-tables.svelte.ts`.

/// Every rule set that can have tables has them up to this many seeds.
const SMALL_SEEDS: u8 = 12;
/// Ayoayo with its usual options has them up to this many.
const LARGE_SEEDS: u8 = 16;

/// A table that the app may ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AppTable {
    rules: Rules,
    seeds: u8,
}

impl AppTable {
    /// The one with this folder's name and this file's.
    pub fn named(folder: &str, file: &str) -> Option<AppTable> {
        let rules = Tables::guide(folder.parse().ok()?).ok()?.rules();
        if rules.to_string() != folder {
            return None;
        }
        AppTable::all_for(rules).find(|table| table.file_name() == file)
    }

    fn all_for(rules: Rules) -> impl Iterator<Item = AppTable> {
        let most_seeds = if rules == Rules::default() { LARGE_SEEDS } else { SMALL_SEEDS };
        (1..=most_seeds).map(move |seeds| AppTable { rules, seeds })
    }

    fn file_name(self) -> String {
        format!("{:02}.ayot", self.seeds)
    }
}

/// The tables that have been made so far. All of them together take 40 MB.
#[derive(Default)]
pub struct AppTables {
    by_rules: HashMap<Rules, Tables>,
}

impl AppTables {
    /// A table's file. It is built if it has not been, with the smaller ones that it needs.
    pub fn file(
        &mut self,
        AppTable { rules, seeds }: AppTable,
        threads: NonZeroUsize,
        host: &dyn Host,
    ) -> Result<&[u8], TableError> {
        let empty = Tables::guide(rules)?;
        let tables = self.by_rules.entry(rules).or_insert(empty);
        tables.build(seeds, threads, host)?;
        Ok(tables.file_bytes(seeds).expect("a table that was built is in memory"))
    }
}

/// Builds the endgame tables that the app downloads, and writes them into the folder that
/// [`write_app`](crate::write_app) is given. It takes a few seconds, on all cores.
pub fn write_app_tables(app_folder: &Path) -> io::Result<()> {
    let threads = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let mut tables = AppTables::default();
    for rules in rule_sets_with_tables() {
        let folder = app_folder.join(FOLDER).join(rules.to_string());
        fs::create_dir_all(&folder)?;
        for table in AppTable::all_for(rules) {
            let file =
                tables.file(table, threads, &Stopwatch::start()).map_err(io::Error::other)?;
            fs::write(folder.join(table.file_name()), file)?;
        }
    }
    Ok(())
}

fn rule_sets_with_tables() -> impl Iterator<Item = Rules> {
    let all = Variant::ALL.iter().copied().flat_map(Rules::all_of);
    all.filter(|&rules| Tables::guide(rules).is_ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_exported_names_are_tables() {
        // Twelve of Ayoayo, two each of Kalah and of Twos and Threes, Endodoi, Awari and Oware.
        assert_eq!(rule_sets_with_tables().count(), 19);
        for rules in rule_sets_with_tables() {
            assert!(AppTable::named(&rules.to_string(), "12.ayot").is_some(), "{rules}");
        }
        assert!(AppTable::named("ayoayo", "16.ayot").is_some());
        for (folder, file) in [
            ("ayoayo", "17.ayot"),
            ("ayoayo", "00.ayot"),
            ("ayoayo", "1.ayot"),
            ("kalah", "13.ayot"),
            ("ayoayo,seeds=3", "01.ayot"),
            ("jerin", "01.ayot"),
            ("..", "01.ayot"),
        ] {
            assert_eq!(AppTable::named(folder, file), None, "{folder}/{file}");
        }
    }
}
