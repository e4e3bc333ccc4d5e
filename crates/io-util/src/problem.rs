//! What a solution declares, and the way from input text to the answer line.

use crate::reader::Reader;
use crate::streams::FilePair;

/// A problem whose input parses into a `T`.
pub struct Problem<T> {
    /// The program's name, which opens every message.
    pub name: &'static str,
    /// Files to try, in order, when stdin is blank.
    pub files: &'static [FilePair],
    /// The text of `--help`. Its first line gives the input format, and is also the typing hint.
    pub help: fn() -> String,
    pub parse: fn(&mut Reader) -> Result<T, String>,
    pub solve: fn(T) -> Result<Vec<u64>, String>,
}

/// Joins numbers with single spaces, and ends the line.
pub fn answer_line(numbers: &[u64]) -> String {
    let mut line: String = numbers.iter().map(|number| number.to_string() + " ").collect();
    line.pop();
    line + "\n"
}

#[cfg(test)]
mod tests {
    #[test]
    fn answer_line_has_single_spaces_and_one_newline() {
        assert_eq!(super::answer_line(&[0]), "0\n");
        assert_eq!(super::answer_line(&[9, 60, 1]), "9 60 1\n");
    }
}
