//! The jury's own command line, quoted so that it can be pasted where it was typed.

use anyhow::Result;
use regex_lite::Regex;
use std::env;

pub fn own_command_line() -> Result<String> {
    // scripts/judge.sh gives the line of make when the program is a build that it will delete.
    if let Ok(line) = env::var("JURY_REPEAT_LINE") {
        return Ok(line);
    }
    let words: Vec<String> = env::args_os().map(|word| word.to_string_lossy().into()).collect();
    // Git Bash sets MSYSTEM.
    if cfg!(windows) && env::var_os("MSYSTEM").is_none() {
        return Ok(windows_line(&words));
    }
    Ok(shlex::try_join(words.iter().map(String::as_str))?)
}

/// For cmd. PowerShell reads it alike, unless a word holds a quote, `%`, `$` or a backtick.
fn windows_line(words: &[String]) -> String {
    // PowerShell takes a line that opens with a quote for a string, so the drive stays outside.
    let (drive, program) = words[0].split_at(words[0].find('\\').map_or(0, |place| place + 1));
    let program = if program.is_empty() { String::new() } else { windows_word(program) };
    words[1..]
        .iter()
        .fold(drive.to_string() + &program, |line, word| line + " " + &windows_word(word))
}

fn windows_word(word: &str) -> String {
    if !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || r"\/.:_-+".contains(c)) {
        return word.to_string();
    }
    // Backslashes count only before a quote. cmd expands %NAME% anywhere, but knows no %"NAME"%.
    let before_quote = Regex::new(r#"(\\+)("|%|$)"#).expect("the pattern is constant");
    let inside = before_quote.replace_all(word, "$1$1$2").replace('"', r#""""#);
    format!(r#""{}""#, inside.replace('%', r#""%""#))
}

#[cfg(test)]
mod tests {
    #[test]
    fn windows_gets_its_own_quotes() {
        let line = |words: &[&str]| {
            super::windows_line(&Vec::from_iter(words.iter().map(|w| w.to_string())))
        };
        assert_eq!(line(&[r"bin\jury.exe", "--", r".\моя.exe"]), r"bin\jury.exe -- .\моя.exe");
        assert_eq!(
            line(&[r"C:\My Tools\jury.exe", "a&b", "", r"my dir\", r#"\"hi""#, "%OS%"]),
            r#"C:\"My Tools\jury.exe" "a&b" "" "my dir\\" "\\""hi""" ""%"OS"%"""#
        );
    }
}
