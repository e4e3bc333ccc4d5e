//! Input that must be answered.

use crate::{assert_one_line, assert_refused, feed, EXAMPLES, PATIENCE};
use jury::{problems, Runner};
use testkit::{builds, limits, noise, saved};

#[test]
fn both_builds_pass_the_test_set() {
    for problem in problems::ALL {
        for program in builds::both(problem.name) {
            let runner = Runner::new(vec![program.into()], PATIENCE);
            let mut report = Vec::new();
            let accepted = jury::test(problem, &runner, &mut report).unwrap();
            assert!(accepted, "{}", String::from_utf8_lossy(&report));
        }
    }
}

#[test]
fn own_limits_are_reachable() {
    for (problem, ..) in EXAMPLES {
        let (input, expected) = limits::heaviest(problem).unwrap();
        for program in [builds::cargo(problem), builds::rustc(&builds::source(problem), &["-O"])] {
            let run = feed(&program, &*input).success();
            assert!(run.get_output().stdout == expected.as_bytes(), "{problem}");
        }
    }
}

#[test]
fn sources_fit_a_judge() {
    for problem in problems::ALL {
        let source = builds::source(problem.name);
        let with_crlf = source.lines().map(|line| line.len() + 2).sum::<usize>();
        assert!(source.is_ascii() && with_crlf <= 32 * 1024, "{}", problem.name);
    }
}

#[test]
fn input_as_people_save_it() {
    for (problem, clean, answer) in EXAMPLES {
        let each = |before: &str| clean.split_whitespace().map(|n| [before, n].concat()).collect();
        let variants: [String; 11] = [
            clean.into(),
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            clean.trim_end().into(),
            format!("\u{feff}{clean}"),
            format!("{clean}\x1a"),
            format!("{}\x1a", clean.trim_end()),
            each("\t\u{a0}\u{2009}\u{202f}\u{3000}"),
            each("\n \n"),
            each(" +"),
            each(&format!(" {}", "0".repeat(5000))),
        ];
        for program in builds::both(problem) {
            for input in &variants {
                feed(&program, &**input).success().stdout(answer).stderr("");
            }
        }
    }
}

#[test]
fn utf16_is_read_by_the_cargo_build_and_refused_by_the_lone_one() {
    for (problem, clean, answer) in EXAMPLES {
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let input = saved::utf16(clean, to_bytes);
            feed(&builds::cargo(problem), &*input).success().stdout(answer);
            assert_refused(feed(&builds::lone(problem), input), "not UTF-8 text");
        }
    }
}

#[test]
fn surplus_is_refused_by_the_cargo_build_and_a_warning_in_the_lone_one() {
    for (problem, clean, answer) in EXAMPLES {
        let (input, cause) = (format!("{clean}77"), "expected the end of the input, found \"77\"");
        assert_refused(feed(&builds::cargo(problem), &*input), cause);
        let run = feed(&builds::lone(problem), input).success().stdout(answer);
        assert_one_line(&run.get_output().stderr, cause);
    }
}

#[test]
fn builds_agree_on_noise() {
    for (problem, clean, _) in EXAMPLES {
        let programs = builds::both(problem);
        for input in noise::inputs(clean, 200) {
            let [cargo, lone] = programs.each_ref().map(|p| feed(p, &*input).get_output().clone());
            let surplus = String::from_utf8_lossy(&cargo.stderr).contains("expected the end");
            assert!(surplus || cargo == lone, "{input:?}: {cargo:?} {lone:?}");
        }
    }
}

#[test]
fn napkins_prints_zero_when_a_is_above_b() {
    for program in builds::both("napkins") {
        feed(&program, "2 7 4 3").success().stdout("0\n").stderr("");
    }
}
