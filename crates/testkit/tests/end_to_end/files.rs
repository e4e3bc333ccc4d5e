//! The rule for judges that use files.

use crate::{assert_refused, command};
use assert_cmd::assert::Assert;
use std::{fs, path::Path};
use tempfile::TempDir;
use testkit::builds;

const DINNER: &str = "3 3 12 8 4";

/// A name that ends in `/` becomes a folder.
fn run_among(program: &Path, files: &[(&str, &str)], stdin: &str) -> (Assert, TempDir) {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        if name.ends_with('/') { fs::create_dir(path) } else { fs::write(path, text) }.unwrap();
    }
    (command(program).current_dir(&folder).write_stdin(stdin).assert(), folder)
}

fn read(folder: &TempDir, name: &str) -> Option<String> {
    fs::read_to_string(folder.path().join(name)).ok()
}

#[test]
fn blank_stdin_falls_back_to_the_file() {
    let notes = ["napkins: read input.txt, wrote output.txt\n", ""];
    for (program, note) in builds::both("napkins").iter().zip(notes) {
        for blank in ["", "\u{feff} \r\n\u{a0}\x1a"] {
            let files = [("input.txt", "3 5 1 2"), ("output.txt", "a longer, older answer")];
            let (run, folder) = run_among(program, &files, blank);
            run.success().stdout("").stderr(note);
            assert_eq!(read(&folder, "output.txt").unwrap(), "1 2 2\n");
        }
    }
}

#[test]
fn stdin_wins_even_when_it_is_bad() {
    for program in builds::both("dinner") {
        let (run, folder) = run_among(&program, &[("input.txt", DINNER)], "1 2 2 1");
        run.success().stdout("2\n").stderr("");
        assert_eq!(read(&folder, "output.txt"), None);
        assert_refused(run_among(&program, &[("input.txt", DINNER)], "x").0, "found \"x\"");
    }
}

#[test]
fn dinner_tries_its_own_name_first() {
    for program in builds::both("dinner") {
        let files = [("input.txt", "1 2 2 1"), ("dinner.in", DINNER)];
        let (_, folder) = run_among(&program, &files, "");
        assert_eq!(read(&folder, "dinner.out").unwrap(), "3 4 1\n");
        assert_eq!(read(&folder, "output.txt"), None);
        let (_, folder) = run_among(&program, &files[..1], "");
        assert_eq!(read(&folder, "output.txt").unwrap(), "2\n");
    }
}

#[test]
fn acm_never_looks_for_a_file() {
    for program in builds::both("acm") {
        let (run, _) = run_among(&program, &[("input.txt", "3 10 4 213")], "");
        assert_refused(run, "found the end of the input");
    }
}

#[test]
fn errors_name_the_file_and_spare_the_old_output() {
    for program in builds::both("dinner") {
        for (file, cause) in [
            (("dinner.in/", ""), "cannot read dinner.in"),
            (("dinner.in", ""), "dinner.in: line 1,"),
            (("dinner.in", "3 2 12 7"), "dinner.in: step 1,"),
        ] {
            let files = [file, ("input.txt", DINNER), ("dinner.out", "old")];
            let (run, folder) = run_among(&program, &files, "");
            assert_refused(run, cause);
            assert_eq!(read(&folder, "dinner.out").unwrap(), "old");
        }
        let (run, _) = run_among(&program, &[("dinner.in", DINNER), ("dinner.out/", "")], "");
        assert_refused(run, "cannot write dinner.out");
    }
}
