//! Writing tests to files, never over a file that differs.

use crate::text::{answer_line, read_file, shown_path};
use crate::Problem;
use anyhow::{ensure, Context, Result};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// Saves a failing input in the working folder, and says how that went.
pub fn save_input(what: &str, name: &str, input: &str) -> String {
    let mut file = format!("{name}.in");
    let mut copy = 1;
    while differs(file.as_ref(), input) {
        copy += 1;
        file = format!("{name}-{copy}.in");
    }
    match write_if_absent(file.as_ref(), input) {
        Ok(()) => format!("{what} is saved as {file}\n"),
        Err(error) => format!("{what} could not be saved here: {error}\n"),
    }
}

/// Writes the test set into `folder`, and counts it. If any file is in the way, it writes none.
pub fn export(problem: &Problem, folder: &Path) -> Result<usize> {
    let cases = (problem.cases)();
    let mut files = Vec::new();
    for (case, number) in cases.iter().zip(1..) {
        let answer = case.task.answer().context("this problem's jury gives no answers")?;
        for (ending, text) in [("in", case.task.to_string()), ("out", answer_line(&answer))] {
            let path = folder.join(format!("{number:02}-{}.{ending}", case.name));
            ensure!(
                !differs(&path, &text),
                "{} is there and differs; nothing is written",
                shown_path(&path)
            );
            files.push((path, text));
        }
    }
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", shown_path(folder)))?;
    for (path, text) in files {
        write_if_absent(&path, &text)
            .with_context(|| format!("cannot write {}", shown_path(&path)))?;
    }
    Ok(cases.len())
}

fn differs(path: &Path, text: &str) -> bool {
    let is_same = path.is_file() && read_file(path).is_ok_and(|bytes| bytes == text.as_bytes());
    path.symlink_metadata().is_ok() && !is_same
}

fn write_if_absent(path: &Path, text: &str) -> io::Result<()> {
    if path.exists() {
        return Ok(());
    }
    File::create_new(path)?.write_all(text.as_bytes())
}
