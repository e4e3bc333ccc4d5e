//! Input that both builds must refuse.

use crate::{assert_refused, feed};
use testkit::builds;

fn assert_all_refused(problem: &str, cases: &[(&str, &str)]) {
    for program in builds::both(problem) {
        for &(input, cause) in cases {
            assert_refused(feed(&program, input), cause);
        }
    }
}

#[test]
fn acm() {
    let cases = [
        ("", "acm: line 1, column 1: L must be a whole number from 1 to 1000, found the end"),
        ("0 2 1 0", "L must be"),
        ("1001 2 1 0", "L must be"),
        ("1 0 1 0", "M must be"),
        ("1 501 1 0", "M must be a whole number from 1 to 500,"),
        ("1 2 0 0", "K must be"),
        ("1 2 501 0", "K must be a whole number from 1 to 500,"),
        ("3 10 4\n", "the code N must be"),
        ("3 10 4\n2_13", "line 2, column 1: the code N must be"),
        ("3 10 4\n-1", "found \"-1\""),
        ("3 10 4\n251", "from 0 to 250 for"),
        ("1 2 50\n0", "no states"),
        (&format!("3 10 4\n{}", "9".repeat(3_000_000)), "up to 3000 digits, found \"99999999..."),
    ];
    assert_all_refused("acm", &cases);
}

#[test]
fn napkins() {
    let cases = [
        ("Test 1\n3 5 1 2", "N must be a whole number from 1 to 1000000, found \"Test\""),
        ("0 5 1 2", "N must be"),
        ("1000001 5 1 2", "N must be"),
        ("3 0 1 2", "L must be"),
        ("3 2.5 1 2", "found \"2.5\""),
        ("3 1e3 1 2", "found \"1e3\""),
        ("3 1000000000000000001 1 2", "L must be"),
        ("3 5 0 2", "a must be"),
        ("3 5 1000000000000000001 2", "a must be"),
        ("3 5 1 0", "b must be"),
        ("3 5 1 1000000000000000001", "b must be"),
        ("3 5 1 18446744073709551618", "b must be"),
        ("3 5 1 \x1b[2J", "found \"\\u{1b}[2J\""),
    ];
    assert_all_refused("napkins", &cases);
}

#[test]
fn dinner() {
    let whole_line = "dinner: line 2, column 4: n[2] must be a whole number \
        from 1 to 1000000000000000000, found \"8,\"";
    let cases = [
        ("3 3\n12 8, 4", whole_line),
        ("0 1 1", "k must be"),
        ("100001 1 1", "k must be"),
        ("1 0", "m must be"),
        ("1 100001 1", "m must be"),
        ("1 100000 5", "n[2] must be"),
        ("1 2 1 0", "n[2] must be"),
        ("3 3\n6 4 3", "step 2,"),
        (&"\u{10ffff}".repeat(20), "k must be"),
    ];
    assert_all_refused("dinner", &cases);
}

#[test]
fn another_encoding() {
    for program in builds::both("napkins") {
        assert_refused(feed(&program, b"3\xa05 1 2"), "not UTF-8 text");
    }
}
