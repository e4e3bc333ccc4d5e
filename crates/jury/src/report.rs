//! How results look.

use crate::text::{answer_line, escape};
use crate::{Run, Runner, Task, Verdict};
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
pub fn failure(title: &str, task: &dyn Task, run: &Run, runner: &Runner) -> String {
    let Some(rejection) = &run.rejection else { return String::new() };
    let stderr = String::from_utf8_lossy(&run.stderr_end);
    let lines: Vec<&str> = stderr.lines().collect();
    let mut text = format!("\n{title}\n");
    text += &section("input", &task.to_string());
    text += &section("output", &String::from_utf8_lossy(&run.output));
    text +=
        &section("end of stderr", &lines[lines.len().saturating_sub(MAX_LINES_SHOWN)..].join("\n"));
    text += &format!("{rejection}\n");
    if let Some(answer) = task.answer() {
        text += &section("one right answer", &answer_line(&answer));
    }
    if run.output.trim_ascii().is_empty() && !runner.files {
        text += "It printed nothing. If it uses files such as input.txt, add --files.\n";
    }
    text + "\n"
}

fn section(title: &str, text: &str) -> String {
    let mut shown = format!("{title}:{}\n", if text.is_empty() { " (empty)" } else { "" });
    let mut lines = text.lines();
    for line in lines.by_ref().take(MAX_LINES_SHOWN) {
        shown += &format!("    {}\n", escape(line, MAX_LINE_SHOWN));
    }
    shown + lines.next().map_or("", |_| "    ...\n")
}

/// Writes to stderr, escaped and cut short.
pub fn complain(message: &str) {
    for line in message.lines().take(30) {
        let _ = writeln!(io::stderr(), "{}", escape(line, 400));
    }
}
