//! The memory, disk and processor time that this machine has to spare.

use std::path::Path;

use anyhow::{Context, Result, bail};
use ayoayo_engine::solver::Solver;
use ayoayo_engine::tables::Folder;
use indicatif::DecimalBytes;

/// The bytes that a solver may take, unless it is told otherwise.
pub fn default_solver_memory() -> u64 {
    let spare = free_memory().map_or(u64::MAX, |free| free / 4 * 3);
    Solver::DEFAULT_MEMORY.min(spare).min(allowed_memory())
}

/// The most bytes that a solver can take within this process's limit, if it has one.
pub fn allowed_memory() -> u64 {
    // The threads' stacks, and the gaps between allocations, need addresses too.
    address_space_left().map_or(u64::MAX, |left| left / 2)
}

/// The bytes of memory that can be had without swapping, if the system says.
pub fn free_memory() -> Option<u64> {
    let mut system = sysinfo::System::new().ok()?;
    system.refresh_memory();
    let on_machine = if cfg!(target_os = "macos") {
        // There, what is "available" includes the pages that programs are using.
        system.total_memory().saturating_sub(system.used_memory())
    } else {
        system.available_memory()
    };
    // A system that does not say gives zero.
    if on_machine == 0 {
        return None;
    }
    let Some(container) = system.cgroup_limits() else {
        return Some(on_machine);
    };
    let in_container = container.total_memory.saturating_sub(container.rss);
    Some(on_machine.min(in_container))
}

/// The bytes of address space that this process has left, if they are limited, as by `ulimit -v`.
#[cfg(target_os = "linux")]
pub fn address_space_left() -> Option<u64> {
    use rustix::process::{Resource, getrlimit};

    let limits = [Resource::As, Resource::Data].map(|resource| getrlimit(resource).current);
    let tightest_limit = limits.into_iter().flatten().min()?;
    Some(tightest_limit.saturating_sub(address_space_used().unwrap_or(0)))
}

/// Other systems do not enforce such a limit.
#[cfg(not(target_os = "linux"))]
pub fn address_space_left() -> Option<u64> {
    None
}

#[cfg(target_os = "linux")]
fn address_space_used() -> Option<u64> {
    // The first field is the size of the whole process, in pages.
    let sizes = std::fs::read_to_string("/proc/self/statm").ok()?;
    let pages: u64 = sizes.split(' ').next()?.parse().ok()?;
    Some(pages * rustix::param::page_size() as u64)
}

/// Keeps a build to half the free memory if it can. It refuses at once one that would run out of
/// memory or disk hours later.
pub fn make_room_for_build(folder: &mut Folder, seeds: u8) -> Result<()> {
    let free_memory = free_memory();
    if let Some(free_memory) = free_memory {
        folder.set_memory(free_memory / 2);
    }
    let needs = folder.needs(seeds)?;
    let free_disk = free_disk(folder.path())?;
    let wanted = format!(
        "tables to {seeds} seeds need {} of memory and {} of disk",
        DecimalBytes(needs.memory),
        DecimalBytes(needs.disk)
    );
    if let Some(free_memory) = free_memory
        && needs.memory > free_memory
    {
        bail!("{wanted}, but {} of memory is free", DecimalBytes(free_memory));
    }
    if needs.disk > free_disk {
        bail!("{wanted}, but {} of disk is free", DecimalBytes(free_disk));
    }
    Ok(())
}

/// The bytes that can be written in a folder, which need not exist yet.
fn free_disk(folder: &Path) -> Result<u64> {
    let folder = std::path::absolute(folder)?;
    let existing = folder.ancestors().find(|ancestor| ancestor.exists()).unwrap_or(&folder);
    fs4::available_space(existing).with_context(|| format!("cannot examine {}", existing.display()))
}

/// Lets every other thread go before this one, and before those that it starts.
#[cfg(target_os = "linux")]
pub fn lower_thread_priority() {
    const LOWEST: i32 = 19;
    // It is only a hint, so a system that refuses it is no worse off.
    let _ = rustix::process::nice(LOWEST);
}

/// Elsewhere `nice` would slow the whole process.
#[cfg(not(target_os = "linux"))]
pub fn lower_thread_priority() {}

/// Keeps the allocator from holding much more than the program does. Left alone, glibc keeps large
/// blocks that have been freed, and reserves 64 MB of address space for each thread.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub fn make_allocator_frugal() {
    /// A block this large gets a mapping of its own, which goes back to the system when it is freed.
    const LARGE_BLOCK_BYTES: libc::c_int = 128 << 10;

    // SAFETY: each call takes two integers, and only changes where later allocations are placed.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, LARGE_BLOCK_BYTES);
        if address_space_left().is_some() {
            libc::mallopt(libc::M_ARENA_MAX, 1);
        }
    }
}

/// Only glibc's allocator needs it.
#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn make_allocator_frugal() {}
