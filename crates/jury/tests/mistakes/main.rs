//! Plausible wrong solutions, which the test sets must catch, and unusual right ones.
//!
//! Each problem's module has one right solution with a switch for each mistake.

mod acm;
mod acm_slips;
mod dinner;
mod long;
mod napkins;

use itertools::Itertools;
use jury::Problem;
use std::fmt::Debug;

/// Every mistake must get past the first published example, or it would not be plausible.
fn assert_caught<M: Copy + Debug>(
    problem: Problem,
    mistakes: &[M],
    solve: fn(&[&str], Option<M>) -> Vec<u64>,
) {
    let cases = (problem.cases)();
    let first_failure = |mistake| {
        cases.iter().position(|case| {
            let input = case.task.to_string();
            case.task.check(&solve(&input.split_whitespace().collect_vec(), mistake)).is_err()
        })
    };
    assert_eq!(first_failure(None), None, "the right solution is rejected");
    for &mistake in mistakes {
        let failure = first_failure(Some(mistake));
        assert!(failure > Some(0), "{mistake:?} first fails case {failure:?}");
    }
}

fn numbers(words: &[&str]) -> Vec<u64> {
    words.iter().map(|word| word.parse().unwrap()).collect()
}
