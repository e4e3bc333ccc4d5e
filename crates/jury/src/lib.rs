//! Checkers, validators, test sets and a runner for the contest problems.
//!
//! Nothing here uses the solutions or `io-util`, so the jury cannot share their bugs.

mod anchor;
pub mod checker;
mod command;
mod group;
mod hint;
mod memory;
mod overuse;
mod problem;
pub mod problems;
pub mod random;
mod report;
mod runner;
mod save;
mod session;
mod shrink;
mod signals;
mod text;
mod verdict;

pub use num_bigint::BigUint;
pub use problem::{Case, Problem, Task};
pub use report::complain;
pub use run_sample::text::escape;
pub use runner::{Run, Runner};
pub use save::export;
pub use session::{stress, test};
pub use signals::{interrupt, interrupted, watch_signals};
pub use text::{read_file, read_some, shown_path};
pub use verdict::{Rejection, Verdict};
