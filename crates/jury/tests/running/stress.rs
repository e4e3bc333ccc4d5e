//! Which cases `stress` runs, and what it leaves behind.

use crate::{assert_report, assert_with_some_limit, judge};
use std::fs;
use tempfile::TempDir;
use testkit::builds;

#[test]
fn stress_ends_by_itself() {
    let arguments = "stress napkins --cases 30 --time-limit 60";
    assert_report(arguments, "napkins", 0, &["napkins: 30 random cases accepted (seed 1)"]);
}

#[test]
fn stress_saves_a_repeatable_failure_and_overwrites_nothing() {
    let folder = TempDir::new().unwrap();
    let saved_path = || {
        let (code, report) = judge(&folder, "stress napkins --seed 9 --time-limit 60", "echo 0");
        assert_eq!(code, 1);
        assert!(report.ends_with(" --seed 9 --time-limit 60 -- sh 'my program.sh'\n"), "{report}");
        assert!(report.contains("The input is saved as napkins-seed9-case"), "{report}");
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
fn only_a_first_case_that_times_out_is_run_again() {
    // Sleeps in the launches that the pattern numbers.
    let slow_in = |pattern: &str, limit: f64| {
        let script = format!(
            "echo >>\"$TMPDIR/runs\"; case $(wc -l <\"$TMPDIR/runs\") in {pattern}) sleep 600; esac; napkins"
        );
        judge(&TempDir::new().unwrap(), &format!("test napkins --time-limit {limit}"), &script).1
    };
    assert_with_some_limit(|limit| slow_in("1", limit).ends_with("napkins: 53 of 53 accepted\n"));
    for (pattern, case) in [("1|2", "published-1"), ("2", "published-2")] {
        assert_with_some_limit(|limit| {
            let report = slow_in(pattern, limit);
            let parts = [&format!("First failure: {case}\n"), "\nTLE: ", "napkins: 52 of 53"];
            parts.iter().all(|part| report.contains(part))
        });
    }
}
