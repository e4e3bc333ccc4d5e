//! Checkers, validators, test sets and a runner for the contest problems.
//!
//! Nothing here solves a problem or uses `io-util`, so the jury cannot share the solutions' bugs.

mod command;
mod group;
mod problem;
pub mod problems;
pub mod random;
mod report;
mod runner;
mod session;
mod text;
mod verdict;

pub use num_bigint::BigUint;
pub use problem::{Case, Problem, Task};
pub use runner::{interrupt, Run, Runner};
pub use session::{stress, test};
pub use text::{escape, read_file, shown_path};
pub use verdict::{Rejection, Verdict};
