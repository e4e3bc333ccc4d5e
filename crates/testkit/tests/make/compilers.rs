//! Files that some compiler refuses.

use crate::{plain::PLAIN, Checkout, ACM, CHECK, JUDGE, MAIN};
use testkit::builds;

const NEEDS_2021: &str = "fn narrow() -> bool { u8::try_from(1u32).is_ok() }";

#[test]
fn editions_2015_and_2021_must_take_the_file() {
    let source = builds::source("napkins");
    let tail = &source[source.find("// ---- Generated").unwrap()..];
    let checkout = Checkout::with_napkins(PLAIN);
    let import = "mod say { use io_util::excerpt; }";
    for (item, refusers, error) in [
        (format!("{tail}{import}"), "Kattis Codeforces", "unresolved import `io_util`"),
        (format!("{tail}#[cfg(not(ONLINE_JUDGE))] {import}"), "Kattis", "edition 2021"),
        ("#[cfg(ONLINE_JUDGE)] fn f() -> u8 { 255 + 1 }".into(), "", "will overflow"),
        ("#[cfg(ONLINE_JUDGE)] fn f() -> u8 { true }".into(), "Codeforces", "ONLINE_JUDGE set"),
        (NEEDS_2021.into(), "CATS ejudge", "edition 2015"),
    ] {
        checkout.write(MAIN, format!("fn main() {{}}\n{item}"));
        let said = checkout.expect(CHECK, false, &["not alone", error, &format!("--> {MAIN}:")]);
        let named = ["CATS", "ejudge", "Kattis", "Codeforces"].into_iter();
        assert_eq!(Vec::from_iter(named.filter(|judge| said.contains(judge))).join(" "), refusers);
        assert!(!said.contains("warn "), "{said}");
    }
    let inner = "pub mod say { use super::*; pub fn it() -> String { io_util::excerpt(\"\") } }";
    checkout.write(MAIN, [PLAIN, inner, "\n", tail].concat());
    checkout.expect(CHECK, true, &[]);
}

#[test]
fn an_error_of_edition_2024_alone_is_a_warning_and_the_samples_decide() {
    let checkout = Checkout::with_napkins(PLAIN);
    let warning = ["warn  napkins: ", "edition 2024, as on Codeforces", "\n      error"];
    for item in [
        "fn f(v: &[u8]) { v.iter().enumerate().max_by_key(|(_, &x)| x); }",
        "static mut A: [u8; 2] = [2, 1]; fn f() { unsafe { A.sort() } }",
        "#[cfg(ONLINE_JUDGE)] fn f() { let gen = 1; }",
    ] {
        checkout.write(MAIN, [PLAIN, item].concat());
        assert!(checkout.expect(CHECK, true, &warning).ends_with("\n2 passed, 0 failed\n"));
    }
    checkout.expect("make standalone P=napkins", false, &["`gen`", "\n4 passed, 1 failed"]);
    checkout.edit(MAIN, "\"0\"", "\"1\"");
    assert!(checkout.expect(CHECK, false, &warning).contains("\n1 passed, 1 failed\n"));
}

#[test]
fn the_first_error_is_shown_and_the_builds_that_exist_still_run() {
    let many = |item: &str| String::from_iter((0..20).map(|n| format!("mod m{n} {{ {item} }}\n")));
    let checkout = Checkout::with_napkins(PLAIN);
    let needs_2015 = "fn f(_: &std::fmt::Debug) {}";
    for (item, refusal) in [(NEEDS_2021, "as on CATS"), (needs_2015, "It fails with Cargo")] {
        checkout.write(MAIN, PLAIN.to_string() + &many(item));
        let parts = [refusal, "... and 19 more errors\n", "\n2 passed, 1 failed"];
        let said = checkout.expect(CHECK, false, &parts);
        assert_eq!(said.matches("error[").count(), 1, "{said}");
    }
    checkout.write(MAIN, "fn main() {");
    let parts = ["FAIL  napkins does not compile", "ok    acm/", "ok    dinner/", ", 1 failed"];
    checkout.expect("make check", false, &parts);
}

#[test]
fn make_judge_says_how_it_compiled_a_file_that_it_refuses() {
    let checkout = Checkout::with_napkins(&[PLAIN, NEEDS_2021].concat());
    let parts = ["edition 2015", "rustc -O -C debug-assertions=on main.rs\n", "`try_from`"];
    checkout.expect(JUDGE, false, &parts);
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
