//! `--memory-limit` counts all that the program holds, and nothing else.

use crate::{assert_report, judge};
use tempfile::TempDir;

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
