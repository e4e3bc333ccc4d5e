//! The ways in which a program can fail a test.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    WrongAnswer,
    Malformed,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
}

/// A verdict, with a reason that a pupil can act on.
#[derive(Clone, Debug, PartialEq)]
pub struct Rejection {
    pub verdict: Verdict,
    pub reason: String,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Verdict::WrongAnswer => "WA",
            Verdict::Malformed => "PE",
            Verdict::RuntimeError => "RE",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
        }
    }

    pub fn because(self, reason: impl Into<String>) -> Rejection {
        Rejection { verdict: self, reason: reason.into() }
    }
}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.verdict.code(), self.reason)
    }
}

pub(crate) fn wrong(reason: String) -> Result<(), Rejection> {
    Err(Verdict::WrongAnswer.because(reason))
}

pub(crate) fn expect_count(answer: &[u64], name: &str, count: u64) -> Result<(), Rejection> {
    if answer.len() as u64 == count {
        return Ok(());
    }
    let reason = format!("Expected {name} = {count} numbers, found {}.", answer.len());
    Err(Verdict::Malformed.because(reason))
}
