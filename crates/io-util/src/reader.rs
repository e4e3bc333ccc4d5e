//! Named, ranged reads from text, with errors that say where and why.

use std::{fmt::Display, str::FromStr};

const BOM: char = '\u{feff}';

/// Reads numbers and words, however white space spreads them over lines.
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
        self.within(name, min, max)
    }

    /// Like `number`, but it may be negative.
    pub fn signed(&mut self, name: impl Display, min: i64, max: i64) -> Result<i64, String> {
        self.within(name, min, max)
    }

    /// Reads all up to the next white space.
    pub fn word(&mut self, name: impl Display) -> Result<&'a str, String> {
        let word = self.next_word();
        if word.is_empty() || is_garbled(word) {
            return Err(self.error(word, &format!("{name} must be a word")));
        }
        Ok(word)
    }

    /// Reads a big number. The digits are checked and counted before `T` spends time on them.
    pub fn big_number<T: FromStr>(&mut self, name: &str, max_digits: usize) -> Result<T, String> {
        let word = self.next_word();
        let digits = word.strip_prefix('+').unwrap_or(word);
        let significant = digits.trim_start_matches('0');
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        if is_number && significant.len() <= max_digits {
            // Zero has no significant digits, so one leading zero is put back.
            if let Ok(number) = format!("0{significant}").parse() {
                return Ok(number);
            }
        }
        let rule = format!("{name} must be a whole number from 0, of up to {max_digits} digits");
        Err(self.error(word, &rule))
    }

    /// Fails if anything is left to read.
    pub fn finish(&mut self) -> Result<(), String> {
        match self.next_word() {
            "" => Ok(()),
            word => Err(self.error(word, "expected the end of the input")),
        }
    }

    fn within<T>(&mut self, name: impl Display, min: T, max: T) -> Result<T, String>
    where
        T: FromStr + PartialOrd + Display,
    {
        let word = self.next_word();
        if let Ok(number) = word.parse() {
            if min <= number && number <= max {
                return Ok(number);
            }
        }
        Err(self.error(word, &format!("{name} must be a whole number from {min} to {max}")))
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
        let (mut line, mut column) = (1, 1);
        for c in before.replace("\r\n", "\n").chars() {
            if c == '\n' || c == '\r' {
                line += 1;
                column = 1;
            } else {
                column += 1;
            }
        }
        let found = if word.is_empty() {
            "the end of the input".to_string()
        } else if is_garbled(word) {
            format!("\"{}\" (not UTF-8 text)", excerpt(word))
        } else {
            format!("\"{}\"", excerpt(word))
        };
        format!("line {line}, column {column}: {rule}, found {found}")
    }
}

/// These two characters are what another encoding turns into when it is read as UTF-8.
fn is_garbled(word: &str) -> bool {
    word.contains('\0') || word.contains(char::REPLACEMENT_CHARACTER)
}

/// Zero-width marks may stand beside a number but not inside it, where they would split it unseen.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, BOM | '\u{200b}' | '\u{2060}')
}

/// Makes text fit for a message: escaped to ASCII, and only its two ends if it is long.
pub fn excerpt(text: &str) -> String {
    let length = text.chars().count();
    if length <= 20 {
        return text.escape_default().to_string();
    }
    let start: String = text.chars().take(8).collect();
    let end: String = text.chars().skip(length - 8).collect();
    format!("{}...{} ({length} characters)", start.escape_default(), end.escape_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first error that reading digits, one to a word, runs into.
    fn first_error(text: &str) -> String {
        let mut reader = Reader::new(text);
        (0..99).find_map(|_| reader.number("x", 1, 9).err()).unwrap()
    }

    #[test]
    fn range_includes_both_ends() {
        let read = |text| Reader::new(text).number("x", 2, 5).ok();
        assert_eq!(["1", "2", "5", "6"].map(read), [None, Some(2), Some(5), None]);
    }

    #[test]
    fn signed_has_the_range_and_the_errors_of_number() {
        let read = |text| Reader::new(text).signed("x", -5, 2);
        let numbers = ["-6", "-5", "-0", "+2", "3", "-", "--1"].map(|text| read(text).ok());
        assert_eq!(numbers, [None, Some(-5), Some(0), Some(2), None, None, None]);
        let error = "line 1, column 2: x must be a whole number from -5 to 2, found \"-6\"";
        assert_eq!(read(" -6"), Err(error.to_string()));
        assert_eq!(Reader::new("-9223372036854775808").signed("x", i64::MIN, 0), Ok(i64::MIN));
    }

    #[test]
    fn word_is_any_text_but_none_or_garbled() {
        let mut reader = Reader::new("\u{feff}Yes,\r\n\u{434}\u{430}\u{a0}-1\r\n\x1a");
        let words = [reader.word("s"), reader.word("s"), reader.word("s")];
        assert_eq!(words, [Ok("Yes,"), Ok("\u{434}\u{430}"), Ok("-1")]);
        let error = "line 2, column 6: s must be a word, found the end of the input";
        assert_eq!(reader.word("s"), Err(error.to_string()));
        for text in ["a\0", "\u{fffd}a"] {
            assert!(Reader::new(text).word("s").unwrap_err().ends_with("(not UTF-8 text)"));
        }
    }

    #[test]
    fn error_gives_position_name_rule_and_finding() {
        let expected = "line 2, column 4: x must be a whole number from 1 to 9, found \"8,\"";
        assert_eq!(first_error("3 3\n02 8, 4"), expected);
        assert!(first_error("1\n\n").ends_with("found the end of the input"));
        assert!(first_error("1\0").ends_with("found \"1\\u{0}\" (not UTF-8 text)"));
    }

    #[test]
    fn positions_count_characters_and_every_kind_of_line_end() {
        for (text, position) in [
            ("\u{feff}x", "line 1, column 1:"),
            ("1\u{a0}\u{2003}x", "line 1, column 4:"),
            ("1\r\n\r\n2 x", "line 3, column 3:"),
            ("1\r2\rx", "line 3, column 1:"),
            ("1\n2\n\n\x1a", "line 2, column 2:"),
        ] {
            assert!(first_error(text).starts_with(position), "{text:?}");
        }
    }

    #[test]
    fn invisible_marks_never_split_a_number() {
        assert_eq!(Reader::new("\u{200b}12\u{2060} 3").number("x", 0, 99), Ok(12));
        for text in ["1\u{200b}2", "1\u{feff}2", "1\x1a2"] {
            assert!(Reader::new(text).number("x", 0, 99).is_err(), "{text:?}");
        }
    }

    #[test]
    fn big_number_checks_digits_before_parsing() {
        // A float would take several of the refused words, so only the reader can be refusing them.
        let read = |text| Reader::new(text).big_number::<f64>("x", 3).ok();
        assert_eq!(["999", "+0000123", "000"].map(read), [Some(999.0), Some(123.0), Some(0.0)]);
        for text in ["", "+", "++1", "0+1", "-1", "1000", "1e3", "2.5", "2_1"] {
            assert_eq!(read(text), None, "{text:?}");
        }
    }

    #[test]
    fn finish_finds_a_surplus() {
        assert_eq!(Reader::new("\u{feff} \r\n\x1a\n").finish(), Ok(()));
        let surplus = "line 1, column 2: expected the end of the input, found \"7\"";
        assert_eq!(Reader::new(" 7").finish(), Err(surplus.to_string()));
    }

    #[test]
    fn excerpt_escapes_and_abbreviates() {
        assert_eq!(excerpt("\x1b\"\u{44f}"), "\\u{1b}\\\"\\u{44f}");
        assert_eq!(excerpt("12345678901234567890"), "12345678901234567890");
        assert_eq!(excerpt("123456789012345678901"), "12345678...45678901 (21 characters)");
    }
}
