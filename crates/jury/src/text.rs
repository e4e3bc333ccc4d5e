//! Reading tests and answers, and showing them safely.

use crate::{Rejection, Verdict};
use anyhow::{ensure, Context, Result};
use run_sample::text::escape;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::{FromStr, SplitWhitespace};

/// More than this is a flood, whether in a test, an answer or stderr.
pub const MAX_MIB: u64 = 16;
pub const MAX_BYTES: u64 = MAX_MIB << 20;
/// All the white space that testlib knows.
const JUDGE_SPACES: [char; 4] = [' ', '\t', '\r', '\n'];
/// Text pasted from a web page may have these beside a number.
const ZERO_WIDTH_MARKS: [char; 3] = ['\u{feff}', '\u{200b}', '\u{2060}'];
const MAX_WORD_SHOWN: usize = 40;
const MAX_PATH_SHOWN: usize = 200;

/// Reads just enough to tell whether `source` is a flood.
pub fn read_some(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read_file(path: &Path) -> Result<Vec<u8>> {
    let failure = || format!("cannot read {}", shown_path(path));
    File::open(path).and_then(read_some).with_context(failure)
}

/// Numbers as a judge expects them.
pub fn answer_line(numbers: &[u64]) -> String {
    numbers.iter().map(u64::to_string).collect::<Vec<_>>().join(" ") + "\n"
}

pub fn shown_path(path: &Path) -> String {
    escape(&path.to_string_lossy(), MAX_PATH_SHOWN)
}

pub fn brief(value: impl Display) -> String {
    escape(&value.to_string(), MAX_WORD_SHOWN)
}

/// Digits without a sign or a leading zero, as testlib wants them.
fn is_plain_number(word: &str) -> bool {
    word == "0" || (!word.starts_with('0') && word.bytes().all(|b| b.is_ascii_digit()))
}

/// The words of a test, to be read by name and range.
pub struct Words<'a>(SplitWhitespace<'a>);

impl<'a> Words<'a> {
    pub fn new(text: &'a str) -> Self {
        Words(text.split_whitespace())
    }

    fn next(&mut self) -> Option<&'a str> {
        self.0
            .by_ref()
            .map(|word| word.trim_matches(ZERO_WIDTH_MARKS))
            .find(|word| !word.is_empty())
    }

    pub fn within(&mut self, name: &str, range: RangeInclusive<u64>) -> Result<u64> {
        let value = self.number(name, 19)?;
        let (min, max) = (range.start(), range.end());
        ensure!(range.contains(&value), "{name} must be from {min} to {max}, found {value}");
        Ok(value)
    }

    pub fn number<T: FromStr>(&mut self, name: &str, max_digits: usize) -> Result<T> {
        let word = self.next().with_context(|| format!("{name} is missing"))?;
        ensure!(is_plain_number(word), "{name} must be a plain number, found \"{}\"", brief(word));
        let value = (word.len() <= max_digits).then(|| word.parse().ok()).flatten();
        value.with_context(|| format!("{name} is too large: {}", brief(word)))
    }

    pub fn end(mut self) -> Result<()> {
        let surplus = self.next().unwrap_or("");
        ensure!(surplus.is_empty(), "expected the end, found \"{}\"", brief(surplus));
        Ok(())
    }
}

/// The numbers in a program's output, however a judge's white space spreads them.
pub fn parse_answer(output: &[u8]) -> Result<Vec<u64>, Rejection> {
    let malformed = |reason: String| Verdict::Malformed.because(reason);
    if output.len() as u64 > MAX_BYTES {
        return Err(malformed(format!("The output is over {MAX_MIB} MiB.")));
    }
    let text = std::str::from_utf8(output)
        .map_err(|_| malformed("The output is not ASCII or UTF-8 text.".into()))?;
    let number = |(word, place): (&str, usize)| {
        let digits = word.strip_prefix('-').filter(|d| !matches!(*d, "" | "0")).unwrap_or(word);
        if !is_plain_number(digits) {
            let reason = format!("Word {place} is \"{}\", not a plain number.", brief(word));
            return Err(malformed(reason));
        }
        word.parse().map_err(|_| {
            let flaw = if digits == word { "far too large" } else { "negative" };
            Verdict::WrongAnswer.because(format!("Number {place} is {}: {flaw}.", brief(word)))
        })
    };
    text.split(JUDGE_SPACES).filter(|word| !word.is_empty()).zip(1..).map(number).collect()
}
