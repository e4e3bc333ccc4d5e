//! What `make check`, `standalone` and `dist` build, and how they end.

use crate::{Checkout, CHECK, MAIN, READER};

#[test]
fn the_binary_is_the_one_just_built() {
    let checkout = Checkout::new();
    checkout.expect("make", true, &["make check", "make test"]);
    checkout.expect("make check P=napkin", false, &["unknown problem P=napkin;"]);
    checkout.edit(MAIN, "vec![0]", "std::process::exit(77)");
    let host = checkout.expect("rustc -vV | sed -n 's/^host: //p'", true, &[]);
    checkout.write(".cargo/config.toml", format!("build.target = \"{}\"", host.trim()));
    checkout.expect(CHECK, false, &["published-2 (Cargo build)", "exit status 77\n"]);
}

#[test]
fn the_scripts_need_no_make_and_cargo_may_be_any_command() {
    let checkout = Checkout::new();
    checkout.expect("cd crates && P=napkins sh ../scripts/check.sh", true, &["\n8 passed"]);
    checkout.expect("cd crates && sh ../scripts/embed.sh", true, &[]);
    checkout.write("my tools/cargo", "#!/bin/sh\necho \"$1\" >>calls; shift; exec cargo \"$@\"");
    checkout.write("my tools/plain", "#!/bin/sh\necho plain >>calls; exec cargo \"$@\"");
    checkout.expect("chmod +x my\\ tools/*", true, &[]);
    for cargo in [r#"'"my tools/cargo" +mine'"#, "'my tools/plain'"] {
        checkout.expect(&format!("make build check P=napkins CARGO={cargo}"), true, &[]);
    }
    assert_eq!(checkout.read("calls"), "+mine\n+mine\nplain\nplain\n");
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
#[cfg(target_os = "linux")]
fn the_builds_run_side_by_side_and_one_ctrl_c_stops_them_all() {
    let checkout = Checkout::unbuilt();
    // Stands for Cargo and rustc. None ends by itself, and the fifth to start presses Ctrl-C.
    let tool = r#"[ "$1" != --version ] || exec rustc --version
        echo $$ >>started
        [ "$(wc -l <started)" != 5 ] || kill -INT 0
        exec sleep 600"#;
    checkout.write("tool", tool);
    let check = "setsid --wait env --default-signal=INT sh scripts/check.sh >log 2>&1";
    checkout.expect(&format!("P=acm CARGO='sh tool' RUSTC='sh tool' {check}"), false, &[]);
    let started = checkout.read("started");
    assert_eq!(started.lines().count(), 5);
    assert!(testkit::processes::all_end(&started));
}

#[test]
fn standalone_needs_only_rustc_and_minds_no_warning() {
    let checkout = Checkout::with_napkins(r#"fn main() { let idle = 1; print!("0") }"#);
    checkout.expect("rm samples/napkins/published-1.*", true, &[]);
    checkout.expect("make -j2 standalone P=napkins CARGO=false", true, &["\n5 passed, 0 failed"]);
    checkout.expect("make standalone RUSTC=./absent", false, &["cannot run the compiler"]);
    // This is how CI holds our own files to more.
    let strict = "make standalone P=napkins RUSTC='rustc -D warnings'";
    checkout.expect(strict, false, &["unused variable", "\n0 passed"]);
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
    checkout.expect(&make("check"), false, &["-9 6 2\n", "+9 6 1\n", ", 1 failed"]);
    checkout.expect(&make("check P=lunch"), false, &["unknown problem P=lunch;"]);
}
