//! `make judge` and `make stress` hand CMD to the jury as the program.

use crate::Checkout;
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
