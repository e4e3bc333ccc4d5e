//! Makes the paths in a command mean in a scratch folder what they mean in the working folder.
//!
//! For a shell line this is best effort: it knows words, not the shell's grammar.

use crate::command::is_bare;
use regex_lite::{Captures, Regex};
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::sync::LazyLock;

/// Matches one word of a shell line. In `./my >out`, `out` comes with its `redirection`, the `>`.
/// `./my` comes with a `start`, which marks the first word of a command.
static SHELL_WORD: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(?x)
        (?: (?<redirection> \d*>[>|&]?\s*) | (?<start> (?:^|[|&;(\n])\s*) )?
        (?<word> (?: \$\(pwd\) | [^\s|&;<>()'"\\] | \\. | '[^']*' | "[^"]*" )+ )"#;
    Regex::new(pattern).expect("the pattern is constant")
});

/// The ways in which a word can open with the working folder.
static HERE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"^("?)(\$PWD\b|\$\{PWD\}|\$\(pwd\)|`pwd`)"#).expect("the pattern is constant")
});

/// The arguments of `words`. `judge_files` are the scratch folder's, whatever the working one holds.
pub fn arguments(words: &[OsString], judge_files: &[String]) -> Vec<OsString> {
    let is_shell =
        Path::new(&words[0]).file_stem().is_some_and(|name| name == "sh" || name == "bash");
    let anchored = |(previous, word): (&OsString, &OsString)| match word.to_str() {
        Some(line) if is_shell && previous == "-c" => anchor_line(line, judge_files).into(),
        _ => anchor(word, judge_files).map_or(word.clone(), OsString::from),
    };
    words.iter().zip(&words[1..]).map(anchored).collect()
}

/// The absolute form of a word that names a path here.
fn anchor(word: impl AsRef<Path>, judge_files: &[String]) -> Option<PathBuf> {
    let path = word.as_ref();
    let name = path.strip_prefix(".").unwrap_or(path).as_os_str();
    let is_judges = judge_files.iter().any(|file| name.eq_ignore_ascii_case(file));
    path::absolute(path).ok().filter(|_| path.exists() && !is_judges)
}

/// What the word says once its quotes are gone, with `.` for the working folder.
fn meaning(found: &Captures) -> Option<String> {
    shlex::split(&HERE.replace(&found["word"], "$1."))?.pop()
}

/// A name that the line redirects output to is the scratch folder's, wherever it stands.
fn anchor_line(line: &str, judge_files: &[String]) -> String {
    let is_written = |found: &Captures| {
        let is_stream = found["word"].bytes().all(|byte| byte.is_ascii_digit());
        found.name("redirection").is_some_and(|sign| !(sign.as_str().contains('&') && is_stream))
    };
    let real_file = |word: &str| Path::new(word).canonicalize().ok();
    let targets = SHELL_WORD.captures_iter(line).filter(is_written);
    let written: Vec<PathBuf> = targets.filter_map(|found| real_file(&meaning(&found)?)).collect();
    let anchored = |found: &Captures| {
        let word = meaning(found)?;
        let start = found.name("start").map(|start| start.as_str());
        let is_command = start.is_some() && is_bare(&word);
        if found.name("redirection").is_some() || is_command || written.contains(&real_file(&word)?)
        {
            return None;
        }
        let path = anchor(word, judge_files)?;
        Some(format!("{}{}", start.unwrap_or(""), shlex::try_quote(path.to_str()?).ok()?))
    };
    // After `cd FOLDER`, a path means one in that folder. A count of 0 stands for all words.
    let cd = SHELL_WORD.captures_iter(line).position(|found| &found["word"] == "cd");
    let count = cd.map_or(0, |place| place + 2);
    SHELL_WORD
        .replacen(line, count, |found: &Captures| anchored(found).unwrap_or(found[0].into()))
        .into()
}
