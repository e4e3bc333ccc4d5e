//! The jury's command line. Exit codes are testlib's.

mod repeat;

use anyhow::{ensure, Context, Result};
use clap::{value_parser, Args, Parser};
use jury::checker::{self, Outcome};
use jury::{complain, problems, read_file, read_some, shown_path, Problem, Runner};
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

/// Checks answers, validates tests, and judges any program. It is not a sandbox.
#[derive(Parser)]
#[command(version)]
enum Action {
    /// Check one answer. Exit: 0 accepted, 1 wrong, 2 malformed, 3 bad input or jury fault
    Check {
        #[arg(value_parser = problem)]
        problem: &'static Problem,
        input: PathBuf,
        output: PathBuf,
        /// A reference answer. It never changes the verdict; a wrong one draws a warning
        answer: Option<PathBuf>,
        /// A file that gets the message too
        report: Option<PathBuf>,
        /// Write REPORT as testlib's XML
        #[arg(value_name = "-appes", allow_hyphen_values = true, value_parser = ["-appes", "-APPES"], hide_possible_values = true)]
        appes: Option<String>,
    },
    /// Tell whether a file is a legal test. Exit: 0 legal, 3 not
    Validate {
        #[arg(value_parser = problem)]
        problem: &'static Problem,
        /// [default: stdin]
        file: Option<PathBuf>,
    },
    /// Write the test set, with answers, as NN-name.in and NN-name.out. Exit: 0 written, 3 not
    Export {
        #[arg(value_parser = problem)]
        problem: &'static Problem,
        folder: PathBuf,
    },
    /// Run a program on the test set. Exit: 0 all accepted, 1 not, 3 jury fault
    Test(Entry),
    /// Run a program on random cases, smallest first, and shrink the first failure. Exit: as for test
    Stress {
        /// The same seed and number of cases give the same cases
        #[arg(long, value_name = "S", default_value_t = 1)]
        seed: u64,
        /// How many cases to run
        #[arg(long, value_name = "N", default_value_t = 500, value_parser = value_parser!(u32).range(1..))]
        cases: u32,
        #[command(flatten)]
        entry: Entry,
    },
}

#[derive(Args)]
struct Entry {
    #[arg(value_parser = problem)]
    problem: &'static Problem,
    /// Wall time per test [default: the problem's]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Peak memory in use per test [default: only a warning above the problem's limit]
    #[arg(long, value_name = "MB", value_parser = value_parser!(u64).range(1..))]
    memory_limit: Option<u64>,
    /// Feed the test through input.txt and output.txt, or PROBLEM.in and .out, in a scratch folder
    #[arg(long)]
    files: bool,
    /// The program to judge, and its arguments
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

impl Entry {
    fn runner(&self) -> Runner {
        let time_limit = self.time_limit.unwrap_or(self.problem.time_limit);
        let plain = Runner::new(self.command.clone(), time_limit);
        Runner { memory_limit_mb: self.memory_limit, files: self.files, ..plain }
    }
}

fn problem(name: &str) -> Result<&'static Problem, String> {
    let names: Vec<&str> = problems::ALL.iter().map(|problem| problem.name).collect();
    let found = problems::ALL.iter().copied().find(|problem| problem.name == name);
    found.ok_or_else(|| format!("choose one of {}", names.join(", ")))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected seconds above 0, such as 1.5")
}

fn perform(action: Action) -> Result<Outcome> {
    let out = &mut io::stdout();
    let accepted = match action {
        Action::Check { problem, input, output, answer, report, appes } => {
            let files = checker::Files { input, output, answer, report };
            return checker::run(problem, &files, appes.is_some());
        }
        Action::Validate { problem, file } => {
            let (name, test) = match file {
                Some(file) => (shown_path(&file), read_file(&file)?),
                None => ("stdin".to_string(), read_some(io::stdin()).context("cannot read stdin")?),
            };
            problem.validate(&test).with_context(|| format!("{name} is not a legal test"))?;
            writeln!(out, "a legal {} test", problem.name)?;
            true
        }
        Action::Export { problem, folder } => {
            let count = jury::export(problem, &folder)?;
            writeln!(out, "{}: {count} tests in {}", problem.name, shown_path(&folder))?;
            true
        }
        Action::Test(entry) => {
            jury::watch_signals()?;
            jury::test(entry.problem, &entry.runner(), out)?
        }
        Action::Stress { seed, cases, entry } => {
            jury::watch_signals()?;
            let accepted = jury::stress(entry.problem, &entry.runner(), seed, cases, out)?;
            if !accepted {
                writeln!(out, "To repeat: {}", repeat::own_command_line()?)?;
            }
            accepted
        }
    };
    // Ctrl-C may have cut short the search for a smaller input, or the run behind a hint.
    ensure!(!jury::interrupted(), "interrupted");
    Ok(if accepted { Outcome::Accepted } else { Outcome::Wrong })
}

fn main() -> ExitCode {
    let outcome = match Action::try_parse() {
        Ok(action) => perform(action).unwrap_or_else(|error| {
            complain(&format!("jury: {error:#}"));
            Outcome::Fault
        }),
        // Clap would exit with 2, which reads as malformed output.
        Err(usage) if usage.use_stderr() => {
            complain(&usage.to_string());
            Outcome::Fault
        }
        Err(help) => help.print().map_or(Outcome::Fault, |()| Outcome::Accepted),
    };
    ExitCode::from(outcome as u8)
}
