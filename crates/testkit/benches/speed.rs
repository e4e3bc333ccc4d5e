//! `make bench`: each build against an empty program, timed by the jury's runner.
//!
//! A wrong answer or too much memory fails it. A missed time target is only marked, being noisy.

use anyhow::{ensure, Context, Result};
use jury::{problems, Problem, Run, Runner, Task};
use std::path::PathBuf;
use std::time::Duration;
use testkit::{builds, limits};

const ROUNDS: usize = 1001;
const MEMORY_LIMIT_MB: u64 = 64;

enum Target {
    None,
    TimesFloor(f64),
    Under(Duration),
}

struct Entrant {
    name: &'static str,
    program: PathBuf,
    target: Target,
}

fn entrant(name: &'static str, program: PathBuf, target: Target) -> Entrant {
    Entrant { name, program, target }
}

fn optimised_builds(problem: &str) -> [Entrant; 2] {
    let ratio = if problem == "acm" { 1.6 } else { 1.1 };
    let lone = builds::rustc(&builds::source(problem), &["-O"]);
    [
        // Nobody submits this one.
        entrant("Cargo build", builds::cargo(problem), Target::None),
        entrant("lone build, -O", lone, Target::TimesFloor(ratio)),
    ]
}

fn run(entrant: &Entrant, input: &str, measure_memory: bool) -> Result<Run> {
    let plain = Runner::new(vec![entrant.program.clone().into()], Duration::from_secs(60));
    let runner = Runner { memory_limit_mb: Some(MEMORY_LIMIT_MB), measure_memory, ..plain };
    let run = runner.run(input)?;
    ensure!(run.rejection.is_none(), "{}: {:?}", entrant.name, run.rejection);
    Ok(run)
}

/// The first entrant is the floor. Rounds interleave them, so that drift hits all alike.
fn race(entrants: &[Entrant], task: &dyn Task) -> Result<()> {
    let input = task.to_string();
    let mut times = vec![Vec::new(); entrants.len()];
    for round in 0..ROUNDS {
        for turn in 0..entrants.len() {
            let place = (round + turn) % entrants.len();
            times[place].push(run(&entrants[place], &input, false)?.time);
        }
    }
    times.iter_mut().for_each(|times| times.sort());
    for (place, (entrant, own)) in entrants.iter().zip(&times).enumerate() {
        let Run { output, peak_mb, .. } = run(entrant, &input, true)?;
        ensure!(place == 0 || task.check_output(&output).is_ok(), "{}: wrong", entrant.name);
        let peak = peak_mb.unwrap_or(f64::NAN);
        let median = own[ROUNDS / 2];
        let ratio = median.div_duration_f64(times[0][ROUNDS / 2]);
        let verdict = |met| if met { "meets" } else { "MISSES" };
        let target = match entrant.target {
            Target::None => String::new(),
            Target::TimesFloor(most) => format!("  {} {most} x", verdict(ratio <= most)),
            Target::Under(most) => format!("  {} {most:?}", verdict(median < most)),
        };
        println!("  {:<22}{median:>9.2?} {ratio:>6.2} x {peak:>5.1} MB{target}", entrant.name);
    }
    Ok(())
}

fn largest_case(problem: &Problem) -> Result<()> {
    let mut entrants =
        vec![entrant("empty program, -O", builds::rustc("fn main() {}", &["-O"]), Target::None)];
    entrants.extend(optimised_builds(problem.name));
    let tenth = Target::Under(problem.time_limit / 10);
    entrants.push(entrant("lone build, no flags", builds::lone(problem.name), tenth));
    if problem.name == "acm" {
        entrants.push(entrant("textbook O(L*K*M)", builds::example("textbook_acm"), Target::None));
    }
    let largest = (problem.cases)().into_iter().find(|case| case.name == "largest");
    println!("{}, the jury's case `largest`, median of {ROUNDS} runs:", problem.name);
    race(&entrants, &*largest.context("no case is named `largest`")?.task)
}

fn own_limits(problem: &Problem) -> Result<()> {
    let mut cases = Vec::from_iter(limits::heaviest(problem.name));
    if problem.name == "acm" {
        cases.extend(limits::widest_acm_tables());
    }
    for (input, expected) in cases {
        println!("{} on {}, one run:", problem.name, input.lines().next().unwrap_or(""));
        for entrant in optimised_builds(problem.name) {
            let run = run(&entrant, &input, true)?;
            ensure!(run.output == expected.as_bytes(), "{}: wrong", entrant.name);
            let (time, peak) = (run.time, run.peak_mb.unwrap_or(f64::NAN));
            println!("  {:<22}{time:>9.2?}    right {peak:>5.1} MB", entrant.name);
        }
    }
    Ok(())
}

fn main() -> Result<()> {
    // Cargo sets this. It slows every start-up, the floor's too, and so would flatter the ratios.
    std::env::remove_var("LD_LIBRARY_PATH");
    problems::ALL.iter().copied().try_for_each(largest_case)?;
    problems::ALL.iter().copied().try_for_each(own_limits)
}
