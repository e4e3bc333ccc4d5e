//! `make judge` and `make stress` hand the jury its program: CMD, or a build of main.rs.

use crate::plain::{PLAIN, PRINT};
use crate::{Checkout, JUDGE, MAIN};
use std::fs;
use testkit::builds;

#[test]
fn cmd_is_the_judged_programs_command_line() {
    let checkout = Checkout::new();
    checkout.write("my dir/run.sh", "[ \"$X\" = 1 ] && exec \"$(dirname \"$0\")/my\"");
    for name in ["my", "my dir/my", "my dir/log"] {
        fs::copy(builds::cargo("napkins"), checkout.path(name)).unwrap();
    }
    let users_files = ["input.txt", "output.txt", "log", "2", "cat"];
    users_files.iter().for_each(|name| checkout.write(name, "mine"));
    let make = |target: &str, options: &str, command: &str, success: bool, part: &str| {
        checkout.write("command", command);
        let options = format!("OPTS='--time-limit 60 {options}'");
        let script = format!("make {target} P=napkins {options} CMD=\"$(cat command)\"");
        checkout.expect(&script, success, &[part]);
    };
    for (options, command) in [
        ("", "./my"),
        ("", "cat | ./my | cat"),
        ("", "cd 'my dir' && ./my"),
        ("", "X=1 sh 'my dir/run.sh'"),
        ("", "read -r line\necho \"$line\" | ./my"),
        ("", "exec ./my"),
        ("--files", "'my dir/my'"),
        ("--files", "$(pwd)/absent 2>/dev/null || ./my"),
        ("--files", "./my < input.txt > output.txt 2>log"),
        ("--files", "cat ./input.txt|X=1 sh my\\ dir/run.sh>output.txt"),
        ("--files", "$PWD/my 2>/dev/null"),
        ("--files", "./my <$PWD/input.txt >$PWD/output.txt"),
        ("--files", "(cd \"my dir\" && ./log) <input.txt >output.txt"),
    ] {
        make("stress", &format!("--cases 3 {options}"), command, true, "napkins: 3 random cases");
    }
    make("judge", "", "cat | ./my", true, "napkins: 53 of 53 accepted");
    make("judge", "", "false; true", false, "napkins: 0 of 53 accepted");
    make("stress", "", "false || true", false, "Error 1\n");
    make("judge", "", "'./absent;'", false, "cannot start \"./absent;\"");
    make("judge", "", "./my 'unclosed", false, "CMD is not a valid command line");
    users_files.iter().for_each(|name| assert_eq!(checkout.read(name), "mine"));
}

#[test]
fn the_line_to_repeat_judges_the_source_as_it_is_when_pasted() {
    let checkout = Checkout::with_napkins(&PLAIN.replace("\"0\"", "\"1\""));
    checkout.write("it's $mine", "#!/bin/sh\nexec rustc \"$@\"");
    let stress = r#"chmod +x it*; make stress P=napkins OPTS='--seed 7 --cases 20 --time-limit 60' \
        RUSTC=./it\''s $$mine'"#;
    let said = checkout.expect(stress, false, &[]);
    let line = said.lines().find_map(|line| line.strip_prefix("To repeat: ")).expect(&said);
    checkout.expect(line, false, &["First failure: napkins-seed7-", line]);
    checkout.write(MAIN, PLAIN);
    checkout.expect(line, true, &["napkins: 20 random cases accepted (seed 7)"]);
}

#[test]
fn a_run_keeps_the_program_that_it_started_with() {
    // In its first case, the program itself breaks main.rs and has that judged.
    let meddles = r#"std::process::Command::new("sh").arg("meddle").output().unwrap()"#;
    let checkout = Checkout::with_napkins(&PLAIN.replace(PRINT, &format!("{meddles}; {PRINT}")));
    let script = format!("rm meddle; echo 'fn main() {{}}' >{MAIN}; {JUDGE} >other");
    checkout.write("meddle", script);
    let stress = "make stress P=napkins OPTS='--cases 3 --time-limit 3000'";
    checkout.expect(stress, true, &["napkins: 3 random cases accepted"]);
    assert!(checkout.read("other").contains("napkins: 0 of 53 accepted"));
}
