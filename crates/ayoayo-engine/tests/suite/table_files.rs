use std::fs;
use std::path::Path;

use ayoayo::Game;
use ayoayo_engine::Stopwatch;
use ayoayo_engine::solver::{SolveError, Solver};
use ayoayo_engine::tables::{FileFault, Folder, TableError, Tables};

use crate::common::{TWO, scattered, tables};

fn built(root: &Path, rules: &str, seeds: u8) -> Folder {
    let folder = Folder::new(root, rules.parse().unwrap()).unwrap();
    folder.build(seeds, TWO, &Stopwatch::start()).unwrap();
    folder
}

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
    assert_eq!((opened.seeds(), opened.rules().to_string()), (8, "kalah".into()));
    assert_eq!(opened.counts(8, TWO), tables("kalah", 8).counts(8, TWO));
}

#[test]
fn a_file_of_format_1_still_opens() {
    let folder = Folder::new(Path::new("tests/data/format-1"), Default::default()).unwrap();
    let opened = folder.open().unwrap();
    assert_eq!((opened.seeds(), opened.verify(0, TWO, &Stopwatch::start())), (5, Ok(())));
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
    let (folder, awari) = (built(root.path(), "ayoayo", 4), built(root.path(), "awari", 4));
    let others = [awari.file(4), folder.file(3)].map(|path| fs::read(path).unwrap());
    for bytes in others.iter().map(Vec::as_slice).chain([&b"my notes"[..]]) {
        fs::write(folder.file(4), bytes).unwrap();
        assert!(matches!(fault(&folder, 4), FileFault::Foreign(_)));
        assert!(folder.build(4, TWO, &Stopwatch::start()).is_err());
        assert_eq!(fs::read(folder.file(4)).unwrap(), bytes);
    }
}

#[test]
fn a_large_file_that_changes_while_it_is_open_never_gives_a_wrong_value() {
    // This is the smallest table that is read a block at a time.
    const SEEDS: u8 = 14;
    let root = tempfile::tempdir().unwrap();
    let folder = Folder::new(root.path(), "kalah".parse().unwrap()).unwrap();
    let in_memory = folder.build(SEEDS, TWO, &Stopwatch::start()).unwrap();
    let path = folder.file(SEEDS);
    let good = fs::read(&path).unwrap();
    let mut rng = fastrand::Rng::with_seed(1);
    let positions: Vec<_> =
        (0..2000).map(|_| scattered(in_memory.rules(), SEEDS, &mut rng)).collect();
    let count_errors = |tables: &Tables| {
        let fails = |position: &&_| match tables.gain(position) {
            Err(TableError::File(named, FileFault::Damaged(_))) if named == path => true,
            gain => {
                assert_eq!(gain, in_memory.gain(position));
                false
            }
        };
        positions.iter().filter(fails).count()
    };
    let mut flipped = good.clone();
    flipped.iter_mut().skip(300).step_by(3000).for_each(|byte| *byte ^= 1);
    let mut shifted = good.clone();
    shifted[256..].rotate_left(4096);
    let smaller = fs::read(folder.file(SEEDS - 1)).unwrap();
    let changes =
        [vec![], good[..good.len() / 2].to_vec(), vec![0; good.len()], flipped, shifted, smaller];
    for (cache_limit, changed) in [0, 100_000, u64::MAX].into_iter().cycle().zip(changes) {
        let mut tables = folder.open().unwrap();
        tables.set_cache_limit(cache_limit);
        fs::write(&path, changed).unwrap();
        assert!(count_errors(&tables) > 1000);
        assert!(tables.counts(SEEDS, TWO).is_err());

        // As a build mends it: the open file stays damaged, and a new one takes its name.
        fs::remove_file(&path).unwrap();
        fs::write(&path, &good).unwrap();
        assert_eq!([count_errors(&tables), count_errors(&tables)], [0, 0]);
    }
    assert_eq!(folder.open().unwrap().counts(SEEDS, TWO), in_memory.counts(SEEDS, TWO));
}

/// Changes a file in place, once so many questions have been asked.
#[cfg(unix)]
struct Vandal {
    path: std::path::PathBuf,
    questions_left: std::sync::atomic::AtomicI32,
}

#[cfg(unix)]
impl ayoayo_engine::Host for Vandal {
    fn elapsed(&self) -> std::time::Duration {
        std::time::Duration::ZERO
    }

    fn status(&self, _: ayoayo_engine::Status<'_>) {
        use std::os::unix::fs::FileExt;

        if self.questions_left.fetch_sub(1, std::sync::atomic::Ordering::Relaxed) == 0 {
            let file = fs::File::options().write(true).open(&self.path).unwrap();
            file.write_all_at(&vec![0x55; 2_000_000], 256).unwrap();
        }
    }
}

#[cfg(unix)]
#[test]
fn a_mapped_file_gives_the_same_values_and_is_not_trusted_once_it_changes() {
    let root = tempfile::tempdir().unwrap();
    // The last table is large enough to be mapped.
    let folder = built(root.path(), "ayoayo", 14);
    let table = std::fs::read(folder.file(14)).unwrap();
    let rare_gains = u64::from_le_bytes(table[16..24].try_into().unwrap());
    assert!(rare_gains > 1000, "only {rare_gains} gains are rare, so they may go unread");
    let solver = |is_mapped: bool| {
        let mut solver = Solver::new(folder.open().unwrap()).unwrap();
        solver.set_table_limit(0);
        if is_mapped {
            // SAFETY: nothing here cuts the file short.
            unsafe { solver.map_tables() };
        }
        solver
    };
    let mut rng = fastrand::Rng::with_seed(2);
    let mut random_game = || Game::from(scattered("ayoayo".parse().unwrap(), 19, &mut rng));
    let mut copying = solver(false);
    // A file that has only just been written is not mapped.
    std::thread::sleep(std::time::Duration::from_millis(50));
    let mut mapped = solver(true);
    for _ in 0..100 {
        let game = random_game();
        let [expected, found] = [&mut copying, &mut mapped]
            .map(|solver| solver.solve_moves(&game, &Stopwatch::start()));
        assert_eq!(found, expected);
    }
    // By now every block has passed its checksum, so only the time of the change gives it away.
    let vandal = Vandal { path: folder.file(14), questions_left: 2.into() };
    let solved = mapped.solve_moves(&random_game(), &vandal);
    assert!(matches!(solved, Err(SolveError::Table(TableError::File(..)))), "{solved:?}");
}
