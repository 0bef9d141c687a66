//! Tables on disk: their format, and what happens when a file is damaged, foreign or changed.

use std::fs;
use std::path::Path;

use ayoayo::Position;
use ayoayo_engine::Stopwatch;
use ayoayo_engine::tables::{FileFault, Folder, TableError, Tables};

use crate::common::{TWO, scattered, tables};

const HEADER_BYTES: usize = 256;
const BLOCK_BYTES: usize = 4096;
/// The smallest table that is too large to be read whole when it is opened.
const LARGE: u8 = 14;

fn built(root: &Path, rules: &str, seeds: u8) -> Folder {
    let folder = Folder::new(root, rules.parse().unwrap()).unwrap();
    folder.build(seeds, TWO, &Stopwatch::start()).unwrap();
    folder
}

/// Why the folder does not open, which must be the fault of this file.
fn fault(folder: &Folder, seeds: u8) -> FileFault {
    match folder.open() {
        Err(TableError::File(path, fault)) if path == folder.file(seeds) => fault,
        other => panic!("{other:?}"),
    }
}

#[test]
fn files_hold_what_memory_does() {
    let root = tempfile::tempdir().unwrap();
    let opened = built(root.path(), "kalah,seeds=3", 8).open().unwrap();
    assert_eq!(opened.seeds(), 8);
    assert_eq!(opened.rules().to_string(), "kalah");
    assert_eq!(opened.counts(8, TWO), tables("kalah", 8).counts(8, TWO));
}

#[test]
fn a_file_of_format_1_still_opens() {
    let folder = Folder::new(Path::new("tests/data/format-1"), Default::default()).unwrap();
    let opened = folder.open().unwrap();
    assert_eq!(opened.seeds(), 5);
    assert_eq!(opened.verify(0, TWO, &Stopwatch::start()), Ok(()));
}

#[test]
fn files_take_no_more_disk_than_was_foretold() {
    let root = tempfile::tempdir().unwrap();
    for rules in ["ayoayo", "endodoi", "awari", "kalah"] {
        let foretold = Folder::new(root.path(), rules.parse().unwrap()).unwrap().needs(10).unwrap();
        let folder = built(root.path(), rules, 10);
        let taken: u64 = (1..=10).map(|seeds| folder.file(seeds).metadata().unwrap().len()).sum();
        assert!(taken <= foretold.disk, "{rules} takes {taken} bytes, but {foretold:?}");
    }
}

#[test]
fn any_changed_or_lost_byte_is_noticed_and_a_build_mends_it() {
    let root = tempfile::tempdir().unwrap();
    let folder = built(root.path(), "ayoayo", 4);
    let good = fs::read(folder.file(3)).unwrap();
    for at in 0..good.len() {
        let mut changed = good.clone();
        changed[at] ^= 0x10;
        for bytes in [&changed[..], &good[..at]] {
            fs::write(folder.file(3), bytes).unwrap();
            assert!(matches!(fault(&folder, 3), FileFault::Damaged(_)), "at {at}");
        }
    }
    for damaged in [good[..100].to_vec(), vec![0; good.len()]] {
        fs::write(folder.file(3), damaged).unwrap();
        built(root.path(), "ayoayo", 4);
        assert_eq!(fs::read(folder.file(3)).unwrap(), good);
    }
    fs::remove_file(folder.file(2)).unwrap();
    assert_eq!(fault(&folder, 2), FileFault::Missing);
}

#[test]
fn a_foreign_file_is_named_and_never_overwritten() {
    let root = tempfile::tempdir().unwrap();
    let folder = built(root.path(), "ayoayo", 4);
    let for_other_rules = fs::read(built(root.path(), "awari", 4).file(4)).unwrap();
    let for_other_seeds = fs::read(folder.file(3)).unwrap();
    for bytes in [for_other_rules, for_other_seeds, b"my notes".to_vec()] {
        fs::write(folder.file(4), &bytes).unwrap();
        assert!(matches!(fault(&folder, 4), FileFault::Foreign(_)));
        assert!(folder.build(4, TWO, &Stopwatch::start()).is_err());
        assert_eq!(fs::read(folder.file(4)).unwrap(), bytes);
    }
}

/// Spoiled forms of a large table, given the table for one seed fewer.
fn spoiled(good: &[u8], smaller: Vec<u8>) -> [Vec<u8>; 6] {
    let emptied = Vec::new();
    let halved = good[..good.len() / 2].to_vec();
    let zeroed = vec![0; good.len()];
    let mut flipped_in_every_block = good.to_vec();
    for byte in flipped_in_every_block.iter_mut().skip(300).step_by(3000) {
        *byte ^= 1;
    }
    let mut shifted_by_a_block = good.to_vec();
    shifted_by_a_block[HEADER_BYTES..].rotate_left(BLOCK_BYTES);
    [emptied, halved, zeroed, flipped_in_every_block, shifted_by_a_block, smaller]
}

#[test]
fn a_large_file_that_changes_while_it_is_open_never_gives_a_wrong_value() {
    let root = tempfile::tempdir().unwrap();
    let folder = Folder::new(root.path(), "kalah".parse().unwrap()).unwrap();
    let in_memory = folder.build(LARGE, TWO, &Stopwatch::start()).unwrap();
    let path = folder.file(LARGE);
    let good = fs::read(&path).unwrap();
    let mut rng = fastrand::Rng::with_seed(1);
    let positions: Vec<Position> =
        (0..2000).map(|_| scattered(in_memory.rules(), LARGE, &mut rng)).collect();
    let count_errors = |tables: &Tables| {
        let mut errors = 0;
        for position in &positions {
            match tables.gain(position) {
                Err(TableError::File(named, FileFault::Damaged(_))) if named == path => errors += 1,
                gain => assert_eq!(gain, in_memory.gain(position)),
            }
        }
        errors
    };

    let cache_limits = [0, 100_000, u64::MAX].into_iter().cycle();
    let smaller = fs::read(folder.file(LARGE - 1)).unwrap();
    for (cache_limit, changed) in cache_limits.zip(spoiled(&good, smaller)) {
        let mut tables = folder.open().unwrap();
        tables.set_cache_limit(cache_limit);
        fs::write(&path, changed).unwrap();
        assert!(count_errors(&tables) > 1000);
        assert!(tables.counts(LARGE, TWO).is_err());

        // As a build mends it: the open file stays damaged, and a new one takes its name.
        fs::remove_file(&path).unwrap();
        fs::write(&path, &good).unwrap();
        assert_eq!(count_errors(&tables), 0);
        assert_eq!(count_errors(&tables), 0, "from the cache");
    }
    assert_eq!(folder.open().unwrap().counts(LARGE, TWO), in_memory.counts(LARGE, TWO));
}

/// The worked example of docs/tables.md.
mod documented_example {
    use super::*;

    /// The text under a heading of the page.
    fn section(heading: &str) -> String {
        let page = fs::read_to_string("../../docs/tables.md").unwrap();
        let (_, after) = page.split_once(heading).expect("the page has the heading");
        after.split("\n#").next().unwrap().to_owned()
    }

    /// The cells of each row of a section's table.
    fn rows(section: &str) -> Vec<Vec<&str>> {
        const HEAD_LINES: usize = 2;
        let lines = section.lines().filter(|line| line.starts_with('|')).skip(HEAD_LINES);
        lines.map(|line| line.trim_matches('|').split('|').map(str::trim).collect()).collect()
    }

    /// Reads a cell such as `` `fe 02` `` or `` `00` × 4 ``.
    fn bytes_of(cell: &str) -> Vec<u8> {
        let (hex, times) = cell.split_once(" × ").unwrap_or((cell, "1"));
        let bytes = hex.trim_matches('`').split(' ').map(|byte| u8::from_str_radix(byte, 16));
        bytes.collect::<Result<Vec<u8>, _>>().unwrap().repeat(times.parse().unwrap())
    }

    fn binomial(n: usize, k: usize) -> usize {
        (0..k).fold(1, |product, step| product * n.saturating_sub(step) / (step + 1))
    }

    fn joined(numbers: &[usize], separator: &str) -> String {
        numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(separator)
    }

    #[test]
    fn the_file_is_what_a_build_writes() {
        let mut documented = Vec::new();
        for row in rows(&section("### An example file")) {
            assert_eq!(row[0], documented.len().to_string(), "the offset of {row:?}");
            documented.extend(bytes_of(row[1]));
        }
        let root = tempfile::tempdir().unwrap();
        assert_eq!(documented, fs::read(built(root.path(), "ayoayo", 2).file(2)).unwrap());
    }

    /// It follows the page's own steps, as another program that reads the format would.
    #[test]
    fn the_look_up_leads_to_the_gain_that_the_library_gives() {
        const POSITION: &str = "0-0-0-1-0-0-0-1-0-0-0-0-0-0-S";
        const RADIX: u64 = 5;
        const DIGITS_IN_WORD_AT: usize = 11;
        const PALETTE_AT: usize = 152;
        let root = tempfile::tempdir().unwrap();
        let folder = built(root.path(), "ayoayo", 2);
        let file = fs::read(folder.file(2)).unwrap();
        let position = Position::parse(Default::default(), POSITION).unwrap();

        let holes = position.setup().holes.map(usize::from);
        let totals: Vec<usize> = (1..=11).map(|k| holes[..k].iter().sum()).collect();
        let terms: Vec<usize> = (1..=11).map(|k| binomial(totals[k - 1] + k - 1, k)).collect();
        let index: usize = terms.iter().sum();
        let digits_in_word = usize::from(file[DIGITS_IN_WORD_AT]);
        let word_number = index / digits_in_word;
        let digits_before = index % digits_in_word;
        let (words, _) = file[HEADER_BYTES..].as_chunks();
        let word = u64::from_le_bytes(words[word_number]);
        let fraction = word.wrapping_mul(RADIX.pow(digits_before as u32));
        let digit = (u128::from(fraction) * u128::from(RADIX)) >> 64;
        let gain = file[PALETTE_AT + digit as usize] as i8;
        assert_eq!(folder.open().unwrap().gain(&position), Ok(Some(gain.into())));

        let section = section("### An example look-up");
        assert!(section.contains(POSITION));
        let documented: Vec<&str> =
            rows(&section).iter().map(|row| row[1].trim_matches('`')).collect();
        let computed = [
            joined(&holes, " "),
            joined(&totals, " "),
            format!("{} = {index}", joined(&terms, " + ")),
            format!("{index} = {word_number} × {digits_in_word} + {digits_before}"),
            format!("{word:#018x}"),
            format!("{fraction:#018x}"),
            format!("{digit}"),
            format!("{gain:+}"),
        ];
        assert_eq!(documented, computed);
    }
}

#[cfg(unix)]
mod mapping {
    use std::os::unix::fs::FileExt;
    use std::path::PathBuf;
    use std::sync::atomic::{AtomicI32, Ordering::Relaxed};
    use std::time::Duration;

    use ayoayo::Game;
    use ayoayo_engine::solver::{SolveError, Solver};
    use ayoayo_engine::{Host, Status};

    use super::*;

    /// Overwrites most of a file in place, once a solver has asked so many questions.
    struct OverwritingHost {
        path: PathBuf,
        questions_left: AtomicI32,
    }

    impl Host for OverwritingHost {
        fn elapsed(&self) -> Duration {
            Duration::ZERO
        }

        fn status(&self, _: Status<'_>) {
            if self.questions_left.fetch_sub(1, Relaxed) == 0 {
                let file = fs::File::options().write(true).open(&self.path).unwrap();
                file.write_all_at(&vec![0x55; 2_000_000], HEADER_BYTES as u64).unwrap();
            }
        }
    }

    /// Tables to [`LARGE`] seeds. A file that has only just been written is never mapped.
    fn built_a_while_ago(root: &Path, rules: &str) -> Folder {
        let folder = built(root, rules, LARGE);
        std::thread::sleep(Duration::from_millis(50));
        folder
    }

    #[cfg(target_os = "linux")]
    fn is_mapped(file: &Path) -> bool {
        let path = file.canonicalize().unwrap();
        fs::read_to_string("/proc/self/maps").unwrap().contains(path.to_str().unwrap())
    }

    fn solver_that_builds_no_tables(folder: &Folder) -> Solver {
        let mut solver = Solver::new(folder.open().unwrap()).unwrap();
        solver.set_table_limit(0);
        solver
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn only_the_unsafe_function_maps_a_file() {
        let root = tempfile::tempdir().unwrap();
        let folder = built_a_while_ago(root.path(), "kalah");
        let path = folder.file(LARGE);

        let mut solver = solver_that_builds_no_tables(&folder);
        let position = scattered(solver.tables().rules(), LARGE, &mut fastrand::Rng::with_seed(3));
        solver.tables().gain(&position).unwrap();
        solver.solve_moves(&Game::from(position), &Stopwatch::start()).unwrap();
        assert!(!is_mapped(&path));

        // SAFETY: nothing here cuts the file short.
        unsafe { solver.map_tables() };
        assert!(is_mapped(&path));
    }

    #[test]
    fn a_mapped_file_gives_the_same_values_and_is_not_trusted_once_it_changes() {
        let root = tempfile::tempdir().unwrap();
        let folder = built_a_while_ago(root.path(), "ayoayo");
        let table = fs::read(folder.file(LARGE)).unwrap();
        let rare_gains = u64::from_le_bytes(table[16..24].try_into().unwrap());
        assert!(rare_gains > 1000, "only {rare_gains} gains are rare, so they may go unread");

        let mut copying = solver_that_builds_no_tables(&folder);
        let mut mapped = solver_that_builds_no_tables(&folder);
        // SAFETY: nothing here cuts the file short.
        unsafe { mapped.map_tables() };
        let mut rng = fastrand::Rng::with_seed(2);
        let mut random_game = || Game::from(scattered("ayoayo".parse().unwrap(), 19, &mut rng));
        for _ in 0..100 {
            let game = random_game();
            let expected = copying.solve_moves(&game, &Stopwatch::start());
            assert_eq!(mapped.solve_moves(&game, &Stopwatch::start()), expected);
        }

        // By now every block has passed its checksum, so only the time of the change gives it away.
        let host = OverwritingHost { path: folder.file(LARGE), questions_left: 2.into() };
        let solved = mapped.solve_moves(&random_game(), &host);
        assert!(matches!(solved, Err(SolveError::Table(TableError::File(..)))), "{solved:?}");
    }

    #[test]
    fn a_changed_file_fails_only_a_request_that_reads_it() {
        let root = tempfile::tempdir().unwrap();
        let folder = built_a_while_ago(root.path(), "kalah");
        let mut engine = ayoayo_engine::Engine::new().unwrap();
        engine.set_tables(folder.open().unwrap());
        // SAFETY: nothing here cuts the file short.
        unsafe { engine.map_tables() };
        let file = fs::File::options().write(true).open(folder.file(LARGE)).unwrap();
        file.set_modified(std::time::SystemTime::now()).unwrap();

        let errors = ["jerin", "kalah", "kalah"].map(|rules| {
            let game = Game::new(rules.parse().unwrap());
            engine.search(&game, ayoayo_engine::Limits::nodes(100), &Stopwatch::start()).err()
        });
        let changed = TableError::File(folder.file(LARGE), FileFault::Changed);
        assert_eq!(errors, [None, Some(changed), None]);
    }

    #[test]
    fn an_engine_can_map_its_tables_and_does_not_trust_a_file_that_changes() {
        let root = tempfile::tempdir().unwrap();
        let folder = built_a_while_ago(root.path(), "ayoayo");
        let engine_with_tables = || {
            let mut engine = ayoayo_engine::Engine::new().unwrap();
            engine.set_tables(folder.open().unwrap());
            engine
        };
        let mut copying = engine_with_tables();
        let mut mapped = engine_with_tables();
        // SAFETY: nothing here cuts the file short.
        unsafe { mapped.map_tables() };

        let limits = ayoayo_engine::Limits::nodes(20_000);
        let mut rng = fastrand::Rng::with_seed(2);
        let mut random_game = || Game::from(scattered("ayoayo".parse().unwrap(), 19, &mut rng));
        for _ in 0..100 {
            let game = random_game();
            let expected = copying.analyse(&game, limits, &Stopwatch::start());
            assert_eq!(mapped.analyse(&game, limits, &Stopwatch::start()), expected);
        }

        // By now every block has passed its checksum, so only the time of the change gives it away.
        let host = OverwritingHost { path: folder.file(LARGE), questions_left: 2.into() };
        let analysis = mapped.analyse(&random_game(), limits, &host);
        assert_eq!(analysis, Err(TableError::File(folder.file(LARGE), FileFault::Changed)));

        // From then on it copies, and so meets the checksums.
        let analysis = mapped.analyse(&random_game(), limits, &Stopwatch::start());
        let is_damaged = matches!(analysis, Err(TableError::File(_, FileFault::Damaged(_))));
        assert!(is_damaged, "{analysis:?}");
        #[cfg(target_os = "linux")]
        assert!(!is_mapped(&folder.file(LARGE)));
    }
}
