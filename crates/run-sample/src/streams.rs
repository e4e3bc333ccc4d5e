//! Whether a program is held to stdin and stdout, or to its files.

use crate::program::{Program, Run};
use std::io;

/// The run that the verdict rests on. Its `file`, if it has one, is the answer; else its stdout.
pub fn deciding_run(program: &Program, input: &str) -> io::Result<Run> {
    let on_stdin = program.run(input, None)?;
    if program.problem.is_none() || on_stdin.was_stopped || answers_on_stdin(program, &on_stdin)? {
        return Ok(Run { file: None, ..on_stdin });
    }
    // With the input in both places, a crash shows its true cause whichever the program reads.
    let with_both = program.run(input, Some(input))?;
    let ignores_files = with_both.file.is_none()
        && on_stdin.failure.is_none()
        && with_both.stdout == on_stdin.stdout;
    if with_both.failure.is_some() || ignores_files {
        return Ok(with_both);
    }
    let mismatch = if with_both.file.is_none() {
        "it reads an input file, but writes no output.txt"
    } else {
        let with_files = program.run("", Some(input))?;
        if with_files.was_stopped || (with_files.failure.is_none() && with_files.file.is_some()) {
            return Ok(with_files);
        }
        "it writes an output file, but reads stdin instead of input.txt"
    };
    Ok(Run { failure: Some(mismatch.to_string()), ..with_both })
}

/// Stdout alone cannot tell, since a program that uses files may print debug lines there.
fn answers_on_stdin(program: &Program, run: &Run) -> io::Result<bool> {
    if run.failure.is_some() {
        return Ok(run.has_read_stdin);
    }
    if run.file.is_some() && run.stdout.trim().is_empty() {
        return Ok(false);
    }
    // A program that opens /dev/stdin leaves our handle where it was.
    Ok(run.has_read_stdin || program.run("", None)?.stdout != run.stdout)
}
