//! Input and output for contest solutions: describe a [`Problem`], then hand it to [`run`].
//!
//! `reader`, `streams`, `problem` and `lone` are the core, which `make embed` copies into the tail
//! of each `main.rs`. They must compile on rustc 1.58 in every edition, and as one module.
//! `cli` is for the Cargo build alone.

#[clippy::msrv = "1.70"]
mod cli;
pub mod lone;
mod problem;
mod reader;
mod streams;

pub use cli::run;
pub use problem::{Answer, Problem};
pub use reader::{excerpt, Reader};
pub use streams::FilePair;
