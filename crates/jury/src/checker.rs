//! `jury check`: a checker by testlib's conventions.

use crate::text::{read_file, shown_path, MAX_BYTES};
use crate::{complain, Problem, Rejection, Task, Verdict};
use anyhow::{Context, Result};
use regex_lite::Regex;
use run_sample::text::saved_text;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// All that `run` writes to a report: a verdict, a fault of the jury's own, or either as XML.
const REPORT: &str = r"\A(AC|(WA|PE): .*|.* is not a legal test: .*|cannot read .*|<\?xml .*<result outcome .*</result>)\s*\z";

/// The values are the exit codes.
#[derive(Clone, Copy)]
pub enum Outcome {
    Accepted = 0,
    Wrong = 1,
    Malformed = 2,
    Fault = 3,
}

pub struct Files {
    pub input: PathBuf,
    pub output: PathBuf,
    pub answer: Option<PathBuf>,
    pub report: Option<PathBuf>,
}

/// Prints the verdict, and writes it or the jury's own fault to the report.
pub fn run(problem: &Problem, files: &Files, report_in_xml: bool) -> Result<Outcome> {
    let verdict = verdict(problem, files);
    let (outcome, name, message) = match &verdict {
        Ok(None) => (Outcome::Accepted, "accepted", "AC".to_string()),
        Ok(Some(flaw)) if flaw.verdict == Verdict::Malformed => {
            (Outcome::Malformed, "presentation-error", flaw.to_string())
        }
        Ok(Some(flaw)) => (Outcome::Wrong, "wrong-answer", flaw.to_string()),
        Err(error) => (Outcome::Fault, "fail", format!("{error:#}")),
    };
    if let Some(report) = &files.report {
        let text = if report_in_xml { xml(name, &message) } else { format!("{message}\n") };
        let name = shown_path(report);
        if is_free_for_a_report(report, files) {
            fs::write(report, text).with_context(|| format!("cannot write {name}"))?;
        } else {
            complain(&format!("jury: warning: REPORT is not written: {name} holds something else"));
        }
    }
    verdict?;
    writeln!(io::stdout(), "{message}")?;
    Ok(outcome)
}

fn verdict(problem: &Problem, files: &Files) -> Result<Option<Rejection>> {
    let illegal = || format!("{} is not a legal test", shown_path(&files.input));
    let task = problem.parse(&read_file(&files.input)?).with_context(illegal)?;
    match files.answer.as_ref().map(|answer| flaw_in(answer, &*task)) {
        Some(Err(error)) => complain(&format!("jury: warning: {error:#}")),
        Some(Ok(Some(flaw))) => complain(&format!("jury: warning: ANSWER itself gets {flaw}")),
        _ => {}
    }
    // A judge calls its checker even when the program wrote nothing.
    if let Ok(false) = files.output.try_exists() {
        let reason = format!("There is no file {}.", shown_path(&files.output));
        return Ok(Some(Verdict::Malformed.because(reason)));
    }
    flaw_in(&files.output, &*task)
}

fn flaw_in(path: &Path, task: &dyn Task) -> Result<Option<Rejection>> {
    let bytes = read_file(path)?;
    // What is too long, or no text, goes in as it is, so that the rejection says why.
    let text = saved_text(&bytes).filter(|_| bytes.len() as u64 <= MAX_BYTES);
    Ok(task.check_output(&text.map_or(bytes, String::into_bytes)).err())
}

fn xml(outcome: &str, message: &str) -> String {
    let (declaration, message) =
        (r#"<?xml version="1.0" encoding="UTF-8"?>"#, quick_xml::escape::escape(message));
    format!("{declaration}<result outcome = \"{outcome}\">{message}</result>\n")
}

/// The fourth argument is not always meant as a REPORT. `jury check acm tests/*` puts a test there,
/// and ejudge the test's `.inf` file. So only a new or empty file, or an old report, is written to.
fn is_free_for_a_report(path: &Path, files: &Files) -> bool {
    let Ok(path) = path.canonicalize() else { return true };
    if !path.is_file() {
        return !path.is_dir();
    }
    let mut checked = [&files.input, &files.output].into_iter().chain(&files.answer);
    let report = Regex::new(REPORT).expect("the pattern is constant");
    !checked.any(|file| file.canonicalize().is_ok_and(|file| file == path))
        && read_file(&path)
            .is_ok_and(|old| old.is_empty() || report.is_match(&String::from_utf8_lossy(&old)))
}
