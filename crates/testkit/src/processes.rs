//! Whether processes have ended, on Linux.

use std::{fs, thread, time::Duration};

/// Waits up to 30 s for all of `ids`, given one a line.
pub fn all_end(ids: &str) -> bool {
    // A zombie has an empty command line.
    let alive = |id| fs::read(format!("/proc/{id}/cmdline")).is_ok_and(|line| !line.is_empty());
    (0..3000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        !ids.lines().any(alive)
    })
}
