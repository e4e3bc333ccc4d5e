//! Judging a program on many cases. Both sessions tell whether every case was accepted.

use crate::random::Dice;
use crate::{report, Case, Problem, Runner};
use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

/// Runs the whole test set.
pub fn test(problem: &Problem, runner: &Runner, out: &mut dyn Write) -> Result<bool> {
    let cases = (problem.cases)();
    let mut first_failure = Vec::new();
    let mut accepted = 0;
    for case in &cases {
        let run = runner.judge(&*case.task)?;
        report::row(out, &case.name, &run)?;
        accepted += usize::from(run.rejection.is_none());
        if first_failure.is_empty() {
            report::failure(&mut first_failure, case, &run)?;
        }
    }
    out.write_all(&first_failure)?;
    writeln!(out, "{}: {accepted} of {} accepted", problem.name, cases.len())?;
    Ok(accepted == cases.len())
}

/// Runs `count` random cases of growing size, up to the first failure, whose input it saves.
pub fn stress(
    problem: &Problem,
    runner: &Runner,
    seed: u64,
    count: u32,
    out: &mut dyn Write,
) -> Result<bool> {
    let mut dice = Dice::new(seed);
    let bar = ProgressBar::new(count.into()).with_finish(ProgressFinish::AndClear);
    for number in 1..=u64::from(count) {
        dice.size = (100 * number).div_ceil(count.into());
        let name = format!("{}-seed{seed}-case{number}", problem.name);
        let case = Case { name, task: (problem.random)(&mut dice) };
        let run = runner.judge(&*case.task)?;
        if run.rejection.is_some() {
            drop(bar);
            report::row(out, &case.name, &run)?;
            report::failure(out, &case, &run)?;
            match save(&case) {
                Ok(file) => writeln!(out, "The input is saved as {file}")?,
                Err(error) => writeln!(out, "The input could not be saved here: {error}")?,
            }
            return Ok(false);
        }
        bar.inc(1);
    }
    drop(bar);
    writeln!(out, "{}: {count} random cases accepted (seed {seed})", problem.name)?;
    Ok(true)
}

/// Saves the input in the working folder, never over another file.
fn save(case: &Case) -> io::Result<String> {
    let input = case.task.to_string();
    let mut name = format!("{}.in", case.name);
    for copy in 2.. {
        match File::create_new(&name) {
            Ok(mut file) => return file.write_all(input.as_bytes()).map(|()| name),
            Err(error) if error.kind() != ErrorKind::AlreadyExists => return Err(error),
            Err(_) if Path::new(&name).is_file() && fs::read(&name)? == input.as_bytes() => break,
            Err(_) => name = format!("{}-{copy}.in", case.name),
        }
    }
    Ok(name)
}
