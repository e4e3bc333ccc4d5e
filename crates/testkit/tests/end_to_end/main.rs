//! The built programs, used as their users do.

mod answers;
mod arguments;
mod bad_input;
mod files;
#[cfg(target_os = "linux")]
mod streams;
#[cfg(target_os = "linux")]
mod terminal;

use assert_cmd::{assert::Assert, Command};
use std::{path::Path, time::Duration};

/// Problem, input and answer of each first published example.
const EXAMPLES: [(&str, &str, &str); 3] = [
    ("acm", "3 10 4\n213\n", "9 6 1\n"),
    ("napkins", "3 5 1 2\n", "1 2 2\n"),
    ("dinner", "3 3\n12 8 4\n", "3 4 1\n"),
];

/// Long enough that only a hang can reach it.
const PATIENCE: Duration = Duration::from_secs(300);

fn command(program: &Path) -> Command {
    let mut command = Command::new(program);
    command.timeout(PATIENCE);
    command
}

fn feed(program: &Path, input: impl Into<Vec<u8>>) -> Assert {
    command(program).write_stdin(input).assert()
}

fn assert_one_line(stderr: &[u8], part: &str) {
    let text = String::from_utf8_lossy(stderr);
    let line = text.strip_suffix('\n').unwrap_or("\n");
    assert!(text.len() < 400 && !line.contains(char::is_control), "{text:?}");
    assert!(line.contains(part), "{text:?} lacks {part:?}");
}

fn assert_refused(run: Assert, cause: &str) {
    assert_one_line(&run.code(1).stdout("").get_output().stderr, cause);
}
