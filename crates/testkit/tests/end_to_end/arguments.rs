//! The Cargo build's arguments.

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
        assert_refused(run(&["--", "-bad"]), "-bad: line 1, column 1:");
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
