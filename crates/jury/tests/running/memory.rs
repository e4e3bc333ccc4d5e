//! `--memory-limit` counts all that the program holds, and nothing else. Without it, the jury warns.

use crate::{assert_report, judge, jury};
use tempfile::TempDir;
use testkit::builds;

/// Holds that many MB until it is killed.
fn hold(mb: u32) -> String {
    format!("dd if=/dev/zero bs={mb}M count=1 | sleep 600")
}

#[test]
fn a_long_output_is_not_counted_against_later_runs() {
    let script =
        r#"read n rest; [ "$n" != 3 ] || yes 1 | head -c 4000000; echo $n $rest | napkins"#;
    let arguments = "test napkins --time-limit 60 --memory-limit 16";
    let (_, report) = judge(&TempDir::new().unwrap(), arguments, script);
    assert!(!report.contains("MLE") && report.contains("napkins: 49 of 53"), "{report}");
}

#[test]
fn a_program_over_the_limit_is_stopped_with_its_children() {
    // None of the last two would end by itself, so only the memory limit can give this verdict.
    for script in [
        "dd if=/dev/zero of=/dev/null bs=40M count=1".to_string(),
        hold(40),
        format!("{0} & {0} & {0} & wait", hold(8)),
    ] {
        let arguments = "stress napkins --time-limit 60 --memory-limit 16";
        assert_report(arguments, &script, 1, &["MLE: It used over 16 MB."]);
    }
}

#[test]
fn memory_that_is_only_reserved_or_shared_does_not_count() {
    let reserves = "sleep 0.2 | dd of=/dev/null bs=1G count=1";
    let shares = "big=$(head -c 8000000 /dev/zero | tr '\\0' x)
        for child in 1 2 3 4 5 6 7 8; do (sleep 0.2; :) & done; wait";
    for script in [reserves, shares] {
        let arguments = "stress napkins --cases 1 --time-limit 60 --memory-limit 48";
        assert_report(
            arguments,
            &format!("{script}; napkins"),
            0,
            &["napkins: 1 random cases accepted"],
        );
    }
}

/// The exit code, stdout and stderr, for a user who has backtraces on.
fn with_backtraces(arguments: &str, script: &str) -> (i32, String, String) {
    let folder = TempDir::new().unwrap();
    let mut jury = jury(&folder, &format!("{arguments} --time-limit 60"), script);
    let output = jury.env("RUST_BACKTRACE", "1").output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|s| String::from_utf8(s).unwrap());
    (output.status.code().unwrap(), stdout, stderr)
}

#[test]
fn a_peak_over_the_problems_limit_draws_one_warning_and_changes_nothing_else() {
    let takes_40_mb_once = "[ -f once ] || dd if=/dev/zero of=/dev/null bs=40M count=1; : >once";
    for (arguments, problem, last_line, warns) in [
        ("test dinner", "dinner", "\ndinner: 50 of 50 accepted\n", true),
        ("stress dinner --cases 2", "dinner", "dinner: 2 random cases accepted (seed 1)\n", true),
        ("stress dinner --cases 2 --memory-limit 64", "dinner", "accepted (seed 1)\n", false),
        ("stress napkins --cases 2", "napkins", "accepted (seed 1)\n", false),
    ] {
        let script = format!("{takes_40_mb_once}; '{}'", builds::cargo(problem).display());
        let (code, stdout, stderr) = with_backtraces(arguments, &script);
        assert!(code == 0 && stdout.ends_with(last_line), "{stdout}");
        assert_eq!(stderr.lines().count(), usize::from(warns), "{arguments}: {stderr}");
        assert_eq!(stderr.contains("over the problem's limit of 16 MB"), warns, "{stderr}");
    }
}

#[test]
fn a_backtrace_is_not_counted_as_the_programs_memory() {
    let source = r#"fn main() {
        let held = vec![1u8; std::env::args().nth(1).unwrap().parse::<usize>().unwrap() << 20];
        panic!("{}", held.len())
    }"#;
    let panics_with = |mb: u32| format!("'{}' {mb}", builds::rustc(source, &[]).display());
    for (mb, verdict) in [(8, "\nRE: "), (40, "\nMLE: ")] {
        let (_, report, _) = with_backtraces("stress dinner --memory-limit 16", &panics_with(mb));
        assert!(report.contains(verdict), "{report}");
    }
    let (_, report, stderr) = with_backtraces("stress dinner", &panics_with(8));
    assert!(report.contains("stack backtrace:") && stderr.is_empty(), "{report}{stderr}");
}
