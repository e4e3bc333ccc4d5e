//! How results look.

use crate::runner::Trial;
use crate::text::answer_line;
use crate::{escape, Run, Task, Verdict};
use run_sample::text::{first_lines, section, LINES_AT_EACH_END};
use std::io::{self, Write};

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
    let is_long = trial.stderr_lines.len() > LINES_AT_EACH_END;
    let part = if is_long { "start and end of stderr" } else { "end of stderr" };
    text += &section(part, &trial.stderr_lines);
    text += &format!("{rejection}\n");
    if let Some(answer) = task.answer() {
        text += &section("one right answer", &first_lines(&answer_line(&answer)));
    }
    text + hint + "\n"
}

/// Writes to stderr, escaped and cut short.
pub fn complain(message: &str) {
    for line in message.lines().take(30) {
        let _ = writeln!(io::stderr(), "{}", escape(line, 400));
    }
}
