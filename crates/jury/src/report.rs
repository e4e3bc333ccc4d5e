//! How results look.

use crate::runner::Trial;
use crate::text::answer_line;
use crate::{escape, Run, Task, Verdict};
use std::io::{self, Write};

const MAX_LINES_SHOWN: usize = 12;
/// Enough for the longest line of any legal test.
const MAX_LINE_SHOWN: usize = 1100;

pub fn row(out: &mut dyn Write, name: &str, run: &Run) -> io::Result<()> {
    let code = run.verdict().map_or("AC", Verdict::code);
    let memory = run.peak_mb.map_or(String::new(), |mb| format!(" {mb:7.1} MB"));
    writeln!(out, "{name:<36} {code:<3} {:8.1} ms{memory}", run.time.as_secs_f64() * 1000.0)
}

/// A failed run in full, and nothing of an accepted one.
pub fn failure(title: &str, task: &dyn Task, trial: &Trial, hint: &str) -> String {
    let Some(rejection) = &trial.run.rejection else { return String::new() };
    let mut text = format!("\n{title}\n");
    text += &section("input", &first_lines(&task.to_string()));
    text += &section("output", &first_lines(&String::from_utf8_lossy(&trial.run.output)));
    let is_long = trial.stderr_lines.len() > MAX_LINES_SHOWN;
    let part = if is_long { "start and end of stderr" } else { "end of stderr" };
    text += &section(part, &trial.stderr_lines);
    text += &format!("{rejection}\n");
    if let Some(answer) = task.answer() {
        text += &section("one right answer", &first_lines(&answer_line(&answer)));
    }
    text + hint + "\n"
}

fn first_lines(text: &str) -> Vec<String> {
    let mut lines = text.lines().map(|line| escape(line, MAX_LINE_SHOWN));
    let mut shown: Vec<String> = lines.by_ref().take(MAX_LINES_SHOWN).collect();
    shown.extend(lines.next().map(|_| "...".to_string()));
    shown
}

fn section(title: &str, lines: &[String]) -> String {
    let heading = format!("{title}:{}\n", if lines.is_empty() { " (empty)" } else { "" });
    lines.iter().fold(heading, |text, line| text + "    " + line + "\n")
}

/// Writes to stderr, escaped and cut short.
pub fn complain(message: &str) {
    for line in message.lines().take(30) {
        let _ = writeln!(io::stderr(), "{}", escape(line, 400));
    }
}
