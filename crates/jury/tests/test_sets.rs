//! The validators, and what the test sets and the random cases cover.

use itertools::Itertools;
use jury::problems::{self, acm, dinner, napkins};
use jury::{random::Dice, Problem};
use std::fs;

/// The least and the greatest value that the test set puts at these places of its inputs.
fn extremes(problem: &Problem, places: std::ops::Range<usize>) -> (u64, u64) {
    let inputs = (problem.cases)().iter().map(|case| case.task.to_string()).collect_vec();
    let words =
        inputs.iter().flat_map(|i| i.split_whitespace().take(places.end).skip(places.start));
    words.map(|word| word.parse().unwrap()).minmax().into_option().unwrap()
}

#[test]
fn every_case_is_legal_and_distinct() {
    for problem in problems::ALL {
        let cases = (problem.cases)();
        assert_eq!(cases[0].name, "published-1");
        assert!(cases.iter().map(|case| &case.name).all_unique());
        assert!(cases.iter().map(|case| case.task.to_string()).all_unique());
        for case in cases {
            problem.validate(case.task.to_string().as_bytes()).expect(&case.name);
        }
    }
}

/// Coaches keep exported tests, which are named by number.
#[test]
#[cfg(unix)]
fn the_first_fifty_cases_of_acm_keep_their_names_numbers_and_bytes() {
    let folder = tempfile::tempdir().unwrap();
    jury::export(&acm::PROBLEM, folder.path()).unwrap();
    let mut sum = assert_cmd::Command::new("sh");
    sum.args(["-c", "cksum [0-4]* 50-* | sort | cksum"]).env("LC_ALL", "C").current_dir(&folder);
    // From the tests that release 4f9d49a exports.
    sum.assert().stdout("4053483529 3932\n");
}

#[test]
fn every_minimum_and_maximum_is_reached() {
    let acm = [0..1, 1..2, 2..3].map(|places| extremes(&acm::PROBLEM, places));
    assert_eq!(acm, [(1, 100), (2, 50), (1, 50)]);
    let codes = (acm::PROBLEM.cases)().iter().map(|case| case.task.to_string()).join("");
    let greatest = num_bigint::BigUint::from(50u32).pow(100) - 1u32;
    assert!(codes.contains("\n0\n") && codes.contains(&format!("\n{greatest}\n")));

    let napkins = [0..1, 1..2, 2..3, 3..4].map(|places| extremes(&napkins::PROBLEM, places));
    assert_eq!(napkins, [(1, 100), (1, 1000), (1, 1000), (1, 1000)]);
    let dinner = [0..1, 1..2, 2..102].map(|places| extremes(&dinner::PROBLEM, places));
    assert_eq!(dinner, [(1, 20), (2, 100), (1, 1_000_000_000)]);
}

#[test]
fn random_cases_are_legal_and_grow() {
    for problem in problems::ALL {
        let mut dice = Dice::new(5);
        let lengths = [1, 50, 100].map(|size| {
            dice.size = size;
            let inputs = (0..100).map(|_| (problem.random)(&mut dice).to_string()).collect_vec();
            inputs.iter().for_each(|input| problem.validate(input.as_bytes()).expect(input));
            inputs.concat().len()
        });
        assert!(lengths[0] < lengths[1] && lengths[1] < lengths[2], "{lengths:?}");
    }
}

#[test]
fn the_jurys_answers_pass_its_checkers() {
    for problem in problems::ALL {
        let mut dice = Dice::new(6);
        let random = (0..100).map(|_| (problem.random)(&mut dice));
        for task in (problem.cases)().into_iter().map(|case| case.task).chain(random) {
            if let Some(answer) = task.answer() {
                assert_eq!(task.check(&answer), Ok(()), "{task}");
            }
        }
    }
}

#[test]
fn published_samples_are_accepted() {
    for problem in problems::ALL {
        let path = testkit::builds::root().join("samples").join(problem.name).join("published-1");
        let [input, output] = ["in", "out"].map(|end| fs::read(path.with_extension(end)).unwrap());
        assert_eq!(input, (problem.cases)()[0].task.to_string().as_bytes());
        assert_eq!(problem.parse(&input).unwrap().check_output(&output), Ok(()));
    }
}

/// A sample past the statement's limits is allowed, but it is beyond the jury.
#[test]
#[cfg(unix)]
fn every_sample_is_accepted() {
    let read = |path| {
        run_sample::text::saved_text(&fs::read(path).unwrap()).unwrap().replace('\u{a0}', " ")
    };
    for problem in problems::ALL {
        let mut judged = 0;
        for (input, output) in testkit::samples::pairs(problem.name) {
            match problem.parse(&fs::read(&input).unwrap()) {
                Ok(task) => {
                    assert_eq!(
                        task.check_output(read(output.clone()).as_bytes()),
                        Ok(()),
                        "{output:?}"
                    );
                    judged += 1;
                }
                Err(error) => eprintln!("{input:?} is not judged: {error}"),
            }
        }
        assert!(judged > 0, "{}", problem.name);
    }
}

#[test]
fn illegal_tests_are_refused_with_the_cause() {
    for (problem, input, cause) in [
        (acm::PROBLEM, "101 2 1\n0\n", "L must be from 1 to 100, found 101"),
        (acm::PROBLEM, "3 1 1\n0\n", "M must be from 2 to 50,"),
        (acm::PROBLEM, "3 10 4\n251\n", "no state has code 251: there are 251"),
        (acm::PROBLEM, "3 10 4\n2_13\n", "must be a plain number"),
        (acm::PROBLEM, "3 10 4 213\n", "line 1, column 7: expected \"\\n\", found \" \""),
        (acm::PROBLEM, "3 10 4\n213", "line 2, column 4: expected \"\\n\", found the end"),
        (napkins::PROBLEM, "3 5 2 1\n", "b must be from 2 to 1000,"),
        (napkins::PROBLEM, "3 5 1 02\n", "must be a plain number"),
        (napkins::PROBLEM, "3 5 1\n", "b is missing"),
        (napkins::PROBLEM, "3 5 1 2 9\n", "expected the end, found \"9\""),
        (napkins::PROBLEM, "3 5 1 2\r\n", "found \"\\r\""),
        (napkins::PROBLEM, "3 5 1 2\n\n", "expected the end of the file"),
        (napkins::PROBLEM, "\u{feff}3 5 1 2\n", "found \"\\u{feff}\""),
        (dinner::PROBLEM, "3 1\n12\n", "m must be from 2 to 100,"),
        (dinner::PROBLEM, "3 2\n12 7\n", "no strike turns 12 orders into 7"),
        (dinner::PROBLEM, "3 3\n6 4 3\n", "6 orders cannot hold types [3, 4]"),
        (dinner::PROBLEM, "1 2\n12 8\n", "it takes 2 types"),
    ] {
        let error = problem.validate(input.as_bytes()).unwrap_err().to_string();
        let after = error.split_once(cause).map(|(_, after)| after);
        assert!(after.is_some_and(|after| !after.starts_with(char::is_numeric)), "{error}");
    }
}
