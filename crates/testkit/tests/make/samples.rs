//! Which samples `make check` runs, and what it makes of them.

use crate::{Checkout, CHECK, MAIN};
use testkit::saved::utf16;

#[test]
fn no_sample_is_skipped_in_silence() {
    let checkout = Checkout::new();
    checkout.expect("rm samples/acm/*; make check P=acm", false, &["no samples"]);
    let sample = |name: &str, text| checkout.write(&format!("samples/acm/{name}"), text);
    for (input, output) in [("A.IN", "A.OUT"), ("b.in.txt", "b.Out.TXT"), ("d/c.in", "d/c.out")] {
        sample(input, "3 10 4 213");
        sample(output, "9 6 2");
        checkout.expect("make check P=acm", false, &["-9 6 2\n", "+9 6 1\n", ", 1 failed"]);
        sample(output, "9 6 1");
    }
    for name in ["README", "notes.txt", "input.md", ".DS_Store", "._A.IN", "Thumbs.db", "A.IN~"] {
        sample(name, "");
    }
    sample("generate.py", "");
    let parts = ["skip  samples/acm/generate.py", "ok    acm/d/c\n", "\n3 passed, 0 failed"];
    checkout.expect("make check P=acm", true, &parts);

    let strays = ["acm/e.ans", "acm/input1.txt", "acm/f_out.txt", "acm/01", "x.in", "amc/y.in"];
    strays.iter().for_each(|stray| checkout.write(&format!("samples/{stray}"), ""));
    let rows = strays.map(|stray| format!("FAIL  samples/{stray} (not run"));
    checkout.expect("make check P=acm", false, &rows.each_ref().map(String::as_str));
    sample("A.IN.txt", "");
    sample("my\x1bown.in", "");
    checkout.expect("make check P=acm", false, &["keep only one of", "acm/my?own.out is missing"]);
    assert!(!checkout.path("target").exists());
}

#[test]
fn samples_are_read_as_people_save_them_but_output_is_not() {
    let checkout = Checkout::new();
    let forms: [fn(&str) -> Vec<u8>; 7] = [
        |text| format!("\u{feff}{text}\n").into(),
        |text| utf16(&format!("{text}\r\n"), u16::to_le_bytes),
        |text| utf16(&format!("{text}\r\n\x1a"), u16::to_be_bytes),
        |text| format!("{text}\x1a").into(),
        |text| format!("{text}\r\n\x1a\r\n").into(),
        |text| format!("\r\n{text} \r\n\r\n").into(),
        |text| text.replace(' ', "\u{a0}").into(),
    ];
    checkout.expect("rm samples/acm/*", true, &[]);
    for (number, form) in forms.iter().enumerate() {
        checkout.write(&format!("samples/acm/{number}.in"), form("3 10 4 213"));
        checkout.write(&format!("samples/acm/{number}.out"), form("9 6 1"));
    }
    checkout.expect("make check P=acm", true, &["\n7 passed, 0 failed"]);
    checkout.write("samples/napkins/published-2.in", forms[1]("3 7 1 2"));
    checkout.expect("make standalone P=napkins", true, &["\n5 passed, 0 failed"]);

    checkout.write("samples/acm/6.in", "x");
    checkout.write("samples/acm/5.out", b"9\xa06 1");
    checkout.write("samples/acm/4.out", "9  6 1");
    let parts = ["exit status 1\n", "L must be", "5.out is not UTF-8", "-9  6 1\n", "\n4 passed"];
    checkout.expect("make check P=acm", false, &parts);
    checkout.edit("crates/acm/src/main.rs", "fn main() {", r#"fn main() { print!("\u{feff}");"#);
    checkout.expect("make check P=acm", false, &["+\\u{feff}9 6 1\n", "\n0 passed"]);
}

#[test]
fn another_right_answer_passes_if_the_jury_says_so() {
    let checkout = Checkout::new();
    checkout.expect("rm \"$CARGO_TARGET_DIR\"/*/jury && make check", true, &[]);
    assert_eq!(checkout.expect("find . -type f -name jury", true, &[]), "");
    let sample = |ending, text| checkout.write(&format!("samples/napkins/own.{ending}"), text);

    sample("in", "3 5 1 2");
    sample("out", "2 2 1");
    checkout.write("samples/dinner/published-1.out", utf16("3 2 2\r\n", u16::to_le_bytes));
    let parts = ["ok    dinner/published-1 (another right", "ok    napkins/own (another right"];
    checkout.expect("make check", true, &parts);
    checkout.expect("make standalone P=napkins", true, &["(another right"]);

    sample("out", "2 2 2");
    checkout.expect(
        CHECK,
        false,
        &["on the .out: WA: The pieces add up to 6,", "-2 2 2\n", "+1 2 2\n"],
    );
    sample("in", "2 5000 1 4000");
    sample("out", "2500 2500");
    checkout.expect(CHECK, false, &["cannot judge this input", "L must be", "+1000 4000\n"]);

    // The program prints what the input picks, so that one run shows every case.
    let outputs = [
        (r"2 1 1\n", "FAIL", "on our output: WA"),
        (r"2  1 2\n", "FAIL", "not in exact judge format"),
        (r"2\n1\n2\n", "FAIL", "not in exact judge format"),
        (r" 2 1 2\n", "FAIL", "not in exact judge format"),
        (r"\u{feff}2 1 2\n", "FAIL", "not in exact judge format"),
        (r"2 1 2", "ok", "(another right"),
        (r"2 1 2 \t\r\n\n", "ok", "(another right"),
    ];
    let list = outputs.map(|(output, ..)| format!("\"{output}\"")).join(", ");
    let pick = "std::io::stdin().lines().next().unwrap().unwrap().len() - 7";
    checkout.write(MAIN, format!("fn main() {{ print!(\"{{}}\", [{list}][{pick}]) }}"));
    checkout.expect("rm samples/napkins/*", true, &[]);
    for place in 0..outputs.len() {
        checkout.write(&format!("samples/napkins/{place}.in"), " ".repeat(place) + "3 5 1 2");
        checkout.write(&format!("samples/napkins/{place}.out"), "2 2 1");
    }
    let said = checkout.expect(CHECK, false, &[]);
    for (place, (_, result, reason)) in outputs.into_iter().enumerate() {
        let (_, rest) = said.split_once(&format!("{result:<6}napkins/{place}")).expect(&said);
        assert!(rest.split("napkins/").next().unwrap().contains(reason), "{place}: {said}");
    }
    checkout.write("crates/jury/src/main.rs", "broken");
    checkout.expect(CHECK, false, &["the jury cannot be built", "-2 2 1\n", "\n0 passed"]);
}
