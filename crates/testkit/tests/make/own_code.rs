//! Solutions in other people's styles get the verdict that the judges would give.

use crate::{Checkout, CHECK, MAIN};
use testkit::builds;

const ACM: &str = "crates/acm/src/main.rs";
const JUDGE: &str = "make judge P=napkins OPTS='--time-limit 60'";

/// napkins with std alone. It splits evenly, so its answers are not always the samples'.
const PLAIN: &str = r#"
// No `use io_util::Reader;` here.
fn answer(text: &str) -> String {
    let v: Vec<usize> = text.lines().next().unwrap().split(' ').map(|w| w.parse().unwrap()).collect();
    let (n, l, a, b) = (v[0], v[1], v[2], v[3]);
    if l < n * a || l > n * b {
        return "0".to_string();
    }
    (0..n).map(|i| format!("{} ", (l + i) / n)).collect()
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    print!("{}", answer(&text));
}
"#;
const READ_STDIN: &str = "std::io::read_to_string(std::io::stdin())";
const READ_FILE: &str = r#"std::fs::read_to_string("input.txt")"#;
const PRINT: &str = r#"print!("{}", answer(&text))"#;
const WRITE_FILE: &str = r#"std::fs::write("output.txt", answer(&text)).unwrap()"#;

#[test]
fn a_plain_solution_needs_no_marker_and_keeps_no_house_rule() {
    let loose = "fn main() {\n#[cfg(not(ONLINE_JUDGE))] let mut _idle = unsafe { *[1].as_ptr() };";
    let source = PLAIN.replace("fn main() {", loose);
    let checkout = Checkout::with_napkins(&source);
    checkout.write("samples/napkins/own.in", "\r\n3\u{a0}5 1 2 \r\n");
    checkout.write("samples/napkins/own.out", "2 2 1");
    let said = checkout.expect(CHECK, true, &["ok    napkins/own (another right", "\n3 passed"]);
    assert!(!said.contains("unexpected") && !said.contains("65,536"), "{said}");
    assert_eq!(checkout.expect("make embed", true, &[]), "");
    assert_eq!(checkout.read(MAIN), source);

    checkout.write(MAIN, PLAIN.replace("l > n * b", "l >= n * b - 1") + &"//\n".repeat(22_000));
    let parts = ["FAIL  napkins/published-1", "warn  napkins: main.rs is over 65,536 bytes"];
    checkout.expect(CHECK, false, &parts);
    checkout.write(MAIN, format!("use io_util::Reader;{PLAIN}"));
    checkout.expect("make embed", false, &["needs this line, once"]);
}

#[test]
fn a_solution_may_use_files_unless_its_judge_forbids_them() {
    let with_files = PLAIN.replace(READ_STDIN, READ_FILE).replace(PRINT, WRITE_FILE);
    let checkout = Checkout::with_napkins(&with_files);
    checkout.write("output.txt", "mine");
    checkout.expect(CHECK, true, &["\n2 passed, 0 failed"]);
    for (source, cause) in [
        (with_files.replace("\"0\"", "\"77\""), "\n      +77\n"),
        (with_files.replace("let (n,", "panic!(\"ошибка\"); let (n,"), "\n      ошибка\n"),
        (PLAIN.replace(READ_STDIN, READ_FILE), "but writes no output.txt"),
        (PLAIN.replace(PRINT, WRITE_FILE), "but reads stdin"),
    ] {
        checkout.write(MAIN, source);
        checkout.expect(CHECK, false, &["FAIL  napkins/published-2", cause]);
    }
    assert_eq!(checkout.read("output.txt"), "mine");

    checkout.write(ACM, r#"fn main() { std::fs::write("output.txt", "9 6 1").unwrap(); }"#);
    checkout.expect("make check P=acm", false, &["acm must use stdin and stdout", "\n0 passed"]);
}

#[test]
fn every_judges_compiler_must_take_the_file() {
    let source = builds::source("napkins");
    let tail = &source[source.find("// ---- Generated").unwrap()..];
    let checkout = Checkout::with_napkins(PLAIN);
    let import = "mod say { use io_util::excerpt; }";
    let narrow = "fn narrow() -> bool { u8::try_from(1u32).is_ok() }";
    for (item, refusers, error) in [
        (format!("{tail}{import}"), "Kattis Codeforces", "unresolved import `io_util`"),
        (format!("{tail}#[cfg(not(ONLINE_JUDGE))] {import}"), "Kattis", "edition 2021"),
        ("fn idle() { let gen = 1; }".into(), "Codeforces", "edition 2024"),
        ("#[cfg(ONLINE_JUDGE)] fn f() -> u8 { 255 + 1 }".into(), "Codeforces", "will overflow"),
        (narrow.into(), "CATS ejudge", "edition 2015"),
    ] {
        checkout.write(MAIN, format!("fn main() {{}}\n{item}"));
        let said = checkout.expect(CHECK, false, &["not alone", error, &format!("--> {MAIN}:")]);
        let named = ["CATS", "ejudge", "Kattis", "Codeforces"].into_iter();
        assert_eq!(Vec::from_iter(named.filter(|judge| said.contains(judge))).join(" "), refusers);
    }
    let inner = "pub mod say { use super::*; pub fn it() -> String { io_util::excerpt(\"\") } }";
    checkout.write(MAIN, [PLAIN, inner, "\n", tail].concat());
    checkout.expect(CHECK, true, &[]);
}

#[test]
fn the_jury_gets_the_lone_file_with_overflow_checks() {
    let checkout = Checkout::with_napkins(PLAIN);
    checkout.expect(JUDGE, true, &["napkins: 53 of 53 accepted"]);
    checkout.edit(MAIN, "if l < n * a", "let _last = l - (n - 1) * a; if l < n * a");
    checkout.expect(
        JUDGE,
        false,
        &[
            "panicked at crates/napkins/src/main.rs:",
            "subtract with overflow",
            "napkins: 47 of 53 accepted",
        ],
    );
}

#[test]
fn a_file_that_builds_only_with_cargo_is_named_and_the_others_still_run() {
    let checkout = Checkout::new();
    checkout.edit(ACM, "fn main() {", "fn main() { BigUint::ONE.count_ones();");
    let parts = ["acm builds with Cargo, but not alone", "docs/submitting.md", "ok    napkins/"];
    checkout.expect("make check", false, &parts);
    let parts = ["no method named `count_ones`", "acm does not compile alone", "dinner: 1 random"];
    checkout.expect("make stress OPTS='--cases 1 --time-limit 60'", false, &parts);
}

#[test]
fn a_file_with_an_old_date_is_the_one_that_counts() {
    let checkout = Checkout::with_napkins("fn main() { print!(\"1\") }");
    let copy_in = |number: u32| {
        checkout.write("copy", format!("fn main() {{ print!(\"{number}\") }}"));
        checkout.expect(&format!("touch -t 200101010000 copy && cp -p copy {MAIN}"), true, &[]);
    };
    let built = |script: &str, success: bool, part: &str| {
        checkout.expect(script, success, &[part]);
        checkout.expect("\"$CARGO_TARGET_DIR\"/release/napkins", true, &[])
    };
    assert_eq!(built("make build", true, ""), "1");
    copy_in(2);
    assert_eq!(built("make build", true, ""), "2");
    copy_in(3);
    assert_eq!(built(CHECK, false, "\n      +3\n"), "3");

    // Make never sees the file in between.
    checkout.write(MAIN, "fn main() { print!(\"4\") }");
    assert_eq!(built("cargo build --release", true, ""), "4");
    copy_in(3);
    assert_eq!(built("make build", true, ""), "3");

    // A folder that is moved in keeps even the change times of its files.
    checkout.write("src/main.rs", "fn main() { print!(\"5\") }");
    checkout.expect("touch crates/napkins/src/main.rs && make build", true, &[]);
    checkout.expect("mv crates/napkins/src old && mv src crates/napkins", true, &[]);
    let unpack = r#"tar -xzf "$(make -s dist)" && cd contest-solutions-* && bin/napkins &&
        bin/jury check dinner tests/dinner/01-published-1.*"#;
    assert_eq!(checkout.expect(unpack, true, &[]), "5AC\n");
    copy_in(6);
    checkout.expect(JUDGE, false, &["output:\n    6\n"]);
}
