//! The make targets, run as their users do. Each test works on a copy, in a path with a space.
#![cfg(unix)]

mod check;
mod editing;
mod embed;
mod judge;
mod samples;

use assert_cmd::Command;
use std::{fs, path::PathBuf, time::Duration};
use tempfile::TempDir;
use testkit::builds;

const MAIN: &str = "crates/napkins/src/main.rs";
const READER: &str = "crates/io-util/src/reader.rs";
const CHECK: &str = "make check P=napkins";

struct Checkout(TempDir);

impl Checkout {
    fn new() -> Checkout {
        let folder = TempDir::with_prefix("a checkout ").unwrap();
        let parts = "Cargo.toml Cargo.lock Makefile README.md crates docs samples scripts";
        let mut copy = Command::new("cp");
        copy.arg("-R").args(parts.split(' ')).arg(folder.path()).current_dir(builds::root());
        copy.assert().success();
        Checkout(folder)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    fn edit(&self, name: &str, old: &str, new: &str) {
        let text = self.read(name);
        assert!(text.contains(old), "{name} lacks {old}");
        self.write(name, text.replace(old, new));
    }

    /// Runs `script`, and returns all that it said.
    fn expect(&self, script: &str, success: bool, parts: &[&str]) -> String {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("exec 2>&1; {script}")]).current_dir(&self.0);
        for name in ["MAKEFLAGS", "MAKELEVEL", "P", "CMD", "OPTS", "CARGO_BUILD_TARGET"] {
            shell.env_remove(name);
        }
        // Every copy builds from nothing, and optimising would double the wait.
        shell.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0").env("CARGO_PROFILE_RELEASE_LTO", "off");
        shell.env("CARGO_TARGET_DIR", "other target").timeout(Duration::from_secs(600));
        let output = shell.output().unwrap();
        let said = String::from_utf8_lossy(&output.stdout).into_owned();
        assert_eq!(output.status.success(), success, "{script}\n{said}");
        for part in parts {
            assert!(said.contains(part), "{script} lacks {part:?}\n{said}");
        }
        said
    }
}
