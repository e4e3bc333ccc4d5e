//! Makes a command line mean to the jury what it means where the user typed it.

use anyhow::{anyhow, bail, Error, Result};
use regex_lite::{Captures, Regex};
use std::ffi::{OsStr, OsString};
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};
use which::which;

/// A word of `sh`, after what makes it the target of a redirection or the name of a command.
const SHELL_WORD: &str = r#"(?x)
    (?: (?<redirection> \d*>[>|&]?\s*) | (?<start> (?:^|[|&;(\n])\s*) )?
    (?<word> (?: [^\s|&;<>()'"\\] | \\. | '[^']*' | "[^"]*" )+ )"#;

/// Finds the program as the user's shell would. Rust's own search starts beside the jury on
/// Windows, where our solutions are, and never looks in the working folder.
pub fn find_program(word: &OsStr) -> Result<PathBuf> {
    let in_working_folder = || which(Path::new(".").join(word));
    let found =
        if cfg!(windows) { in_working_folder().or_else(|_| which(word)) } else { which(word) };
    match found {
        Ok(program) => Ok(path::absolute(program)?),
        Err(_) if is_bare(word) => bail!("there is no such program on PATH"),
        // Starting it will tell what is wrong with it.
        Err(_) => Ok(path::absolute(word)?),
    }
}

/// Why `program` did not start. The system says "not found" of a script's interpreter too.
pub fn explain(error: io::Error, program: &OsStr) -> Error {
    if error.kind() == ErrorKind::NotFound && Path::new(program).exists() {
        return anyhow!("its #! line ends in CRLF, or names a missing interpreter");
    }
    error.into()
}

/// The arguments of `words`, for use in a scratch folder. `judge_files` are that folder's own,
/// whatever the working folder holds.
pub fn anchored_arguments(words: &[OsString], judge_files: &[String]) -> Vec<OsString> {
    let is_shell =
        Path::new(&words[0]).file_stem().is_some_and(|name| name == "sh" || name == "bash");
    let anchored = |(previous, word): (&OsString, &OsString)| match word.to_str() {
        Some(line) if is_shell && previous == "-c" => anchor_line(line, judge_files).into(),
        _ => anchor(word, judge_files).map_or(word.clone(), OsString::from),
    };
    words.iter().zip(&words[1..]).map(anchored).collect()
}

/// A bare program name is for PATH to find.
fn is_bare(program: impl AsRef<Path>) -> bool {
    program.as_ref().components().count() == 1
}

/// The absolute form of a word that names a path here.
fn anchor(word: impl AsRef<Path>, judge_files: &[String]) -> Option<PathBuf> {
    let path = word.as_ref();
    let name = path.strip_prefix(".").unwrap_or(path).as_os_str();
    let is_judges = judge_files.iter().any(|file| name.eq_ignore_ascii_case(file));
    path::absolute(path).ok().filter(|_| path.exists() && !is_judges)
}

/// Output that the line redirects stays in the scratch folder, where it overwrites nothing.
fn anchor_line(line: &str, judge_files: &[String]) -> String {
    let anchored = |found: &Captures| {
        let word = shlex::split(&found["word"])?.pop()?;
        let start = found.name("start").map(|start| start.as_str());
        if found.name("redirection").is_some() || (start.is_some() && is_bare(&word)) {
            return None;
        }
        let path = anchor(word, judge_files)?;
        Some(format!("{}{}", start.unwrap_or(""), shlex::try_quote(path.to_str()?).ok()?))
    };
    let words = Regex::new(SHELL_WORD).expect("the pattern is constant");
    // After `cd FOLDER`, a path means one in that folder. A count of 0 stands for all words.
    let cd = words.captures_iter(line).position(|found| &found["word"] == "cd");
    let count = cd.map_or(0, |place| place + 2);
    words
        .replacen(line, count, |found: &Captures| anchored(found).unwrap_or(found[0].into()))
        .into()
}
