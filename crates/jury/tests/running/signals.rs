//! The jury is interrupted, suspended or hung up on.

use crate::{assert_report, assert_with_some_limit, judge, jury, saved};
use std::{fs, process::Command};
use tempfile::TempDir;

/// Whether the program got as far as starting a child. None may be left, nor a scratch folder.
fn starts_and_loses_its_child(limit: f64, ending: &str, code: i32) -> bool {
    let folder = TempDir::new().unwrap();
    let script = format!("sleep 600 & echo $! >>\"$TMPDIR/children\"; {ending}");
    assert_eq!(
        judge(&folder, &format!("stress acm --files --time-limit {limit}"), &script).0,
        code
    );
    let children = fs::read_to_string(folder.path().join("children")).unwrap_or_default();
    assert!(testkit::processes::all_end(&children), "{ending}");
    let mut left = fs::read_dir(&folder).unwrap();
    assert!(!left.any(|entry| entry.unwrap().path().is_dir()), "{ending}");
    !children.is_empty()
}

#[test]
fn children_are_killed_however_the_run_ends() {
    assert!(starts_and_loses_its_child(60.0, "exit", 1));
    assert_with_some_limit(|limit| starts_and_loses_its_child(limit, "wait", 1));
    for name in ["INT", "QUIT", "TERM"] {
        assert!(starts_and_loses_its_child(60.0, &format!("kill -{name} $PPID; wait"), 3));
    }
}

#[test]
fn a_run_during_which_the_jury_slept_is_repeated() {
    assert_with_some_limit(|limit| {
        // It is the second case, since the first would be repeated in any event.
        let nap = format!("kill -STOP $PPID; sleep {limit} 0.2; kill -CONT $PPID");
        let script = format!("echo >>runs; [ $(wc -l <runs) != 2 ] || {{ {nap}; }}; napkins");
        let arguments = format!("stress napkins --cases 2 --time-limit {limit}");
        judge(&TempDir::new().unwrap(), &arguments, &script).0 == 0
    });
}

#[test]
fn ctrl_c_in_a_test_keeps_the_report_of_a_failure() {
    let script = "read n rest; [ \"$n\" != 1 ] || { kill -INT $PPID; sleep 600; }; echo 1 2 2";
    let parts = ["First failure: published-2\n", "The input is saved as napkins-published-2.in\n"];
    assert_report("test napkins --time-limit 60", script, 3, &parts);
}

#[test]
fn a_hang_up_ends_the_jury_unless_it_is_under_nohup() {
    for (launcher, code) in [("env --default-signal=HUP", 3), ("nohup", 0)] {
        let folder = TempDir::new().unwrap();
        let arguments = "stress napkins --cases 3 --time-limit 60";
        let plain = jury(&folder, arguments, "kill -HUP $PPID; napkins");
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("exec {launcher} \"$@\""), "sh"]).current_dir(&folder);
        shell.arg(plain.get_program()).args(plain.get_args());
        shell.envs(plain.get_envs().filter_map(|(name, value)| Some((name, value?))));
        assert_eq!(shell.output().unwrap().status.code(), Some(code), "{launcher}");
    }
}

#[test]
fn ctrl_c_while_shrinking_keeps_the_first_failure() {
    let folder = TempDir::new().unwrap();
    let script = "[ ! -f first ] || { echo >>later; kill -INT $PPID; sleep 600; }; cat >first";
    let (code, report) = judge(&folder, "stress napkins --cases 1 --time-limit 60", script);
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(code == 3 && report.contains("To repeat"), "{report}");
    assert_eq!((saved(&folder, &report, "The input"), read("later")), (read("first"), "\n".into()));
}

#[test]
fn ctrl_c_in_the_run_behind_a_hint_is_no_verdict() {
    let script = "[ ! -f input.txt ] || { kill -INT $PPID; sleep 600; }";
    assert_report("stress napkins --cases 1 --time-limit 60", script, 3, &["First failure"]);
}
