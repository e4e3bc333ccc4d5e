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
        checkout.expect("make check P=acm", false, &["-9 6 2", "+9 6 1", " 1 failed"]);
        sample(output, "9 6 1");
    }
    for name in ["README", "notes.txt", "input.md", ".DS_Store", "._A.IN", "Thumbs.db", "A.IN~"] {
        sample(name, "");
    }
    sample("generate.py", "");
    let parts = ["skip  samples/acm/generate.py", "ok    acm/d/c\n", "3 passed, 0 failed"];
    checkout.expect("make check P=acm", true, &parts);

    let strays = ["acm/e.ans", "acm/input1.txt", "acm/f_out.txt", "acm/01", "x.in", "amc/y.in"];
    for stray in strays.map(|name| format!("samples/{name}")) {
        checkout.write(&stray, "");
        checkout.expect("make check P=acm", false, &[&format!("FAIL  {stray} (not run")]);
    }
    sample("A.in", "");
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
    checkout.expect("make check P=acm", true, &["7 passed, 0 failed"]);
    checkout.expect("make standalone P=acm", true, &[" 0 failed"]);

    checkout.write("samples/acm/6.in", "x");
    checkout.write("samples/acm/5.out", b"9\xa06 1");
    checkout.write("samples/acm/4.out", "9  6 1");
    let parts = ["exit status 1", "L must be", "5.out is not UTF-8", "-9  6 1", "4 passed"];
    checkout.expect("make check P=acm", false, &parts);
    checkout.edit("crates/acm/src/main.rs", "fn main() {", r#"fn main() { print!("\u{feff}");"#);
    checkout.expect("make check P=acm", false, &["+???9 6 1", "0 passed"]);
}

#[test]
fn another_right_answer_passes_if_the_jury_says_so() {
    let checkout = Checkout::new();
    checkout.expect("make check", true, &[]);
    assert!(!checkout.path("other target/release/jury").exists());
    let sample = |ending, text| checkout.write(&format!("samples/napkins/own.{ending}"), text);

    sample("in", "3 5 1 2");
    sample("out", "2 2 1");
    checkout.write("samples/dinner/published-1.out", utf16("3 2 2\r\n", u16::to_le_bytes));
    let parts = ["ok    dinner/published-1 (another right", "ok    napkins/own (another right"];
    checkout.expect("make check", true, &parts);
    checkout.expect("make standalone P=napkins", true, &["(another right"]);

    sample("out", "2 2 2");
    checkout.expect(CHECK, false, &["on the .out: WA: The pieces add up to 6", "-2 2 2", "+1 2 2"]);
    sample("in", "2 5000 1 4000");
    sample("out", "2500 2500");
    checkout.expect(CHECK, false, &["cannot judge this input", "L must be", "+1000 4000"]);

    sample("in", "3 5 1 2");
    sample("out", "2 2 1");
    let source = checkout.read(MAIN);
    for (output, reason) in [
        (r"2 1 1\n", "on our output: WA"),
        (r"2  1 2\n", "not in exact judge format"),
        (r"2\n1\n2\n", "not in exact judge format"),
        (r"2 1 2", "not in exact judge format"),
        (r"\u{feff}2 1 2\n", "not in exact judge format"),
    ] {
        let main = format!("fn main() {{ print!(\"{output}\"); std::process::exit(0);");
        checkout.write(MAIN, source.replace("fn main() {", &main));
        checkout.expect(CHECK, false, &["FAIL  napkins/own", reason]);
    }
    checkout.write(MAIN, source);
    checkout.write("crates/jury/src/main.rs", "broken");
    checkout.expect(CHECK, false, &["the jury cannot be built", "-2 2 1", " 1 failed"]);
}
