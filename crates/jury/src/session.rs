//! Judging a program on many cases. Both sessions tell whether every case was accepted.

use crate::hint::hint;
use crate::overuse::Overuse;
use crate::random::{Dice, Draw};
use crate::runner::Trial;
use crate::save::save_input;
use crate::shrink::shrink;
use crate::{report, Problem, Runner, Task, Verdict};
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
    let mut overuse = Overuse::default();
    for (case, number) in cases.iter().zip(1..) {
        // Ctrl-C must not cost the report of a failure already seen.
        let trial = judge_case(problem, runner, &*case.task, number)
            .inspect_err(|_| drop(write!(out, "{first_failure}")))?;
        report::row(out, &case.name, &trial.run)?;
        overuse.note(&*case.task, &trial);
        if trial.run.rejection.is_none() {
            accepted += 1;
        } else if first_failure.is_empty() {
            let title = format!("First failure: {}", case.name);
            let file = format!("{}-{}", problem.name, case.name);
            let hint = hint(problem, runner, &*case.task, &trial);
            first_failure = report::failure(&title, &*case.task, &trial, hint)
                + &save_input("The input", &file, &case.task.to_string());
        }
    }
    write!(out, "{first_failure}")?;
    overuse.warn(runner);
    writeln!(out, "{}: {accepted} of {} accepted", problem.name, cases.len())?;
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
    let mut overuse = Overuse::default();
    let bar = ProgressBar::new(count.into()).with_finish(ProgressFinish::AndClear);
    for number in 1..=u64::from(count) {
        let draw = dice.draw(problem, (100 * number).div_ceil(count.into()), Vec::new());
        let trial = judge_case(problem, runner, &*draw.task, number)?;
        overuse.note(&*draw.task, &trial);
        if let Some(verdict) = trial.run.verdict() {
            drop(bar);
            let name = format!("{}-seed{seed}-case{number}", problem.name);
            let saved = save_input("The input", &name, &draw.task.to_string());
            report::row(out, &name, &trial.run)?;
            let hint = hint(problem, runner, &*draw.task, &trial);
            let failure =
                report::failure(&format!("First failure: {name}"), &*draw.task, &trial, hint);
            write!(out, "{failure}{saved}")?;
            // A long output that the jury still held would count as the next run's memory.
            drop(trial);
            let deadline = Instant::now() + SHRINKING_TIME;
            write!(out, "{}", smallest_failure(problem, runner, draw, verdict, &name, deadline))?;
            overuse.warn(runner);
            return Ok(false);
        }
        bar.inc(1);
    }
    drop(bar);
    overuse.warn(runner);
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
    deadline: Instant,
) -> String {
    let mut failure = None;
    let smallest = shrink(problem, first, deadline, |task| {
        let time_left = deadline.saturating_duration_since(Instant::now());
        // Only a whole time limit can show a time-out.
        if verdict == Verdict::TimeLimit && time_left < runner.time_limit {
            return None;
        }
        let hurried = Runner { time_limit: runner.time_limit.min(time_left), ..runner.clone() };
        // Ctrl-C ends the search, and what it has found stands.
        let trial = judge(problem, &hurried, task).ok()?;
        let fails_alike = trial.run.verdict() == Some(verdict);
        if fails_alike {
            failure = Some(report::failure("Smallest failure found:", task, &trial, ""));
        }
        Some(fails_alike)
    });
    let save =
        || save_input("The smallest input", &format!("{name}-small"), &smallest.task.to_string());
    failure.map_or(String::new(), |failure| failure + &save())
}

/// A first launch can be slow through no fault of the program: a virus scanner, a cold disk.
fn judge_case(problem: &Problem, runner: &Runner, task: &dyn Task, number: u64) -> Result<Trial> {
    let trial = judge(problem, runner, task)?;
    if number == 1 && trial.run.verdict() == Some(Verdict::TimeLimit) {
        return judge(problem, runner, task);
    }
    Ok(trial)
}

fn judge(problem: &Problem, runner: &Runner, task: &dyn Task) -> Result<Trial> {
    static WARNED: Once = Once::new();
    let trial = runner.judge_as(Some(problem.name), task, runner.files)?;
    if runner.memory_limit_mb.is_some() && trial.run.peak_mb.is_none() {
        let warning = "jury: warning: --memory-limit is neither measured nor enforced here \
            for a run that shows no MB";
        WARNED.call_once(|| report::complain(warning));
    }
    Ok(trial)
}

/// These set the deadline themselves, so that a slow machine finds what a quick one does.
#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::problems::napkins::PROBLEM;
    use std::fs;

    const HOUR: Duration = Duration::from_secs(3600);

    /// The report and the saved input, after an hour at most.
    fn shrunk(script: &str, verdict: Verdict, time_limit: Duration) -> (String, Option<String>) {
        let folder = tempfile::tempdir().unwrap();
        let runner = Runner::new(["sh", "-c", script].map(Into::into).to_vec(), time_limit);
        let (first, name) = (Dice::new(2).draw(&PROBLEM, 100, vec![]), folder.path().join("case"));
        let (name, deadline) = (name.to_str().unwrap(), Instant::now() + HOUR);
        let report = smallest_failure(&PROBLEM, &runner, first, verdict, name, deadline);
        (report, fs::read_to_string(folder.path().join("case-small.in")).ok())
    }

    #[test]
    fn a_failure_is_shrunk_to_one_with_the_same_verdict() {
        let script = "read n rest; [ $n -gt 2 ] || exit 1; echo many";
        let (report, saved) = shrunk(script, Verdict::Malformed, HOUR);
        let saved = saved.expect(&report);
        assert!(saved.len() == 8 && saved.starts_with("3 "), "{report}");
        assert!(report.contains(&format!("Smallest failure found:\ninput:\n    {saved}")));
    }

    #[test]
    fn a_time_out_is_not_shrunk_in_less_than_the_time_limit() {
        let folder = tempfile::tempdir().unwrap();
        let mark = folder.path().join("ran");
        let script = format!(": >'{}'", mark.display());
        assert_eq!(shrunk(&script, Verdict::TimeLimit, 2 * HOUR), (String::new(), None));
        assert!(!mark.exists());
    }
}
