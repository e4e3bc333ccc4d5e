//! `run-sample FOLDER PROGRAM IN OUT [PROBLEM]` runs PROGRAM on one sample, in scratch FOLDER.
//! Given a PROBLEM, the program may use its files instead of stdin and stdout.
//!
//! Exit 0: the output matches. Exit 1: it differs, stdout shows where, and FOLDER holds `input`,
//! `stdout`, and the two sides, `expected` and `actual`. Exit 2: no output, and stdout says why.

mod diff;
mod program;

use diff::{first_difference, normalize};
use program::{Program, Result, Stopped};
use run_sample::text::saved_text;
use std::path::{Path, PathBuf};
use std::{env, fs, process};

/// Text pasted from a web page may bring no-break spaces.
fn read_saved(path: &Path) -> Result<String> {
    let name = path.display();
    let bytes = fs::read(path).map_err(|error| format!("cannot read {name}: {error}"))?;
    let text = saved_text(&bytes).ok_or(format!("{name} is not UTF-8 text; save it as UTF-8"))?;
    Ok(normalize(&text.replace('\u{a0}', " ")))
}

/// The normalised answer of a program whose run on stdin, `on_stdin`, did not give the expected one.
fn try_files(program: &Program, input: &str, on_stdin: Result<String>) -> Result<String> {
    // With the input in both places, a crash shows its true cause whichever the program reads.
    if program.run(input, Some(input))?.file.is_none() {
        return on_stdin.map_err(|_| "it reads an input file, but writes no output.txt".into());
    }
    let answer = program.run("", Some(input)).ok().and_then(|output| output.file);
    Ok(normalize(&answer.ok_or("it writes an output file, but reads stdin instead of input.txt")?))
}

fn output_matches(arguments: &[PathBuf]) -> Result<bool> {
    let (scratch, path, input, expected, problem) = match arguments {
        [scratch, path, input, expected] => (scratch, path, input, expected, None),
        [scratch, path, input, expected, name] => (scratch, path, input, expected, name.to_str()),
        _ => return Err("usage: run-sample FOLDER PROGRAM IN OUT [PROBLEM]".into()),
    };
    let (input, saved) = (read_saved(input)?, read_saved(expected)?);
    let input = input.trim_start_matches('\n');
    // Blank first lines in the .out count only against an output that has some too.
    let expected_of = |actual: &str| match actual.starts_with('\n') {
        true => saved.as_str(),
        false => saved.trim_start_matches('\n'),
    };

    let program = Program { path, scratch, problem };
    let actual = match program.run(input, None).map(|output| normalize(&output.stdout)) {
        Ok(actual) if actual == expected_of(&actual) => actual,
        Err(error) if error.is::<Stopped>() => return Err(error),
        other if problem.is_some() => try_files(&program, input, other)?,
        other => other?,
    };
    for (name, text) in [("input", input), ("expected", &saved), ("actual", &actual)] {
        fs::write(scratch.join(name), text)?;
    }
    let expected = expected_of(&actual);
    if actual != expected {
        println!("{}", first_difference(expected, &actual));
    }
    Ok(actual == expected)
}

fn main() {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    process::exit(match output_matches(&arguments) {
        Ok(true) => 0,
        Ok(false) => 1,
        Err(error) => {
            println!("{}", error.to_string().trim_end());
            2
        }
    })
}
