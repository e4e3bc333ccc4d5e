//! `test` and `stress` on programs that behave, and on ones that do not.
#![cfg(target_os = "linux")]

mod files;
mod memory;
mod signals;
mod stress;

use std::os::unix::fs::PermissionsExt;
use std::{fs, process::Command};
use tempfile::TempDir;
use testkit::builds;

/// The jury in `folder`, on a shell script that can call our solution as `napkins`.
fn jury(folder: &TempDir, arguments: &str, script: &str) -> Command {
    let script = format!("napkins() {{ \"$NAPKINS\"; }}\n{script}");
    fs::write(folder.path().join("my program.sh"), script).unwrap();
    let mut jury = Command::new(env!("CARGO_BIN_EXE_jury"));
    jury.args(arguments.split(' ')).args(["--", "sh", "my program.sh"]).current_dir(folder);
    jury.env("NAPKINS", builds::cargo("napkins")).env("TMPDIR", folder.path());
    jury
}

/// The jury's exit code and stdout.
fn judge(folder: &TempDir, arguments: &str, script: &str) -> (i32, String) {
    let output = jury(folder, arguments, script).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

/// The text of the file that `report` says `what` is saved as.
fn saved(folder: &TempDir, report: &str, what: &str) -> String {
    let name = report.lines().find_map(|line| line.strip_prefix(&format!("{what} is saved as ")));
    fs::read_to_string(folder.path().join(name.expect(report))).unwrap()
}

fn assert_report(arguments: &str, script: &str, code: i32, parts: &[&str]) {
    let (found, report) = judge(&TempDir::new().unwrap(), arguments, script);
    assert!(found == code && parts.iter().all(|part| report.contains(part)), "{found} {report}");
    assert!(report.len() < 20_000);
}

#[test]
fn test_runs_every_case_and_details_the_first_failure() {
    let arguments = "test napkins --time-limit 60";
    assert_report(arguments, "napkins", 0, &[" AC ", " MB\n", "napkins: 53 of 53 accepted"]);
    let detail = "First failure: published-2\ninput:\n    3 7 1 2\noutput:\n    1 2 2\n\
        end of stderr:\n    \\u{1b}hm\nWA: The pieces add up to 5, not L = 7.\n\
        one right answer:\n    0\n";
    assert_report(arguments, r"echo 1 2 2; printf '\033hm' >&2", 1, &[detail, "1 of 53"]);

    let folder = TempDir::new().unwrap();
    let (_, report) = judge(&folder, arguments, "echo 1 2 2");
    assert_eq!(saved(&folder, &report, "The input"), "3 7 1 2\n");
    assert!(!report.contains("--files"), "{report}");
}

#[test]
fn misbehaviour_gets_its_verdict() {
    for (options, script, verdict) in [
        ("60", "napkins; exit 7", "RE: It ended with exit status: 7."),
        ("60", "kill -KILL $$", "RE: It ended with signal: 9"),
        ("0.2", "sleep 600", "TLE: It ran for over 200ms."),
        ("60", r"napkins | sed 's/$/\xc2\xa0/'", "not a plain number"),
        ("60", "cat input.txt", "add --files"),
        ("60", "yes", "PE: It wrote over 16 MiB."),
        ("60", "yes >&2", "PE: It wrote over 16 MiB."),
        ("60 --files", "yes >output.txt", "PE: It wrote over 16 MiB."),
        ("60 --files", "echo 0", "PE: It did not write output.txt."),
        ("60 --files", "mkfifo output.txt", "PE: It did not write output.txt."),
    ] {
        assert_report(&format!("stress napkins --time-limit {options}"), script, 1, &[verdict]);
    }
}

#[test]
fn the_program_is_found_as_a_shell_finds_it() {
    let folder = TempDir::new().unwrap();
    for (name, text) in [("napkins", "#!/bin/sh\necho 7"), ("crlf", "#!/bin/sh\r\necho 0\r\n")] {
        let path = folder.path().join(name);
        fs::write(&path, text).unwrap();
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }
    for (arguments, code, part) in [
        ("--files -- napkins", 1, "output:\n    7\n"),
        ("-- ./crlf", 3, "its #! line ends in CRLF"),
    ] {
        let mut jury = Command::new(env!("CARGO_BIN_EXE_jury"));
        jury.args(["test", "napkins"]).args(arguments.split(' '));
        let output = jury.current_dir(&folder).env("PATH", ".").output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(output.status.code() == Some(code) && said.contains(part), "{said}");
    }
}
