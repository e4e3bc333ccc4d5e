//! Named, ranged reads from text, with errors that say where and why.

use std::{fmt::Display, str::FromStr};

const BOM: char = '\u{feff}';

/// Reads whole numbers, however white space spreads them over lines.
pub struct Reader<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Reader<'a> {
    /// Starts after a byte-order mark, and stops before a closing Ctrl-Z.
    pub fn new(text: &'a str) -> Self {
        let text = text.trim_start_matches(BOM).trim_end_matches(|c| is_blank(c) || c == '\x1a');
        Reader { text, rest: text }
    }

    /// Reads a number from `min` to `max`. `name` is what the statement calls it.
    pub fn number(&mut self, name: impl Display, min: u64, max: u64) -> Result<u64, String> {
        let word = self.next_word();
        let rule = || format!("{name} must be a whole number from {min} to {max}");
        let number = word.parse().ok().filter(|number| (min..=max).contains(number));
        number.ok_or_else(|| self.error(word, &rule()))
    }

    /// Reads a big number. The digits are checked and counted before `T` spends time on them.
    pub fn big_number<T: FromStr>(&mut self, name: &str, max_digits: usize) -> Result<T, String> {
        let word = self.next_word();
        let rule = format!("{name} must be a whole number from 0, of up to {max_digits} digits");
        let digits = word.strip_prefix('+').unwrap_or(word).trim_start_matches('0');
        let fits = digits.len() <= max_digits && digits.bytes().all(|b| b.is_ascii_digit());
        let number = (fits && !matches!(word, "" | "+")).then(|| format!("0{digits}").parse().ok());
        number.flatten().ok_or_else(|| self.error(word, &rule))
    }

    /// Fails if anything is left to read.
    pub fn finish(&mut self) -> Result<(), String> {
        let word = self.next_word();
        word.is_empty().then(|| ()).ok_or_else(|| self.error(word, "expected the end of the input"))
    }

    fn next_word(&mut self) -> &'a str {
        let rest = self.rest.trim_start_matches(is_blank);
        let word = rest.split(char::is_whitespace).next().unwrap_or("").trim_end_matches(is_blank);
        self.rest = &rest[word.len()..];
        word
    }

    /// `word` is the one just read.
    fn error(&self, word: &str, rule: &str) -> String {
        let before = &self.text[..self.text.len() - self.rest.len() - word.len()];
        let line = before.replace("\r\n", "\n").split(&['\r', '\n'][..]).count();
        let column = before.chars().rev().take_while(|&c| c != '\r' && c != '\n').count() + 1;
        let quoted = format!("\"{}\"", excerpt(word));
        let found = if word.is_empty() { "the end of the input" } else { &quoted };
        let hint = if word.contains(&['\0', '\u{fffd}'][..]) { " (not UTF-8 text)" } else { "" };
        format!("line {line}, column {column}: {rule}, found {found}{hint}")
    }
}

/// Zero-width marks may stand beside a number but not inside it, where they would split it unseen.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, BOM | '\u{200b}' | '\u{2060}')
}

/// Makes text fit for a message: escaped to ASCII, and only its two ends if it is long.
pub fn excerpt(text: &str) -> String {
    let length = text.chars().count();
    let part = |skip, take| text.chars().skip(skip).take(take).collect::<String>();
    let ends = || format!("{}...{} ({length} characters)", part(0, 8), part(length - 8, 8));
    let shown = if length <= 20 { text.to_string() } else { ends() };
    shown.escape_default().to_string()
}
