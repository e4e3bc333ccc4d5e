//! Solutions in other people's styles get the verdict that the judges would give.

use crate::plain::{PLAIN, PRINT, READ_FILE, READ_STDIN, WRITE_FILE};
use crate::{Checkout, ACM, CHECK, JUDGE, MAIN};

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
        (with_files.replace("let (n,", "panic!(\"ошибка\"); let (n,"), "\n          ошибка\n"),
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
fn a_program_that_answers_on_stdin_is_held_to_it() {
    let both_ways = |read_stdin: &str, print: &str| {
        let body = format!(
            "if let Ok(text) = {READ_FILE} {{ return {WRITE_FILE}; }}\nlet text = {read_stdin}"
        );
        PLAIN.replace(&format!("let text = {READ_STDIN}"), &body).replace(PRINT, print)
    };
    let stray = format!("println!(\"n = 3\"); {PRINT}");
    let by_name = r#"std::fs::read_to_string("/dev/stdin")"#;
    let checkout = Checkout::with_napkins(PLAIN);
    for read_stdin in [READ_STDIN, by_name] {
        checkout.write(MAIN, both_ways(read_stdin, PRINT));
        checkout.expect(CHECK, true, &["ok    napkins/published-1\n"]);
        checkout.write(MAIN, both_ways(read_stdin, &stray));
        checkout.expect(CHECK, false, &["\n      +n = 3\n", "\n0 passed"]);
    }
    for (print, cause) in [("drop(text)", "printed nothing"), ("assert!(text.is_empty())", "101")] {
        checkout.write(MAIN, both_ways(READ_STDIN, print));
        checkout.expect(CHECK, false, &[cause, "\n0 passed"]);
    }
}

#[test]
fn a_program_that_uses_files_alone_may_print_debug_lines() {
    let noisy = PLAIN.replace(PRINT, WRITE_FILE).replace("main() {", "main() { println!(\"hi\");");
    let crashes_with_no_file = noisy.replace(READ_STDIN, READ_FILE);
    let gives_up_with_no_file = noisy.replace(
        &format!("text = {READ_STDIN}.unwrap()"),
        &format!("Ok(text) = {READ_FILE} else {{ return }}"),
    );
    let checkout = Checkout::with_napkins(PLAIN);
    for source in [crashes_with_no_file, gives_up_with_no_file] {
        checkout.write(MAIN, source);
        checkout.expect(CHECK, true, &["ok    napkins/published-1 (through files)\n"]);
    }
}

#[test]
fn code_behind_online_judge_is_run() {
    let behind =
        |code: &str| PLAIN.replace(PRINT, &format!("{PRINT}; #[cfg(ONLINE_JUDGE)] {code}"));
    let checkout = Checkout::with_napkins(&behind("println!()"));
    checkout.expect(CHECK, true, &["\n2 passed, 0 failed"]);
    checkout.write(MAIN, behind("println!(\"7\")"));
    checkout.expect(CHECK, false, &["FAIL  napkins/published-2 (ONLINE_JUDGE build)", "+07\n"]);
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
