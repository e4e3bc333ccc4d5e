//! Which cases `stress` runs, and what it leaves behind.

use crate::{assert_report, judge, saved};
use std::fs;
use tempfile::TempDir;
use testkit::builds;

#[test]
fn stress_ends_by_itself() {
    let arguments = "stress napkins --cases 30 --time-limit 60";
    assert_report(arguments, "napkins", 0, &["30 random cases accepted (seed 1)"]);
}

#[test]
fn stress_saves_a_repeatable_failure_and_overwrites_nothing() {
    let folder = TempDir::new().unwrap();
    let saved_path = || {
        let (code, report) = judge(&folder, "stress napkins --seed 9 --time-limit 60", "echo 0");
        assert_eq!(code, 1);
        assert!(report.ends_with(" --seed 9 --time-limit 60 -- sh 'my program.sh'\n"), "{report}");
        let name = report.lines().find_map(|line| line.strip_prefix("The input is saved as "));
        folder.path().join(name.unwrap())
    };
    let first = saved_path();
    let input = fs::read(&first).unwrap();
    assert!(jury::problems::napkins::PROBLEM.parse(&input).unwrap().check(&[0]).is_err());
    assert_eq!(saved_path(), first);
    fs::write(&first, "my notes").unwrap();
    assert_eq!(fs::read(saved_path()).unwrap(), input);
    assert_eq!(fs::read(first).unwrap(), b"my notes");
}

/// Users note a seed to repeat a failure, so no upgrade of `rand` may change what it gives.
#[test]
fn a_seed_gives_the_cases_of_the_first_release() {
    let folder = TempDir::new().unwrap();
    for problem in ["acm", "dinner", "napkins"] {
        let script = format!("tee -a cases | '{}'", builds::cargo(problem).display());
        let arguments = format!("stress {problem} --seed 2 --cases 3 --time-limit 60");
        assert_eq!(judge(&folder, &arguments, &script).0, 0);
    }
    let cases = fs::read_to_string(folder.path().join("cases")).unwrap();
    assert_eq!(cases, include_str!("seed-2-cases-3.txt"));
}

#[test]
fn a_failure_is_shrunk_to_one_with_the_same_verdict() {
    let folder = TempDir::new().unwrap();
    let script = "read n rest; [ $n -gt 2 ] || exit 1; echo many";
    let (_, report) = judge(&folder, "stress napkins --seed 2 --cases 1 --time-limit 60", script);
    let [first, smallest] =
        ["The input", "The smallest input"].map(|what| saved(&folder, &report, what));
    assert!(report.contains("The input is saved as napkins-seed2-case1.in\n"), "{report}");
    assert!(
        report.contains(&format!("Smallest failure found:\ninput:\n    {smallest}")),
        "{report}"
    );
    assert!(first.len() > 8 && smallest.len() == 8 && smallest.starts_with("3 "), "{report}");
}

#[test]
fn a_long_time_limit_leaves_no_time_to_shrink_a_time_out() {
    let folder = TempDir::new().unwrap();
    let (_, report) =
        judge(&folder, "stress napkins --cases 1 --time-limit 4.1", "echo >>runs; sleep 600");
    assert!(report.contains("TLE") && report.contains("is saved as"), "{report}");
    assert_eq!(fs::read(folder.path().join("runs")).unwrap(), b"\n");
}
