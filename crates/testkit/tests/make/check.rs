//! What `make check`, `standalone` and `dist` build, and how they end.

use crate::{Checkout, CHECK, MAIN, READER};

#[test]
fn the_binary_is_the_one_just_built() {
    let checkout = Checkout::new();
    checkout.expect("make", true, &["make check", "make test"]);
    checkout.expect("make check P=napkin", false, &["unknown problem P=napkin;"]);
    checkout.expect(CHECK, true, &[]);
    checkout.edit(MAIN, "vec![0]", "vec![77]");
    let host = checkout.expect("rustc -vV | sed -n 's/^host: //p'", true, &[]);
    checkout.write(".cargo/config.toml", format!("build.target = \"{}\"", host.trim()));
    checkout.expect(CHECK, false, &["published-2 (Cargo build)", "+77"]);
    checkout.expect("make judge P=napkins", false, &["PE: Expected N = 3 numbers, found 1."]);
    let unpack = r#"tar -xzf "$(make -s dist)" && echo 3 7 1 2 | contest-solutions-*/bin/napkins"#;
    assert_eq!(checkout.expect(unpack, true, &[]), "77\n");
    let check = "cd contest-solutions-* && bin/jury check dinner tests/dinner/01-published-1.*";
    checkout.expect(check, true, &["AC"]);
}

#[test]
fn a_stale_or_broken_tail_fails_until_it_is_refreshed() {
    let checkout = Checkout::new();
    checkout.edit(READER, "must be a whole number", "has to be a whole number");
    for target in ["check", "standalone", "dist"] {
        checkout.expect(&format!("make {target} P=napkins"), false, &[MAIN, "run `make embed`"]);
    }
    checkout.expect("make embed", true, &[MAIN]);
    checkout.expect(CHECK, true, &[]);
    checkout.edit(MAIN, "min <= number", "min > number");
    checkout.expect(CHECK, false, &["published-1 (lone build)", "run `make embed`"]);
}

#[test]
fn a_file_that_builds_only_with_cargo_is_named() {
    let checkout = Checkout::new();
    let main = "fn main() { let _ = BigUint::from(2u32).count_ones();";
    checkout.edit("crates/acm/src/main.rs", "fn main() {", main);
    let parts = ["acm builds with Cargo, but not alone", "docs/submitting.md", "ok    napkins/"];
    checkout.expect("make check", false, &parts);
}

#[test]
fn a_solution_that_loops_is_stopped() {
    let checkout = Checkout::new();
    // Only the lone build with no flags has debug assertions, so each target waits once.
    let solve = "fn solve(order: Order) -> Option<Vec<u64>> {";
    let trap = "while cfg!(debug_assertions) && (order.pieces, order.length) == (3, 7) { BODY }";
    checkout.edit(MAIN, solve, &format!("{solve} {trap}").replace("BODY", "std::thread::park();"));
    let parts = ["napkins/published-2", "stopped after 1", "ok    napkins", " 1 failed"];
    checkout.expect(CHECK, false, &parts);
    checkout.expect("make standalone P=napkins", false, &parts);
    checkout.edit(MAIN, "std::thread::park();", r#"println!("{}", "1".repeat(9999));"#);
    checkout.expect(CHECK, false, &["napkins/published-2", "stopped after", " 1 failed"]);
}

#[test]
fn standalone_needs_only_rustc_and_fails_on_a_warning() {
    let checkout = Checkout::new();
    checkout.expect("make -j2 standalone P=napkins CARGO=false", true, &[" 0 failed"]);
    checkout.expect("make standalone RUSTC=./absent", false, &["cannot run the compiler"]);
    checkout.edit(MAIN, "fn main() {", "fn main() { let idle = 1;");
    checkout.expect("make standalone P=napkins", false, &["unused variable", "0 passed"]);
}

#[test]
#[ignore = "needs busybox: .ci/run"]
fn busybox_is_enough() {
    let checkout = Checkout::new();
    // The linker's own tools are the only ones that BusyBox must not replace.
    checkout.expect("mkdir bin && busybox --install -s bin && rm -f bin/ar bin/strings", true, &[]);
    let make = |target| format!("PATH=\"$PWD/bin:$PATH\" make {target}");
    checkout.edit(READER, "must be a whole number", "has to be a whole number");
    checkout.expect(&make("embed"), true, &[MAIN]);
    checkout.expect("sh scripts/embed.sh --check", true, &[]);
    checkout.write("samples/acm/published-1.out", "9 6 2");
    checkout.expect(&make("check"), false, &["-9 6 2", "+9 6 1", " 1 failed"]);
    checkout.expect(&make("check P=lunch"), false, &["unknown problem P=lunch;"]);
}
