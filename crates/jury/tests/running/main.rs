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

/// For a program that must both meet and miss a time limit. A slow machine gets longer ones.
fn assert_with_some_limit(holds: impl FnMut(f64) -> bool) {
    assert!([0.3, 3.0, 30.0].into_iter().any(holds));
}

#[test]
fn test_runs_every_case_and_details_the_first_failure() {
    let arguments = "test napkins --time-limit 60";
    assert_report(arguments, "napkins", 0, &[" AC ", " MB\n", "napkins: 53 of 53 accepted"]);
    let detail = "First failure: published-2\ninput:\n    3 7 1 2\noutput:\n    1 2 2\n\
        end of stderr:\n    \\u{1b}hm\nWA: The pieces add up to 5, not L = 7.\n\
        one right answer:\n    0\n";
    assert_report(arguments, r"echo 1 2 2; printf '\033hm' >&2", 1, &[detail, "napkins: 1 of 53"]);

    let folder = TempDir::new().unwrap();
    let (_, report) = judge(&folder, arguments, "echo 1 2 2");
    assert_eq!(saved(&folder, &report, "The input"), "3 7 1 2\n");
    assert!(!report.contains("--files"), "{report}");
}

#[test]
fn misbehaviour_gets_its_verdict() {
    for (options, script, verdict) in [
        ("60", "napkins; exit 7", "RE: It ended with exit status: 7."),
        ("60", "kill -KILL $$", "RE: It ended with signal: 9 "),
        ("0.2", "sleep 600", "TLE: It ran for over 200ms."),
        ("60", r"napkins | sed 's/$/\xc2\xa0/'", "not a plain number"),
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
fn a_long_stderr_is_shown_from_both_ends() {
    let lines = |range: std::ops::RangeInclusive<u32>| {
        range.map(|n| format!("    {n}\n")).collect::<String>()
    };
    let shown = format!(
        "start and end of stderr:\n{}    ... (4976 more)\n{}RE: ",
        lines(1..=12),
        lines(4989..=5000)
    );
    assert_report("test napkins --time-limit 60", "seq 5000 >&2; exit 1", 1, &[&shown]);
}

#[test]
fn the_program_is_found_as_a_shell_finds_it() {
    let folder = TempDir::new().unwrap();
    for (name, text, mode) in [
        ("napkins", "#!/bin/sh\necho 7", 0o755),
        ("script.py", "#!/bin/sh\necho 8", 0o755),
        ("crlf", "#!/bin/sh\r\necho 0\r\n", 0o755),
        ("my.cpp", "int main() {}", 0o644),
        ("on-wsl.CPP", "int main() {}", 0o755),
        ("my.py", "print(0)", 0o644),
    ] {
        let path = folder.path().join(name);
        fs::write(&path, text).unwrap();
        fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
    }
    for (path, arguments, code, part) in [
        (".", "--files -- napkins", 1, "output:\n    7\n"),
        (".", "-- ./script.py", 1, "output:\n    8\n"),
        (".", "-- ./crlf", 3, "its #! line ends in CRLF"),
        ("absent", "-- napkins", 3, "write ./napkins\n"),
        ("absent", "-- ./my.cpp", 3, "has to be compiled first"),
        ("absent", "-- my.cpp", 3, "has to be compiled first"),
        ("absent", "-- ./on-wsl.CPP", 3, "has to be compiled first"),
        ("absent", "-- my.py", 3, "put its interpreter first"),
        ("absent", "-- ./absent.cpp", 3, "No such file"),
    ] {
        let mut jury = Command::new(env!("CARGO_BIN_EXE_jury"));
        jury.args(["test", "napkins", "--time-limit", "60"]).args(arguments.split(' '));
        let output = jury.current_dir(&folder).env("PATH", path).output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(output.status.code() == Some(code) && said.contains(part), "{said}");
    }
}
