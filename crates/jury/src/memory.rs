//! Watches how much memory a running program holds, with its children.
//!
//! A cap on address space would be simpler, but Java and Node reserve far more than they use.

use crate::group::Group;
use std::fs;
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

#[derive(Default)]
pub struct Meter {
    /// Made at the first sample, which most runs never reach.
    system: Option<System>,
    previous: u64,
    /// In bytes.
    pub peak: u64,
}

impl Meter {
    pub fn sample(&mut self, group: &Group) {
        let system = self.system.get_or_insert_with(System::new);
        let memory_only = ProcessRefreshKind::nothing().without_tasks().with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, memory_only);
        let members = group.members(system.processes().keys().map(|id| id.as_u32()));
        let held =
            |id: u32| fair_share(id).or(system.process(Pid::from_u32(id)).map(|p| p.memory()));
        let now = members.into_iter().filter_map(held).sum();
        // A figure must last for two samples: a child that is just starting repeats its parent's.
        self.peak = self.peak.max(self.previous.min(now));
        self.previous = now;
    }
}

/// Linux can split a shared page among its users, so that forked children do not count it twice.
fn fair_share(id: u32) -> Option<u64> {
    if !cfg!(target_os = "linux") {
        return None;
    }
    let totals = fs::read_to_string(format!("/proc/{id}/smaps_rollup")).ok()?;
    let kb = totals.lines().find_map(|line| line.strip_prefix("Pss:")?.strip_suffix("kB"))?;
    kb.trim().parse().ok().map(|kb: u64| kb << 10)
}
