//! Input and output for contest solutions: describe a [`Problem`], then hand it to [`run`].
//!
//! `reader`, `streams`, `problem` and `lone` are the core, which `make embed` copies into the tail
//! of each `main.rs`. They must compile on rustc 1.58 in every edition, and as one module.
//! `cli` is for the Cargo build alone.
//!
//! The copy is cut by awk, which does not understand Rust. It drops doc comments, and each item
//! whose line starts with `#[cfg(test)]` or `use crate::`, counting braces to find its end. So in
//! the core, and in a solution's `stand_in.rs`:
//! - keep rustfmt's layout, and those two kinds of item at the top level;
//! - reach the other files by `use crate::` alone, with no `as`, and import no name in two files;
//! - write no raw string, and no `/* */` comment that spans lines.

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
