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

/// The bytes of address space that this process may have, if they are limited, as by `ulimit -v`.
#[cfg(target_os = "linux")]
pub fn address_space_limit() -> Option<u64> {
    use rustix::process::{Resource, getrlimit};

    let limits = [Resource::As, Resource::Data].map(|resource| getrlimit(resource).current);
    limits.into_iter().flatten().min()
}

/// Other systems do not enforce such a limit.
#[cfg(not(target_os = "linux"))]
pub fn address_space_limit() -> Option<u64> {
    None
}

/// The bytes that can be written in a folder, which need not exist yet.
pub fn free_disk(folder: &Path) -> Result<u64> {
    let folder = std::path::absolute(folder)?;
    let existing = folder.ancestors().find(|it| it.exists()).unwrap_or(&folder);
    fs4::available_space(existing).with_context(|| format!("cannot examine {}", existing.display()))
}

/// Has large allocations given back to the system as soon as they are freed. Otherwise glibc keeps
/// them, apart for each thread, and the process outgrows any limit that its code keeps to.
pub fn give_back_freed_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it takes two integers, and only changes where later allocations are placed.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 128 << 10);
    }
}
