//! Comparing an output with a sample's.

use run_sample::text::escape;

/// How many characters are shown before the first difference, and from it on.
const CONTEXT: usize = 30;

/// Drops what the comparison ignores: line-end style and trailing white space.
pub fn normalize(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let lines: Vec<&str> = text.lines().map(|line| line.trim_end_matches([' ', '\t'])).collect();
    lines.join("\n").trim_end_matches('\n').to_string() + "\n"
}

/// Both sides of the first place where two normalised texts differ.
pub fn first_difference(expected: &str, actual: &str) -> String {
    let line = expected.lines().zip(actual.lines()).take_while(|(a, b)| a == b).count();
    let [wanted, found] = [expected, actual].map(|text| text.lines().nth(line));
    let pairs = wanted.unwrap_or("").chars().zip(found.unwrap_or("").chars());
    let column = pairs.take_while(|(a, b)| a == b).count();
    let [wanted, found] = [wanted, found].map(|text| match text {
        None => "(no such line)".to_string(),
        Some("") => "(empty line)".to_string(),
        Some(text) => around(text, column),
    });
    let [expected, actual] = [expected, actual].map(|text| match text.lines().count() {
        1 => String::new(),
        lines => format!(" ({lines} lines)"),
    });
    let place = format!("first difference at line {}, column {}", line + 1, column + 1);
    format!("--- expected{expected}\n+++ actual{actual}\n@@ {place} @@\n-{wanted}\n+{found}")
}

fn around(line: &str, column: usize) -> String {
    let start = column.saturating_sub(CONTEXT);
    let mut rest = line.chars().skip(start);
    let shown: String = rest.by_ref().take(2 * CONTEXT).collect();
    let [before, after] =
        [start > 0, rest.next().is_some()].map(|cut| if cut { "..." } else { "" });
    format!("{before}{}{after}", escape(&shown, 2 * CONTEXT))
}

#[cfg(test)]
mod tests {
    use super::first_difference;

    fn assert_ends(expected: &str, actual: &str, end: &str) {
        let shown = first_difference(expected, actual);
        assert!(shown.ends_with(end), "{shown}");
    }

    #[test]
    fn a_late_difference_is_shown_with_its_surroundings() {
        let (before, after) = ("a".repeat(1800), "z".repeat(99));
        let side = |digit| format!("...{}{digit}{}...", &before[..30], &after[..29]);
        let end = format!("line 1, column 1801 @@\n-{}\n+{}", side(1), side(2));
        assert_ends(&format!("{before}1{after}\n"), &format!("{before}2{after}\n"), &end);
    }

    #[test]
    fn many_lines_show_both_sides_of_the_first() {
        let whole = "--- expected (60 lines)\n+++ actual (61 lines)\n\
            @@ first difference at line 2, column 1 @@\n-1\n+2";
        assert_eq!(first_difference(&"1\n".repeat(60), &format!("1\n{}", "2\n".repeat(60))), whole);
        assert_ends("1\n2\n", "1\n", "line 2, column 1 @@\n-2\n+(no such line)");
        assert_ends("1\n", "\n", "\n-1\n+(empty line)");
        assert_ends("1\n", "1 2\n", "column 2 @@\n-1\n+1 2");
    }

    #[test]
    fn letters_stay_and_control_characters_are_escaped() {
        assert_ends(
            "да 是 कुछ\n",
            "да\x1b\u{202e}\t1\n",
            "3 @@\n-да 是 कुछ\n+да\\u{1b}\\u{202e}\\t1",
        );
    }
}
