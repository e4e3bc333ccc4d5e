//! The jury is interrupted, suspended or hung up on.

use crate::{assert_report, judge, jury, saved};
use std::process::Command;
use std::time::Duration;
use std::{fs, thread};
use tempfile::TempDir;

#[test]
fn children_are_killed_however_the_run_ends() {
    let signalled =
        ["INT", "QUIT", "TERM"].map(|name| (60, format!("kill -{name} $PPID; wait"), 3));
    for (limit, ending, code) in
        [(60, "exit".into(), 1), (1, "wait".into(), 1)].into_iter().chain(signalled)
    {
        let folder = TempDir::new().unwrap();
        let script = format!("sleep 600 & echo $! >\"$TMPDIR/child\"; {ending}");
        assert_eq!(
            judge(&folder, &format!("stress acm --files --time-limit {limit}"), &script).0,
            code
        );
        let child = fs::read_to_string(folder.path().join("child")).unwrap();
        // A zombie has an empty command line.
        let alive =
            || fs::read(format!("/proc/{}/cmdline", child.trim())).is_ok_and(|c| !c.is_empty());
        let died = (0..3000).any(|_| {
            thread::sleep(Duration::from_millis(10));
            !alive()
        });
        assert!(died, "{ending}");
        let mut left = fs::read_dir(&folder).unwrap();
        assert!(!left.any(|entry| entry.unwrap().path().is_dir()), "{ending}");
    }
}

#[test]
fn a_run_during_which_the_jury_slept_is_repeated() {
    let script =
        "[ -f slept ] || { : >slept; kill -STOP $PPID; sleep 2.5; kill -CONT $PPID; }; napkins";
    assert_report("stress napkins --cases 1 --time-limit 2", script, 0, &["accepted"]);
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
    assert!(code == 1 && report.contains("To repeat"), "{report}");
    assert_eq!((saved(&folder, &report, "The input"), read("later")), (read("first"), "\n".into()));
}
