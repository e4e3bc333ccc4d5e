//! The jury's command line. Exit codes are testlib's.

use anyhow::{Context, Result};
use clap::{value_parser, Args, Parser};
use jury::{escape, problems, read_file, shown_path, Problem, Runner, Verdict};
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

const ACCEPTED: u8 = 0;
const WRONG: u8 = 1;
const MALFORMED: u8 = 2;
const FAULT: u8 = 3;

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
    },
    /// Tell whether a file is a legal test. Exit: 0 legal, 3 not
    Validate {
        #[arg(value_parser = problem)]
        problem: &'static Problem,
        file: PathBuf,
    },
    /// Run a program on the test set. Exit: 0 all accepted, 1 not, 3 jury fault
    Test(Entry),
    /// Run a program on random cases, smallest first, until one fails. Exit: as for test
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
    /// Peak resident memory per test [default: no limit]
    #[arg(long, value_name = "MB", value_parser = value_parser!(u64).range(1..))]
    memory_limit: Option<u64>,
    /// Feed the test through input.txt and output.txt in a scratch folder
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

fn perform(action: Action) -> Result<u8> {
    let out = &mut io::stdout();
    let accepted = match action {
        Action::Check { problem, input, output, answer } => {
            return check(problem, &input, &output, answer.as_deref());
        }
        Action::Validate { problem, file } => {
            problem.validate(&read_file(&file)?).with_context(|| illegal(&file))?;
            writeln!(out, "a legal {} test", problem.name)?;
            true
        }
        Action::Test(entry) => {
            ctrlc::set_handler(jury::interrupt)?;
            jury::test(entry.problem, &entry.runner(), out)?
        }
        Action::Stress { seed, cases, entry } => {
            ctrlc::set_handler(jury::interrupt)?;
            let accepted = jury::stress(entry.problem, &entry.runner(), seed, cases, out)?;
            if !accepted {
                writeln!(out, "To repeat: {}", own_command_line()?)?;
            }
            accepted
        }
    };
    Ok(if accepted { ACCEPTED } else { WRONG })
}

fn check(problem: &Problem, input: &Path, output: &Path, answer: Option<&Path>) -> Result<u8> {
    let task = problem.parse(&read_file(input)?).with_context(|| illegal(input))?;
    let outcome = task.check_output(&read_file(output)?);
    match answer.map(|path| read_file(path).map(|answer| task.check_output(&answer))) {
        Some(Err(error)) => complain(&format!("jury: warning: {error:#}")),
        Some(Ok(Err(flaw))) => complain(&format!("jury: warning: ANSWER itself gets {flaw}")),
        _ => {}
    }
    let (code, line) = match outcome {
        Ok(()) => (ACCEPTED, "AC".to_string()),
        Err(flaw) if flaw.verdict == Verdict::Malformed => (MALFORMED, flaw.to_string()),
        Err(flaw) => (WRONG, flaw.to_string()),
    };
    writeln!(io::stdout(), "{line}")?;
    Ok(code)
}

fn illegal(path: &Path) -> String {
    format!("{} is not a legal test", shown_path(path))
}

fn own_command_line() -> Result<String> {
    let words: Vec<String> = std::env::args_os().map(|w| w.to_string_lossy().into()).collect();
    Ok(shlex::try_join(words.iter().map(String::as_str))?)
}

fn complain(message: &str) {
    for line in message.lines().take(30) {
        let _ = writeln!(io::stderr(), "{}", escape(line, 400));
    }
}

fn main() -> ExitCode {
    ExitCode::from(match Action::try_parse() {
        Ok(action) => perform(action).unwrap_or_else(|error| {
            complain(&format!("jury: {error:#}"));
            FAULT
        }),
        // Clap would exit with 2, which reads as malformed output.
        Err(usage) if usage.use_stderr() => {
            complain(&usage.to_string());
            FAULT
        }
        Err(help) => help.print().map_or(FAULT, |()| ACCEPTED),
    })
}
