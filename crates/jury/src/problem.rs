//! What each problem's module provides, and the checks built on that.

use crate::random::Dice;
use crate::text::{parse_answer, Words, MAX_BYTES, MAX_MIB};
use crate::Rejection;
use anyhow::{ensure, Context, Result};
use run_sample::text::{escape, saved_text};
use std::fmt::Display;
use std::time::Duration;

const NOT_TEXT: &str = "it is not ASCII or UTF-8 text";

/// One input. It displays as the exact text of a legal test.
pub trait Task: Display {
    /// Accepts every right answer and no other.
    fn check(&self, answer: &[u64]) -> Result<(), Rejection>;

    /// One right answer, by the jury's own means. Reports show it, and `export` needs it.
    fn answer(&self) -> Option<Vec<u64>> {
        None
    }

    /// Fails if the input breaks a promise of the statement that ranges do not cover.
    fn check_guarantees(&self) -> Result<()> {
        Ok(())
    }

    /// The judge's limit, which only draws a warning. It is no field of `Problem`, so that a module
    /// written for an earlier release still compiles.
    fn memory_limit_mb(&self) -> Option<u64> {
        None
    }

    /// Checks what a running program wrote, as strictly as a judge does.
    fn check_output(&self, output: &[u8]) -> Result<(), Rejection> {
        self.check(&parse_answer(output)?)
    }
}

pub struct Case {
    pub name: String,
    pub task: Box<dyn Task>,
}

impl Case {
    pub fn new(name: impl Into<String>, task: impl Task + 'static) -> Case {
        Case { name: name.into(), task: Box::new(task) }
    }
}

pub struct Problem {
    pub name: &'static str,
    pub time_limit: Duration,
    pub(crate) read: fn(&mut Words) -> Result<Box<dyn Task>>,
    /// The test set: published examples first, and the benchmark's input under the name `largest`.
    pub cases: fn() -> Vec<Case>,
    pub random: fn(&mut Dice) -> Box<dyn Task>,
}

impl Problem {
    /// Reads an input that keeps the statement's limits and guarantees, however it was saved.
    pub fn parse(&self, input: &[u8]) -> Result<Box<dyn Task>> {
        ensure!(input.len() as u64 <= MAX_BYTES, "it is over {MAX_MIB} MiB");
        let text = saved_text(input).context(NOT_TEXT)?;
        let mut words = Words::new(&text);
        let task = (self.read)(&mut words)?;
        words.end()?;
        task.check_guarantees()?;
        Ok(task)
    }

    /// Like `parse`, but every byte must be as a judge would have it.
    pub fn validate(&self, input: &[u8]) -> Result<()> {
        let exact = self.parse(input)?.to_string();
        let found = std::str::from_utf8(input).ok().context(NOT_TEXT)?;
        let same = exact.chars().zip(found.chars()).take_while(|(a, b)| a == b).count();
        let next = |text: &str| match text[same..].chars().next() {
            Some(c) => format!("\"{}\"", escape(&c.to_string(), 1)),
            None => "the end of the file".to_string(),
        };
        let line = exact[..same].split('\n').count();
        let column = same - exact[..same].rfind('\n').map_or(0, |newline| newline + 1) + 1;
        let (wanted, got) = (next(&exact), next(found));
        ensure!(exact == found, "line {line}, column {column}: expected {wanted}, found {got}");
        Ok(())
    }
}
