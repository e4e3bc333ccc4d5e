//! What `make check` shows of a sample that fails.

use crate::plain::{PLAIN, PRINT};
use crate::{Checkout, CHECK, MAIN};

const INPUT: &str = "\n      input:\n          3 5 1 2\n";

#[test]
fn every_kind_of_failure_shows_the_input_and_what_was_printed() {
    let chatter = r#"println!("out\x1b"); eprintln!("err\x1b");"#;
    let shown = "stdout:\n          out\\u{1b}\n      stderr:\n          err\\u{1b}\n";
    let checkout = Checkout::with_napkins(PLAIN);
    for (ending, cause) in [
        ("", "first difference"),
        ("std::process::exit(3)", "exit status 3"),
        (r#"std::fs::write("output.txt", "7").unwrap()"#, "output file:\n          7\n"),
        (r#"std::fs::write("output.txt", "").unwrap()"#, "printed nothing to its output file"),
    ] {
        checkout.write(MAIN, format!("fn main() {{ {chatter} {ending} }}"));
        checkout.expect(CHECK, false, &[cause, INPUT, shown]);
    }
}

#[test]
fn a_panic_in_a_thread_is_shown_and_no_output_reads_printed_nothing() {
    let in_thread = r#"drop(std::thread::spawn(move || panic!("lost {}", answer(&text))).join())"#;
    let checkout = Checkout::with_napkins(&PLAIN.replace(PRINT, in_thread));
    let said = checkout.expect(CHECK, false, &["\n      printed nothing\n", INPUT, "lost 1 2 2"]);
    assert!(!said.contains("(empty line)") && !said.contains("judge format"), "{said}");
}

#[test]
fn long_texts_are_cut_but_the_end_of_stderr_is_kept() {
    let flood = r#"for n in 0..9000 { println!("{:9000}.", n); eprintln!("line {}", n) }"#;
    let checkout = Checkout::with_napkins(&format!("fn main() {{ {flood} }}"));
    checkout.write("samples/napkins/published-1.in", "1\n".repeat(9000));
    let said = checkout.expect(CHECK, false, &["stopped after", "(9001 characters)", " more)\n"]);
    assert!(said.lines().count() < 70 && said.len() < 20_000, "{said}");
}

#[test]
fn a_solution_that_loops_is_stopped_and_its_other_samples_are_skipped() {
    // Only the lone build with no flags has debug assertions, so each target meets the loop once.
    let looping =
        format!("{PRINT}; eprintln!(\"so far\"); while cfg!(debug_assertions) {{ LOOP }}");
    let source = PLAIN.replace(PRINT, &looping);
    let checkout = Checkout::with_napkins(&source.replace("LOOP", "std::thread::park()"));
    let skipped = "skip  napkins: the other samples (1), since";
    let parts = ["published-1 (lone build)", " s and 7 bytes", "so far", skipped, "ok    acm/"];
    assert!(!checkout.expect("make check", false, &parts).contains("napkins/published-2"));

    checkout.write(MAIN, source.replace("LOOP", r#"println!("{}", "1".repeat(9999))"#));
    let parts = ["napkins/published-1", "stopped after", skipped, "\n4 passed, 1 failed"];
    checkout.expect("make standalone P=napkins", false, &parts);
}
