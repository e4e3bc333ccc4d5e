//! Judging a program on many cases. Both sessions tell whether every case was accepted.

use crate::random::{Dice, Draw};
use crate::save::save_input;
use crate::shrink::shrink;
use crate::{report, Problem, Run, Runner, Task, Verdict};
use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish};
use std::io::Write;
use std::sync::Once;
use std::time::{Duration, Instant};

const SHRINKING_TIME: Duration = Duration::from_secs(4);

/// Runs the whole test set, and saves the input of the first failure.
pub fn test(problem: &Problem, runner: &Runner, out: &mut dyn Write) -> Result<bool> {
    let cases = (problem.cases)();
    let mut first_failure = String::new();
    let mut accepted = 0;
    for case in &cases {
        let run = judge(problem, runner, &*case.task)?;
        report::row(out, &case.name, &run)?;
        if run.rejection.is_none() {
            accepted += 1;
        } else if first_failure.is_empty() {
            let title = format!("First failure: {}", case.name);
            let file = format!("{}-{}", problem.name, case.name);
            first_failure = report::failure(&title, &*case.task, &run, runner)
                + &save_input("The input", &file, &case.task.to_string());
        }
    }
    writeln!(out, "{first_failure}{}: {accepted} of {} accepted", problem.name, cases.len())?;
    Ok(accepted == cases.len())
}

/// Runs `count` random cases of growing size, up to the first failure, which it saves and shrinks.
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
        let draw = dice.draw(problem, (100 * number).div_ceil(count.into()), Vec::new());
        let run = judge(problem, runner, &*draw.task)?;
        if let Some(verdict) = run.verdict() {
            drop(bar);
            let name = format!("{}-seed{seed}-case{number}", problem.name);
            let saved = save_input("The input", &name, &draw.task.to_string());
            report::row(out, &name, &run)?;
            let failure =
                report::failure(&format!("First failure: {name}"), &*draw.task, &run, runner);
            write!(out, "{failure}{saved}")?;
            // A long output that the jury still held would count as the next run's memory.
            drop(run);
            write!(out, "{}", smallest_failure(problem, runner, draw, verdict, &name))?;
            return Ok(false);
        }
        bar.inc(1);
    }
    drop(bar);
    writeln!(out, "{}: {count} random cases accepted (seed {seed})", problem.name)?;
    Ok(true)
}

/// Saves and reports the smallest input found that gets `verdict` too, if any is below `first`.
fn smallest_failure(
    problem: &Problem,
    runner: &Runner,
    first: Draw,
    verdict: Verdict,
    name: &str,
) -> String {
    let deadline = Instant::now() + SHRINKING_TIME;
    let mut failure = None;
    let smallest = shrink(problem, first, deadline, |task| {
        let time_left = deadline.saturating_duration_since(Instant::now());
        if verdict == Verdict::TimeLimit && time_left < runner.time_limit {
            return None;
        }
        let hurried = Runner { time_limit: runner.time_limit.min(time_left), ..runner.clone() };
        // Ctrl-C ends the search, and what it has found stands.
        let run = judge(problem, &hurried, task).ok()?;
        let fails_alike = run.verdict() == Some(verdict);
        if fails_alike {
            failure = Some(report::failure("Smallest failure found:", task, &run, runner));
        }
        Some(fails_alike)
    });
    let save =
        || save_input("The smallest input", &format!("{name}-small"), &smallest.task.to_string());
    failure.map_or(String::new(), |failure| failure + &save())
}

fn judge(problem: &Problem, runner: &Runner, task: &dyn Task) -> Result<Run> {
    static WARNED: Once = Once::new();
    let run = runner.judge_as(Some(problem.name), task)?;
    if runner.memory_limit_mb.is_some() && run.peak_mb.is_none() {
        let warning = "jury: warning: --memory-limit is neither measured nor enforced here \
            for a run that shows no MB";
        WARNED.call_once(|| report::complain(warning));
    }
    Ok(run)
}
