//! The Cargo build's arguments, and a terminal on its stdin.

use crate::{assert_one_line, assert_refused, command, EXAMPLES};
use std::fs;
use tempfile::TempDir;
use testkit::builds;

#[test]
fn a_path_is_read_instead_of_stdin() {
    for (problem, input, answer) in EXAMPLES {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("my test"), input).unwrap();
        fs::write(folder.path().join("-bad"), "x").unwrap();
        let run = |arguments: &[&str]| {
            let mut command = command(&builds::cargo(problem));
            command.current_dir(&folder).args(arguments).write_stdin("ignored").assert()
        };
        run(&["my test"]).success().stdout(answer).stderr("");
        assert_refused(run(&["--", "-bad"]), "-bad: line 1, column 1");
        assert_refused(run(&["absent"]), "cannot read absent");
    }
}

#[test]
fn help_version_and_bad_usage() {
    for (problem, input, answer) in EXAMPLES {
        let run = |arguments: &[&str]| command(&builds::cargo(problem)).args(arguments).assert();
        let help =
            String::from_utf8(run(&["--help"]).success().get_output().stdout.clone()).unwrap();
        let example = format!("Example: {}gives {answer}", input.replace('\n', " "));
        for part in [&format!("Usage: {problem}"), "Input: ", "Limits: ", &example] {
            assert!(help.contains(part), "{help}");
        }
        assert_eq!(help.contains("input.txt"), problem != "acm");
        run(&["--version"]).success().stdout(format!("{problem} {}\n", env!("CARGO_PKG_VERSION")));
        for (arguments, cause) in
            [(&["--x\n"][..], "unknown flag \"--x\\n\""), (&["a", "b"], "\"b\"")]
        {
            assert_one_line(&run(arguments).code(2).stdout("").get_output().stderr, cause);
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_gets_a_hint_unless_the_file_is_there() {
    use rustix::pty::{ioctl_tiocgptpeer, openpt, unlockpt, OpenptFlags};
    use std::io::Write;

    let folder = TempDir::new().unwrap();
    let type_in = || {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let mut keyboard = fs::File::from(openpt(flags).unwrap());
        unlockpt(&keyboard).unwrap();
        let terminal = ioctl_tiocgptpeer(&keyboard, flags).unwrap();
        keyboard.write_all(b"3 7 1 2\n\x04").unwrap();
        let mut napkins = std::process::Command::new(builds::cargo("napkins"));
        napkins.current_dir(&folder).stdin(terminal).output().unwrap()
    };
    let typed = type_in();
    assert_eq!(typed.stdout, b"0\n");
    assert_one_line(&typed.stderr, "napkins: type N L a b; then press Enter, Ctrl-D");

    fs::write(folder.path().join("input.txt"), "3 5 1 2").unwrap();
    assert_one_line(&type_in().stderr, "read input.txt");
    assert_eq!(fs::read(folder.path().join("output.txt")).unwrap(), b"1 2 2\n");
}
