//! `test` and `stress` on programs that behave, and on ones that do not.
#![cfg(target_os = "linux")]

use std::process::Command;
use std::time::Duration;
use std::{fs, thread};
use tempfile::TempDir;
use testkit::builds;

/// Runs the jury in `folder` on a shell script, and returns its exit code and stdout.
/// The script can call our solution as `napkins`.
fn judge(folder: &TempDir, arguments: &str, script: &str) -> (i32, String) {
    let script = format!("napkins() {{ \"$NAPKINS\"; }}\n{script}");
    fs::write(folder.path().join("my program.sh"), script).unwrap();
    let mut jury = Command::new(env!("CARGO_BIN_EXE_jury"));
    jury.args(arguments.split(' ')).args(["--", "sh", "my program.sh"]).current_dir(folder);
    let output = jury.env("NAPKINS", builds::cargo("napkins")).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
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
        end of stderr:\n    \\u{1b}hm\nWA: The pieces add up to 5, not L = 7.\n";
    assert_report(arguments, r"echo 1 2 2; printf '\033hm' >&2", 1, &[detail, "1 of 53"]);
}

#[test]
fn misbehaviour_gets_its_verdict() {
    for (options, script, verdict) in [
        ("60", "napkins; exit 7", "RE: It ended with exit status: 7."),
        ("60", "kill -KILL $$", "RE: It ended with signal: 9"),
        ("0.2", "sleep 600", "TLE: It ran for over 200ms."),
        ("60", "yes", "PE: It wrote over 16 MiB."),
        ("60", "yes >&2", "PE: It wrote over 16 MiB."),
        ("60 --files", "yes >output.txt", "PE: It wrote over 16 MiB."),
        ("60 --files", "echo 0", "PE: It did not write output.txt."),
        ("60 --files", "mkfifo output.txt", "PE: It did not write output.txt."),
        (
            "60 --memory-limit 16",
            "dd if=/dev/zero of=/dev/null bs=40M count=1",
            "MLE: It used over",
        ),
    ] {
        assert_report(&format!("stress napkins --time-limit {options}"), script, 1, &[verdict]);
    }
}

#[test]
fn files_mode_closes_stdin_and_keeps_relative_paths() {
    let arguments = "test napkins --files --time-limit 60 --memory-limit 64";
    assert_report(arguments, "! read -r line && napkins", 0, &["53 of 53"]);
}

#[test]
fn children_are_killed_however_the_run_ends() {
    for (limit, ending, code) in [(60, "exit", 1), (1, "wait", 1), (60, "kill -INT $PPID; wait", 3)]
    {
        let folder = TempDir::new().unwrap();
        let script = format!("sleep 600 & echo $! >child; {ending}");
        assert_eq!(judge(&folder, &format!("stress acm --time-limit {limit}"), &script).0, code);
        let child = fs::read_to_string(folder.path().join("child")).unwrap();
        // A zombie has an empty command line.
        let alive =
            || fs::read(format!("/proc/{}/cmdline", child.trim())).is_ok_and(|c| !c.is_empty());
        let died = (0..3000).any(|_| {
            thread::sleep(Duration::from_millis(10));
            !alive()
        });
        assert!(died, "{ending}");
    }
}

#[test]
fn stress_ends_by_itself() {
    let arguments = "stress napkins --cases 30 --time-limit 60";
    assert_report(arguments, "napkins", 0, &["30 random cases accepted (seed 1)"]);
}

#[test]
fn stress_saves_a_repeatable_failure_and_overwrites_nothing() {
    let folder = TempDir::new().unwrap();
    let saved = || {
        let (code, report) = judge(&folder, "stress napkins --seed 9 --time-limit 60", "echo 0");
        assert_eq!(code, 1);
        assert!(report.ends_with(" --seed 9 --time-limit 60 -- sh 'my program.sh'\n"), "{report}");
        let name = report.lines().find_map(|line| line.strip_prefix("The input is saved as "));
        folder.path().join(name.unwrap())
    };
    let first = saved();
    let input = fs::read(&first).unwrap();
    assert!(jury::problems::napkins::PROBLEM.parse(&input).unwrap().check(&[0]).is_err());
    assert_eq!(saved(), first);
    fs::write(&first, "my notes").unwrap();
    assert_eq!(fs::read(saved()).unwrap(), input);
    assert_eq!(fs::read(first).unwrap(), b"my notes");
}
