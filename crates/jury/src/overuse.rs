//! Warns of a program that a judge would stop for its memory, when the jury sets no limit.

use crate::runner::Trial;
use crate::{complain, Runner, Task};

#[derive(Default)]
pub struct Overuse {
    /// The highest peak that was over the problem's limit, and that limit, in MB.
    worst: Option<(f64, u64)>,
}

impl Overuse {
    pub fn note(&mut self, task: &dyn Task, trial: &Trial) {
        // Rust's backtrace takes memory of its own, which it would not on a judge.
        if trial.stderr_lines.iter().any(|line| line == "stack backtrace:") {
            return;
        }
        let Some((peak, limit)) = trial.run.peak_mb.zip(task.memory_limit_mb()) else { return };
        if peak > self.worst.map_or(limit as f64, |(worst, _)| worst) {
            self.worst = Some((peak, limit));
        }
    }

    pub fn warn(&self, runner: &Runner) {
        if let (Some((peak, limit)), None) = (self.worst, runner.memory_limit_mb) {
            complain(&format!(
                "jury: warning: it used {peak:.1} MB, over the problem's limit of {limit} MB; \
                 --memory-limit {limit} makes that a verdict"
            ));
        }
    }
}
