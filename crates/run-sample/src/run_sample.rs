//! `run-sample FOLDER PROGRAM IN OUT [PROBLEM]` runs PROGRAM on one sample, in scratch FOLDER.
//! Given a PROBLEM, the program may use its files instead of stdin and stdout.
//!
//! Exit 0: the output matches. Exit 1: it differs, stdout shows where, and FOLDER holds `input`,
//! `stdout`, and the two sides, `expected` and `actual`. Exit 2: no output, and stdout says why.
//! `samples.sh` looks for "it answered through files" and "stopped after" at the start of stdout.

mod diff;
mod program;
mod streams;

use diff::{first_difference, normalize};
use program::{Program, Run};
use run_sample::text::{both_ends, first_lines, saved_text, section};
use std::path::{Path, PathBuf};
use std::{env, error::Error, fs, process};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Text pasted from a web page may bring no-break spaces.
fn read_saved(path: &Path) -> Result<String> {
    let name = path.display();
    let bytes = fs::read(path).map_err(|error| format!("cannot read {name}: {error}"))?;
    let text = saved_text(&bytes).ok_or(format!("{name} is not UTF-8 text; save it as UTF-8"))?;
    Ok(normalize(&text.replace('\u{a0}', " ")))
}

/// What went in, and all that came out.
fn transcript(input: &str, run: &Run) -> String {
    let parts = [
        ("input", first_lines(input)),
        ("output file", first_lines(run.file.as_deref().unwrap_or(""))),
        ("stdout", first_lines(&run.stdout)),
        ("stderr", both_ends(run.stderr.trim())),
    ];
    let shown = parts.iter().filter(|(_, lines)| !lines.is_empty());
    shown.map(|(title, lines)| section(title, lines)).collect()
}

fn output_matches(arguments: &[PathBuf]) -> Result<bool> {
    let (scratch, path, input, expected, problem) = match arguments {
        [scratch, path, input, expected] => (scratch, path, input, expected, None),
        [scratch, path, input, expected, name] => (scratch, path, input, expected, name.to_str()),
        _ => return Err("usage: run-sample FOLDER PROGRAM IN OUT [PROBLEM]".into()),
    };
    let (input, saved) = (read_saved(input)?, read_saved(expected)?);
    let input = input.trim_start_matches('\n');

    let run = streams::deciding_run(&Program { path, scratch, problem }, input)?;
    if let Some(failure) = &run.failure {
        return Err(format!("{failure}\n{}", transcript(input, &run)).into());
    }
    if run.file.is_some() {
        println!("it answered through files");
    }
    let actual = normalize(run.file.as_ref().unwrap_or(&run.stdout));
    for (name, text) in [("input", input), ("expected", &saved), ("actual", &actual)] {
        fs::write(scratch.join(name), text)?;
    }
    // Blank first lines in the .out count only against an output that has some too.
    let expected = if actual.starts_with('\n') { &saved } else { saved.trim_start_matches('\n') };
    if actual == expected {
        return Ok(true);
    }
    if actual == "\n" {
        let place = if run.file.is_some() { " to its output file" } else { "" };
        let details = section("expected", &first_lines(expected)) + &transcript(input, &run);
        return Err(format!("printed nothing{place}\n{details}").into());
    }
    print!("{}\n{}", first_difference(expected, &actual), transcript(input, &run));
    Ok(false)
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
