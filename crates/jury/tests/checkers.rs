//! The checkers against brute force, and what their verdicts say.

use itertools::iproduct;
use jury::problems::{acm, dinner, napkins};
use jury::{Problem, Task};
use testkit::brute;

/// Every answer of about the right length, with values from 0 to `max`.
fn candidates(length: u64, max: u64) -> impl Iterator<Item = Vec<u64>> {
    (0..=length + 1).flat_map(move |length| brute::vectors(length, 0..=max))
}

#[test]
fn acm_accepts_the_one_state() {
    for (l, m, k) in iproduct!(1..=3, 2..=3, 1..=7) {
        let states = brute::acm_states(l, m, k);
        for code in 0..=states.len() {
            let input = acm::Input { l, m, k, code: code.into() };
            assert_eq!(input.check_guarantees().is_ok(), code < states.len(), "{input}");
            assert_eq!(input.answer().as_ref(), states.get(code), "{input}");
            for answer in candidates(l, m + 1) {
                let right = states.get(code) == Some(&answer);
                assert_eq!(input.check(&answer).is_ok(), right, "{input} {answer:?}");
            }
        }
    }
}

#[test]
fn napkins_accepts_every_cut_or_else_zero() {
    for (n, l, a, b) in iproduct!(1..=3, 1..=13, 1..=4, 1..=4).filter(|(_, _, a, b)| a <= b) {
        let (input, cuts) = (napkins::Input { n, l, a, b }, brute::napkin_cuts(n, l, a, b));
        assert_eq!(input.answer(), cuts.first().cloned().or(Some(vec![0])), "{input}");
        for answer in candidates(n, 5) {
            let right = if cuts.is_empty() { answer == [0] } else { cuts.contains(&answer) };
            assert_eq!(input.check(&answer).is_ok(), right, "{input} {answer:?}");
        }
    }
}

#[test]
fn dinner_accepts_every_menu_that_plays_out() {
    for k in 1..=3 {
        let sequences = brute::possible_dinners(3, 12, 5).into_iter();
        let inputs: Vec<_> = sequences.map(|n| dinner::Input { k, n }).collect();
        for menu in (1..=3).flat_map(|length| brute::vectors(length, 0..=12)) {
            let playable = brute::dinners(&menu, 5);
            for input in &inputs {
                let right = menu.len() as u64 == k && playable.contains(&input.n);
                assert_eq!(input.check(&menu).is_ok(), right, "{input} {menu:?}");
            }
        }
    }
}

#[test]
fn dinner_knows_when_some_menu_fits() {
    for (k, m) in iproduct!(1..=3, 2..=4) {
        let possible = brute::possible_dinners(k, 18, m);
        for n in brute::vectors(m, 1..=18) {
            let fits = possible.contains(&n);
            let input = dinner::Input { k, n };
            assert_eq!(input.check_guarantees().is_ok(), fits, "{input}");
            let plays_out = |menu: Vec<u64>| {
                menu.len() as u64 == k && brute::dinners(&menu, m).contains(&input.n)
            };
            assert_eq!(input.answer().is_some_and(plays_out), fits, "{input}");
        }
    }
}

fn assert_verdicts(problem: Problem, input: &str, verdicts: &[(&str, &str)]) {
    let task = problem.parse(input.as_bytes()).unwrap();
    for (output, expected) in verdicts {
        let outcome = task.check_output(output.as_bytes());
        assert_eq!(outcome.map_or_else(|flaw| flaw.to_string(), |()| "AC".into()), *expected);
    }
}

#[test]
fn acm_verdicts() {
    let verdicts = [
        (" 9\r\n6\t1", "AC"),
        ("9\u{a0}6 1", "PE: Word 1 is \"9\\u{a0}6\", not a plain number."),
        ("9 6\u{2003}1", "PE: Word 2 is \"6\\u{2003}1\", not a plain number."),
        ("9 6 1\x0c", "PE: Word 3 is \"1\\u{c}\", not a plain number."),
        ("9 6 1\n\x1a", "PE: Word 4 is \"\\u{1a}\", not a plain number."),
        ("\u{feff}9 6 1", "PE: Word 1 is \"\\u{feff}9\", not a plain number."),
        ("9 6 5", "WA: This is state 214, the code was 213."),
        ("9 6 2", "WA: The sum is 17, which K = 4 does not divide."),
        ("9 11 0", "WA: Register 2 is 11, outside 1 to M = 10."),
        ("9 -6 1", "WA: Number 2 is -6: negative."),
        ("9 6", "PE: Expected L = 3 numbers, found 2."),
        ("9, 6, 1", "PE: Word 1 is \"9,\", not a plain number."),
        ("9 06 1", "PE: Word 2 is \"06\", not a plain number."),
    ];
    assert_verdicts(acm::PROBLEM, "3 10 4 213", &verdicts);
}

#[test]
fn napkins_verdicts() {
    let verdicts = [
        ("2 2 7", "WA: Piece 3 is 7, above b = 5."),
        ("1 5 5", "WA: Piece 1 is 1, below a = 2."),
        ("2 3 5", "WA: The pieces add up to 10, not L = 11."),
        ("0", "WA: The answer is 0, but a cut exists: 1 x 3 and 2 x 4."),
        ("", "PE: Expected N = 3 numbers, found 0."),
    ];
    assert_verdicts(napkins::PROBLEM, "3 11 2 5", &verdicts);
    let without_a_cut = [
        ("0\n1 2 4", "PE: No cut exists, and nothing may follow the 0 that says so."),
        ("0 0 0", "WA: No cut exists, and nothing may follow the 0 that says so."),
        ("", "PE: No cut exists, so the answer is the single number 0."),
        ("2 2 3", "WA: Piece 3 is 3, above b = 2."),
    ];
    assert_verdicts(napkins::PROBLEM, "3 7 1 2", &without_a_cut);
}

#[test]
fn dinner_verdicts() {
    let verdicts = [
        ("3 2 2", "WA: After employee 1 this menu offers 8 or 6 orders, not 9."),
        ("4 3 2", "WA: This menu offers 24 orders at first, not 12."),
        ("4 3 0", "WA: Type 3 has no options."),
        // This product is 12 mod 2^64.
        ("4 4611686018427387907 1", "WA: This menu offers 2^64 or more orders at first, not 12."),
        ("4 3 18446744073709551617", "WA: Number 3 is 18446744073709551617: far too large."),
    ];
    assert_verdicts(dinner::PROBLEM, "3 2 12 9", &verdicts);
}
