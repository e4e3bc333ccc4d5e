//! How results look.

use crate::text::escape;
use crate::{Case, Run};
use std::io::{self, Write};

const MAX_LINES_SHOWN: usize = 12;
/// Enough for the longest line of any legal test.
const MAX_LINE_SHOWN: usize = 1100;

pub fn row(out: &mut dyn Write, name: &str, run: &Run) -> io::Result<()> {
    let code = run.rejection.as_ref().map_or("AC", |rejection| rejection.verdict.code());
    let memory = run.peak_mb.map_or(String::new(), |mb| format!(" {mb:7.1} MB"));
    writeln!(out, "{name:<36} {code:<3} {:8.1} ms{memory}", run.time.as_secs_f64() * 1000.0)
}

/// Shows a failed run in full, and nothing of an accepted one.
pub fn failure(out: &mut dyn Write, case: &Case, run: &Run) -> io::Result<()> {
    let Some(rejection) = &run.rejection else { return Ok(()) };
    writeln!(out, "\nFirst failure: {}", case.name)?;
    section(out, "input", &case.task.to_string())?;
    section(out, "output", &String::from_utf8_lossy(&run.output))?;
    let stderr = String::from_utf8_lossy(&run.stderr_end);
    let lines: Vec<&str> = stderr.lines().collect();
    section(
        out,
        "end of stderr",
        &lines[lines.len().saturating_sub(MAX_LINES_SHOWN)..].join("\n"),
    )?;
    writeln!(out, "{rejection}\n")
}

fn section(out: &mut dyn Write, title: &str, text: &str) -> io::Result<()> {
    writeln!(out, "{title}:{}", if text.is_empty() { " (empty)" } else { "" })?;
    let mut lines = text.lines();
    for line in lines.by_ref().take(MAX_LINES_SHOWN) {
        writeln!(out, "    {}", escape(line, MAX_LINE_SHOWN))?;
    }
    lines.next().map_or(Ok(()), |_| writeln!(out, "    ..."))
}
