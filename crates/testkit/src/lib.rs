//! What the tests of several crates share.

pub mod brute;
pub mod builds;
pub mod limits;
pub mod noise;
pub mod processes;
pub mod samples;
pub mod saved;
