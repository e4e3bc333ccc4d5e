//! The entry point of the Cargo build: arguments, help and the terminal.

use crate::problem::{Answer, Problem};
use crate::reader::{excerpt, Reader};
use crate::streams::{find_input, read_capped, report, write_output};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::{env, process};

const MAX_SHOWN_PATH_BYTES: usize = 64;
const END_OF_TYPING: &str = if cfg!(windows) { "Enter, Ctrl-Z, Enter" } else { "Enter, Ctrl-D" };

enum Request {
    Help,
    Version,
    Answer(Option<PathBuf>),
}

/// Does what the command line asks. Exits with 1 on bad input or a failed write, 2 on bad usage.
pub fn run<T>(problem: &Problem<T, impl Answer>) {
    let name = problem.name;
    let request = parse_arguments(env::args_os().skip(1)).unwrap_or_else(|error| {
        report(name, &format!("{error}; try {name} --help"));
        process::exit(2)
    });
    let outcome = match request {
        Request::Help => write_output(&help(problem), None),
        Request::Version => write_output(&format!("{name} {}\n", env!("CARGO_PKG_VERSION")), None),
        Request::Answer(Some(path)) => answer_path(problem, &path),
        Request::Answer(None) => answer_as_judged(problem),
    };
    if let Err(error) = outcome {
        report(name, &error);
        process::exit(1);
    }
}

fn parse_arguments(arguments: impl Iterator<Item = OsString>) -> Result<Request, String> {
    let mut path = None;
    let mut flags_ended = false;
    for argument in arguments {
        let text = argument.to_string_lossy();
        if !flags_ended && text.starts_with('-') {
            match &*text {
                "-h" | "--help" => return Ok(Request::Help),
                "-V" | "--version" => return Ok(Request::Version),
                "--" => flags_ended = true,
                flag => return Err(format!("unknown flag \"{}\"", excerpt(flag))),
            }
        } else if path.replace(PathBuf::from(&argument)).is_some() {
            return Err(format!("expected one INPUT file, found also \"{}\"", excerpt(&text)));
        }
    }
    Ok(Request::Answer(path))
}

fn help<T>(problem: &Problem<T, impl Answer>) -> String {
    let mut text = format!("Usage: {} [INPUT | --help | --version]\n\n", problem.name);
    text += "Reads the file INPUT, or else stdin, and prints the answer.\n";
    for (input, output) in problem.files {
        text += &format!("If there is no input yet and {input} is here, answers it in {output}.\n");
    }
    text + "\n" + &(problem.help)() + "\n"
}

fn answer_path<T>(problem: &Problem<T, impl Answer>, path: &Path) -> Result<(), String> {
    let name = shown_path(path);
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| read_capped(file, &mut bytes))
        .map_err(|error| format!("cannot read {name}: {error}"))?;
    write_output(&answer_text(problem, &decode(&bytes), Some(&name))?, None)
}

fn answer_as_judged<T>(problem: &Problem<T, impl Answer>) -> Result<(), String> {
    let (text, files) = if !io::stdin().is_terminal() {
        find_input(io::stdin(), problem.files, decode)?
    } else if let found @ (_, Some(_)) = find_input(io::empty(), problem.files, decode)? {
        found
    } else {
        let help = (problem.help)();
        let format = help.lines().next().unwrap_or("").trim_start_matches("Input:").trim();
        report(problem.name, &format!("type {format}; then press {END_OF_TYPING}"));
        find_input(io::stdin(), &[], decode)?
    };
    write_output(&answer_text(problem, &text, files.map(|(input, _)| input))?, files)?;
    if let Some((input, output)) = files {
        report(problem.name, &format!("read {input}, wrote {output}"));
    }
    Ok(())
}

fn answer_text<T>(
    problem: &Problem<T, impl Answer>,
    text: &str,
    file: Option<&str>,
) -> Result<String, String> {
    let mut reader = Reader::new(text);
    let task = (problem.parse)(&mut reader).and_then(|task| reader.finish().map(|()| task));
    match (task.and_then(problem.solve), file) {
        (Ok(answer), _) => Ok(answer.into_text()),
        (Err(error), Some(file)) => Err(format!("{file}: {error}")),
        (Err(error), None) => Err(error),
    }
}

/// UTF-8, unless a byte-order mark says UTF-16, which is what `>` writes in Windows PowerShell.
fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// Keeps the end of a long path, where the file's name is, and its letters in any alphabet.
fn shown_path(path: &Path) -> String {
    let mut shown = String::new();
    for c in path.to_string_lossy().chars().rev() {
        let plain = matches!(c, '\\' | '\'' | '"');
        let escaped = if plain { c.to_string() } else { c.escape_debug().to_string() };
        if shown.len() + escaped.len() > MAX_SHOWN_PATH_BYTES {
            return format!("...{shown}");
        }
        shown.insert_str(0, &escaped);
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn half_a_character_is_marked_not_dropped() {
        assert_eq!(decode(b"\xff\xfe4\x002"), "4\u{fffd}");
        assert_eq!(decode(b"\xff\xfe\x00\xd84\x00"), "\u{fffd}4");
    }

    #[test]
    fn paths_stay_readable_escaped_and_short() {
        let shown = |path: &str| shown_path(Path::new(path));
        assert_eq!(shown("C:\\тесты\\a\n.txt"), "C:\\тесты\\a\\n.txt");
        assert_eq!(shown(&"x".repeat(64)), "x".repeat(64));
        assert_eq!(
            shown(&format!("{}/1.in", "x".repeat(99))),
            format!("...{}/1.in", "x".repeat(59))
        );
    }
}
