//! Whether a program is held to stdin and stdout, or to its files.
//!
//! Stdout alone cannot tell, since a program that uses files may print debug lines there.

use crate::program::{Program, Run};
use std::io;

/// The run that the verdict rests on. Its `file`, if it has one, is the answer; else its stdout.
pub fn deciding_run(program: &Program, input: &str) -> io::Result<Run> {
    let mut on_stdin = program.run(input, None)?;
    let ended_well = on_stdin.failure.is_none();
    let has_printed = ended_well && !on_stdin.stdout.trim().is_empty();
    let wrote_only_a_file = on_stdin.file.take().is_some() && ended_well && !has_printed;
    let is_held_to_stdin = on_stdin.has_read_stdin && !wrote_only_a_file;
    if program.problem.is_none() || on_stdin.was_stopped || is_held_to_stdin {
        return Ok(on_stdin);
    }

    // With the input in both places, a crash shows its true cause whichever the program reads.
    let with_both = program.run(input, Some(input))?;
    if ended_well && with_both.file.is_none() && with_both.stdout == on_stdin.stdout {
        return Ok(with_both);
    }
    // Opening /dev/stdin does not move our handle. It shows in what an empty stdin changes.
    if has_printed && program.run("", None)?.stdout != on_stdin.stdout {
        return Ok(on_stdin);
    }
    with_files_alone(program, input, with_both)
}

fn with_files_alone(program: &Program, input: &str, with_both: Run) -> io::Result<Run> {
    if with_both.failure.is_some() {
        return Ok(with_both);
    }
    let mismatch = if with_both.file.is_none() {
        "it reads an input file, but writes no output.txt"
    } else {
        let run = program.run("", Some(input))?;
        if run.was_stopped || (run.failure.is_none() && run.file.is_some()) {
            return Ok(run);
        }
        "it writes an output file, but reads stdin instead of input.txt"
    };
    Ok(Run { failure: Some(mismatch.to_string()), ..with_both })
}
