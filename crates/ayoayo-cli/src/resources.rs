//! What this machine has to spare.

use std::path::Path;

use anyhow::{Context, Result};

/// The bytes of memory that can be had without swapping, if the system says.
pub fn free_memory() -> Option<u64> {
    let mut system = sysinfo::System::new().ok()?;
    system.refresh_memory();
    let in_container = system.cgroup_limits().map(|it| it.total_memory.saturating_sub(it.rss));
    let free = Some(system.available_memory()).filter(|&bytes| bytes > 0)?;
    Some(in_container.map_or(free, |limit| limit.min(free)))
}

/// The bytes of address space that this process has left, if they are limited, as by `ulimit -v`.
#[cfg(target_os = "linux")]
pub fn address_space_left() -> Option<u64> {
    use rustix::process::{Resource, getrlimit};

    let limits = [Resource::As, Resource::Data].map(|resource| getrlimit(resource).current);
    let limit = limits.into_iter().flatten().min()?;
    let sizes = std::fs::read_to_string("/proc/self/statm").unwrap_or_default();
    let pages_used: u64 = sizes.split(' ').next()?.parse().unwrap_or(0);
    Some(limit.saturating_sub(pages_used * rustix::param::page_size() as u64))
}

/// Other systems do not enforce such a limit.
#[cfg(not(target_os = "linux"))]
pub fn address_space_left() -> Option<u64> {
    None
}

/// The bytes that can be written in a folder, which need not exist yet.
pub fn free_disk(folder: &Path) -> Result<u64> {
    let folder = std::path::absolute(folder)?;
    let existing = folder.ancestors().find(|it| it.exists()).unwrap_or(&folder);
    fs4::available_space(existing).with_context(|| format!("cannot examine {}", existing.display()))
}

/// Keeps the allocator from holding much more than the program does. Left alone, glibc keeps large
/// blocks that have been freed, and reserves 64 MB of address space for each thread.
pub fn make_allocator_frugal() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: each call takes two integers, and only changes where later allocations are placed.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 128 << 10);
        if address_space_left().is_some() {
            libc::mallopt(libc::M_ARENA_MAX, 1);
        }
    }
}
