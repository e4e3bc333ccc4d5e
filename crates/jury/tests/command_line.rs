//! `check`, `validate` and usage errors, through the binary.

use assert_cmd::{assert::Assert, Command};
use std::fs;

fn jury(arguments: &str) -> Assert {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("legal", "3 3\n12 8 4\n"),
        ("loose", "3 3 12 8 4"),
        ("impossible", "3 2\n12 7\n"),
        ("right", "3 2 2\n"),
        ("also-right", "3 4 1\n"),
        ("wrong", "6 2 1\n"),
        ("short", "3 4\n"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    Command::new(env!("CARGO_BIN_EXE_jury"))
        .args(arguments.split(' '))
        .current_dir(&folder)
        .assert()
}

fn assert_complains(run: Assert, cause: &str) {
    let stderr = String::from_utf8_lossy(&run.get_output().stderr);
    assert!(stderr.contains(cause) && stderr.len() < 1000, "{stderr}");
}

#[test]
fn check_exits_as_testlib_does() {
    jury("check dinner legal right").code(0).stdout("AC\n");
    jury("check dinner loose right also-right").code(0).stderr("");
    jury("check dinner legal wrong").code(1);
    jury("check dinner legal short").code(2);
}

#[test]
fn a_reference_answer_never_changes_the_verdict() {
    assert_complains(jury("check dinner legal right wrong").code(0), "ANSWER itself gets WA");
    assert_complains(jury("check dinner legal right absent").code(0), "cannot read absent");
    jury("check dinner legal wrong wrong").code(1);
}

#[test]
fn validate_and_help_succeed() {
    jury("validate dinner legal").code(0);
    jury("--help").code(0);
}

#[test]
fn faults_are_never_verdicts() {
    for (arguments, cause) in [
        ("validate dinner loose", "loose is not a legal test: line 1"),
        ("check dinner impossible right", "no menu fits"),
        ("check dinner legal absent", "cannot read absent"),
        ("check dinner legal", "<OUTPUT>"),
        ("check lunch legal right", "choose one of acm, napkins, dinner"),
        ("test dinner", "<COMMAND>"),
        ("test dinner -- ./absent", "cannot start \"./absent\""),
        ("stress dinner --files -- ./absent", "cannot start"),
        ("stress dinner --cases 0 -- x", "--cases"),
        ("test dinner --time-limit nan -- x", "seconds above 0"),
        ("test dinner --time-limit 0 -- x", "seconds above 0"),
        (&format!("test {} -- x", "x".repeat(5000)), "characters)"),
    ] {
        assert_complains(jury(arguments).code(3).stdout(""), cause);
    }
}
