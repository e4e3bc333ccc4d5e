//! What a solution declares, and how its answer is printed.

use crate::reader::Reader;
use crate::streams::FilePair;

/// A problem whose input parses into a `T`, and whose answer is an `A`.
pub struct Problem<T, A = Vec<u64>> {
    /// The program's name, which opens every message.
    pub name: &'static str,
    /// Files to try, in order, when stdin is blank.
    pub files: &'static [FilePair],
    /// The text of `--help`. Its first line gives the input format, and is also the typing hint.
    pub help: fn() -> String,
    pub parse: fn(&mut Reader) -> Result<T, String>,
    pub solve: fn(T) -> Result<A, String>,
}

/// What `solve` may return: numbers for one line, or any text.
pub trait Answer {
    /// The whole output, with its last line end.
    fn into_text(self) -> String;
}

impl Answer for Vec<u64> {
    fn into_text(self) -> String {
        let mut line: String = self.iter().map(|number| number.to_string() + " ").collect();
        line.pop();
        line + "\n"
    }
}

impl Answer for String {
    fn into_text(mut self) -> String {
        if !self.ends_with('\n') {
            self.push('\n');
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::Answer;

    #[test]
    fn numbers_get_single_spaces_and_one_line_end() {
        assert_eq!(vec![0].into_text(), "0\n");
        assert_eq!(vec![9, 60, 1].into_text(), "9 60 1\n");
    }

    #[test]
    fn text_gets_a_last_line_end_only_if_it_lacks_one() {
        let texts = ["YES", "YES\n", "2\n-1 a", "a\n\n", ""].map(|t| t.to_string().into_text());
        assert_eq!(texts, ["YES\n", "YES\n", "2\n-1 a\n", "a\n\n", "\n"]);
    }
}
