//! `--files`.

use crate::{assert_report, jury};
use std::fs;
use tempfile::TempDir;

#[test]
fn files_mode_closes_stdin_and_keeps_relative_paths() {
    let arguments = "test napkins --files --time-limit 60 --memory-limit 64";
    assert_report(arguments, "! read -r line && napkins", 0, &["53 of 53"]);
}

#[test]
fn every_judges_file_names_work() {
    let arguments = "stress napkins --files --time-limit 60 --cases 5";
    for script in [
        "napkins <INPUT.TXT >OUTPUT.TXT",
        "napkins <Input.txt >Output.txt",
        "napkins <napkins.in >napkins.out",
        "napkins <NAPKINS.IN >NAPKINS.OUT; : >output.txt",
    ] {
        assert_report(arguments, script, 0, &["5 random cases accepted"]);
    }
    assert_report(arguments, "napkins <dinner.in >output.txt", 1, &["RE: "]);
    assert_report(arguments, "napkins <input.txt >dinner.out", 1, &["did not write"]);
    assert_report(arguments, "yes >NAPKINS.OUT", 1, &["over 16 MiB"]);
}

#[test]
fn java_finds_its_classes_in_the_working_folder() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("Main.class"), "").unwrap();
    let script = r#"[ -f "$CLASSPATH/Main.class" ] && napkins"#;
    let mut jury = jury(&folder, "stress napkins --files --time-limit 60 --cases 1", script);
    assert!(jury.env_remove("CLASSPATH").output().unwrap().status.success());
}
