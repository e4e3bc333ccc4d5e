//! What only Windows does.
#![cfg(windows)]

use std::{env, fs, process::Command};

#[test]
fn the_program_in_the_working_folder_wins_over_one_beside_the_jury() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(env::var_os("ComSpec").unwrap(), folder.path().join("jury.exe")).unwrap();
    let mut jury = Command::new(env!("CARGO_BIN_EXE_jury"));
    jury.args("stress dinner --cases 1 --time-limit 60 -- jury.exe /c echo pupil".split(' '));
    let report = String::from_utf8(jury.current_dir(&folder).output().unwrap().stdout).unwrap();
    assert!(report.contains("output:\n    pupil\n"), "{report}");
}
