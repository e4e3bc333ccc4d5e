//! The make targets, run as their users do.
#![cfg(unix)]

mod check;
mod checkout;
mod editing;
mod embed;
mod judge;
mod own_code;
mod samples;

use checkout::Checkout;

const MAIN: &str = "crates/napkins/src/main.rs";
const READER: &str = "crates/io-util/src/reader.rs";
const CHECK: &str = "make check P=napkins";
