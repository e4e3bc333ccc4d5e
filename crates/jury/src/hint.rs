//! Advice on `--files`. No message is a sure sign: C++ with no `input.txt` may crash in silence.

use crate::runner::Trial;
use crate::{Problem, Runner, Task, Verdict};

const ADD: &str =
    "It answers through files: if your judge allows them, add --files (with make, OPTS=--files).\n";
const DROP: &str = "It answers through stdin and stdout: drop --files (with make, OPTS=--files).\n";

#[derive(PartialEq, PartialOrd)]
enum Grade {
    NoAnswer,
    Malformed,
    Wrong,
    Accepted,
}

fn grade(trial: &Trial) -> Grade {
    match trial.run.verdict() {
        _ if !trial.answered => Grade::NoAnswer,
        Some(Verdict::Malformed) => Grade::Malformed,
        Some(_) => Grade::Wrong,
        None => Grade::Accepted,
    }
}

/// Runs a failed case the other way, and advises that way if the program answers better there.
pub fn hint(problem: &Problem, runner: &Runner, task: &dyn Task, failed: &Trial) -> &'static str {
    // A right output shows that the input got through, so only acceptance is better.
    let has_input = task.check_output(&failed.run.output).is_ok();
    let to_beat = if has_input { Grade::Wrong } else { grade(failed) };
    // Nobody asked for this run, so it stays out of the working folder.
    let other_way = Runner { files: !runner.files, ..runner.clone() };
    match other_way.judge_as(Some(problem.name), task, true) {
        Ok(other) if grade(&other) > to_beat && runner.files => DROP,
        Ok(other) if grade(&other) > to_beat => ADD,
        _ => "",
    }
}
