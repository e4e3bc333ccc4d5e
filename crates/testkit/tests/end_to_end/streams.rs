//! Streams that fail or never end, within 256 MB of address space.

use crate::{assert_refused, command};
use assert_cmd::assert::{Assert, OutputAssertExt};
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use testkit::{builds, limits};

/// In `script`, `$0` is the program.
fn shell(program: &Path, script: &str) -> Assert {
    let folder = tempfile::tempdir().unwrap();
    let script = format!("ulimit -v 262144; echo 3 5 1 2 >input.txt; {script}");
    command("sh".as_ref()).args(["-c", &script]).arg(program).current_dir(&folder).assert()
}

#[test]
fn endless_or_huge_input_is_refused() {
    for program in builds::both("napkins") {
        assert_refused(shell(&program, r#""$0" </dev/zero"#), "stdin: over 16 MiB");
        let endless_file = r#"ln -sf /dev/zero input.txt; "$0""#;
        assert_refused(shell(&program, endless_file), "input.txt: over 16 MiB");
    }
    let swelling_when_decoded = r#"head -c 16777216 /dev/zero | tr '\0' '\377' | "$0""#;
    assert_refused(shell(&builds::cargo("napkins"), swelling_when_decoded), "not UTF-8");
}

#[test]
fn the_longest_answer_fits_64_mb() {
    let script =
        r#"ulimit -v 62500; echo 1000000 1000000000000000000 1000000000000 1000000000000 | "$0""#;
    let run = shell(&builds::cargo("napkins"), script).success();
    assert_eq!(run.get_output().stdout.len(), 14_000_000);
}

#[test]
fn the_largest_acm_tables_fit_64_mb() {
    for program in [builds::cargo("acm"), builds::rustc(&builds::source("acm"), &["-O"])] {
        for (input, answer) in
            limits::widest_acm_tables().into_iter().chain(limits::heaviest("acm"))
        {
            let script = format!(r#"ulimit -v 62500; echo '{input}' | "$0""#);
            shell(&program, &script).success().stdout(answer);
        }
    }
}

#[test]
fn closed_or_unreadable_stdin_counts_as_empty() {
    for program in builds::both("napkins") {
        for script in [r#""$0" <&- && cat output.txt"#, r#""$0" <. && cat output.txt"#] {
            shell(&program, script).success().stdout("1 2 2\n");
        }
    }
}

#[test]
fn failed_write_exits_with_one() {
    for program in builds::both("napkins") {
        assert_refused(shell(&program, r#""$0" <input.txt >/dev/full"#), "cannot write stdout");

        let mut napkins = Command::new(program);
        napkins.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = napkins.spawn().unwrap();
        drop(child.stdout.take());
        child.stdin.take().unwrap().write_all(b"1000000 1000000 1 1").unwrap();
        assert_refused(child.wait_with_output().unwrap().assert(), "cannot write stdout");
    }
}

#[test]
fn failing_stderr_costs_nothing() {
    let [cargo, lone] = builds::both("napkins");
    shell(&cargo, r#""$0" 2>/dev/full && cat output.txt"#).success().stdout("1 2 2\n");
    shell(&lone, r#"echo 3 5 1 2 9 | "$0" 2>/dev/full"#).success().stdout("1 2 2\n");
    for program in [cargo, lone] {
        shell(&program, r#"echo x | "$0" 2>/dev/full"#).code(1);
    }
}
