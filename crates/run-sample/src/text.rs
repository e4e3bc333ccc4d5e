//! Reading text as people save it, and showing it safely.

pub const LINES_AT_EACH_END: usize = 12;
/// Enough for the longest line of any legal test.
const MAX_LINE_SHOWN: usize = 1100;
const MAX_ABRIDGED_LINE: usize = 300;

/// The text of a file, less a byte-order mark, and Ctrl-Z and spaces at its end; `None` if no text.
pub fn saved_text(bytes: &[u8]) -> Option<String> {
    #[cfg(feature = "workspace")]
    let text = encoding_rs::UTF_8.decode(bytes).0;
    #[cfg(not(feature = "workspace"))]
    let text = String::from_utf8_lossy(bytes);
    // These two characters are what another encoding turns into when it is read as UTF-8.
    if text.contains(&['\0', char::REPLACEMENT_CHARACTER][..]) {
        return None;
    }
    let text = text.trim_start_matches('\u{feff}');
    Some(text.trim_end_matches(&['\x1a', ' ', '\t', '\r', '\n'][..]).to_string())
}

/// Escapes what a terminal would hide or obey, and keeps at most `limit` characters, from both ends.
pub fn escape(text: &str, limit: usize) -> String {
    let show = |c: char| match c {
        '\\' | '\'' | '"' => c.to_string(),
        // Rust would escape the vowel signs of some scripts.
        _ if c.is_alphabetic() => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    let length = text.chars().count();
    if length <= limit {
        return text.chars().map(show).collect();
    }
    let head: String = text.chars().take(limit / 2).map(show).collect();
    let tail: String = text.chars().skip(length - limit / 2).map(show).collect();
    format!("{head}...{tail} ({length} characters)")
}

/// The first and last lines, escaped. Java names the cause of a crash first, and Python last.
pub fn both_ends(text: &str) -> Vec<String> {
    let show = |line: &str| escape(line, MAX_ABRIDGED_LINE);
    let mut lines = text.lines();
    let mut shown: Vec<String> = lines.by_ref().take(LINES_AT_EACH_END).map(show).collect();
    let last: Vec<&str> = lines.by_ref().rev().take(LINES_AT_EACH_END).collect();
    match lines.count() {
        0 => {}
        cut => shown.push(format!("... ({cut} more)")),
    }
    shown.extend(last.into_iter().rev().map(show));
    shown
}

/// The start of a text, escaped.
pub fn first_lines(text: &str) -> Vec<String> {
    let mut lines = text.lines().map(|line| escape(line, MAX_LINE_SHOWN));
    let mut shown: Vec<String> = lines.by_ref().take(LINES_AT_EACH_END).collect();
    shown.extend(lines.next().map(|_| "...".to_string()));
    shown
}

/// A part of a report: the lines, indented under their title.
pub fn section(title: &str, lines: &[String]) -> String {
    let heading = format!("{title}:{}\n", if lines.is_empty() { " (empty)" } else { "" });
    lines.iter().fold(heading, |text, line| text + "    " + line + "\n")
}
