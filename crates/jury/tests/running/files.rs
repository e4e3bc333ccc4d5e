//! `--files`.

use crate::{assert_report, judge, jury};
use std::{fs, process::Command};
use tempfile::TempDir;

#[test]
fn files_mode_closes_stdin_and_keeps_relative_paths() {
    let arguments = "test napkins --files --time-limit 60 --memory-limit 64";
    assert_report(arguments, "! read -r line && napkins", 0, &["napkins: 53 of 53"]);
}

#[test]
fn every_judges_file_names_work() {
    let arguments = "stress napkins --files --time-limit 60 --cases 5";
    for script in [
        "napkins <INPUT.TXT >OUTPUT.TXT",
        "napkins <Input.txt >Output.txt",
        "napkins <napkins.in >napkins.out",
        "napkins <NAPKINS.IN >NAPKINS.OUT; : >output.txt",
        "napkins <input.txt >OUTPUT.TXT; echo chatter >napkins.out",
    ] {
        assert_report(arguments, script, 0, &["napkins: 5 random cases accepted"]);
    }
    assert_report(arguments, "napkins <dinner.in >output.txt", 1, &["\nRE: "]);
    assert_report(arguments, "napkins <input.txt >dinner.out", 1, &["did not write"]);
    assert_report(arguments, "yes >NAPKINS.OUT", 1, &["over 16 MiB"]);
}

#[test]
fn the_hint_is_given_only_if_the_other_way_answers_better() {
    let (add, drop) = ("add --files (with make, OPTS=--files)", "drop --files (with make, OPTS=");
    for (options, script, hint) in [
        ("", "napkins <input.txt >output.txt; echo done", Some(add)),
        ("", "[ -f napkins.in ] || kill -SEGV $$; echo 1 1 1 >output.txt", Some(add)),
        ("", "if then", None),
        ("", "true", None),
        ("", "echo $((1 / 0))", None),
        ("", "echo 1 1 1 | tee dinner.out", None),
        ("", "napkins <input.txt", None),
        (" --files", "read -r line && echo $line | napkins && : >output.txt", Some(drop)),
        (" --files", "cat >output.txt; echo 1 1 1 >output.txt", None),
        (" --files", "cat input.txt | napkins || echo 0", None),
    ] {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("input.txt"), "3 7 1 2").unwrap();
        let arguments = format!("test napkins --time-limit 60{options}");
        let (code, report) = judge(&folder, &arguments, script);
        let hints = Vec::from_iter(report.lines().filter(|line| line.contains("--files")));
        assert!(code == 1 && hints.len() == hint.iter().len(), "{script}\n{report}");
        assert!(hint.is_none_or(|hint| hints[0].contains(hint)), "{script}\n{report}");
        // The run behind the hint must stay out of the working folder too.
        assert!(options.is_empty() || !folder.path().join("output.txt").exists(), "{script}");
    }
}

#[test]
fn a_shell_line_finds_the_users_program_and_spares_the_files_that_it_redirects_to() {
    let folder = TempDir::new().unwrap();
    for name in ["my", "1"] {
        std::os::unix::fs::symlink(testkit::builds::cargo("napkins"), folder.path().join(name))
            .unwrap();
    }
    let users_files = ["mine", "input.txt", "output.txt"];
    users_files.iter().for_each(|name| fs::write(folder.path().join(name), "mine").unwrap());
    for line in [
        "./my <input.txt >mine; mv mine output.txt",
        "rm -f ./mine; ./my <input.txt >>\"$PWD/mine\"; mv $PWD/mine output.txt",
        "./1 2>&1",
        "\"$PWD\"/my && \"${PWD}/my\" && $(pwd)/my && `pwd`/my",
        "./my <$PWD/input.txt >$PWD/output.txt",
    ] {
        let mut jury = Command::new(env!("CARGO_BIN_EXE_jury"));
        jury.args("stress napkins --files --time-limit 60 --cases 1 -- sh -c".split(' ')).arg(line);
        let output = jury.current_dir(&folder).output().unwrap();
        assert!(output.status.success(), "{line}\n{}", String::from_utf8_lossy(&output.stdout));
        for name in users_files {
            assert_eq!(fs::read(folder.path().join(name)).unwrap(), b"mine", "{line}");
        }
    }
}

#[test]
fn java_finds_its_classes_in_the_working_folder() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("Main.class"), "").unwrap();
    let script = r#"[ -f "$CLASSPATH/Main.class" ] && napkins"#;
    let mut jury = jury(&folder, "stress napkins --files --time-limit 60 --cases 1", script);
    assert!(jury.env_remove("CLASSPATH").output().unwrap().status.success());
}
