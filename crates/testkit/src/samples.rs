//! The samples that `make check` runs.

use crate::builds;
use itertools::Itertools;
use std::{path::PathBuf, process::Command};

/// Each input with its output. The rule is the script's, so this needs `sh`.
pub fn pairs(problem: &str) -> Vec<(PathBuf, PathBuf)> {
    let script = r#". scripts/find-samples.sh; sample_names "$0" | while IFS= read -r name; do
        find_pair "$name" >&2 && printf '%s\n' "$input" "$output" || exit; done"#;
    let mut shell = Command::new("sh");
    let files = builds::succeed(shell.args(["-c", script, problem]).current_dir(builds::root()));
    files.lines().map(|file| builds::root().join(file)).tuples().collect()
}
