//! Makes a command line mean in a scratch folder what it means where the user typed it.

use regex_lite::{Captures, Regex};
use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};
use std::process::Command;

/// A word of `sh`, after what makes it the target of a redirection or the name of a command.
const SHELL_WORD: &str = r#"(?x)
    (?: (?<redirection> \d*>[>|&]?\s*) | (?<start> (?:^|[|&;(\n])\s*) )?
    (?<word> (?: [^\s|&;<>()'"\\] | \\. | '[^']*' | "[^"]*" )+ )"#;

/// `judge_files` are the scratch folder's own, whatever the working folder holds.
pub fn for_scratch_folder(words: &[OsString], judge_files: &[&str]) -> Command {
    let program = &words[0];
    let anchored = |word: &OsStr| anchor(word, judge_files).map_or(word.into(), OsString::from);
    let mut command =
        Command::new(if is_bare(program) { program.clone() } else { anchored(program) });
    let is_shell =
        Path::new(program).file_stem().is_some_and(|name| name == "sh" || name == "bash");
    for (previous, word) in words.iter().zip(&words[1..]) {
        match word.to_str() {
            Some(line) if is_shell && previous == "-c" => {
                command.arg(anchor_line(line, judge_files))
            }
            _ => command.arg(anchored(word)),
        };
    }
    command
}

/// A bare program name is for PATH to find.
fn is_bare(program: impl AsRef<Path>) -> bool {
    program.as_ref().components().count() == 1
}

/// The absolute form of a word that names a path here.
fn anchor(word: impl AsRef<Path>, judge_files: &[&str]) -> Option<PathBuf> {
    let path = word.as_ref();
    let name = path.strip_prefix(".").unwrap_or(path).as_os_str();
    let is_judges = judge_files.iter().any(|file| name.eq_ignore_ascii_case(file));
    path::absolute(path).ok().filter(|_| path.exists() && !is_judges)
}

/// Output that the line redirects stays in the scratch folder, where it overwrites nothing.
fn anchor_line(line: &str, judge_files: &[&str]) -> String {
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
    words.replace_all(line, |found: &Captures| anchored(found).unwrap_or(found[0].into())).into()
}
