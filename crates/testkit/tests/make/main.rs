//! The make targets, run as their users do.
#![cfg(unix)]

mod check;
mod checkout;
mod compilers;
mod editing;
mod embed;
mod failures;
mod judge;
mod own_code;
mod plain;
mod samples;

use checkout::Checkout;

const ACM: &str = "crates/acm/src/main.rs";
const MAIN: &str = "crates/napkins/src/main.rs";
const READER: &str = "crates/io-util/src/reader.rs";
const CHECK: &str = "make check P=napkins";
const JUDGE: &str = "make judge P=napkins OPTS='--time-limit 60'";
