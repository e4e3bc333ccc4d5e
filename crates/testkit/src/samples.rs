//! The samples that `make check` runs.

use crate::builds;
use std::collections::BTreeMap;
use std::path::PathBuf;
use walkdir::WalkDir;

/// Each input with its output.
pub fn pairs(problem: &str) -> Vec<(PathBuf, PathBuf)> {
    let files = |ending: &str| -> BTreeMap<String, PathBuf> {
        let walk = WalkDir::new(builds::root().join("samples").join(problem)).follow_links(true);
        let visible =
            walk.into_iter().filter_entry(|e| !e.file_name().to_string_lossy().starts_with('.'));
        let by_name = |path: PathBuf| {
            let text = path.to_string_lossy().into_owned();
            let lower = text.to_ascii_lowercase();
            let stem = lower.strip_suffix(".txt").unwrap_or(&lower).strip_suffix(ending)?;
            Some((text[..stem.len()].to_string(), path))
        };
        visible.filter_map(|entry| by_name(entry.unwrap().into_path())).collect()
    };
    let outputs = files(".out");
    let pair = |(name, input): (String, PathBuf)| (input, outputs.get(&name).expect(&name).clone());
    files(".in").into_iter().map(pair).collect()
}
